package classroom

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// The sphere is under the middle of a level sheet.
const (
	sphereRadius = 0.2 // m
	sphereHeight = 1.7 // of its centre, m
)

// Mesh is a closed surface. It is never changed.
type Mesh struct {
	Points, Normals []mgl32.Vec3
	Triangles       [][3]int32
}

// sphere is a cube whose faces are ruled into squares and blown out, which gives triangles of much the same size.
var sphere = sync.OnceValue(func() *Mesh {
	const half = 8 // squares from the middle of a face to its edge
	m, numbers := &Mesh{}, map[[3]int]int32{}
	for face := range 6 {
		axis, side := face/2, face%2*2-1
		corner := func(u, v int) int32 {
			var at [3]int
			at[axis], at[(axis+1)%3], at[(axis+2)%3] = side*half, side*u, v
			if _, known := numbers[at]; !known {
				var normal mgl32.Vec3
				for k, steps := range at {
					normal[k] = float32(math.Tan(math.Pi / 4 * float64(steps) / half))
				}
				numbers[at], normal = int32(len(m.Points)), normal.Normalize()
				m.Normals, m.Points = append(m.Normals, normal), append(m.Points, normal.Mul(sphereRadius).Add(mgl32.Vec3{0, sphereHeight, 0}))
			}
			return numbers[at]
		}
		for u := -half; u < half; u++ {
			for v := -half; v < half; v++ {
				a, b, c, d := corner(u, v), corner(u+1, v), corner(u+1, v+1), corner(u, v+1)
				m.Triangles = append(m.Triangles, [3]int32{a, b, c}, [3]int32{a, c, d})
			}
		}
	}
	return m
})

// solid holds the masses of a sheet so far off that the flat triangles between them stay outside too.
func (m *Mesh) solid(cell float64) *springs.Solid {
	const stretched, margin = 1.4, 0.002 // times a cell's diagonal, and m
	solid, err := springs.NewSolid(m.Points, m.Triangles)
	if err != nil {
		panic(err) // the mesh is our own
	}
	solid.Friction, solid.Clearance = friction, math.Hypot(sphereRadius, stretched*cell/math.Sqrt2)-sphereRadius+margin
	return solid
}
