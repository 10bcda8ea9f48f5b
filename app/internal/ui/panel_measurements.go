//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// The parts of a row that has a name, a slider and a field, in points.
const rowHeight, nameWidth, releaseWidth, fieldWidth = 28, 104, 14, 56

// measurementRows gives the sliders whatever room the longest name leaves.
func (e *editor) measurementRows(column *box, b *bodies.Body, kinds []measure.Kind) {
	measured, names := b.Measurements.Values(), float32(0)
	if b.Kind == bodies.Multibody { // it is scaled by this height, which the tape on its skin misses a little
		measured[measure.Height] = b.Multibody.Height()
	}
	for _, kind := range kinds {
		names = max(names, e.width(smallStrong, kind.Label())+releaseWidth)
	}
	for _, kind := range kinds {
		row := column.cutTop(rowHeight)
		if from, to := e.corners(row); imgui.IsWindowHovered() && within(imgui.MousePos(), from, to) {
			e.viewport.litTape = &kind
		}
		if b.Takes(kind) {
			label := row.cutLeft(names)
			e.measurementControls(label, row, b, kind, measured[kind])
			continue
		}
		e.control(row, "figure "+kind.String(), kind.Definition())
		e.text(row.cutRight(24), small, softInk, flushRight, kind.Unit(e.settings.Inches))
		e.text(row, plain, ink, flushRight, e.shownFigure(kind, measured[kind]))
		e.text(row, small, softInk, flushLeft, kind.Label())
	}
}

func within(p, from, to imgui.Vec2) bool {
	return from.X <= p.X && p.X < to.X && from.Y <= p.Y && p.Y < to.Y
}

func (e *editor) shownFigure(kind measure.Kind, value float32) string {
	if e.settings.Inches && kind != measure.ShoulderSlope { // a quarter needs two places
		return fmt.Sprintf("%.2f", kind.Shown(value, true))
	}
	return fmt.Sprintf("%.1f", kind.Shown(value, e.settings.Inches))
}

// measurementControls shows what is asked, in indigo, or else what the tape reads.
func (e *editor) measurementControls(label, row box, b *bodies.Body, kind measure.Kind, measured float32) {
	asked, unit := e.scene.Body.Asked[kind], kind.Unit(e.settings.Inches)
	value := cmp.Or(asked, measured)
	if asked == 0 && b.Miss(kind) == 0 {
		value = cmp.Or(b.Targets[kind], measured) // a size's own figures stay put while another is dragged
	}

	if asked == 0 {
		e.control(label, "figure "+kind.String(), kind.Definition())
		e.text(label, small, softInk, flushLeft, kind.Label())
	} else {
		release := action{name: "release " + kind.String(), tip: "Click to let it follow the other measurements again", run: func() { e.edit(scene.SetMeasure(kind, 0)) }}
		if e.trigger(label, release).hovered {
			e.fill(label.inset(-gap/2, 2), well, rounding)
			e.icon(label.cutRight(releaseWidth), "close", releaseWidth, softInk)
		}
		e.text(label, smallStrong, indigo, flushLeft, kind.Label())
	}

	f := field{
		name: "type " + kind.String(), tip: fmt.Sprintf("Type the %s in %s, or with a unit of its own. Leave it empty to let it follow", strings.ToLower(kind.Label()), unit),
		text: e.shownFigure(kind, value), ink: ink, edge: hairline,
	}
	if kind == measure.ShoulderSlope {
		f.text += unit
	}
	if asked != 0 {
		f.ink = indigo
	}
	if b.Miss(kind) != 0 {
		f.edge, f.tip = ochre, fmt.Sprintf("The nearest body measures %s %s", e.shownFigure(kind, measured), unit)
	}
	if text, entered := e.enter(row.cutRight(fieldWidth).inset(0, 2), f); entered {
		e.typeMeasurement(kind, text)
	}

	row.cutRight(gap / 2)
	low, high := kind.Range()
	if value, held := e.slideWithin(row, slider{"measure " + kind.String(), kind.Definition(), value, low, high}, asked != 0); held {
		steps := float32(2) // to the unit shown
		if e.settings.Inches {
			steps = 4
		}
		value = kind.FromShown(whole(steps*kind.Shown(value, e.settings.Inches))/steps, e.settings.Inches)
		e.dragEdit(scene.SetMeasure(kind, min(max(value, low), high)))
		e.viewport.litTape = &kind
	}
}

func (e *editor) typeMeasurement(kind measure.Kind, text string) {
	if text == "" {
		e.edit(scene.SetMeasure(kind, 0))
	} else if value, err := measure.ParseValue(kind, text, e.settings.Inches); err != nil {
		e.notice = problem(err)
	} else {
		e.edit(scene.SetMeasure(kind, value))
	}
}

// drawLitTape traces the tape of the measurement under the pointer, through whatever is in front of it.
func (e *editor) drawLitTape() {
	v := &e.viewport
	if v.litTape == nil {
		return
	}
	var before imgui.Vec2
	for i, point := range e.frame().Figure.Tape(*v.litTape) {
		seen, inFront := v.camera.Project(point, v.box.size())
		if !inFront {
			return
		}
		seen = seen.Add(v.box.corner()).Mul(e.scale)
		at := imgui.Vec2{X: seen.X(), Y: seen.Y()}
		if i > 0 {
			e.list.AddLineV(before, at, imgui.Packed(tapeYellow), 3*e.scale)
		}
		before = at
	}
}
