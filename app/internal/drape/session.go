// Package drape is the one path from a scene to a running solver, shared by the window and the command line.
// It alone converts between bodies, fabrics, patterns and the solver's plain inputs.
package drape

import (
	"cmp"
	"fmt"
	"runtime"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/sim"
)

// StepSeconds is the simulated time of one step.
const StepSeconds = sim.StepSeconds

// Session is a scene being draped. It belongs to one goroutine.
type Session struct {
	scene    scene.Scene
	saved    *scene.Drape // the last that a scene brought
	waiting  *change      // for the figure to stand up
	wearer   *wearer
	patterns []pattern.Pattern
	usual    []string // per garment, its fabric if the scene names none
	faults   []string // in the drawings that are worn
	rounds   []*cut   // of dressing, still to come
	threads  int

	outfit  *Outfit // as far as it is put on
	seams   groups.Of[int32]
	solver  *sim.Solver
	dresser dresser
	pull    *sim.Pin
	pulled  scene.ClothPoint
	palm    *smoothing
	pins    []pin
	frozen  []frozenPiece
	rest    restWatch
	blown   float64 // s for which the wind has been on the cloth

	sculpting  sculpting
	seeThrough seeThrough

	steps     int
	rollbacks int             // of the solvers before this one
	stepTimes []time.Duration // of the latest steps
	cutting   time.Duration   // from flat pieces to a solver
}

// Start begins with the scene's saved drape, if that fits, or else hangs the flat pieces of its innermost garment round its body.
func Start(sc scene.Scene) (*Session, error) { return start(sc, newWearer) }

// StartCoarse is Start with a quarter of a mannequin's triangles, which makes a motion much quicker. The scene must not be changed afterwards.
func StartCoarse(sc scene.Scene) (*Session, error) { return start(sc, newCoarseWearer) }

func start(sc scene.Scene, makeWearer func(scene.Scene) (*wearer, error)) (*Session, error) {
	if err := checkLayers(sc); err != nil {
		return nil, err
	}
	w, err := makeWearer(sc)
	if err != nil {
		return nil, err
	}
	s := &Session{scene: sc.Clone(), saved: sc.Drape, wearer: w, threads: runtime.GOMAXPROCS(0)}
	if s.patterns, s.usual, err = loadPatterns(sc, w); err != nil {
		return nil, err
	}
	s.faults = drawingFaults(sc)

	began := time.Now()
	if s.rounds, err = planRounds(sc, s.patterns, s.usual); err != nil {
		return nil, err
	}
	l := s.savedLaying()
	resumed := l != nil
	if !resumed {
		l = lay(s.rounds[0], asDrawn(sc.Garments[0], s.patterns[0], w), w)
	}
	if err := s.begin(l); err != nil {
		return nil, err
	}
	s.dresser.keepsFolds, s.cutting = resumed, time.Since(began)
	return s, nil
}

func checkLayers(sc scene.Scene) error {
	if len(sc.Garments) > mostGarments {
		return fmt.Errorf("%d garments are over the limit of %d", len(sc.Garments), mostGarments)
	}
	return nil
}

// SetThreads limits the solver to so many threads. With 0, as at the start, it uses every core. The drape is the same for any number.
func (s *Session) SetThreads(threads int) {
	s.threads = cmp.Or(threads, runtime.GOMAXPROCS(0))
	s.solver.SetThreads(s.threads)
}

// Wearer returns the body that is being dressed.
func (s *Session) Wearer() *bodies.Body { return s.wearer.body }

// Reset sews the garments again from their flat pieces, whatever drape was saved.
func (s *Session) Reset() error {
	sc, saved := s.scene, s.saved
	if s.waiting != nil {
		sc = s.waiting.scene
	}
	sc.Drape = nil
	err := s.restart(sc)
	s.saved = saved
	return err
}

func (s *Session) restart(sc scene.Scene) error {
	fresh, err := Start(sc)
	if err == nil {
		fresh.SetThreads(s.threads)
		*s = *fresh
	}
	return err
}

