//go:build cgo

package ui

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"
)

// sheetButton is a button that drops a sheet of so many rows, as wide as the inspector. A longer one scrolls.
func (e *editor) sheetButton(b box, a action, rows int, fill func(sheet *box)) {
	const width, mostRows = inspectorWidth - margin, 12
	if a.run = func() { imgui.OpenPopup(a.name) }; a.label == "" {
		a.icon = "chevron"
		e.iconButton(b, a)
	} else {
		e.button(b, a)
		e.icon(box{b.x + b.w - controlHeight, b.y, controlHeight, b.h}, "chevron", 14, softInk)
	}
	sheet := box{max(b.x+b.w-width+gap, gap), b.y + b.h + 2, width, float32(min(rows, mostRows))*rowHeight + 2*menuPadding}
	if sheet.y+sheet.h > e.window.pixels().Y()/e.scale {
		sheet.y = max(b.y-2-sheet.h, 0)
	}
	e.placeNextWindow(sheet)
	if !imgui.BeginPopupV(a.name, panelFlags) {
		return
	}
	under := e.list
	e.list = imgui.WindowDrawList()
	if sheet = sheet.inset(menuPadding, menuPadding); rows > mostRows {
		sheet.cutRight(gap)
	}
	sheet.y -= imgui.ScrollY() / e.scale
	fill(&sheet)
	imgui.SetCursorScreenPos(e.pixel(sheet.corner()))
	imgui.Dummy(e.pixel(mgl32.Vec2{0, menuPadding - 1}))
	if e.now.pressed.key == glfw.KeyEscape {
		imgui.CloseCurrentPopup()
	}
	imgui.EndPopup()
	e.list = under
}

// chooser drops a list of choices in two columns, which closes on a click.
func (e *editor) chooser(b box, a action, choices []action) {
	const columns = 2
	e.sheetButton(b, a, rowsFor(choices, columns), func(sheet *box) {
		for i, choice := range choices {
			choices[i].run = func() {
				choice.run()
				imgui.CloseCurrentPopup()
			}
		}
		e.grid(sheet, columns, choices)
	})
}

func rowsFor(choices []action, columns int) int { return (len(choices) + columns - 1) / columns }

func (e *editor) grid(sheet *box, columns int, choices []action) {
	for some := range slices.Chunk(choices, columns) {
		row := sheet.cutTop(rowHeight)
		for i, choice := range some {
			cell := row.column(i, columns, 0)
			e.selectable(cell, cell, choice)
			e.text(cell.inset(gap, 0), small, choice.ink(), flushLeft, choice.text())
		}
	}
}
