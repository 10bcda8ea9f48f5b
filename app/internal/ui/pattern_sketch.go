//go:build cgo

package ui

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/suggest"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// drawing is a piece or a line that is being drawn, on the table.
type drawing struct {
	points []draft.Point
	round  []bool
}

// images returns the points as they are mirrored about the middle of a level first edge, so that a piece can be drawn the same on both sides.
func (d drawing) images() []draft.Point {
	if len(d.points) < 3 || d.points[0].Y != d.points[1].Y {
		return nil
	}
	return plane.Map(d.points, func(at draft.Point) draft.Point { return draft.Point{X: d.points[0].X + d.points[1].X - at.X, Y: at.Y} })
}

// sketchPoint returns where a click would put the next point, and whether that is on a piece's outline.
func (e *editor) sketchPoint(pointer mgl32.Vec2) (at draft.Point, onEdge bool) {
	v := &e.pattern
	t, on := &v.table, e.toEdit(pointer)
	var origin draft.Point
	if n := len(v.sketch.points); n > 0 {
		origin = v.sketch.points[n-1]
	}
	at = e.snap(t.under(pointer), origin, slices.Concat(v.sketch.points, v.sketch.images(), t.cornersOf(nil)))
	if v.tool != lineTool || on.what != pickedEdge && on.what != pickedPoint {
		return at, false
	}
	p := t.of.Piece(on.Piece)
	if on.what == pickedEdge {
		on.at = at.Sub(p.At).Onto(t.of.Curve(on.Ref).Trace())
	}
	return on.at.Add(p.At), true
}

func (e *editor) sketchGesture(start mgl32.Vec2) gesture {
	v := &e.pattern
	s := &v.sketch
	at, onEdge := e.sketchPoint(start)
	beyond := v.tool == lineTool && e.onTable(start).what == pickedNothing
	click := func() {
		switch n := len(s.points); {
		case n > 2 && at.To(s.points[0]) < v.table.reach():
			e.finishSketch(true)
		case n > 0 && at.To(s.points[n-1]) < v.table.reach()/2: // a double click
			e.finishSketch(v.tool == pieceTool)
		default:
			if s.points, s.round = append(s.points, at), append(s.round, e.now.mods&command != 0); (onEdge || beyond) && n > 0 {
				e.finishSketch(false)
			}
		}
	}
	if len(s.points) > 0 {
		return clickOrDrag(start, click, v.table.panGesture(start))
	}
	return clickOrDrag(start, click, func(pointer mgl32.Vec2, held bool) {
		*s = drawing{[]draft.Point{at}, []bool{false}}
		to, _ := e.sketchPoint(pointer)
		if *s = (drawing{[]draft.Point{at, to}, make([]bool, 2)}); v.tool == pieceTool {
			*s = drawing{[]draft.Point{at, {X: to.X, Y: at.Y}, to, {X: at.X, Y: to.Y}}, make([]bool, 4)}
		}
		if !held {
			e.finishSketch(v.tool == pieceTool)
		}
	})
}

// drawSketch shows what has been drawn, and leads it on to the pointer.
func (e *editor) drawSketch(pointer mgl32.Vec2) {
	v := &e.pattern
	at, _ := e.sketchPoint(pointer)
	points, round := append(slices.Clone(v.sketch.points), at), append(slices.Clone(v.sketch.round), false)
	if v.gesture != nil && len(points) == 5 { // a rectangle
		points[4] = points[0]
	}
	if n := len(points); n > 1 {
		e.stroke(nil, draft.Smooth(points, round).Trace(), indigo, 1.5)
		size := e.lengthWithUnit(points[n-1].To(points[n-2]))
		if v.gesture != nil {
			size = e.length(plane.Extent(points).X) + " × " + e.lengthWithUnit(plane.Extent(points).Y)
		}
		e.tableRemark(pointer, size)
	}
	for _, at := range points {
		e.knob(e.onTableAt(nil, at), 2.5, white)
	}
}

// finishSketch makes a piece or a line of what has been drawn, if that is enough.
func (e *editor) finishSketch(closed bool) {
	v := &e.pattern
	s := v.sketch
	if v.sketch = (drawing{}); len(s.points) < 2 {
		return
	}
	if v.tool == pieceTool {
		e.addPiece(s)
		return
	}
	if closed {
		s.points, s.round = plane.Closed(s.points), append(s.round, false)
	}
	curve := draft.Smooth(s.points, s.round)
	on := e.onTable(v.table.seen(nil, curve.Middle()))
	if on.what == pickedNothing {
		e.notice = notice{"A line must lie inside a piece.", madder}
		return
	}
	origin := e.draft().Piece(on.Piece).At
	var added draft.Ref
	if e.alter("Draw line", func(c *draft.Cutter) {
		added = c.AddLine(on.Piece, plane.Map(curve, func(at draft.Point) draft.Point { return at.Sub(origin) }))
	}) {
		v.tool, v.picked, v.page, e.selection.pieces = editTool, pick{Ref: added, what: pickedLine, atEnd: true}, editPage, []string{on.Piece}
	}
}

// addPiece hangs the first two of a new pattern before and behind the figure. Any other waits for a place or a seam.
func (e *editor) addPiece(s drawing) {
	v := &e.pattern
	var name string
	add := func(c *draft.Cutter) {
		if name = c.AddPiece(s.points, s.round); name != "" && len(c.Pieces) <= 2 && len(c.Seams) == 0 {
			back := len(c.Pieces) == 2
			c.Piece(name).Place = suggest.Place(c.Piece(name), back)
			if called := c.Piece(name).Place.String(); c.Index(called) < 0 {
				c.Rename(name, called)
				name = called
			}
		}
	}
	if v.blank {
		d, err := (&draft.Draft{Name: "New pattern"}).Change(false, add)
		if err != nil {
			e.notice = notice{userfile.Capitalised(err.Error()) + ".", madder}
			return
		}
		e.paused, v.blank = true, false // one piece alone would only fall
		e.worker.SetPaused(true)
		e.edit(scene.WithDraft(scene.ChangeGarment(e.selection.layer, scene.Drawn), scene.Drawn, d))
		v.table.framed = e.tableTitle()
	} else if e.draft() == nil || !e.alter("Draw piece", add) {
		return
	}
	e.selection.pieces = []string{name}
}
