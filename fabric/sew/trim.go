package sew

import "github.com/pintuck-cloth/pintuck/internal/plane"

// trimTo makes the polygon of the first n points and the creases part of the triangulation, and drops all that lies outside it.
func (t *triangulation) trimTo(n int, clockwise bool, creases []crease) {
	sides := make([][2]int32, n)
	for i := range sides {
		a, b := int32(i), int32((i+1)%n)
		if clockwise {
			a, b = b, a
		}
		sides[i] = [2]int32{a, b}
		t.force(a, b)
	}
	t.press(creases, int32(n))
	t.suspect = t.suspect[:0]

	inner := make([]int32, n)
	for i, side := range sides {
		inner[i] = t.find(side[0], side[1])
	}
	for _, h := range inner {
		t.twin[h] = none
	}
	t.keepReachedFrom(inner[0])
	t.points = t.points[:len(t.points)-3]
}

// find returns the half-edge from a to b, or none. Triangles must surround a.
func (t *triangulation) find(a, b int32) int32 {
	for h := t.leaving[a]; ; {
		if t.from[next(h)] == b {
			return h
		}
		if h = t.twin[prev(h)]; h == t.leaving[a] {
			return none
		}
	}
}

// force flips away the edges that cross from a to b, until that is an edge itself (Sloan 1993).
func (t *triangulation) force(a, b int32) {
	if t.find(a, b) != none {
		return
	}
	p := t.points
	for queue := t.edgesAcross(a, b); len(queue) > 0; queue = queue[1:] {
		h := t.find(queue[0][0], queue[0][1]) // the lower end first, which is never the outer triangle's
		if t.canFlip(h) {
			t.flip(h)
		}
		if c, d := t.from[h], t.from[next(h)]; plane.Side(p[a], p[b], p[c])*plane.Side(p[a], p[b], p[d]) < 0 {
			queue = append(queue, unordered(c, d))
		}
	}
}

// edgesAcross lists the edges that the straight line from a to b crosses.
func (t *triangulation) edgesAcross(a, b int32) [][2]int32 {
	onLeft := func(v int32) bool { return plane.Side(t.points[a], t.points[b], t.points[v]) > 0 }
	h := t.leaving[a]
	for onLeft(t.from[next(h)]) || !onLeft(t.from[prev(h)]) {
		h = t.twin[prev(h)]
	}
	var edges [][2]int32
	for h = next(h); ; { // h runs from the right of the line to its left
		edges = append(edges, unordered(t.from[h], t.from[next(h)]))
		h = t.twin[h]
		switch ahead := t.from[prev(h)]; {
		case ahead == b:
			return edges
		case onLeft(ahead):
			h = next(h)
		default:
			h = prev(h)
		}
	}
}

// keepReachedFrom keeps the triangles that are joined to that of h, in the order that they are reached.
func (t *triangulation) keepReachedFrom(h int32) {
	place := make([]int32, len(t.from)/3) // of each triangle, from 1; 0 if it is not reached
	kept := []int32{h / 3}
	place[h/3] = 1
	from, twins := make([]int32, 0, len(t.from)), make([]int32, 0, len(t.from))
	for i := 0; i < len(kept); i++ {
		for h := 3 * kept[i]; h < 3*kept[i]+3; h++ {
			twin := t.twin[h]
			if twin != none {
				if place[twin/3] == 0 {
					kept = append(kept, twin/3)
					place[twin/3] = int32(len(kept))
				}
				twin = 3*(place[twin/3]-1) + twin%3
			}
			t.leaving[t.from[h]] = int32(len(from))
			from, twins = append(from, t.from[h]), append(twins, twin)
		}
	}
	t.from, t.twin = from, twins
}
