//go:build cgo

package ui

import (
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// collisionsPage has no tab of its own. The View menu opens it, and so does the key over the 3D view.
func (e *editor) collisionsPage(column *box) {
	c, seen := &e.collisions, e.seenCollisions()
	look := &c.look
	title := e.heading(column, "Collisions")
	e.iconButton(title.cutRight(controlHeight), action{name: "Close collisions", icon: "close", tip: "Put all the collision views away", run: func() {
		e.setCollisionViews(false, c.switches()...)
		e.tab = c.before
	}})

	if e.tickRow(column, e.ellipsoidsAction()); look.Ellipsoids && seen != nil {
		e.ellipsoidControls(column, seen)
	}
	if e.tickRow(column, e.cellsAction()); look.Cells && seen != nil {
		e.cellControls(column, seen)
	}
	if e.tickRow(column, e.pairsAction()); look.BodyPairs || look.SelfPairs {
		e.toggleButtons(column,
			toggled("Pairs with the body", "With body", "A vertex, and a triangle of the body that its search measured within 10 mm", &look.BodyPairs),
			toggled("Pairs with cloth", "With cloth", "A vertex and a triangle, or two edges, that are followed through each step", &look.SelfPairs))
	}
	e.tickRow(column, e.contactsAction())
	e.tickRow(column, e.funnelAction())
	veil := toggled("See-through cloth", "", "Draw the cloth as its mesh, so that what is under it shows", &look.Veiled)
	veil.disabled = e.viewport.surface != fabricSurface
	e.tickRow(column, veil)
}

func toggled(name, label, tip string, on *bool) action {
	return action{name: name, label: label, tip: tip, chosen: *on, run: func() { *on = !*on }}
}

// tickRow is a box to tick, and its label.
func (c *canvas) tickRow(column *box, a action) {
	row := column.cutTop(controlHeight - 2)
	if c.trigger(row, a).hovered {
		c.fill(row.inset(-gap/2, 1), well, rounding)
	}
	square := row.cutLeft(iconSize).centred(iconSize, iconSize)
	if a.chosen && !a.disabled {
		c.fill(square, indigo, rounding-1)
		c.icon(square, "tick", iconSize-2, white)
	} else {
		c.card(square, white, faintInk)
	}
	row.cutLeft(gap)
	a.chosen = false
	c.text(row, plain, a.ink(), flushLeft, a.text())
}

// underTick cuts a row that belongs to the tick box above it.
func underTick(column *box, height float32) box {
	row := column.cutTop(height)
	row.cutLeft(iconSize + gap)
	return row
}

func (c *canvas) toggleButtons(column *box, toggles ...action) {
	row := underTick(column, controlHeight).inset(0, 2)
	for i, a := range toggles {
		c.button(row.column(i, len(toggles), gap/2), a)
	}
}

// shortSlider has its label on its left and its reading on its right.
func (c *canvas) shortSlider(column *box, label, reading string, s slider) (value float32, held bool) {
	row := underTick(column, controlHeight-4)
	c.text(row.cutLeft(52), small, softInk, flushLeft, label)
	c.text(row.cutRight(56), small, ink, flushRight, reading)
	return c.slideWithin(row, s, true)
}

func (e *editor) ellipsoidControls(column *box, seen *drape.Collisions) {
	look := &e.collisions.look
	_, newest, apart := seen.Span(look.Apart)
	last := len(newest) - 1
	level := min(look.Level, last)
	if value, held := e.shortSlider(column, "Level", fmt.Sprintf("%d of %d", level+1, len(seen.To)), slider{
		"ellipsoid level", "From the one ellipsoid round the whole body, down to the leaves of 32 triangles", float32(level), 0, float32(last),
	}); held {
		look.Level = int(whole(value))
	}
	note := "A body at rest has one keyframe. Choose a pose or a motion to see two."
	if apart > 0 {
		if value, held := e.shortSlider(column, "Apart", view.StepsOf(look.Apart), slider{
			"keyframes apart", "How many of the body's moves lie between the two keyframes that are drawn", float32(look.Apart), 1, drape.MostKeyframes,
		}); held {
			look.Apart = int(whole(value))
		}
		if value, held := e.shortSlider(column, "Between", fmt.Sprintf("%.0f %%", 100*look.Share), slider{
			"keyframe share", "Scrub from the earlier keyframe to the newest", look.Share, 0, 1,
		}); held {
			look.Share = whole(100*value) / 100
		}
		note = "The solver interpolates across 1 step. The same rule can span more, to be seen."
		if apart < look.Apart {
			note = fmt.Sprintf("Keyframes are kept while this is on, and go back only %s so far.", view.StepsOf(apart))
		}
	}
	text := underTick(column, 0)
	e.paragraph(&text, small, softInk, note)
	column.cutTop(text.y - column.y + gap/2)
}

func (e *editor) cellControls(column *box, seen *drape.Collisions) {
	look := &e.collisions.look
	e.toggleButtons(column,
		toggled("Body cells", "Body", "Cells that the box of a patch of the body reaches into, and that hold no vertex of the cloth", &look.Labels[drape.BodyCell]),
		toggled("Cloth cells", "Cloth", "Cells that hold a vertex of the cloth, and none of the body", &look.Labels[drape.ClothCell]),
		toggled("Shared cells", "Both", "Cells where cloth and body meet", &look.Labels[drape.SharedCell]))
	slab := func(s view.Slab, label, tip string) action {
		return action{name: label + " cells", label: label, tip: tip, chosen: look.Slab == s, run: func() { look.Slab = s }}
	}
	e.segments(underTick(column, controlHeight+2).inset(0, 2),
		slab(view.FrontSlab, "Front", "One layer of cells, as seen from the front"), slab(view.SideSlab, "Side", "One layer of cells, as seen from the side"),
		slab(view.LevelSlab, "Level", "One layer of cells, level with the floor"), slab(view.NoSlab, "All", "Every cell"))
	if look.Slab == view.NoSlab {
		return
	}
	if value, held := e.shortSlider(column, "Slab at", fmt.Sprintf("%.0f cm", whole(100*view.SlabMiddle(seen, *look))+0), slider{
		"slab place", fmt.Sprintf("Slide the layer through the figure. Its cells are %.0f mm wide", 1000*seen.CellWidth), look.SlabAt, 0, 1,
	}); held {
		look.SlabAt = value
	}
}
