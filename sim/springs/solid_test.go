package springs

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/spatial/r3"
)

// slab is a wide tetrahedron whose top is level at a height.
func slab(t *testing.T, top float32) *Solid {
	s, err := NewSolid([]mgl32.Vec3{{-9, top, -9}, {0, top, 9}, {9, top, -9}, {0, top - 9, 0}}, [][3]int32{{0, 1, 2}, {0, 3, 1}, {1, 3, 2}, {2, 3, 0}})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAMassOnASlopeObeysCoulomb(t *testing.T) {
	const friction, clearance = 0.5, 0.01
	for method, name := range methodNames {
		for _, slope := range []float64{0.45, 0.55, 1} {
			sin, cos := math.Sincos(math.Atan(slope))
			n := &Network{Position: []r3.Vec{{Y: clearance}}, Mass: []float64{1}, Gravity: r3.Vec{X: gravity * sin, Y: -gravity * cos}, Method: method}
			floor := slab(t, 0)
			floor.Friction, floor.Clearance, n.Contact = friction, clearance, func(from []r3.Vec, _ float64) { floor.Resolve(n, from) }
			n.Rewire()
			for range 1000 {
				n.Step(1e-3)
			}
			want := max(0, gravity*(sin-friction*cos)/2)
			wantNear(t, name+"'s slide in a second", n.Position[0].X, want, 0.02*want+1e-4)
			wantNear(t, name+"'s height", n.Position[0].Y, clearance, 1e-5)
		}
	}
}

func TestABrokenSolidIsRefused(t *testing.T) {
	points := []mgl32.Vec3{{}, {1, 0, 0}, {0, 1, 0}}
	for name, c := range map[string]struct {
		points    []mgl32.Vec3
		triangles [][3]int32
	}{
		"no triangles":      {points, nil},
		"a missing corner":  {points, [][3]int32{{0, 1, 3}}},
		"a point not there": {append(points, mgl32.Vec3{float32(math.NaN())}), [][3]int32{{0, 1, 3}}},
	} {
		if _, err := NewSolid(c.points, c.triangles); err == nil {
			t.Errorf("a solid with %s was taken", name)
		}
	}
}
