//go:build cgo

package ui

import (
	"image/color"
	"regexp"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

const equationWidth = 312 // points

// choose shows a part's equation. If that would hide some of a single sheet, the view slides aside as far as there is room.
func (r *lessonRoom) choose(part view.Part) {
	first := r.chosen == nil
	if r.chosen, r.sheet = &part, part.Sheet; !first || len(r.seen.Sheets) > 1 {
		return
	}
	v := &r.viewport
	left, right := r.figures.Extent()
	if shift := min(equationWidth+gap+2*margin-left, v.box.w-margin-right); shift > 0 {
		aside := v.camera
		aside.Pan(mgl32.Vec2{shift, 0}, v.box.size())
		v.glide = &glide{v.camera, aside, time.Now()}
	}
}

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
	const width, padding, symbolHeight = equationWidth, 12, 22
	w, ok := r.working()
	if !ok {
		return
	}
	symbols, numbers := float32(len(w.Symbols))*symbolHeight+gap, oneSignEach(w.Numbers)
	b := box{within.x + gap, within.y + gap, width, controlHeight + 4 + symbols + gap + float32(len(numbers))*lineHeight + padding}
	if w.Note != "" {
		b.h += gap/2 + float32(len(r.wrap(small, width-2*padding, w.Note)))*lineHeight
	}
	if r.chosen.IsMass() {
		b.h += lineHeight - gap/2
	}
	if r.chosen.Sheet < len(r.seen.Sheets)/2 {
		b.x = within.x + within.w - width - gap
	}
	r.panel("equation", b, cardFlags, func() {
		r.card(b, white, hairline)
		r.iconButton(box{b.x + b.w - controlHeight - 2, b.y + 2, controlHeight, controlHeight},
			action{name: "Close the equation", icon: "close", tip: "Put the equation away (Esc)", run: func() { r.chosen = nil }})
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
		r.sums(&column, numbers, r.chosen != nil && r.chosen.IsMass())
		column.cutTop(gap / 2)
		for _, line := range r.wrap(small, column.w, w.Note) {
			if row := column.cutTop(lineHeight); strings.HasPrefix(line, "Lo ") {
				r.typeset(row, small, softInk, line)
			} else {
				r.text(row, small, softInk, flushLeft, line)
			}
		}
	})
}

var (
	// symbol matches the letters that stand for quantities. The m of metres follows a number, and is not one.
	symbol = regexp.MustCompile(`\b(dL|dt|Lo|[TtkLcFa])\b|/ m$`)
	vector = regexp.MustCompile(`^\((.+), (.+), (.+)\) (\S+)$`)
)

// sums sets lines of working with their equals signs under one another, and the figures of vectors in columns. The last is the answer.
func (c *canvas) sums(column *box, lines []string, vectors bool) {
	const unitWidth, commaWidth = 30, 9
	names := float32(0)
	for _, line := range lines {
		if name, _, found := sidesOf(line); found {
			names = max(names, min(c.typeset(box{}, small, nil, name), 56))
		}
	}
	if vectors {
		column.cutTop(-gap / 2)
		row := column.cutTop(lineHeight)
		row.cutLeft(names + margin)
		row.cutRight(unitWidth)
		for k, axis := range []string{"x", "y (up)", "z"} {
			cell := row.column(k, 3, 0)
			cell.cutRight(commaWidth)
			c.text(cell, small, softInk, flushRight, axis)
		}
	}
	for i, line := range lines {
		row, f, colour := column.cutTop(lineHeight), small, ink
		if i == len(lines)-1 {
			f, colour = smallStrong, indigo
		}
		name, value, found := sidesOf(line)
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
		c.text(row.cutRight(unitWidth), small, softInk, flushLeft, parts[4])
		c.text(row, f, softInk, flushLeft, "(")
		for k, after := range []string{",", ",", ")"} {
			cell := row.column(k, 3, 0)
			c.text(cell.cutRight(commaWidth), f, softInk, flushLeft, after)
			c.text(cell, f, colour, flushRight, parts[k+1])
		}
	}
}

// oneSignEach breaks lines of working before each equals sign but their first.
func oneSignEach(lines []string) (broken []string) {
	for _, line := range lines {
		parts := strings.Split(line, "=")
		first := min(2, len(parts))
		broken = append(broken, strings.Join(parts[:first], "="))
		for _, part := range parts[first:] {
			broken = append(broken, "="+part)
		}
	}
	return broken
}

// sidesOf splits a line of working at its equals sign. One that has none goes on with the value of the line before.
func sidesOf(line string) (name, value string, found bool) {
	if name, value, found = strings.Cut(line, "="); !found {
		name, value = "", line
	}
	return strings.TrimSpace(name), strings.TrimSpace(value), found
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
