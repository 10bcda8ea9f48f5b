// Package drawtest has drawings for tests.
package drawtest

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
)

// At adds a point that is so many centimetres outward, up and forward from a landmark, and 3 mm off the skin.
func At(d *draw.Drawing, l draw.Landmark, outward, up, forward float32) draw.Node {
	return d.Add(draw.Spot{Point: draw.Point{Landmark: l, Offset: mgl32.Vec3{outward, up, forward}.Mul(0.01), Out: 0.003}})
}

// Join draws mirrored lines from each node to the next.
func Join(d *draw.Drawing, kind draw.Kind, nodes ...draw.Node) {
	usual, _, _ := kind.InPattern().Range()
	for i, to := range nodes[1:] {
		d.Join(draw.Line{Way: draw.Way{From: nodes[i], To: to}, Kind: kind, Mirrored: true, Value: usual})
	}
}

// Hoops is a waistline on the points 1 to 3, and a hem on 4 to 6, each from front to back.
func Hoops() *draw.Drawing {
	return new(draw.Drawing).Changed(func(d *draw.Drawing) {
		Join(d, draw.Outline, At(d, draw.FrontWaist, 0, 0, 0), At(d, draw.SideWaist, 0, 0, 0), At(d, draw.BackWaist, 0, 0, 0))
		Join(d, draw.Outline, At(d, draw.FrontHip, 0, -30, 0), At(d, draw.SideHip, 0, -30, 0), At(d, draw.BackHip, 0, -30, 0))
		for i := range d.Points {
			if d.Points[i].Round = true; i >= 3 {
				d.Points[i].Out = 0.08
			}
		}
	})
}

// Skirt is flared, in four panels.
func Skirt() *draw.Drawing {
	return Hoops().Changed(func(d *draw.Drawing) {
		for top := draw.Node(1); top <= 3; top++ {
			Join(d, draw.Outline, top, top+3)
		}
	})
}

// Pleated is Skirt with a pleat of 3 cm in each front.
func Pleated() *draw.Drawing {
	return Skirt().Changed(func(d *draw.Drawing) {
		hem := At(d, draw.FrontHip, 11, -30, 0)
		d.Points[hem-1].Out = 0.07
		Join(d, draw.Pleat, At(d, draw.FrontWaist, 6, 0, 0), hem)
	})
}

// Sleeve is the bodice with a short one, which has a seam under the arm.
func Sleeve() *draw.Drawing {
	return draw.Bodice().Changed(func(d *draw.Drawing) {
		under := At(d, draw.Elbow, -14, 3, 0)
		hem := []draw.Node{under, At(d, draw.Elbow, -10.5, 6, 5), At(d, draw.Elbow, -7, 9, 0), At(d, draw.Elbow, -10.5, 6, -5), under}
		for _, n := range hem {
			d.Points[n-1].Out, d.Points[n-1].Round = 0.012, true
		}
		Join(d, draw.Outline, hem...)
		Join(d, draw.Outline, under, At(d, draw.Armpit, 0, -3.5, 1))
	})
}
