//go:build cgo && linux

package ui

import (
	"image/color"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/toile"
)

func (d *desk) untilAtRest(what string, holds func() bool) {
	d.t.Helper()
	d.until(what, func() bool {
		return holds() && d.shown.Scene.Equal(d.scene) && d.frame().Phase == drape.Settled && d.viewport.glide == nil
	})
}

// orbitTo drags the view round to some angles, in degrees.
func (d *desk) orbitTo(yaw, pitch float32) {
	d.t.Helper()
	d.until("the camera is still", func() bool { return d.viewport.glide == nil })
	v := &d.viewport
	turn := mgl32.Vec2{v.camera.Yaw - mgl32.DegToRad(yaw), mgl32.DegToRad(pitch) - v.camera.Pitch}.Mul(v.box.h / math.Pi)
	from := v.box.middle().Sub(turn.Mul(0.5))
	d.drag(3, from, from.Add(turn))
}

// skin returns the place so many centimetres outward, up and forward from a landmark.
func (d *desk) skin(l draw.Landmark, outward, up, forward float32) mgl32.Vec3 {
	figure, _ := d.wearer().Drawable()
	return figure.Locate(draw.Spot{Point: draw.Point{Landmark: l, Offset: mgl32.Vec3{outward, up, forward}.Mul(0.01)}}).At
}

func (d *desk) toile() toile.Stand {
	stand, _ := drapingTool{d.editor, &d.design.draper}.stand()
	return stand
}

// onPiece returns where a point of a piece lies, given in centimetres.
func (d *desk) onPiece(piece string, x, y float64) mgl32.Vec3 {
	return d.toile().Chalk(d.draft().Piece(piece), drafttest.Points(x, y)).Among(d.frame().Points)[0]
}

func (d *desk) dragOver(from, to mgl32.Vec3) {
	d.t.Helper()
	a, b := d.seen(from), d.seen(to)
	d.drag(1, a, a.Add(b.Sub(a).Mul(0.3)), a.Add(b.Sub(a).Mul(0.7)), b)
}

// edited does something with the mouse, and waits until the cloth has come to rest in the changed scene.
func (d *desk) edited(what string, act func()) {
	d.t.Helper()
	before := d.scene
	act()
	d.untilAtRest(what, func() bool { return !d.scene.Equal(before) })
}

func (d *desk) pinTo(from, to mgl32.Vec3) {
	d.t.Helper()
	d.edited("it is pinned", func() { d.dragOver(from, to) })
}

// markAndCut clicks through some places, and then cuts at the last but one.
func (d *desk) markAndCut(through ...mgl32.Vec3) {
	d.t.Helper()
	d.click("Mark design tool")
	d.edited("it is marked", func() {
		for _, at := range through {
			d.clickAt(d.seen(at))
		}
		d.do("key Return")
	})
	d.click("Cut design tool")
	d.edited("it is cut", func() { d.clickAt(d.seen(through[len(through)-2])) })
}

func TestACowlIsDrapedMarkedCutExportedAndSewnAgainInTheRealWindow(t *testing.T) {
	d := sitDown(t, scene.Default().With(scene.Wear(draw.BodiceName), scene.SetFabric(0, "jersey")))
	d.click("Design")
	d.click("Drape on a form")
	d.typeInto("Width field", "52")
	d.typeInto("Length field", "52")
	d.click("On the bias")
	d.edited("a square hangs before a form", func() { d.click("Take a length") })
	if d.frame().Figure.Form == nil || d.draft().Piece("front").Grain != math.Pi/4 {
		t.Fatalf("the scene is %+v", d.scene)
	}
	neck, shoulder, underarm, waist := d.skin(draw.ShoulderTip, -7.5, 1.5, 0), d.skin(draw.ShoulderTip, -3.3, 0.5, 0), d.skin(draw.Armpit, 0, -4, 1), d.skin(draw.SideWaist, 0, 0, 0)

	d.orbitTo(0, 30)
	d.pinTo(d.onPiece("front", 0, 25), d.skin(draw.CentreBust, 0, 3, 0))
	d.pinTo(d.frame().Pins[1].Point, neck)
	d.orbitTo(25, 25)
	d.pinTo(d.onPiece("front", 25.4, 21), shoulder)
	d.orbitTo(65, 20)
	d.pinTo(d.onPiece("front", 23, 6.5), underarm)
	d.pinTo(d.onPiece("front", 20.5, -8), waist)
	d.markAndCut(shoulder, d.onPiece("front", 21, 13), underarm, waist, d.onPiece("front", 0, -21))
	d.orbitTo(0, 5)
	d.click("Smooth design tool")
	d.dragOver(d.skin(draw.CentreBust, 0, -4, 0), d.skin(draw.Navel, 0, -4, 0))
	d.until("the stroke moves the cloth", func() bool { return d.frame().Phase != drape.Settled })
	d.untilAtRest("it is smoothed", func() bool { return true })
	d.seeACowl()
	grid := gridOn(d.draft().Piece("front"))
	draped := d.toile().Chalk(d.draft().Piece("front"), grid).Among(d.frame().Points)

	d.orbitTo(180, 30)
	d.click("On the bias")
	d.edited("another hangs behind, on grain", func() { d.click("Take a length") })
	d.pinTo(d.onPiece("back", -12, 25.3), neck)
	d.pinTo(d.onPiece("back", -16.5, 25.3), shoulder)
	d.markAndCut(shoulder, d.onPiece("back", -16, 14), d.onPiece("back", -20, 6), d.onPiece("back", -16, -9), d.onPiece("back", 0, -9))
	d.click("Pin design tool")
	d.orbitTo(125, 20)
	d.pinTo(d.onPiece("back", -19.5, 6), underarm)
	d.pinTo(d.onPiece("back", -15.7, -8.7), waist)
	d.edited("it is sewn up", func() { d.click("Sew up") })
	d.edited("it is worn", func() { d.click("Try the toile on") })

	path := filepath.Join(t.TempDir(), "cowl.dxf")
	d.exportPattern(path) // where the file dialog would end
	d.until("it is written", func() bool { return strings.HasPrefix(d.notice.text, "Exported") })
	d.edited("the file's front is in the place of its own", func() { d.edit(scene.Redraft("Read", 0, d.draft(), withFrontFrom(t, d.draft(), path))) })
	d.orbitTo(0, 5)
	d.do("key r")
	d.until("it is hung up flat", func() bool { return d.frame().Phase == drape.Sewing })
	d.untilAtRest("it is sewn on again", func() bool { return true })
	d.seeACowl()
	var mean float32
	for i, p := range d.toile().Chalk(d.draft().Piece("front"), grid).Among(d.frame().Points) {
		mean += p.Sub(draped[i]).Len() / float32(len(draped))
	}
	if t.Logf("sewn again, it hangs %.1f mm from the toile", 1000*mean); !(mean < 0.015) || len(d.scene.Pins) > 0 || len(d.draft().Seams) != 4 {
		t.Errorf("it hangs %.1f mm from the toile, by %d pins and %d seams", 1000*mean, len(d.scene.Pins), len(d.draft().Seams))
	}
}

