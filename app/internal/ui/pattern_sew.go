//go:build cgo

package ui

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/render"
)

// measurements are the figure's, or nil.
func (e *editor) measurements() *measure.Measurements {
	if b := e.wearer(); b != nil {
		return b.Measurements
	}
	return nil
}

func (e *editor) clothPoint(p *draft.Piece, at draft.Point) scene.ClothPoint {
	return scene.ClothPoint{Garment: e.selection.layer, Piece: p.Name, Flat: p.OnGrain(at).Vec()}
}

// wholeUnder returns the edge or the line under the pointer, or nil.
func (e *editor) wholeUnder(pointer mgl32.Vec2, under func(mgl32.Vec2) pick) *draft.Stretch {
	if on := under(pointer); on.onCurve() && e.pattern.table.of == e.draft() {
		return new(e.draft().Whole(on.Ref))
	}
	return nil
}

// sewGesture picks an edge with a click, or part of one with a drag along it.
func (e *editor) sewGesture(start mgl32.Vec2, under func(mgl32.Vec2) pick) gesture {
	const shortest, toEnd = 0.01, 0.012 // m
	on, d := under(start), e.draft()
	if !on.onCurve() {
		return e.viewport.cameraGesture(start, (*render.Camera).Orbit)
	}
	whole, before, to := d.Whole(on.Ref), e.pattern.proposal, on.along
	return clickOrDrag(start, func() { e.pattern.proposal = e.proposing(before, whole) }, func(pointer mgl32.Vec2, _ bool) {
		if now := under(pointer); now.Piece == on.Piece {
			to, _ = now.at.Foot(d.Curve(on.Ref).Trace())
		}
		part := draft.Stretch{Ref: on.Ref, From: min(on.along, to), To: max(on.along, to)}
		if part.To-part.From < shortest || on.what == pickedLine {
			part = whole
		}
		if part.From < toEnd {
			part.From = 0
		}
		if part.To > whole.To-toEnd {
			part.To = whole.To
		}
		e.pattern.proposal = e.proposing(before, part)
	})
}

// proposing returns a proposal with a stretch added to its second side, or with the command key to its first. One that it has is taken out.
func (e *editor) proposing(p draft.Proposal, s draft.Stretch) draft.Proposal {
	overlaps := func(other draft.Stretch) bool { return other.Ref == s.Ref && other.From < s.To && s.From < other.To }
	a, b := slices.DeleteFunc(slices.Clone(p.A), overlaps), slices.DeleteFunc(slices.Clone(p.B), overlaps)
	switch {
	case len(a) == 0 && len(p.A) > 0:
		return draft.Proposal{}
	case len(a)+len(b) < len(p.A)+len(p.B):
	case len(a) == 0 || e.now.mods&command != 0:
		a = append(a, s)
	default:
		b = append(b, s)
	}
	return draft.Proposal{A: a, B: b, Flipped: p.Flipped}
}

// seamToBe is a proposal as it would be sewn, with the edge under the pointer if it has no second side yet.
type seamToBe struct {
	a, b            draft.Side
	turned, twisted bool
}

func (e *editor) seamToBe() (s seamToBe) {
	v, d := &e.pattern, e.draft()
	p := v.proposal
	if len(p.A) > 0 && len(p.B) == 0 && v.hovered != nil && !slices.ContainsFunc(p.A, func(s draft.Stretch) bool { return s.Ref == v.hovered.Ref }) {
		p.B = draft.Side{*v.hovered}
	}
	if len(p.B) == 0 {
		return seamToBe{a: p.A}
	}
	s.a, s.b, s.turned = d.Arrange(p, e.measurements())
	s.twisted = d.Twisted(s.a, s.b, d.Hang(e.measurements()))
	return s
}

func (e *editor) sewProposal() {
	if v := &e.pattern; len(v.proposal.B) > 0 {
		s := e.seamToBe()
		if e.alter("Sew", func(c *draft.Cutter) { c.Sew(s.a, s.b, s.turned) }) {
			v.proposal = draft.Proposal{}
		}
	}
}

// difference says how two sides compare in length.
func (e *editor) difference(a, b draft.Side) string {
	const equal = 0.001
	more := math.Abs(a.Length() - b.Length())
	if more < equal {
		return "equal in length"
	}
	return fmt.Sprintf("%s different, or %.1f %%", e.lengthWithUnit(more), 100*more/min(a.Length(), b.Length()))
}

// tracer returns where points of a piece are in the window, or nil if they are not in that view.
type tracer func(p *draft.Piece, points []draft.Point) []mgl32.Vec2

func (e *editor) traceOnTable(p *draft.Piece, points []draft.Point) (places []mgl32.Vec2) {
	for _, at := range points {
		places = append(places, e.onTableAt(p, at))
	}
	return places
}

