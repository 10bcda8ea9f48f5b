//go:build cgo

package ui

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/app/internal/swatch"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// paintingTable is the scene's swatch while it has the window.
type paintingTable struct {
	*editor
	cloth   paint.Swatch
	easel   *paint.Easel
	working bool // the easel is at work off the GL thread

	laid     scene.Swatch // what the painting is of
	painting paint.Painting
	framed   mgl32.Vec2 // the size that the camera was set up for
}

func (e *editor) tableAction() action {
	return action{name: "Paint a swatch", icon: "brush", tip: "Paint a print on flat cloth", disabled: e.visiting(), run: func() {
		if e.edit(scene.GoTo(scene.PaintingTable)); e.scene.Workrooms.Open != scene.PaintingTable {
			e.edit(scene.LaySwatch(scene.BlankSwatch()))
		}
	}}
}

func (e *editor) atTable() bool {
	_, painting := e.room.(*paintingTable)
	return painting
}

func (t *paintingTable) swatch() scene.Swatch { return t.scene.Workrooms.Swatch }

// Nothing runs here, and the table reads the scene as it needs it.
func (*paintingTable) SetPaused(bool)           {}
func (*paintingTable) Reset()                   {}
func (*paintingTable) Show(scene.Scene)         {}
func (*paintingTable) Close()                   {}
func (*paintingTable) Failures() []live.Failure { return nil }
func (*paintingTable) toolActions() []action    { return nil }
func (*paintingTable) tools(box)                {}
func (*paintingTable) pointAt(mgl32.Vec2)       {}

func (*paintingTable) beginGesture(mgl32.Vec2) gesture { return nil }

// collect keeps the easel up with the scene.
func (t *paintingTable) collect() {
	const texels = 1200 // along the longer side
	wanted := t.swatch()
	if t.working || wanted.Equal(t.laid) {
		return
	}
	if cloth := (paint.Swatch{Size: wanted.Size, Repeats: wanted.Repeats}); cloth != t.cloth {
		t.cloth, t.easel = cloth, paint.NewEasel(cloth, max(cloth.Size.X(), cloth.Size.Y())/texels)
	}
	easel := t.easel
	t.working = true
	t.errands.start(func(context.Context) func() {
		painting := easel.Paint(wanted.Strokes)
		return func() {
			if t.working, t.laid, t.painting = false, wanted, painting; t.room == t {
				t.viewport.stage.setScenery(func(stage view.Stage) { view.ShowSwatch(stage, wanted, painting) })
				t.collect()
			}
		}
	})
}

func (t *paintingTable) overlay() {
	const pitch = 58 // degrees; from straight above, the handle would hide the tuft
	if size := t.laid.Size; size != t.framed {
		t.framed = size
		t.viewport.frameScenery("swatch", 0, pitch, []mgl32.Vec3{{}, view.OnSwatch(size).Point, {size.X(), 0, 0}})
	}
}

func (t *paintingTable) under(pointer mgl32.Vec2) (scene.ClothPoint, bool) {
	flat, ok := view.PickSwatch(t.viewport.rayThrough(pointer))
	size := t.swatch().Size
	return scene.ClothPoint{Garment: scene.OnSwatch, Flat: flat}, ok && flat.Sub(size.Mul(0.5)).Len() < size.Len()
}

func (*paintingTable) bearingOf(at scene.ClothPoint) (drape.Bearing, bool) {
	return view.OnSwatch(at.Flat), true
}
func (t *paintingTable) clothOf(int) paint.Cloth       { return t.cloth }
func (t *paintingTable) paintingOf(int) paint.Painting { return t.painting }

func (*paintingTable) openFile(string) bool { return false }

func (t *paintingTable) layOut(status, left, right box, _ *box) {
	t.collect()
	t.fixedPanel("status", status, func() {
		t.statusLight(&status, "Painting", sage, "The fitting waits while you paint")
		t.statusDetails(status, nil, brushHints)
	})
	t.scrollingPanel("swatch", left, t.swatchPage)
	t.scrollingPanel("brush", right, func(column *box) {
		t.heading(column, "Brush")
		t.brushControls(column)
		laid := t.swatch()
		t.strokeButtons(column, scene.OnSwatch, "swatch", func() ([]byte, error) { return paint.Picture(laid, paint.UsualDPI, false) })
	})
}

func (t *paintingTable) swatchPage(column *box) {
	s := t.swatch()
	t.heading(column, "Swatch")
	for k, side := range []string{"Width", "Height"} {
		f := field{name: "swatch " + side, tip: "The swatch's real size, which its print keeps", text: fmt.Sprintf("%.4g", 100*s.Size[k]), ink: ink, edge: hairline}
		text, entered := t.labelledField(column.cutTop(rowHeight), side, "cm", f)
		if length, err := swatch.ParseLength(text); entered && err == nil && length >= scene.SmallestSwatch && length <= scene.LargestSwatch {
			s.Size[k] = length
			t.edit(scene.LaySwatch(s))
		} else if entered {
			t.notice = notice{fmt.Sprintf("A swatch is from %g to %g cm a side.", 100*scene.SmallestSwatch, 100*scene.LargestSwatch), madder}
		}
	}
	t.tickRow(column, action{name: "Repeats", tip: "Ink that leaves one side comes back on the other, so that the print has no join", chosen: s.Repeats, run: func() {
		s.Repeats = !s.Repeats
		t.edit(scene.LaySwatch(s))
	}})
	t.colourCard(column, "swatch colour", "Cloth", s.Colour, func(colour string) {
		s.Colour = cmp.Or(colour, scene.BlankSwatch().Colour)
		t.edit(scene.LaySwatch(s))
	})
	column.cutTop(gap)
	t.paragraph(column, small, softInk, "The cloth is only to paint on. The print is the ink alone.")
	column.cutTop(margin)
	t.button(column.cutTop(controlHeight+2), t.ownExport())
}

func (t *paintingTable) ownExport() action {
	return action{
		name: "Export swatch…", tip: "Write the ink as a picture (.png), or the strokes (.strokes) for pintuck paint", shortcut: shortcut{glfw.KeyE, command}, disabled: t.asking,
		run: func() {
			t.askWhereToWrite("Export the swatch as .png or .strokes", "Export", t.suggest("swatch.png"), []string{".png", scenefile.StrokesExtension}, t.exportSwatch)
		},
	}
}

func (t *paintingTable) exportSwatch(path string) {
	s := t.swatch()
	t.write(path, func(ctx context.Context) error {
		if scenefile.IsStrokes(path) {
			return scenefile.SaveStrokes(path, s)
		}
		if !strings.EqualFold(filepath.Ext(path), ".png") {
			return fmt.Errorf("%s: a swatch is written as .png or %s", path, scenefile.StrokesExtension)
		}
		file, err := paint.Picture(s, paint.UsualDPI, false)
		if err != nil {
			return err
		}
		return export.Bytes(ctx, path, file)
	})
}

// openStrokes is the part of openFiles that is done off the GL thread.
func (e *editor) openStrokes(path string, rest func()) (then func()) {
	s, err := scenefile.OpenStrokes(path)
	return func() {
		if err != nil {
			e.notice = problem(err)
			return
		}
		e.edit(scene.LaySwatch(s))
		rest()
	}
}
