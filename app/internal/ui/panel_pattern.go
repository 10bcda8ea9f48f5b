//go:build cgo

package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/suggest"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// patternPage is the page about the pattern that is open in the inspector.
type patternPage int

const (
	editPage patternPage = iota
	piecesOfPattern
	seamsOfPattern
	filePage
)

func (e *editor) patternPages(column *box) {
	v := &e.pattern
	v.keepTo(e.draft())
	column.cutTop(gap + gap/2)
	pages := []action{
		editPage:        {name: "Edit page", label: "Edit", tip: "The tool that is in hand, and what is selected"},
		piecesOfPattern: {name: "Pattern pieces page", label: "Pieces", tip: "Which pieces are used and where, the size, and how the file was read"},
		seamsOfPattern:  {name: "Seams page", label: "Seams", tip: "The seams, with any difference in length"},
		filePage:        {name: "Export page", label: "Export", tip: "Allowances, the length of cloth, and files to print or to send"},
	}
	for i := range pages {
		pages[i].chosen, pages[i].run = v.page == patternPage(i), func() { v.page = patternPage(i) }
	}
	e.segments(column.cutTop(controlHeight+2), pages...)
	if e.draft() == nil {
		column.cutTop(gap)
		e.paragraph(column, small, softInk, "The first piece that you draw takes the place of "+title(e.selection.source)+". Esc keeps that.")
		return
	}
	[...]func(*box){editPage: e.toolPage, piecesOfPattern: e.patternPiecesPage, seamsOfPattern: e.seamsPage, filePage: e.cuttingPage}[v.page](column)
}

// suggestionButtons accept what was suggested, or ask for it again.
func (e *editor) suggestionButtons(column *box) {
	column.cutTop(gap)
	row := column.cutTop(controlHeight + 2)
	e.button(row.column(0, 2, gap), action{
		name: "Suggest", tip: "Suggest places and seams afresh for the pieces that you have not placed or sewn, and not left out",
		run: func() { e.alter("Suggest seams", suggest.Garment) },
	})
	e.mainButton(row.column(1, 2, gap), action{
		name: "Accept all", tip: "Keep the suggested places and seams, which are dashed, as your own", disabled: !hasSuggestions(e.draft()),
		run: func() { e.alter("Accept suggestions", (*draft.Cutter).Accept) },
	})
}

func (e *editor) patternPiecesPage(column *box) {
	e.suggestionButtons(column)
	e.sourceSection(column)
	heading := e.heading(column, "Pieces")
	e.button(heading.cutRight(72).inset(0, 2), action{name: "Tidy", tip: "Lay the pieces out on the table again", run: func() {
		e.alter("Tidy table", (*draft.Cutter).LayOut)
		e.pattern.table.framed = ""
	}})
	e.pattern.table.lay(e.draft())
	for _, s := range e.pattern.table.shapes {
		row := column.cutTop(controlHeight-2).inset(-gap/2, 0)
		all, tick := row, row.cutLeft(controlHeight)
		e.selectable(all, row, action{name: "pattern piece " + s.Name, tip: "Select " + s.Name, chosen: slices.Contains(e.selection.pieces, s.Name), run: func() {
			e.selection.pieces, e.pattern.picked = []string{s.Name}, pick{}
		}})
		tick = tick.inset(gap/2, 0)
		e.tickRow(&tick, action{name: "use " + s.Name, label: " ", tip: "Use this piece, or leave it out of the drape and of exports", chosen: !s.LeftOut, run: func() {
			e.alter("Leave out or use piece", func(c *draft.Cutter) { c.LeaveOut(s.Name, !s.LeftOut) })
		}})
		where, colour := s.Place.String(), softInk
		switch {
		case s.LeftOut:
			where = "left out"
		case s.fault != nil:
			where, colour = "faulty", madder
		case !s.worn:
			where, colour = "no place", ochre
		}
		row.cutRight(gap / 2)
		e.text(row.cutRight(e.width(small, where)+gap), small, colour, flushRight, where)
		e.text(row, plain, ink, flushLeft, pieceTitle(s.Name))
	}
}

func (e *editor) seamsPage(column *box) {
	d := e.draft()
	e.suggestionButtons(column)
	if e.heading(column, userfile.Capitalised(userfile.Counted(len(d.Seams), "seam"))); len(d.Seams) == 0 {
		e.paragraph(column, small, softInk, "The Sew tool makes them.")
	}
	hung := d.Hang(e.measurements())
	for i := range d.Seams {
		e.seamRow(column, d, i, hung)
	}
}

func (e *editor) seamRow(column *box, d *draft.Draft, i int, hung draft.Hanging) {
	seam, row := d.Seams[i], column.cutTop(44).inset(-gap/2, 1)
	a, b := d.Sides(seam)
	all, buttons := row, row.cutRight(2*controlHeight-gap).centred(2*controlHeight-gap, controlHeight)
	e.selectable(all, row, action{name: fmt.Sprint("seam ", i+1), tip: "Show this seam", chosen: d.SeamOf(e.pattern.picked.Ref) == i, run: func() {
		e.pattern.picked, e.selection.pieces = pick{Ref: seam.A[0], what: pickedEdge}, []string{seam.A[0].Piece}
	}})
	e.iconButton(buttons.column(0, 2, 0), action{name: fmt.Sprint("flip seam ", i+1), icon: "reset", tip: "Sew it the other way round", run: func() {
		e.alter("Flip seam", func(c *draft.Cutter) { c.Flip(i) })
	}})
	e.iconButton(buttons.column(1, 2, 0), action{name: fmt.Sprint("unpick seam ", i+1), icon: "close", tip: "Unpick it", run: func() {
		e.alter("Unpick seam", func(c *draft.Cutter) { c.Unpick(i) })
	}})
	badge := row.cutLeft(controlHeight).middle()
	e.disc(badge, 9, threads[i%len(threads)])
	e.tag(badge, white, fmt.Sprint(i+1))
	row = row.inset(0, 3)
	piecesOf := func(side []draft.Ref) string {
		var names []string
		for _, ref := range side {
			names = append(names, ref.Piece)
		}
		return strings.Join(slices.Compact(names), " and ")
	}
	names := pieceTitle(piecesOf(seam.A) + " to " + piecesOf(seam.B))
	if piecesOf(seam.A) == piecesOf(seam.B) {
		names = pieceTitle(piecesOf(seam.A) + " to itself")
	}
	e.text(row.cutTop(lineHeight), small, ink, flushLeft, names)
	if d.Twisted(a, b, hung) && seam.A[0].Piece != seam.B[0].Piece {
		e.text(row, small, madder, flushLeft, "twisted as it hangs")
	} else {
		e.text(row, small, softInk, flushLeft, e.length(a.Length())+" to "+e.lengthWithUnit(b.Length()))
	}
}
