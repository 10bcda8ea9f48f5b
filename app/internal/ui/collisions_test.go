//go:build cgo && linux

package ui

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

func (d *desk) showTheCollisions() {
	before, tab := d.scene, d.tab
	yellow := func() float64 { return d.share(42, 56) }
	inKey := func(label string) bool {
		for _, entry := range d.collisions.key {
			if strings.HasPrefix(entry.Label, label) {
				return entry.Count > 0
			}
		}
		return false
	}
	if yellow() > 0 {
		d.t.Fatal("the dress is yellow already, so the cells cannot be told from it")
	}
	d.do("key c")
	d.until("there are ellipsoids, cells and contacts", func() bool {
		return inKey("Cell, both") && inKey("Contact, with body") && d.collisions.key[0].Count > 1
	})
	d.click("funnel Triangles")
	d.find("stage Separating axes")
	level := d.find("ellipsoid level")
	d.drag(1, level.middle(), level.corner().Add(mgl32.Vec2{0, level.h / 2}))
	d.until("the root is drawn alone", func() bool { return d.collisions.key[0].Count == 1 })
	d.click("All cells")
	d.until("the skirt is in yellow cells", func() bool { return d.collisions.look.Slab == view.NoSlab && yellow() > 0.1 })
	d.do("key c")
	d.until("the fabric is back, and the solver is left alone", func() bool { return d.frame().Collisions == nil && yellow() == 0 })
	if !d.scene.Equal(before) || d.tab != tab {
		d.t.Error("looking has changed the scene, or the inspector's page")
	}
}
