package lab

import (
	"math"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// The rigidity of two bonded layers is each one's own, and its stretch stiffness times the square of its distance from the neutral plane.
func TestInterfacedClothBendsAsALaminate(t *testing.T) {
	const stretch, thickness, bending = 1500, 0.25e-3, 8e-6 // of the fusible, as docs/reference/trims.md gives them
	plain, _ := fabric.Builtin("poplin")
	own, apart := float64(plain.Warp), (float64(plain.Thickness)+thickness)/2
	neutral := apart * stretch / (own + stretch)
	want := float64(plain.BendWarp) + own*neutral*neutral + bending + stretch*(apart-neutral)*(apart-neutral)
	fused := plain.Interfaced()
	if math.Abs(float64(fused.BendWarp)/want-1) > 1e-4 {
		t.Errorf("its rigidity is %g N·m, want %g", fused.BendWarp, want)
	}
	for _, r := range cantileverTest.Measure(fused) {
		if t.Logf("%+v", r); r.Verdict != Passed {
			t.Errorf("%s is %.1f°, and the elastica's %.1f°", r.Case, r.Measured, r.Expected)
		}
	}
}