// gridOn returns points that are spread evenly over a piece.
func gridOn(p *draft.Piece) (grid []draft.Point) {
	for i := range 60 * 60 {
		if at := (draft.Point{X: float64(i%60)/100 - 0.3, Y: float64(i/60)/100 - 0.3}); at.Depth(p.Outline()) > 0 {
			grid = append(grid, at)
		}
	}
	return grid
}

// withFrontFrom returns a draft whose front is as a file has it, with the seams and the place of its own.
func withFrontFrom(t *testing.T, own *draft.Draft, path string) *draft.Draft {
	filed, _, err := patternfile.Open(path, patternfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	front := filed.Piece("front")
	filed.Pieces = []draft.Piece{*front}
	named := drafttest.Changed(t, own, false, func(c *draft.Cutter) {
		c.Piece("front").Origin = draft.Origin{Name: front.Origin.Name, Turn: front.Origin.Turn + math.Remainder(math.Pi/4-front.Grain, math.Pi)}
	})
	reloaded, changed, err := named.Reloaded(filed)
	if err != nil || len(changed) != 1 {
		t.Fatal(changed, err)
	}
	read, cut := reloaded.Piece("front"), own.Piece("front")
	for _, at := range read.Outline() {
		if depth := at.Depth(cut.Outline()); math.Abs(depth) > 0.001 || math.Abs(read.Grain-cut.Grain) > 0.01 {
			t.Fatalf("the file's front is %.1f mm off at %v, with its grain at %.2f", 1000*depth, at, read.Grain)
		}
	}
	return reloaded
}

// seeACowl reads the screen down the centre front and to each side of it, for a cowl seldom falls dead centre.
// It looks for skin to well below the throat, and then cloth that is light and dark by turns.
func (d *desk) seeACowl() {
	d.t.Helper()
	d.moveTo(mgl32.Vec2{1, 1})
	d.until("the picture is at its best", func() bool { _, due := d.viewport.stage.refiningDue(); return !due && d.now.pointer.X() < 2 })
	throat, bust := d.skin(draw.NeckCentre, 0, 0, 0), d.skin(draw.CentreBust, 0, -4, 0)
	var bare float32
	var folds int
	for _, aside := range []float32{-0.03, -0.015, 0.015, 0.03} { // clear of the form's tape
		var column []mgl32.Vec2
		for at := d.seen(throat.Add(mgl32.Vec3{aside, 0, 0})); at.Y() < d.seen(bust).Y(); at[1]++ {
			column = append(column, at)
		}
		skin, shadows := skinAndFolds(d.colours(column))
		bare, folds = max(bare, float32(skin)/float32(len(column))), max(folds, shadows)
	}
	if d.t.Logf("%.0f %% of the way from the throat to the bust is bare, and the rest shows %d folds", 100*bare, folds); bare < 0.2 || folds < 2 {
		d.t.Error("that is no cowl")
	}
}

func skinAndFolds(column []color.RGBA) (skin, folds int) {
	lightest, darkest := 0, 255
	for _, c := range column {
		switch light := int(c.G); {
		case c.R > c.G:
			skin++
		case light > lightest && lightest-darkest < 15:
			lightest, darkest = light, light
		case light > darkest+15 && lightest-darkest >= 15: // out of a fold's shadow
			folds, lightest, darkest = folds+1, light, light
		default:
			darkest = min(darkest, light)
		}
	}
	return skin, folds
}

// drawThrough clicks some places with the pen, holding the command key for all that are round.
func (d *desk) drawThrough(round []bool, places ...mgl32.Vec3) {
	d.t.Helper()
	for i, at := range places {
		if round[i] {
			d.do("keydown ctrl")
		}
		d.clickAt(d.seen(at))
		d.do("keyup ctrl")
	}
}

// foldHeight is how far the middle of the yoke's front stands out beyond the cloth 5 cm to each side, m.
func (d *desk) foldHeight() float32 {
	return d.onPiece("front", 0, -4).Sub(d.onPiece("front", -5, -4).Add(d.onPiece("front", 5, -4)).Mul(0.5)).Z()
}

func TestAYokeIsDrawnSculptedSavedReopenedFinerAndUndoneInTheRealWindow(t *testing.T) {
	d := sitDown(t, scene.Default().With(scene.SetSpacing(0.015)))
	d.do("key g")
	d.find("Outline design tool")
	neck, shoulder := d.skin(draw.SideNeck, 3, -1, 0), d.skin(draw.ShoulderTip, 0, 0, 0)
	d.orbitTo(25, 25)
	d.drawThrough([]bool{true, false, false, false, true}, d.skin(draw.NeckCentre, 0, 0, 0), neck, shoulder, d.skin(draw.FrontArmhole, 0, -3, 0), d.skin(draw.CentreBust, 0, 5, 0))
	d.do("key Return")
	d.untilAtRest("the front is a piece", func() bool { return d.selection.source == scene.Drawn && d.design.pen.from == 0 })

	d.orbitTo(155, 25)
	d.drawThrough([]bool{false, true}, neck, d.skin(draw.Nape, 0, -4, 0))
	d.do("key Return")
	d.drawThrough([]bool{false, false}, shoulder, d.skin(draw.BackArmhole, 0, -3, 0))
	d.do("key Return")
	d.until("the open loop is pointed out", func() bool { return len(d.design.pen.cut.Faults) == 1 && d.controls["mend 1"] != box{} })
	d.edited("it is mended", func() { d.click("mend 1") })
	if cut := d.design.pen.cut; len(cut.Faults) > 0 || len(cut.Draft.Pieces) != 2 || len(cut.Draft.Seams) != 2 || d.frame().Readings.FellOff {
		t.Fatalf("the yoke has the faults %v, %d pieces and %d seams", cut.Faults, len(cut.Draft.Pieces), len(cut.Draft.Seams))
	}

	d.orbitTo(0, 20)
	d.click("Sculpt the cloth")
	d.find("Keep as the rest shape")
	plain := d.foldHeight()
	for range 2 {
		d.edited("a fold is pulled out", func() { d.dragOver(d.onPiece("front", 0, 0), d.onPiece("front", 0, -7)) })
	}
	d.edited("it is kept", func() { d.click("Keep as the rest shape") })
	kept := d.foldHeight()
	if t.Logf("the fold stands %.1f mm high, and the plain cloth %.1f", 1000*kept, 1000*plain); kept < plain+0.012 {
		t.Fatal("that is no fold")
	}

	path := filepath.Join(t.TempDir(), "yoke.pintuck")
	d.withoutDialogs()
	d.do("key ctrl+s")
	d.typeAnswer("path", path)
	d.until("it is saved", func() bool { return len(d.recent) == 1 && !d.unsaved() })
	d.do("key ctrl+n")
	d.until("a new scene is begun", func() bool { return d.shown.Scene.Equal(scene.Default()) })
	d.click("File menu")
	d.click("menu item recent " + path)
	d.untilAtRest("the scene is open", func() bool { return d.selection.source == scene.Drawn })
	coarse := len(d.frame().Points)
	d.click("Cloth tab")
	d.scrollTo("5 mm")
	d.edited("it is finer", func() { d.click("5 mm") })
	stillThere := func(when string) {
		t.Helper()
		if t.Logf("%s, the fold is %.1f mm high", when, 1000*d.foldHeight()); mgl32.Abs(d.foldHeight()-kept) > kept/3 || len(d.frame().Points) < 6*coarse {
			t.Errorf("%s, on %d vertices, the fold is %.1f mm high and not %.1f", when, len(d.frame().Points), 1000*d.foldHeight(), 1000*kept)
		}
	}
	stillThere("reopened")

	d.click("Design")
	d.edited("it is cleared", func() { d.click("Clear sculpting") })
	if d.foldHeight() > plain+(kept-plain)/3 {
		t.Errorf("cleared, the fold is still %.1f mm high", 1000*d.foldHeight())
	}
	d.edited("that is undone", func() { d.do("key ctrl+z") })
	stillThere("undone")
}
