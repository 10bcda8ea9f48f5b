//go:build cgo && linux

package ui

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func TestModulesAreCombinedAndKeptInTheRealWindow(t *testing.T) {
	first := scene.Default()
	first.Garments[0].Source, first.Spacing = "t-shirt", 0.05
	d := sitDown(t, first)

	d.swapASleeve()
	d.dyeAndHideAPiece()
	d.makeAFabricOfOnesOwn()
	d.dropAPicture()
	d.sleeveTheTopUnderSomeShorts()
	d.startANewSceneFromAField()

	d.do("key --repeat 15 ctrl+z")
	d.until("undoing everything gives the first scene", func() bool { return d.shown.Scene.Equal(first) })
}

// pick opens a shelf, and clicks a module on it.
func (d *desk) pick(kind library.Kind, id string) {
	d.t.Helper()
	d.click(kind.String() + " shelf")
	d.scrollTo(id)
	d.click(id)
}

func (d *desk) wears(part string) bool {
	return slices.ContainsFunc(d.frame().Outfit.Garments[0].Pieces, func(p drape.Piece) bool { return p.Part == part })
}

func (d *desk) untilFound(ids ...string) {
	d.t.Helper()
	d.until("the shelf shows only "+strings.Join(ids, " and "), func() bool {
		return slices.EqualFunc(d.library.found.modules, ids, func(m library.Module, id string) bool { return m.ID == id })
	})
}

func (d *desk) swapASleeve() {
	d.click("parts shelf")
	d.typeInto("Search", "PUFF")
	d.untilFound("sleeve-puff")
	d.click("sleeve-puff")
	d.until("the puff sleeve is worn", func() bool { return d.wears("sleeve=puff") })

	d.scrollTo("sleeve length")
	track := d.find("sleeve length")
	d.drag(1, track.middle(), mgl32.Vec2{track.x + track.w, track.middle().Y()})
	if design, _ := d.scene.Garments[0].Design(); design[parts.Sleeve].Sliders[parts.Length] != 1 {
		d.t.Fatalf("the slider gave %v", design[parts.Sleeve])
	}
	d.click("sleeve list")
	d.click("sleeve=none")
	d.until("the sleeve is off", func() bool { return !d.wears("sleeve=puff") })

	before := d.scene
	d.typeInto("Search", "barrel")
	d.untilFound("cuff-barrel")
	d.click("cuff-barrel")
	d.until("a cuff with no sleeve says why it cannot be joined", func() bool { return strings.Contains(d.notice.text, "sleeve") })
	if !d.scene.Equal(before) {
		d.t.Error("the refused cuff changed the scene")
	}
	d.click("Dismiss")
}

func (d *desk) dyeAndHideAPiece() {
	d.until("the top is sewn", func() bool { return d.frame().Phase != drape.Sewing })
	m := d.frame().Figure.Measurements
	chest := d.seen(m.BustApex.Sub(mgl32.Vec3{0.02, 0.05, 0}))
	d.moveTo(chest)
	d.do("click 1")
	d.until("a click selects the front", func() bool { return len(d.selection.pieces) == 1 && strings.Contains(d.selection.pieces[0], "front") })
	d.scrollTo("colour Scarlet")
	d.click("colour Scarlet")
	d.until("it is red on the screen", func() bool { c := d.colours([]mgl32.Vec2{chest})[0]; return c.R/2 > c.G })
	d.scrollTo("Hide")
	d.click("Hide")
	d.until("the body shows in its place", func() bool { c := d.colours([]mgl32.Vec2{chest})[0]; return c.R/2 < c.G })
	d.do("key Escape")
	d.until("Escape selects the whole garment", func() bool { return d.selection.pieces == nil })
}

func (d *desk) makeAFabricOfOnesOwn() {
	d.click("fabrics shelf")
	d.moveTo(d.find("fabric-poplin").middle())
	d.do("click 3")
	d.typeInto("module name", "Sail<b>")
	d.until("the edit makes a copy", func() bool { return d.library.sheet.Own })
	own := d.library.sheet.Module
	d.typeInto("module weight_gsm", "333")
	d.until("the weight is kept", func() bool { return d.library.sheet.Revision > own.Revision })
	d.click("Wear module")
	d.until("the top is made of it", func() bool {
		f := d.frame().Outfit.Garments[0].Fabric
		return f.Name == "Sail<b>" && whole(1000*f.Density) == 333
	})
	d.until("it has a thumbnail", func() bool { return d.library.found.thumbnails[own.ID] != nil })

	file := filepath.Join(d.t.TempDir(), own.FileName())
	d.exportModule(own.ID, file)
	d.until("it is exported", func() bool { return strings.HasPrefix(d.notice.text, "Exported") })
	d.typeInto("Search", "sail")
	d.untilFound(own.ID)
	d.click("Delete module")
	d.untilFound()
	d.click("Library menu")
	d.click("menu item Restore")
	d.untilFound(own.ID)

	other, err := library.OpenUsual()
	if err != nil {
		d.t.Fatal(err)
	}
	defer other.Close()
	imported, err := other.Import(file, library.Hint{Name: "Sailcloth"})
	if err != nil {
		d.t.Fatal(err)
	}
	d.untilFound(own.ID, imported.ID) // though another Pintuck added it
}

func (d *desk) dropAPicture() {
	picture := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{G: 0xc0, A: 0xff}), image.Point{}, draw.Src)
	var file bytes.Buffer
	path := filepath.Join(d.t.TempDir(), "green.PNG")
	if err := cmp.Or(png.Encode(&file, picture), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		d.t.Fatal(err)
	}
	d.input.dropped = []string{path}
	d.do("key 8")
	back := d.frame().Figure.Measurements.Nape.Sub(mgl32.Vec3{0, 0.2, 0})
	d.until("the back is printed with it", func() bool { c := d.colours([]mgl32.Vec2{d.seen(back)})[0]; return c.G/2 > c.R })
}

func (d *desk) sleeveTheTopUnderSomeShorts() {
	d.edit(scene.AddLayer(1, "shorts"))
	d.selection.choose(1)
	d.click("parts shelf")
	d.typeInto("Search", "puff")
	d.untilFound("sleeve-puff")
	d.click("sleeve-puff")
	d.until("the sleeve goes to the garment that can take it", func() bool { return d.wears("sleeve=puff") && d.selection.layer == 0 })
}

func (d *desk) startANewSceneFromAField() {
	d.click("Search")
	d.until("the field has the keyboard", func() bool { return d.typing.name == "Search" })
	d.do("key ctrl+n")
	d.until("a key for the file still works", func() bool { return d.prompt != nil })
	d.click("answer Cancel")
	d.until("the question is gone", func() bool { return d.prompt == nil && d.typing == typing{} })
}
