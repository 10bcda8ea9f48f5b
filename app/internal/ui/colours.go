//go:build cgo

package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// dyes is a short colour card, from light to dark and round the wheel.
var dyes = []struct{ name, hex string }{
	{"Ivory", "#f1ece0"}, {"Sand", "#cdb48c"}, {"Mustard", "#d19a2a"}, {"Rust", "#b0532c"}, {"Scarlet", "#b8232b"},
	{"Blush", "#e3a9ae"}, {"Plum", "#5d2a4d"}, {"Lilac", "#a99bcb"}, {"Sky", "#8fb4d9"}, {"Cobalt", "#2650a8"},
	{"Navy", "#1f2a48"}, {"Teal", "#17696e"}, {"Sage", "#93a888"}, {"Forest", "#2b4a35"}, {"Chocolate", "#4a3024"},
	{"Grey", "#8b8b8e"}, {"Black", "#1c1b1e"},
}

// dyeName is empty for a colour that is not on the card.
func dyeName(hex string) string {
	for _, dye := range dyes {
		if dye.hex == hex {
			return dye.name
		}
	}
	return ""
}

// colourChoices is colourCard for a colour in the scene.
func (e *editor) colourChoices(column *box, name, current string, choose func(colour string) scene.Edit) {
	e.colourCard(column, name, "Colour", current, func(colour string) { e.edit(choose(colour)) })
}

// colourCard offers the dyes, and a field for any other colour. The first chip, and an empty field, choose "".
func (e *editor) colourCard(column *box, name, title, current string, choose func(colour string)) {
	const columns, chipHeight = 9, 28
	row := column.cutTop(controlHeight)
	f := field{name: "type " + name, tip: "Type any colour, as in #b0532c", text: current, hint: "its own", ink: ink, edge: hairline}
	if text, entered := e.enter(row.cutRight(84), f); entered {
		if colour, err := parseColour(text); err != nil {
			e.notice = problem(err)
		} else {
			choose(colour)
		}
	}
	e.text(row, plain, softInk, flushLeft, title)
	column.cutTop(gap / 2)

	for i := range len(dyes) + 1 {
		if i%columns == 0 {
			row = column.cutTop(chipHeight)
		}
		cell, label, hex := row.column(i%columns, columns, 0), "Its own colour", ""
		if i > 0 {
			label, hex = dyes[i-1].name, dyes[i-1].hex
		}
		e.chip(cell, hex, action{name: name + " " + label, tip: label, chosen: hex == current, run: func() { choose(hex) }})
	}
}

// chip is a disc of one colour, or for "" the sign for going back.
func (c *canvas) chip(cell box, hex string, a action) {
	if t := c.trigger(cell, a); a.chosen {
		c.disc(cell.middle(), 13, indigo)
		c.disc(cell.middle(), 11.5, paper)
	} else if t.hovered {
		c.disc(cell.middle(), 13, wellDeep)
	}
	if dye, err := colorful.Hex(hex); err == nil {
		c.disc(cell.middle(), 10, faintInk)
		c.disc(cell.middle(), 9.5, dye)
	} else {
		c.icon(cell, "reset", 16, softInk)
	}
}

// colourwayChoices offers the colours that the selected fabric comes in, if it has more than one.
func (e *editor) colourwayChoices(column *box, f fabric.Fabric) {
	const columns = 9
	layer, pieces, ways := e.selection.layer, e.selection.pieces, f.Colourways.List()
	if ways == nil {
		return
	}
	current := e.scene.Garments[layer].Colour
	if len(pieces) > 0 {
		current = e.scene.Garments[layer].Finish(pieces[len(pieces)-1]).Colour
	}
	for some := range slices.Chunk(append([]fabric.Colourway{{Name: "Its own colour"}}, ways...), columns) {
		row := column.cutTop(controlHeight)
		for i, way := range some {
			e.chip(row.column(i, columns, 0), way.Colour, action{
				name: "colourway " + way.Name, tip: way.Name, chosen: way.Colour == current, run: func() { e.edit(scene.SetColour(layer, way.Colour, pieces...)) },
			})
		}
	}
}

func parseColour(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	colour, err := colorful.Hex("#" + strings.TrimPrefix(text, "#"))
	if err != nil {
		return "", fmt.Errorf("a colour is six hex digits, as in #b0532c, not %.40q", text)
	}
	return colour.Hex(), nil
}
