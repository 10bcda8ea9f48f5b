package classroom

import (
	"math"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Cure is one edit that should keep a sheet from blowing up again.
type Cure struct {
	Title string
	Edit  scene.Edit
}

// Cures lists those for a sheet that has blown up, the gentlest first. There is always one.
func (s *Snapshot) Cures(sheet int) (cures []Cure) {
	const safely = 0.7 // of the largest stable step, which holds only for a flat sheet
	l, blown, scale := s.Lesson, &s.Sheets[sheet], scene.StepDial.Scale()
	step := safely * blown.StableStep
	if h := l.SI(scene.StepDial); h < blown.StableStep {
		step = h / 4
	}
	if shown := significant(step*scale.PerSI, 2); shown >= scale.Low {
		cures = append(cures, Cure{"Shorten the step to " + stepText(shown/scale.PerSI), scene.SetDial(scene.StepDial, shown)})
	}
	if blown.StableStep == 0 && !l.On[scene.DampingSwitch] {
		cures = append(cures, Cure{"Switch on damping", scene.SetSwitch(scene.DampingSwitch, true)})
	}
	if !math.IsInf(blown.StableStep, 1) && (l.Integrator != scene.SideBySide || len(cures) == 0) {
		cures = append(cures, Cure{"Use implicit Euler", scene.SetIntegrator(scene.ImplicitEuler)})
	}
	if len(cures) == 0 {
		cures = append(cures, Cure{"Switch off the wind", scene.SetSwitch(scene.WindSwitch, false)})
	}
	return cures
}

// Cell is the rest length of a lesson's tensile springs, m.
func Cell(l scene.Lesson) float32 { return float32(gridOf(l).cell()) }
