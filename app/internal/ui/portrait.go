//go:build cgo

package ui

import (
	"context"
	"fmt"
	"image"

	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/render"
)

// portrait is how the next picture is to be exported.
type portrait struct {
	Width  int  `json:"width"` // pixels
	Height int  `json:"height"`
	Clear  bool `json:"clear"`     // of the backdrop and the floor
	AsSeen bool `json:"from_view"` // by the 3D view's camera
}

func (p portrait) size() image.Point { return image.Pt(p.Width, p.Height) }

func (e *editor) pictureControls(column *box) {
	p := &e.settings.Picture
	e.heading(column, "Picture")
	f := field{name: "picture size", tip: "Its width and height in pixels, up to 16,384 each", text: fmt.Sprintf("%d × %d", p.Width, p.Height), ink: ink, edge: hairline}
	if text, entered := e.enter(e.labelled(column, "Pixels"), f); entered {
		if typed, err := export.ParseSize(text); err != nil {
			e.notice = problem(err)
		} else {
			p.Width, p.Height = typed.X, typed.Y
		}
	}
	e.tickRow(column, toggled("Clear background", "", "Leave out the backdrop and the floor", &p.Clear))
	e.tickRow(column, toggled("From this view", "", "Use the 3D view's camera, and not the usual one of the whole figure", &p.AsSeen))
	column.cutTop(gap / 2)
	row := column.cutTop(controlHeight + 2)
	for i, a := range []action{e.pictureAction(), e.turntableAction()} {
		a.label = [...]string{"Picture…", "Turntable…"}[i]
		e.button(row.column(i, 2, gap), a)
	}
}

func (e *editor) pictureAction() action {
	return action{name: "Export picture…", tip: "Write a PNG of the figure, as the Room page is set", disabled: e.busy(), run: func() {
		e.askWhereToWrite("Export a picture", "Export", e.suggest("picture.png"), []string{".png"}, e.exportPicture)
	}}
}

func (e *editor) turntableAction() action {
	return action{name: "Export turntable…", tip: "Write a GIF of the figure turning round", disabled: e.busy(), run: func() {
		e.askWhereToWrite("Export a turntable", "Export", e.suggest("turntable.gif"), []string{".gif"}, e.exportTurntable)
	}}
}

func (e *editor) exportPicture(path string) {
	frame, shoot := e.shown.Frame.Clone(), export.Shoot{Lighting: e.lighting(), Size: e.settings.Picture.size(), Clear: e.settings.Picture.Clear}
	if e.settings.Picture.AsSeen {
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
