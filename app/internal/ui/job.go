//go:build cgo

package ui

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// job is the making of a body that may take seconds. The fitting goes on meanwhile.
type job struct {
	source  string
	percent atomic.Int32
	cancel  context.CancelFunc
}

// report may be called on any goroutine.
func (j *job) report(done float32) {
	if percent := int32(100 * done); j.percent.Swap(percent) != percent {
		glfw.PostEmptyEvent()
	}
}

// editBody makes an edit once the body that it calls for is ready, and then calls next. It takes the place of any earlier job.
func (e *editor) editBody(change scene.Edit, next func()) {
	e.cancelJob()
	asked := e.scene.With(change).Body
	ctx, cancel := context.WithCancel(e.errands.ctx)
	j := &job{source: asked.Source, cancel: cancel}
	e.job, e.notice = j, notice{}
	e.errands.start(func(context.Context) func() {
		defer cancel()
		err := shield(func() error {
			_, err := bodies.Load(ctx, asked, j.report)
			return err
		})
		return func() {
			if e.job != j {
				return
			}
			if e.job = nil; err != nil {
				e.notice = problem(err)
				e.offerAsCloth(asked.Source, err)
				return
			}
			e.editOrReload(change)
			next()
		}
	})
}

func (e *editor) cancelJob() {
	if e.job != nil {
		e.job.cancel()
		e.job = nil
	}
}

func (e *editor) jobPanel(view box) {
	if e.job == nil {
		return
	}
	doing, percent := "Reading "+title(e.job.source)+"…", e.job.percent.Load()
	if percent > 0 {
		doing = fmt.Sprintf("Fitting a figure to %s, %d %%", title(e.job.source), percent)
	}
	e.progressCard(view, doing, float32(percent)/100, action{name: "Cancel", tip: "Keep the body as it is (Esc)", run: e.cancelJob})
}

// progressCard lies over the foot of the 3D view.
func (c *canvas) progressCard(view box, doing string, done float32, cancel action) {
	const padding = 14
	b := view.cutBottom(72+2*margin).centred(min(view.w-2*margin, 420), 72)
	c.panel("job", b, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoFocusOnAppearing, func() {
		c.card(b, white, hairline)
		row := b.inset(padding, padding)
		button := row.cutRight(80).centred(80, controlHeight)
		row.cutRight(padding)
		c.text(row.cutTop(24), plain, ink, flushLeft, doing)
		track := row.centred(row.w, 6)
		c.fill(track, wellDeep, 3)
		c.fill(track.cutLeft(track.w*done), indigo, 3)
		c.button(button, cancel)
	})
}
