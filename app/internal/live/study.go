package live

import (
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Model is what a workroom of the scene simulates. V is all that is needed to show a moment of it.
type Model[V any] interface {
	// Apply takes up a changed scene. On an error nothing has changed.
	Apply(sc scene.Scene) error
	// Step advances it by what a sixtieth of a second on the clock calls for.
	Step()
	// Settled reports whether steps would change nothing, until it is disturbed.
	Settled() bool
	// Snapshot fills in a view, whose memory it may reuse. The view shares nothing that the model goes on to change.
	Snapshot(into *V)
}

// Study runs a Model on a goroutine of its own.
type Study[M Model[V], V any] struct {
	*feed[Finding[V]]

	// Only the goroutine touches these.
	open    func(scene.Scene) (M, error)
	model   M
	running bool         // false until a scene has been accepted, and after a panic
	scene   *scene.Scene // the last one accepted
	next    *Finding[V]  // the one to fill
}

// Finding is a finished view, and the scene that it shows.
type Finding[V any] struct {
	View    V
	Scene   scene.Scene
	Settled bool
}

// Begin opens a model of sc and runs it. Reset opens it again. The goroutine calls notify as Start's does.
func Begin[M Model[V], V any](sc scene.Scene, notify func(), open func(scene.Scene) (M, error)) *Study[M, V] {
	s := &Study[M, V]{feed: newFeed[Finding[V]](notify), open: open, next: new(Finding[V])}
	s.Show(sc)
	go s.run(s.turn)
	return s
}

// Do has the goroutine act on the model before its next step, in the order of the calls, even while paused.
func (s *Study[M, V]) Do(act func(M)) {
	s.command(func(c *commands) { c.acts = append(c.acts, func() { act(s.model) }) })
}

func (s *Study[M, V]) turn(c commands) (moving bool) {
	if c.scene != nil {
		if err := s.guard(func() error { return s.show(c.scene) }); err != nil {
			s.fail(Failure{Err: err, Refused: c.scene, Kept: s.scene})
		}
	}
	err := s.guard(func() error {
		if c.reset && s.scene != nil {
			s.running = false
			if err := s.show(s.scene); err != nil {
				return err
			}
		}
		moving = s.running && s.advance(c)
		return nil
	})
	if err != nil {
		s.fail(Failure{Err: err, Kept: s.scene})
	}
	return moving
}

func (s *Study[M, V]) guard(work func() error) error {
	return guard("simulation", func() { s.running = false }, work)
}

func (s *Study[M, V]) show(sc *scene.Scene) (err error) {
	if s.running {
		err = s.model.Apply(*sc)
	} else {
		s.model, err = s.open(*sc)
	}
	if err == nil {
		s.scene, s.running = sc, true
	}
	return err
}

func (s *Study[M, V]) advance(c commands) (moving bool) {
	for _, act := range c.acts {
		act()
	}
	if !c.paused && !s.model.Settled() {
		s.model.Step()
	}
	settled := s.model.Settled()
	s.model.Snapshot(&s.next.View)
	s.next.Scene, s.next.Settled = *s.scene, settled
	s.publish(&s.next)
	return !c.paused && !settled
}
