package sim

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

var jersey = Material{Density: 0.162, Warp: 70, Weft: 35, Shear: 44, BendWarp: 2.6e-6, BendWeft: 2.6e-6, Friction: 0.4}

// strip cuts a strip as garments are meshed: nearly equilateral triangles, in columns along the warp.
func strip(width float32, columns, rows int, material Material, place func(flat mgl32.Vec2) mgl32.Vec3) Cloth {
	c, pitch := Cloth{Materials: []Material{material}}, width/float32(columns-1)
	for i := range columns {
		for j := range rows {
			flat := mgl32.Vec2{float32(i) * pitch, (float32(j) + float32(i%2)/2) * pitch * 2 / float32(math.Sqrt(3))}
			c.Flat, c.Start = append(c.Flat, flat), append(c.Start, place(flat))
			switch v, left := int32(i*rows+j), int32((i-1)*rows+j); {
			case i == 0 || j == 0:
			case i%2 == 1:
				c.Triangles = append(c.Triangles, [3]int32{left - 1, v - 1, left}, [3]int32{v - 1, v, left})
			default:
				c.Triangles = append(c.Triangles, [3]int32{left - 1, v - 1, v}, [3]int32{left - 1, v, left})
			}
		}
	}
	return c
}

func (r rig) onSprings() rig {
	r.UseSprings(true)
	return r
}

// springBand sews a band round a post of radius 0.1 m, at about 20 mm, and returns its pressure as a share of tension over radius.
func springBand(t *testing.T, material Material, strain float32) float32 {
	const radius, columns, rows = 0.1, 37, 8
	c := strip(2*math.Pi*radius/(1+strain), columns, rows, material, func(flat mgl32.Vec2) mgl32.Vec3 {
		sin, cos := sincos(flat[0] / radius)
		return mgl32.Vec3{radius * sin, flat[1], radius * cos}
	})
	for j := range int32(rows) {
		c.Stitches = append(c.Stitches, [2]int32{j, (columns-1)*rows + j})
	}
	r := start(t, c).onSprings().over(cylinder(radius, -0.2, 0.4, 256))
	r.Conditions = Conditions{Drag: 10, Slippery: true}
	r.run(0.5).Weld()
	r.run(0.5).Conditions.Slippery = false
	_, mean := r.run(1).Pressure(nil)
	return mean / (material.Weft * strain / radius)
}

func TestAKnitOnSpringsPressesAsTensionOverRadius(t *testing.T) {
	wantNear(t, "the share of T/R at 2 %", springBand(t, jersey, 0.02), 1, 0.1)
	wantNear(t, "the share of T/R at 10 %", springBand(t, jersey, 0.1), 1, 0.1)
	// Slanting springs swing into line as they are stretched, which stiffens the cloth.
	wantNear(t, "the share of T/R at 30 %", springBand(t, jersey, 0.3), 1, 0.2)
}

// The manual warns of this, and gives the figure.
func TestAWovenOnSpringsPressesAsTheStiffestSpringsDo(t *testing.T) {
	poplin := Material{Density: 0.175, Warp: 1800, Weft: 1800, Shear: 158, BendWarp: 10e-6, BendWeft: 10e-6, Friction: 0.4}
	if share := springBand(t, poplin, 0.02); !(share > 0.15 && share < 0.3) {
		t.Errorf("poplin presses with %.2f of T/R", share)
	}
}

func TestAKnitOnSpringsStretchesUnderItsOwnWeight(t *testing.T) {
	const rows = 26
	c := strip(0.14, 5, rows, jersey, upright)
	top, bottom := c.Flat[rows-1][1], c.Flat[rows][1]
	atHem := func(flat mgl32.Vec2) bool { return flat[1] <= bottom }
	r := start(t, c).onSprings().pinned(func(flat mgl32.Vec2) bool { return flat[1] >= top })
	r.Conditions.Drag = 20
	before := r.centre(atHem)
	wantNear(t, "the hem's fall", before.Y()-r.run(1.5).centre(atHem).Y(), jersey.Density*r.Conditions.Gravity*top*top/(2*jersey.Warp), 0.1)
}
