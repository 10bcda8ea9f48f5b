//go:build cgo

package ui

import (
	"math"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

// pick is something of a piece that the pointer is on, or that is selected.
type pick struct {
	draft.Ref
	what  pickKind
	at    draft.Point // on the piece
	along float64     // the edge or the line
	atEnd bool        // of that, whose end is the nearer
}

type pickKind int

const (
	pickedNothing pickKind = iota
	pickedPiece
	pickedEdge
	pickedLine
	pickedPoint  // where the edge starts
	pickedHandle // or an inner knot, or a line's end
)

func (p pick) onCurve() bool { return p.what == pickedEdge || p.what == pickedLine }

// nearest returns the piece's edge or line that is nearest to a point and within reach, or else the piece if the point is on it.
func (s shape) nearest(at draft.Point, reach float64) (found pick, gap float64) {
	if gap = math.Inf(1); at.Depth(s.outline) > 0 {
		found, gap = pick{Ref: draft.Ref{Piece: s.Name}, what: pickedPiece, at: at}, reach
	}
	try := func(id int, what pickKind, handicap float64) {
		chain := s.traces[id]
		if along, away := at.Foot(chain); away+handicap < min(gap, reach) {
			on, _ := plane.Along(chain, along)
			found, gap = pick{draft.Ref{Piece: s.Name, ID: id}, what, on, along, along > plane.Length(chain)/2}, away+handicap
		}
	}
	for _, l := range s.Lines {
		try(l.ID, pickedLine, reach/4)
	}
	for _, e := range s.Edges {
		try(e.ID, pickedEdge, 0)
	}
	return found, gap
}

// onTable returns the edge, the line or the piece under the pointer in the 2D view.
func (e *editor) onTable(pointer mgl32.Vec2) (found pick) {
	t, least := &e.pattern.table, math.Inf(1)
	for _, s := range t.shapes {
		if p, gap := s.nearest(t.under(pointer).Sub(s.At), t.reach()); p.what != pickedNothing && gap <= least {
			found, least = p, gap
		}
	}
	return found
}

// onFigure is onTable for the 3D view.
func (e *editor) onFigure(pointer mgl32.Vec2) pick {
	const reach = 0.035 // m
	hit, ok := e.viewport.clothUnder(e.frame(), pointer)
	for _, s := range e.pattern.table.shapes {
		if ok && hit.Exact.Garment == e.selection.layer && s.Name == hit.Exact.Piece {
			found, _ := s.nearest(s.Upright(plane.Of(hit.Exact.Flat)), reach)
			return found
		}
	}
	return pick{}
}

// toEdit is onTable with the points and handles that can be dragged, which come first.
func (e *editor) toEdit(pointer mgl32.Vec2) pick {
	v := &e.pattern
	t, found := &v.table, e.onTable(pointer)
	at, least := t.under(pointer), t.reach()
	if p := t.of.Piece(v.picked.Piece); p != nil && v.picked.onCurve() {
		curve := t.of.Curve(v.picked.Ref)
		for i, point := range curve {
			corner := v.picked.what == pickedEdge && (i == 0 || i == len(curve)-1)
			if gap := point.Add(p.At).To(at); gap < least && !corner && (i%3 == 0 || v.showsHandle(curve, i)) {
				found, least = pick{Ref: v.picked.Ref, what: pickedHandle, at: point}, gap
			}
		}
	}
	for _, s := range t.shapes {
		for i, edge := range s.Edges {
			if gap := edge.Curve.Start().Add(s.At).To(at); gap < least {
				found, least = pick{Ref: s.Ref(i), what: pickedPoint, at: edge.Curve.Start()}, gap
			}
		}
	}
	return found
}

// snap returns a point of the table in line with any of some others that it nearly is, or else a whole number of steps from an origin.
// With Alt it stays as it is.
func (e *editor) snap(at, origin draft.Point, others []draft.Point) draft.Point {
	if e.now.mods&glfw.ModAlt != 0 {
		return at
	}
	step, fine, reach := 0.005, 0.001, 0.7*e.pattern.table.reach()
	if e.settings.Inches {
		step, fine = units.Inch/4, units.Inch/16
	}
	if reach < step { // it is seen from close to
		step = fine
	}
	along := func(x func(draft.Point) float64) float64 {
		snapped, least := x(origin)+math.Round((x(at)-x(origin))/step)*step, reach
		for _, other := range append(slices.Clip(others), origin) {
			if gap := math.Abs(x(other) - x(at)); gap < least {
				snapped, least = x(other), gap
			}
		}
		return snapped
	}
	return draft.Point{X: along(func(p draft.Point) float64 { return p.X }), Y: along(func(p draft.Point) float64 { return p.Y })}
}

// cornersOf returns a piece's on the table, or all pieces' if it is nil.
func (t *cuttingTable) cornersOf(p *draft.Piece) (corners []draft.Point) {
	for _, s := range t.shapes {
		for _, edge := range s.Edges {
			if p == nil || p.Name == s.Name {
				corners = append(corners, edge.Curve.Start().Add(s.At))
			}
		}
	}
	return corners
}
