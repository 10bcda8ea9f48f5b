//go:build cgo

package ui

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// The measurements, as the Body page groups them.
var (
	mainKinds = []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip}
	girths    = []measure.Kind{
		measure.Head, measure.Neck, measure.Underbust, measure.HighHip, measure.Thigh, measure.Knee, measure.Calf, measure.Ankle, measure.UpperArm, measure.Wrist,
	}
	lengths = []measure.Kind{
		measure.BustHeight, measure.WaistHeight, measure.HipHeight, measure.Inseam,
		measure.ShoulderWidth, measure.AcrossBack, measure.BustPoints, measure.BackWaistLength, measure.ArmLength, measure.ShoulderSlope,
	}
)

// wearer returns the body on the screen. It is nil while the scene's is on its way, if that will need other controls.
func (e *editor) wearer() *bodies.Body {
	if e.shown == nil {
		return nil
	}
	isFile := func(source string) bool { return scene.KindOfFile(source).HoldsBody() }
	if shown, next := e.shown.Scene.Body.Source, e.scene.Body.Source; shown != next && (isFile(shown) || isFile(next)) {
		return nil
	}
	return e.shown.Frame.Figure.Body
}

func (e *editor) bodyPage(column *box) {
	b := e.wearer()
	if b == nil {
		return
	}
	switch b.Kind {
	case bodies.Mannequin:
		e.sizeSection(column, b)
	case bodies.Model:
		e.betaSection(column, b)
	case bodies.Scan:
		e.scanSection(column, b)
	case bodies.Multibody:
		e.segmentSection(column, b)
	}
	e.measurementSection(column, b)
	if len(b.Notes) > 0 {
		e.heading(column, "Notes")
	}
	for _, note := range b.Notes {
		e.paragraph(column, small, softInk, userfile.Capitalised(note)+".")
		column.cutTop(gap / 2)
	}
}

func (e *editor) measurementSection(column *box, b *bodies.Body) {
	heading := e.heading(column, "Measurements")
	e.segments(heading.cutRight(76).inset(0, 2), e.unitActions()...)
	heading.cutRight(gap / 2)
	e.iconButton(heading.cutRight(controlHeight), e.resetShapeAction())
	e.iconButton(heading.cutRight(controlHeight), e.openMeasurementsAction())
	column.cutTop(gap / 2)
	if b.Measurements == nil {
		e.unmeasuredRows(column, b)
		return
	}
	e.measurementRows(column, b, mainKinds)
	unit := measure.Height.Unit(e.settings.Inches) // the choice of it scrolls out of sight
	if b.Kind != bodies.Scan {
		column.cutTop(gap)
		e.mainButton(column.cutTop(controlHeight+2), e.recutAction())
	}
	e.text(e.heading(column, "Girths"), small, softInk, flushRight, unit)
	e.measurementRows(column, b, girths)
	e.text(e.heading(column, "Lengths"), small, softInk, flushRight, unit)
	e.measurementRows(column, b, lengths)
}

// unmeasuredRows says why a body has no measurements. A multibody figure can be given a height all the same.
func (e *editor) unmeasuredRows(column *box, b *bodies.Body) {
	if b.Kind == bodies.Multibody {
		row := column.cutTop(rowHeight)
		label := row.cutLeft(nameWidth)
		e.measurementControls(label, row, b, measure.Height, b.Multibody.Height())
		column.cutTop(gap / 2)
	}
	e.paragraph(column, small, softInk, userfile.Capitalised(b.Unmeasured.Error())+".")
}

func (e *editor) unitActions() []action {
	return []action{
		{name: "Centimetres", label: "cm", tip: "Show the body's measurements in centimetres", chosen: !e.settings.Inches, run: func() { e.settings.Inches = false }},
		{name: "Inches", label: "in", tip: "Show the body's measurements in inches", chosen: e.settings.Inches, run: func() { e.settings.Inches = true }},
	}
}

func (e *editor) openMeasurementsAction() action {
	return action{name: "Open measurements", icon: "open", tip: "Make a body from someone's measurements, as a spreadsheet saves them", disabled: e.asking, run: func() {
		e.askForPath("Open a table of measurements", func(path string) { e.openFiles(path) }, filterFor("Tables", measure.TableExtensions))
	}}
}

// offerRecut says so wherever a garment that was cut for an earlier body could be taken for one that fits badly.
func (e *editor) offerRecut(column *box) {
	g, recut := e.scene.Garments[e.selection.layer], e.recutAction()
	if !g.MadeToMeasure() || g.CutFor.Equal(e.scene.Body) || g.Sized(e.scene.Body) {
		return
	}
	e.paragraph(column, small, madder, "It was cut before the body was changed.")
	column.cutTop(gap / 2)
	e.mainButton(column.cutTop(controlHeight), recut)
	column.cutTop(gap)
}

func (e *editor) resetShapeAction() action {
	return action{
		name: "Reset shape", icon: "reset", tip: "Give the body back the shape that it came with", disabled: e.scene.Body.Equal(e.scene.Body.Unchanged()),
		run: func() { e.edit(scene.ResetShape()) },
	}
}

func (e *editor) recutAction() action {
	outgrown := func(g scene.Garment) bool {
		return g.MadeToMeasure() && !g.CutFor.Equal(e.scene.Body)
	}
	return action{
		name: "Recut to this body", icon: "scissors", disabled: !slices.ContainsFunc(e.scene.Garments, outgrown), run: func() { e.edit(scene.Recut()) },
		tip: "A garment keeps its cut as the body changes, so you can see where it gets tight. This drafts a built-in one again",
	}
}
