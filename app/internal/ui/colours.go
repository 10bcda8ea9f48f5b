//go:build cgo

package ui

import (
	"fmt"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// dyes is a short colour card, from light to dark and round the wheel.
var dyes = []struct{ name, hex string }{
	{"Ivory", "#f1ece0"}, {"Sand", "#cdb48c"}, {"Mustard", "#d19a2a"}, {"Rust", "#b0532c"}, {"Scarlet", "#b8232b"},
	{"Blush", "#e3a9ae"}, {"Plum", "#5d2a4d"}, {"Lilac", "#a99bcb"}, {"Sky", "#8fb4d9"}, {"Cobalt", "#2650a8"},
	{"Navy", "#1f2a48"}, {"Teal", "#17696e"}, {"Sage", "#93a888"}, {"Forest", "#2b4a35"}, {"Chocolate", "#4a3024"},
	{"Grey", "#8b8b8e"}, {"Black", "#1c1b1e"},
}

// colourChoices offers the colour card, and a field for any other colour. The first chip, and an empty field, choose "".
func (e *editor) colourChoices(column *box, name, current string, choose func(colour string) scene.Edit) {
	const columns, chipHeight = 9, 28
	row := column.cutTop(controlHeight)
	f := field{name: "type " + name, tip: "Type any colour, as in #b0532c", text: current, hint: "its own", ink: ink, edge: hairline}
	if text, entered := e.enter(row.cutRight(84), f); entered {
		if colour, err := parseColour(text); err != nil {
			e.notice = problem(err)
		} else {
			e.edit(choose(colour))
		}
	}
	e.text(row, plain, softInk, flushLeft, "Colour")
	column.cutTop(gap / 2)

	for i := range len(dyes) + 1 {
		if i%columns == 0 {
			row = column.cutTop(chipHeight)
		}
		cell, label, hex := row.column(i%columns, columns, 0), "Its own colour", ""
		if i > 0 {
			label, hex = dyes[i-1].name, dyes[i-1].hex
		}
		if t := e.trigger(cell, action{name: name + " " + label, tip: label, run: func() { e.edit(choose(hex)) }}); hex == current {
			e.disc(cell.middle(), 13, indigo)
			e.disc(cell.middle(), 11.5, paper)
		} else if t.hovered {
			e.disc(cell.middle(), 13, wellDeep)
		}
		if dye, err := colorful.Hex(hex); err == nil {
			e.disc(cell.middle(), 10, faintInk)
			e.disc(cell.middle(), 9.5, dye)
		} else {
			e.icon(cell, "reset", 16, softInk)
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
