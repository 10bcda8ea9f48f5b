//go:build cgo

package ui

import (
	"strconv"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

// firstSteps are a designer's, in order. Each opens the place where it is done, so the card teaches the window too.
func (e *editor) firstSteps() []action {
	shelf := func(kind library.Kind) { e.library.browse(kind) }
	page := func(tab inspectorTab) { e.tab, e.library.sheet = tab, nil }
	return []action{
		{name: "Enter measurements", tip: "Type them on the Body page, on the right, and then recut the garment to them", run: func() { page(bodyTab) }},
		{name: "Choose a style and parts", tip: "Click a style on the left, and swap its parts on the right", run: func() {
			shelf(library.Styles)
			page(outfitTab)
			e.selection.page = partsTab
		}},
		{name: "Try fabrics", tip: "Click one on the left. Prints have a shelf of their own", run: func() { shelf(library.Fabrics) }},
		{name: "Check the fit", tip: "See how it fits standing, walking and sitting, and have it put right", run: func() { e.openFit(reportPage) }},
		{name: "Print the pattern", tip: "Export it as a PDF at true size. The File menu has pictures too", run: e.exportPatternAction().run},
	}
}

// otherDoors lead to what a student or a presenter came for.
func (e *editor) otherDoors() []action {
	return []action{
		{name: "Show the pressure demo", tip: e.demoAction().tip, disabled: e.demoAction().disabled, run: e.demoAction().run},
		{name: "Learn why springs blow up", tip: "Open one of the Learn menu's lessons on masses and springs", run: func() { e.openLesson("stability") }},
		{name: "See the keys and mouse", tip: e.shortcutsAction().tooltip(), run: e.shortcutsAction().run},
	}
}

func (e *editor) welcomeAction() action {
	return action{name: "First steps", tip: "Show where to begin, beside the figure", chosen: !e.settings.Welcomed, run: func() {
		if e.settings.Welcomed = !e.settings.Welcomed; !e.settings.Welcomed {
			e.returnToFitting()
			e.pattern.on = false
			if e.takeUpPull(); e.tab == patternTab {
				e.tab = bodyTab
			}
		}
	}}
}

// welcomeCard stands beside the figure until it is closed, and leaves the rest of the view for messages.
func (e *editor) welcomeCard(view *box) {
	if e.settings.Welcomed || !e.inFitting() || e.fullScreen || e.drafting() || e.designing() || e.viewport.sides.on || e.collisions.on() {
		return
	}
	const width, padding, stepHeight = 204, 10, 25
	steps, doors := e.firstSteps(), e.otherDoors()
	height := float32(len(steps)+len(doors))*stepHeight + controlHeight + 2*gap + padding + gap/2
	b := box{view.x + padding, view.y + padding, width, height}
	view.cutLeft(padding + width)
	e.panel("welcome", b, cardFlags, func() {
		e.card(b, white, hairline)
		column := b.inset(padding, gap/2)
		head := column.cutTop(controlHeight)
		e.iconButton(box{b.x + b.w - controlHeight, head.y + 2, controlHeight - 4, controlHeight - 4},
			action{name: "Close the first steps", icon: "close", tip: "Put this away. The Help menu brings it back", run: func() { e.settings.Welcomed = true }})
		e.text(head, strong, ink, flushLeft, "First steps")
		link := func(a action) box {
			row := column.cutTop(stepHeight)
			if e.trigger(row, a).hovered {
				e.fill(row.inset(-gap/2, 0), well, rounding)
			}
			return row
		}
		for i, step := range steps {
			row := link(step)
			number := row.cutLeft(iconSize)
			e.disc(number.middle(), iconSize/2, paleIndigo)
			e.text(number, smallStrong, indigo, inMiddle, strconv.Itoa(i+1))
			row.cutLeft(gap)
			e.text(row, small, ink, flushLeft, step.name)
		}
		e.fill(column.cutTop(2*gap).centred(column.w, 1), hairline, 0)
		for _, door := range doors {
			e.text(link(door), smallStrong, indigo, flushLeft, door.name)
		}
	})
}
