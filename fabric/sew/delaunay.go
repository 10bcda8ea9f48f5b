package sew

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// triangulation is a Delaunay triangulation kept by edge flips (Lawson 1977). Triangle i has the
// half-edges 3i, 3i+1 and 3i+2, counter-clockwise. Its points must be snapped and distinct.
type triangulation struct {
	points  []plane.Point
	from    []int32               // per half-edge, the point where it begins
	twin    []int32               // per half-edge, the one that runs back along it, or none
	leaving []int32               // per point, a half-edge that begins there
	suspect []int32               // half-edges that may need a flip
	folds   map[[2]int32]pressing // the edges that must stay, by their unordered ends
}

const none = -1

func next(h int32) int32 { return h - h%3 + (h+1)%3 }
func prev(h int32) int32 { return h - h%3 + (h+2)%3 }

// triangulate covers a large triangle round points, whose corners it appends to them.
func triangulate(points []plane.Point) *triangulation {
	n := int32(len(points))
	low, high := plane.Bounds(points)
	r := 1.1 * max(-low.X, -low.Y, high.X, high.Y)
	t := &triangulation{
		points:  append(points, snap(plane.Point{X: -3 * r, Y: -r}), snap(plane.Point{X: 3 * r, Y: -r}), snap(plane.Point{Y: 3 * r})),
		leaving: make([]int32, n+3),
	}
	t.set(t.grow(), n, n+1, n+2, none, none, none)

	// Ever denser random samples, each in the given order, keep both the flips and the
	// walks short (Amenta, Choi and Rote 2003). The seed is fixed, so the mesh is too.
	random := rand.New(rand.NewPCG(1, 1))
	var rounds [33][]int32
	for v := range n {
		round := bits.Len32(random.Uint32())
		rounds[round] = append(rounds[round], v)
	}
	near := int32(0)
	for _, v := range slices.Concat(rounds[:]...) {
		t.insert(v, t.locate(t.points[v], near, random))
		near = t.leaving[v]
	}
	return t
}

// grow makes room for a triangle and returns its first half-edge.
func (t *triangulation) grow() int32 {
	t.from, t.twin = append(t.from, 0, 0, 0), append(t.twin, none, none, none)
	return int32(len(t.from) - 3)
}

// set makes the triangle of h into abc, with h running from a to b, and joins its sides to the given twins.
func (t *triangulation) set(h, a, b, c, abTwin, bcTwin, caTwin int32) {
	for _, side := range [3][2]int32{{a, abTwin}, {b, bcTwin}, {c, caTwin}} {
		t.from[h], t.twin[h], t.leaving[side[0]] = side[0], side[1], h
		if side[1] != none {
			t.twin[side[1]] = h
		}
		h = next(h)
	}
}

// side is positive if p lies to the left of h.
func (t *triangulation) side(h int32, p plane.Point) float64 {
	return plane.Side(t.points[t.from[h]], t.points[t.from[next(h)]], p)
}

// locate walks from h to the triangle that holds p. If p is on one of its sides, that is the half-edge returned.
func (t *triangulation) locate(p plane.Point, h int32, random *rand.Rand) int32 {
	for {
		h = h - h%3 + random.Int32N(3) // a fixed order could walk in a circle
		sides := [3]int32{h, next(h), prev(h)}
		if i := slices.IndexFunc(sides[:], func(s int32) bool { return t.side(s, p) < 0 }); i >= 0 {
			h = t.twin[sides[i]]
			continue
		}
		return sides[max(0, slices.IndexFunc(sides[:], func(s int32) bool { return t.side(s, p) == 0 }))]
	}
}

// insert splits the triangle of h in three at point v.
func (t *triangulation) insert(v, h int32) {
	a, b, c := t.from[h], t.from[next(h)], t.from[prev(h)]
	ab, bc, ca := t.twin[h], t.twin[next(h)], t.twin[prev(h)]
	second, third := t.grow(), t.grow()
	t.set(h, a, b, v, ab, none, none)
	t.set(second, b, c, v, bc, none, next(h))
	t.set(third, c, a, v, ca, prev(h), next(second))
	t.suspect = append(t.suspect, second, third, h)
	if t.side(h, t.points[v]) == 0 {
		t.flip(h) // does away with the flat triangle abv
	}
	t.flipSuspects()
}

// quad returns the corners of the two triangles on h, which runs from a to b:
//
//	  c
//	a → b
//	  d
func (t *triangulation) quad(h int32) (a, b, c, d int32) {
	return t.from[h], t.from[next(h)], t.from[prev(h)], t.from[prev(t.twin[h])]
}

func (t *triangulation) canFlip(h int32) bool {
	a, b, c, d := t.quad(h)
	p := t.points
	return plane.Side(p[d], p[c], p[a]) > 0 && plane.Side(p[c], p[d], p[b]) > 0
}

// flip swaps h's quad to its other diagonal, which h then names, and suspects the quad's sides.
func (t *triangulation) flip(h int32) {
	a, b, c, d := t.quad(h)
	g := t.twin[h]
	bc, ca, ad, db := t.twin[next(h)], t.twin[prev(h)], t.twin[next(g)], t.twin[prev(g)]
	t.set(h, d, c, a, g, ca, ad)
	t.set(g, c, d, b, h, db, bc)
	t.suspect = append(t.suspect, next(h), prev(h), next(g), prev(g))
}

func (t *triangulation) flipSuspects() {
	for len(t.suspect) > 0 {
		h := t.suspect[len(t.suspect)-1]
		t.suspect = t.suspect[:len(t.suspect)-1]
		if t.twin[h] != none && t.crowdsCircle(h) && t.canFlip(h) && !t.keeps(unordered(t.from[h], t.from[next(h)])) {
			t.flip(h)
		}
	}
}

// crowdsCircle reports whether the angles that face h add up to more than a half turn.
// The margin stops four points on one circle from being flipped back and forth.
func (t *triangulation) crowdsCircle(h int32) bool {
	a, b, c, d := t.quad(h)
	p := t.points
	ca, cb, da, db := p[a].Sub(p[c]), p[b].Sub(p[c]), p[a].Sub(p[d]), p[b].Sub(p[d])
	sine := ca.Cross(cb)*da.Dot(db) + ca.Dot(cb)*db.Cross(da)
	return sine < 0 && sine*sine > 1e-24*ca.Dot(ca)*cb.Dot(cb)*da.Dot(da)*db.Dot(db)
}

func (t *triangulation) restoreDelaunay() {
	for h, twin := range t.twin {
		if int32(h) < twin {
			t.suspect = append(t.suspect, int32(h))
			t.flipSuspects()
		}
	}
}
