//go:build cgo

package ui

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (t drawingTool) page(column *box) {
	if !t.follow() {
		return
	}
	v := &t.viewport
	t.toolGrid(column, penTools, t.tool, func(tool int) { t.tool, t.from, v.surface = tool, 0, drawingSurface })
	var landmarks []action
	for _, l := range draw.Landmarks() {
		landmarks = append(landmarks, action{name: "landmark " + l.String(), label: userfile.Capitalised(l.String()), tip: "Put a point there, and then type how far from it", run: func() {
			v.surface = drawingSurface
			t.leadTo(target{spot: draw.Spot{Point: draw.Point{Landmark: l, Out: usualOut}}, ok: true})
		}})
	}
	t.chooser(column.cutTop(controlHeight), action{name: "Add a point by landmark", label: "Add a point by landmark", tip: "Choose a landmark to measure a new point from"}, landmarks)
	if g := t.scene.Garments[t.selection.layer]; t.scene.Workrooms.Sketch == nil && g.Drawn() != nil && g.Draft != nil {
		column.cutTop(gap)
		t.paragraph(column, small, madder, "Its flat pattern has been changed. A change to the drawing cuts the pieces afresh, without that.")
	}
	if t.from == 0 {
		t.faultSection(column)
	}
	if t.point != 0 {
		t.pointSection(column)
	} else if at := t.drawing().LineAlong(t.line); t.line != (draw.Way{}) && at >= 0 {
		t.lineSection(column, at)
	}
	t.surfaceSection(column)
}

// describe says where a point is, as a tailor would.
func (t drawingTool) describe(p draw.Point) string {
	var ways []string
	for axis, along := range t.figure.Offset(p) {
		if words := [3][2]string{{"outside", "inside"}, {"above", "below"}, {"before", "behind"}}[axis]; mgl32.Abs(along) >= 0.003 {
			ways = append(ways, t.lengthWithUnit(float64(mgl32.Abs(along)))+" "+words[map[bool]int{true: 1}[along < 0]])
		}
	}
	return userfile.Capitalised(strings.TrimSpace(strings.Join(ways, ", ") + " the " + p.Landmark.String()))
}

func (t drawingTool) pointSection(column *box) {
	const farthest = 1.5 // m
	node := t.point
	p := t.drawing().Point(node)
	set := func(p draw.Point) { t.redraw("Change point", func(d *draw.Drawing) { d.Set(node, p) }) }
	t.headingWith(column, "From the "+p.Landmark.String(), action{name: "Remove point", icon: "close", tip: "Take the point away (Delete)", run: t.removeSelected})
	if t.point == 0 {
		return
	}
	offset := t.figure.Offset(p)
	for _, way := range []struct {
		name  string
		axis  int
		sense float32
	}{{"Down", 1, -1}, {"Outward", 0, 1}, {"Forward", 2, 1}} {
		tip := way.name + " from the landmark, or below 0 the other way. A typed offset is the same on any body; a clicked one grows with it"
		if typed, ok := t.amountRow(column, amount{way.name, tip, float64(way.sense * offset[way.axis]), -farthest, farthest, t.lengths()}); ok {
			offset[way.axis] = way.sense*float32(typed) + 0
			p.Offset, p.Scales = offset, false
			set(p)
		}
	}
	if typed, ok := t.amountRow(column, amount{"Off the skin", "How far the cloth stands off the body here", float64(p.Out), 0, draw.MostOut, t.lengths()}); ok {
		p.Out = float32(typed)
		set(p)
	}
	column.cutTop(gap / 2)
	t.tickRow(column, action{name: "Curve through it", tip: "Let the outline pass through this point without a corner", chosen: p.Round, run: func() {
		p.Round = !p.Round
		set(p)
	}})
}

func (t drawingTool) lineSection(column *box, at int) {
	l := t.drawing().Lines[at]
	set := func(l draw.Line) { t.redraw("Change line", func(d *draw.Drawing) { d.Lines[at] = l }) }
	t.headingWith(column, "Line", action{name: "Remove line", icon: "close", tip: "Rub the line out (Delete)", run: t.removeSelected})
	if t.line == (draw.Way{}) {
		return
	}
	var kinds []action
	for _, kind := range draw.Kinds() {
		kinds = append(kinds, action{name: "drawn as " + kind.String(), label: userfile.Capitalised(kind.String()), tip: "Make it this kind of line", chosen: kind == l.Kind, run: func() {
			l.Kind = kind
			l.Value, _, _ = kind.InPattern().Range()
			set(l)
		}})
	}
	t.segments(column.cutTop(controlHeight+2), kinds...)
	_, least, most := l.Kind.InPattern().Range()
	figure := amount{"Depth", "The pleat takes up twice this", l.Value, least, most, t.lengths()}
	if l.Kind == draw.Fold {
		figure = amount{"Angle", "From flat: above 0 a ridge, and below 0 a valley", l.Value, least, most, degrees}
	}
	if most > 0 {
		if typed, ok := t.amountRow(column, figure); ok {
			l.Value = min(max(typed, least), most)
			set(l)
		}
	}
	column.cutTop(gap / 2)
	t.tickRow(column, action{name: "Mirrored", tip: "Draw this line on both sides of the body", chosen: l.Mirrored, run: func() {
		l.Mirrored, l.Way = !l.Mirrored, t.line
		set(l)
	}})
}

