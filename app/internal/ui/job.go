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

// editBody makes an edit once the body that it calls for is ready, and then calls next. It takes the place of any earlier job.
func (e *editor) editBody(change scene.Edit, next func()) {
	e.cancelJob()
	trial := scene.NewHistory(e.scene)
	trial.Do(change)
	asked := trial.Scene().Body
	ctx, cancel := context.WithCancel(e.errands.ctx)
	j := &job{source: asked.Source, cancel: cancel}
	e.job, e.notice = j, notice{}
	e.errands.start(func(context.Context) func() {
		defer cancel()
		_, err := bodies.Load(ctx, asked, func(done float32) {
			if percent := int32(100 * done); j.percent.Swap(percent) != percent {
				glfw.PostEmptyEvent()
			}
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
	const padding = 14
	b := view.cutBottom(72+2*margin).centred(min(view.w-2*margin, 420), 72)
	e.panel("job", b, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoFocusOnAppearing, func() {
		e.card(b, white, hairline)
		row, percent := b.inset(padding, padding), e.job.percent.Load()
		cancel := row.cutRight(80).centred(80, controlHeight)
		row.cutRight(padding)
		doing := "Reading " + title(e.job.source) + "…"
		if percent > 0 {
			doing = fmt.Sprintf("Fitting a figure to %s, %d %%", title(e.job.source), percent)
		}
		e.text(row.cutTop(24), plain, ink, flushLeft, doing)
		track := row.centred(row.w, 6)
		e.fill(track, wellDeep, 3)
		e.fill(track.cutLeft(track.w*float32(percent)/100), indigo, 3)
		e.button(cancel, action{name: "Cancel", tip: "Keep the body as it is (Esc)", run: e.cancelJob})
	})
}