func (e *editor) traceOnFigure(p *draft.Piece, points []draft.Point) (places []mgl32.Vec2) {
	const step = 0.015
	for _, at := range plane.Dense(points, step) {
		vertex, ok := e.frame().Outfit.VertexAt(e.clothPoint(p, at))
		if !ok {
			return nil
		}
		place, _ := e.viewport.panes()[0].project(e.frame().Points[vertex])
		places = append(places, place)
	}
	return places
}

// drawProposal shows the seam that is being picked, with threads between the points that would meet.
func (e *editor) drawProposal(trace tracer) {
	v, d := &e.pattern, e.draft()
	if v.tool != sewTool || d == nil {
		return
	}
	s, colour := e.seamToBe(), indigo
	if s.twisted {
		colour = madder
	}
	if len(s.a) == 1 && s.b == nil {
		for _, ref := range d.Partners(s.a[0].Ref) {
			e.polyline(mgl32.Vec2{}, trace(d.Piece(ref.Piece), d.Curve(ref).Trace()), sage, 4)
		}
	}
	if v.hovered != nil {
		e.polyline(mgl32.Vec2{}, trace(d.Piece(v.hovered.Piece), d.Trace(*v.hovered)), tapeYellow, 3)
	}
	at := func(side draft.Side, share float64) []mgl32.Vec2 {
		p, point := d.At(side, share)
		return trace(p, []draft.Point{point})
	}
	for _, side := range []draft.Side{s.a, s.b} {
		for _, stretch := range side {
			places := trace(d.Piece(stretch.Piece), d.Trace(stretch))
			if e.polyline(mgl32.Vec2{}, places, tapeYellow, 4); places != nil && s.b != nil {
				e.arrowhead(places[len(places)-1], places[len(places)-1].Sub(places[len(places)*2/3-1]), colour, 2.5)
			}
		}
	}
	for share := 0.0; share <= 1 && s.b != nil; share += 0.25 {
		e.polyline(mgl32.Vec2{}, slices.Concat(at(s.a, share), at(s.b, share)), colour, 1.2)
	}
}

// drawPatternOnFigure draws over the 3D view what is selected or being picked in the pattern, and the threads of seams that are yet to close.
func (e *editor) drawPatternOnFigure() {
	v, d, frame := &e.pattern, e.draft(), e.frame()
	if _, cut := e.shownGarment(e.selection.layer); !e.drafting() || d == nil || !cut {
		return
	}
	for i, ends := range frame.Outfit.Stitches {
		if e.hungFlat() && i%3 == 0 {
			from, _ := e.viewport.panes()[0].project(frame.Points[ends[0]])
			to, _ := e.viewport.panes()[0].project(frame.Points[ends[1]])
			e.polyline(mgl32.Vec2{}, []mgl32.Vec2{from, to}, white, 1)
		}
	}
	if v.picked.onCurve() && d.Curve(v.picked.Ref) != nil {
		e.polyline(mgl32.Vec2{}, e.traceOnFigure(d.Piece(v.picked.Piece), d.Curve(v.picked.Ref).Trace()), indigo, 3)
	}
	if v.tool == sewTool && e.viewport.gesture == nil && e.viewport.box.holds(e.points(imgui.MousePos())) {
		v.hovered = e.wholeUnder(e.points(imgui.MousePos()).Sub(e.viewport.box.corner()), e.onFigure)
	}
	e.drawProposal(e.traceOnFigure)
	e.drawGizmo()
}

// sewingPage is the inspector's while the Sew tool is in hand.
func (e *editor) sewingPage(column *box) {
	v, s := &e.pattern, e.seamToBe()
	e.heading(column, "New seam")
	if len(s.a) == 0 {
		e.paragraph(column, small, softInk, "Click an edge, here or on the figure, and then the one or more that it is sewn to. Drag along an edge for part of it. Ctrl + click adds to the first side.")
		return
	}
	e.figure(column, quantity{"First side", e.length(s.a.Length()), e.lengthUnit(), "Its length, less what pleats fold away"})
	if s.b == nil {
		e.paragraph(column, small, softInk, "Now click the other side. Free edges of the same length and notches are green.")
		return
	}
	e.figure(column, quantity{"Second side", e.length(s.b.Length()), e.lengthUnit(), "The longer side is gathered evenly, between any notches that pair up"})
	e.paragraph(column, small, ink, "They are "+e.difference(s.a, s.b)+".")
	switch {
	case s.twisted:
		e.paragraph(column, small, madder, "It would twist: its threads cross as the pieces hang. Flip it, or look at which edges you have.")
	case s.turned && !e.draft().IsLine(s.a[0].Ref) && !e.draft().IsLine(s.b[0].Ref):
		e.paragraph(column, small, ochre, "One side would be turned over, as on a lapel.")
	}
	column.cutTop(gap)
	row := column.cutTop(controlHeight + 2)
	e.button(row.column(0, 2, gap), toggled("Flip the new seam", "Flip", "Sew it the other way round", &v.proposal.Flipped))
	e.mainButton(row.column(1, 2, gap), action{name: "Sew it", label: "Sew", tip: "Make the seam (Enter)", disabled: len(v.proposal.B) == 0, run: e.sewProposal})
}
