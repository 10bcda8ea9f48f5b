//go:build cgo

package ui

import (
	"fmt"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// patternView is the 2D view of the selected garment, and the state of its tools. The pattern itself is in the scene.
type patternView struct {
	on       bool
	blank    bool // the table has been cleared for a new pattern, which has no piece yet
	tool     patternTool
	page     patternPage
	mirrored bool // changes are made on both sides of the body
	allRound bool // an edge that is moved out takes the rest of its opening along

	table   cuttingTable
	derived derivedDraft
	refused *draft.Draft // what the drag in progress would make, if that has a fault

	picked   pick
	gesture  gesture
	sketch   drawing
	proposal draft.Proposal
	hovered  *draft.Stretch // the edge that a click would sew, in either view

	dartWidth    float64
	above, below float64 // by which a slash is spread
	nest         string  // the sizes that a DXF is exported in, as they were typed
	marker       marker
}

// derivedDraft is the pattern of a garment that has none of its own yet.
type derivedDraft struct {
	of     scene.Garment
	wearer *bodies.Body
	draft  *draft.Draft
}

func newPatternView() patternView {
	return patternView{mirrored: true, allRound: true, dartWidth: 0.025, below: 0.1}
}

// startAfresh forgets what was being done to another scene's pattern.
func (v *patternView) startAfresh() {
	v.blank, v.tool, v.table.framed, v.derived, v.refused = false, editTool, "", derivedDraft{}, nil
	v.picked, v.gesture, v.sketch, v.proposal, v.hovered = pick{}, nil, drawing{}, draft.Proposal{}, nil
}

func (e *editor) drafting() bool { return e.pattern.on && e.inFitting() && !e.fullScreen }

// draft returns the selected garment's pattern, or nil if there is none to show.
func (e *editor) draft() *draft.Draft {
	g, wearer, derived := e.scene.Garments[e.selection.layer], e.wearer(), &e.pattern.derived
	switch {
	case e.pattern.blank:
		return nil
	case g.Draft != nil || wearer == nil:
		return g.Draft
	case !g.SameCut(derived.of) || wearer != derived.wearer && e.shown.Frame.Phase == drape.Settled:
		*derived = derivedDraft{of: g, wearer: wearer}
		derived.draft, _ = drape.DraftOf(g, wearer) // the worker says what is wrong with one that cannot be cut
	}
	return derived.draft
}

// alter changes the pattern as one undo step, or says why it cannot.
func (e *editor) alter(name string, change func(*draft.Cutter)) bool {
	before := e.draft()
	after, err := before.Change(e.pattern.mirrored, change)
	if err != nil {
		e.notice = notice{userfile.Capitalised(err.Error()) + ".", madder}
		return false
	}
	e.edit(e.redraft(name, before, after))
	e.pattern.keepTo(after)
	if len(after.Pieces) > len(before.Pieces) && e.pattern.tool == editTool { // the new one may be out of sight
		e.pattern.table.framed = ""
	}
	return true
}

// alterByDrag is alter for a drag that began with some pattern. While that would make a fault, the scene keeps its last sound one.
func (e *editor) alterByDrag(name string, before *draft.Draft, held bool, change func(*draft.Cutter)) {
	after, err := before.Change(e.pattern.mirrored, change)
	if e.pattern.refused = nil; err == nil {
		e.dragEdit(e.redraft(name, before, after))
	} else if held {
		e.pattern.refused = after
	}
}

func (e *editor) redraft(name string, before, after *draft.Draft) scene.Edit {
	if after.Equal(e.pattern.derived.draft) { // so a garment keeps its parts until it is really changed
		after = nil
	}
	return scene.Redraft(name, e.selection.layer, before, after)
}

func (e *editor) patternAction() action {
	return action{
		name: "Pattern", icon: "scissors", tip: "Show the flat pattern beside the figure, to edit, sew and export it", shortcut: shortcut{key: glfw.KeyE},
		chosen: e.drafting(), run: func() {
			if !e.drafting() {
				e.openPattern(editPage)
				return
			}
			e.chooseTool(editTool)
			if e.pattern.on, e.pattern.blank = false, false; e.tab == patternTab {
				e.tab = outfitTab
			}
		},
	}
}

func (e *editor) openPattern(page patternPage) {
	if !e.pattern.on {
		e.pattern.table.framed = ""
	}
	e.takeUpPull()
	e.pattern.on, e.pattern.page, e.tab, e.library.sheet, e.viewport.sides.on = true, page, patternTab, nil, false
}

func (e *editor) newPatternAction() action {
	return action{name: "New pattern", tip: "Draw pieces on an empty table, in the place of the selected garment", run: func() {
		e.chooseTool(pieceTool)
		e.openPattern(editPage)
		e.pattern.blank, e.pattern.table.framed, e.selection.pieces = true, "", nil
	}}
}

// greetPattern shows a pattern that has just been imported, with what was made of it.
func (e *editor) greetPattern() {
	d := e.scene.Garments[e.selection.layer].Draft
	if d == nil || !hasSuggestions(d) {
		return
	}
	e.chooseTool(editTool)
	e.openPattern(piecesOfPattern)
	worn, faults := 0, 0
	for i, is := range d.Worn() {
		if is {
			worn++
		} else if d.Pieces[i].Fault() != nil {
			faults++
		}
	}
	e.pattern.blank, e.notice = false, notice{fmt.Sprintf("Read in %s, because %s. Places for %d of %s, and %s, are suggested.",
		d.Reading.Unit, d.Reading.Why, worn, userfile.Counted(len(d.Pieces), "piece"), userfile.Counted(len(d.Seams), "seam")), indigo}
	if faults > 0 {
		e.notice = notice{e.notice.text + " A red ring marks what is wrong with " + userfile.Counted(faults, "other") + ".", ochre}
	}
}

func hasSuggestions(d *draft.Draft) bool {
	return slices.ContainsFunc(d.Seams, func(s draft.Seam) bool { return s.Suggested }) || slices.ContainsFunc(d.Pieces, func(p draft.Piece) bool { return p.Place.Suggested })
}

// patternPanel is the 2D view: its tools, the table, and the garment's finished measurements.
func (e *editor) patternPanel(b box) {
	const stripHeight = 42
	e.pattern.keepTo(e.draft())
	edge := b.cutRight(1)
	tools, foot := b.cutTop(stripHeight), b.cutBottom(statusHeight+gap/2)
	e.fixedPanel("pattern edge", edge, func() { e.fill(edge, hairline, 0) })
	e.fixedPanel("pattern tools", tools, func() { e.patternTools(tools) })
	e.fixedPanel("pattern table", b, func() { e.tableView(b) })
	e.fixedPanel("pattern foot", foot, func() { e.finishedMeasurements(foot) })
}

// keepTo lets go of edges and lines that a pattern no longer has, as after an undo.
func (v *patternView) keepTo(d *draft.Draft) {
	gone := func(s draft.Stretch) bool {
		return d.Curve(s.Ref) == nil || max(s.From, s.To) > d.Curve(s.Ref).Length()+1e-6
	}
	if d.Curve(v.picked.Ref) == nil || d.IsLine(v.picked.Ref) != (v.picked.what == pickedLine) { // an ID may have gone from a line to an edge
		v.picked = pick{}
	}
	if slices.ContainsFunc(slices.Concat(v.proposal.A, v.proposal.B), gone) {
		v.proposal = draft.Proposal{}
	}
	if v.hovered != nil && gone(*v.hovered) {
		v.hovered = nil
	}
}

func (e *editor) patternTools(b box) {
	e.fill(b.cutBottom(1), hairline, 0)
	row := b.centred(b.w-2*gap, controlHeight)
	e.iconButton(row.cutRight(row.h), action{name: "Whole pattern", icon: "frame", tip: "Bring all the pieces into view", run: func() { e.pattern.table.framed = "" }})
	row.cutRight(gap / 2)
	e.button(row.cutRight(66), toggled("Mirror", "", "Make each change on both sides of the body, where they mirror each other", &e.pattern.mirrored))
	row.cutRight(gap)
	e.segments(row.cutLeft(min(row.w, 520)), e.patternToolActions()...)
}

// finishedMeasurements is what a tape reads on the cloth as it is cut, at the figure's levels.
func (e *editor) finishedMeasurements(b box) {
	e.fill(b.cutTop(1), hairline, 0)
	row := b.inset(margin, 0)
	if _, ok := e.shownGarment(e.selection.layer); !ok || e.pattern.blank {
		return
	}
	e.assess()
	e.text(row.cutLeft(e.width(smallStrong, "Finished")+margin), smallStrong, ink, flushLeft, "Finished")
	garments := e.fit.assessment.report.Garments
	if e.selection.layer >= len(garments) || e.shown.Frame.Phase == drape.Sewing || e.hungFlat() || e.frame().Readings.FellOff {
		e.text(row, small, softInk, flushLeft, "measurements are taken once it is on the figure")
		return
	}
	g := garments[e.selection.layer]
	names, lengths := []string{"Bust", "Waist", "Hip", "Length"}, []float32{g.At(scene.AtBust).Cut, g.At(scene.AtWaist).Cut, g.At(scene.AtHip).Cut, g.Length}
	for i, name := range names {
		if lengths[i] == 0 {
			continue
		}
		figure := e.lengthWithUnit(float64(lengths[i]))
		cell := row.cutLeft(e.width(small, name+" "+figure) + margin + gap)
		e.control(cell, "finished "+name, "Measured on the cloth as it is cut, at the level where it hangs on this figure")
		e.text(cell.cutLeft(e.width(small, name)+gap/2+1), small, softInk, flushLeft, name)
		e.text(cell, small, ink, flushLeft, figure)
	}
}

// selectPiece selects one piece alone or, with the command key, adds it to the selection.
func (e *editor) selectPiece(name string) {
	if e.now.mods&command != 0 && e.pattern.tool == editTool {
		e.selection.toggle(name)
	} else {
		e.selection.pieces = []string{name}
	}
	e.tab, e.library.sheet = patternTab, nil
}

// selectedPiece returns the one that was selected last, or nil.
func (e *editor) selectedPiece() *draft.Piece {
	if n := len(e.selection.pieces); n > 0 {
		return e.draft().Piece(e.selection.pieces[n-1])
	}
	return nil
}

// patternGesture answers a press in the 3D view while one of the pattern's tools has the mouse there, and reports whether one has.
func (e *editor) patternGesture(pointer mgl32.Vec2) (gesture, bool) {
	switch {
	case !e.drafting() || e.draft() == nil:
	case e.pattern.tool == sewTool:
		return e.sewGesture(pointer, e.onFigure), true
	case e.pattern.tool == placeTool:
		return e.placeGesture(pointer), true
	}
	return nil, false
}
