// Package classroom runs the lessons on masses and springs, for the window and the command line. docs/reference/springs.md describes them.
package classroom

import (
	"errors"
	"slices"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

const (
	frameSeconds = 1.0 / 60

	// longestFrame is the time after which a frame takes no more steps. The lesson then slows down, and the window stays lively.
	longestFrame = 30 * time.Millisecond
)

// Class is a lesson in progress. It is a live.Model.
type Class struct {
	lesson scene.Lesson
	weave  *weave
	sheets []*sheet
	sphere *Mesh // nil if there is none
	hands  hands
	breeze breeze

	time float64 // s
	owed float64 // s that the clock has run ahead, which is less than a step
	pace float64 // the share of the latest frame's steps that there was time for
	kept int     // the most samples in a history
}

// Open starts the scene's lesson.
func Open(sc scene.Scene) (*Class, error) {
	c := &Class{kept: keptSamples}
	return c, c.Apply(sc)
}

// Apply takes up the scene's lesson. The masses go on from where they are, unless they are no longer the same masses,
// or the change may cure a sheet that has blown up.
func (c *Class) Apply(sc scene.Scene) error {
	if !sc.Workrooms.Furnished(scene.Classroom) {
		return errors.New("the scene has no lesson")
	}
	was, now := c.lesson, sc.Workrooms.Lesson
	c.lesson = now
	switch {
	case physics(was).Equal(physics(now)):
	case c.mustRestart(was):
		c.Reset()
	default:
		c.setUp()
	}
	return nil
}

// physics is a lesson without what only changes how it is shown.
func physics(l scene.Lesson) scene.Lesson {
	l.Colouring, l.Dials[scene.SpeedDial] = 0, 0
	l.On[scene.ForceArrowSwitch], l.On[scene.VelocityArrowSwitch] = false, false
	return l
}

func (c *Class) mustRestart(was scene.Lesson) bool {
	was, now := physics(was), physics(c.lesson)
	retuned := was.Dials != now.Dials || was.On != now.On || was.Integrator != now.Integrator
	fallen := was.Hold != now.Hold && now.Hold != scene.HoldNothing
	// New springs would lock the collapsed cells of a net on the sphere into a tangle, so it is dropped again.
	rewoven := now.On[scene.SphereSwitch] && now.Hold == scene.HoldNothing &&
		slices.ContainsFunc(kindSwitches[:], func(kind scene.Switch) bool { return now.On[kind] && !was.On[kind] })
	return was.Name != now.Name || was.Layout != now.Layout || was.Side() != now.Side() || fallen || rewoven ||
		(was.Integrator == scene.SideBySide) != (now.Integrator == scene.SideBySide) ||
		now.On[scene.SphereSwitch] && !was.On[scene.SphereSwitch] ||
		len(c.running()) == 0 || retuned && len(c.running()) < len(c.sheets)
}

// Reset starts the lesson again, as it is now set up.
func (c *Class) Reset() {
	*c = Class{lesson: c.lesson, kept: c.kept, pace: 1}
	for range integrators(c.lesson) {
		c.sheets = append(c.sheets, newSheet(c.lesson))
	}
	if c.lesson.On[scene.SphereSwitch] && c.lesson.Layout != scene.OneSpring {
		c.sphere = sphere()
	}
	c.setUp()
	c.record()
}

func integrators(l scene.Lesson) []scene.Integrator {
	if l.Integrator == scene.SideBySide {
		return scene.Integrators()[:scene.SideBySide]
	}
	return []scene.Integrator{l.Integrator}
}

// setUp gives the running sheets the lesson's springs, forces and pins.
func (c *Class) setUp() {
	c.weave = newWeave(c.lesson)
	if !c.lesson.On[scene.SphereSwitch] {
		c.sphere = nil
	}
	c.hands.takePins(c.lesson)
	modes := c.weave.modes(c.lesson, c.hands.pinned())
	for i, integrator := range integrators(c.lesson) {
		if s := c.sheets[i]; s.blownUp == "" {
			s.tune(c.lesson, integrator, c.weave, c.sphere)
			s.Wind = c.breeze.blow(c.lesson, 0)
			s.stiffest, s.stableStep = modes[0], stableStep(s.Method, modes)
		}
	}
	c.regrip()
}

// running returns the sheets that have not blown up.
func (c *Class) running() []*sheet {
	if !slices.ContainsFunc(c.sheets, (*sheet).stopped) {
		return c.sheets
	}
	return slices.DeleteFunc(slices.Clone(c.sheets), (*sheet).stopped)
}

// Step takes the time steps that a sixtieth of a second calls for, at the lesson's playback speed.
func (c *Class) Step() {
	h := c.lesson.SI(scene.StepDial)
	c.owed += frameSeconds * c.lesson.SI(scene.SpeedDial)
	due := stepsIn(c.owed, h)
	c.owed -= float64(due) * h
	began := time.Now()
	if due > 0 {
		c.pace = float64(c.advance(due, func() bool { return time.Since(began) < longestFrame })) / float64(due)
	}
}

// StepOnce takes one time step.
func (c *Class) StepOnce() { c.advance(1, always) }

func always() bool { return true }

// advance takes up to so many steps as one frame, for as long as there is time, and returns how many it took.
func (c *Class) advance(steps int, inTime func() bool) (taken int) {
	running, h := c.running(), c.lesson.SI(scene.StepDial)
	if steps == 0 || len(running) == 0 {
		return steps
	}
	for _, s := range running {
		s.remember()
	}
	handled := false
	for ; taken == 0 || taken < steps && inTime(); taken++ {
		c.hands.turn(c.lesson, h)
		wind := c.breeze.blow(c.lesson, h)
		for _, s := range running {
			s.Wind, handled = wind, c.hands.steer(s, h) || handled
			s.Step(h)
		}
	}
	seconds := float64(taken) * h
	for _, s := range running {
		s.review(c.lesson, c.time, seconds, handled)
	}
	c.time += seconds
	c.record()
	return taken
}

// Settled reports whether every sheet has come to rest or blown up.
func (c *Class) Settled() bool {
	return !slices.ContainsFunc(c.sheets, func(s *sheet) bool { return !s.stopped() && s.calm < calmSeconds })
}
