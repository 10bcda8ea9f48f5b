package classroom

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

const (
	// A sheet is at rest when no mass has gone so far in so long.
	calmDistance = 1e-3 // m
	calmSeconds  = 1

	// A sheet has blown up when it has gained, from nowhere, the energy that would lift it this far on Earth, m.
	// Where theory says that the step is stable, it must gain many times that.
	suspectLift    = 0.5
	earthGravity   = 9.81 // m/s²
	benefitOfDoubt = 100
)

// watch tells when a sheet has come to rest, and when it has blown up.
type watch struct {
	energy springs.Energy
	earned float64  // J; the most energy that it can rightly have
	swing  float64  // J; the kinetic and elastic energy that it had when it was last disturbed
	calm   float64  // s for which it has been still
	calmAt []r3.Vec // where it was when that began

	sanePosition, saneVelocity []r3.Vec
	blownUp                    string // why, or empty
}

func (s *sheet) stopped() bool { return s.blownUp != "" }

// disturb accepts the sheet's energy as it stands, after a change that was no work of the integrator's.
func (s *sheet) disturb() {
	s.energy = s.Energy()
	s.stir()
	s.earned, s.swing = s.energy.Total(), s.energy.Kinetic+s.energy.Elastic
}

func (s *sheet) remember() {
	s.sanePosition, s.saneVelocity = append(s.sanePosition[:0], s.Position...), append(s.saneVelocity[:0], s.Velocity...)
}

// review judges the steps that have been taken since remember, and takes them back if they blew the sheet up.
func (s *sheet) review(l scene.Lesson, began, seconds float64, handled bool) {
	mass, energy := l.SI(scene.MassDial), s.Energy()
	s.earned += seconds * s.windPower(mass)
	if handled {
		s.earned += s.handWork(mass, seconds)
	}
	margin := mass*earthGravity*suspectLift + s.swing
	if l.SI(scene.StepDial) < s.stableStep {
		margin *= benefitOfDoubt
	}
	if !(energy.Total() < s.earned+margin) {
		copy(s.Position, s.sanePosition)
		copy(s.Velocity, s.saneVelocity)
		s.blownUp, s.exact = explainBlowUp(l, s, began), nil
		return
	}
	kinetic := s.energy.Kinetic
	s.energy, s.earned = energy, min(s.earned, energy.Total())
	if handled {
		s.exact = exactly(l, s, began+seconds)
	}
	// A step that is too long may be feeding a shiver too small to see yet.
	brewing := l.SI(scene.StepDial) >= s.stableStep && energy.Kinetic > kinetic
	if s.calm += seconds; handled || brewing || !slices.EqualFunc(s.Position, s.calmAt, near) {
		s.stir()
	}
}

func near(a, b r3.Vec) bool { return r3.Norm2(r3.Sub(a, b)) < calmDistance*calmDistance }

func (s *sheet) stir() { s.calm, s.calmAt = 0, append(s.calmAt[:0], s.Position...) }

// windPower is more than the wind can give a sheet that is not stretched out of all shape, W.
func (s *sheet) windPower(mass float64) float64 {
	speed, area := r3.Norm(s.Wind), 0.0
	if len(s.Triangles) > 0 {
		area = sheetSide * sheetSide
	}
	return speed * speed * (s.AirDensity*area*speed + s.Drag*mass) / 4
}

// handWork is more than the held masses can have done for the rest since remember, J.
func (s *sheet) handWork(mass, seconds float64) (work float64) {
	for _, spring := range s.Springs {
		for _, end := range [2]int32{spring.A, spring.B} {
			if s.Pinned[end] {
				moved := r3.Norm(r3.Sub(s.Position[end], s.sanePosition[end]))
				stretch := math.Abs(r3.Norm(r3.Sub(s.sanePosition[spring.A], s.sanePosition[spring.B])) - spring.Rest)
				work += moved * (spring.Stiffness*(stretch+moved) + spring.Damping*moved/seconds)
			}
		}
	}
	if s.Correct { // which can jerk the whole sheet along
		work += mass * handSpeed * (handSpeed - s.Gravity.Y*seconds)
	}
	return work
}
