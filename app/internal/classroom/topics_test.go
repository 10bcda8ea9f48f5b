package classroom

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// These tests do what each lesson says to try, in its order, and check what it says will be seen.

// sway watches a mass along an axis, and returns how far it swings and how often, Hz.
func (s student) sway(mass, axis int, seconds float64) (width, frequency float64) {
	var places, times, crossings []float64
	s.watch(seconds, func() {
		places, times = append(places, float64(rounded(s.sheets[0].Position[mass])[axis])), append(times, s.time)
	})
	low, high := slices.Min(places), slices.Max(places)
	for i := range places[1:] {
		if middle := (low + high) / 2; places[i] < middle && places[i+1] >= middle {
			crossings = append(crossings, times[i])
		}
	}
	if len(crossings) < 2 {
		return high - low, 0
	}
	return high - low, float64(len(crossings)-1) / (crossings[len(crossings)-1] - crossings[0])
}

// settle runs until the window would stop, or for 20 s.
func (s student) settle() student {
	for end := s.time + 20; s.time < end && !s.Settled(); {
		s.wait(0.1)
	}
	return s
}

func (v *Sheet) middle() (sum mgl32.Vec3) {
	for _, p := range v.Points {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float32(len(v.Points)))
}

func TestTheLessonOfOneSpring(t *testing.T) {
	s := attend(t, "one-spring", "")
	_, light := s.sway(1, 1, 5)
	wantWithin(t, "the frequency", light, 1.41, 1.44)
	_, heavy := s.set("mass_g=1000").sway(1, 1, 8)
	wantWithin(t, "the period with four times the mass", light/heavy, 1.97, 2.03)

	total := s.set("damping=off").wait(0.1).sheet().latest().Total()
	s.watch(10, func() { wantWithin(t, "the undamped energy", s.sheets[0].energy.Total(), total-1e-3, total+1e-3) })
	wantWithin(t, "midpoint's error", apart(s.sheet().Points[1], s.sheet().Exact), 0, 0.002)
	euler := s.set("integrator=explicit-euler").wait(5).sheet()
	wantWithin(t, "explicit Euler's gain of energy", euler.latest().Total()-total, 0.05, 5)
}

func TestTheExactSolutionHoldsAtAnyDamping(t *testing.T) {
	for _, settings := range []string{
		"damping=off", "drag=on", "damping_n_s_per_m=10", "tensile_n_per_m=16 mass_g=250 damping_n_s_per_m=4", // the last is critical
	} {
		s := attend(t, "one-spring", "step_ms=0.2 "+settings).wait(1)
		s.Drag(0, 1, mgl32.Vec3{1, 1.2, 0})
		s.wait(0.2).Release()
		for _, at := range s.wait(2).sheet().History {
			if at.Time < 1 || at.Time > 1.25 {
				wantWithin(t, settings+": the error", at.Stretch-at.ExactStretch, -1e-5, 1e-5)
			}
		}
	}
}

func TestTheLessonOfTheHangingSheet(t *testing.T) {
	s := attend(t, "hanging-sheet", "")
	wantWithin(t, "the time to rest", s.settle().time, 3, 15)
	sheet, side := s.sheet(), int32(s.lesson.Side())
	under, hem := sheet.SpringBetween(0, side), sheet.SpringBetween(side*(side-2), side*(side-1))
	wantWithin(t, "the strain under a pin", sheet.Strains[under], 0.099, 0.11)
	wantWithin(t, "the strain at the hem", sheet.Strains[hem], -0.02, 0.02)

	cut := s.do(s.look().Cut(sheet.Springs[under])).wait(2).sheet()
	wantWithin(t, "the gap of the cut, in cells", apart(cut.Points[0], cut.Points[side])/Cell(s.lesson), 1.15, 3)
	wantWithin(t, "the fall of the sheet", sheet.middle().Y()-cut.middle().Y(), 0, 0.05)
}

