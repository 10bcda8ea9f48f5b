//go:build cgo

package ui

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (e *editor) outfitPage(column *box) {
	e.text(e.heading(column, "Layers"), small, softInk, flushRight, "outermost first")
	for layer, g := range slices.Backward(e.scene.Garments) {
		e.layerRow(column.cutTop(48).inset(-gap/2, 1), layer, title(g.Source))
	}
	column.cutTop(gap)
	row := column.cutTop(controlHeight + 2)
	e.button(row.column(0, 2, gap), e.addLayerAction(over, "over"))
	e.button(row.column(1, 2, gap), e.addLayerAction(under, "under"))

	column.cutTop(margin)
	pages := []action{
		partsTab:  {name: "Parts page", label: "Parts", tip: "The selected garment's size, and the parts that it is put together from"},
		piecesTab: {name: "Pieces page", label: "Pieces", tip: "Colour, interfacing, freezing and hiding, for the garment or some of its pieces"},
		trimsTab:  {name: "Trims page", label: "Trims", tip: "Its fastenings, belt, bows, pockets, prints and embroidery"},
	}
	for i := range pages {
		pages[i].chosen, pages[i].run = e.selection.page == garmentTab(i), func() { e.selection.page = garmentTab(i) }
	}
	e.segments(column.cutTop(controlHeight+2), pages...)
	e.selection.follow(e.scene) // a layer may just have come off
	[...]func(*box){partsTab: e.partsPage, piecesTab: e.piecesPage, trimsTab: e.trimsPage}[e.selection.page](column)
}

// garmentTab is the page about the selected garment that is open under the layers.
type garmentTab int

const (
	partsTab garmentTab = iota
	piecesTab
	trimsTab
)

// selectable draws the ground of a row that a click selects. Only the part b takes the click.
func (e *editor) selectable(row, b box, a action) {
	if t := e.trigger(b, a); a.chosen {
		e.fill(row, paleIndigo, rounding)
	} else if t.hovered {
		e.fill(row, well, rounding)
	}
}

func (e *editor) layerRow(row box, layer int, name string) {
	const buttonWidth = 26
	all := row
	buttons := row.cutRight(3*buttonWidth+gap/2).centred(3*buttonWidth, controlHeight)
	id, outermost := fmt.Sprintf("layer %d", layer), len(e.scene.Garments)-1
	e.selectable(all, row, action{
		name: id, tip: "Select this garment, for the library and the Cloth page", chosen: layer == e.selection.layer,
		run: func() { e.selection.choose(layer) },
	})
	sample, words := row.cutLeft(46), row.centred(row.w-gap, 2*lineHeight)
	e.text(words.cutTop(lineHeight), plain, ink, flushLeft, name)
	if g, ok := e.shownGarment(layer); ok {
		e.swatch(sample, g.Look(), 38)
		e.text(words, small, softInk, flushLeft, userfile.Capitalised(g.FabricList()))
	}
	move := func(to int) func() {
		return func() {
			e.selection.choose(to)
			e.edit(scene.MoveLayer(layer, to))
		}
	}
	for i, a := range []action{
		{name: id + " out", icon: "up", tip: "Wear it over the next garment", disabled: layer >= outermost, run: move(layer + 1)},
		{name: id + " in", icon: "down", tip: "Wear it under the next garment, as a shirt is tucked in", disabled: layer == 0, run: move(layer - 1)},
		{name: id + " off", icon: "close", tip: "Take it off", disabled: outermost == 0, run: func() { e.edit(scene.RemoveLayer(layer)) }},
	} {
		e.iconButton(buttons.column(i, 3, 0), a)
	}
}

func (e *editor) addLayerAction(side addition, word string) action {
	s := &e.selection
	return action{
		name: "Add " + word, icon: "plus", tip: "Put another garment on " + word + " the selected one", chosen: s.adding == side,
		run: func() {
			if s.adding == side {
				s.adding = inPlace
			} else {
				s.adding = side
			}
		},
	}
}

// prompt asks for the garment that is about to be added, if any.
func (s *selection) prompt() notice {
	if s.adding == inPlace {
		return notice{}
	}
	word := map[addition]string{over: "over", under: "under"}[s.adding]
	return notice{fmt.Sprintf("Choose a style in the library, or open a pattern, to wear %s %s.", word, title(s.source)), indigo}
}
