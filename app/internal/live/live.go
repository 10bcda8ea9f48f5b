// Package live drapes a scene on a goroutine of its own, in real time. Commands go in and finished frames come out,
// and neither makes the caller wait for the solver.
package live

import (
	"slices"
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Worker is the handle of the draping goroutine. Its methods are for one other goroutine.
type Worker struct {
	notify func()
	wake   chan struct{} // holds a token while there are commands that the goroutine has not seen
	quit   chan struct{}
	done   chan struct{}

	mu       sync.Mutex // held only to hand things over, never during a step
	commands commands
	ready    *Update // the newest finished frame, if fresh; else a spare
	fresh    bool
	failures []Failure

	lent *Update // the frame that the caller is reading
}

// Update is a finished frame and the scene that it shows.
type Update struct {
	Frame drape.Frame
	Scene scene.Scene
	Wall  time.Duration // spent in steps since the flat pieces were hung up
}

// Clone returns a copy that outlasts the loan.
func (u *Update) Clone() *Update {
	c := *u
	f := &c.Frame
	f.Points, f.Normals, f.Pressure, f.Pins = slices.Clone(f.Points), slices.Clone(f.Normals), slices.Clone(f.Pressure), slices.Clone(f.Pins)
	return &c
}

// Failure is an error met while draping.
type Failure struct {
	Err     error
	Refused *scene.Scene // the scene that could not be draped, if that was the cause
	Kept    *scene.Scene // the last one that could, if any
}

// commands is what the caller has asked for since the last step. A newer scene or pull replaces an older one.
type commands struct {
	scene   *scene.Scene
	reset   bool
	pull    *pull
	release bool
	paused  bool // stays as it is from one step to the next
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
	w := &Worker{
		notify: notify,
		wake:   make(chan struct{}, 1), quit: make(chan struct{}), done: make(chan struct{}),
		ready: new(Update), lent: new(Update),
	}
	w.Show(sc)
	go (&loop{worker: w, open: open, next: new(Update)}).run()
	return w
}

// Close ends the goroutine and waits for it, so notify is not called afterwards.
func (w *Worker) Close() {
	close(w.quit)
	<-w.done
}

// Show drapes sc from now on. It takes effect even while paused.
func (w *Worker) Show(sc scene.Scene) {
	sc = sc.Clone()
	w.command(func(c *commands) { c.scene = &sc })
}

// Reset sews the garments again from their flat pieces.
func (w *Worker) Reset() {
	w.command(func(c *commands) { c.reset = true })
}

// Pull draws a point of cloth toward a point in space until Release.
func (w *Worker) Pull(at scene.ClothPoint, to mgl32.Vec3) {
	w.command(func(c *commands) { c.pull = &pull{at, to} })
}

// Release lets go of the pulled cloth.
func (w *Worker) Release() {
	w.command(func(c *commands) { c.pull, c.release = nil, true })
}

// SetPaused stops or restarts the cloth's time.
func (w *Worker) SetPaused(paused bool) {
	w.command(func(c *commands) { c.paused = paused })
}

// Latest lends the newest frame, or returns nil if there has been none since the last one it lent.
// A frame is the caller's to read until Latest lends another.
func (w *Worker) Latest() *Update {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.fresh {
		return nil
	}
	w.lent, w.ready, w.fresh = w.ready, w.lent, false
	return w.lent
}

// Failures returns what has gone wrong since the last call, oldest first.
func (w *Worker) Failures() []Failure {
	w.mu.Lock()
	defer w.mu.Unlock()
	failures := w.failures
	w.failures = nil
	return failures
}

func (w *Worker) command(change func(*commands)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change(&w.commands)
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *Worker) takeCommands() commands {
	w.mu.Lock()
	defer w.mu.Unlock()
	select {
	case <-w.wake:
	default:
	}
	taken := w.commands
	w.commands = commands{paused: taken.paused}
	return taken
}

// publish offers a finished frame, and returns one that nobody is reading.
func (w *Worker) publish(finished *Update) (spare *Update) {
	w.mu.Lock()
	spare, w.ready, w.fresh = w.ready, finished, true
	w.mu.Unlock()
	w.notify()
	return spare
}

func (w *Worker) fail(f Failure) {
	w.mu.Lock()
	w.failures = append(w.failures, f)
	w.mu.Unlock()
	w.notify()
}
