//go:build cgo

package ui

import (
	"image/color"
	"regexp"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
)

// working returns the equation of the chosen spring or mass, unless that is gone.
func (r *lessonRoom) working() (classroom.Working, bool) {
	part := r.chosen
	if part == nil || part.Sheet >= len(r.seen.Sheets) || int(part.A) >= len(r.seen.Sheets[0].Points) {
		return classroom.Working{}, false
	}
	sheet := &r.seen.Sheets[part.Sheet]
	if part.IsMass() {
		return sheet.MassWorking(int(part.A)), true
	}
	if spring := sheet.SpringBetween(part.A, part.B); spring >= 0 {
		return sheet.SpringWorking(spring), true
	}
	return classroom.Working{}, false
}

// equationCard stands in a top corner of the 3D view: the far one, if the sheets are side by side.
func (r *lessonRoom) equationCard(within box) {
	const width, padding, symbolHeight = 300, 12, 22
	w, ok := r.working()
	if !ok {
		return
	}
	symbols := float32(len(w.Symbols))*symbolHeight + gap
	b := box{within.x + gap, within.y + gap, width, controlHeight + 4 + symbols + gap + float32(len(w.Numbers))*lineHeight + padding}
	if w.Note != "" {
		b.h += gap/2 + float32(len(r.wrap(small, width-2*padding, w.Note)))*lineHeight
	}
	if r.chosen.Sheet < len(r.seen.Sheets)/2 {
		b.x = within.x + within.w - width - gap
	}
	r.panel("equation", b, cardFlags, func() {
		r.card(b, white, hairline)
		r.iconButton(box{b.x + b.w - controlHeight - 2, b.y + 2, controlHeight, controlHeight},
			action{name: "Close the equation", icon: "close", tip: "Put the equation away", run: func() { r.chosen = nil }})
		column := b.inset(padding, 0)
		title := column.cutTop(controlHeight + 4)
		r.disc(title.cutLeft(10).middle(), 4, tapeYellow)
		r.text(title.inset(6, 0), strong, ink, flushLeft, w.Title)

		ground := column.cutTop(symbols)
		r.fill(ground.inset(-gap/2, 0), paleIndigo, rounding)
		ground.cutTop(gap / 2)
		for _, line := range w.Symbols {
			row := ground.cutTop(symbolHeight)
			r.typeset(row.centred(r.typeset(row, plain, nil, line), row.h), plain, indigo, line)
		}
		column.cutTop(gap)
		r.sums(&column, w.Numbers)
		column.cutTop(gap / 2)
		r.paragraph(&column, small, softInk, w.Note)
	})
}

var (
	// symbol matches the letters that stand for quantities. The m of metres follows a number, and is not one.
	symbol = regexp.MustCompile(`\b(dL|dt|Lo|[TtkLcFa])\b|/ m$`)
	vector = regexp.MustCompile(`^\((.+), (.+), (.+)\) (\S+)$`)
)

// sums sets lines of working with their equals signs under one another, and the figures of vectors in columns. The last is the answer.
func (c *canvas) sums(column *box, lines []string) {
	names := float32(0)
	for _, line := range lines {
		if name, _, found := cutLast(line, "="); found {
			names = max(names, min(c.typeset(box{}, small, nil, name), 56))
		}
	}
	for i, line := range lines {
		row, f, colour := column.cutTop(lineHeight), small, ink
		if i == len(lines)-1 {
			f, colour = smallStrong, indigo
		}
		name, value, found := cutLast(line, "=")
		if cell := row.cutLeft(names); found {
			c.typeset(cell.cutRight(c.typeset(cell, small, nil, name)), small, colour, name)
			c.text(row, f, colour, flushLeft, " =")
		}
		row.cutLeft(margin)
		parts := vector.FindStringSubmatch(value)
		if parts == nil {
			c.typeset(row, f, colour, value)
			continue
		}
		c.text(row.cutRight(30), small, softInk, flushLeft, parts[4])
		c.text(row, f, softInk, flushLeft, "(")
		for k, after := range []string{",", ",", " )"} {
			cell := row.column(k, 3, 0)
			c.text(cell.cutRight(12), f, softInk, flushLeft, after)
			c.text(cell, f, colour, flushRight, parts[k+1])
		}
	}
}

// cutLast splits a line of working into the name before its first sign and the value after its last.
func cutLast(line, sign string) (name, value string, found bool) {
	parts := strings.Split(line, sign)
	return strings.TrimSpace(parts[0]), strings.TrimSpace(parts[len(parts)-1]), len(parts) > 1
}

// typeset writes a formula with its symbols in italics, and returns its width. With no colour it only measures.
func (c *canvas) typeset(row box, f face, colour color.Color, formula string) (width float32) {
	write := func(f face, drop float32, s string) {
		if colour != nil {
			c.text(box{row.x + width, row.y + drop, mgl32.MaxValue, row.h}, f, colour, flushLeft, s)
		}
		width += c.width(f, s)
	}
	done := 0
	for _, at := range symbol.FindAllStringIndex(formula, -1) {
		if formula[at[0]] == '/' {
			at[0] = at[1] - 1
		}
		write(f, 0, formula[done:at[0]])
		letters, atRest := strings.CutSuffix(formula[at[0]:at[1]], "o")
		if write(italic, 0, letters); atRest {
			write(tiny, 4, "0")
		}
		done = at[1]
	}
	write(f, 0, formula[done:])
	return width
}