// Step advances the drape by StepSeconds.
func (s *Session) Step() {
	began := time.Now()
	if s.moving() || s.standingUp() {
		s.dresser.leaveOff(s.solver)
	}
	moved := s.wearer.step(s.solver, s.dressed() || s.standingUp())
	if moved {
		s.carryFrozen()
	}
	if (moved || s.inHand()) && s.dresser.stage == takingTheLoad {
		s.dresser.letGo()
	}
	switch {
	case s.dresser.stage == takingTheLoad && s.dresser.keepsFolds:
		s.rest.wake()
	case moved || s.inHand() || !s.dresser.done():
		s.rest.disturb()
	}
	// Springs cannot be starched, and a limp piece may be sewn round the wrong side of an arm.
	s.solver.UseSprings(s.scene.Solver == scene.SpringSolver && s.dresser.welded())
	s.solver.Conditions = s.dresser.conditions(s.rest.drag())
	s.solver.Conditions.Set = s.rest.set()
	s.solver.Conditions.Slippery = s.solver.Conditions.Slippery && !s.pinnedUp()
	s.applyRoom(&s.solver.Conditions)
	must(s.solver.SetPins(s.holds()))
	must(s.solver.SetTacks(s.tacks()))
	s.solver.Step()
	s.dresser.follow(s.solver)
	if s.rest.watch(s.solver); s.pinnedUp() {
		s.rest.overlookTwitches(s.solver)
	}
	s.moveOn()
	s.record(time.Since(began))
}

// moveOn does whatever has been waiting for the cloth or the figure.
func (s *Session) moveOn() {
	switch {
	case s.dresser.seamsClosed():
		must(s.takeUp(s.dresser.weld(s.solver)))
		s.followSculpts()
	case s.waiting != nil:
		if s.wearer.mover.stood() {
			s.carryOut(s.waiting)
		}
	case s.roundIsOver():
		must(s.nextRound())
	case s.rest.set():
		s.freeze()
	case s.dresser.done() && len(s.pins) < len(s.scene.Pins):
		s.pins = s.placePins(s.scene.Pins)
	}
}

// Replay takes the scene's motion back to the time that it plays from.
func (s *Session) Replay() {
	s.wearer.mover.cue()
	s.rest.wake()
}

// Clock tells how far the figure is through its motion.
func (s *Session) Clock() Clock { return s.wearer.mover.clock() }

// Reshaping reports whether the body is still on its way to the scene's shape or pose, which takes steps.
func (s *Session) Reshaping() bool {
	return s.wearer.reshaping() || s.dressed() && s.wearer.mover.easing() || s.standingUp()
}

// standingUp reports whether the figure is on its way to the stance in which it is dressed.
func (s *Session) standingUp() bool { return s.waiting != nil && s.dresser.welded() }

// dressed reports whether the garments are on. Until then the body stands as it was measured, whatever its pose is to be.
func (s *Session) dressed() bool { return s.sewn() && s.dresser.on }

func (s *Session) moving() bool { return s.dressed() && s.wearer.mover.busy() }

// Settled reports whether the cloth and its pressures have been at rest for half a second.
func (s *Session) Settled() bool { return s.sewn() && s.rest.settled() }

func (s *Session) phase() Phase {
	switch {
	case !s.sewn():
		return Sewing
	case s.moving():
		return Moving
	case s.blown > 0:
		return Blowing
	case s.Settled():
		return Settled
	}
	return Draping
}

func (s *Session) simulated() float64 { return float64(s.steps) * StepSeconds }

// timedSteps is how many steps' times are kept: all of the longest drape that settles.
const timedSteps = 2048

func (s *Session) record(took time.Duration) {
	if len(s.stepTimes) < timedSteps {
		s.stepTimes = append(s.stepTimes, took)
	} else {
		s.stepTimes[s.steps%timedSteps] = took
	}
	s.steps++
}

// must is for errors that only a fault in this package could cause, its inputs having been checked.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
