//go:build cgo

package ui

import (
	"image/color"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/lab"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// labChoices stands where the library does: the tests, and the fabrics to put through them.
func (e *editor) labChoices(b box) {
	e.fixedPanel("lab edge", b.cutRight(1), func() { e.fill(box{b.x + b.w, b.y, 1, b.h}, hairline, 0) })
	foot := b.cutBottom(controlHeight + 2*12)
	e.fixedPanel("lab foot", foot, func() { e.button(foot.inset(margin, 12), e.openAction()) })
	e.scrollingPanel("lab choices", b, func(column *box) {
		e.heading(column, "Tests")
		for _, a := range e.testActions() {
			row := e.choice(column.cutTop(controlHeight), a)
			e.text(row.inset(gap/2, 0), plain, a.ink(), flushLeft, a.text())
		}
		e.heading(column, "Fabrics")
		for _, b := range e.library.fabrics {
			e.fabricLabel(e.choice(column.cutTop(48), action{
				name: "test " + b.source, tip: "Make the test on " + b.source, chosen: b.source == e.visit.bolt.source,
				run: func() { e.watch(e.visit.test, b) },
			}), b.fabric)
		}
	})
}

// choice is a row of a list, ticked if it is the chosen one. It returns the room that is left for a label.
func (c *canvas) choice(row box, a action) box {
	row = row.inset(-gap/2, 1)
	if t := c.trigger(row, a); a.chosen {
		c.fill(row, paleIndigo, rounding)
		c.icon(row.cutRight(30), "tick", iconSize, indigo)
	} else if t.hovered {
		c.fill(row, well, rounding)
	}
	return row
}

// labResults stands where the inspector does.
func (e *editor) labResults(b box) {
	edge, test := b.cutLeft(1), e.visit.test
	e.fixedPanel("results edge", edge, func() { e.fill(edge, hairline, 0) })
	e.scrollingPanel("results of "+test.Name, b, func(column *box) {
		column.cutTop(gap)
		e.text(column.cutTop(controlHeight+gap/2), large, ink, flushLeft, test.Title)
		e.paragraph(column, small, softInk, test.Method)

		heading := e.heading(column, "")
		for i, title := range []string{"Measured", "Expected", "Off by"} {
			e.text(resultCell(heading, i), smallStrong, ink, flushRight*float32(i/2), title)
		}
		for _, r := range e.visit.results() {
			e.result(column.cutTop(48), r)
		}
		e.fill(column.cutTop(1), hairline, 0)

		e.heading(column, "Theory")
		e.paragraph(column, small, softInk, test.Theory)

		f := e.visit.bolt.fabric
		e.heading(column, userfile.Capitalised(f.Name))
		e.fabricSheet(column, f)
	})
}

func (v *visit) results() []lab.Result {
	if v.shown == nil {
		return nil
	}
	return v.shown.Results
}

// resultCell returns the place of the measured figure, the expected one or their difference, in a row.
func resultCell(row box, i int) box {
	const figureWidth = 96
	for range i {
		row.cutLeft(figureWidth)
	}
	return row
}

func (e *editor) result(b box, r lab.Result) {
	measured, expected := r.Figures()
	off, allowed := r.Deviation()
	colour, meaning := verdictLook(r.Verdict)
	if allowed != "" {
		meaning += ". The tolerance is " + allowed
	}
	e.control(b, "result "+r.Case, meaning)
	e.fill(b.cutTop(1), hairline, 0)
	b = b.inset(0, 4)
	caption := b.cutTop(lineHeight)
	e.disc(caption.cutRight(gap).middle(), 4, colour)
	e.text(caption, small, softInk, flushLeft, userfile.Capitalised(r.Case))
	e.text(resultCell(b, 1), plain, ink, flushLeft, withUnit(expected, r.Unit))
	if r.Verdict != lab.Waiting {
		e.text(resultCell(b, 0), strong, ink, flushLeft, withUnit(measured, r.Unit))
	}
	if r.Verdict != lab.Waiting && r.Verdict != lab.Measuring {
		e.text(resultCell(b, 2), plain, colour, flushRight, off)
	}
}

func withUnit(figure, unit string) string {
	if unit == "°" {
		return figure + unit
	}
	return figure + " " + unit
}

func verdictLook(v lab.Verdict) (colour color.Color, meaning string) {
	switch v {
	case lab.Measuring:
		return ochre, "This is being measured"
	case lab.Passed:
		return sage, "This agrees with theory"
	case lab.Missed:
		return madder, "This misses what theory expects"
	case lab.Noted:
		return softInk, "This is only for information"
	}
	return hairline, "This has yet to be measured"
}

func (e *editor) labStatus(b box) {
	e.fixedPanel("lab status", b, func() {
		doing, colour := e.labPhase()
		e.statusLight(&b, doing, colour, "Each specimen is measured once it holds steady")
		e.text(b, small, softInk, flushLeft, "Drag to orbit  ·  Middle-drag to pan  ·  Scroll to zoom  ·  R makes the test again")
	})
}

func (e *editor) labPhase() (string, color.Color) {
	results := e.visit.results()
	some := func(v lab.Verdict) bool {
		return slices.ContainsFunc(results, func(r lab.Result) bool { return r.Verdict == v })
	}
	switch {
	case e.paused:
		return "Paused", faintInk
	case results == nil || some(lab.Waiting) || some(lab.Measuring):
		return "Measuring", ochre
	case some(lab.Missed):
		return "Out of tolerance", madder
	}
	return "Agrees with theory", sage
}
