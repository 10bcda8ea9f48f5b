package collide

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// pose is where a surface is, with the bounds that searches rely on. Bounds are fitted only to keyframes.
// Interpolated as the points are, they hold in between too.
type pose struct {
	points     []vec.V
	radii      []float32 // per triangle, of a ball about its centroid, m
	patches    []Box
	ellipsoids []ellipsoid // per node
}

func (s *Surface) newPose() pose {
	return pose{
		make([]vec.V, len(s.pointSource)), make([]float32, len(s.triangles)),
		make([]Box, runsOf(patchSize, len(s.triangles))), make([]ellipsoid, len(s.nodes)),
	}
}

// Aim makes the present pose one keyframe, and the given points the next. They are numbered as for NewSurface.
// It returns a distance that no point's way exceeds, and about the mean of their ways.
func (s *Surface) Aim(points []vec.V) (furthest float32, mean vec.V) {
	s.from.blend(&s.pose, &s.pose, 0)
	s.to.fit(s, points)
	s.blended = 0
	for leaf := range s.leaves {
		travel := boxRound(s.nodes[leaf].points, func(v int32) vec.V { return s.to.points[v].Sub(s.from.points[v]) })
		s.travels[leaf] = travel
		furthest, mean = max(furthest, travel.High.Max(travel.Low.Scale(-1)).Len()), mean.Along(travel.Low.Add(travel.High), 0.5/float32(len(s.leaves)))
	}
	return furthest, mean
}

// Plan chooses the next move, onward to a share of the way from one keyframe to the next. Shift and Follow then describe it.
func (s *Surface) Plan(share float32) {
	s.stride, s.planned = share-s.blended, share
	s.drift.gather(s)
}

// Move makes the planned move.
func (s *Surface) Move() {
	s.blended, s.poses = s.planned, s.poses+1
	s.blend(&s.from, &s.to, s.blended)
	s.index()
}

// Shift returns how far the planned move takes a place on the surface.
func (s *Surface) Shift(at Hit) (shift vec.V) {
	for k, weight := range at.Weights.Vec3() {
		v := s.triangles[at.Triangle][k]
		shift = shift.Along(s.to.points[v].Sub(s.from.points[v]), weight*s.stride)
	}
	return shift
}

// index sorts the present pose into the cells and the sweep.
func (s *Surface) index() {
	s.whole = s.patches[0]
	for leaf := range s.leaves {
		box := s.patches[s.nodes[leaf].first]
		for _, patch := range s.patches[s.nodes[leaf].first+1 : s.nodes[leaf].end] {
			box = box.union(patch)
		}
		s.leaves[leaf], s.whole = box, s.whole.union(box)
	}
	s.cells.fill(s.patches, s.whole)
	s.sweep.sort(s.leaves)
}

func (p *pose) fit(s *Surface, points []vec.V) {
	for i, source := range s.pointSource {
		p.points[i] = points[source]
	}
	for i, t := range s.triangles {
		corners := [3]vec.V{p.points[t[0]], p.points[t[1]], p.points[t[2]]}
		centroid := corners[0].Add(corners[1]).Add(corners[2]).Scale(1.0 / 3)
		a, b, c := corners[0].Sub(centroid), corners[1].Sub(centroid), corners[2].Sub(centroid)
		p.radii[i] = vec.Sqrt(max(a.Dot(a), b.Dot(b), c.Dot(c)))
		box := BoxOf(&corners)
		if i%patchSize > 0 {
			box = box.union(p.patches[i/patchSize])
		}
		p.patches[i/patchSize] = box
	}
	for i := range p.ellipsoids {
		p.ellipsoids[i].fit(p.points, s.nodes[i].points)
	}
}

func (p *pose) blend(a, b *pose, t float32) {
	for i := range p.points {
		p.points[i] = between(a.points[i], b.points[i], t)
	}
	for i := range p.radii {
		p.radii[i] = (1-t)*a.radii[i] + t*b.radii[i]
	}
	for i := range p.patches {
		p.patches[i] = Box{between(a.patches[i].Low, b.patches[i].Low, t), between(a.patches[i].High, b.patches[i].High, t)}
	}
	for i := range p.ellipsoids {
		p.ellipsoids[i].blend(&a.ellipsoids[i], &b.ellipsoids[i], t)
	}
}

func boxRound(points []int32, at func(v int32) vec.V) Box {
	box := Box{at(points[0]), at(points[0])}
	for _, v := range points[1:] {
		p := at(v)
		box = box.union(Box{p, p})
	}
	return box
}
