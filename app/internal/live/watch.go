package live

import (
	"github.com/pintuck-cloth/pintuck/app/internal/lab"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// Watch begins to put a fabric through a lab test. The goroutine calls notify as Start's does.
func Watch(test lab.Test, f fabric.Fabric, notify func()) *Feed {
	feed := newFeed[Update](notify)
	go feed.run((&watch{feed: feed, test: test, fabric: f, next: new(Update)}).turn)
	return feed
}

// lingerTurns is how long a finished specimen is left for the eye before the next is mounted.
const lingerTurns = 45

// watch is the state that only the testing goroutine touches.
type watch struct {
	feed   *Feed
	test   lab.Test
	fabric fabric.Fabric

	run      *lab.Run // nil at first, and after a panic
	lingered int      // turns
	next     *Update  // the frame to fill
}

func (w *watch) turn(c commands) (moving bool) {
	if err := guard("test", func() { w.run = nil }, func() error { moving = w.advance(c); return nil }); err != nil {
		w.feed.fail(Failure{Err: err})
	}
	return moving
}

func (w *watch) advance(c commands) (moving bool) {
	switch {
	case w.run == nil || c.reset:
		w.run = w.test.Start(w.fabric)
	case c.paused || w.run.Done():
		return false
	case !w.run.Measuring() && w.lingered < lingerTurns:
		w.lingered++
		return true
	default:
		w.run.Step()
	}
	w.lingered = 0
	w.run.Snapshot(&w.next.Frame)
	w.next.Results = w.run.Results(w.next.Results[:0])
	w.feed.publish(&w.next)
	return !c.paused
}
