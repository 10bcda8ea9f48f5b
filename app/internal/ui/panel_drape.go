//go:build cgo

package ui

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/toile"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (t drapingTool) page(column *box) {
	s, ready := t.stand()
	t.lengthSection(column, s, ready)
	column.cutTop(gap)
	t.toolGrid(column, drapingTools, int(t.tool), func(tool int) {
		t.tool = drapingChoice(tool)
		t.forgetClicks()
	})
	if s.Draft == nil {
		return
	}
	piece := t.piece
	if s.Draft.Piece(piece) == nil {
		piece = s.Draft.Pieces[len(s.Draft.Pieces)-1].Name
	}
	marks := slices.ContainsFunc(s.Draft.Piece(piece).Lines, func(l draft.Line) bool { return l.Kind == draft.Mark })
	notToile := !ready || t.selection.source != scene.Toile
	t.buttonRow(column, action{name: "Mirror piece", label: "Mirror " + piece, tip: "Pin the image of the piece that you last touched to the other side", disabled: notToile, run: func() {
		t.make(s.Mirror(piece))
	}}, action{name: "Rub out marks", tip: "Rub out the marks on the piece that you last touched", disabled: !ready || !marks, run: func() {
		t.make(s.Alter("Rub out marks", func(c *draft.Cutter) {
			p := c.Piece(piece)
			p.Lines = slices.DeleteFunc(p.Lines, func(l draft.Line) bool { return l.Kind == draft.Mark })
		}))
	}})
	t.buttonRow(column, action{name: "Sew up", tip: "Sew the pieces together wherever their edges lie side by side", disabled: notToile || len(s.Draft.Pieces) < 2, run: func() {
		if t.make(s.SewUp()); t.draft() != s.Draft {
			t.notice = notice{"Sewed " + userfile.Counted(len(t.draft().Seams)-len(s.Draft.Seams), "seam") + ". The Pattern view shows them, and can add any that were missed.", indigo}
		}
	}}, action{name: "Try the toile on", label: "Try it on", tip: "Take the pins out, and let the whole figure wear it", disabled: notToile || len(s.Draft.Seams) == 0, run: func() {
		t.make(s.TryOn())
	}})
	column.cutTop(gap / 2)
	t.tickRow(column, toggled("Keep both sides of a cut", "", "Sew the two sides together again, as for a style line", &t.keepAll))
}

func (t drapingTool) lengthSection(column *box, s toile.Stand, ready bool) {
	l := &t.next
	for _, side := range []struct {
		name string
		size *float64
	}{{"Width", &l.Width}, {"Length", &l.Height}} {
		if typed, ok := t.amountRow(column, amount{side.name, "Of the cloth that you take next", *side.size, toile.ShortestLength, toile.LongestLength, t.lengths()}); ok {
			*side.size = typed
		}
	}
	t.tickPair(column, toggled("On the bias", "", "Turn the warp to 45°. Otherwise it hangs straight down", &l.Bias),
		toggled("At the waist", "", "Hold the cloth up at the waist, and not at the shoulders", &l.FromWaist))
	tip := "Hold it up to the side that you see, in the place of " + title(t.selection.source) + ". The library changes its fabric"
	if t.selection.source == scene.Toile {
		tip = "Hold another length up to the side that you see"
	}
	column.cutTop(gap / 2)
	t.mainButton(column.cutTop(controlHeight+2), action{name: "Take a length", tip: tip, disabled: !ready && t.selection.source == scene.Toile, run: func() {
		l.Back, t.tool, t.piece = math.Cos(float64(t.viewport.destination().Yaw)) < 0, pinChoice, ""
		t.make(s.Take(*l))
	}})
}
