package classroom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// A held mass goes to its place as a hand would take it, so the sheet is never flung.
const (
	handSpeed  = 3       // m/s at most
	handLag    = 0.04    // s
	arrived    = 1e-4    // m
	twistSpeed = math.Pi // rad/s
)

// hands hold masses: the lesson's pins, and the pointer. They do the same to every sheet.
type hands struct {
	pins    []grip
	pointer *grip
	twist   float64 // so far, rad
	grid    grid
	hold    scene.Hold
}

// grip is where a mass is to be held.
type grip struct {
	mass int
	at   r3.Vec // for a pin, before the twist
}

func (h *hands) takePins(l scene.Lesson) {
	h.grid, h.hold, h.pins = gridOf(l), l.Hold, nil
	byHand := map[int]scene.MassPin{}
	for _, pin := range l.Pins {
		byHand[h.grid.mass(pin.At)] = pin
	}
	for mass := range h.grid.count() {
		if pin, made := byHand[mass]; made && !pin.Loose || !made && l.Holds(h.grid.node(mass)) {
			h.pins = append(h.pins, grip{mass, r3.Add(h.grid.flat(mass), precise(pin.Shift))})
		}
	}
}

// pinned tells which masses have a pin.
func (h *hands) pinned() []bool {
	pinned := make([]bool, h.grid.count())
	for _, pin := range h.pins {
		pinned[pin.mass] = true
	}
	return pinned
}

// twisted turns a point that belongs to a mass about the line through the middle of the sheet, from the held edge to the far one.
// The held edge turns by the whole angle, and the far one not at all.
func twisted(g grid, hold scene.Hold, mass int, p r3.Vec, angle float64) r3.Vec {
	if angle == 0 || g.layout == scene.OneSpring {
		return p
	}
	first, last, n := g.flat(0), g.flat(g.count()-1), g.node(mass)
	axis, away := r3.Sub(first, g.flat(g.columns)), n.Row
	if hold == scene.HoldPole {
		axis, away = r3.Sub(first, g.flat(1)), n.Column
	}
	middle := r3.Scale(0.5, r3.Add(first, last))
	return r3.Add(middle, r3.Rotate(r3.Sub(p, middle), angle*(1-float64(away)/float64(g.rows-1)), axis))
}

func (h *hands) turn(l scene.Lesson, seconds float64) {
	most := twistSpeed * seconds
	h.twist = min(max(l.SI(scene.TwistDial), h.twist-most), h.twist+most)
}

// steer gives the held masses of a sheet their velocities for the next step, and reports whether any has to move.
func (h *hands) steer(s *sheet, step float64) (moving bool) {
	lead := func(mass int, to r3.Vec) {
		way := r3.Sub(to, s.Position[mass])
		if r3.Norm2(way) < arrived*arrived {
			s.Position[mass], s.Velocity[mass] = to, r3.Vec{}
			return
		}
		s.Velocity[mass], moving = r3.Scale(min(1/max(handLag, step), handSpeed/r3.Norm(way)), way), true
	}
	for _, pin := range h.pins {
		if h.pointer == nil || h.pointer.mass != pin.mass {
			lead(pin.mass, twisted(h.grid, h.hold, pin.mass, pin.at, h.twist))
		}
	}
	if h.pointer != nil {
		lead(h.pointer.mass, h.pointer.at)
	}
	return moving
}

// Drag takes a mass towards a point, as seen on one sheet, until Release. The other sheets follow suit.
// The mass on the one spring moves only up and down, so that there is still an exact solution to compare.
func (c *Class) Drag(sheet, mass int, to mgl32.Vec3) {
	at := precise(to.Sub(offset(c.lesson, sheet)))
	if mass < 0 || mass >= c.hands.grid.count() || !(r3.Norm(at) < 2*scene.FurthestPin) {
		return
	}
	if c.lesson.Layout == scene.OneSpring && mass == 1 {
		top := c.sheets[0].Position[0]
		at = r3.Vec{X: top.X, Y: min(at.Y, top.Y-springRest/5), Z: top.Z}
	}
	at.Y = max(at.Y, floorGap)
	held := c.hands.pointer != nil && c.hands.pointer.mass == mass
	if c.hands.pointer = (&grip{mass, at}); !held {
		c.regrip()
	}
	for _, s := range c.sheets {
		s.calm = 0
	}
}

// Release lets go of the dragged mass. One that has a pin goes back to it.
func (c *Class) Release() {
	if c.hands.pointer != nil {
		c.hands.pointer = nil
		c.regrip()
	}
}

// regrip tells the running sheets which masses are held, and that something has been done to them.
func (c *Class) regrip() {
	pinned := c.hands.pinned()
	if c.hands.pointer != nil {
		pinned[c.hands.pointer.mass] = true
	}
	for _, s := range c.running() {
		s.Pinned = pinned
		s.Rewire()
		s.disturb()
		s.exact = exactly(c.lesson, s, c.time)
	}
}

func precise(v mgl32.Vec3) r3.Vec {
	return r3.Vec{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}

func rounded(v r3.Vec) mgl32.Vec3 { return mgl32.Vec3{float32(v.X), float32(v.Y), float32(v.Z)} }
