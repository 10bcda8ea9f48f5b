//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// fitPage is one of the pages under the inspector's Fit tab.
type fitPage int

const (
	reportPage fitPage = iota
	mapsPage
	sectionPage
	sizesPage
)

func (e *editor) fitPages(column *box) {
	pages := []action{
		reportPage:  {name: "Report", tip: "How each region fits, and a way to put that right"},
		mapsPage:    {name: "Maps", tip: "What is painted on the cloth, and on which scale"},
		sectionPage: {name: "Section", tip: "A cut through the body and the cloth"},
		sizesPage:   {name: "Sizes", tip: "Other sizes, bodies and poses, or a population"},
	}
	for i := range pages {
		pages[i].label, pages[i].name = pages[i].name, pages[i].name+" page"
		pages[i].chosen, pages[i].run = e.fit.page == fitPage(i), func() { e.openFit(fitPage(i)) }
	}
	column.cutTop(gap + gap/2)
	e.segments(column.cutTop(controlHeight+2), pages...)
	if e.shown != nil {
		[...]func(*box){e.reportPage, e.mapsPage, e.sectionPage, e.sizesPage}[e.fit.page](column)
	}
}

func (e *editor) reportPage(column *box) {
	e.assess()
	column.cutTop(gap)
	e.segments(column.cutTop(controlHeight), e.stanceActions()...)
	column.cutTop(gap)
	e.offerRecut(column)
	a, w := e.fit.assessment, e.words()
	switch {
	case a.err != nil:
		e.paragraph(column, small, softInk, userfile.Capitalised(a.err.Error())+".")
		return
	case e.selection.layer >= len(a.report.Garments):
		e.paragraph(column, small, softInk, "Measuring the fit…")
		return
	}
	if len(a.report.Garments) > 1 {
		var layers []action
		for layer, g := range a.report.Garments {
			layers = append(layers, action{
				name: fmt.Sprint("report on layer ", layer+1), label: title(g.Name), tip: "Report on this garment, and fix its fit", chosen: layer == e.selection.layer,
				run: func() { e.selection.choose(layer) },
			})
		}
		e.chooser(e.labelled(column, "Garment"), action{name: "Garment list", label: layers[e.selection.layer].label, tip: "Choose another of the layers"}, layers)
	}
	e.readingTable(column, a.report.Garments[e.selection.layer], a.report.Pose)
	e.verdictKey(column.cutTop(lineHeight))
	column.cutTop(gap / 2)
	faults := a.report.Faults()
	for _, fault := range faults {
		e.paragraph(column, small, madder, w.Fault(a.report, fault)+".")
	}
	for _, n := range a.report.Notices {
		if !n.Fault && n.Mishap != fit.Restless {
			e.paragraph(column, small, ink, w.Notice(a.report, n)+".")
		}
	}
	if faults == nil {
		e.paragraph(column, smallStrong, sage, "Every region fits.")
	}
	e.hardestLine(column, a.hardest)
	e.fixControls(column)
	column.cutTop(gap)
	e.paragraph(column, small, softInk, "The body is rigid, so soft tissue will read differently. This is not a medical device.")
}

// stanceActions are the three ways in which a garment is usually tried on. The Pose page has the rest.
func (e *editor) stanceActions() []action {
	stand, sit := e.poseAction(motion.PoseNames()[0]), e.poseAction("sit")
	stand.name, stand.label, stand.tip = "Standing", "", "Judge the fit as the figure stands, with the garments put on afresh"
	if standUp := stand.run; !stand.chosen { // sitting drags cloth out of place, and friction would leave it there
		stand.run = func() {
			standUp()
			e.worker.Reset()
		}
	}
	sit.name, sit.label, sit.tip = "Sitting", "", "Judge the fit as the figure sits"
	walk := action{name: "Walking", tip: "Watch the fit through a walk", chosen: e.scene.Motion.Source == "walk", run: func() { e.play(scene.SetMotion("walk")) }}
	return disabledIf(e.wearer() == nil || e.wearer().Rig == nil, stand, walk, sit)
}

// verdictKey says what the dots of the table mean.
func (c *canvas) verdictKey(row box) {
	for _, key := range []struct {
		words  string
		colour color.Color
	}{{"fits", sage}, {"snug", ochre}, {"does not fit", madder}} {
		c.disc(row.cutLeft(gap).middle(), 3.5, key.colour)
		row.cutLeft(gap / 2)
		c.text(row.cutLeft(c.width(small, key.words)+margin), small, softInk, flushLeft, key.words)
	}
}

func (e *editor) hardestLine(column *box, h hardest) {
	if h.Peak == 0 || e.scene.Motion.Source == "" {
		return
	}
	colour := ink
	if h.Peak > e.scene.Workrooms.Fit.Band.Limit() {
		colour = madder
	}
	e.controls["hardest"] = *column
	e.paragraph(column, small, colour, fmt.Sprintf("Highest peak seen in this motion: %s at the %s, %.1f s in.",
		e.words().Pressure().Write(float64(h.Peak)), strings.ToLower(h.Region.Label()), h.at))
}

