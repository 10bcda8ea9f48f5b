package classroom

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// modes returns the two that can limit the step: the stiffest of the flat sheet, and a drift that only the air resists.
// A mode's damping rises with its frequency, and those between are never less stable.
func (w *weave) modes(l scene.Lesson, pinned []bool) []springs.Mode {
	g := gridOf(l)
	flat := springs.Network{Position: make([]r3.Vec, g.count()), Mass: slices.Repeat([]float64{eachMass(l)}, g.count()), Pinned: pinned, Springs: w.springs}
	for mass := range flat.Position {
		flat.Position[mass] = g.flat(mass)
	}
	frequency, drag := flat.HighestFrequency(), switched(l, scene.DragSwitch, scene.DragDial)
	drift := springs.Mode{Damping: drag}
	if len(w.triangles) > 0 {
		drift.Damping += airDensity * springs.PlateDrag * switched(l, scene.WindSwitch, scene.WindDial) * sheetSide * sheetSide / l.SI(scene.MassDial)
	}
	return []springs.Mode{{Frequency: frequency, Damping: drag + dampingTime(l)*frequency*frequency}, drift}
}

func stableStep(method springs.Method, modes []springs.Mode) float64 {
	step := math.Inf(1)
	for _, mode := range modes {
		step = min(step, method.StableStep(mode))
	}
	return step
}

// StableText is the largest stable step in a word or two: "2.4 ms", "none" or "no limit".
func (s *Sheet) StableText() string { return stepText(s.StableStep) }

func stepText(seconds float64) string {
	switch {
	case seconds == 0:
		return "none"
	case math.IsInf(seconds, 1):
		return "no limit"
	}
	return figure(1000*seconds, 3) + " ms"
}

func explainBlowUp(l scene.Lesson, s *sheet, time float64) string {
	h := l.SI(scene.StepDial)
	stopped := fmt.Sprintf("%s blew up, and was stopped at %.2f s.", s.integrator.Title(), time)
	switch {
	case s.stableStep == 0:
		return stopped + " It overshoots a little on every swing, and with no damping nothing takes that energy away, so no time step is short enough." +
			" Switch on damping, or use semi-implicit or implicit Euler."
	case h >= s.stableStep && s.stableStep < scene.StepDial.Scale().Low/scene.StepDial.Scale().PerSI:
		return fmt.Sprintf("%s It needs a time step below %s here, which is shorter than can be set. Use %s, or implicit Euler.", stopped, stepText(s.stableStep), remedy(s))
	case h >= s.stableStep:
		return fmt.Sprintf("%s The time step of %s is more than its largest stable step, %s, so each step overshoots the fastest vibration by more than the last."+
			" Shorten the step, or use %s, or implicit Euler.", stopped, stepText(h), stepText(s.stableStep), remedy(s))
	case s.Wind != r3.Vec{}:
		return stopped + " The wind stretched the sheet, which then caught more wind. Use less wind, stiffer springs, a shorter time step or the correction."
	}
	return stopped + " The step is stable for small movements of a flat sheet, but this one was pulled far out of shape. Shorten the time step."
}

// remedy says what, besides the step, would most help a sheet that is past its limit.
func remedy(s *sheet) string {
	mode := s.stiffest
	switch ratio := mode.Damping / (2 * mode.Frequency); {
	case s.stableStep < s.Method.StableStep(mode):
		return "less wind and air drag, more mass"
	case ratio > 1:
		return "less damping (too much overshoots as well), more mass"
	case s.integrator == scene.ExplicitEuler: // whose limit is damping over stiffness, whatever the mass
		return "more damping, softer springs"
	case ratio < 0.3 && s.integrator == scene.Midpoint:
		return "more damping, softer springs, more mass"
	}
	return "softer springs, more mass"
}
