//go:build cgo

package ui

import (
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// toolPage is about the tool that is in hand, or else what is selected.
func (e *editor) toolPage(column *box) {
	v := &e.pattern
	switch p := e.selectedPiece(); {
	case v.tool == sewTool:
		e.sewingPage(column)
	case v.tool == placeTool:
		e.placingPage(column)
	case v.tool != editTool || p == nil:
		e.heading(column, patternTools[v.tool].name)
		e.paragraph(column, small, softInk, patternTools[v.tool].tip+". "+strings.Join(patternTools[v.tool].hints, ". ")+".")
		if v.tool == dartTool {
			if width, ok := e.amountRow(column, amount{"Dart width", "What the next dart takes out of its edge", v.dartWidth, 0.004, 0.2, e.lengths()}); ok {
				v.dartWidth = width
			}
		}
	case v.picked.what == pickedEdge:
		e.edgeSection(column, v.picked)
	case v.picked.what == pickedLine:
		e.lineSection(column, v.picked)
	case v.picked.what == pickedPoint:
		e.heading(column, "Point of "+p.Name)
		e.paragraph(column, small, softInk, "Drag it. It snaps into line with the piece's other points.")
		e.buttonRow(column, action{name: "Remove point", tip: "Make one edge of the two (Delete)", run: e.deleteSelected})
	default:
		e.pieceSection(column, p)
	}
	if e.paused {
		run := e.pauseAction()
		run.name, run.label = "Drape", "Drape"
		column.cutTop(margin)
		e.button(column.cutTop(controlHeight+2), run)
	}
}

// buttonRow is some buttons side by side.
func (e *editor) buttonRow(column *box, actions ...action) {
	column.cutTop(gap)
	row := column.cutTop(controlHeight)
	for i, a := range actions {
		e.button(row.column(i, len(actions), gap/2), a)
	}
}

func (e *editor) lengthRow(column *box, picked pick) {
	curve := e.draft().Curve(picked.Ref)
	if curve == nil || curve.Closed() {
		return
	}
	if length, ok := e.amountRow(column, amount{"Length", "Type a length. The yellow end moves: it is the one nearer to where you clicked", curve.Length(), 0.002, draft.LargestPiece, e.lengths()}); ok {
		e.alter("Change length", func(c *draft.Cutter) { c.SetLength(picked.Ref, length, picked.atEnd) })
	}
}

func (e *editor) edgeSection(column *box, picked pick) {
	d := e.draft()
	edge := *d.Piece(picked.Piece).Edge(picked.ID)
	each := func(name string, change func(*draft.Edge)) {
		e.alter(name, func(c *draft.Cutter) {
			for _, ref := range c.Pair(picked.Ref) {
				change(c.Piece(ref.Piece).Edge(ref.ID))
			}
		})
	}
	e.heading(column, "Edge of "+picked.Piece)
	e.lengthRow(column, picked)
	moving, opening := []draft.Ref{picked.Ref}, []draft.Ref(nil)
	if d.SeamOf(picked.Ref) < 0 {
		if opening = d.Opening(picked.Ref); e.pattern.allRound {
			moving = opening
		}
	}
	if by, ok := e.amountRow(column, amount{"Move out by", "Lengthen or widen the piece at this edge, or with a minus shorten it. The edges beside it keep their slope", 0, -2, 2, e.lengths()}); ok {
		e.alter("Move edge", func(c *draft.Cutter) { c.MoveOut(by, moving...) })
	}
	if len(opening) > 1 {
		e.tickRow(column, toggled("All round the opening", "", "Move the rest of this hem, cuff or neckline out with it", &e.pattern.allRound))
	}
	if width, ok := e.amountRow(column, amount{"Allowance", "What is added outside this edge when the piece is cut", edge.Allowance, 0, widestAllowance, e.lengths()}); ok {
		each("Change allowance", func(edge *draft.Edge) { edge.Allowance = width })
	}
	share := float64(edge.Elastic.Length)
	if share == 0 {
		share = 1
	}
	if share, ok := e.amountRow(column, amount{"Elastic draws it to", "The length of an elastic along this edge, as a share of the edge's. 100 is none", share, 0.2, 1, percents}); ok {
		each("Change elastic", func(edge *draft.Edge) {
			if edge.Elastic.Width == 0 {
				edge.Elastic = pattern.WaistElastic()
			}
			if edge.Elastic.Length = float32(share); share > 0.999 {
				edge.Elastic = pattern.Elastic{}
			}
		})
	}
	e.buttonRow(column, action{
		name: "Unfold here", tip: "Make a whole piece of this one, with its mirror image across this straight edge. If it is sewn to that image, the two become one", disabled: !edge.Curve.IsStraight(),
		run: func() { e.alter("Unfold", func(c *draft.Cutter) { c.Unfold(picked.Ref) }) },
	})
	if seam := d.SeamOf(picked.Ref); seam >= 0 {
		e.heading(column, "Its seam")
		e.seamRow(column, d, seam, d.Hang(e.measurements()))
	}
}

var kindTips = map[draft.Kind]string{
	draft.Mark: "It is only drawn", draft.Fold: "Press a crease along it", draft.Pleat: "Fold a knife pleat, stitched at its top. From edge to edge, the cloth for it is added",
	draft.Tuck: "Fold a tuck, stitched all along. From edge to edge, the cloth for it is added", draft.Gather: "Draw the cloth up along it, on a thread",
	draft.Elastic: "Sew an elastic along it", draft.Cut: "Cut a slit or a hole. From edge to edge it makes two pieces, which are sewn together",
	draft.Pocket: "Stitch on a patch of its shape, open at the top. A straight line waits for a piece to be sewn to it",
}

func (e *editor) lineSection(column *box, picked pick) {
	v, p := &e.pattern, e.draft().Piece(picked.Piece)
	line := *p.Line(picked.ID)
	set := func(kind draft.Kind, value float64) {
		e.alter("Make "+string(kind), func(c *draft.Cutter) { c.SetLine(picked.Ref, kind, value) })
	}
	e.heading(column, "Line in "+picked.Piece)
	var row box
	for i, kind := range draft.Kinds() {
		if i%4 == 0 {
			row = column.cutTop(controlHeight+gap/2).inset(0, gap/4)
		}
		usual, _, _ := kind.Range()
		e.button(row.column(i%4, 4, gap/2), action{name: "line as " + string(kind), label: userfile.Capitalised(string(kind)), tip: kindTips[kind], chosen: kind == line.Kind, run: func() {
			if kind != line.Kind {
				set(kind, usual)
			}
		}})
	}
	if v.picked.what != pickedLine { // it has just become a cut
		return
	}
	_, least, most := line.Kind.Range()
	value := amount{"Depth", "Each of its three layers is this wide", line.Value, least, most, e.lengths()}
	switch line.Kind {
	case draft.Fold:
		value.name, value.tip, value.dimension = "Angle", "From flat: a ridge on the face, or with a minus a valley", degrees
	case draft.Gather, draft.Elastic:
		value.name, value.tip, value.dimension = "Drawn up to", "As a share of the line's length", percents
	}
	if most > least {
		if typed, ok := e.amountRow(column, value); ok {
			set(line.Kind, typed)
		}
	}
	e.lengthRow(column, picked)
	e.buttonRow(column, action{name: "Remove line", tip: "Rub it out (Delete)", run: e.deleteSelected})

	e.heading(column, "Slash and spread")
	for _, end := range []struct {
		name string
		by   *float64
	}{{"At its top", &v.above}, {"At its foot", &v.below}} {
		if by, ok := e.amountRow(column, amount{end.name, "How far the slash is opened there. With 0 it hinges, and with a minus it laps over", *end.by, -0.5, 2, e.lengths()}); ok {
			*end.by = by
		}
	}
	e.buttonRow(column, action{
		name: "Spread", tip: "Cut along the line, which must be straight and run from edge to edge, and open it for fullness", disabled: !p.Crosses(&line) || !line.Curve.IsStraight(),
		run: func() { e.alter("Slash and spread", func(c *draft.Cutter) { c.Spread(picked.Ref, v.above, v.below) }) },
	})
}

func (e *editor) pieceSection(column *box, p *draft.Piece) {
	e.heading(column, "Piece")
	if name, ok := e.enter(column.cutTop(controlHeight), field{name: "piece name", tip: "Its name, which is printed on it", text: p.Name, ink: ink, edge: hairline}); ok {
		if e.alter("Rename piece", func(c *draft.Cutter) { c.Rename(p.Name, name) }) {
			e.selection.pieces = []string{strings.Join(strings.Fields(name), " ")}
		}
		return
	}
	if fault := p.Fault(); fault != nil {
		column.cutTop(gap / 2)
		e.paragraph(column, small, madder, userfile.Capitalised(fault.What)+". It is not worn until that is mended. Drag its points, or correct the file and reload it.")
		if strings.Contains(fault.What, "open") {
			e.buttonRow(column, action{name: "Close the gap", tip: "Close it with the straight line that is shown", run: func() {
				e.alter("Close outline", func(c *draft.Cutter) { c.CloseGap(p.Name) })
			}})
		}
	}
	turn := func(angle float64) { e.alter("Turn grain", func(c *draft.Cutter) { c.SetGrain(p.Name, angle) }) }
	if angle, ok := e.amountRow(column, amount{"Grain", "From upright, anticlockwise", p.Grain, -math.Pi, math.Pi, degrees}); ok {
		turn(angle)
	}
	var grains []action
	for i, name := range []string{"Straight", "Bias", "Cross"} {
		angle := float64(i) * math.Pi / 4
		grains = append(grains, action{name: name + " grain", label: name, tip: "Turn the grain to " + degrees.show(angle) + "°", chosen: math.Abs(math.Abs(p.Grain)-angle) < 1e-3, run: func() { turn(angle) }})
	}
	column.cutTop(gap / 2)
	e.segments(column.cutTop(controlHeight), grains...)
	e.buttonRow(column,
		action{name: "Mirror copy", tip: "Add its mirror image, for the other side of the body", run: func() {
			e.alter("Mirror piece", func(c *draft.Cutter) { c.MirrorCopy(p.Name) })
		}},
		action{name: "Turn piece", label: "Turn 90°", tip: "Stand it upright, as it is worn. One that is sewn cannot be turned", disabled: e.draft().IsSewn(p.Name), run: func() {
			e.alter("Turn piece", func(c *draft.Cutter) { c.TurnPiece(p.Name, math.Pi/2) })
		}},
		action{name: "Remove piece", label: "Remove", tip: "Take it away, with its seams (Delete)", run: e.deleteSelected},
	)
	e.buttonRow(column, action{name: "Colour and fabric…", tip: "Go to the selected pieces' colour, interfacing and fabric", run: func() { e.tab, e.selection.page = outfitTab, piecesTab }})
}
