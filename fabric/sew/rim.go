package sew

import (
	"fmt"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// rim is the polygon of mesh vertices round one piece, in the order of its edges.
type rim struct {
	centre plane.Point   // of the piece's bounding box; points are relative to it
	points []plane.Point // snapped
	starts []int         // per edge, its first point; then len(points)
}

// along returns the vertices of an edge, both ends included.
func (r rim) along(edge int) []int32 {
	var vertices []int32
	for i := r.starts[edge]; i <= r.starts[edge+1]; i++ {
		vertices = append(vertices, int32(i%len(r.points)))
	}
	return vertices
}

// edgeOf returns the edge that runs on from a point.
func (r rim) edgeOf(point int) int {
	after, _ := slices.BinarySearch(r.starts, point+1)
	return after - 1
}

// snap rounds p to 2 µm. On that grid plane.Side is exact for any piece within the size limit,
// so the triangulation never meets two answers that contradict each other.
func snap(p plane.Point) plane.Point {
	const grid = 1 << 19
	return plane.Point{X: math.Round(p.X*grid) / grid, Y: math.Round(p.Y*grid) / grid}
}

// rims lays out every piece's rim. Where the steps cut a curve so short that
// the polygon crosses itself, it divides the edges at fault more finely and starts again.
func (pl *plan) rims() ([]rim, error) {
	rims := make([]rim, len(pl.pattern.Pieces))
	for again := true; again; {
		again = false
		for i, piece := range pl.pattern.Pieces {
			rims[i] = pl.rim(i)
			faults := pl.faults(i, rims[i])
			if len(faults) > 0 && !pl.refine(i, faults) {
				return nil, fmt.Errorf("piece %.60q: is too narrow to cut near edge %d", piece.Name, faults[0])
			}
			again = again || len(faults) > 0
		}
	}
	return rims, nil
}

func (pl *plan) edgesOf(piece int) []plannedEdge {
	return pl.edges[pl.first[piece]:][:len(pl.pattern.Pieces[piece].Edges)]
}

func (pl *plan) stepsOf(edge int) *int { return &pl.steps[pl.runs.Leader(edge)] }

func (pl *plan) rim(piece int) rim {
	var r rim
	for i, edge := range pl.edgesOf(piece) {
		r.starts = append(r.starts, len(r.points))
		points := edge.pointsAt(pl.notches.divide(pl.first[piece]+i, *pl.stepsOf(pl.first[piece] + i)))
		if *pl.stepsOf(edge.prev) == 0 && len(points) > 0 {
			points[0] = points[0].Towards(pl.edges[edge.prev].chain[0], 0.5)
		}
		r.points = append(r.points, points...)
	}
	r.starts = append(r.starts, len(r.points))
	low, high := plane.Bounds(r.points)
	r.centre = low.Towards(high, 0.5)
	for i, point := range r.points {
		r.points[i] = snap(point.Sub(r.centre))
	}
	return r
}

// pointsAt returns the points at rising fractions of an edge's length.
func (edge plannedEdge) pointsAt(fractions []float64) []plane.Point {
	points := make([]plane.Point, 0, len(fractions))
	walked := 0.0
	for i := 1; i < len(edge.chain); i++ {
		from, to := edge.chain[i-1], edge.chain[i]
		link := from.To(to)
		for len(points) < len(fractions) {
			ahead := edge.length*fractions[len(points)] - walked
			if ahead >= link {
				break
			}
			points = append(points, from.Towards(to, ahead/link))
		}
		walked += link
	}
	return points
}

// faults lists the edges that keep r from being a fair likeness of its piece.
func (pl *plan) faults(piece int, r rim) []int {
	if i, j, found := plane.Crossing(r.points); found {
		return []int{r.edgeOf(i), r.edgeOf(j)}
	}
	var outline []plane.Point
	var all []int
	for i, edge := range pl.edgesOf(piece) {
		outline, all = append(outline, edge.chain[1:]...), append(all, i)
	}
	// A lone triangle would be the double of another that is sewn to it all round.
	if len(r.points) < 4 || plane.Area(r.points)/plane.Area(outline) < 0.5 {
		return all
	}
	return nil
}

// refine halves the steps of some of a piece's edges, and reports whether any could be.
func (pl *plan) refine(piece int, edges []int) bool {
	const finestStep = 0.0005 // m
	refined := false
	for _, i := range edges {
		e := pl.first[piece] + i
		edge := pl.edges[e]
		for _, beside := range []int{edge.prev, edge.next} {
			if steps := pl.stepsOf(beside); *steps == 0 {
				*steps, refined = 1, true
			}
		}
		if steps := pl.stepsOf(e); edge.length > finestStep*float64(*steps) {
			*steps, refined = max(2**steps, 1), true
		}
	}
	return refined
}
