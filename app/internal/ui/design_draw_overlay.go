//go:build cgo

package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

func (t drawingTool) overlay() []render.Marks {
	if !t.follow() {
		return nil
	}
	v, cut, marks := &t.viewport, t.cut, render.Marks{Lift: 0.006, Ghost: 0.1}
	if t.dragged != nil {
		cut = t.dragged
	}
	for _, curve := range cut.Curves {
		colour, width := lineColours[curve.Kind], float32(2)
		if t.line != (draw.Way{}) && cut.Of.LineAlong(curve.Way) == cut.Of.LineAlong(t.line) {
			colour, width = tapeYellow, 3.5
		} else if curve.Seam && curve.Kind == draw.Outline {
			colour = indigo
		}
		marks.Lines = append(marks.Lines, view.Path(curve.Path, colour, width, curve.Kind == draw.Fold)...)
	}
	dots := render.Marks{Lift: 0.012}
	if t.tool != 0 || t.dragged != nil {
		dots.Dots = landmarkDots(t.figure)
	}
	for _, dot := range cut.Dots {
		fill := white
		if dot.Node == t.point {
			fill = tapeYellow
		}
		dots.Dots = append(dots.Dots, render.Dot{At: dot.At, Colour: indigo, Radius: 5}, render.Dot{At: dot.At, Colour: fill, Radius: 3.5})
	}
	for i, fault := range cut.Faults {
		t.drawFault(i, fault)
	}
	v.stage.setDrawing(t.standing, t.cut)
	return []render.Marks{marks, dots}
}

func landmarkDots(figure *draw.Figure) (dots []render.Dot) {
	for _, landmark := range figure.Marks() {
		dots = append(dots, render.Dot{At: landmark.At, Colour: softInk, Radius: 2.5})
	}
	return dots
}

// drawFault rings it, and dots any line that would mend it. It shows from all sides, so that it is not missed.
func (t drawingTool) drawFault(nth int, fault draw.Fault) {
	const dots = 10
	v, colour := &t.viewport, faultColour(fault)
	if t.from != 0 { // an outline that is still being drawn is bound to be open
		return
	}
	for _, hint := range fault.Hints {
		for i := range dots + 1 {
			t.disc(v.box.corner().Add(v.seenAt(hint[0].Add(hint[1].Sub(hint[0]).Mul(float32(i)/dots)))), 1.8, colour)
		}
	}
	for _, place := range fault.Places {
		at := v.box.corner().Add(v.seenAt(place))
		t.ring(at, 11, colour, 2)
		t.faultBadge(at.Add(mgl32.Vec2{14, -14}), nth, colour)
	}
}
