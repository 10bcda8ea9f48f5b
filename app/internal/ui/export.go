//go:build cgo

package ui

import (
	"context"
	"image"
	"path/filepath"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/ncruces/zenity"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/render"
)

// exportActions are the File menu's. A workroom's own export takes the place of the drape's.
func (e *editor) exportActions() []action {
	actions := e.forFitting(e.exportAction(), e.exportPatternAction(), e.pictureAction(), e.turntableAction(), e.exportBodyAction())
	if room, ok := e.room.(interface{ ownExport() action }); ok {
		actions[0] = room.ownExport()
	}
	return actions
}

func (e *editor) exportAction() action {
	return action{
		name: "Export drape…", tip: "Write the meshes, pressures and pictures of the drape, with the map that is chosen, into a folder",
		shortcut: shortcut{glfw.KeyE, command}, disabled: e.asking || e.shown == nil,
		run: func() { e.askForPath("Export the drape into a folder", e.exportTo, zenity.Directory()) },
	}
}

// exportTo writes the drape as it is now. Only the pictures are made on the GL thread.
func (e *editor) exportTo(dir string) {
	kept := e.shown.Clone()
	frame := &kept.Frame
	pictures, err := photograph(frame, func(room render.Darkroom, frame *drape.Frame) (export.Pictures, error) {
		return export.Draw(room, frame, export.Shoot{Lighting: e.lighting(), Legend: e.legendNow(), Maps: []scene.Map{e.viewport.maps.chosen}})
	})
	if err != nil {
		e.notice = problem(err)
		return
	}
	outcome := drape.Outcome{Settled: frame.Phase == drape.Settled, Simulated: frame.Simulated, Wall: kept.Wall}
	e.write(dir, func(ctx context.Context) error { return export.Drape(ctx, dir, frame, outcome, pictures) })
}

func (e *editor) exportBodyAction() action {
	return action{
		name: "Export body…", disabled: e.asking || e.shown == nil,
		tip: "Write the body as a mesh (.obj), a picture (.png), a table of its measurements (.csv) or a multibody figure (.mbdef)",
		run: func() {
			e.askWhereToWrite("Export the body as .obj, .png, .csv or .mbdef", "Export", e.suggest("body.obj"), export.BodyExtensions(), e.exportBodyTo)
		},
	}
}

func (e *editor) exportBodyTo(path string) {
	figure := e.shown.Frame.Figure
	var picture image.Image
	var cannotDraw error
	if strings.EqualFold(filepath.Ext(path), ".png") {
		picture, cannotDraw = photograph(figure, export.DrawBody)
	}
	e.write(path, func(ctx context.Context) error {
		return export.Body(ctx, path, figure, func(*drape.Figure) (image.Image, error) { return picture, cannotDraw })
	})
}

// write does an export off the GL thread, and says how it went.
func (e *editor) write(path string, export func(context.Context) error) {
	e.writeAndRemark(path, func(ctx context.Context) (string, error) { return "", export(ctx) })
}

// writeAndRemark is for an export that may have something to add.
func (e *editor) writeAndRemark(path string, export func(context.Context) (remark string, err error)) {
	e.notice = notice{"Exporting to " + path, ochre}
	e.errands.start(func(ctx context.Context) func() {
		news := notice{"Exported to " + path, sage}
		if remark, err := export(ctx); err != nil {
			news = problem(err)
		} else if remark != "" {
			news = notice{news.text + ". " + userfile.Capitalised(remark) + ".", ochre}
		}
		return func() { e.notice = news }
	})
}

// photograph draws a subject with a renderer of its own, at the best quality.
func photograph[Subject, Picture any](subject Subject, draw func(render.Darkroom, Subject) (Picture, error)) (picture Picture, err error) {
	renderer, err := render.New(render.Photo)
	if err != nil {
		return picture, err
	}
	defer renderer.Close()
	return draw(render.Darkroom{Renderer: renderer}, subject)
}
