package measure

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
)

// slicer cuts a mesh with parallel planes.
type slicer struct {
	mesh    body.Mesh
	normal  mgl32.Vec3
	offsets []float32    // per point, along the normal
	spans   [][2]float32 // per triangle, its least and greatest offset

	// Scratch for cut.
	passages []passage
	entering map[uint64]int
}

// passage is the path of a plane through one triangle, from one edge to another.
type passage struct {
	at      mgl32.Vec3 // on the edge it enters by
	leaves  uint64
	visited bool
}

func newSlicer(mesh body.Mesh, normal mgl32.Vec3) *slicer {
	s := &slicer{
		mesh:     mesh,
		normal:   normal,
		offsets:  make([]float32, len(mesh.Points)),
		spans:    make([][2]float32, len(mesh.Triangles)),
		entering: map[uint64]int{},
	}
	for i := range mesh.Points {
		p := &mesh.Points[i]
		s.offsets[i] = p[0]*normal[0] + p[1]*normal[1] + p[2]*normal[2]
	}
	for i := range mesh.Triangles {
		t := &mesh.Triangles[i]
		a, b, c := s.offsets[t[0]], s.offsets[t[1]], s.offsets[t[2]]
		s.spans[i] = [2]float32{min(a, b, c), max(a, b, c)}
	}
	return s
}

// through cuts with the plane that holds the point.
func (s *slicer) through(p mgl32.Vec3) []loop { return s.cut(p.Dot(s.normal)) }

// cut returns the outlines in the plane at this offset along the normal.
func (s *slicer) cut(offset float32) (loops []loop) {
	s.passages = s.passages[:0]
	clear(s.entering)
	for i := range s.spans {
		if span := &s.spans[i]; span[0] < offset && offset <= span[1] {
			s.cross(s.mesh.Triangles[i], offset)
		}
	}
	points := make(loop, 0, len(s.passages))
	for first := range s.passages {
		start := len(points)
		for i, found := first, true; found && !s.passages[i].visited; i, found = s.entering[s.passages[i].leaves] {
			s.passages[i].visited = true
			points = append(points, s.passages[i].at)
		}
		if len(points) > start {
			loops = append(loops, points[start:])
		}
	}
	return loops
}

// cross names each edge by its ends, the one below the plane first, so that neighbours agree on it.
func (s *slicer) cross(triangle [3]int32, offset float32) {
	var c passage
	for i, from := range triangle {
		to := triangle[(i+1)%3]
		a, b := s.offsets[from], s.offsets[to]
		switch {
		case a < offset && offset <= b:
			c.at = mix(s.mesh.Points[from], s.mesh.Points[to], (offset-a)/(b-a))
			s.entering[uint64(from)<<32|uint64(to)] = len(s.passages)
		case b < offset && offset <= a:
			c.leaves = uint64(to)<<32 | uint64(from)
		}
	}
	s.passages = append(s.passages, c)
}

func mix(a, b mgl32.Vec3, share float32) mgl32.Vec3 {
	return mgl32.Vec3{a[0] + (b[0]-a[0])*share, a[1] + (b[1]-a[1])*share, a[2] + (b[2]-a[2])*share}
}
