package collide

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// event is something that a search does with a cube, a node, a patch or a triangle.
type event int

const (
	cubeSearched event = iota
	rootOpened
	leafSwept
	leafOpened
	patchOpened
	triangleTried
	events
)

// trace lists, for each event, what one search did it with.
type trace [events][]int32

// note does nothing on a nil trace, which is all that a solver's own searches have.
func (t *trace) note(what event, index int32) {
	if t != nil {
		t[what] = append(t[what], index)
	}
}

func (t *trace) clear() {
	for what := range t {
		t[what] = t[what][:0]
	}
}

// Census runs a surface's own searches, and counts the pairs that each of their stages leaves.
// It holds until the surface moves, and changes nothing in it.
type Census struct {
	Points    PointCounts
	Triangles TriangleCounts

	surface Surface
	counted []int32 // per patch, the last tally that included it
	tallies int32
	listed  []int32
}

// PointCounts is how many pairs of a point and a triangle are left after each stage of NearestWithin.
// A point that is not on its guess goes to the ellipsoids or to the cells, and the other stage leaves all its pairs.
type PointCounts struct{ All, Guess, Ellipsoids, Cells, Boxes, Balls int64 }

// TriangleCounts is how many pairs of triangles are left after each stage of the search for those that cross.
type TriangleCounts struct{ All, Sweep, Ellipsoids, Boxes, Plane, Axes int64 }

// NewCensus starts with nothing counted.
func (s *Surface) NewCensus() *Census {
	c := &Census{surface: *s, counted: make([]int32, len(s.patches))}
	c.surface.trace = new(trace)
	return c
}

// AddPoint counts a NearestWithin, and calls near with each triangle that it measured and found within a distance of p.
func (c *Census) AddPoint(p vec.V, guess int32, reach, distance float32, near func(corners [3]vec.V)) {
	s, t := &c.surface, c.surface.trace
	t.clear()
	t.note(triangleTried, guess)
	s.NearestWithin(p, guess, reach)

	c.listed = append(c.listed[:0], guess/patchSize)
	for _, leaf := range t[leafOpened] {
		for patch := s.nodes[leaf].first; patch < s.nodes[leaf].end; patch++ {
			c.listed = append(c.listed, patch)
		}
	}
	for _, cube := range t[cubeSearched] {
		c.listed = append(c.listed, s.cells.members[s.cells.start[cube]:s.cells.start[cube+1]]...)
	}
	slices.Sort(t[triangleTried])
	tried := slices.Compact(t[triangleTried])

	all, listed, opened := int64(len(s.triangles)), c.inPatches(c.listed), max(1, c.inPatches(t[patchOpened]))
	switch n := &c.Points; {
	case len(t[rootOpened]) > 0:
		n.add(PointCounts{all, all, listed, listed, opened, int64(len(tried))})
	case len(t[cubeSearched]) > 0:
		n.add(PointCounts{all, all, all, listed, opened, int64(len(tried))})
	default:
		n.add(PointCounts{all, opened, opened, opened, opened, int64(len(tried))})
	}
	for _, triangle := range tried {
		if s.nearestOn(triangle, p).squared < distance*distance {
			a, b, c := s.corners(triangle)
			near([3]vec.V{a, b, c})
		}
	}
}

func (n *PointCounts) add(m PointCounts) {
	*n = PointCounts{n.All + m.All, n.Guess + m.Guess, n.Ellipsoids + m.Ellipsoids, n.Cells + m.Cells, n.Boxes + m.Boxes, n.Balls + m.Balls}
}

// AddTriangle counts a search for what crosses a triangle.
func (c *Census) AddTriangle(corners *[3]vec.V) {
	s, t, n := &c.surface, c.surface.trace, &c.Triangles
	t.clear()
	s.eachCrossing(corners, func(int32) { n.Axes++ })
	n.All += int64(len(s.triangles))
	n.Sweep += c.inRuns(t[leafSwept], leafSize)
	n.Ellipsoids += c.inRuns(t[leafOpened], leafSize)
	n.Boxes += c.inRuns(t[patchOpened], patchSize)
	n.Plane += int64(len(t[triangleTried]))
}

// inPatches counts the triangles of some patches, of which any may be listed more than once.
func (c *Census) inPatches(patches []int32) (triangles int64) {
	c.tallies++
	for _, patch := range patches {
		if c.counted[patch] != c.tallies {
			first, end := c.surface.patch(patch)
			c.counted[patch], triangles = c.tallies, triangles+int64(end-first)
		}
	}
	return triangles
}

// inRuns counts the triangles of some patches or leaves. The surface's last may be short.
func (c *Census) inRuns(runs []int32, size int) (triangles int64) {
	for _, run := range runs {
		triangles += int64(min(size, len(c.surface.triangles)-int(run)*size))
	}
	return triangles
}
