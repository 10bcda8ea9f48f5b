//go:build cgo

package ui

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

var (
	lineInks = map[draft.Kind]color.NRGBA{
		draft.Mark: faintInk, draft.Fold: indigo, draft.Pleat: indigo, draft.Tuck: indigo, draft.Gather: sage, draft.Elastic: sage, draft.Cut: ink, draft.Pocket: ochre,
	}
	threads = []color.NRGBA{rgb(0xd1495b), rgb(0x00798c), rgb(0xe08e0b), rgb(0x6a4c93), rgb(0x4f8a3a), rgb(0xc2559c), rgb(0x2f6fd0), rgb(0x8a5a2b)}
)

// stroke draws a chain of points on a piece or, with none, on the table.
func (e *editor) stroke(p *draft.Piece, chain []draft.Point, colour color.Color, width float32) {
	t := &e.pattern.table
	e.polyline(t.box.corner(), t.allSeen(p, plane.Sparse(chain, 0.15/t.zoom)), colour, width)
}

func (e *editor) dashes(p *draft.Piece, chain []draft.Point, colour color.Color, width float32) {
	const mostDashes = 300
	length := plane.Length(chain)
	pitch := max(9/e.pattern.table.zoom, length/mostDashes)
	for at := 0.0; at < length; at += pitch {
		e.stroke(p, plane.Between(chain, at, at+0.6*pitch), colour, width)
	}
}

func (e *editor) onTableAt(p *draft.Piece, at draft.Point) mgl32.Vec2 {
	return e.pattern.table.seen(p, at).Add(e.pattern.table.box.corner())
}

// tag writes a few words centred on a place in the window.
func (e *editor) tag(at mgl32.Vec2, colour color.Color, text string) {
	e.text(box{x: at.X(), y: at.Y()}.centred(e.width(tiny, text)+gap, lineHeight), tiny, colour, inMiddle, text)
}

// lengthTag writes a length at the first of some places that is clear of the others.
func (e *editor) lengthTag(length float64, places ...mgl32.Vec2) {
	t, text := &e.pattern.table, e.length(length)
	for _, at := range places {
		if b := (box{x: at.X(), y: at.Y()}).centred(e.width(tiny, text)+2, 11); !slices.ContainsFunc(t.tags, b.meets) {
			t.tags = append(t.tags, b)
			e.tag(at, softInk, text)
			return
		}
	}
}

// arrowhead points along a direction in the window, with its tip at a place.
func (e *editor) arrowhead(tip, way mgl32.Vec2, colour color.Color, width float32) {
	if way.Len() == 0 {
		return
	}
	back := way.Normalize().Mul(-3 - 2.5*width)
	aside := mgl32.Vec2{-back.Y(), back.X()}.Mul(0.5)
	e.polyline(tip, []mgl32.Vec2{back.Add(aside), {}, back.Sub(aside)}, colour, width)
}

func (e *editor) drawPattern() {
	v := &e.pattern
	t := &v.table
	if v.blank && len(v.sketch.points) == 0 && v.gesture == nil {
		e.text(t.box, plain, softInk, inMiddle, "Click the corners of the first piece, or drag out a rectangle.")
	}
	t.tags = t.tags[:0]
	for _, s := range t.shapes {
		low, high := plane.Bounds(s.outline)
		if from, to := t.seen(s.Piece, low), t.seen(s.Piece, high); to.X() > -40 && from.X() < t.box.w+40 && from.Y() > -40 && to.Y() < t.box.h+40 {
			e.drawPiece(s)
		}
	}
	if t.of == nil {
		return
	}
	for i, seam := range t.of.Seams {
		if v.tool == sewTool || v.page == seamsOfPattern && e.tab == patternTab || i == t.of.SeamOf(v.picked.Ref) && v.picked.what != pickedPoint {
			e.drawSeam(i, seam)
		}
	}
	e.drawPicked()
	e.drawProposal(e.traceOnTable)
}

