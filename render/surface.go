//go:build cgo

package render

import (
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/render/internal/occlusion"
)

// attribute is a location in shaders/mesh.glsl.
type attribute uint32

const (
	pointAttribute attribute = iota
	normalAttribute
	opennessAttribute
	grainAttribute
	pressureAttribute
	flatAttribute
	attributeCount
)

// surface is a mesh in the driver's memory, with the copy that the CPU's shadows are worked out from.
type surface struct {
	mesh     occlusion.Mesh
	array    uint32
	buffers  [attributeCount]uint32
	elements uint32 // the triangles' indices, then any lines'
	ordered  uint32 // some triangles' indices, from the farthest to the nearest
	lines    int
	edge     float32 // the length of the triangles that cover most of it, m
}

func newSurface() *surface {
	s := &surface{}
	gl.GenVertexArrays(1, &s.array)
	gl.GenBuffers(int32(len(s.buffers)), &s.buffers[0])
	gl.GenBuffers(1, &s.elements)
	gl.GenBuffers(1, &s.ordered)
	return s
}

func (s *surface) delete() {
	gl.DeleteVertexArrays(1, &s.array)
	gl.DeleteBuffers(int32(len(s.buffers)), &s.buffers[0])
	gl.DeleteBuffers(1, &s.elements)
	gl.DeleteBuffers(1, &s.ordered)
}

// set takes a mesh and says how it differs from the last. A rebuilt one needs setElements next.
func (s *surface) set(m Mesh) (moved, rebuilt bool) {
	rebuilt = len(m.Points) != len(s.mesh.Points) || !slices.Equal(m.Triangles, s.mesh.Triangles)
	if rebuilt {
		s.mesh.Triangles, s.edge = slices.Clone(m.Triangles), typicalEdge(m)
	} else if slices.Equal(m.Points, s.mesh.Points) {
		return false, false
	}
	s.mesh.Points = append(s.mesh.Points[:0], m.Points...)
	s.mesh.Normals = append(s.mesh.Normals[:0], m.Normals...)
	upload(s, pointAttribute, m.Points)
	upload(s, normalAttribute, m.Normals)
	return true, rebuilt
}

// setElements uploads the mesh's triangles, and lines between its points.
func (s *surface) setElements(lines [][2]int32) {
	indices := make([]int32, 0, 3*len(s.mesh.Triangles)+2*len(lines))
	for _, t := range s.mesh.Triangles {
		indices = append(indices, t[:]...)
	}
	for _, l := range lines {
		indices = append(indices, l[:]...)
	}
	s.lines = len(lines)
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, s.elements)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 4*len(indices), unsafe.Pointer(unsafe.SliceData(indices)), gl.STATIC_DRAW)
}

// upload gives each vertex a value made of float32s.
func upload[T float32 | ~[2]float32 | ~[3]float32](s *surface, a attribute, values []T) {
	var one T
	size := int(unsafe.Sizeof(one))
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffers[a])
	gl.BufferData(gl.ARRAY_BUFFER, size*len(values), unsafe.Pointer(unsafe.SliceData(values)), gl.DYNAMIC_DRAW)
	gl.VertexAttribPointerWithOffset(uint32(a), int32(size/4), gl.FLOAT, false, 0, 0)
	gl.EnableVertexAttribArray(uint32(a))
}

func (s *surface) draw() { s.drawTriangles(0, len(s.mesh.Triangles)) }

func (s *surface) drawTriangles(first, count int) { s.drawElements(gl.TRIANGLES, 3*first, 3*count) }

func (s *surface) drawLines() { s.drawElements(gl.LINES, 3*len(s.mesh.Triangles), 2*s.lines) }

func (s *surface) drawElements(mode uint32, first, count int) {
	if count > 0 {
		gl.BindVertexArray(s.array)
		gl.DrawElementsWithOffset(mode, int32(count), gl.UNSIGNED_INT, uintptr(4*first))
	}
}

// orderFromAfar readies some triangles for drawOrdered, so that each is blended over those behind it.
func (s *surface) orderFromAfar(first, count int, eye mgl32.Vec3) {
	keys := make([]uint64, count)
	for i, t := range s.mesh.Triangles[first : first+count] {
		distance := s.mesh.Points[t[0]].Add(s.mesh.Points[t[1]]).Add(s.mesh.Points[t[2]]).Sub(eye.Mul(3)).LenSqr()
		keys[i] = uint64(^math.Float32bits(distance))<<32 | uint64(first+i) // a positive float's bits rise with it
	}
	slices.Sort(keys)
	triangles := make([][3]int32, count)
	for i, key := range keys {
		triangles[i] = s.mesh.Triangles[uint32(key)]
	}
	gl.BindBuffer(gl.ARRAY_BUFFER, s.ordered)
	gl.BufferData(gl.ARRAY_BUFFER, 12*count, unsafe.Pointer(unsafe.SliceData(triangles)), gl.STREAM_DRAW)
}

func (s *surface) drawOrdered(count int) {
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, s.ordered)
	s.drawTriangles(0, count)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, s.elements)
}
