package classroom

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestASheetBlowsUpJustPastTheStepThatIsShown(t *testing.T) {
	for _, c := range []struct {
		lesson, settings string
		margin           float64
	}{
		{"one-spring", "tensile_n_per_m=200 damping_n_s_per_m=5 gravity=off", 0.03},
		{"stability", "", 0.1},
		{"stability", "grid=5 hold=corners mass_g=50", 0.1},
	} {
		for _, integrator := range scene.Integrators()[:scene.ImplicitEuler] {
			for _, share := range []float64{1 - c.margin, 1 + c.margin} {
				s := attend(t, c.lesson, c.settings+" integrator="+integrator.String())
				if c.lesson == "one-spring" { // a small swing, which does not take the mass through its pin
					s.sheets[0].Position[1].Y = topHeight - springRest - 0.01
					s.regrip()
				}
				s.do(scene.SetDial(scene.StepDial, 1000*share*s.sheet().StableStep))
				if why := s.wait(20).look().Sheets[0].BlownUp; (why != "") != (share > 1) {
					t.Errorf("%s %s, %s at %v of its stable step: %q", c.lesson, c.settings, integrator, share, why)
				}
			}
		}
	}
}

func TestABlowUpIsStoppedExplainedAndCured(t *testing.T) {
	for settings, want := range map[string]string{
		"integrator=midpoint step_ms=9":                                           "9 ms is more than its largest stable step, 5.21 ms",
		"integrator=explicit-euler damping=off drag=off":                          "no time step is short enough",
		"integrator=semi-implicit-euler damping_n_s_per_m=5":                      "less damping",
		"integrator=midpoint damping_n_s_per_m=10 mass_g=20 grid=12 step_ms=0.01": "shorter than can be set",
	} {
		s := attend(t, "stability", settings).wait(5)
		view := s.look()
		blown := view.Sheets[0]
		if !strings.Contains(blown.BlownUp, want) || !s.Settled() {
			t.Errorf("%s: %q", settings, blown.BlownUp)
			continue
		}
		for _, p := range blown.Points {
			wantWithin(t, settings+": a stopped mass's distance", p.Len(), 0, 4)
		}
		for _, cure := range view.Cures(0) {
			cured := attend(t, "stability", settings).wait(5).do(cure.Edit)
			if why := cured.wait(min(2, 3000*cured.lesson.SI(scene.StepDial))).look().Sheets[0].BlownUp; why != "" {
				t.Errorf("%s: after %q, %s", settings, cure.Title, why)
			}
		}
	}
}

func TestSlidersAtTheirEndsLeaveEverythingFinite(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	for trial := range 150 {
		s := attend(t, Topics()[trial%6].Name, "grid=4")
		for range 4 {
			l := s.lesson
			for _, d := range scene.Dials() {
				l.Dials[d] = [...]float64{d.Scale().Low, d.Scale().High, l.Dials[d]}[random.IntN(3)]
			}
			for _, sw := range scene.Switches() {
				l.On[sw] = random.IntN(3) > 0
			}
			l.Hold, l.Integrator = scene.Hold(random.IntN(len(scene.Holds()))), scene.Integrator(random.IntN(len(scene.Integrators())))
			if l.Dials[scene.GridDial] = min(l.Dials[scene.GridDial], 6); trial == 1 { // the largest grid is too slow for every trial
				l.Dials[scene.GridDial] = scene.LargestGrid
			}
			s.do(scene.OpenLesson(l)).Drag(0, random.IntN(40), mgl32.Vec3{float32(random.NormFloat64()), 2, 0})
			for range 200 / l.Side() / l.Side() {
				s.advance(4, always)
			}
			s.StepOnce()
			checkFinite(t, s.look())
		}
	}
}

func checkFinite(t *testing.T, view *Snapshot) {
	t.Helper()
	for i := range view.Sheets {
		sheet := &view.Sheets[i]
		sum, text := sheet.latest().Total(), fmt.Sprint(sheet.MassWorking(1), sheet.BlownUp, sheet.StableText())
		for mass, p := range sheet.Points {
			sum += float64(p.Len() + sheet.Velocities[mass].Len() + sheet.Forces[mass].Len())
		}
		if len(sheet.Springs) > 0 {
			text += fmt.Sprint(sheet.SpringWorking(0))
		}
		if math.IsNaN(sum) || math.IsInf(sum, 0) || strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || sheet.BlownUp != "" && len(view.Cures(i)) == 0 {
			t.Fatalf("%s in %+v sums to %v, and says %s", sheet.Integrator, view.Lesson, sum, text)
		}
	}
}
