package collide

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Triangles are put in an order in which every run of patchSize is a compact patch, every run of branching patches
// a leaf of the hierarchy, and so on up to the whole surface.
const (
	patchSize = 8
	branching = 4
	leafSize  = branching * patchSize
	deepest   = 14 // levels; enough for any count that an int32 holds
)

// node is a region of the surface, with an ellipsoid round it in every pose.
type node struct {
	first, end int32   // its children or, for a leaf, its patches
	points     []int32 // the corners of its triangles
}

// compactOrder returns the triangles' indices, halved again and again across their longest extent.
func compactOrder(points []vec.V, triangles [][3]int32) []int32 {
	places := make([]placed, len(triangles))
	for i, t := range triangles {
		a, b, c := points[t[0]], points[t[1]], points[t[2]]
		// Taken a little under the skin, so that limbs which touch now, and will part later, share no patch.
		normal := b.Sub(a).Cross(c.Sub(a))
		places[i] = placed{a.Add(b).Add(c).Scale(1.0/3).Along(normal.Unit(), -vec.Sqrt(normal.Len())/2), int32(i)}
	}
	halve(places)
	order := make([]int32, len(places))
	for i, p := range places {
		order[i] = p.triangle
	}
	return order
}

type placed struct {
	at       vec.V
	triangle int32
}

func halve(places []placed) {
	if len(places) <= patchSize {
		return
	}
	extent := Box{places[0].at, places[0].at}
	for _, p := range places {
		extent = extent.union(Box{p.at, p.at})
	}
	size, turns := extent.High.Sub(extent.Low), 2
	if size.X >= max(size.Y, size.Z) {
		turns = 0
	} else if size.Y >= size.Z {
		turns = 1
	}
	for i := range places {
		places[i].at = turned(places[i].at, turns)
	}
	slices.SortFunc(places, func(a, b placed) int { return cmp.Compare(ordered(a.at.X), ordered(b.at.X)) })
	half := 1 << (bits.Len(uint(len(places)-1)) - 1)
	halve(places[:half])
	halve(places[half:])
}

// buildHierarchy lists the leaves first, and the root last.
func (s *Surface) buildHierarchy(points int) {
	lastIn := make([]int, points) // 1 + the last node to list each point
	add := func(first, end, firstTriangle, size int) {
		n := node{first: int32(first), end: int32(end)}
		for _, t := range s.triangles[firstTriangle:min(firstTriangle+size, len(s.triangles))] {
			for _, v := range t {
				if lastIn[v] != len(s.nodes)+1 {
					lastIn[v], n.points = len(s.nodes)+1, append(n.points, v)
				}
			}
		}
		s.nodes = append(s.nodes, n)
	}
	first, end := 0, runsOf(patchSize, len(s.triangles))
	for size := leafSize; ; size *= branching {
		level := len(s.nodes)
		for child := first; child < end; child += branching {
			add(child, min(child+branching, end), (child-first)/branching*size, size)
		}
		if first, end = level, len(s.nodes); end-first == 1 {
			return
		}
	}
}

func runsOf(size, count int) int { return (count + size - 1) / size }

// rejection is the nearest of the ellipsoids that a search did not open.
type rejection struct {
	node     int32
	distance float32 // m, at least
}

// descend improves on best, visiting nearer ellipsoids first. It does not open a leaf that is further off than enough.
func (s *Surface) descend(p vec.V, enough float32, best *candidate) (rejected rejection) {
	var stack [deepest*(branching-1) + 1]rejection
	stack[0].node = int32(len(s.nodes) - 1)
	rejected = rejection{-1, vec.Sqrt(best.squared)}
	s.trace.note(rootOpened, stack[0].node)
	for top := 1; top > 0; {
		top--
		visit := stack[top]
		if visit.distance >= rejected.distance {
			continue
		}
		n, isLeaf := &s.nodes[visit.node], int(visit.node) < len(s.leaves)
		switch {
		case isLeaf && visit.distance > enough:
			rejected = visit
		case isLeaf:
			s.trace.note(leafOpened, visit.node)
			for patch := n.first; patch < n.end; patch++ {
				if s.patches[patch].squaredTo(p) < best.squared {
					s.searchPatch(patch, p, best)
				}
			}
			if found := vec.Sqrt(best.squared); found <= rejected.distance {
				rejected = rejection{-1, found}
			}
		default:
			bottom := top
			for child := n.first; child < n.end; child++ {
				next := rejection{child, s.ellipsoids[child].distanceTo(p)}
				if next.distance >= rejected.distance {
					continue
				}
				at := top
				for ; at > bottom && stack[at-1].distance < next.distance; at-- {
					stack[at] = stack[at-1]
				}
				stack[at], top = next, top+1
			}
		}
	}
	return rejected
}

// searchPatch improves on best with the triangles of one patch.
func (s *Surface) searchPatch(patch int32, p vec.V, best *candidate) {
	s.trace.note(patchOpened, patch)
	distance := vec.Sqrt(best.squared)
	for i, end := s.patch(patch); i < end; i++ {
		a, b, c := s.corners(i)
		offset, within := p.Along(a.Add(b).Add(c), -1.0/3), distance+s.radii[i]
		if offset.Dot(offset) < within*within && i != best.triangle {
			s.trace.note(triangleTried, i)
			if on := nearestOn(i, a, b, c, p); on.squared < best.squared {
				*best, distance = on, vec.Sqrt(on.squared)
			}
		}
	}
}

// patch returns the range of a patch's triangles.
func (s *Surface) patch(patch int32) (first, end int32) {
	return patch * patchSize, min((patch+1)*patchSize, int32(len(s.triangles)))
}
