package measure

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
)

// runLength is how many triangles in a row share a span. They mostly lie together, so a cut skips them together.
const runLength = 16

// slicer cuts a mesh with parallel planes.
type slicer struct {
	mesh    body.Mesh
	shells  []int32 // per point, the closed surface that it belongs to
	normal  mgl32.Vec3
	offsets []float32    // per point, along the normal
	spans   [][2]float32 // per run of triangles, its least and greatest offset

	// Scratch for cut.
	passages []passage
	latest   []int32 // per point, 1 + the last passage that enters by an edge up from it; 0 for none
}

// passage is the path of a plane through one triangle, from one edge to another.
type passage struct {
	at             mgl32.Vec3 // on the edge it enters by
	enters, leaves edge
	earlier        int32 // what slicer.latest held before it
	shell          int32
	visited        bool
}

// edge names its ends by their side of the plane, so that neighbours agree on it.
type edge struct{ below, above int32 }

func newSlicer(mesh body.Mesh, shells []int32, normal mgl32.Vec3) *slicer {
	s := &slicer{mesh: mesh, shells: shells, normal: normal, offsets: make([]float32, len(mesh.Points)), latest: make([]int32, len(mesh.Points))}
	for i := range mesh.Points {
		s.offsets[i] = dot(&mesh.Points[i], &normal)
	}
	s.spans = make([][2]float32, (len(mesh.Triangles)+runLength-1)/runLength)
	for i := range s.spans {
		run := s.run(i)
		low, high := s.offsets[run[0][0]], s.offsets[run[0][0]]
		for t := range run {
			for _, v := range &run[t] {
				if offset := s.offsets[v]; offset < low {
					low = offset
				} else if offset > high {
					high = offset
				}
			}
		}
		s.spans[i] = [2]float32{low, high}
	}
	return s
}

func (s *slicer) run(i int) [][3]int32 {
	return s.mesh.Triangles[i*runLength : min((i+1)*runLength, len(s.mesh.Triangles))]
}

// turned returns a slicer of the same mesh with another normal.
func (s *slicer) turned(normal mgl32.Vec3) *slicer { return newSlicer(s.mesh, s.shells, normal) }

// through cuts with the plane that holds the point.
func (s *slicer) through(p mgl32.Vec3) []loop { return s.cut(p.Dot(s.normal)) }

// cut returns the outlines in the plane at this offset along the normal.
func (s *slicer) cut(offset float32) []loop {
	for i := range s.passages {
		s.latest[s.passages[i].enters.below] = 0
	}
	s.passages = s.passages[:0]
	for i := range s.spans {
		if span := &s.spans[i]; span[0] < offset && offset <= span[1] {
			s.crossRun(s.run(i), offset)
		}
	}
	var pieces []piece
	points := make(loop, 0, len(s.passages))
	for first := range s.passages {
		start := len(points)
		for i := int32(first); i >= 0 && !s.passages[i].visited; i = s.enteringBy(s.passages[i].leaves) {
			s.passages[i].visited = true
			points = append(points, s.passages[i].at)
		}
		if end := len(points); end > start {
			pieces = append(pieces, piece{points[start:end:end], s.passages[first].shell})
		}
	}
	return joinOverlapping(pieces, s.normal)
}

// enteringBy returns the passage that enters by an edge, or -1. A map would take a fifth of all the measuring.
func (s *slicer) enteringBy(e edge) int32 {
	i := s.latest[e.below] - 1
	for i >= 0 && s.passages[i].enters != e {
		i = s.passages[i].earlier - 1
	}
	return i
}

func (s *slicer) crossRun(run [][3]int32, offset float32) {
	for i := range run {
		t := &run[i]
		if below := s.offsets[t[0]] < offset; below != (s.offsets[t[1]] < offset) || below != (s.offsets[t[2]] < offset) {
			s.cross(t, offset)
		}
	}
}

func (s *slicer) cross(triangle *[3]int32, offset float32) {
	s.passages = append(s.passages, passage{})
	c := &s.passages[len(s.passages)-1]
	c.shell = s.shells[triangle[0]]
	from := triangle[2]
	for _, to := range triangle {
		switch a, b := s.offsets[from], s.offsets[to]; {
		case a < offset && offset <= b:
			p, q, share := &s.mesh.Points[from], &s.mesh.Points[to], (offset-a)/(b-a)
			c.at[0], c.at[1], c.at[2] = p[0]+(q[0]-p[0])*share, p[1]+(q[1]-p[1])*share, p[2]+(q[2]-p[2])*share
			c.enters, c.earlier, s.latest[from] = edge{from, to}, s.latest[from], int32(len(s.passages))
		case b < offset && offset <= a:
			c.leaves = edge{to, from}
		}
		from = to
	}
}

// dot takes pointers because Go copies arrays through memory, which triples the time of the inner loops.
func dot(a, b *mgl32.Vec3) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
