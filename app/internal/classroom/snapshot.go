package classroom

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// Snapshot is a moment of a lesson.
type Snapshot struct {
	Lesson scene.Lesson
	Time   float64 // s
	Pace   float64 // 1, or the share of the playback speed to which a very short time step has slowed it
	Sheets []Sheet // one, or four from left to right
	Sphere *Mesh   // nil if there is none; each sheet has one, moved by its Offset

	Low, High mgl32.Vec3 // the corners of a box in which the sheets can be expected to stay, for the camera

	twist float64 // rad
}

// Sheet is the masses as one integrator has moved them. Only Points, Velocities, Forces and Strains are ever written again.
type Sheet struct {
	Integrator scene.Integrator
	Offset     mgl32.Vec3 // that sets it beside the others, m

	Points     []mgl32.Vec3 // with the offset, m
	Velocities []mgl32.Vec3 // m/s
	Forces     []mgl32.Vec3 // the sum on each mass, N
	Pinned     []bool       // or being dragged
	Triangles  [][3]int32
	Springs    []springs.Spring // those that are switched on and not cut
	Strains    []float32        // of each: its stretch over its rest length

	StableStep float64  // s; 0 if no step is stable, and +Inf if any is
	History    []Sample // oldest first, and never empty
	BlownUp    string   // why it has been stopped and what to change, or empty

	HasExact bool
	Exact    mgl32.Vec3 // where the mass on the one spring should be, with the offset

	state       springs.Network
	force       []r3.Vec
	sphereReach float64 // m from its centre, within which a mass touches the sphere; 0 if there is none
}

// Snapshot fills in a view of the lesson as it is now, and reuses its memory.
func (c *Class) Snapshot(into *Snapshot) {
	into.Lesson, into.Time, into.Pace, into.Sphere, into.twist = c.lesson, c.time, c.pace, c.sphere, c.hands.twist
	into.Low, into.High = stage(c.lesson)
	into.Sheets = resized(into.Sheets, len(c.sheets))
	for i, s := range c.sheets {
		view := &into.Sheets[i]
		view.take(s, offset(c.lesson, i))
		if view.HasExact = s.exact != nil; view.HasExact {
			view.Exact = rounded(s.exact.at(c.time)).Add(view.Offset)
		}
	}
}

func (v *Sheet) take(s *sheet, offset mgl32.Vec3) {
	v.Integrator, v.Offset, v.StableStep, v.BlownUp = s.integrator, offset, s.stableStep, s.blownUp
	v.Pinned, v.Triangles, v.Springs, v.History = s.Pinned, s.Triangles, s.Springs, slices.Clip(s.history)
	v.state = springs.Network{
		Position: append(v.state.Position[:0], s.Position...), Velocity: append(v.state.Velocity[:0], s.Velocity...),
		Mass: s.Mass, Pinned: s.Pinned, Springs: s.Springs, Triangles: s.Triangles,
		AirDensity: s.AirDensity, Wind: s.Wind, Drag: s.Drag, Gravity: s.Gravity, Correct: s.Correct,
	}
	if v.sphereReach = 0; s.solid != nil {
		v.sphereReach = sphereRadius + s.solid.Clearance
	}
	count := len(s.Position)
	v.force, v.Strains = resized(v.force, count), resized(v.Strains, len(s.Springs))
	v.Points, v.Velocities, v.Forces = resized(v.Points, count), resized(v.Velocities, count), resized(v.Forces, count)
	v.state.Forces(v.force)
	for i, p := range s.Position {
		v.Points[i], v.Velocities[i], v.Forces[i] = rounded(p).Add(offset), rounded(s.Velocity[i]), rounded(v.force[i])
	}
	for i, spring := range s.Springs {
		v.Strains[i] = float32(math.Sqrt(r3.Norm2(r3.Sub(s.Position[spring.B], s.Position[spring.A])))/spring.Rest - 1)
	}
}

func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// offset sets a sheet in its place in the row.
func offset(l scene.Lesson, sheet int) mgl32.Vec3 {
	apart := float32(1.3 * sheetSide)
	if l.Layout == scene.OneSpring {
		apart = springRest
	}
	return mgl32.Vec3{apart * (float32(sheet) - float32(len(integrators(l))-1)/2), 0, 0}
}

// stage returns the corners of a box in which a lesson's sheets can be expected to stay.
func stage(l scene.Lesson) (low, high mgl32.Vec3) {
	const half = sheetSide / 2
	low, high = mgl32.Vec3{-half, topHeight - 1.3*sheetSide, -half}, mgl32.Vec3{half, topHeight, half}
	switch {
	case l.Layout == scene.OneSpring:
		low, high = mgl32.Vec3{-springRest / 2, topHeight - 2*springRest, 0}, mgl32.Vec3{springRest / 2, topHeight, 0}
	case l.Layout == scene.UprightSheet:
		low[2], high[2] = -1.4*half, -0.6*half
	case l.On[scene.SphereSwitch] && l.Hold == scene.HoldNothing:
		low[1] = sphereHeight - half
	}
	return low.Add(offset(l, 0)), high.Sub(offset(l, 0))
}

// Pin returns the edit that holds a mass at a point, as seen on one sheet.
func (s *Snapshot) Pin(sheet, mass int, at mgl32.Vec3) scene.Edit {
	g := gridOf(s.Lesson)
	untwisted := twisted(g, s.Lesson.Hold, mass, precise(at.Sub(offset(s.Lesson, sheet))), -s.twist)
	return scene.PinMass(g.node(mass), rounded(r3.Sub(untwisted, g.flat(mass))))
}

// Unpin returns the edit that lets a mass go.
func (s *Snapshot) Unpin(mass int) scene.Edit { return scene.UnpinMass(gridOf(s.Lesson).node(mass)) }

// Cut returns the edit that cuts a spring.
func (s *Snapshot) Cut(spring springs.Spring) scene.Edit {
	g := gridOf(s.Lesson)
	return scene.CutSpring(g.node(int(spring.A)), g.node(int(spring.B)))
}

// SpringBetween finds a spring by its ends, which outlive its number when others are cut or switched. It is -1 if there is none.
func (v *Sheet) SpringBetween(a, b int32) int {
	return slices.IndexFunc(v.Springs, func(s springs.Spring) bool { return s.A == a && s.B == b || s.A == b && s.B == a })
}