func TestTheLessonOfShearAndBend(t *testing.T) {
	s := attend(t, "shear-and-bend", "")
	// look returns how far the diagonals and the bend springs are squeezed, and how far out the masses stand.
	look := func() (diagonal, crease, spread float32) {
		points, side, cell := s.wait(4).sheet().Points, s.lesson.Side(), Cell(s.lesson)
		for a, p := range points {
			if spread += (mgl32.Vec2{p.X(), p.Z()}).Len() / float32(len(points)); a%side < side-2 && a/side < side-2 {
				diagonal = max(diagonal, 1-min(apart(p, points[a+side+1]), apart(points[a+1], points[a+side]))/cell/math.Sqrt2)
				crease = max(crease, 1-min(apart(p, points[a+2]), apart(p, points[a+2*side]))/cell/2)
			}
		}
		return diagonal, crease, spread
	}
	diagonal, _, _ := look()
	wantWithin(t, "the collapse of the net's cells", diagonal, 0.8, 1)
	s.set("shear_springs=on")
	diagonal, crease, narrow := look()
	wantWithin(t, "the collapse with shear springs", diagonal, 0, 0.3)
	wantWithin(t, "the creasing without bend springs", crease, 0.5, 1)
	s.set("bend_springs=on")
	_, crease, wide := look()
	wantWithin(t, "the creasing with them", crease, 0, 0.2)
	wantWithin(t, "how much further out it stands", wide/narrow, 1.15, 2)
	s.set("bend_n_per_m=0.5")
	_, _, soft := look()
	wantWithin(t, "how much the softer sheet falls in", soft/wide, 0.5, 0.92)
}

func TestTheLessonOfTheFlag(t *testing.T) {
	s := attend(t, "flag", "").wait(1)
	side := s.lesson.Side()
	tail := side/2*side + side - 3
	width, slow := s.sway(tail, 2, 2)
	wantWithin(t, "the width of the flutter", width, 0.1, 0.6)
	wantWithin(t, "its frequency", slow, 2, 4)
	// droop is how far the top corner is below the top of the pole, on the whole.
	droop := func(settings string) (mean float64) {
		const seconds = 1.5
		s.set(settings).wait(1).watch(seconds, func() { mean += (topHeight - s.sheets[0].Position[side-1].Y) * frameSeconds / seconds })
		return mean
	}
	usual := droop("")
	_, fast := s.set("wind_m_per_s=10").wait(0.5).sway(tail, 2, 1.5)
	wantWithin(t, "how much faster it flaps in twice the wind", fast/slow, 1.9, 2.1)
	wantWithin(t, "its droop in a breath of wind", droop("wind_m_per_s=1"), 0.5, 1.1)
	wantWithin(t, "how much it sags without drag", droop("wind_m_per_s=5 drag=off")-usual, 0.05, 0.5)
}

func TestTheLessonOfStability(t *testing.T) {
	s := attend(t, "stability", "")
	for blown, step := range []string{"0.8", "2", "7", "12"} {
		for i, sheet := range s.set("step_ms=" + step).settle().look().Sheets {
			if (sheet.BlownUp != "") != (i < blown) {
				t.Errorf("%s at %s ms: %q", sheet.Integrator, step, sheet.BlownUp)
			}
		}
	}
	swing := func(step string) float64 {
		width, _ := attend(t, "stability", "integrator=implicit-euler step_ms="+step).wait(2).sway(60, 2, 2)
		return width
	}
	wantWithin(t, "the swing that is left at 100 ms", swing("100")/swing("2"), 0.01, 0.6)
	usual := s.look().Sheets
	for _, settings := range []string{"tensile_n_per_m=300", "grid=16"} {
		for i, sheet := range attend(t, "stability", settings).look().Sheets[:scene.ImplicitEuler] {
			wantWithin(t, settings+": the stable step of "+sheet.Integrator.String(), sheet.StableStep/usual[i].StableStep, 0.05, 0.995)
		}
	}
}

func TestTheLessonOfOverStretch(t *testing.T) {
	s := attend(t, "over-stretch", "").wait(3)
	wantWithin(t, "the strain under a pin", s.sheet().Strains[s.sheet().SpringBetween(0, int32(s.lesson.Side()))], 1, 2)
	wantWithin(t, "the most past the limit", s.set("correction=on").pastLimit(0.5), 0, 0.01)
	wantWithin(t, "the most past a limit of 2 %", s.set("stretch_limit_percent=2").pastLimit(0.5), 0, 0.01)
	if s.set("correction=off tensile_n_per_m=500").wait(1).look().Sheets[0].BlownUp == "" {
		t.Error("stiff springs held at the lesson's step")
	}
	_, most := s.do(s.look().Cures(0)[0].Edit).wait(1).sheet().strain(springs.Tensile)
	wantWithin(t, "the strain of stiff springs at a shorter step", most, 0, 0.2)
}
