//go:build cgo

package ui

import (
	"cmp"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// mapsPage is also the demo's panel.
func (e *editor) mapsPage(column *box) {
	column.cutTop(gap + gap/2)
	maps := e.mapActions()
	for i := range maps {
		maps[i].name = "show " + maps[i].name // the toolbar has the first too
	}
	e.buttons(column, maps)

	own, now, quantity := e.scene.Workrooms.Fit.Legend, e.legendNow(), e.viewport.maps.chosen.Quantity()
	// with is a control that changes one thing in the legend.
	with := func(name, tip string, chosen bool, change func(*scene.Legend)) action {
		changed := own
		change(&changed)
		return action{name: name, tip: tip, chosen: chosen, run: func() { e.setLegend(changed) }}
	}
	if quantity == scene.Pressure {
		e.segments(e.labelled(column, "Unit"),
			with("kPa", "Show pressure in kilopascals", !now.MmHg, func(l *scene.Legend) { l.MmHg = false }),
			with("mmHg", "Show pressure in millimetres of mercury, as compression wear does", now.MmHg, func(l *scene.Legend) { l.MmHg = true }))
		e.segments(e.labelled(column, "Steps"),
			with("Even", "Give each colour an equal share of the scale", !now.Logarithmic, func(l *scene.Legend) { l.Logarithmic = false }),
			with("Logarithmic", "Show a shirt's few pascals and a stocking's kilopascals in one picture", now.Logarithmic, func(l *scene.Legend) { l.Logarithmic = true }))
	}
	fixed, unit := own.Tops[quantity], view.UnitOf(quantity, now)
	low, high := quantity.Range()
	e.segments(e.labelled(column, "Scale"),
		with("Automatic", "Let the scale follow the drape", fixed == 0, func(l *scene.Legend) { l.Tops[quantity] = 0 }),
		with("Fixed", "Keep one scale, so that drapes can be compared", fixed != 0, func(l *scene.Legend) {
			l.Tops[quantity] = cmp.Or(fixed, min(max(float32(e.painting().Gauge.Top), low), high))
		}))
	if fixed != 0 {
		f := field{name: "top of the scale", tip: "The value at the end of the ramp", text: unit.Brief(float64(fixed)), ink: ink, edge: hairline}
		if text, entered := e.labelledField(column.cutTop(controlHeight+2), "Up to", unit.Name, f); entered {
			var err error
			own.Tops[quantity], err = unit.Parse(text, low, high)
			e.editUnless(err, scene.SetLegend(own))
		}
	}
	e.tickRow(column, with("Colour-blind safe", "Paint from navy to yellow, growing evenly lighter", now.ColourBlind, func(l *scene.Legend) { l.ColourBlind = !l.ColourBlind }))
	e.tickRow(column, e.fourSidesAction())
	if column.cutTop(gap); e.inFitting() {
		e.buttons(column, []action{e.probeAction(), e.removeProbesAction()})
	}
}
