//go:build cgo

package ui

import (
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func (e *editor) pinsPage(column *box) {
	column.cutTop(12)
	for _, pin := range e.scene.Pins {
		e.pinRow(column.cutTop(44).inset(-gap/2, 1), pin)
	}
	if len(e.scene.Pins) > 0 {
		column.cutTop(gap)
		e.button(column.cutTop(controlHeight+2), e.removePinsAction())
		column.cutTop(gap)
	}
	column.cutTop(gap / 2)
	e.paragraph(column, small, softInk, "Hold W and click the cloth to pin it. Where the cloth touches the body, the pin goes "+
		"into the body and moves with it. Anywhere else it holds the cloth in the air. Drag a pin by its head to move it.")
}

func (e *editor) pinRow(row box, pin scene.Pin) {
	name, holds := fmt.Sprintf("Pin %d", pin.ID), "in the air"
	if pin.OnBody {
		holds = "in the body"
	} else if pin.ToCloth() {
		holds = "cloth to cloth"
	}
	all, remove := row, row.cutRight(controlHeight+gap).centred(controlHeight, controlHeight)
	if e.control(row, name, "This pin lights up in the 3D view").hovered {
		e.viewport.litPin = pin.ID
		e.fill(all, well, rounding)
	}
	e.icon(row.cutLeft(controlHeight), "pin", iconSize, softInk)
	row = row.centred(row.w-gap, 2*lineHeight)
	e.text(row.cutTop(lineHeight), plain, ink, flushLeft, name+", "+holds)
	e.text(row, small, softInk, flushLeft, pieceTitle(pin.Cloth.Piece))
	e.iconButton(remove, action{name: "Remove " + name, icon: "close", tip: "Take this pin out", run: func() { e.edit(scene.RemovePin(pin.ID)) }})
}

func (e *editor) removePinsAction() action {
	return action{
		name: "Remove all pins", tip: "Take every pin out", disabled: len(e.scene.Pins) == 0,
		run: func() { e.edit(scene.RemoveAllPins()) },
	}
}