func faultColour(f draw.Fault) color.NRGBA {
	if f.Slight {
		return ochre
	}
	return madder
}

func (t drawingTool) faultBadge(at mgl32.Vec2, nth int, colour color.NRGBA) {
	t.disc(at, 8, colour)
	t.tag(at, white, fmt.Sprint(nth+1))
}

func (t drawingTool) faultSection(column *box) {
	for i, fault := range t.cut.Faults {
		column.cutTop(gap + gap/2)
		words := *column
		t.faultBadge(words.cutLeft(24).corner().Add(mgl32.Vec2{8, lineHeight / 2}), i, faultColour(fault))
		t.paragraph(&words, small, ink, fault.What)
		if fault.Mend != nil {
			t.buttonRow(&words, action{name: fmt.Sprint("mend ", i+1), label: fault.Remedy, tip: "Mend it as the dotted line shows", run: func() {
				t.point, t.line = 0, draw.Way{}
				t.redraw("Mend drawing", fault.Mend)
			}})
		}
		column.cutTop(words.y - column.y)
	}
}

func (t drawingTool) surfaceSection(column *box) {
	v, cut := &t.viewport, t.cut
	if len(cut.Surfaces) > 0 {
		t.text(t.heading(column, userfile.Capitalised(userfile.Counted(len(cut.Surfaces), "surface"))), small, softInk, flushRight, "distortion")
	}
	for _, s := range cut.Surfaces {
		row, colour := column.cutTop(controlHeight-4), softInk
		if s.Distortion >= draw.FlatEnough {
			colour = faultColour(draw.Fault{Slight: s.Distortion < draw.TooCurved})
		}
		figure := row.cutRight(56)
		t.control(figure, "distortion of "+s.Name, "How much it is stretched or squeezed to lie flat, in the mean")
		t.text(figure, small, colour, flushRight, fmt.Sprintf("%.1f %%", 100*s.Distortion))
		t.disc(row.cutRight(margin).middle(), 5, view.SideColour(s.Side))
		t.tickRow(&row, action{name: "cloth in " + s.Name, label: pieceTitle(s.Name), tip: "Fill this loop with cloth, or leave it open", chosen: !s.Open, run: func() {
			t.redraw("Open or fill loop", func(d *draw.Drawing) { d.LeaveOpen(s, !s.Open, t.design.mirrored) })
		}})
	}
	column.cutTop(gap / 2)
	worn := v.surface != drawingSurface
	if slices.ContainsFunc(cut.Surfaces, func(s *draw.Surface) bool { return !s.Open }) {
		t.tickRow(column, action{name: "Show distortion", tip: "Colour the surfaces by how much each place is stretched or squeezed to lie flat", chosen: t.distortion, run: func() {
			t.distortion, v.surface = !t.distortion, drawingSurface
		}})
	}
	try := action{name: "Try the drawing on", label: "Try it on", tip: "See it sewn up in its fabric, or the drawing again", chosen: worn, run: func() {
		if v.surface = fabricSurface; worn {
			v.surface = drawingSurface
		}
	}}
	if cut.Draft != nil {
		t.buttonRow(column, action{name: "New drawing", tip: "Begin again on the bare figure", run: func() {
			t.tool, v.surface = 1, drawingSurface
			t.edit(scene.Sketch("New drawing", &draw.Drawing{}))
		}}, try)
		return
	}
	column.cutTop(gap)
	t.paragraph(column, small, softInk, "The first loop that you close takes the place of "+title(t.selection.source)+".")
	t.buttonRow(column, action{name: "Start from the bodice", label: "Use the bodice", tip: "Put on the drawn bodice, to change its points and lines", run: func() {
		t.edit(scene.Together("Change garment", scene.Sketch("", nil), scene.ChangeGarment(t.selection.layer, draw.BodiceName)))
	}}, action{name: "Discard drawing", tip: "Give up these points and lines, and keep what is worn", disabled: t.scene.Workrooms.Sketch == nil, run: func() {
		t.edit(scene.Sketch("Discard drawing", nil))
	}})
}
