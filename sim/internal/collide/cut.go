package collide

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// eachCrossing calls visit with every triangle of the surface that passes through t.
func (s *Surface) eachCrossing(t *[3]vec.V, visit func(triangle int32)) {
	box, normal := BoxOf(t), t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
	level := normal.Dot(t[0])
	for leaf := range s.sweep.overlapping(box) {
		s.trace.note(leafSwept, leaf)
		// The normal is the axis that most often separates, from a whole ellipsoid or from one triangle.
		if e := &s.ellipsoids[leaf]; vec.Abs(normal.Dot(e.centre)-level) > e.reach(normal) {
			continue
		}
		s.trace.note(leafOpened, leaf)
		for patch := s.nodes[leaf].first; patch < s.nodes[leaf].end; patch++ {
			if !box.Overlaps(&s.patches[patch]) {
				continue
			}
			s.trace.note(patchOpened, patch)
			for i, end := s.patch(patch); i < end; i++ {
				a, b, c := s.corners(i)
				if above := normal.Dot(a) > level; above == (normal.Dot(b) > level) && above == (normal.Dot(c) > level) {
					continue
				}
				s.trace.note(triangleTried, i)
				if TrianglesCross(t, &[3]vec.V{a, b, c}) {
					visit(i)
				}
			}
		}
	}
}

// Cut is a point of a triangle that is inside a Surface.
type Cut struct {
	Weights vec.V // of that triangle's corners
	Hit     Hit
}

// DeepestCut looks for the place where the surface cuts deepest into a triangle, away from the triangle's corners.
// That is under one of the surface's points, or halfway along the stretch of an edge that is inside.
func (s *Surface) DeepestCut(t *[3]vec.V) (deepest Cut, found bool) {
	ab, ac := t[1].Sub(t[0]), t[2].Sub(t[0])
	try := func(weights vec.V, guess int32) {
		if max(weights.X, weights.Y, weights.Z) < nearCorner {
			if hit := s.Nearest(t[0].Along(ab, weights.Y).Along(ac, weights.Z), guess); hit.Gap < deepest.Hit.Gap {
				deepest, found = Cut{weights, hit}, true
			}
		}
	}
	var passes [3]edgePasses
	s.eachCrossing(t, func(triangle int32) {
		a, b, c := s.corners(triangle)
		other, normal := [3]vec.V{a, b, c}, s.normal(triangle)
		// Of the other triangle's corners, the one that pokes out furthest is the one that t is deepest under.
		var poking vec.V
		depth := float32(0)
		for _, corner := range other {
			weights := NearestWeights(ab, ac, corner.Sub(t[0]))
			if d := corner.Sub(t[0].Along(ab, weights.Y).Along(ac, weights.Z)).Dot(normal); d > depth {
				poking, depth = weights, d
			}
		}
		if depth > -deepest.Hit.Gap {
			try(poking, triangle)
		}
		for k := range passes {
			passes[k].add(t[k], t[(k+1)%3], &other, triangle)
		}
	})
	for k, pass := range passes {
		if pass.count >= 2 {
			middle := (pass.first + pass.second) / 2
			try(turned(vec.V{X: 1 - middle, Y: middle}, 3-k), pass.triangle)
		}
	}
	return deepest, found
}

// nearCorner is the weight above which a point counts as the corner itself.
const nearCorner = 0.92

// edgePasses is the first two places where an edge passes through a surface, as fractions of its length.
type edgePasses struct {
	count         int
	first, second float32
	triangle      int32 // at the first
}

func (e *edgePasses) add(from, to vec.V, t *[3]vec.V, triangle int32) {
	ab, ac, start, edge := t[1].Sub(t[0]), t[2].Sub(t[0]), from.Sub(t[0]), to.Sub(from)
	normal := ab.Cross(ac)
	at := -start.Dot(normal) / edge.Dot(normal)
	if !(at > 0 && at < 1) {
		return
	}
	if on := (candidate{weights: NearestWeights(ab, ac, start.Along(edge, at))}); !on.within() {
		return
	}
	switch e.count++; {
	case e.count == 1 || at < e.first:
		e.first, e.second, e.triangle = at, e.first, triangle
	case e.count == 2 || at < e.second:
		e.second = at
	}
}