func (e *editor) drawPiece(s shape) {
	t, outline := &e.pattern.table, color.Color(ink)
	if !s.worn {
		outline = faintInk
	}
	if s.cutLine != nil {
		e.stroke(s.Piece, plane.Closed(s.cutLine), faintInk, 1)
	}
	for _, l := range s.Lines {
		e.drawLine(s, l)
	}
	for _, edge := range s.Edges {
		switch {
		case edge.Gap:
			e.dashes(s.Piece, s.traces[edge.ID], madder, 2)
		case edge.Elastic.Length > 0:
			e.stroke(s.Piece, s.traces[edge.ID], sage, 3)
		default:
			e.stroke(s.Piece, s.traces[edge.ID], outline, 1.2)
		}
	}
	for _, at := range s.Notches {
		edge, along, _ := s.NearestEdge(at)
		_, heading := s.Edges[edge].Curve.Along(along)
		e.stroke(s.Piece, []draft.Point{at, at.Add(heading.Left().Scale(s.face * 6 / t.zoom))}, madder, 1.6)
	}
	for _, at := range s.Drills {
		e.ring(e.onTableAt(s.Piece, at), 2.5, outline, 1)
	}
	e.labelPiece(s, outline)
	if s.fault != nil {
		at := e.onTableAt(s.Piece, s.fault.At)
		e.ring(at, 12, madder, 2)
		e.flag(at.Sub(mgl32.Vec2{0, 26}), madder, userfile.Capitalised(s.fault.What))
	}
}

// flag writes on a ground of some colour, within the table.
func (e *editor) flag(at mgl32.Vec2, ground color.Color, text string) {
	view, b := e.pattern.table.box, box{x: at.X(), y: at.Y()}.centred(e.width(small, text)+2*gap, lineHeight+4)
	b.x, b.y = max(min(b.x, view.x+view.w-b.w), view.x), max(min(b.y, view.y+view.h-b.h), view.y)
	e.fill(b, ground, rounding)
	e.text(b, small, white, inMiddle, text)
}

func (e *editor) drawLine(s shape, l draft.Line) {
	switch colour := lineInks[l.Kind]; l.Kind {
	case draft.Mark, draft.Cut:
		e.stroke(s.Piece, s.traces[l.ID], colour, 1)
	case draft.Pleat, draft.Tuck:
		inner, outer, stitched := s.Layers(l)
		e.stroke(s.Piece, outer[:], colour, 1.2)
		e.dashes(s.Piece, inner[:], colour, 1)
		e.dashes(s.Piece, stitched[:], colour, 1)
	default:
		e.dashes(s.Piece, s.traces[l.ID], colour, 1.4)
	}
}

