package sim

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

const (
	// The midpoint method is stable while (ω·h)² stays under 4.7 for the fastest vibration ω, if each spring's damping is
	// dampingShare × h × its stiffness. The rest of the margin is for springs that swing into line with each other.
	stableTurn   = 1.95 // ω·h, rad
	dampingShare = 0.6
	mostSteps    = 4000 // in one of the solver's; the finest mesh needs about 600

	restraint = 0.01 // see springs.Network
)

// explicit is the cloth as masses and springs. It stands in for the linear solve: the rest of a step finds contacts,
// pins and elastics as ever, and takes each row's correction from here. docs/reference/springs.md has the method.
type explicit struct {
	net      springs.Network  // one mass for each row
	count    int              // midpoint steps in one of the solver's
	unset    []springs.Spring // as they were woven, while the cloth is set
	lightest float32          // of its materials, kg/m²
	bonds
}

// UseSprings has the cloth moved as masses and springs, by explicit midpoint steps, or else in the usual way.
// It goes on from where it is. Springs stretch more than a woven fabric does, and so press less hard.
func (s *Solver) UseSprings(on bool) {
	if on == (s.explicit != nil) {
		return
	}
	if s.explicit = nil; on {
		s.explicit = &explicit{}
	}
	s.build(s.layout)
	s.placeMasses()
	s.self.Retry()
}

// buildSprings derives the masses and springs from the mesh and its materials.
func (s *Solver) buildSprings() {
	e := s.explicit
	if e == nil {
		return
	}
	net := &e.net
	e.bonds = newBonds(s.rows)
	if len(net.Position) != s.rows {
		net.Position = make([]r3.Vec, s.rows)
	}
	net.Mass, net.Pinned, e.lightest = make([]float64, s.rows), make([]bool, s.rows), math.MaxFloat32
	for row, p := range s.particles {
		net.Mass[row], net.Pinned[row], e.lightness[row] = float64(p.mass), p.mass == 0, 0
		if p.mass > 0 {
			e.lightness[row], e.lightest = 1/p.mass, min(e.lightest, p.mass/p.area)
		}
	}
	net.Springs, e.count, e.unset = s.weave(), 0, nil
	net.Triangles, net.Correct, net.Restraint = s.corners, true, restraint
	net.Outer, net.Contact = e.addBorne, e.keep
	net.Rewire()
}

// placeMasses gives the masses the rows' positions and velocities.
func (s *Solver) placeMasses() {
	if e := s.explicit; e != nil {
		for row := range s.position {
			e.net.Position[row], e.net.Velocity[row] = widened(s.position[row].V), widened(s.velocity[row])
		}
	}
}

// addSpringForces is addForces without what the network works out for itself.
func (s *Solver) addSpringForces() {
	for _, st := range s.stitches {
		l := link{rows: [4]int32{st.a, st.b}, weights: [4]float32{1, -1}, along: st.stiffness, across: st.stiffness}
		span := l.of(s.position)
		s.addLink(&l, span.Limit(sewingSpeed*StepSeconds).Add(s.predictedMove(&l)).Scale(-st.stiffness))
	}
	s.addElastics()
	s.addFolds()
	s.addPins()
}

// stepSprings takes as many midpoint steps as fill one of the solver's, and leaves each row's correction where a solve would.
// It reports whether they are finite.
func (s *Solver) stepSprings() bool {
	e := s.explicit
	s.setSprings()
	h := e.pace(float64(s.h), s.blow())
	e.bind(s, h)
	for e.left = e.count - 1; e.left >= 0; e.left-- {
		e.net.Step(h)
	}
	var sum vec.V
	for row, p := range s.particles {
		var correction vec.V
		if p.mass > 0 {
			correction = narrowed(r3.Sub(e.net.Position[row], widened(s.predicted[row].V)))
		}
		s.system.Solution[row/kernel.Width].Set(row%kernel.Width, correction)
		sum = sum.Add(correction)
	}
	return finite(sum.Len())
}

