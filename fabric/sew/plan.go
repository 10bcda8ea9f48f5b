package sew

import (
	"math"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	// An edge under both these lengths is shrunk to a point, since it would bear only slivers.
	negligibleShare  = 0.35  // of the spacing
	negligibleLength = 0.010 // m

	sharpestTurn = 0.5 // radians of a curve that one step may cut short
	shortestStep = 0.5 // of the spacing, however sharp the curve
)

// plan decides into how many equal steps each edge is divided, notches aside. Edges that are sewn together make one
// run and share one count, which is what pairs their points by fraction of length.
type plan struct {
	pattern pattern.Pattern
	spacing float64
	edges   []plannedEdge  // of all pieces in turn; an edge's number also names the corner where it begins
	first   []int          // per piece, the number of its first edge
	runs    groups.Of[int] // of edges
	corners groups.Of[int] // that meet once the garment is sewn
	steps   []int          // per run; 0 shrinks it to a point
	notches notches
}

type plannedEdge struct {
	chain      []plane.Point
	length     float64
	prev, next int // round the piece
	seams      int
}

func newPlan(p pattern.Pattern, spacing float64) *plan {
	pl := &plan{pattern: p, spacing: spacing}
	for _, piece := range p.Pieces {
		first, n := len(pl.edges), len(piece.Edges)
		pl.first = append(pl.first, first)
		for i := range n {
			chain := plane.Widen(piece.Trace(i))
			pl.edges = append(pl.edges, plannedEdge{chain: chain, length: plane.Length(chain), prev: first + (i+n-1)%n, next: first + (i+1)%n})
		}
	}
	pl.runs, pl.corners, pl.steps = groups.New[int](len(pl.edges)), groups.New[int](len(pl.edges)), make([]int, len(pl.edges))
	for _, seam := range p.Seams {
		pl.join(seam)
	}
	pl.notches = newNotches(pl)
	pl.divide()
	pl.shrinkNegligible()
	pl.keepRunsApart()
	return pl
}

func (pl *plan) join(seam pattern.Seam) {
	a, b := pl.first[seam.A.Piece]+seam.A.Edge, pl.first[seam.B.Piece]+seam.B.Edge
	pl.runs.Join(a, b)
	pl.edges[a].seams++
	pl.edges[b].seams++
	start, end := pl.edges[b].next, b
	if seam.SameDirection {
		start, end = end, start
	}
	pl.corners.Join(a, start)
	pl.corners.Join(pl.edges[a].next, end)
}

// divide goes by a run's mean length, so that gathering squeezes the steps on one side as much as it stretches the other's.
func (pl *plan) divide() {
	total, members := make([]float64, len(pl.edges)), make([]float64, len(pl.edges))
	for e, edge := range pl.edges {
		total[pl.runs.Leader(e)] += edge.length
		members[pl.runs.Leader(e)]++
	}
	for e, edge := range pl.edges {
		run := pl.runs.Leader(e)
		even := total[run] / members[run] / pl.spacing
		forCurve := min(turning(edge.chain)/sharpestTurn, even/shortestStep)
		// The nudge rounds a length of exactly 2.5 steps the same way on the left and on the right.
		pl.steps[run] = max(pl.steps[run], 1, int(max(even, forCurve)+0.5+1e-3))
	}
}

// turning returns the angle that a chain turns through, left and right alike.
func turning(chain []plane.Point) float64 {
	angle := 0.0
	for i := 2; i < len(chain); i++ {
		angle += math.Abs(chain[i-1].Sub(chain[i-2]).AngleTo(chain[i].Sub(chain[i-1])))
	}
	return angle
}

// shrinkNegligible takes out the tiny runs whose loss leaves the garment's openings as they are.
func (pl *plan) shrinkNegligible() {
	limit := min(negligibleShare*pl.spacing, negligibleLength)
	needed, open := make([]bool, len(pl.edges)), make([]bool, len(pl.edges))
	for e, edge := range pl.edges {
		if edge.length >= limit || min(pl.edges[edge.prev].length, pl.edges[edge.next].length) < limit || pl.edges[edge.next].next == edge.prev {
			needed[pl.runs.Leader(e)] = true
		}
		if edge.seams == 0 {
			open[pl.corners.Leader(e)], open[pl.corners.Leader(edge.next)] = true, true
		}
	}
	for e, edge := range pl.edges {
		from, to := pl.corners.Leader(e), pl.corners.Leader(edge.next)
		bridgesOpenings := edge.seams > 0 && open[from] && open[to] // as the seam of a thin strap does
		if pl.runs.Leader(e) != e || needed[e] || from == to || bridgesOpenings {
			continue
		}
		pl.steps[e] = 0
		pl.corners.Join(from, to)
		open[pl.corners.Leader(from)] = open[from] || open[to]
	}
}

// keepRunsApart gives points of their own to runs that have both ends in common, such as
// the two halves of a cuff, which at one step each would become the same mesh edge.
func (pl *plan) keepRunsApart() {
	between := map[[2]int]int{}
	for e, edge := range pl.edges {
		if pl.runs.Leader(e) != e || pl.steps[e] == 0 {
			continue
		}
		ends := unordered(pl.corners.Leader(e), pl.corners.Leader(edge.next))
		if ends[0] == ends[1] {
			pl.steps[e] = max(pl.steps[e], 3)
		}
		if other, taken := between[ends]; taken {
			pl.steps[e], pl.steps[other] = max(pl.steps[e], 2), max(pl.steps[other], 2)
		}
		between[ends] = e
	}
}
