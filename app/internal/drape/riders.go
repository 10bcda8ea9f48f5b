package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// rider is a vertex that is not simulated, but keeps its place on a triangle of cloth that is.
type rider struct {
	corners [3]int32
	weights mgl32.Vec3 // of the corners
	upwards mgl32.Vec3 // the same, for a step up the trim

	offset, normal mgl32.Vec3 // to the right, up, and out of the cloth's face
	flat           mgl32.Vec2 // where it is in its print, m
}

func blend(values []mgl32.Vec3, corners [3]int32, weights mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Mat3FromCols(values[corners[0]], values[corners[1]], values[corners[2]]).Mul3x1(weights)
}

// axes are the ways to the right, up, and out of the cloth's face.
func (r rider) axes(f *Frame) mgl32.Mat3 {
	out := geom.Unit(blend(f.Normals, r.corners, r.weights))
	right := geom.Unit(blend(f.Points, r.corners, r.upwards).Cross(out))
	return mgl32.Mat3FromCols(right, out.Cross(right), out)
}

func (r rider) on(f *Frame) (point, normal mgl32.Vec3) {
	turn := r.axes(f)
	if len(f.cramped) > 0 { // smoothly, so that its own parts stay in order
		r.offset[2] /= float32(math.Hypot(1, float64(r.offset[2]*r.read(f.cramped))))
	}
	return blend(f.Points, r.corners, r.weights).Add(turn.Mul3x1(r.offset)), turn.Mul3x1(r.normal)
}

func (r rider) read(perVertex []float32) float32 {
	return r.weights.Dot(mgl32.Vec3{perVertex[r.corners[0]], perVertex[r.corners[1]], perVertex[r.corners[2]]})
}

// trimmings is the meshes of all that rides on an outfit.
type trimmings struct {
	riders    []rider
	triangles [][3]int32
	runs      []Run
	bearers   []int32 // the cloth vertices that they ride on
}

// add takes a mesh whose triangles count from its own first rider.
func (t *trimmings) add(run Run, riders []rider, triangles [][3]int32) {
	if len(triangles) == 0 {
		return
	}
	run.Trim, run.Triangles = true, Span{len(t.triangles), len(t.triangles) + len(triangles)}
	t.triangles, t.runs = appendRenumbered(t.triangles, triangles, len(t.riders)), appendRun(t.runs, run)
	t.riders = append(t.riders, riders...)
}

func appendRenumbered(all, triangles [][3]int32, firstVertex int) [][3]int32 {
	first := int32(firstVertex)
	for _, t := range triangles {
		all = append(all, [3]int32{first + t[0], first + t[1], first + t[2]})
	}
	return all
}

func (t *trimmings) findBearers() {
	for _, r := range t.riders {
		t.bearers = append(t.bearers, r.corners[:]...)
	}
	slices.Sort(t.bearers)
	t.bearers = slices.Compact(t.bearers)
}

// addTo puts the trimmings where a frame's cloth carries them. They show its pressure, so as not to hide it.
func (t *trimmings) addTo(s *Surface, f *Frame) {
	for _, run := range t.runs {
		run.Triangles = Span{len(s.Triangles) + run.Triangles.Start, len(s.Triangles) + run.Triangles.End}
		s.Runs = append(s.Runs, run)
	}
	// Clipped, so that nothing is appended in the frame's own memory.
	s.Triangles = appendRenumbered(slices.Clip(s.Triangles), t.triangles, len(s.Points))
	s.Points, s.Normals, s.Flat, s.Pressure = slices.Clip(s.Points), slices.Clip(s.Normals), slices.Clip(s.Flat), slices.Clip(s.Pressure)
	for _, r := range t.riders {
		point, normal := r.on(f)
		s.Points, s.Normals = append(s.Points, point), append(s.Normals, normal)
		s.Flat, s.Pressure = append(s.Flat, r.flat), append(s.Pressure, r.read(f.Map))
	}
}
