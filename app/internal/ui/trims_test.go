//go:build cgo && linux

package ui

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestTrimsAreUndonePlacedAndRemovedInTheRealWindow(t *testing.T) {
	sc := scene.Default()
	sc.Garments[0].Source, sc.Spacing = "shirt", 0.05
	sc.Garments[0].Accessories = []scene.Accessory{{Name: "bow", Kind: scene.Bow, Width: 0.09, Colour: "#a3192e"}}
	sc.Garments[0].Prints = []scene.Print{{Source: "gingham", Width: 0.03}}
	d := sitDown(t, sc)
	worn := func() []scene.Accessory { return d.shown.Scene.Garments[0].Accessories }

	d.click("Outfit tab")
	d.click("Trims page")
	d.click("Fasten accessory 2")
	d.until("the plain buttons are undone", func() bool { return len(worn()) == 2 && worn()[1].Undone && d.frame().Phase == drape.Settled })

	d.click("accessory 1")
	d.scrollTo("Place")
	d.click("Place")
	d.until("it waits for a click", func() bool { return d.selection.trims.placing })
	hit, _ := d.frame().PickCloth(drape.Ray{Origin: mgl32.Vec3{-0.1, 1.05, 2}, Direction: mgl32.Vec3{0, 0, -1}})
	d.moveTo(d.seen(hit.Point))
	d.do("click 1")
	d.until("the bow is there", func() bool {
		return worn()[0].At.Piece == hit.At.Piece && worn()[0].At.Flat.Sub(hit.At.Flat).Len() < 0.06
	})

	d.scrollTo("Remove print 1")
	d.click("Remove print 1")
	d.until("the print is gone", func() bool { return len(d.shown.Scene.Garments[0].Prints) == 0 })
}
