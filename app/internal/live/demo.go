package live

import (
	"context"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/demo"
)

// Demonstrate dresses the demo's figure, and then has it walk. The goroutine calls notify as Start's does.
// Its first frame takes a second or two, which ending ctx cuts short.
func Demonstrate(ctx context.Context, notify func()) *Feed {
	feed := newFeed[Update](notify)
	go feed.run((&demonstration{ctx: ctx, feed: feed, next: new(Update)}).turn)
	return feed
}

// demonstration is the state that only the walking goroutine touches.
type demonstration struct {
	ctx  context.Context
	feed *Feed
	show *demo.Show // nil at first, and after a panic
	next *Update    // the frame to fill
}

func (d *demonstration) turn(c commands) (moving bool) {
	err := guard("demo", func() {}, func() error {
		if err := d.advance(c); err != nil {
			return err
		}
		d.show.Snapshot(&d.next.Frame)
		d.next.Remark = d.show.Remark()
		d.feed.publish(&d.next)
		return nil
	})
	if err != nil {
		d.show = nil
		d.feed.fail(Failure{Err: err})
	}
	return err == nil && !c.paused
}

func (d *demonstration) advance(c commands) error {
	switch {
	case d.show == nil || c.reset:
		walk, err := demo.Dress(d.ctx)
		d.show = demo.NewShow(walk, time.Now)
		return err
	case c.paused:
		d.show.Pause()
		return nil
	}
	return d.show.CatchUp()
}