func (e *editor) readingTable(column *box, g fit.GarmentFit, pose string) {
	const rowHeight = 21
	w := e.words()
	pressure, strain := w.Pressure(), view.UnitOf(scene.Strain, w.Legend)
	e.tableRow(column.cutTop(lineHeight), smallStrong, ink, title(g.Name), "Ease", "Mean", "Peak", "Strain")
	e.tableRow(column.cutTop(lineHeight-2), small, softInk, "", w.LengthUnit(), pressure.Name, pressure.Name, strain.Name)
	for _, r := range g.Readings {
		row, ease, mark, colour := column.cutTop(rowHeight), "–", sage, ink
		if r.Taken() {
			ease = w.Ease(r.Ease())
		}
		if r.Verdict.Fault() {
			mark, colour = madder, madder
		} else if r.Verdict == fit.Snug {
			mark = ochre
		}
		e.fill(box{row.x, row.y, row.w, 1}, well, 0)
		e.control(row, "reading "+r.Region.String(), w.Sentence(r, pose))
		e.disc(row.cutLeft(gap).middle(), 3.5, mark)
		row.cutLeft(gap / 2)
		e.tableRow(row, small, colour, r.Region.Label(), ease, pressure.Number(float64(r.Mean)), pressure.Number(float64(r.Peak)), fmt.Sprintf("%.1f", 100*r.Strain))
	}
}

// tableRow writes a name, and figures in narrow columns on its right.
func (c *canvas) tableRow(row box, f face, colour color.Color, name string, figures ...string) {
	const cellWidth = 46
	for _, figure := range slices.Backward(figures) {
		c.text(row.cutRight(cellWidth), f, colour, flushRight, figure)
	}
	c.text(row, f, colour, flushLeft, name)
}

// labelled cuts a row with a label, and returns the rest of it.
func (c *canvas) labelled(column *box, label string) box {
	row := column.cutTop(controlHeight + gap/2)
	row.cutBottom(gap / 2)
	c.text(row.cutLeft(nameWidth-margin), plain, ink, flushLeft, label)
	return row
}

func (e *editor) bandChooser(column *box) {
	unit, chosen := e.words().Pressure(), e.scene.Workrooms.Fit.Band
	label := func(b scene.Band) string {
		return userfile.Capitalised(b.String()) + ", " + unit.Write(float64(b.Limit()))
	}
	var bands []action
	for _, b := range scene.Bands() {
		bands = append(bands, action{name: b.String() + " band", label: label(b), tip: "No region may be pressed harder than this", chosen: b == chosen, run: func() { e.edit(scene.SetBand(b)) }})
	}
	e.chooser(e.labelled(column, "Comfort"), action{name: "Band list", label: label(chosen), tip: "The band of comfort that the fit is judged by"}, bands)
}

func (e *editor) fixControls(column *box) {
	const usualTarget = 500 // Pa
	target, unit := e.scene.Workrooms.Fit.Target, e.words().Pressure()
	column.cutTop(gap)
	e.bandChooser(column)
	aims, aim := []action{{
		name: "Fix to the band", label: "Comfort", tip: "Bring every region inside the band of comfort", chosen: target == scene.Compression{},
		run: func() { e.edit(scene.SetTarget(scene.Compression{})) },
	}}, "Comfort"
	for _, r := range scene.Regions()[scene.AtBust:] {
		a := action{name: "Fix at the " + r.String(), label: r.Label() + " pressure", tip: "Reach a mean pressure there, as for compression wear", chosen: target.Pressure > 0 && target.Region == r}
		a.run = func() {
			e.edit(scene.SetTarget(scene.Compression{Region: r, Pressure: cmp.Or(target.Pressure, usualTarget)}))
		}
		if aims = append(aims, a); a.chosen {
			aim = a.label
		}
	}
	e.chooser(e.labelled(column, "Aim for"), action{name: "Aim list", label: aim, tip: "What the fit is to be fixed to"}, aims)
	if target.Pressure > 0 {
		f := field{name: "target pressure", tip: "The mean pressure that is wanted round the region", text: unit.Brief(float64(target.Pressure)), ink: ink, edge: hairline}
		if text, entered := e.labelledField(column.cutTop(controlHeight+2), "Target", unit.Name, f); entered {
			pressure, err := view.ParsePressure(text, unit, scene.MinTarget, scene.MaxTarget)
			e.editUnless(err, scene.SetTarget(scene.Compression{Region: target.Region, Pressure: pressure}))
		}
	}
	e.mainButton(column.cutTop(controlHeight+2), e.fixAction())
	if f := &e.fit; f.fixing != nil && f.fixed.SameDesign(e.scene) {
		column.cutTop(gap / 2)
		for _, change := range f.fixing.Changes(e.words()) {
			column.cutTop(gap / 4)
			e.paragraph(column, small, ink, change+".")
		}
	}
}

// editUnless makes an edit, or else says what was wrong with what was typed for it.
func (e *editor) editUnless(err error, change scene.Edit) {
	if err != nil {
		e.notice = problem(err)
		return
	}
	e.edit(change)
}
