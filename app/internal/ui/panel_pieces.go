//go:build cgo

package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// piecesPage dyes and treats the selected pieces or, if there are none, the whole garment.
func (e *editor) piecesPage(column *box) {
	layer, selected := e.selection.layer, e.selection.pieces
	shown, ok := e.shownGarment(layer)
	if !ok {
		return
	}
	g, colour, treated := e.scene.Garments[layer], e.scene.Garments[layer].Colour, selected
	heading := e.heading(column, cmp.Or(userfile.Capitalised(e.selection.piecesTitle()), "The whole garment"))
	if len(selected) > 0 {
		colour = g.Finish(selected[len(selected)-1]).Colour
		e.iconButton(heading.cutRight(controlHeight), action{name: "Select no pieces", icon: "close", tip: "Select the whole garment (Esc)", run: func() { e.selection.pieces = nil }})
	} else {
		for _, piece := range shown.Pieces {
			treated = append(treated, piece.Name)
		}
	}
	e.colourChoices(column, "colour", colour, func(colour string) scene.Edit { return scene.SetColour(layer, colour, selected...) })

	column.cutTop(gap)
	row := column.cutTop(controlHeight + 2)
	for i, t := range treatments {
		on := !slices.ContainsFunc(treated, func(piece string) bool { return !t.has(g.Finish(piece)) })
		e.button(row.column(i, len(treatments), gap/2), action{name: t.name, tip: t.tip, chosen: on, run: func() { e.edit(t.set(layer, !on, treated...)) }})
	}

	e.heading(column, "Pieces")
	e.paragraph(column, small, softInk, "Click some here or on the figure, then a colour, or a fabric in the library.")
	column.cutTop(gap / 2)
	for _, piece := range slices.SortedFunc(slices.Values(shown.Pieces), byPart) {
		e.pieceRow(column.cutTop(controlHeight).inset(-gap/2, 1), piece)
	}
}

var treatments = []struct {
	name, done, tip string
	has             func(scene.Finish) bool
	set             func(garment int, on bool, pieces ...string) scene.Edit
}{
	{"Interface", "interfaced", "Stiffen it with fusible interfacing", func(f scene.Finish) bool { return f.Interfaced }, scene.Interface},
	{"Freeze", "frozen", "Hold it as it lies, while the rest drapes", func(f scene.Finish) bool { return f.Frozen }, scene.Freeze},
	{"Hide", "hidden", "Look through it. It still drapes", func(f scene.Finish) bool { return f.Hidden }, scene.Hide},
}

func (e *editor) pieceRow(row box, piece drape.Piece) {
	layer := e.selection.layer
	g := e.scene.Garments[layer]
	all := row
	if slices.ContainsFunc(g.Pieces, func(p scene.PieceFabric) bool { return p.Name == piece.Name }) {
		defer e.iconButton(row.cutRight(controlHeight), action{ // on top of the row's ground
			name: "restore " + piece.Name, icon: "reset", tip: "It is " + piece.Fabric.Name + ". Cut it in the garment's fabric again",
			run: func() { e.edit(scene.SetPieceFabric(layer, "", piece.Name)) },
		})
	}
	e.selectable(all, row, action{
		name: "piece " + piece.Name, tip: "Select this piece, to give it a fabric, a colour or a treatment of its own",
		chosen: slices.Contains(e.selection.pieces, piece.Name), run: func() { e.selection.toggle(piece.Name) },
	})
	e.swatch(row.cutLeft(controlHeight), piece.Fabric.Look, 20)
	row = row.inset(gap/2, 0)
	e.text(row.cutLeft(min(row.w, e.width(plain, pieceTitle(piece.Name))+gap)), plain, ink, flushLeft, pieceTitle(piece.Name))
	var done []string
	for _, t := range treatments {
		if t.has(g.Finish(piece.Name)) {
			done = append(done, t.done)
		}
	}
	e.text(row, small, softInk, flushRight, strings.Join(done, ", "))
}

var withoutSide = strings.NewReplacer("left ", "", "right ", "", "left_", "", "right_", "")

// byPart orders pieces by name, with the left and the right of each together.
func byPart(a, b drape.Piece) int {
	return cmp.Or(strings.Compare(withoutSide.Replace(a.Name), withoutSide.Replace(b.Name)), strings.Compare(a.Name, b.Name))
}

func pieceTitle(name string) string { return userfile.Capitalised(strings.ReplaceAll(name, "_", " ")) }

func (e *editor) hideBodyAction() action {
	return action{
		name: "Hide body", tip: "Show the garments alone", chosen: e.scene.BodyHidden,
		run: func() { e.edit(scene.HideBody(!e.scene.BodyHidden)) },
	}
}
