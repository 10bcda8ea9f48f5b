//go:build cgo

package ui

import (
	"fmt"
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// trimsPanel is the state of the Trims page.
type trimsPanel struct {
	open    trimRow // whose controls are shown
	placing bool    // the next click on the cloth moves it there
}

// trimRow names an accessory or a print. The zero value is none.
type trimRow struct {
	layer int
	print bool
	place int // in its list, from 1
}

func (r trimRow) String() string {
	if r.print {
		return fmt.Sprintf("print %d", r.place)
	}
	return fmt.Sprintf("accessory %d", r.place)
}

// trimsPage lists the selected garment's accessories and prints.
func (e *editor) trimsPage(column *box) {
	layer := e.selection.layer
	chosen := e.scene.Garments[layer]
	shown, _ := e.shownGarment(layer)
	worn := shown.Worn(chosen)

	e.heading(column, "Accessories")
	for nth, a := range worn {
		e.accessoryRow(column, trimRow{layer: layer, place: nth + 1}, a, shown.Opens())
	}
	if len(worn) == 0 {
		e.paragraph(column, small, softInk, "Click buttons, a zip, a belt, a bow or a pocket in the library to add it to this garment.")
	}
	e.heading(column, "Prints and embroidery")
	for nth, p := range chosen.Prints {
		e.printRow(column, trimRow{layer: layer, print: true, place: nth + 1}, p)
	}
	if len(chosen.Prints) == 0 {
		e.paragraph(column, small, softInk, "Click a print in the library, or drop a PNG or JPEG picture on the window.")
	}
	column.cutTop(gap)
	row, painting := column.cutTop(controlHeight+2), e.brushAction()
	painting.name = "Paint on it"
	e.button(row.column(0, 2, gap), painting)
	painting = e.tableAction()
	painting.icon = ""
	e.button(row.column(1, 2, gap), painting)

	plainSeams := chosen.Topstitch == scene.NoTopstitch
	e.heading(column, "Topstitching")
	e.colourCard(column, "thread", "Thread", strings.TrimPrefix(chosen.Topstitch, scene.NoTopstitch), func(thread string) { e.edit(scene.SetTopstitch(layer, thread)) })
	e.tickRow(column, action{name: "Plain seams", tip: "Leave it out, even on denim and leather", chosen: plainSeams, run: func() {
		e.edit(scene.SetTopstitch(layer, map[bool]string{false: scene.NoTopstitch}[plainSeams]))
	}})
}

// trimHeader is a row that opens at a click, and reports whether it is open. It leaves room for one more button, and returns that.
func (e *editor) trimHeader(column *box, r trimRow, title, about string, remove action) (spare box, open bool) {
	panel, row := &e.selection.trims, column.cutTop(44).inset(-gap/2, 1)
	all, cross := row, row.cutRight(controlHeight+gap/2).centred(controlHeight, controlHeight)
	spare = row.cutRight(80).centred(76, controlHeight-2)
	t := e.control(row, r.String(), "Show or hide its size, colour and place")
	switch {
	case t.clicked && panel.open == r:
		*panel = trimsPanel{}
	case t.clicked:
		*panel = trimsPanel{open: r}
	}
	if panel.open == r {
		e.fill(all, paleIndigo, rounding)
	} else if t.hovered {
		e.fill(all, well, rounding)
	}
	row = row.centred(row.w-gap, 2*lineHeight)
	e.text(row.cutTop(lineHeight), plain, ink, flushLeft, userfile.Capitalised(strings.ReplaceAll(title, "-", " ")))
	e.text(row, small, softInk, flushLeft, about)
	remove.name, remove.icon = "Remove "+r.String(), "close"
	e.iconButton(cross, remove)
	return spare, panel.open == r
}

// changeAccessory makes the plain buttons, which are last and not in the scene, a choice of the user's.
func (e *editor) changeAccessory(r trimRow, to scene.Accessory) scene.Edit {
	if r.place > len(e.scene.Garments[r.layer].Accessories) {
		return scene.AddAccessory(r.layer, to)
	}
	return scene.ChangeAccessory(r.layer, r.place-1, to)
}

// accessoryRow is told whether the garment opens, in which case its fastening has only one place.
func (e *editor) accessoryRow(column *box, r trimRow, a scene.Accessory, opens bool) {
	about, verb := fmt.Sprintf("%.0f mm", 1000*a.Width), "Unfasten"
	if a.Undone {
		about, verb = about+", undone", "Fasten"
	}
	remove := action{tip: "Take it off", run: func() { e.removeTrim(scene.RemoveAccessory(r.layer, r.place-1)) }}
	if remove.disabled = r.place > len(e.scene.Garments[r.layer].Accessories); remove.disabled {
		remove.tip = "A garment that opens has these until it is given another fastening"
	}
	spare, open := e.trimHeader(column, r, a.Name, about, remove)
	if a.Kind.Holds() {
		e.button(spare, action{name: "Fasten " + r.String(), label: verb, tip: verb + " the " + a.Kind.String(), run: func() {
			a.Undone = !a.Undone
			e.edit(e.changeAccessory(r, a))
		}})
	}
	if !open {
		return
	}
	least, most := a.Kind.Widths()
	if width, held := e.trimWidth(column, a.Width, least, most); held {
		a.Width = width
		e.dragEdit(e.changeAccessory(r, a))
	}
	e.colourChoices(column, "trim colour", a.Colour, func(colour string) scene.Edit {
		a.Colour = colour
		return e.changeAccessory(r, a)
	})
	if a.Kind != scene.Belt && (!a.Fastens() || !opens) {
		e.placeButtons(column, a.At)
	}
	column.cutTop(gap)
}

// removeTrim closes the open row, whose place in its list may change.
func (e *editor) removeTrim(edit scene.Edit) {
	e.selection.trims = trimsPanel{}
	e.edit(edit)
}

// trimWidth is a slider on which equal steps multiply the width alike. While it is held it returns whole millimetres, in metres, and true.
func (e *editor) trimWidth(column *box, width, least, most float32) (float32, bool) {
	const tip = "Its width on unstretched cloth"
	log := func(x float32) float32 { return float32(math.Log(float64(x))) }
	column.cutTop(gap / 2)
	e.figure(column, quantity{"Width", fmt.Sprintf("%.0f", 1000*width), "mm", tip})
	value, held := e.slideWithin(column.cutTop(controlHeight), slider{"trim width", tip, log(width), log(least), log(most)}, true)
	column.cutTop(gap / 2)
	return min(max(whole(1000*float32(math.Exp(float64(value))))/1000, least), most), held
}

func (e *editor) placeButtons(column *box, at scene.Spot) {
	panel := &e.selection.trims
	column.cutTop(gap)
	row := column.cutTop(controlHeight + 2)
	e.button(row.column(0, 2, gap), action{
		name: "Place", tip: "Then click the cloth where it should go", chosen: panel.placing, run: func() { panel.placing = !panel.placing },
	})
	e.button(row.column(1, 2, gap), action{
		name: "Usual place", tip: "Put it back where it was first", disabled: at == scene.Spot{}, run: func() { e.moveTrim(scene.Spot{}) },
	})
	if panel.placing {
		column.cutTop(gap / 2)
		e.paragraph(column, small, indigo, "Click this garment in the 3D view.")
	}
}

// placeTrim takes a click on the cloth, if the Place button waits for one on that garment.
func (e *editor) placeTrim(at scene.ClothPoint) (taken bool) {
	panel := e.selection.trims
	if taken = panel.placing && at.Garment == panel.open.layer && at.Garment == e.selection.layer; taken {
		e.moveTrim(scene.Spot{Piece: at.Piece, Flat: at.Flat})
	}
	e.selection.trims.placing = false
	return taken
}

// moveTrim moves the one whose row is open, unless that has been undone meanwhile.
func (e *editor) moveTrim(to scene.Spot) {
	r := e.selection.trims.open
	switch g, nth := e.scene.Garments[r.layer], r.place-1; {
	case r.print && nth < len(g.Prints):
		p := g.Prints[nth]
		p.At = to
		e.edit(scene.ChangePrint(r.layer, nth, p))
	case !r.print && nth < len(g.Accessories):
		a := g.Accessories[nth]
		a.At = to
		e.edit(scene.ChangeAccessory(r.layer, nth, a))
	}
}
