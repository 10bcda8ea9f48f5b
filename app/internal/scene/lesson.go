package scene

import (
	"slices"
	"strings"
)

// Lesson is what is set up in the classroom.
type Lesson struct {
	Name       string // empty until one has been opened
	Layout     Layout
	Hold       Hold
	Integrator Integrator
	Colouring  Colouring
	Dials      [dialCount]float64 // each in the unit of its Scale, as it is typed and shown
	On         [switchCount]bool
	Pins       []MassPin // on top of the Hold; where two come to the same mass, the later counts
	Cuts       []SpringCut
}

// Layout is what the masses make up, and how it starts.
type Layout int

// The layouts.
const (
	OneSpring    Layout = iota // a mass that hangs from a pin
	UprightSheet               // facing the viewer, with row 0 at the top
	LevelSheet                 // with row 0 at the back
)

// Layouts lists them in order.
func Layouts() []Layout { return []Layout{OneSpring, UprightSheet, LevelSheet} }

func (l Layout) String() string { return [...]string{"one-spring", "upright", "level"}[l] }

// Title is its name in the window.
func (l Layout) Title() string { return [...]string{"One spring", "Upright", "Level"}[l] }

// Hold is the masses of a sheet that are pinned on any grid.
type Hold int

// The holds.
const (
	HoldNothing Hold = iota
	HoldCorners      // the ends of row 0
	HoldEdge         // row 0
	HoldPole         // column 0
	HoldBothEdges
	HoldFourCorners
)

// Holds lists them in order.
func Holds() []Hold {
	return []Hold{HoldNothing, HoldCorners, HoldEdge, HoldPole, HoldBothEdges, HoldFourCorners}
}

func (h Hold) String() string {
	return [...]string{"nothing", "corners", "edge", "pole", "both-edges", "four-corners"}[h]
}

// Title is its name in the window.
func (h Hold) Title() string {
	return [...]string{"Nothing", "Two corners", "One edge", "A pole", "Both edges", "Four corners"}[h]
}

// Integrator is how the classroom steps through time.
type Integrator int

// The integrators.
const (
	ExplicitEuler Integrator = iota
	Midpoint
	SemiImplicitEuler
	ImplicitEuler
	SideBySide // each of the four has a sheet of its own
)

// Integrators lists them in order.
func Integrators() []Integrator {
	return []Integrator{ExplicitEuler, Midpoint, SemiImplicitEuler, ImplicitEuler, SideBySide}
}

func (i Integrator) String() string {
	return [...]string{"explicit-euler", "midpoint", "semi-implicit-euler", "implicit-euler", "all"}[i]
}

// Title is its name in the window.
func (i Integrator) Title() string {
	return [...]string{"Explicit Euler", "Midpoint", "Semi-implicit Euler", "Implicit Euler", "All four side by side"}[i]
}

// Colouring is what the colour of a spring tells.
type Colouring int

// The colourings.
const (
	ByKind Colouring = iota
	ByStrain
)

// Colourings lists them in order.
func Colourings() []Colouring { return []Colouring{ByKind, ByStrain} }

func (c Colouring) String() string { return [...]string{"kind", "strain"}[c] }

// Title is its name in the window.
func (c Colouring) Title() string { return [...]string{"Kind", "Strain"}[c] }

func (l Lesson) clone() Lesson {
	l.Pins, l.Cuts = append([]MassPin(nil), l.Pins...), append([]SpringCut(nil), l.Cuts...)
	return l
}

// Equal reports whether l and m are set up alike.
func (l Lesson) Equal(m Lesson) bool {
	return l.Name == m.Name && l.Layout == m.Layout && l.Hold == m.Hold && l.Integrator == m.Integrator && l.Colouring == m.Colouring &&
		l.Dials == m.Dials && l.On == m.On && slices.Equal(l.Pins, m.Pins) && slices.Equal(l.Cuts, m.Cuts)
}

// OpenLesson goes to the classroom, and sets it up afresh.
func OpenLesson(l Lesson) Edit {
	l = l.clone()
	return Edit{"Open lesson", func(s *Scene) { s.Workrooms.Open, s.Workrooms.Lesson = Classroom, l.clone() }}
}

// inLesson makes an edit that does nothing until a lesson has been opened.
func inLesson(name string, change func(*Lesson)) Edit {
	return Edit{name, func(s *Scene) {
		if s.Workrooms.Furnished(Classroom) {
			change(&s.Workrooms.Lesson)
		}
	}}
}

// SetDial sets a number, in the unit of its Scale, or the nearest that the scale has.
func SetDial(d Dial, value float64) Edit {
	return inLesson("Change "+strings.ToLower(d.Scale().Title), func(l *Lesson) { l.Dials[d] = d.Scale().nearest(value) })
}

// SetSwitch turns something on or off.
func SetSwitch(s Switch, on bool) Edit {
	return inLesson("Switch "+strings.ToLower(s.Label().Title), func(l *Lesson) { l.On[s] = on })
}

// SetIntegrator chooses how time is stepped.
func SetIntegrator(i Integrator) Edit {
	return inLesson("Change integrator", func(l *Lesson) { l.Integrator = i })
}

// ColourSprings chooses what the springs' colours tell.
func ColourSprings(by Colouring) Edit {
	return inLesson("Colour springs", func(l *Lesson) { l.Colouring = by })
}

// SetLayout starts the masses another way. Pins and cuts that were made by hand stay behind.
func SetLayout(to Layout) Edit {
	return inLesson("Change layout", func(l *Lesson) {
		if l.Layout != to {
			l.Layout, l.Pins, l.Cuts = to, nil, nil
		}
	})
}

// SetHold pins the masses of a hold, and no others.
func SetHold(h Hold) Edit {
	return inLesson("Change hold", func(l *Lesson) { l.Hold, l.Pins = h, nil })
}

// DropOnSphere lets go of a level sheet above the sphere, in still air that slows its fall.
func DropOnSphere() Edit {
	return inLesson("Drop on sphere", func(l *Lesson) {
		if l.Layout == OneSpring {
			l.Cuts = nil
		}
		l.Layout, l.Hold, l.Pins = LevelSheet, HoldNothing, nil
		l.On[SphereSwitch], l.On[GravitySwitch], l.On[WindSwitch], l.Dials[WindDial] = true, true, true, 0
	})
}
