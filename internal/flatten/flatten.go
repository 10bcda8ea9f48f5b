// Package flatten lays a curved surface in the plane with as little stretch as it can.
//
// The method is the as-rigid-as-possible one of Liu, Zhang, Xu, Gotsman and Gortler (2008): each triangle is turned
// to suit the flat mesh, and the mesh is solved to suit the triangles, in turn. The outline's sides count for more
// than the rest, because two pieces must keep the same length along a seam.
package flatten

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	mostRounds = 60
	stillness  = 5e-6 // m; it is done when no point moves further in a round
	momentum   = 0.7  // of each round's move is carried into the next
)

// facet is a triangle in a plane of its own. Side k runs from corner k to the next.
type facet struct {
	corners [3]int32
	sides   [3]plane.Point
	weights [3]float64
}

// Surface returns the flat position of each point. The triangles must hang together, and all run the same way; they keep that way.
// Any sides of the outline that are given, as their triangles run, are laid in line with each other.
func Surface(points []mgl32.Vec3, triangles [][3]int32, inLine ...[2]int32) ([]plane.Point, error) {
	facets := make([]facet, len(triangles))
	for i, t := range triangles {
		if facets[i] = newFacet(points, t); !(facets[i].doubleArea() > 0) {
			return nil, errors.New("a triangle has no area")
		}
	}
	turns, whole := unfold(facets)
	if !whole {
		return nil, errors.New("the surface is not in one piece")
	}
	outline := geom.Outline(triangles)
	outlineWeight := float64(len(outline)) // against about 0.6 for an inner side. The outline is then as firm on any mesh
	system, err := newSystem(len(points), facets, outline, outlineWeight)
	if err != nil {
		return nil, err
	}

	flat, last, pulls := make([]plane.Point, len(points)), make([]plane.Point, len(points)), make([]plane.Point, len(points))
	pull := func(from, to int32, by plane.Point) { pulls[to], pulls[from] = pulls[to].Add(by), pulls[from].Sub(by) }
	onOutline := map[[2]int32]bool{}
	for _, side := range outline {
		onOutline[side] = true
	}
	for i := range facets { // the outline has no direction of its own yet
		for k, from := range facets[i].corners {
			if to := facets[i].corners[(k+1)%3]; onOutline[[2]int32{from, to}] {
				pull(from, to, turned(facets[i].sides[k], turns[i]).Scale(outlineWeight))
			}
		}
	}
	for round := range mostRounds {
		for i := range facets {
			f := &facets[i]
			for k, from := range f.corners {
				pull(from, f.corners[(k+1)%3], turned(f.sides[k], turns[i]).Scale(f.weights[k]))
			}
		}
		system.solve(pulls)
		var furthest float64
		for v, now := range pulls {
			move := now.Sub(last[v])
			if flat[v], last[v], furthest = now, now, max(furthest, move.Dot(move)); round > 1 {
				flat[v] = now.Add(move.Scale(momentum))
			}
		}
		if furthest < stillness*stillness {
			break
		}
		clear(pulls)
		for i := range facets {
			turns[i] = facets[i].bestTurn(flat)
		}
		var line plane.Point
		for _, side := range inLine {
			line = line.Add(flat[side[1]].Sub(flat[side[0]]))
		}
		for _, side := range outline {
			heading := flat[side[1]].Sub(flat[side[0]])
			if slices.Contains(inLine, side) {
				heading = line
			}
			pull(side[0], side[1], heading.Unit().Scale(float64(points[side[1]].Sub(points[side[0]]).Len())*outlineWeight))
		}
	}
	return last, nil
}

func newFacet(points []mgl32.Vec3, t [3]int32) facet {
	base, other := points[t[1]].Sub(points[t[0]]), points[t[2]].Sub(points[t[0]])
	length := float64(base.Len())
	apex := plane.Point{X: float64(other.Dot(base)) / length, Y: float64(base.Cross(other).Len()) / length}
	f := facet{corners: t, sides: [3]plane.Point{{X: length}, apex.Sub(plane.Point{X: length}), apex.Scale(-1)}}
	for k := range f.weights { // half the cotangent of the opposite angle
		f.weights[k] = -f.sides[(k+1)%3].Dot(f.sides[(k+2)%3]) / (2 * f.doubleArea())
	}
	return f
}

