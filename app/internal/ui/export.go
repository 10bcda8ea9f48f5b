//go:build cgo

package ui

import (
	"context"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/ncruces/zenity"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/render"
)

func (e *editor) exportAction() action {
	return action{
		name: "Export drape…", tip: "Write the meshes, pressures and pictures of the drape into a folder",
		shortcut: shortcut{glfw.KeyE, command}, disabled: e.asking || e.shown == nil,
		run: func() { e.askForPath(e.exportTo, zenity.Title("Export the drape into a folder"), zenity.Directory()) },
	}
}

// exportTo writes the drape as it is now. Only the pictures are made on the GL thread.
func (e *editor) exportTo(dir string) {
	kept := e.shown.Clone()
	frame := &kept.Frame
	pictures, err := photograph(frame)
	if err != nil {
		e.notice = problem(err)
		return
	}
	outcome := drape.Outcome{Settled: frame.Phase == drape.Settled, Simulated: frame.Simulated, Wall: kept.Wall}
	e.notice = notice{"Exporting to " + dir, ochre}
	e.errands.start(func(ctx context.Context) func() {
		news := notice{"Exported to " + dir, sage}
		if err := export.Drape(ctx, dir, frame, outcome, pictures); err != nil {
			news = problem(err)
		}
		return func() { e.notice = news }
	})
}

func photograph(frame *drape.Frame) (export.Pictures, error) {
	renderer, err := render.New(render.Photo)
	if err != nil {
		return export.Pictures{}, err
	}
	defer renderer.Close()
	return export.Draw(render.Darkroom{Renderer: renderer}, frame)
}
