// Package collide finds the point of a closed surface that is nearest to a point of cloth, and which side the cloth is on.
package collide

import (
	"iter"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	onTheSkin = 5e-4 // m; this near, the triangle straight under a point counts as its nearest without a search
	shallow   = 2e-3 // m; this near a triangle, its plane may stand for the surface
)

// Surface is a closed triangle mesh with outward faces. Its points may move.
type Surface struct {
	points    []vec.V
	triangles [][3]int32
	tree      tree
	fanStart  []int32 // fans[fanStart[v]:fanStart[v+1]] are the triangles round vertex v
	fans      []int32
}

// Hit is the place on a Surface that is nearest to some point.
type Hit struct {
	Triangle int32
	Weights  vec.V   // of the triangle's corners
	Normal   vec.V   // the way in which Gap grows
	Gap      float32 // m, negative inside
}

// NewSurface takes ownership of points, and only reads triangles, of which there must be at least one.
func NewSurface(points []vec.V, triangles [][3]int32) *Surface {
	s := &Surface{points: points, triangles: triangles, fanStart: make([]int32, len(points)+1), fans: make([]int32, 3*len(triangles))}
	for _, t := range triangles {
		for _, v := range t {
			s.fanStart[v]++
		}
	}
	for v := range points {
		s.fanStart[v+1] += s.fanStart[v]
	}
	for i, t := range triangles {
		for _, v := range t {
			s.fanStart[v]--
			s.fans[s.fanStart[v]] = int32(i)
		}
	}
	s.tree.build(s)
	return s
}

// Move gives the surface new points, which it then owns, and returns the old ones.
func (s *Surface) Move(points []vec.V) (old []vec.V) {
	old, s.points = s.points, points
	s.tree.refit(s)
	return old
}

// Lowest returns the height of the surface's lowest point.
func (s *Surface) Lowest() float32 { return s.tree.nodes[0].low.Y }

// Interpolate returns the value at a hit of something given for each of the surface's points.
func (s *Surface) Interpolate(values []vec.V, at Hit) vec.V {
	t := s.triangles[at.Triangle]
	return values[t[0]].Scale(at.Weights.X).Along(values[t[1]], at.Weights.Y).Along(values[t[2]], at.Weights.Z)
}

// Nearest finds the nearest place to p. Any triangle will do as the guess, and a near one makes it quick.
func (s *Surface) Nearest(p vec.V, guess int32) Hit {
	best := s.nearestOn(guess, p)
	if !best.within() || best.squared > onTheSkin*onTheSkin {
		s.tree.search(s, p, &best)
	}
	hit := Hit{Triangle: best.triangle, Weights: best.weights, Gap: vec.Sqrt(best.squared)}
	// Very near the skin, the offset is mostly rounding error and has no useful direction.
	if best.within() || hit.Gap < 1e-5 {
		return s.planeOf(best)
	}
	if best.offset.Dot(s.outward(best)) < 0 {
		hit.Gap = -hit.Gap
	}
	hit.Normal = best.offset.Scale(1 / hit.Gap)
	return hit
}

// Wall is Nearest for a point in contact. Just inside a crease the nearest place is the crease itself, whose
// direction swings about with every small move. There Wall gives the plane of the side that p is deeper behind.
func (s *Surface) Wall(p vec.V, guess int32) Hit {
	hit := s.Nearest(p, guess)
	on := candidate{triangle: hit.Triangle, weights: hit.Weights, offset: hit.Normal.Scale(hit.Gap)}
	if hit.Gap >= 0 || hit.Gap < -shallow || on.within() {
		return hit
	}
	deepest := s.planeOf(on)
	for triangle := range s.sharing(on) {
		if other := s.Beside(p, triangle); other.Gap < deepest.Gap {
			deepest = other
		}
	}
	return deepest
}

// Beside measures p against the plane of one triangle, however near others may be.
// If p has left the triangle behind, the gap is the distance to its rim.
func (s *Surface) Beside(p vec.V, triangle int32) Hit {
	on := s.nearestOn(triangle, p)
	hit := s.planeOf(on)
	if on.squared > shallow*shallow {
		hit.Gap = vec.Sqrt(on.squared)
	}
	return hit
}

func (s *Surface) planeOf(on candidate) Hit {
	normal := s.normal(on.triangle)
	return Hit{Triangle: on.triangle, Weights: on.weights, Normal: normal, Gap: on.offset.Dot(normal)}
}

// outward is the angle-weighted normal of the edge or corner that holds a nearest point.
// It tells inside from outside however sharp the surface is there (Bærentzen and Aanæs 2005).
func (s *Surface) outward(on candidate) (sum vec.V) {
	from, to := s.ends(on)
	for triangle := range s.sharing(on) {
		weight := float32(1)
		if from == to {
			weight = s.angle(s.triangles[triangle], from)
		}
		sum = sum.Along(s.normal(triangle), weight)
	}
	return sum
}

// ends returns the vertices of the edge that holds a point on a triangle's rim, or one vertex twice if it is a corner.
func (s *Surface) ends(on candidate) (from, to int32) {
	t := s.triangles[on.triangle]
	from, to = t[2], t[0]
	if on.weights.X > 0 {
		from = t[0]
	} else if on.weights.Y > 0 {
		from = t[1]
	}
	if on.weights.Z > 0 {
		to = t[2]
	} else if on.weights.Y > 0 {
		to = t[1]
	}
	return from, to
}

// sharing yields the triangles that meet at a point on a triangle's rim.
func (s *Surface) sharing(on candidate) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		from, to := s.ends(on)
		for _, i := range s.fans[s.fanStart[from]:s.fanStart[from+1]] {
			if slices.Contains(s.triangles[i][:], to) && !yield(i) {
				return
			}
		}
	}
}

func (s *Surface) corners(triangle int32) (a, b, c vec.V) {
	t := &s.triangles[triangle]
	return s.points[t[0]], s.points[t[1]], s.points[t[2]]
}

func (s *Surface) normal(triangle int32) vec.V {
	a, b, c := s.corners(triangle)
	return b.Sub(a).Cross(c.Sub(a)).Unit()
}

func (s *Surface) angle(t [3]int32, at int32) float32 {
	for t[0] != at {
		t = [3]int32{t[1], t[2], t[0]}
	}
	u, v := s.points[t[1]].Sub(s.points[at]), s.points[t[2]].Sub(s.points[at])
	return float32(math.Atan2(float64(u.Cross(v).Len()), float64(u.Dot(v))))
}
