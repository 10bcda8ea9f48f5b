//go:build cgo

package ui

import (
	"fmt"
	"strconv"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

// inspectorTab is the page of the inspector that is open.
type inspectorTab int

const (
	bodyTab inspectorTab = iota
	poseTab
	outfitTab
	clothTab
	roomTab
	pinsTab
	fitTab
	collisionsTab // this and the rest are not in the row
	brushTab
	scanTab
	patternTab
	designTab
)

const inspectorFootHeight = 100 // points

// inspector is the column on the right: its pages, over the pressure figures that each of them affects.
func (e *editor) inspector(b box) {
	edge := b.cutLeft(1)
	e.fixedPanel("inspector edge", edge, func() { e.fill(edge, hairline, 0) })
	if form := e.library.sheet; form != nil && form.fields != nil {
		e.modulePanel(b, form)
		return
	}
	tabs := b.cutTop(44)
	e.fixedPanel("inspector tabs", tabs, func() { e.inspectorTabs(tabs) })
	if e.tab < brushTab {
		foot := b.cutBottom(inspectorFootHeight)
		e.fixedPanel("inspector foot", foot, func() { e.pressureFigures(foot) })
	}
	pages := [...]func(*box){bodyTab: e.bodyPage, poseTab: e.posePage, outfitTab: e.outfitPage, clothTab: e.clothPage, roomTab: e.roomPage, pinsTab: e.pinsPage, fitTab: e.fitPages, collisionsTab: e.collisionsPage, brushTab: e.brushPage, scanTab: e.scanPage, patternTab: e.patternPages, designTab: e.designPage}
	e.scrollingPanel("inspector page "+strconv.Itoa(int(e.tab)), b, pages[e.tab])
}

func (e *editor) inspectorTabs(b box) {
	tabs := []action{
		bodyTab:   {name: "Body", tip: "The body's size, measurements and shape"},
		poseTab:   {name: "Pose", tip: "Poses, joints and motion"},
		outfitTab: {name: "Outfit", tip: "The layers that are worn: their parts, pieces and trims"},
		clothTab:  {name: "Cloth", tip: "The fabric's figures, elastic, folds and the fineness of the mesh"},
		roomTab:   {name: "Room", tip: "Light, pictures, wind, air and floor"},
		pinsTab:   {name: "Pins", tip: "The pins in the cloth"},
		fitTab:    {name: "Fit", tip: "The fit report, maps, sections, and trials of other sizes"},
	}
	if n := len(e.scene.Pins); n > 0 {
		tabs[pinsTab].label = fmt.Sprintf("Pins (%d)", n)
	}
	e.tab = inspectorTab(e.pageTabs(b, tabs, int(e.tab)))
}

// pageTabs is a row of tabs, one of which is open. It returns the one that is open after any click.
func (e *editor) pageTabs(b box, tabs []action, open int) int {
	e.fill(box{b.x, b.y + b.h - 1, b.w, 1}, hairline, 0)
	for i, cell := range e.shareOut(b.inset(gap, 0), tabs) {
		a := tabs[i]
		t := e.control(cell, a.name+" tab", a.tip)
		if t.clicked {
			open = i
		}
		switch {
		case open == i:
			e.text(cell, strong, indigo, inMiddle, a.text())
			e.fill(cell.cutBottom(2), indigo, 0)
		case t.hovered:
			e.text(cell, plain, ink, inMiddle, a.text())
		default:
			e.text(cell, plain, softInk, inMiddle, a.text())
		}
	}
	return open
}

func (e *editor) pressureFigures(b box) {
	e.fill(b.cutTop(1), hairline, 0)
	var r drape.Readings
	if f := e.frame(); f != nil {
		r = f.Readings
	}
	column, unit := b.inset(margin, 0), e.words().Pressure()
	e.heading(&column, "Pressure on the body")
	e.readouts(&column,
		quantity{"Mean", unit.Number(r.MeanPressure), unit.Name, "The mean over the cloth that touches the body"},
		quantity{"Top 1 %", unit.Number(r.P99Pressure), unit.Name, "One part in a hundred of the cloth presses harder than this"},
		quantity{"Peak", unit.Number(r.MaxPressure), unit.Name, "The highest pressure at any one vertex"},
	)
}
