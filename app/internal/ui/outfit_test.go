//go:build cgo && linux

package ui

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestAnOutfitIsPutTogetherInTheRealWindow(t *testing.T) {
	first := scene.Default()
	first.Garments[0].Source, first.Spacing = "skirt", 0.05
	d := sitDown(t, first)

	d.chooseTheElastic()
	d.trySprings()
	d.tuckInAShirt()
	d.cutTheSleevesInDenim()
	d.do("click --repeat 10 4")
	d.until("the page is back at its top", func() bool { return d.controls["layer 1 off"].y > d.controls["Outfit tab"].y+44 })
	d.click("layer 0 off")
	d.untilWearing("skirt in jersey")
	d.raiseTheWind()
	d.pressPleats()
	d.breakAStep()

	d.do("key --repeat 25 ctrl+z")
	d.until("undoing everything gives the first scene", func() bool { return d.shown.Scene.Equal(first) })
}

// untilWearing takes the garments innermost first.
func (d *desk) untilWearing(want ...string) {
	d.t.Helper()
	d.until("the figure wears "+strings.Join(want, " under "), func() bool {
		return slices.EqualFunc(d.frame().Outfit.Garments, want, func(g drape.Garment, w string) bool { return g.Name+" in "+g.FabricList() == w })
	})
}

func (d *desk) chooseTheElastic() {
	untilShorter := func(what string, want float32) {
		d.until(what, func() bool {
			shorter, _ := d.frame().Outfit.Garments[0].Elastic(scene.Waist)
			return mgl32.Abs(shorter-want) < 1e-3
		})
	}
	untilShorter("denim has no elastic", 0)
	d.pick(library.Fabrics, "fabric-jersey")
	untilShorter("jersey gets one", 0.15)
	d.click("Cloth tab")
	d.scrollTo("elastic None")
	d.click("elastic None")
	untilShorter("it is taken out", 0)
	d.click("elastic 20 %")
	untilShorter("a tighter one is put in", 0.2)
	d.click("opening hem")
	d.click("elastic 10 %")
	d.until("the hem has elastic too", func() bool {
		shorter, _ := d.frame().Outfit.Garments[0].Elastic(scene.Hem)
		return shorter > 0
	})
	untilShorter("the waist has kept its own", 0.2)
}

func (d *desk) trySprings() {
	d.scrollTo("solver springs")
	d.click("solver springs")
	d.until("springs move the cloth", func() bool { return d.frame().Solver == scene.SpringSolver })
	d.do("key ctrl+z")
	d.until("undo brings the garment solver back", func() bool { return d.frame().Solver == scene.GarmentSolver })
}

func (d *desk) tuckInAShirt() {
	d.click("Outfit tab")
	d.click("Add over")
	d.find("Dismiss")
	d.pick(library.Styles, "style-t-shirt")
	d.untilWearing("skirt in jersey", "t-shirt in jersey")
	d.click("layer 1 in")
	d.untilWearing("t-shirt in jersey", "skirt in jersey")
	d.pick(library.Fabrics, "fabric-poplin")
	d.untilWearing("t-shirt in poplin", "skirt in jersey")
}

func (d *desk) cutTheSleevesInDenim() {
	inDenim := func() (names []string) {
		for _, piece := range d.frame().Outfit.Garments[0].Pieces {
			if piece.Fabric.Name == "denim" {
				names = append(names, piece.Name)
			}
		}
		return names
	}
	d.click("Pieces page")
	d.scrollTo("piece right sleeve back")
	d.click("piece right sleeve back")
	d.click("piece left sleeve back")
	d.pick(library.Fabrics, "fabric-denim")
	d.until("the sleeves' backs are denim", func() bool { return slices.Equal(inDenim(), []string{"right sleeve back", "left sleeve back"}) })
	d.click("restore left sleeve back")
	d.until("only the right one is", func() bool { return slices.Equal(inDenim(), []string{"right sleeve back"}) })
}

func (d *desk) raiseTheWind() {
	slideTo := func(name string, share float32) {
		d.scrollTo(name)
		track := d.find(name)
		d.drag(1, track.middle(), mgl32.Vec2{track.x + share*track.w, track.middle().Y()})
	}
	d.click("Room tab")
	d.scrollTo("No floor")
	d.click("No floor")
	slideTo("air drag", 0.3)
	slideTo("wind direction", 0.75)
	slideTo("wind speed", 0.15)
	if room := d.scene.Room; room.Floor || room.Drag < 4 || sideAt(room.WindFrom) != "left" || room.Wind < 2 || room.Wind > 3.5 {
		d.t.Fatalf("the room is %+v", room)
	}
	d.until("the wind blows the hem to the figure's right", func() bool {
		return d.frame().Phase == drape.Blowing && slices.ContainsFunc(d.frame().Points, func(p mgl32.Vec3) bool { return p.X() < -0.35 })
	})
	slideTo("wind speed", 0)
	d.until("the wind drops", func() bool { return d.frame().Phase != drape.Blowing })
}

func (d *desk) pressPleats() {
	d.pick(library.Styles, "style-pleated")
	d.click("Cloth tab")
	d.untilWearing("pleated in jersey")
	d.scrollTo("folds 90°")
	d.click("folds 90°")
	d.until("the pleats are pressed again", func() bool { return whole(d.frame().Outfit.Garments[0].FoldAngle()) == 90 })
}

func (d *desk) breakAStep() {
	d.worker.Pull(scene.ClothPoint{Piece: "skirt front"}, mgl32.Vec3{float32(math.NaN())})
	d.until("a notice says that the cloth was put back", func() bool { return strings.Contains(d.notice.text, "last good state") })
	d.worker.Release()
}
