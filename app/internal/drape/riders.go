package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// rider is a vertex that is not simulated, but keeps its place on a triangle of cloth that is.
type rider struct {
	corners [3]int32
	weights mgl32.Vec3 // of the corners
	right   mgl32.Vec3 // the same, for a step of a metre to the right

	offset, normal mgl32.Vec3 // to the right, up, and out of the cloth's face
	flat           mgl32.Vec2 // where it is in its print, m
}

func blend(values []mgl32.Vec3, corners [3]int32, weights mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Mat3FromCols(values[corners[0]], values[corners[1]], values[corners[2]]).Mul3x1(weights)
}

func (r rider) on(f *Frame) (point, normal mgl32.Vec3) {
	out := geom.Unit(blend(f.Normals, r.corners, r.weights))
	upwards := geom.Unit(out.Cross(blend(f.Points, r.corners, r.right)))
	turn := mgl32.Mat3FromCols(upwards.Cross(out), upwards, out)
	return blend(f.Points, r.corners, r.weights).Add(turn.Mul3x1(r.offset)), turn.Mul3x1(r.normal)
}

// trimmings is the meshes of all that rides on an outfit.
type trimmings struct {
	riders    []rider
	triangles [][3]int32
	runs      []Run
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
		pressure := r.weights.Dot(mgl32.Vec3{f.Map[r.corners[0]], f.Map[r.corners[1]], f.Map[r.corners[2]]})
		s.Points, s.Normals = append(s.Points, point), append(s.Normals, normal)
		s.Flat, s.Pressure = append(s.Flat, r.flat), append(s.Pressure, pressure)
	}
}
