//go:build cgo

package ui

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// gauge is a number that can be typed, over the slider that sets it.
type gauge struct {
	name, unit, tip string
	value, from, to float32
	decimals        int
}

// gauge makes an edit of what is slid to, or typed from least to most.
func (e *editor) gauge(column *box, g gauge, least, most float32, set func(float32) scene.Edit) {
	steps := float32(math.Pow10(g.decimals))
	rounded := func(x float32) float32 { return cmp.Or(whole(x*steps)/steps, 0) } // and never minus zero
	f := field{name: "type " + g.name, tip: g.tip, text: strconv.FormatFloat(float64(rounded(g.value)), 'f', g.decimals, 32), ink: ink, edge: hairline}
	if text, entered := e.labelledField(column.cutTop(rowHeight), g.name, g.unit, f); entered {
		if value, ok := e.typedNumber(text, g.name, least, most); ok {
			e.edit(set(value))
		}
	}
	track, s := column.cutTop(24), slider{g.name, g.tip, g.value, g.from, g.to}
	var held bool
	if g.from > 0 {
		s.value, held = e.slideWithin(track, s, true)
	} else {
		s.value, held = e.slide(track, s)
	}
	if held {
		e.dragEdit(set(rounded(s.value)))
	}
	column.cutTop(gap / 2)
}

// labelledField is enter between a label and a unit, which may be typed too.
func (c *canvas) labelledField(row box, label, unit string, f field) (text string, entered bool) {
	const unitWidth = 44
	c.text(row.cutRight(unitWidth), small, softInk, flushLeft, unit)
	row.cutRight(gap / 2)
	text, entered = c.enter(row.cutRight(fieldWidth).centred(fieldWidth, rowHeight-4), f)
	c.text(row, plain, ink, flushLeft, label)
	return strings.ReplaceAll(strings.TrimSpace(strings.TrimSuffix(text, unit)), "−", "-"), entered
}

// headingWith is a heading with an icon button at its end.
func (c *canvas) headingWith(column *box, text string, a action) {
	row := c.heading(column, text)
	c.iconButton(row.cutRight(controlHeight), a)
}
