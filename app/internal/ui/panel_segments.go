//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/multibody"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// segmentSection changes a multibody figure's mass, and one of its segments. Its height is among the measurements.
func (e *editor) segmentSection(column *box, b *bodies.Body) {
	figure := b.Multibody
	e.text(e.heading(column, "Multibody figure"), small, softInk, flushRight, fmt.Sprintf("scaled by %.3f", b.Scale))
	e.numberRow(column, number{"Mass, kg", "The whole figure's mass", cmp.Or(e.scene.Body.Mass, figure.Mass()), 20, 200, scene.MinMass, scene.MaxMass, 1}, scene.SetMass)

	segment := figure.Segments[max(0, slices.IndexFunc(figure.Segments, func(s multibody.Segment) bool { return s.Name == e.segment }))]
	var choices []action
	for _, s := range figure.Segments {
		choices = append(choices, action{
			name: "segment " + s.Name, label: pieceTitle(s.Name), tip: fmt.Sprintf("%.2f kg", s.Mass), chosen: s.Name == segment.Name, run: func() { e.segment = s.Name },
		})
	}
	column.cutTop(gap / 2)
	row := column.cutTop(controlHeight)
	e.text(row.cutLeft(nameWidth), small, softInk, flushLeft, "Segment")
	e.chooser(row, action{name: "segment", label: pieceTitle(segment.Name), tip: "Choose the segment to change"}, choices)
	column.cutTop(gap / 2)

	change := e.scene.Body.Segment(segment.Name)
	e.numberRow(column, number{"Its scale", "How much larger the segment is than in the file. Its joints follow", cmp.Or(change.Scale, 1), 0.5, 2, scene.MinScale, scene.MaxScale, 2},
		func(scale float32) scene.Edit {
			return scene.ChangeSegment(scene.SegmentChange{Name: change.Name, Scale: scale, Mass: change.Mass})
		})
	e.numberRow(column, number{"Its mass, kg", "The segment's mass, before the whole is given one", cmp.Or(change.Mass, segment.Mass/b.MassScale), 0.1, 30, 0.01, scene.MaxMass, 2},
		func(mass float32) scene.Edit {
			return scene.ChangeSegment(scene.SegmentChange{Name: change.Name, Scale: change.Scale, Mass: mass})
		})
}

// number is a figure that can be dragged over its usual range, and typed within a wider one.
type number struct {
	name, tip       string
	value, from, to float32
	least, most     float32
	decimals        int
}

// numberRow sets 0 when its field is emptied.
func (e *editor) numberRow(column *box, n number, set func(float32) scene.Edit) {
	written := func(x float32) string { return strconv.FormatFloat(float64(x), 'f', n.decimals, 32) }
	row := column.cutTop(rowHeight)
	e.text(row.cutLeft(nameWidth), small, softInk, flushLeft, n.name)
	f := field{name: "type " + n.name, tip: n.tip + ". Leave it empty for the file's", text: written(n.value), ink: ink, edge: hairline}
	if text, entered := e.enter(row.cutRight(fieldWidth).inset(0, 2), f); entered {
		if text == "" {
			e.edit(set(0))
		} else if value, ok := e.typedNumber(text, n.name, n.least, n.most); ok {
			e.edit(set(value))
		}
	}
	row.cutRight(gap / 2)
	if value, held := e.slideWithin(row, slider{n.name, n.tip, n.value, n.from, n.to}, false); held {
		value, _ = e.typedNumber(written(value), n.name, n.least, n.most)
		e.dragEdit(set(value))
	}
}

// typedNumber reads a number with a decimal point or comma, and says what is wrong if it is none or out of range.
func (e *editor) typedNumber(text, what string, least, most float32) (float32, bool) {
	x, err := decimal.Parse(text)
	if err != nil || !(float32(x) >= least && float32(x) <= most) {
		e.notice = problem(fmt.Errorf("%s must be from %v to %v, not %q", what, least, most, text))
		return 0, false
	}
	return float32(x), true
}