func (f *facet) doubleArea() float64 { return f.sides[0].Cross(f.sides[1]) }

// turned takes a turn as its cosine and sine.
func turned(p, turn plane.Point) plane.Point {
	return plane.Point{X: p.X*turn.X - p.Y*turn.Y, Y: p.X*turn.Y + p.Y*turn.X}
}

// bestTurn returns the turn that brings the facet nearest to its flat triangle.
func (f *facet) bestTurn(flat []plane.Point) plane.Point {
	var sum plane.Point
	for k, from := range f.corners {
		side := flat[f.corners[(k+1)%3]].Sub(flat[from])
		sum.X, sum.Y = sum.X+f.weights[k]*f.sides[k].Dot(side), sum.Y+f.weights[k]*f.sides[k].Cross(side)
	}
	return sum.Scale(1 / math.Sqrt(max(sum.Dot(sum), 1e-60)))
}

// unfold turns each facet to meet a neighbour, outwards from one of them, and reports whether it reached them all.
func unfold(facets []facet) (turns []plane.Point, whole bool) {
	if len(facets) == 0 {
		return nil, false
	}
	owners := make(map[[2]int32]int, 3*len(facets)) // side k of facet i is 3i + k
	for i, f := range facets {
		for k, from := range f.corners {
			owners[[2]int32{from, f.corners[(k+1)%3]}] = 3*i + k
		}
	}
	turns, queue := make([]plane.Point, len(facets)), []int{len(facets) / 2}
	turns[queue[0]].X = 1
	for next := 0; next < len(queue); next++ {
		f := &facets[queue[next]]
		for k, from := range f.corners {
			if owner, shared := owners[[2]int32{f.corners[(k+1)%3], from}]; shared && turns[owner/3] == (plane.Point{}) {
				own, wanted := facets[owner/3].sides[owner%3], turned(f.sides[k], turns[queue[next]]).Scale(-1)
				turns[owner/3], queue = plane.Point{X: own.Dot(wanted), Y: own.Cross(wanted)}.Unit(), append(queue, owner/3)
			}
		}
	}
	return turns, len(queue) == len(facets)
}

// stretches returns a triangle's two principal stretches from the surface to the plane, the greater first.
// The lesser is below 0 if the triangle has been turned over.
func stretches(points []mgl32.Vec3, flat []plane.Point, t [3]int32) (greater, lesser float64) {
	f := newFacet(points, t)
	x := flat[t[1]].Sub(flat[t[0]]).Scale(1 / f.sides[0].X)
	y := flat[t[0]].Sub(flat[t[2]]).Sub(x.Scale(f.sides[2].X)).Scale(1 / f.sides[2].Y)
	even, uneven := math.Hypot(x.X+y.Y, x.Y-y.X)/2, math.Hypot(x.X-y.Y, x.Y+y.X)/2
	return even + uneven, even - uneven
}

// Distortion returns the mean of |stretch − 1| over both principal stretches: at each point, and over the whole surface, weighted by area.
func Distortion(points []mgl32.Vec3, flat []plane.Point, triangles [][3]int32) (each []float32, mean float64) {
	each = make([]float32, len(points))
	areas := make([]float32, len(points))
	for _, t := range triangles {
		greater, lesser := stretches(points, flat, t)
		area, miss := geom.AreaVector(points, t).Len(), float32(math.Abs(greater-1)+math.Abs(lesser-1))/2
		for _, v := range t {
			each[v], areas[v] = each[v]+area*miss, areas[v]+area
		}
		mean += float64(area * miss)
	}
	for v := range each {
		each[v] /= areas[v]
	}
	return each, mean / geom.Area(points, triangles)
}
