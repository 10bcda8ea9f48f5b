//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// The colours of pins, in linear RGB.
var (
	steel          = mgl32.Vec3{0.42, 0.43, 0.46}
	bodyPinHead    = mgl32.Vec3{0.95, 0.93, 0.88}
	spacePinHead   = mgl32.Vec3{0.00, 0.55, 0.62}
	highlightedPin = mgl32.Vec3{1.30, 0.75, 0.05}
)

// pinShapes are the solids that pins are made of, each of radius 1.
type pinShapes struct{ ball, diamond *surface }

func newPinShapes() pinShapes { return pinShapes{solid(ball(16)), solid(diamond())} }

func solid(m Mesh) *surface {
	s := newSurface()
	s.set(m)
	s.setElements(nil)
	return s
}

// draw draws the pins with a lacquer program that is in use. pixel is the size of one at the figure, m.
func (shapes pinShapes) draw(p program, pins []Pin, pixel float32) {
	gl.VertexAttrib2f(uint32(opennessAttribute), 1, 1)
	p.setFloat("roughness", 0.35)
	part := func(shape *surface, colour mgl32.Vec3, place mgl32.Mat4) {
		p.setVec3("colour", colour)
		p.setMat4("toWorld", place)
		shape.draw()
	}
	for _, pin := range pins {
		// From afar, a pin stays large enough to see and to pick.
		shaft, radius := max(0.0007, 0.8*pixel), min(max(0.0055, 4.5*pixel), 0.4*pinLength)
		head, colour := shapes.ball, bodyPinHead
		if !pin.OnBody {
			head, colour, radius = shapes.diamond, spacePinHead, 1.35*radius
		}
		if pin.Highlighted {
			colour, radius = highlightedPin, 1.25*radius
		}
		turn := mgl32.QuatBetweenVectors(mgl32.Vec3{0, 1, 0}, pin.Direction).Mat4()
		atHead := mgl32.Translate3D(pin.Head().Elem()).Mul4(turn)
		part(head, colour, atHead.Mul4(mgl32.Scale3D(radius, radius, radius)))
		// The shaft is a ball drawn out to a point that lies just under the cloth.
		const half = 0.55 * pinLength
		part(shapes.ball, steel, atHead.Mul4(mgl32.Translate3D(0, -half, 0)).Mul4(mgl32.Scale3D(shaft, half, shaft)))
	}
}

// ball has this many sides round its equator.
func ball(sides int32) Mesh {
	var m Mesh
	step := 2 * math.Pi / float32(sides)
	for ring := range sides/2 + 1 {
		for side := range sides {
			m.Points = append(m.Points, bearing(float32(side)*step, float32(ring)*step-math.Pi/2))
			if ring > 0 {
				here, next := ring*sides+side, ring*sides+(side+1)%sides
				m.Triangles = append(m.Triangles, [3]int32{here - sides, next - sides, next}, [3]int32{here - sides, next, here})
			}
		}
	}
	m.Normals = m.Points
	return m
}

// diamond is an octahedron with flat faces.
func diamond() Mesh {
	var m Mesh
	for _, out := range (Box{mgl32.Vec3{-1, -1, -1}, mgl32.Vec3{1, 1, 1}}).corners() {
		first, normal := int32(len(m.Points)), out.Normalize()
		face := [3]int32{first, first + 1, first + 2}
		if out[0]*out[1]*out[2] < 0 {
			face[1], face[2] = face[2], face[1]
		}
		m.Points = append(m.Points, mgl32.Vec3{out[0], 0, 0}, mgl32.Vec3{0, out[1], 0}, mgl32.Vec3{0, 0, out[2]})
		m.Normals = append(m.Normals, normal, normal, normal)
		m.Triangles = append(m.Triangles, face)
	}
	return m
}
