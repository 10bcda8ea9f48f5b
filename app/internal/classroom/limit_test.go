package classroom

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// pastLimit steps for a time, and returns the most by which any spring's strain was over the limit after any step.
func (s student) pastLimit(seconds float64) float64 {
	sheet, most := s.sheets[0], 0.0 // of the length over the rest length, squared
	for end := s.time + seconds; s.time < end && !sheet.stopped(); {
		s.StepOnce()
		for i := range sheet.Springs {
			spring := &sheet.Springs[i]
			if squared := r3.Norm2(r3.Sub(sheet.Position[spring.A], sheet.Position[spring.B])); !(squared <= most*spring.Rest*spring.Rest) {
				most = squared / (spring.Rest * spring.Rest)
			}
		}
	}
	s.sheet()
	return math.Sqrt(most) - 1 - s.lesson.SI(scene.LimitDial)
}

func TestNoSpringOfAHangingSheetIsEverOnePercentPastItsLimit(t *testing.T) {
	for _, settings := range []string{
		"", "grid=64", "grid=3 mass_g=2000", "grid=32 stretch_limit_percent=2",
		"grid=12 tensile_n_per_m=0.1 shear_n_per_m=0.01 bend_n_per_m=0.01 damping=off stretch_limit_percent=50",
		"grid=12 tensile_n_per_m=200 step_ms=0.4 stretch_limit_percent=2",
		"grid=12 mass_g=5000 gravity_m_per_s2=30 hold=four-corners stretch_limit_percent=2",
		"grid=12 mass_g=5000 hold=edge layout=upright",
		"grid=12 tensile_springs=off", "grid=12 shear_springs=off bend_springs=off",
		"grid=12 integrator=explicit-euler step_ms=0.5", "grid=12 integrator=semi-implicit-euler", "integrator=implicit-euler step_ms=16",
	} {
		past := attend(t, "hanging-sheet", settings).pastLimit(1.2) // through the bottom of the swing
		wantWithin(t, settings+": the most past the limit", past, -1e-6, 0.01)
	}
}

func TestTheCorrectionStopsTheMassOnOneSpring(t *testing.T) {
	s := attend(t, "one-spring", "correction=on stretch_limit_percent=10 integrator=semi-implicit-euler")
	wantWithin(t, "the most past the limit", s.pastLimit(1), -1e-6, 1e-6)
	wantWithin(t, "its speed", s.sheet().Velocities[1].Len(), 0, 1e-6)
}
