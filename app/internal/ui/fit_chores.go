//go:build cgo

package ui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/ncruces/zenity"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/render"
)

// chore is long work on a copy of the scene. Unlike a job it outlasts any edit, and only its Cancel button ends it.
type chore struct {
	progress atomic.Pointer[choreProgress]
	cancel   context.CancelFunc
	errands  errands
	renderer *render.Renderer // nil until it is needed; only the GL thread touches it
}

type choreProgress struct {
	doing string
	done  float32
}

// report may be called on any goroutine.
func (c *chore) report(doing string, done float32) {
	c.progress.Store(&choreProgress{doing, done})
	glfw.PostEmptyEvent()
}

// studio draws on the GL thread, between the window's own frames.
func (c *chore) studio(quality render.Quality) export.Studio {
	return func(use func(render.Darkroom) error) error {
		return c.errands.call(func() (err error) {
			if c.renderer == nil {
				if c.renderer, err = render.New(quality); err != nil {
					return err
				}
			}
			return use(render.Darkroom{Renderer: c.renderer})
		})
	}
}

// startChore runs work off the GL thread, and then what that returns on it. If it is cancelled, the notice says that instead.
func (e *editor) startChore(doing, cancelled string, work func(context.Context, *chore) (then func(), err error)) {
	ctx, cancel := context.WithCancel(e.errands.ctx)
	c := &chore{cancel: cancel, errands: e.errands}
	c.report(doing, 0)
	e.fit.chore, e.notice = c, notice{}
	e.errands.start(func(context.Context) func() {
		defer cancel()
		var then func()
		err := shield(func() (err error) { then, err = work(ctx, c); return err })
		return func() {
			if e.fit.chore = nil; c.renderer != nil {
				c.renderer.Close()
			}
			switch {
			case errors.Is(err, context.Canceled):
				e.notice = notice{cancelled, indigo}
			case err != nil:
				e.notice = problem(err)
			default:
				then()
			}
		}
	})
}

func (e *editor) chorePanel(view box) {
	if c := e.fit.chore; c != nil && e.job == nil {
		p := c.progress.Load()
		e.progressCard(view, p.doing, p.done, action{name: "Cancel", tip: "Stop this", run: c.cancel})
	}
}

func (e *editor) busy() bool { return e.fit.chore != nil || e.asking || e.shown == nil }

func (e *editor) fixAction() action {
	sc, layer := e.scene, e.selection.layer
	_, drafted := sc.Garments[layer].Design()
	return action{name: "Fix the fit", tip: "Move the selected garment's ease sliders, and drape it again, until it fits", disabled: e.busy() || !drafted, run: func() {
		e.openFit(reportPage)
		e.startChore("Fixing the fit…", "The fit was left as it is.", func(ctx context.Context, c *chore) (func(), error) {
			fixing, err := fit.Fix(ctx, sc, layer, func(attempts int) {
				c.report(fmt.Sprintf("Fixing the fit, attempt %d", attempts+1), float32(attempts)/fit.MostAttempts)
			})
			return func() {
				if !e.scene.SameDesign(sc) {
					e.notice = notice{"The design was changed while its fit was being fixed, so its sliders were left alone.", ochre}
					return
				}
				e.edit(fixing.Edit())
				if e.fit.fixing, e.fit.fixed = &fixing, e.scene; fixing.Changed() {
					e.worker.Reset() // so that the drape on the screen is the one that was judged
				}
				if e.notice = (notice{fixing.Verdict(e.words()) + ".", ochre}); fixing.Reached() {
					e.notice.colour = sage
				}
			}, err
		})
	}}
}

func (e *editor) askWhereToReport(table string) {
	e.askForPath("Write the fit sheet into a folder", func(dir string) { e.tryOn(dir, table) }, zenity.Directory())
}

func (e *editor) sheetAction() action {
	return action{name: "Make a fit sheet…", tip: "Drape every size on every body in every pose, and write a page and tables into a folder", disabled: e.busy(), run: func() { e.askWhereToReport("") }}
}

func (e *editor) populationAction() action {
	return action{name: "Fit a population…", tip: "Choose a table of people, and find the share that each size fits", disabled: e.busy(), run: func() {
		e.askForPath("Choose a table of people", e.askWhereToReport, filterFor("Tables", measure.TableExtensions))
	}}
}

// tryOn does what `pintuck fit` does, for the scene's bodies or, unless that is "", for the people of a table.
func (e *editor) tryOn(dir, table string) {
	designs, words := fit.DesignsOf(e.scene), e.words()
	e.startChore("Cutting the sizes…", "Stopped. With the same folder it goes on from there.", func(ctx context.Context, c *chore) (func(), error) {
		job, err := fit.NewJob(ctx, designs, table)
		if err == nil {
			err = atomicfile.Prepare(dir)
		}
		if err == nil {
			err = fit.Runner{Dir: dir, Shard: fit.Whole, Photograph: c.studio(render.Photo).PhotographFit, Progress: func(done, total int) {
				c.report(fmt.Sprintf("Trying on, %d of %d done", done, total), float32(done)/float32(total))
			}}.Run(ctx, job)
		}
		if err != nil {
			return nil, err
		}
		results, err := job.Results(dir)
		if err != nil {
			return nil, err
		}
		summary, err := export.Fit(ctx, dir, results, words)
		return func() {
			e.fit.summary, e.fit.sheet = summary.Lines, filepath.Join(dir, export.FitSheet)
			if e.notice = (notice{"Written to " + e.fit.sheet, sage}); summary.Failures != nil {
				e.notice = notice{e.notice.text + ". " + strings.Join(summary.Failures, ". "), ochre}
			}
		}, err
	})
}
