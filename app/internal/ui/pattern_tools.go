//go:build cgo

package ui

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
)

// patternTool is what the left button does in the 2D view.
type patternTool int

const (
	editTool patternTool = iota
	pieceTool
	lineTool
	pointTool
	notchTool
	dartTool
	sewTool
	placeTool
)

var patternTools = [...]struct {
	name, tip string
	hints     []string
}{
	editTool:  {"Edit", "Select and drag points, edges, handles and pieces", []string{"Drag a point or an edge", "Click an edge for its handles and its length", "Alt does not snap"}},
	pieceTool: {"Piece", "Draw a piece", []string{"Click its corners, and then the first again", "Ctrl + click for a curve", "Drag for a rectangle"}},
	lineTool:  {"Line", "Draw a line inside a piece, for a fold, a pleat, a tuck, a gather, an elastic, a cut or a pocket", []string{"Click along the line", "It ends on an edge, or with Enter", "Ctrl + click for a curve"}},
	pointTool: {"Point", "Add a point to an edge", []string{"Click an edge to part it there"}},
	notchTool: {"Notch", "Add a notch, or take one away", []string{"Click an edge to notch it", "Click a notch to take it away"}},
	dartTool:  {"Dart", "Take a dart out of an edge, and sew it", []string{"Drag from an edge to the dart's point", "Or click the edge for one of 9 cm"}},
	sewTool:   {"Sew", "Sew edges together, in either view", []string{"Click one edge, then one or more others", "Drag along an edge for part of it", "Enter sews them"}},
	placeTool: {"Place", "Hang the pieces up flat, to put them round the body", []string{"Select a piece, and click the body", "Drag the arrows to move it", "Space drapes"}},
}

func (e *editor) patternToolActions() (actions []action) {
	for i, about := range patternTools {
		tool := patternTool(i)
		actions = append(actions, action{
			name: about.name + " tool", label: about.name, tip: about.tip, chosen: e.pattern.tool == tool, disabled: e.draft() == nil && tool != pieceTool,
			run: func() {
				e.chooseTool(tool)
				e.openPattern(editPage)
			},
		})
	}
	return actions
}

// chooseTool changes the tool, and drops whatever was half done with the last.
func (e *editor) chooseTool(tool patternTool) {
	v := &e.pattern
	if v.tool, v.sketch, v.proposal = tool, (drawing{}), (draft.Proposal{}); tool != editTool {
		v.picked = pick{}
	}
	if tool == placeTool {
		e.holdFlat()
	}
}

// holdFlat hangs the pieces up unsewn, and waits.
func (e *editor) holdFlat() {
	e.paused = true
	e.worker.SetPaused(true)
	e.worker.Reset()
}

// obeyPatternKeys reports whether it used the key that was pressed.
func (e *editor) obeyPatternKeys() bool {
	v := &e.pattern
	busy := len(v.sketch.points) > 0 || v.proposal.A != nil
	switch key := e.now.pressed.key; {
	case v.gesture != nil:
		return false
	case key == glfw.KeyEscape && busy:
		e.chooseTool(v.tool)
	case key == glfw.KeyEscape && e.notice == notice{} && (v.tool != editTool || v.picked != pick{}):
		v.tool, v.picked, v.blank = editTool, pick{}, false
	case key == glfw.KeyEnter || key == glfw.KeyKPEnter:
		e.finishSketch(v.tool == pieceTool)
		e.sewProposal()
	case key != glfw.KeyDelete && key != glfw.KeyBackspace:
		return false
	case len(v.sketch.points) > 0:
		v.sketch.points, v.sketch.round = v.sketch.points[:len(v.sketch.points)-1], v.sketch.round[:len(v.sketch.round)-1]
	default:
		e.deleteSelected()
	}
	return true
}

func (e *editor) deleteSelected() {
	switch picked, p := e.pattern.picked, e.selectedPiece(); {
	case p == nil || e.pattern.tool != editTool:
	case picked.what == pickedPoint:
		at := e.draft().Curve(picked.Ref).Start()
		e.alter("Remove point", func(c *draft.Cutter) { c.RemovePoint(picked.Piece, at) })
	case picked.what == pickedLine:
		e.alter("Remove line", func(c *draft.Cutter) { c.RemoveLine(picked.Ref) })
	case picked.what == pickedNothing:
		e.alter("Remove piece", func(c *draft.Cutter) { c.RemovePiece(p.Name) })
	}
}

func (e *editor) tableGesture(pointer mgl32.Vec2) gesture {
	v := &e.pattern
	pan := v.table.panGesture(pointer)
	if !imgui.IsMouseDown(leftButton) || e.now.mods&glfw.ModShift != 0 {
		return pan
	}
	e.tab, e.library.sheet = patternTab, nil
	switch on := e.onTable(pointer); {
	case v.tool == pieceTool || v.tool == lineTool:
		return e.sketchGesture(pointer)
	case v.tool == editTool:
		return e.editGesture(pointer)
	case v.tool == sewTool && on.onCurve():
		return e.sewGesture(pointer, e.onTable)
	case v.tool == placeTool && on.what != pickedNothing:
		e.selectPiece(on.Piece)
	case on.what != pickedEdge:
		return pan
	case v.tool == dartTool:
		return e.dartGesture(pointer, on)
	case v.tool == pointTool:
		e.alter("Add point", func(c *draft.Cutter) { c.AddPoint(on.Piece, on.at) })
		e.selectPiece(on.Piece)
	case v.tool == notchTool:
		e.alter("Notch", func(c *draft.Cutter) { c.Notch(on.Piece, on.at, v.table.reach()) })
	}
	return nil
}

