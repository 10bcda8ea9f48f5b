//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (e *editor) printRow(column *box, r trimRow, p scene.Print) {
	about := fmt.Sprintf("%.0f mm, all over", 1000*p.Width)
	if p.Placed {
		about = fmt.Sprintf("%.0f mm, placed", 1000*p.Width)
	}
	remove := action{tip: "Take it off", run: func() { e.removeTrim(scene.RemovePrint(r.layer, r.place-1)) }}
	if _, open := e.trimHeader(column, r, strings.TrimSuffix(filepath.Base(p.Source), filepath.Ext(p.Source)), about, remove); !open {
		return
	}
	if width, held := e.trimWidth(column, p.Width, scene.NarrowestPrint, scene.WidestPrint); held {
		p.Width = width
		e.dragEdit(scene.ChangePrint(r.layer, r.place-1, p))
	}
	choice := func(label, tip string, field *bool, value bool) action {
		return action{name: "print " + label, label: label, tip: tip, chosen: *field == value, run: func() {
			*field = value
			e.edit(scene.ChangePrint(r.layer, r.place-1, p))
		}}
	}
	e.segments(column.cutTop(controlHeight+2),
		choice("All over", "Repeat the picture along the grain of every piece", &p.Placed, false), choice("Placed", "Show the picture once", &p.Placed, true))
	column.cutTop(gap / 2)
	e.segments(column.cutTop(controlHeight+2),
		choice("Printed", "Flat ink", &p.Embroidered, false), choice("Embroidered", "Raised, in satin stitch", &p.Embroidered, true))
	change := func() { e.edit(scene.ChangePrint(r.layer, r.place-1, p)) }
	if p.Placed {
		e.placeButtons(column, p.At)
		column.cutTop(gap / 2)
		e.paragraph(column, small, softInk, "While this page is open, you can drag it on the garment.")
	} else {
		tips := [...]string{scene.Block: "In rows and columns", scene.HalfDrop: "With every other column half a picture lower", scene.Mirror: "Each the reflection of its neighbours"}
		var repeats []action
		for _, repeat := range scene.Repeats() {
			repeats = append(repeats, action{name: "print " + repeat.String(), label: userfile.Capitalised(repeat.String()), tip: tips[repeat], chosen: p.Repeat == repeat, run: func() {
				p.Repeat = repeat
				change()
			}})
		}
		column.cutTop(gap / 2)
		e.segments(column.cutTop(controlHeight+2), repeats...)
	}
	if usual, ruled := trims.UsualShare(p.Source); ruled {
		share := cmp.Or(p.Share, usual)
		column.cutTop(gap / 2)
		if e.dial(column, quantity{"Each is", fmt.Sprintf("%.3g", 1000*share*p.Width), "mm", "The width of one stripe, square or dot"}, &share, scene.LeastShare, scene.MostShare, 100) {
			p.Share = share
			e.dragEdit(scene.ChangePrint(r.layer, r.place-1, p))
		}
		for i, colour := range []*string{&p.Ink, &p.Ground} {
			name := [...]string{"Ink", "Ground"}[i]
			column.cutTop(gap / 2)
			e.colourCard(column, "print "+name, name, *colour, func(chosen string) {
				*colour = chosen
				change()
			})
		}
	}
	column.cutTop(gap)
}

// printUnder returns the uppermost placed print at a place, if the Trims page is open. Otherwise a drag there pulls the cloth.
func (e *editor) printUnder(at scene.ClothPoint) (drape.PlacedPrint, bool) {
	shown, current := e.shownGarment(at.Garment)
	if !current || e.tab != outfitTab || e.selection.page != trimsTab || e.selection.trims.placing {
		return drape.PlacedPrint{}, false
	}
	for _, placed := range slices.Backward(shown.Placed) {
		_, away := paint.Route(e.frame().Outfit.Canvas(at.Garment), scene.Spot{Piece: at.Piece, Flat: at.Flat}, placed.Middle)
		if away < max(placed.Size.X(), placed.Size.Y())/2 {
			return placed, true
		}
	}
	return drape.PlacedPrint{}, false
}

// printGesture slides a print over its garment. Within one piece it stays as far from the pointer as it was.
func (e *editor) printGesture(start mgl32.Vec2, grip scene.ClothPoint, placed drape.PlacedPrint) gesture {
	e.selection.choose(grip.Garment)
	e.selection.follow(e.scene)
	e.selection.trims.open = trimRow{layer: grip.Garment, print: true, place: placed.Nth + 1}
	return clickOrDrag(start, func() {}, func(pointer mgl32.Vec2, _ bool) {
		at, ok := garments{e}.under(pointer)
		if e.viewport.cursor = glfw.HandCursor; !ok || at.Garment != grip.Garment || placed.Nth >= len(e.scene.Garments[at.Garment].Prints) || pointer == start {
			return
		}
		p := e.scene.Garments[at.Garment].Prints[placed.Nth]
		if p.At = (scene.Spot{Piece: at.Piece, Flat: at.Flat}); at.Piece == grip.Piece && grip.Piece == placed.Middle.Piece {
			p.At.Flat = at.Flat.Add(placed.Middle.Flat.Sub(grip.Flat))
		}
		e.dragEdit(scene.ChangePrint(at.Garment, placed.Nth, p))
		start = pointer // so that cloth which moves under a still pointer does not move the print
	})
}
