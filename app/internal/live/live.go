// Package live drapes a scene, or runs a lab test or a workroom, on a goroutine of its own, in real time. Commands go in and finished frames come out,
// and neither makes the caller wait for the solver.
package live

import (
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/lab"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Worker is the Feed of a scene, which can be changed and pulled as it drapes.
type Worker struct{ *Feed }

// Feed is the handle of a goroutine that makes frames. Its methods are for one other goroutine.
type Feed = feed[Update]

// feed is a Feed of any kind of frame.
type feed[F any] struct {
	notify func()
	wake   chan struct{} // holds a token while there are commands that the goroutine has not seen
	quit   chan struct{}
	done   chan struct{}

	mu       sync.Mutex // held only to hand things over, never during a step
	commands commands
	ready    *F // the newest finished frame, if fresh; else a spare
	fresh    bool
	failures []Failure

	lent *F // the frame that the caller is reading
}

// Update is a finished frame and what it shows: a scene, a lab test or the demo.
type Update struct {
	Frame drape.Frame
	Scene scene.Scene
	Wall  time.Duration // spent in steps since the flat pieces were hung up

	Results []lab.Result
	Remark  string // on the demo's pace
}

// Clone returns a copy that outlasts the loan.
func (u *Update) Clone() *Update {
	c := *u
	c.Frame = *u.Frame.Clone()
	return &c
}

// Failure is an error met while draping.
type Failure struct {
	Err     error
	Refused *scene.Scene // the scene that could not be draped, if that was the cause
	Kept    *scene.Scene // the last one that could, if any
	Stopped bool         // nothing moves until a reset or another scene
}

// commands is what the caller has asked for since the last step. A newer scene or pull replaces an older one.
type commands struct {
	scene   *scene.Scene
	reset   bool
	replay  bool
	pull    *pull
	palm    *drape.Palm
	release bool
	acts    []func()

	// These stay as they are from one step to the next.
	paused, watching bool
}

type pull struct {
	at scene.ClothPoint
	to mgl32.Vec3
}

// Start begins to drape sc. The goroutine calls notify whenever there is a new frame or failure to collect.
func Start(sc scene.Scene, notify func()) *Worker {
	return start(sc, notify, func(sc scene.Scene) (session, error) { return drape.Start(sc) })
}

func start(sc scene.Scene, notify func(), open func(scene.Scene) (session, error)) *Worker {
	w := &Worker{newFeed[Update](notify)}
	w.Show(sc)
	go w.run((&loop{feed: w.Feed, open: open, next: new(Update)}).turn)
	return w
}

func newFeed[F any](notify func()) *feed[F] {
	return &feed[F]{
		notify: notify,
		wake:   make(chan struct{}, 1), quit: make(chan struct{}), done: make(chan struct{}),
		ready: new(F), lent: new(F),
	}
}

// run calls turn once a step for as long as it reports movement, and after that once for each command.
func (f *feed[F]) run(turn func(commands) (moving bool)) {
	defer close(f.done)
	stepSeconds := drape.StepSeconds
	period := time.Duration(stepSeconds * float64(time.Second))
	pace := time.NewTimer(period)
	defer pace.Stop()
	for {
		// A slow machine runs slow: the steps it missed are not made up in a rush.
		pace.Reset(period)
		nextStep, command := pace.C, f.wake
		if moving := turn(f.takeCommands()); moving {
			command = nil
		} else {
			nextStep = nil
		}
		select {
		case <-nextStep:
		case <-command:
		case <-f.quit:
			return
		}
	}
}

// Close ends the goroutine and waits for it, so notify is not called afterwards.
func (f *feed[F]) Close() {
	close(f.quit)
	<-f.done
}

// Show goes on with sc. It takes effect even while paused.
func (f *feed[F]) Show(sc scene.Scene) {
	sc = sc.Clone()
	f.command(func(c *commands) { c.scene = &sc })
}

// Reset starts again from flat cloth.
func (f *feed[F]) Reset() {
	f.command(func(c *commands) { c.reset = true })
}

// Replay plays the scene's motion again.
func (w *Worker) Replay() {
	w.command(func(c *commands) { c.replay = true })
}

// Pull draws a point of cloth toward a point in space until Release.
func (w *Worker) Pull(at scene.ClothPoint, to mgl32.Vec3) {
	w.command(func(c *commands) { c.pull = &pull{at, to} })
}

// Smooth strokes the cloth with a palm until Release.
func (w *Worker) Smooth(palm drape.Palm) {
	w.command(func(c *commands) { c.palm = &palm })
}

// Release lets go of the cloth that is pulled or smoothed.
func (w *Worker) Release() {
	w.command(func(c *commands) { c.pull, c.palm, c.release = nil, nil, true })
}

// SetPaused stops or restarts the cloth's time.
func (f *feed[F]) SetPaused(paused bool) {
	f.command(func(c *commands) { c.paused = paused })
}

// Latest lends the newest frame, or returns nil if there has been none since the last one it lent.
// A frame is the caller's to read until Latest lends another.
func (f *feed[F]) Latest() *F {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.fresh {
		return nil
	}
	f.lent, f.ready, f.fresh = f.ready, f.lent, false
	return f.lent
}

// Failures returns what has gone wrong since the last call, oldest first.
func (f *feed[F]) Failures() []Failure {
	f.mu.Lock()
	defer f.mu.Unlock()
	failures := f.failures
	f.failures = nil
	return failures
}

func (f *feed[F]) command(change func(*commands)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.commands)
	select {
	case f.wake <- struct{}{}:
	default:
	}
}

func (f *feed[F]) takeCommands() commands {
	f.mu.Lock()
	defer f.mu.Unlock()
	select {
	case <-f.wake:
	default:
	}
	taken := f.commands
	f.commands = commands{paused: taken.paused, watching: taken.watching}
	return taken
}

// publish offers a finished frame, and leaves in its place one that nobody is reading.
func (f *feed[F]) publish(finished **F) {
	f.mu.Lock()
	*finished, f.ready, f.fresh = f.ready, *finished, true
	f.mu.Unlock()
	f.notify()
}

func (f *feed[F]) fail(failure Failure) {
	f.mu.Lock()
	f.failures = append(f.failures, failure)
	f.mu.Unlock()
	f.notify()
}