// editGesture selects what is under the pointer, and drags it.
func (e *editor) editGesture(start mgl32.Vec2) gesture {
	v := &e.pattern
	t, before, on := &v.table, e.draft(), e.toEdit(start)
	if on.what == pickedNothing {
		return clickOrDrag(start, func() { e.selection.pieces, v.picked = nil, pick{} }, t.panGesture(start))
	}
	if e.selectPiece(on.Piece); on.what == pickedPiece {
		v.picked = pick{}
	} else if on.what != pickedHandle {
		v.picked, v.page = on, editPage
	}
	p, from := before.Piece(on.Piece), t.under(start)
	grabbed, corners := on.at.Add(p.At), t.cornersOf(p)
	points, name := []draft.Point{on.at}, "Move point"
	switch curve := before.Curve(on.Ref); on.what {
	case pickedEdge:
		points, corners, name = []draft.Point{curve.Start(), curve.End()}, nil, "Move edge"
	case pickedLine:
		points, corners, name = []draft.Point{curve.Start(), curve.End()}, nil, "Move line"
	case pickedPiece:
		corners, name = nil, "Move piece"
	}
	return clickOrDrag(start, func() {}, func(pointer mgl32.Vec2, held bool) {
		by := e.snap(grabbed.Add(t.under(pointer).Sub(from)), grabbed, corners).Sub(grabbed)
		e.alterByDrag(name, before, held, func(c *draft.Cutter) {
			var moves []draft.Move
			for _, at := range points {
				moves = append(moves, draft.Move{From: at, To: at.Add(by)})
			}
			if on.what == pickedPiece {
				c.Piece(on.Piece).At = p.At.Add(by)
			} else if by != (draft.Point{}) {
				c.Move(on.Ref, moves...)
			}
		})
		if on.what != pickedPiece {
			e.tableRemark(pointer, fmt.Sprintf("%s across, %s up", e.length(by.X), e.lengthWithUnit(by.Y)))
		}
	})
}

func (e *editor) dartGesture(start mgl32.Vec2, on pick) gesture {
	const usualLength = 0.09
	t, before := &e.pattern.table, e.draft()
	p := before.Piece(on.Piece)
	dart := func(tip draft.Point) func(*draft.Cutter) {
		return func(c *draft.Cutter) { c.Dart(on.Piece, on.at, tip, e.pattern.dartWidth) }
	}
	_, heading := before.Curve(on.Ref).Along(on.along)
	e.selectPiece(on.Piece)
	return clickOrDrag(start, func() { e.alter("Add dart", dart(on.at.Add(heading.Left().Scale(p.Face()*usualLength)))) }, func(pointer mgl32.Vec2, held bool) {
		tip := e.snap(t.under(pointer), on.at.Add(p.At), nil).Sub(p.At)
		if !held {
			e.alter("Add dart", dart(tip))
			return
		}
		half := heading.Scale(e.pattern.dartWidth / 2)
		e.stroke(p, []draft.Point{on.at.Sub(half), tip, on.at.Add(half)}, indigo, 1.5)
		e.tableRemark(pointer, e.lengthWithUnit(on.at.To(tip)))
	})
}

// pointAtPattern shows what a click in the 2D view would take hold of, and on a map its value there.
func (e *editor) pointAtPattern(pointer mgl32.Vec2) {
	v := &e.pattern
	t, on := &v.table, e.toEdit(pointer)
	if v.tool != editTool {
		on = e.onTable(pointer)
	}
	switch p := t.of.Piece(on.Piece); {
	case v.tool == pieceTool || v.tool == lineTool:
		e.drawSketch(pointer)
	case v.gesture != nil || p == nil || v.tool == sewTool:
	case on.what == pickedPiece && e.mapsPattern():
		e.readFlatMap(pointer, p, on.at)
	case on.what == pickedPiece || v.tool == placeTool:
	case v.tool == editTool && on.onCurve():
		e.stroke(p, t.of.Curve(on.Ref).Trace(), tapeYellow, 2)
	case v.tool == editTool:
		e.ring(e.onTableAt(p, on.at), 6, indigo, 1.5)
	case on.what == pickedEdge:
		e.knob(e.onTableAt(p, on.at), 3, tapeYellow)
		e.tableRemark(pointer, e.length(on.along)+" | "+e.lengthWithUnit(t.of.Curve(on.Ref).Length()-on.along))
	}
}

func (e *editor) readFlatMap(pointer mgl32.Vec2, p *draft.Piece, at draft.Point) {
	if vertex, ok := e.frame().Outfit.VertexAt(e.clothPoint(p, at)); ok {
		e.tableRemark(pointer, e.painting().Gauge.Unit().Write(float64(e.painting().Values[vertex])))
	}
}

func (e *editor) tableRemark(pointer mgl32.Vec2, text string) {
	e.remark(pointer.Add(e.pattern.table.box.corner()).Sub(e.viewport.box.corner()), text)
}
