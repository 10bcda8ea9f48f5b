//go:build cgo && linux

package ui

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/render"
)

// clickTable clicks points, in centimetres, of a piece or with "" of the table.
func (d *desk) clickTable(piece string, cm ...float64) {
	d.t.Helper()
	for _, at := range drafttest.Points(cm...) {
		d.clickAt(d.onTableAt(d.draft().Piece(piece), at))
	}
}

func (d *desk) clickAt(place mgl32.Vec2) {
	d.t.Helper()
	d.drag(1, place, place)
}

func (d *desk) untilWorn(what string, holds func(*draft.Draft) bool) {
	d.t.Helper()
	d.until(what, func() bool {
		return d.draft() != nil && holds(d.draft()) && d.shown.Scene.Equal(d.scene) && (d.paused || d.frame().Phase == drape.Settled)
	})
}

func TestASkirtIsDrawnSewnAlteredAndUndoneInTheRealWindow(t *testing.T) {
	first := scene.Default()
	first.Spacing = 0.03
	d := sitDown(t, first)
	d.click("File menu")
	d.click("menu item New pattern")
	d.until("the table is empty", func() bool { return d.pattern.blank && d.pattern.table.framed != "" })
	d.clickTable("", -58, 30, -22, 30, -5, -30, -75, -30, -58, 30)
	d.clickTable("", 22, 30, 58, 30, 75, -30, 5, -30, 22, 30)
	d.untilWorn("two pieces hang by the waist", func(p *draft.Draft) bool { return len(p.Pieces) == 2 && len(d.frame().Outfit.Garments[0].Pieces) == 2 })

	d.moveByTheGizmo()
	d.sewTheSides()
	d.do("key space")
	d.untilWorn("the skirt hangs", func(*draft.Draft) bool { return !d.paused })
	worn := render.BoxAround(d.frame().Points)
	if waist := d.measurements().WaistHeight; d.frame().Readings.FellOff || mgl32.Abs(worn.Max.Y()-waist) > 0.08 {
		t.Fatalf("it hangs from %.2f m, and the waist is at %.2f", worn.Max.Y(), waist)
	}
	d.find("finished Waist")
	d.until("it has been measured at rest", func() bool { return d.fit.assessment.frame == d.fit.frames })
	if g := d.fit.assessment.report.Garments[0]; mgl32.Abs(g.At(scene.AtWaist).Cut-0.72) > 0.03 || mgl32.Abs(g.Length-0.6) > 0.006 {
		t.Errorf("its finished waist is %.3f m, and its length %.3f", g.At(scene.AtWaist).Cut, g.Length)
	}

	d.click("Edit tool")
	d.clickTable("front", -10, -30)
	d.click("Move out by field")
	d.do("type 10,5")
	d.do("key Return")
	d.untilWorn("the hem is longer", func(p *draft.Draft) bool { return plane.Extent(p.Piece("back").Outline()).Y > 0.7 })
	if fell := worn.Min.Y() - render.BoxAround(d.frame().Points).Min.Y(); mgl32.Abs(fell-0.105) > 0.025 {
		t.Errorf("the hem fell by %.3f m", fell)
	}

	d.click("Line tool")
	d.clickTable("front", 8, 30, 8, -48)
	d.click("line as pleat")
	d.untilWorn("there is a pleat on each side", func(p *draft.Draft) bool {
		return len(p.Piece("front").Lines) == 2 && p.Piece("front").Lines[1].Kind == draft.Pleat
	})
	if g := d.frame().Outfit.Garments[0]; g.FoldAngle() < 160 || d.frame().Readings.FellOff {
		t.Errorf("its sharpest fold is %v°", g.FoldAngle())
	}
	d.mapThePattern()

	d.do("key --repeat 12 ctrl+z")
	d.until("undoing it all gives the dress again", func() bool { return d.shown.Scene.Equal(first) && d.history.UndoName() == "" })
}

func (d *desk) moveByTheGizmo() {
	d.click("Place tool")
	d.clickTable("front", 0, 10)
	from := d.find("gizmo up").middle()
	d.drag(1, from, from.Add(mgl32.Vec2{0, -4}), from.Add(mgl32.Vec2{0, -15}))
	d.untilWorn("the front is raised", func(p *draft.Draft) bool { return p.Piece("front").Place.Shift.Y > 0.02 })
	d.clickAt(d.seen(d.measurements().ArmCentre))
	d.untilWorn("a click puts it round the arm", func(p *draft.Draft) bool { return p.Piece("front").Place == draft.Place{Zone: draft.Arm, Side: 1} })
	d.click("place waist front, Middle")
	d.untilWorn("it is at the waist again", func(p *draft.Draft) bool { return p.Piece("front").Place == draft.Place{Zone: draft.Waist} })
}

