//go:build cgo

package ui

import (
	"image/color"
	"math"
	"sort"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// plotsPanel, under the 3D view, has the clock's controls and the plots.
func (r *lessonRoom) plotsPanel(b box) {
	r.fixedPanel("plots", b, func() {
		r.fill(b.cutTop(1), hairline, 0)
		r.clock(b.cutTop(controlHeight+gap).inset(gap, gap/2+1))
		if r.seen == nil {
			return
		}
		plots := []plot{r.energyPlot()}
		if r.seen.Lesson.Layout == scene.OneSpring {
			plots = append(plots, r.stretchPlot())
		} else if len(r.seen.Sheets) > 1 {
			plots = append(plots, r.totalsPlot())
		}
		b.cutBottom(2)
		if b = b.inset(12, 0); len(plots) > 1 && b.w < float32(len(plots))*leastPlotWidth {
			plots = []plot{r.choosePlot(&b, plots)}
		}
		for i, p := range plots {
			r.plot(b.column(i, len(plots), margin), p)
		}
	})
}

// leastPlotWidth has room for the longest key, in points.
const leastPlotWidth = 350

// choosePlot cuts a button for each plot off the left of their place, and returns the chosen one.
func (r *lessonRoom) choosePlot(b *box, plots []plot) plot {
	buttons := b.cutLeft(72)
	b.cutLeft(12)
	for i, p := range plots {
		r.button(buttons.cutTop(controlHeight).inset(0, 1), action{
			name: "plot " + p.title, label: p.title, tip: "Show this plot. A wider window has room for both", chosen: i == r.plotted, run: func() { r.plotted = i },
		})
	}
	return plots[r.plotted]
}

func (r *lessonRoom) clock(row box) {
	pause := r.pauseAction()
	pause.name = "Pause the lesson"
	r.iconButton(row.cutLeft(controlHeight), pause)
	r.iconButton(row.cutLeft(controlHeight), r.stepAction())
	row.cutLeft(gap)
	if time := row.cutLeft(96); r.seen != nil {
		r.control(time, "lesson time", "The time that has passed for the masses")
		places := 2
		if r.paused || r.seen.Lesson.SI(scene.SpeedDial) < 1 { // so that one step can be seen to pass
			places = 4
		}
		r.typeset(time, plain, ink, "t = "+signed(r.seen.Time, places)+" s")
	}
	r.button(row.cutRight(104), r.ownExport())
	speed := row.cutLeft(min(row.w, 280))
	r.text(speed.cutLeft(46), plain, softInk, flushLeft, "Speed")
	r.dialField(&speed, scene.SpeedDial, true)
	r.dialSlider(speed, scene.SpeedDial, true)
}

// newPlot covers the last few seconds as they pass on the clock, up to the newest sample of some sheets.
// If all of them blew up sooner than that, their short lives fill it.
func (r *lessonRoom) newPlot(title, unit string, sheets []classroom.Sheet) plot {
	const seconds = 5
	span := view.RoundUp(seconds * r.seen.Lesson.SI(scene.SpeedDial))
	newest, running := 0.0, false
	for i := range sheets {
		newest, running = max(newest, sheets[i].History[len(sheets[i].History)-1].Time), running || sheets[i].BlownUp == ""
	}
	if !running && newest > 0 {
		span = min(span, view.RoundUp(newest))
	}
	return plot{title: title, unit: unit, from: max(newest, span) - span, to: max(newest, span)}
}

// add gives the plot a curve through one figure of each sample.
func (p *plot) add(line curve, history []classroom.Sample, figure func(*classroom.Sample) float64) {
	history = history[sort.Search(len(history), func(i int) bool { return history[i].Time >= p.from }):]
	line.count, line.at = len(history), func(i int) (time, value float64) { return history[i].Time, figure(&history[i]) }
	p.curves = append(p.curves, line)
}

func (r *lessonRoom) energyPlot() plot {
	p, sheet := r.newPlot("Energy", "J", r.seen.Sheets[r.sheet:r.sheet+1]), &r.seen.Sheets[r.sheet]
	for i, energy := range []struct {
		name, tip string
		colour    color.NRGBA
		of        func(*classroom.Sample) float64
	}{
		{"Kinetic", "Of the masses' motion", rgb(0x0b8f3f), func(s *classroom.Sample) float64 { return s.Kinetic }},
		{"Elastic", "Stored in the springs", rgb(0x3f6fd8), func(s *classroom.Sample) float64 { return s.Elastic }},
		{"Gravitational", "Of the masses' height above the floor", rgb(0xe88a1a), func(s *classroom.Sample) float64 { return s.Gravitational }},
		{"Total", "The sum of the three", ink, (*classroom.Sample).Total},
	} {
		reading := signed(energy.of(&sheet.History[len(sheet.History)-1]), 3)
		tip := energy.tip + ", with " + sheet.Integrator.Title()
		if i >= 2 {
			tip += ". Read it on the right axis, which has the same scale as the left"
		}
		p.add(curve{name: energy.name, tip: tip, colour: energy.colour, reading: reading + " J", onRight: i >= 2}, sheet.History, energy.of)
	}
	return p
}

// integratorCurve is named in a word, for a key has little room.
func integratorCurve(i scene.Integrator) curve {
	name := strings.TrimSuffix(strings.TrimSuffix(i.Title(), " Euler"), "-implicit")
	return curve{name: name, tip: i.Title(), colour: integratorColours[i]}
}

func (r *lessonRoom) totalsPlot() plot {
	p := r.newPlot("Totals", "J", r.seen.Sheets)
	for i := range r.seen.Sheets {
		p.add(integratorCurve(r.seen.Sheets[i].Integrator), r.seen.Sheets[i].History, (*classroom.Sample).Total)
	}
	return p
}

func (r *lessonRoom) stretchPlot() plot {
	p := r.newPlot("Stretch", "m", r.seen.Sheets)
	for i := range r.seen.Sheets {
		p.add(integratorCurve(r.seen.Sheets[i].Integrator), r.seen.Sheets[i].History, func(s *classroom.Sample) float64 { return s.Stretch })
	}
	history := r.seen.Sheets[r.sheet].History
	exact := curve{name: "Exact", tip: "The exact solution of the damped spring, from where the mass was last let go", colour: ink, dotted: true}
	if now := history[len(history)-1]; len(r.seen.Sheets) == 1 && !math.IsNaN(now.ExactStretch) {
		exact.reading = "(error " + signed(1000*math.Abs(now.Stretch-now.ExactStretch), 2) + " mm)"
	}
	p.add(exact, history, func(s *classroom.Sample) float64 { return s.ExactStretch })
	return p
}
