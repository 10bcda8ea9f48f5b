// Package collide finds where cloth meets a closed surface. A hierarchy of ellipsoids rejects what is far from it,
// equal cells give the nearest triangle, and sweep and prune with separating axes finds the triangles that cross.
// docs/reference/collision.md has the method.
package collide

import (
	"math"
	"sync/atomic"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	onTheSkin = 5e-4 // m; this near, the triangle straight under a point counts as its nearest without a search
	shallow   = 2e-3 // m; this near a triangle, its plane may stand for the surface
	opposite  = -0.9 // the cosine between the normals of two triangles that press flat on each other
)

// Surface is a closed triangle mesh with outward faces, which may move from keyframe to keyframe.
// Any number of searches may run at once.
type Surface struct {
	// Triangles and points are numbered afresh, so that neighbours share cache lines.
	triangles                   [][3]int32
	triangleSource, pointSource []int32

	fanStart []int32 // fans[fanStart[v]:fanStart[v+1]] are the triangles round vertex v
	fans     []int32
	nodes    []node

	pose
	whole  Box
	leaves []Box
	cells  cells
	sweep  sweep // of the leaves

	poses  uint32          // how many it has had
	covers []atomic.Uint32 // per triangle, its Cover + coverKinds × the pose in which that was found

	from, to pose
	travels  []Box   // per leaf, round its points' ways from one keyframe to the next
	blended  float32 // the share of the way that the surface has come
	planned  float32 // the share at which its next move ends
	stride   float32 // the share that this move covers
	drift    drift

	trace *trace // nil, except in a Census's copy
}

// Hit is the place on a Surface that is nearest to some point.
type Hit struct {
	Triangle int32   // in the surface's own numbering; see Source
	Weights  vec.V   // of the triangle's corners
	Normal   vec.V   // the way in which Gap grows
	Gap      float32 // m, negative inside
}

// NewSurface copies a mesh of at least one triangle.
func NewSurface(points []vec.V, triangles [][3]int32) *Surface {
	s := &Surface{triangleSource: compactOrder(points, triangles), triangles: make([][3]int32, len(triangles))}
	numbers := make([]int32, len(points)) // from 1
	for i, source := range s.triangleSource {
		for k, v := range triangles[source] {
			if numbers[v] == 0 {
				s.pointSource = append(s.pointSource, v)
				numbers[v] = int32(len(s.pointSource))
			}
			s.triangles[i][k] = numbers[v] - 1
		}
	}
	s.buildFans(len(s.pointSource))
	s.buildHierarchy(len(s.pointSource))
	leaves := runsOf(leafSize, len(triangles))
	s.leaves, s.travels = make([]Box, leaves), make([]Box, leaves)
	s.covers = make([]atomic.Uint32, len(triangles))
	s.pose, s.from, s.to = s.newPose(), s.newPose(), s.newPose()
	s.to.fit(s, points)
	s.from.blend(&s.to, &s.to, 0)
	s.Move()
	return s
}

func (s *Surface) buildFans(points int) {
	s.fanStart, s.fans = make([]int32, points+1), make([]int32, 3*len(s.triangles))
	for _, t := range s.triangles {
		for _, v := range t {
			s.fanStart[v]++
		}
	}
	for v := range points {
		s.fanStart[v+1] += s.fanStart[v]
	}
	for i, t := range s.triangles {
		for _, v := range t {
			s.fanStart[v]--
			s.fans[s.fanStart[v]] = int32(i)
		}
	}
}

// Source returns the index that a hit's triangle had in the mesh given to NewSurface.
func (s *Surface) Source(at Hit) int32 { return s.triangleSource[at.Triangle] }

// Lowest returns the height of the surface's lowest point. Between keyframes it may be a little less.
func (s *Surface) Lowest() float32 { return s.whole.Low.Y }

// Nearest finds the nearest place to p. Any triangle will do as the guess, and a near one makes it quick.
func (s *Surface) Nearest(p vec.V, guess int32) Hit {
	return s.NearestWithin(p, guess, math.MaxFloat32)
}

// NearestWithin is Nearest if the surface is within reach of p. If not, it may give a rough hit, whose gap is
// positive, more than reach, and no more than the true distance. So p must be known to be no deeper inside than reach.
func (s *Surface) NearestWithin(p vec.V, guess int32, reach float32) Hit {
	best := s.nearestOn(guess, p)
	if !best.onSkin() {
		s.searchPatch(guess/patchSize, p, &best)
	}
	if best.onSkin() {
		return s.planeOf(best)
	}
	if near := s.cells.width / 2; best.squared < near*near {
		s.searchCells(p, &best)
	} else if rejected := s.descend(p, reach, &best); rejected.node >= 0 {
		e := &s.ellipsoids[rejected.node]
		return Hit{rejected.node * leafSize, vec.V{X: 1}, e.facing.times(p.Sub(e.centre)).Unit(), rejected.distance}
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

// Wall is NearestWithin for a point in contact. Just inside a crease the nearest place is the crease itself, whose
// direction swings about with every small move. There Wall gives the plane of the side that p is deeper behind.
func (s *Surface) Wall(p vec.V, guess int32, reach float32) Hit {
	hit := s.NearestWithin(p, guess, reach)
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

// Crease reports whether the triangles of two hits face into a crease, or overlap. If not, there is a ridge between them.
func (s *Surface) Crease(first, second Hit) bool {
	a, b, c := s.corners(first.Triangle)
	d, e, f := s.corners(second.Triangle)
	m, n := s.normal(first.Triangle), s.normal(second.Triangle)
	return m.Dot(n) < opposite || a.Sub(d).Add(b.Sub(e)).Add(c.Sub(f)).Dot(m.Sub(n)) < 0
}

func (s *Surface) planeOf(on candidate) Hit {
	normal := s.normal(on.triangle)
	return Hit{Triangle: on.triangle, Weights: on.weights, Normal: normal, Gap: on.offset.Dot(normal)}
}

func (s *Surface) corners(triangle int32) (a, b, c vec.V) {
	t := &s.triangles[triangle]
	return s.points[t[0]], s.points[t[1]], s.points[t[2]]
}

func (s *Surface) normal(triangle int32) vec.V {
	a, b, c := s.corners(triangle)
	return b.Sub(a).Cross(c.Sub(a)).Unit()
}
