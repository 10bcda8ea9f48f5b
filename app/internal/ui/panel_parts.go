//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// partsPage shows what the selected garment is put together from, and how each part is cut.
func (e *editor) partsPage(column *box) {
	g := e.scene.Garments[e.selection.layer]
	design, drafted := g.Design()
	column.cutTop(gap + gap/2)
	if !drafted && g.MadeToMeasure() {
		e.garmentSize(column)
		column.cutTop(gap)
		e.paragraph(column, small, softInk, title(g.Source)+" is drawn on the body, where its points and lines can be changed.")
		e.buttonRow(column, action{name: "Open its drawing", tip: "See and change its points and lines", run: func() { e.openDesign(drawingMode) }})
		return
	}
	if !drafted {
		e.paragraph(column, small, softInk, title(g.Source)+" is a whole pattern, which the Pattern view edits. Choose a style in the library to combine parts.")
		if _, ready := parts.StyleNamed(g.Source); ready || g.Drawn() != nil {
			e.buttonRow(column, e.discardEditsAction())
		}
		return
	}
	e.garmentSize(column)
	for _, slot := range parts.Slots() {
		column.cutTop(gap / 2)
		e.slotRow(column.cutTop(controlHeight), slot, design[slot].Part)
		for _, slider := range design.Sliders(slot) {
			e.partSlider(column.cutTop(24), slot, slider, design[slot])
		}
	}
}

// garmentSize cuts the selected garment in a size of its own.
func (e *editor) garmentSize(column *box) {
	if layer, b := e.selection.layer, e.wearer(); b != nil && b.Measurements != nil {
		size := ""
		if g := e.scene.Garments[layer]; g.Sized(e.scene.Body) {
			size = g.CutFor.Source
		}
		e.sizeChooser(column.cutTop(controlHeight), sizeRow{"Cut for", "garment size", size, "the body", b.NearestSize(),
			func(code string) scene.Edit { return scene.CutFor(layer, code) }})
		column.cutTop(gap / 2)
		e.offerRecut(column)
	}
}

func (e *editor) slotRow(row box, slot parts.Slot, worn string) {
	e.text(row.cutLeft(nameWidth-margin), plain, ink, flushLeft, userfile.Capitalised(slot.String()))
	none := parts.Part{About: "Leave it off"}
	if slot == parts.Neckline {
		none.About = "As the bodice has it"
	}
	var choices []action
	for _, part := range slices.Concat([]parts.Part{none}, slot.Parts()) {
		choices = append(choices, action{
			name: fmt.Sprintf("%s=%s", slot, cmp.Or(part.Name, "none")), label: partTitle(slot, part.Name), tip: part.About, chosen: part.Name == worn,
			run: func() { e.edit(scene.SetPart(e.selection.layer, slot, parts.Choice{Part: part.Name})) },
		})
	}
	e.chooser(row, action{name: slot.String() + " list", label: partTitle(slot, worn), tip: "Choose another " + slot.String() + ". Your own are in the library"}, choices)
}

func partTitle(slot parts.Slot, part string) string {
	if part == "" && slot == parts.Neckline {
		return "Usual"
	}
	return title(cmp.Or(part, "none"))
}

func (e *editor) partSlider(row box, slot parts.Slot, which parts.Slider, choice parts.Choice) {
	value := choice.Sliders[which]
	least, most := choice.Range(which)
	row.cutLeft(gap + gap/2)
	e.text(row.cutLeft(nameWidth-margin-2*gap), small, softInk, flushLeft, userfile.Capitalised(which.String()))
	figure := "usual"
	if value != 0 {
		figure = fmt.Sprintf("%+.0f %%", 100*value)
	}
	e.text(row.cutRight(46), small, softInk, flushRight, figure)
	ends := [...]string{parts.Length: "shorter or longer", parts.Ease: "closer or looser", parts.Flare: "narrower or fuller"}[which]
	s := slider{fmt.Sprint(slot, " ", which), fmt.Sprintf("Cut the %s %s. The figure is a share of its usual range", slot, ends), value, least, most}
	if value, held := e.slide(row, s); held {
		e.dragEdit(scene.SetSlider(e.selection.layer, slot, which, whole(20*value)/20))
	}
}
