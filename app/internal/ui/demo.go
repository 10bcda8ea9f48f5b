//go:build cgo

package ui

import (
	"context"
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/pintuck-cloth/pintuck/app/internal/demo"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

func (e *editor) inDemo() bool { return e.visiting() && e.visit.demo }

func (e *editor) demoAction() action {
	return action{name: "Demo", label: "Pressure demo", tip: "Watch a figure walk in leggings and a fitted top, with their pressure", chosen: e.inDemo(), disabled: e.shown == nil, run: func() {
		if e.inDemo() {
			e.endVisit()
			return
		}
		e.beginDemo()
	}}
}

func (e *editor) beginDemo() {
	e.returnToFitting()
	e.beginVisit(&visit{demo: true, feed: live.Demonstrate(e.errands.ctx, glfw.PostEmptyEvent)})
	e.viewport.showMap(scene.PressureMap)
}

// followWalker keeps the camera with the demo's figure, however the user has turned it.
func (v *viewport) followWalker(update *live.Update) {
	if v.figure = update.Frame.Figure; v.body == "" {
		v.body, v.camera = "demo", demo.Camera(v.figure, v.box.size())
	}
	v.camera = demo.Follow(v.camera, v.figure)
	if g := v.glide; g != nil {
		g.from, g.to = demo.Follow(g.from, v.figure), demo.Follow(g.to, v.figure)
	}
}

func (e *editor) demoPanels(status, right box) {
	e.fixedPanel("status", status, func() {
		doing, colour, figures := "Dressing the figure", ochre, []quantity(nil)
		if frame := e.frame(); frame != nil {
			doing, colour, figures = "Walking", sage, solverFigures(frame)[:2]
		}
		if e.paused {
			doing, colour = "Paused", faintInk
		}
		e.statusLight(&status, doing, colour, "The cloth is simulated as you watch")
		e.statusDetails(status, figures, []string{"Point at the cloth for its value", "Drag to orbit", "Scroll to zoom"})
	})
	edge, foot := right.cutLeft(1), right.cutBottom(inspectorFootHeight)
	e.fixedPanel("inspector edge", edge, func() { e.fill(edge, hairline, 0) })
	e.fixedPanel("inspector foot", foot, func() { e.pressureFigures(foot) })
	e.scrollingPanel("demo", right, func(column *box) {
		e.heading(column, "Leggings and a fitted top")
		save := e.saveGIFAction()
		save.label = "Save as GIF…"
		e.buttons(column, []action{e.fullScreenAction(), save})
		if e.frame() != nil {
			e.mapsPage(column)
		}
	})
}

// demoRemark says, over the 3D view, what has been given up to keep real time.
func (e *editor) demoRemark(view box) {
	if !e.inDemo() || e.visit.shown == nil || e.visit.shown.Remark == "" {
		return
	}
	const width = 230
	text := e.visit.shown.Remark + "."
	b := box{view.x + margin, 0, width, float32(len(e.wrap(small, width-2*gap, text)))*lineHeight + 2*gap}
	b.y = view.y + view.h - margin - b.h
	e.card(b, paper, hairline)
	e.paragraph(new(b.inset(gap, gap)), small, softInk, text)
}

func (e *editor) saveGIFAction() action {
	legend := e.scene.Workrooms.Fit.Legend
	return action{name: "Save the demo as a GIF…", tip: "Film one round of the demo's pressure map, at its finest", disabled: e.busy(), run: func() {
		e.askWhereToWrite("Save the demo as a GIF", "Save", e.suggest("pressure.gif"), []string{".gif"}, func(path string) {
			e.startChore("Dressing the figure…", "No GIF was written.", func(ctx context.Context, c *chore) (func(), error) {
				err := c.studio(render.Live).DemoGIF(ctx, path, legend, func(done float32) { c.report(fmt.Sprintf("Filming the demo, %.0f %%", 100*done), done) })
				return func() { e.notice = notice{"Saved as " + path, sage} }, err
			})
			if e.inDemo() && !e.paused { // which leaves the machine to the filming
				e.pauseAction().run()
			}
		})
	}}
}
