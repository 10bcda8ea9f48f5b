//go:build cgo

package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// brushPage has no tab of its own. Taking up the brush opens it.
func (e *editor) brushPage(column *box) {
	e.headingWith(column, "Brush", action{name: "Put the brush down", icon: "close", tip: "Go back to pulling the cloth (Q)", run: e.takeUpPull})
	e.brushControls(column)
	layer := e.selection.layer
	shown, _ := e.shownGarment(layer)
	e.strokeButtons(column, layer, title(e.selection.source), func() ([]byte, error) {
		ink, width := shown.Painting.Flatten(shown.Painting.Pressed.At.Piece)
		if ink == nil {
			return nil, errors.New("the last stroke left no ink on the garment as it is now cut")
		}
		return picture.PNG(ink, width), nil
	})
	column.cutTop(gap)
	e.button(column.cutTop(controlHeight+2), e.tableAction())
}

// dial is a figure over the slider that sets it, in so many steps to the unit. It reports whether the value is being changed.
func (e *editor) dial(column *box, q quantity, value *float32, from, to, steps float32) bool {
	e.figure(column, q)
	set, held := e.slideWithin(column.cutTop(controlHeight-8), slider{q.name + " slider", q.tip, *value, from, to}, true)
	if held {
		*value = mgl32.Clamp(whole(set*steps)/steps, from, to)
	}
	return held
}

func percentOf(share float32) string { return fmt.Sprintf("%.0f", 100*share) }

func (e *editor) brushControls(column *box) {
	b := &e.brush
	e.dial(column, quantity{"Width", fmt.Sprintf("%.3g", 1000*b.Width), "mm", "Across the belly of the tuft ([ and ])"}, &b.Width, scene.FinestBrush, scene.BroadestBrush, 1000)
	e.dial(column, quantity{"Pressure", percentOf(b.pressure), "%", "How far the tuft is pressed down (the wheel)"}, &b.pressure, 0.05, 1, 100)
	e.dial(column, quantity{"Wetness", percentOf(b.Wetness), "%", "A dry brush springs back, splits and streaks. A wet one stays bent, and bleeds"}, &b.Wetness, 0, 1, 100)
	e.dial(column, quantity{"Ink", percentOf(b.Strength), "%", "From a pale wash to full strength. The tip is always darker than the belly"}, &b.Strength, scene.WeakestInk, 1, 100)

	column.cutTop(gap / 2)
	row := column.cutTop(2*controlHeight + gap/2)
	e.leanPad(row.cutRight(row.h))
	row.cutRight(gap)
	e.text(row.cutRight(64), small, softInk, flushRight, fmt.Sprintf("Tilt %.0f°", mgl32.RadToDeg(b.lean.Len())))
	row.cutTop(gap / 2)
	e.tickRow(&row, toggled("Ink runs out", "", "Each stroke begins freshly dipped, and dries as it goes", &b.RunsOut))
	e.tickRow(&row, toggled("Taper the ends", "", "Come down and lift gently, as a mouse cannot", &b.taper))
	e.colourCard(column, "ink colour", "Colour", b.Colour, func(colour string) { b.Colour = cmp.Or(colour, scene.UsualBrush().Colour) })
}

// leanPad shows the handle from above, and lets it be dragged.
func (e *editor) leanPad(b box) {
	middle, reach := b.middle(), b.w/2-knob
	t := e.control(b, "Tilt", "Drag the top of the handle, or press the arrow keys")
	if t.held {
		off := e.points(imgui.MousePos()).Sub(middle).Mul(scene.MostLean / reach)
		e.brush.setLean(mgl32.Vec2{off.X(), -off.Y()})
	}
	e.disc(middle, b.w/2-2, well)
	e.disc(middle, 2, faintInk)
	top := middle.Add(mgl32.Vec2{e.brush.lean.X(), -e.brush.lean.Y()}.Mul(reach / scene.MostLean))
	e.polyline(mgl32.Vec2{}, []mgl32.Vec2{middle, top}, indigo, 2)
	e.drawKnob(top, t, true)
}

// strokeButtons are for the strokes on a garment or the swatch. The picture is made off the GL thread.
func (e *editor) strokeButtons(column *box, on int, name string, asPicture func() ([]byte, error)) {
	strokes := len(e.scene.Strokes(on))
	e.text(e.heading(column, userfile.Capitalised(userfile.Counted(strokes, "stroke"))), small, softInk, flushRight, "on the "+strings.ToLower(name))
	row := column.cutTop(controlHeight + 2)
	tip := "Add the swatch to the library's prints, at its true size"
	if on != scene.OnSwatch {
		tip = "Add the ink on the piece that was last painted to the library's prints, at its true size"
	}
	e.button(row.column(0, 2, gap), action{name: "Keep as a print", tip: tip, disabled: strokes == 0, run: func() {
		e.importMade("painted", func() (string, error) {
			file, err := asPicture()
			if err != nil {
				return "", err
			}
			return scenefile.Stash("Brushwork.png", file)
		})
	}})
	e.button(row.column(1, 2, gap), action{name: "Wash off", tip: "Take every stroke off", disabled: strokes == 0, run: func() { e.edit(scene.WashOff(on)) }})
}