// pace divides so many seconds into stable steps, none over longest, and damps the springs to suit. It returns their length, s.
func (e *explicit) pace(seconds, longest float64) (h float64) {
	needed := seconds * max(e.net.FrequencyCeiling()/stableTurn, 1/longest)
	// It does not follow every small fall, or cloth on the verge of two counts would never be at rest.
	if float64(e.count) < needed || float64(e.count) > 1.1*needed+1 {
		e.count = int(min(math.Ceil(needed), mostSteps))
	}
	h = seconds / float64(e.count)
	e.net.Steadying = dampingShare * h
	for i := range e.net.Springs {
		spring := &e.net.Springs[i]
		spring.Damping = dampingShare * h * spring.Stiffness
	}
	return h
}

// setSprings follows Conditions.Set, as addSet does: the bend springs stiffen about the lengths that they have, with no change of force.
func (s *Solver) setSprings() {
	e := s.explicit
	switch set := s.Conditions.Set && len(s.stitches) == 0; {
	case set && len(e.unset) == 0:
		e.unset = append(e.unset, e.net.Springs...)
		for i := range e.net.Springs {
			if spring := &e.net.Springs[i]; spring.Kind == springs.Bend {
				length := r3.Norm(r3.Sub(e.net.Position[spring.B], e.net.Position[spring.A]))
				spring.Rest, spring.Stiffness = length-(length-spring.Rest)/setStiffness, spring.Stiffness*setStiffness
			}
		}
	case !set && len(e.unset) > 0:
		copy(e.net.Springs, e.unset)
		e.unset = e.unset[:0]
	}
}

// followRows passes on to the masses whatever has moved the rows since their midpoint steps: the obstacle, other cloth, or being held.
// The next step predicts by each row's mean velocity, but only as much of it as the mass still has. One that has sprung
// to a new place and stopped would else be expected in the obstacle, be drawn to it, and spring back for ever.
func (s *Solver) followRows() {
	if s.explicit == nil {
		return
	}
	net := &s.explicit.net
	if s.Conditions.Held {
		s.placeMasses()
		return
	}
	for row, mean := range s.velocity {
		velocity := narrowed(net.Velocity[row])
		if moved := narrowed(r3.Sub(widened(s.position[row].V), net.Position[row])); moved.Dot(moved) > roundingDepth*roundingDepth {
			velocity = velocity.Along(moved, s.rate).Limit(s.topSpeed)
			net.Position[row], net.Velocity[row] = widened(s.position[row].V), widened(velocity)
		}
		if kept, whole := velocity.Dot(mean), mean.Dot(mean); kept < whole && whole > 0 {
			s.velocity[row] = mean.Scale(max(0, kept) / whole)
		}
	}
}

// blow gives the network the step's gravity and air, and returns the longest step in which the air's damping is safe, s.
func (s *Solver) blow() float64 {
	e, c := s.explicit, &s.Conditions
	wind := vec.From(c.Wind)
	// The network's drag is against the wind, but that of the Conditions is against the obstacle's wake.
	e.net.Gravity, e.net.Wind, e.net.Drag = widened(s.pull().Along(wind, -c.Drag)), widened(wind), float64(c.Drag)
	rate := e.net.Drag
	if e.net.AirDensity = 0; wind != (vec.V{}) {
		e.net.AirDensity = airDensity
		rate += float64(airDensity * springs.PlateDrag * (wind.Len() + s.topSpeed) / e.lightest)
	}
	return 0.5 / rate
}

func widened(a vec.V) r3.Vec  { return r3.Vec{X: float64(a.X), Y: float64(a.Y), Z: float64(a.Z)} }
func narrowed(a r3.Vec) vec.V { return vec.V{X: float32(a.X), Y: float32(a.Y), Z: float32(a.Z)} }
