//go:build cgo

package ui

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/render"
)

// portrait is how the next picture is to be exported.
type portrait struct {
	size          image.Point // zero for the usual
	clear, asSeen bool
}

func (e *editor) pictureControls(column *box) {
	p := &e.portrait
	e.heading(column, "Picture")
	size := cmp.Or(p.size, export.UsualSize)
	f := field{name: "picture size", tip: "Its width and height in pixels, up to 16,384 each", text: fmt.Sprintf("%d × %d", size.X, size.Y), ink: ink, edge: hairline}
	if text, entered := e.enter(e.labelled(column, "Pixels"), f); entered {
		if typed, err := export.ParseSize(text); err != nil {
			e.notice = problem(err)
		} else {
			p.size = typed
		}
	}
	e.tickRow(column, toggled("Clear background", "", "Leave out the backdrop and the floor", &p.clear))
	e.tickRow(column, toggled("From this view", "", "Use the 3D view's camera, and not the usual one of the whole figure", &p.asSeen))
	column.cutTop(gap / 2)
	row := column.cutTop(controlHeight + 2)
	for i, a := range []action{e.pictureAction(), e.turntableAction()} {
		a.label = [...]string{"Picture…", "Turntable…"}[i]
		e.button(row.column(i, 2, gap), a)
	}
}

func (e *editor) pictureAction() action {
	return action{name: "Export picture…", tip: "Write a PNG of the figure, as the Room page is set", disabled: e.busy(), run: func() {
		e.askWhereToWrite("Export a picture", "Export", filepath.Join(e.usualFolder(), "picture.png"), []string{".png"}, e.exportPicture)
	}}
}

func (e *editor) turntableAction() action {
	return action{name: "Export turntable…", tip: "Write a GIF of the figure turning round", disabled: e.busy(), run: func() {
		e.askWhereToWrite("Export a turntable", "Export", filepath.Join(e.usualFolder(), "turntable.gif"), []string{".gif"}, e.exportTurntable)
	}}
}

func (e *editor) exportPicture(path string) {
	frame, shoot := e.shown.Frame.Clone(), export.Shoot{Lighting: e.lighting(), Size: e.portrait.size, Clear: e.portrait.clear}
	if e.portrait.asSeen {
		shoot.Camera = e.viewport.destination()
	}
	e.startExport("Drawing the picture…", path, func(ctx context.Context, c *chore) error {
		var picture image.Image
		if err := c.studio(render.Photo)(func(room render.Darkroom) (err error) {
			picture, err = export.Portrait(room, frame, shoot)
			return err
		}); err != nil {
			return err
		}
		c.report("Writing the picture…", 0.7)
		return export.PNG(ctx, path, picture)
	})
}

func (e *editor) exportTurntable(path string) {
	const doing = "Filming the turntable…"
	frame, lighting := e.shown.Frame.Clone(), e.lighting()
	e.startExport(doing, path, func(ctx context.Context, c *chore) error {
		return c.studio(render.Photo).Turntable(ctx, path, frame, lighting, func(done float32) { c.report(doing, done) })
	})
}

func (e *editor) startExport(doing, path string, work func(context.Context, *chore) error) {
	e.startChore(doing, "Nothing was written.", func(ctx context.Context, c *chore) (func(), error) {
		return func() { e.notice = notice{"Exported to " + path, sage} }, work(ctx, c)
	})
}
