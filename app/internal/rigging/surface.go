package rigging

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// patch is some triangles of a mesh.
type patch struct {
	points    []mgl32.Vec3
	triangles [][3]int32
}

func (p patch) area() float32 { return float32(geom.Area(p.points, p.triangles)) }

// corners lists the points that the triangles use, in order.
func (p patch) corners() []int32 {
	all := make([]int32, 0, 3*len(p.triangles))
	for _, t := range p.triangles {
		all = append(all, t[:]...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (p patch) at(corners []int32) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, len(corners))
	for i, v := range corners {
		points[i] = p.points[v]
	}
	return points
}

func (p patch) bounds() (low, high mgl32.Vec3) {
	low = p.points[p.triangles[0][0]]
	high = low
	for _, t := range p.triangles {
		for _, v := range t {
			for axis, x := range p.points[v] {
				low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
			}
		}
	}
	return low, high
}

// below returns the triangles that reach under a height.
func (p patch) below(height float32) patch {
	return patch{p.points, slices.DeleteFunc(slices.Clone(p.triangles), func(t [3]int32) bool {
		return min(p.points[t[0]][1], p.points[t[1]][1], p.points[t[2]][1]) >= height
	})}
}

func together(patches ...patch) (all patch) {
	for _, p := range patches {
		all = patch{p.points, append(all.triangles, p.triangles...)}
	}
	return all
}

// surface is the mesh with its seams closed.
type surface struct {
	patch
	twin   []int32 // per point, the first that is in its place; the triangles use only those
	sewn   []int32 // per point, the first that it is joined to over a gap
	pieces []patch // those that are large enough to be cloth
	small  patch   // buttons, pockets and the like, which go with the cloth nearest to them
	closed bool
}

// newSurface joins points that are in one place, and if gaps is set, also the edges of pieces that nearly meet.
func newSurface(points []mgl32.Vec3, triangles [][3]int32, gaps bool) *surface {
	const samePlace, seamGap, smallShare = 1e-5, 0.01, 0.03 // of the whole size, twice, and of the largest piece's area
	low, high := patch{points, triangles}.bounds()
	size := high.Sub(low).Len()
	s := &surface{patch: patch{points, slices.Clone(triangles)}, twin: make([]int32, len(points))}
	twins, exact, tree := groups.New[int32](len(points)), map[mgl32.Vec3]int32{}, geom.NewPointTree(points)
	var found [8]geom.Near
	for v, p := range points {
		if first, met := exact[p]; met {
			twins.Join(int32(v), first)
			continue
		}
		exact[p] = int32(v)
		for _, near := range tree.Nearest(p, samePlace*size, found[:]) {
			twins.Join(int32(v), near.Index)
		}
	}
	for v := range s.twin {
		s.twin[v] = twins.Leader(int32(v))
	}
	for i, t := range s.triangles {
		s.triangles[i] = [3]int32{s.twin[t[0]], s.twin[t[1]], s.twin[t[2]]}
	}
	rim := s.rim()
	if s.sewn, s.closed = s.twin, len(rim) == 0; gaps {
		s.sew(rim, seamGap*size)
	}
	all, largest := s.split(s.patch), float32(0)
	for _, piece := range all {
		largest = max(largest, piece.area())
	}
	for _, piece := range all {
		if piece.area() < smallShare*largest {
			s.small = together(s.small, piece)
		} else {
			s.pieces = append(s.pieces, piece)
		}
	}
	return s
}

// rim lists the points on edges that have a triangle on one side only.
func (s *surface) rim() (rim []int32) {
	edges := make([]int64, 0, 3*len(s.triangles))
	for _, t := range s.triangles {
		for k, a := range t {
			if b := t[(k+1)%3]; a != b {
				edges = append(edges, int64(min(a, b))<<32|int64(max(a, b)))
			}
		}
	}
	slices.Sort(edges)
	for i, edge := range edges {
		if (i == 0 || edges[i-1] != edge) && (i == len(edges)-1 || edges[i+1] != edge) {
			rim = append(rim, int32(edge>>32), int32(edge))
		}
	}
	slices.Sort(rim)
	return slices.Compact(rim)
}

// sew joins each point of the rim to the nearest on another piece, within a gap.
func (s *surface) sew(rim []int32, gap float32) {
	pieces, sewn, tree := s.joined(s.triangles), groups.New[int32](len(s.points)), geom.NewPointTree(s.at(rim))
	var found [12]geom.Near
	for _, v := range rim {
		for _, near := range tree.Nearest(s.points[v], gap, found[:]) {
			if other := rim[near.Index]; pieces.Leader(other) != pieces.Leader(v) {
				sewn.Join(v, other)
				break
			}
		}
	}
	s.sewn = make([]int32, len(s.points))
	for v := range s.sewn {
		s.sewn[v] = sewn.Leader(int32(v))
	}
}

func (s *surface) joined(triangles [][3]int32) groups.Of[int32] {
	g := groups.New[int32](len(s.points))
	for _, t := range triangles {
		g.Join(s.sewn[t[0]], s.sewn[t[1]])
		g.Join(s.sewn[t[0]], s.sewn[t[2]])
	}
	return g
}

// split returns the parts of a patch that hold together.
func (s *surface) split(p patch) (parts []patch) {
	g, led := s.joined(p.triangles), map[int32][][3]int32{}
	for _, t := range p.triangles {
		leader := g.Leader(s.sewn[t[0]])
		led[leader] = append(led[leader], t)
	}
	for _, leader := range slices.Sorted(maps.Keys(led)) {
		parts = append(parts, patch{p.points, led[leader]})
	}
	return parts
}

// solid tells a closed thing from cloth that has been given a thickness, by the volume for its area. A ball has 0.09, and a person 0.03.
func (s *surface) solid() bool {
	return s.closed && math.Abs(geom.Volume(s.points, s.triangles)) > 0.015*math.Pow(float64(s.area()), 1.5)
}

// shareWeights gives small pieces the weights of the cloth that they sit on, and each point those of its twin.
func (s *surface) shareWeights(weights []meshio.Weights) {
	if len(s.small.triangles) > 0 {
		cloth := together(s.pieces...).corners()
		tree := geom.NewPointTree(s.at(cloth))
		var found [3]geom.Near
		for _, v := range s.small.corners() {
			var all []meshio.Weight
			for _, near := range tree.Nearest(s.points[v], math.MaxFloat32, found[:]) {
				all = appendScaled(all, weights[cloth[near.Index]], 1/(near.Squared+1e-12))
			}
			weights[v] = meshio.Heaviest(all)
		}
	}
	for v, twin := range s.twin {
		weights[v] = weights[twin]
	}
}

func appendScaled(all []meshio.Weight, weights meshio.Weights, scale float32) []meshio.Weight {
	for _, w := range weights {
		if w.Share*scale > 0 {
			all = append(all, meshio.Weight{Joint: w.Joint, Share: w.Share * scale})
		}
	}
	return all
}
