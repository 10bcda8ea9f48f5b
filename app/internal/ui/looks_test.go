//go:build cgo && linux

package ui

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

func TestPaintingScanningAndLightingInTheRealWindow(t *testing.T) {
	anchor := scene.Print{Source: "anchor", Width: 0.07, Placed: true}
	d := sitDown(t, scene.Default().With(scene.Wear("t-shirt"), scene.SetSpacing(0.04), scene.SetColour(0, "#f1ece0"), scene.AddPrint(0, anchor)))
	d.withoutDialogs()
	d.do("key 2")
	d.until("it is at rest, seen from the front and drawn with care", func() bool {
		return d.frame().Phase == drape.Settled && d.viewport.looksFrom(0) && d.viewport.glide == nil && d.viewport.stage.rough.IsZero()
	})
	d.dragThePrint()
	d.paintTheGarment()
	d.paintASwatch()
	d.wearAScan()
	d.lightAndExport()
}

// onFront returns where the T-shirt's front is seen, so far aside at the waist.
func (d *desk) onFront(aside float32) mgl32.Vec2 {
	hit, _ := d.frame().PickCloth(drape.Ray{Origin: mgl32.Vec3{aside, d.frame().Figure.Measurements.WaistHeight + 0.02, 2}, Direction: mgl32.Vec3{0, 0, -1}})
	bearing, _ := d.frame().BearingOf(hit.Exact)
	at := d.seen(bearing.Point)
	return mgl32.Vec2{whole(at.X()), whole(at.Y())}
}

func (d *desk) dragThePrint() {
	d.click("Outfit tab")
	d.click("Trims page")
	d.find("print 1")
	before := d.frame().Outfit.Garments[0].Placed[0].Middle
	bearing, _ := d.frame().BearingOf(scene.ClothPoint{Piece: before.Piece, Flat: before.Flat})
	from := mgl32.Vec2{whole(d.seen(bearing.Point).X()), whole(d.seen(bearing.Point).Y())}
	d.drag(1, from, from.Add(mgl32.Vec2{5, 0}), from.Add(mgl32.Vec2{12, 0}))
	d.until("the print has moved aside", func() bool {
		by := d.frame().Outfit.Garments[0].Placed[0].Middle.Flat.Sub(before.Flat)
		return mgl32.Abs(by.X()) > 0.025 && mgl32.Abs(by.Y()) < 0.015 && d.history.UndoName() == "Change print"
	})
}

func (d *desk) isInked(at mgl32.Vec2) bool { return d.colours([]mgl32.Vec2{at})[0].G < 110 }

func (d *desk) paintTheGarment() {
	from, middle, to := d.onFront(-0.1), d.onFront(0), d.onFront(0.1)
	d.do("key i")
	d.moveTo(from)
	d.until("the brush is over the cloth", func() bool { return d.viewport.held.Sections != nil })
	d.do("click --repeat 4 4 key bracketright key bracketright key Up")
	usual := newBrushTool()
	d.until("it is pressed harder, wider and leant", func() bool {
		return d.brush.pressure == 0.8 && d.brush.Width > 0.017 && d.brush.lean.Y() > usual.lean.Y()
	})
	d.drag(1, from, middle, to)
	d.moveTo(d.find("Wash off").middle())
	d.until("the stroke is seen", func() bool {
		return len(d.scene.Strokes(0)) == 1 && d.viewport.held.Sections == nil && d.isInked(middle)
	})
	d.do("key ctrl+z")
	d.until("one undo has taken all of it off", func() bool { return len(d.scene.Strokes(0)) == 0 && !d.isInked(middle) })
}

func (d *desk) paintASwatch() {
	d.click("Paint a swatch")
	d.until("the swatch is laid", func() bool { return d.viewport.body == "swatch" })
	at := func(x, y float32) mgl32.Vec2 {
		p := d.seen(view.OnSwatch(mgl32.Vec2{x, y}).Point)
		return mgl32.Vec2{whole(p.X()), whole(p.Y())}
	}
	d.drag(1, at(0.05, 0.1), at(0.1, 0.1), at(0.15, 0.1), at(0.25, 0.1))
	d.moveTo(d.find("Wash off").middle())
	d.until("the stroke is seen", func() bool {
		return d.viewport.held.Sections == nil && d.isInked(at(0.12, 0.1)) && !d.isInked(at(0.12, 0.2))
	})
	d.click("Keep as a print")
	d.until("it is in the library, at its size", func() bool {
		m, found := d.library.store.Named(library.Prints, "Brushwork")
		return found && m.Detail == "30 cm, all over"
	})
	d.do("key Escape")
	d.click("Back to the fitting")
	d.until("the fitting is back", d.inFitting)
	d.do("key q")
}

func (d *desk) wearAScan() {
	scan, path := image.NewRGBA(image.Rect(0, 0, 64, 64)), filepath.Join(d.t.TempDir(), "moss.png")
	draw.Draw(scan, scan.Rect, image.NewUniform(color.RGBA{40, 160, 50, 255}), image.Point{}, draw.Src)
	file, err := os.Create(path)
	if err != nil || png.Encode(file, scan) != nil || file.Close() != nil {
		d.t.Fatal("the scan was not written")
	}
	d.edit(scene.SetColour(0, ""))
	d.click("Cloth menu")
	d.click("menu item Fabric from a scan…")
	d.typeAnswer("path", path)
	d.until("it asks for the width", func() bool { return d.scan != nil && d.scan.err != nil })
	d.typeInto("scan width", "5")
	d.until("the fabric is made", func() bool { return !d.scan.working && d.scan.err == nil })
	d.scrollTo("Put it on")
	d.click("Put it on")
	d.until("the T-shirt is made of it", func() bool { c := d.colours([]mgl32.Vec2{d.onFront(0)})[0]; return c.G/2 > c.R })
}

func (d *desk) lightAndExport() {
	corner := []mgl32.Vec2{d.viewport.box.corner().Add(mgl32.Vec2{9, 90})}
	d.click("Room tab")
	d.click("Evening")
	d.until("the room is dark", func() bool { return d.colours(corner)[0].G < 90 })
	d.click("Light detail")
	d.until("the light preset is kept", func() bool {
		return readSettings(settingsPath()).quality() == render.Light && !d.viewport.stage.renderer.Refines()
	})

	dir := d.t.TempDir()
	d.typeInto("picture size", "90x120")
	d.click("Clear background")
	d.click("Export picture…")
	d.typeAnswer("path", filepath.Join(dir, "p"))
	d.until("the picture is written", func() bool { return d.notice.colour == sage })
	file, err := os.Open(filepath.Join(dir, "p.png"))
	if err != nil {
		d.t.Fatal(err)
	}
	defer file.Close()
	if p, err := png.Decode(file); err != nil || p.Bounds().Dx() != 90 || p.At(2, 2).(color.NRGBA).A != 0 || p.At(45, 45).(color.NRGBA).A != 0xff {
		d.t.Errorf("it is not a cut-out of 90 × 120 pixels (%v)", err)
	}

	bad := filepath.Join(dir, "bad.hdr")
	if err := os.WriteFile(bad, []byte("#?RADIANCE\n\n-Y 4 +X 8\n"), 0o600); err != nil {
		d.t.Fatal(err)
	}
	d.input.dropped = []string{bad}
	d.until("a damaged light is refused and taken back", func() bool { return d.notice.colour == madder && d.scene.Workrooms.Light.Source == "evening" })
}
