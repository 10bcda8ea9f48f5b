package live

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// session is what the loop needs of a drape.Session.
type session interface {
	Apply(sc scene.Scene) error
	Reset() error
	Replay()
	Step()
	Pull(at scene.ClothPoint, to mgl32.Vec3)
	Smooth(palm drape.Palm)
	Release()
	Settled() bool
	Reshaping() bool
	Snapshot(into *drape.Frame)
	Collisions(before *drape.Collisions) *drape.Collisions
}

// loop is the state that only the draping goroutine touches.
type loop struct {
	feed *Feed
	open func(scene.Scene) (session, error)

	session session      // nil until a scene has been accepted, and after a panic
	scene   *scene.Scene // the last one accepted
	next    *Update      // the frame to fill

	collisions *drape.Collisions // the last frame's

	simulated float64       // s, in the last frame
	wall      time.Duration // that it took
}

// turn obeys the commands, takes a step unless paused, and publishes the result. It reports whether the cloth still moves.
func (l *loop) turn(c commands) (moving bool) {
	if c.scene != nil {
		if err := l.guard(func() error { return l.show(c.scene) }); err != nil {
			l.feed.fail(Failure{Err: err, Refused: c.scene, Kept: l.scene, Stopped: l.session == nil})
		}
	}
	err := l.guard(func() error {
		if c.reset {
			if err := l.reset(); err != nil {
				return err
			}
		}
		moving = l.session != nil && l.advance(c)
		return nil
	})
	if err != nil {
		l.feed.fail(Failure{Err: err, Kept: l.scene, Stopped: l.session == nil})
	}
	return moving
}

func (l *loop) guard(work func() error) error {
	return guard("drape", func() { l.session = nil }, work)
}

func (l *loop) show(sc *scene.Scene) error {
	if l.session == nil {
		opened, err := l.open(*sc)
		if err != nil {
			return err
		}
		l.session = opened
	} else if err := l.session.Apply(*sc); err != nil {
		return err
	}
	l.scene = sc
	return nil
}

func (l *loop) reset() error {
	switch {
	case l.session != nil:
		return l.session.Reset()
	case l.scene != nil:
		flat := *l.scene
		flat.Drape = nil
		return l.show(&flat)
	}
	return nil
}

func (l *loop) advance(c commands) (moving bool) {
	if c.replay {
		l.session.Replay()
	}
	if c.release {
		l.session.Release()
	}
	if c.pull != nil {
		l.session.Pull(c.pull.at, c.pull.to)
	}
	if c.palm != nil {
		l.session.Smooth(*c.palm)
	}
	var took time.Duration
	if l.mustStep(c.paused) {
		began := time.Now()
		l.session.Step()
		took = time.Since(began)
	}
	l.session.Snapshot(&l.next.Frame)
	l.next.Frame.Collisions = l.watchCollisions(c.watching)
	if l.next.Frame.Simulated < l.simulated { // it is being sewn again
		l.wall = 0
	}
	l.simulated, l.wall = l.next.Frame.Simulated, l.wall+took
	l.next.Scene, l.next.Wall = *l.scene, l.wall
	if c.paused { // the cloth cannot follow a pin now, so the pin goes ahead of it
		for i := range l.next.Frame.Pins {
			pin := &l.next.Frame.Pins[i]
			pin.Point = pin.Target
		}
	}
	l.feed.publish(&l.next)
	return l.mustStep(c.paused)
}

// mustStep is true even in a pause while the body is on its way to a new shape or pose, which would otherwise not show.
func (l *loop) mustStep(paused bool) bool {
	return l.session.Reshaping() || !paused && !l.session.Settled()
}
