//go:build cgo

package ui

import (
	"context"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// fitPanel is the state of the Fit page, and of the work that it starts. What it is set to is in the scene.
type fitPanel struct {
	page    fitPage
	frames  int // that have come from the worker, so that what is worked out from one can be told from the next
	traces  traces
	section sectionView

	assessment assessment
	assessing  bool

	chore   *chore      // nil unless one is running
	fixing  *fit.Fixing // the last, while the scene is as it left it
	fixed   scene.Scene
	summary []string // of the last sheet
	sheet   string   // its path
}

// assessment is the report on one of the worker's frames.
type assessment struct {
	frame  int
	report fit.Report
	err    error

	hardest hardest // of the motion that is playing

	standing *fit.Report // for the ease of a figure that is posed
	stood    scene.Scene // that it is of
}

// hardest is the highest peak that a motion has been seen to bring. The report itself is of one moment, and is gone before it can be read.
type hardest struct {
	fit.Reading
	at, watched float64     // s into the motion
	design      scene.Scene // standing
}

func (h *hardest) follow(report fit.Report, update *live.Update) {
	design, now := update.Scene.With(scene.SetPose("")), update.Frame.Clock.At
	if update.Scene.Motion.Source == "" || now < h.watched || !design.SameDesign(h.design) {
		*h = hardest{design: design}
	}
	if h.watched = now; now == 0 {
		return
	}
	for _, g := range report.Garments {
		for _, r := range g.Readings {
			if r.Peak > h.Peak {
				h.Reading, h.at = r, now
			}
		}
	}
}

// assess has the newest frame reported on, off the GL thread. While the cloth moves, that is done a few times a second.
func (e *editor) assess() {
	const pause = 300 * time.Millisecond
	f := &e.fit
	if f.assessing || f.assessment.frame == f.frames || e.shown.Frame.Phase == drape.Sewing {
		return
	}
	next, update := f.assessment, e.shown.Clone()
	f.assessing, next.frame = true, f.frames
	e.errands.start(func(ctx context.Context) func() {
		next.err = shield(func() error { return next.read(ctx, update) })
		if next.hardest.follow(next.report, update); update.Frame.Phase != drape.Settled {
			select {
			case <-time.After(pause):
			case <-ctx.Done():
			}
		}
		return func() { f.assessment, f.assessing = next, false }
	})
}

func (a *assessment) read(ctx context.Context, update *live.Update) (err error) {
	frame, upright := &update.Frame, update.Scene.With(scene.SetPose(""))
	if !frame.Figure.Posed {
		if a.report, err = fit.Read(frame, update.Scene, nil); err == nil && frame.Phase == drape.Settled {
			a.standing, a.stood = new(a.report), upright
		}
		return err
	}
	if a.standing == nil || !a.stood.SameDesign(upright) {
		standing, err := fit.Stand(ctx, upright)
		if err != nil {
			return err
		}
		a.standing, a.stood = &standing, upright
	}
	a.report, err = fit.Read(frame, update.Scene, a.standing)
	return err
}

// openFit goes to one of the Fit page's own pages.
func (e *editor) openFit(page fitPage) {
	if e.tab, e.fit.page, e.library.sheet = fitTab, page, nil; page == mapsPage && e.viewport.surface != mapSurface {
		e.viewport.surface = mapSurface
	}
}

func (e *editor) fitMenu() menu {
	maps := e.mapActions()
	for i := range maps {
		maps[i].label = ""
	}
	maps[scene.SkinMap].label = "Pressure on the skin"
	opens := func(name, tip string, page fitPage) action {
		return action{name: name, tip: tip, run: func() { e.openFit(page) }}
	}
	return menu{"Fit", "See where it presses, and whom it fits", [][]action{
		maps, {e.probeAction()},
		e.forFitting(
			opens("Fit report", "Say how each region fits", reportPage), opens("Cross-section", "Cut through the body and the cloth", sectionPage), e.fixAction(),
			opens("Try sizes and people", "Try the garments in several sizes, on other bodies or on a population", sizesPage)),
		{e.demoAction(), e.saveGIFAction()},
	}}
}
