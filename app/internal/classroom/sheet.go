package classroom

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

const (
	friction = 0.6   // on the sphere and the floor
	floorGap = 0.004 // m, so that the floor does not show through
	patience = 500   // of the correction
)

// sheet is the lesson's masses, as one integrator moves them.
type sheet struct {
	springs.Network
	watch
	integrator scene.Integrator
	solid      *springs.Solid // the sphere, or nil
	stiffest   springs.Mode
	stableStep float64      // s
	exact      *oscillation // nil unless theory can tell where the mass should be
	history    []Sample     // only ever added to or replaced, so snapshots may share it
}

var methods = [...]springs.Method{
	scene.ExplicitEuler: springs.ExplicitEuler, scene.Midpoint: springs.Midpoint,
	scene.SemiImplicitEuler: springs.SemiImplicitEuler, scene.ImplicitEuler: springs.ImplicitEuler,
}

func newSheet(l scene.Lesson) *sheet {
	s, g := &sheet{}, gridOf(l)
	for mass := range g.count() {
		if l.Holds(g.node(mass)) {
			s.Position = append(s.Position, g.flat(mass))
		} else {
			s.Position = append(s.Position, g.start(mass))
		}
	}
	s.Velocity, s.Contact, s.Patience = make([]r3.Vec, g.count()), s.collide, patience
	return s
}

// tune takes up everything in a lesson but its pins.
func (s *sheet) tune(l scene.Lesson, integrator scene.Integrator, w *weave, sphere *Mesh) {
	s.integrator, s.Method, s.Correct = integrator, methods[integrator], l.On[scene.CorrectionSwitch]
	s.Mass, s.Springs, s.Triangles = slices.Repeat([]float64{eachMass(l)}, len(s.Position)), w.springs, w.triangles
	s.Gravity = r3.Vec{Y: -switched(l, scene.GravitySwitch, scene.GravityDial)}
	if s.Drag, s.AirDensity = switched(l, scene.DragSwitch, scene.DragDial), 0; l.On[scene.WindSwitch] {
		s.AirDensity = airDensity
	}
	if sphere == nil {
		s.solid = nil
	} else if s.solid == nil {
		s.solid = sphere.solid(gridOf(l).cell())
	}
}

// eachMass is in kilograms.
func eachMass(l scene.Lesson) float64 {
	if l.Layout == scene.OneSpring {
		return l.SI(scene.MassDial)
	}
	return l.SI(scene.MassDial) / float64(l.Side()*l.Side())
}

func (s *sheet) collide(from []r3.Vec, _ float64) {
	if s.solid != nil {
		s.solid.Resolve(&s.Network, from)
	}
	for i := range s.Position {
		if depth := floorGap - s.Position[i].Y; depth > 0 {
			s.PushOut(i, from[i], r3.Vec{Y: 1}, depth, friction)
		}
	}
}