// sewTheSides picks the first edge on the figure, and the other on the table.
func (d *desk) sewTheSides() {
	d.click("Sew tool")
	vertex, _ := d.frame().Outfit.VertexAt(scene.ClothPoint{Piece: "front", Flat: mgl32.Vec2{0.265, 0}})
	d.clickAt(d.seen(d.frame().Points[vertex].Sub(mgl32.Vec3{0.015, 0, 0})))
	d.clickTable("back", 26.5, 0)
	d.until("the wrong edge would twist", func() bool { return d.seamToBe().twisted })
	d.clickTable("back", 26.5, 0, -26.5, 0)
	d.until("the right one would not", func() bool { return len(d.pattern.proposal.B) == 1 && !d.seamToBe().twisted })
	d.click("Sew it")
	d.untilWorn("both sides are sewn", func(p *draft.Draft) bool { return len(p.Seams) == 2 })
}

func (d *desk) mapThePattern() {
	middle := []mgl32.Vec2{d.onTableAt(d.draft().Piece("back"), draft.Point{X: 0.1, Y: -0.2})}
	isBlue := func() bool { return int(d.colours(middle)[0].B) > int(d.colours(middle)[0].R)+60 }
	if isBlue() {
		d.t.Fatal("the piece is blue already")
	}
	d.click("Pressure map")
	d.until("the flat piece shows the map too", isBlue)
}

func TestAPatternIsImportedMendedReloadedAndExportedInTheRealWindow(t *testing.T) {
	first := scene.Default()
	first.Spacing = 0.05
	d := sitDown(t, first)
	path := filepath.Join(t.TempDir(), "skirt.dxf")
	save := func(skirt *draft.Draft) {
		f, err := patternfile.FromDrafts([]*draft.Draft{skirt}, []string{""}, 0)
		if err != nil {
			t.Fatal(err)
		}
		f.Sizes[0].Pieces = append(f.Sizes[0].Pieces, patternfile.Piece{Name: "tab", Quantity: 1, Open: true, Cut: drafttest.Points(0, 0, 20, 0, 20, 20, 0, 20, 0, 3)})
		if err := os.WriteFile(path, f.DXF(time.Time{}), 0o600); err != nil {
			t.Fatal(err)
		}
		d.input.dropped = []string{path}
	}
	save(drafttest.Skirt(t))
	d.until("it says how the file was read", func() bool {
		return strings.Contains(d.notice.text, "Read in mm") && strings.Contains(d.notice.text, "red ring")
	})
	d.click("Accept all")
	d.untilWorn("the skirt is on", func(p *draft.Draft) bool { return len(p.Seams) == 2 && !hasSuggestions(p) })

	d.click("pattern piece tab")
	d.click("Edit page")
	d.click("Close the gap")
	d.untilWorn("the tab is mended", func(p *draft.Draft) bool { return p.Piece("tab").Fault() == nil })

	corner := d.onTableAt(d.draft().Piece("front"), draft.Point{X: 0.35, Y: -0.3})
	d.drag(1, corner, corner.Add(mgl32.Vec2{4, 0}), corner.Add(mgl32.Vec2{float32(0.05 * d.pattern.table.zoom), 2}))
	d.untilWorn("a corner and its image snap out by 5 cm", func(p *draft.Draft) bool {
		return plane.Extent(p.Piece("front").Outline()).To(draft.Point{X: 0.8, Y: 0.6}) < 1e-6
	})

	save(drafttest.Changed(t, drafttest.Skirt(t), false, func(c *draft.Cutter) { c.MoveOut(0.05, draft.Ref{Piece: "back", ID: drafttest.Hem}) }))
	d.untilWorn("the corrected back comes in, and the rest stays", func(p *draft.Draft) bool {
		return math.Abs(plane.Extent(p.Piece("back").Outline()).Y-0.65) < 1e-4 && plane.Extent(p.Piece("front").Outline()).X > 0.79 && len(p.Seams) == 2
	})

	d.click("Line tool")
	d.clickTable("back", -45, 0, 45, 0)
	d.click("line as cut")
	d.untilWorn("the back is cut in two", func(p *draft.Draft) bool { return len(p.Pieces) == 4 && d.pattern.picked == pick{} })

	d.click("Export page")
	d.until("the fabric is worked out", func() bool { return strings.HasPrefix(d.pattern.marker.words, "It takes 0.") })
	d.click("as SVG")
	d.until("the format is chosen", func() bool { return d.settings.Cutting.extension() == ".svg" })
	out := filepath.Join(t.TempDir(), "skirt.svg")
	d.exportPattern(out) // where the file dialog would end
	d.until("it is written", func() bool { return strings.HasPrefix(d.notice.text, "Exported") })
	if f, err := patternfile.Read(out, patternfile.Options{}); err != nil || len(f.Sizes[0].Pieces) != 4 || f.Sizes[0].Pieces[0].Sew == nil {
		t.Errorf("it came back as %+v, %v", f, err)
	}
}
