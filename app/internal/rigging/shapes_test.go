package rigging

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// shape places a point that is u across and v down, both from 0 to 1.
type shape func(u, v float32) mgl32.Vec3

// woven makes one mesh of the shapes. Where they meet, their points are doubled.
func woven(across, down int, shapes ...shape) *meshio.Model {
	m := &meshio.Model{}
	for _, place := range shapes {
		first := len(m.Points)
		for row := range down + 1 {
			for column := range across + 1 {
				m.Points = append(m.Points, place(float32(column)/float32(across), float32(row)/float32(down)))
				if row > 0 && column > 0 {
					at, above := int32(first+row*(across+1)+column), int32(first+(row-1)*(across+1)+column)
					m.Triangles = append(m.Triangles, [3]int32{above - 1, at - 1, at}, [3]int32{above - 1, at, above})
				}
			}
		}
	}
	return m
}

func sin(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
func cos(turns float32) float32 { return sin(turns + 0.25) }

func sheet(u, v float32) mgl32.Vec3 { return mgl32.Vec3{0.6*u - 0.3, 1.5 - 0.9*v, 0} }

func cone(top, bottom, upper, lower float32) shape {
	return func(u, v float32) mgl32.Vec3 {
		radius := upper + (lower-upper)*v
		return mgl32.Vec3{radius * sin(u), top + (bottom-top)*v, 0.8 * radius * cos(u)}
	}
}

var skirt = cone(1, 0.4, 0.13, 0.35)

func (s shape) part(from, to float32) shape {
	return func(u, v float32) mgl32.Vec3 { return s(from+(to-from)*u, v) }
}

func (s shape) moved(by mgl32.Mat4) shape {
	return func(u, v float32) mgl32.Vec3 { return mgl32.TransformCoordinate(s(u, v), by) }
}

// trousers has two legs, which open into half of the seat each above the crotch at y = 0.7.
func trousers() []shape {
	leg := func(u, v float32) mgl32.Vec3 {
		p := mgl32.Vec3{0.09 + 0.09*sin(u), 1 - 0.9*v, 0.1 * cos(u)}
		p[0] += 0.1 * max(0.7-p[1], 0)
		return p
	}
	return []shape{leg, shape(leg).moved(mgl32.Scale3D(-1, 1, 1))}
}

// dress is narrowest at y = 1.05, and has sleeves that slope down from the shoulders to below that.
func dress() []shape {
	sleeve := func(u, v float32) mgl32.Vec3 {
		return mgl32.Vec3{0.17 + 0.3*v + 0.03*sin(u), 1.36 - 0.45*v + 0.04*sin(u), 0.05 * cos(u)}
	}
	return []shape{cone(1.42, 1.05, 0.18, 0.13), cone(1.05, 0.5, 0.13, 0.3), sleeve, shape(sleeve).moved(mgl32.Scale3D(-1, 1, 1))}
}
