//go:build sweep

package lab

import (
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// woven takes a fabric in a lab's units: g/m², mm, N/m and µN·m.
func woven(name string, gsm, mm, warp, weft, shear, bendWarp, bendWeft, friction float32) fabric.Fabric {
	return fabric.Fabric{
		Name: name, Density: gsm / 1e3, Thickness: mm / 1e3, Warp: warp, Weft: weft, Shear: shear,
		BendWarp: bendWarp / 1e6, BendWeft: bendWeft / 1e6, Friction: friction,
	}
}

// extremes are the corners of what garments are made of.
var extremes = []fabric.Fabric{
	woven("slick-chiffon", 30, 0.1, 800, 400, 3, 0.3, 0.2, 0.2),
	woven("slick-tulle", 15, 0.2, 60, 25, 8, 3, 1.5, 0.1),
	woven("lining", 84, 0.36, 12570, 1570, 26, 0.85, 0.33, 0.15),
	woven("firm-suiting", 162, 0.44, 16240, 5120, 42, 3.2, 1.6, 0.25),
	woven("interlock", 187, 0.8, 69, 20, 37, 5.8, 1, 0.6),
	woven("swimwear", 204, 0.6, 209, 96, 61, 15.1, 12.8, 0.9),
	woven("pressed-melton", 398, 2.28, 3000, 2000, 90, 74, 41, 0.3),
	woven("raw-denim", 398, 1.1, 8890, 8890, 122, 98, 115, 0.5),
	woven("suede", 480, 0.8, 4000, 4000, 1000, 40, 40, 1.2),
}

func sweptFabrics(t *testing.T) []fabric.Fabric {
	fabrics := slices.Clone(extremes)
	for _, name := range fabric.Names() {
		fabrics = append(fabrics, builtin(t, name))
	}
	return fabrics
}

func TestSweepEveryFabricThroughEveryTest(t *testing.T) {
	for _, test := range Tests() {
		for _, f := range sweptFabrics(t) {
			t.Run(test.Name+"-"+f.Name, func(t *testing.T) { mustPass(t, test, f) })
		}
	}
}

func TestSweepTwiceTheRigidityGivesALargerDrapeCoefficient(t *testing.T) {
	for _, f := range sweptFabrics(t) {
		t.Run("stiffened-"+f.Name, func(t *testing.T) {
			before := cusickTest.Measure(f)[0].Measured
			f.BendWarp, f.BendWeft = 2*f.BendWarp, 2*f.BendWeft
			after := cusickTest.Measure(f)[0].Measured
			if t.Logf("from %.1f %% to %.1f %%", before, after); !(after > before) {
				t.Fail()
			}
		})
	}
}
