// Package collide finds the point of a closed surface that is nearest to a point of cloth, and which side the cloth is on.
package collide

import (
	"math"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// onTheSkin is a distance at which the triangle straight under a point counts as its nearest without a search, m.
const onTheSkin = 5e-4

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
	hit := Hit{Triangle: best.triangle, Weights: best.weights}
	outward := s.outward(best)
	if hit.Gap = vec.Sqrt(best.squared); best.within() || hit.Gap < 1e-5 {
		// So close to the skin, the offset is mostly rounding error and has no useful direction.
		hit.Normal, hit.Gap = outward, best.offset.Dot(outward)
		return hit
	}
	if best.offset.Dot(outward) < 0 {
		hit.Gap = -hit.Gap
	}
	hit.Normal = best.offset.Scale(1 / hit.Gap)
	return hit
}

// Beside measures p against the plane of one triangle, however near others may be.
// If p has left the triangle behind, the gap is the distance to its rim.
func (s *Surface) Beside(p vec.V, triangle int32) Hit {
	const margin = 2e-3 // m
	on, normal := s.nearestOn(triangle, p), s.normal(triangle)
	hit := Hit{Triangle: triangle, Weights: on.weights, Normal: normal, Gap: on.offset.Dot(normal)}
	if on.squared > margin*margin {
		hit.Gap = vec.Sqrt(on.squared)
	}
	return hit
}

// outward is the angle-weighted normal of the face, edge or corner that holds a nearest point.
// It tells inside from outside however sharp the surface is there (Bærentzen and Aanæs 2005).
func (s *Surface) outward(at candidate) vec.V {
	if at.within() {
		return s.normal(at.triangle)
	}
	var ends [2]int32
	count := 0
	for k, weight := range [...]float32{at.weights.X, at.weights.Y, at.weights.Z} {
		if weight > 0 {
			ends[count] = s.triangles[at.triangle][k]
			count++
		}
	}
	var sum vec.V
	for _, i := range s.fans[s.fanStart[ends[0]]:s.fanStart[ends[0]+1]] {
		if t := s.triangles[i]; count == 1 {
			sum = sum.Along(s.normal(i), s.angle(t, ends[0]))
		} else if t[0] == ends[1] || t[1] == ends[1] || t[2] == ends[1] {
			sum = sum.Add(s.normal(i))
		}
	}
	return sum.Unit()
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
