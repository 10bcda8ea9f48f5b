//go:build cgo

package ui

import (
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/lab"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// visit is the lab or the demo while it has the window. The fitting waits, paused, and nothing here edits its design.
type visit struct {
	feed  *live.Feed
	shown *live.Update // lent by the feed; nil until the first
	demo  bool

	// The lab's:
	test     lab.Test
	bolt     bolt
	specimen *drape.Outfit // that the camera was set up for
}

func (e *editor) visiting() bool { return e.visit != nil }

// returnToFitting comes before a visit, which always begins from there.
func (e *editor) returnToFitting() {
	e.edit(scene.GoTo(scene.FittingRoom))
	e.leaveForFitting()
}

func (e *editor) beginVisit(v *visit) {
	e.putFittingAside()
	e.visit, e.notice = v, notice{}
}

func (e *editor) endVisit() {
	e.closeLater(e.visit.feed.Close)
	e.visit, e.notice = nil, notice{}
	e.takeFittingBack()
}

func (e *editor) collectFromVisit() {
	for _, failure := range e.visit.feed.Failures() {
		e.notice = problem(failure.Err)
	}
	update := e.visit.feed.Latest()
	if update == nil {
		return
	}
	e.visit.shown = update
	if e.viewport.putOnStage(&update.Frame); e.inDemo() {
		e.viewport.followWalker(update)
	} else {
		e.followSpecimen(&update.Frame)
	}
}