// labelPiece draws the grain and the name, and the lengths of the edges that have room for them.
func (e *editor) labelPiece(s shape, colour color.Color) {
	t, selected := &e.pattern.table, slices.Contains(e.selection.pieces, s.Name)
	if from, to := e.onTableAt(s.Piece, s.grain[0]), e.onTableAt(s.Piece, s.grain[1]); to.Sub(from).Len() > 16 {
		e.stroke(s.Piece, s.grain, faintInk, 1)
		e.arrowhead(to, to.Sub(from), faintInk, 1)
		e.arrowhead(from, from.Sub(to), faintInk, 1)
	}
	left, right := plane.Chord(s.outline, draft.Point{X: 1}, 0.5)
	if room := float32(left.To(right) * t.zoom); room > 24 {
		at := e.onTableAt(s.Piece, left.Towards(right, 0.5))
		onMap := s.worn && e.mapsPattern()
		if plane.Extent(s.outline).Y*t.zoom < lineHeight {
			at[1], room, onMap = at[1]+22, 1.3*room, false
		}
		lines := []string{pieceTitle(s.Name)}
		if words := strings.Fields(lines[0]); e.width(small, lines[0]) > room-4 && plane.Extent(s.outline).Y*t.zoom > float64(len(words)+1)*lineHeight {
			lines = words
		}
		column := box{x: at.X(), y: at.Y()}.centred(room-4, float32(len(lines))*(lineHeight-3))
		for _, line := range lines {
			row := column.cutTop(lineHeight - 3)
			if onMap { // no one colour reads on all of a map's
				e.fill(row.centred(min(e.width(small, line)+6, row.w), row.h), color.NRGBA{R: 255, G: 255, B: 255, A: 200}, 3)
			}
			e.text(row, small, colour, inMiddle, line)
		}
	}
	for i, edge := range s.Edges {
		chain := s.traces[edge.ID]
		length := plane.Length(chain)
		if selected {
			e.disc(e.onTableAt(s.Piece, chain[0]), 2.5, ink)
		}
		if room := length * t.zoom; room > 60 && s.worn && !s.DartAt(i-1) || room > 22 && selected {
			beside := func(share float64) mgl32.Vec2 {
				at, heading := plane.Along(chain, share*length)
				out := heading.Left().Scale(-s.face)
				return e.onTableAt(s.Piece, at.Add(out.Scale(min(edge.Allowance, 4/t.zoom)+(7+7*math.Abs(out.X))/t.zoom)))
			}
			e.lengthTag(length, beside(0.5), beside(0.4))
		}
	}
}

// drawSeam colours a seam's two sides alike, with its number on each and an arrow from the ends that meet. One that is only suggested is dashed.
func (e *editor) drawSeam(i int, seam draft.Seam) {
	d, colour, draw := e.pattern.table.of, threads[i%len(threads)], e.stroke
	if seam.Suggested {
		draw = e.dashes
	}
	a, b := d.Sides(seam)
	for _, side := range []draft.Side{a, b} {
		for _, s := range side {
			draw(d.Piece(s.Piece), d.Trace(s), colour, 2.6)
		}
		if side.Length()*e.pattern.table.zoom < 26 {
			continue
		}
		from, to := e.onTableAt(d.At(side, 0.2)), e.onTableAt(d.At(side, 0.21))
		e.arrowhead(to, to.Sub(from), colour, 1.8)
		middle := e.onTableAt(d.At(side, 0.62))
		e.disc(middle, 7, colour)
		e.tag(middle, white, strconv.Itoa(i+1))
	}
}

// drawPicked shows the selected edge or line with its knots and handles, or the selected point.
func (e *editor) drawPicked() {
	picked, d := e.pattern.picked, e.pattern.table.of
	p, curve := d.Piece(picked.Piece), d.Curve(picked.Ref)
	switch {
	case curve == nil:
		return
	case picked.what == pickedPoint:
		e.knob(e.onTableAt(p, curve.Start()), 4.5, tapeYellow)
		return
	}
	e.stroke(p, curve.Trace(), tapeYellow, 2.6)
	for i, at := range curve {
		if knot := (i + 1) / 3 * 3; i != knot && e.pattern.showsHandle(curve, i) {
			e.stroke(p, []draft.Point{curve[knot], at}, indigo, 1)
			e.knob(e.onTableAt(p, at), 3, white)
		} else if i == knot {
			e.knob(e.onTableAt(p, at), 3, indigo)
		}
	}
	moving := curve.Start()
	if picked.atEnd {
		moving = curve.End()
	}
	e.knob(e.onTableAt(p, moving), 4.5, tapeYellow)
}

// showsHandle is false for one that would be lost under its knot.
func (v *patternView) showsHandle(curve draft.Curve, i int) bool {
	return curve[i].To(curve[(i+1)/3*3]) > 1.5*v.table.reach()
}

func (c *canvas) knob(at mgl32.Vec2, radius float32, colour color.Color) {
	c.disc(at, radius+1.2, indigo)
	c.disc(at, radius, colour)
}
