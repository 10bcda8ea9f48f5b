//go:build cgo

package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// shelves lists the sources to choose from: the built-in ones, then the files opened since the window was.
type shelves struct {
	garments, bodies, motions []string
	fabrics                   []bolt
}

// bolt is a fabric and the source that a scene names it by.
type bolt struct {
	source string
	fabric fabric.Fabric
}

func newLibrary() shelves {
	l := shelves{garments: drape.GarmentNames(), bodies: bodies.Names(), motions: motion.ClipNames()}
	for _, name := range drape.FabricNames() {
		f, _ := fabric.Builtin(name)
		l.fabrics = append(l.fabrics, bolt{name, f})
	}
	return l
}

// remember lists the sources of a scene that has been draped, so a file that was refused is never offered.
func (l *shelves) remember(shown *live.Update) {
	if source := shown.Scene.Body.Source; scene.KindOfFile(source).HoldsBody() && !slices.Contains(l.bodies, source) {
		l.bodies = append(l.bodies, source)
	}
	if source := shown.Scene.Motion.Source; source != "" && !slices.Contains(l.motions, source) {
		l.motions = append(l.motions, source)
	}
	for _, g := range shown.Scene.Garments {
		if !slices.Contains(l.garments, g.Source) {
			l.garments = append(l.garments, g.Source)
		}
	}
	for _, g := range shown.Frame.Outfit.Garments {
		for _, piece := range g.Pieces {
			if !slices.ContainsFunc(l.fabrics, func(b bolt) bool { return b.source == piece.FabricSource }) {
				l.fabrics = append(l.fabrics, bolt{piece.FabricSource, piece.Fabric})
			}
		}
	}
}

func (e *editor) libraryPanel(b box) {
	e.fixedPanel("library edge", b.cutRight(1), func() { e.fill(box{b.x + b.w, b.y, 1, b.h}, hairline, 0) })
	foot := b.cutBottom(controlHeight + 2*12)
	e.fixedPanel("library foot", foot, func() { e.button(foot.inset(margin, 12), e.openAction()) })
	e.scrollingPanel("library", b, func(column *box) {
		e.heading(column, "Garments")
		e.tiles(column, "garment", e.library.garments, func(source string) action {
			return action{tip: "Wear " + source, chosen: source == e.selection.source, run: func() { e.edit(e.selection.Garment(source)) }}
		})
		heading := e.heading(column, "Fabrics")
		e.text(heading.cutRight(heading.w-64), small, indigo, flushRight, e.fabricTarget())
		for _, b := range e.library.fabrics {
			e.fabricRow(column.cutTop(46).inset(-gap/2, 1), b)
		}
		e.heading(column, "Bodies")
		e.tiles(column, "body", e.library.bodies, e.bodyAction)
	})
}

// bodyAction dresses a body of the library. A size counts as its figure, the woman or the man.
func (e *editor) bodyAction(source string) action {
	a := action{tip: "Dress " + source, chosen: source == e.scene.Body.Source, run: func() { e.edit(scene.SetBody(source)) }}
	if size, err := measure.ParseSize(e.scene.Body.Source); err == nil {
		a.chosen = source == size.Figure
	}
	if !a.chosen && scene.KindOfFile(source) == scene.ScanFile {
		a.run = func() { e.editBody(scene.SetBody(source), func() {}) }
	}
	return a
}

// tiles lays out a sketch and a name for each source, three to a row.
func (e *editor) tiles(column *box, kind string, sources []string, choose func(source string) action) {
	for three := range slices.Chunk(sources, 3) {
		row := column.cutTop(90)
		row.cutBottom(6)
		for i, source := range three {
			tile, a := row.column(i, 3, 6), choose(source)
			a.name = kind + " " + source
			switch t := e.trigger(tile, a); {
			case a.chosen:
				e.card(tile, paleIndigo, indigo)
			case t.hovered:
				e.fill(tile, wellDeep, rounding)
			default:
				e.fill(tile, well, rounding)
			}
			tile = tile.inset(3, 4)
			e.text(tile.cutBottom(lineHeight), small, a.ink(), inMiddle, title(source))
			e.icon(tile, source, 60, a.ink())
		}
	}
}

func (e *editor) fabricRow(row box, b bolt) {
	worn, ok := e.selectedFabric()
	a := action{
		name: "fabric " + b.source, tip: "Make what is selected in " + b.source, chosen: ok && worn.source == b.source,
		run: func() { e.edit(e.selection.Fabric(b.source)) },
	}
	if t := e.trigger(row, a); a.chosen {
		e.fill(row, paleIndigo, rounding)
		e.icon(row.cutRight(30), "tick", iconSize, indigo)
	} else if t.hovered {
		e.fill(row, well, rounding)
	}
	e.fabricLabel(row, b.fabric)
}

// fabricLabel draws a swatch, with the fabric's name and weight beside it.
func (e *editor) fabricLabel(row box, f fabric.Fabric) {
	e.swatch(row.cutLeft(46), f.Look, 38)
	row.cutLeft(6)
	row = row.centred(row.w, 2*lineHeight)
	e.text(row.cutTop(lineHeight), plain, ink, flushLeft, capitalised(f.Name))
	e.text(row, small, softInk, flushLeft, fmt.Sprintf("%.0f g/m²", f.Density*1000))
}

// fabricTarget says what a fabric would be for, unless that is the only garment.
func (e *editor) fabricTarget() string {
	switch pieces := e.selection.pieces; {
	case len(pieces) > 1:
		return fmt.Sprintf("for %d pieces", len(pieces))
	case len(pieces) == 1:
		return "for " + pieceTitle(pieces[0])
	case len(e.scene.Garments) > 1:
		return "for " + title(e.selection.source)
	}
	return ""
}

// title is what to call a built-in source or a file.
func title(source string) string {
	name := filepath.Base(source)
	name = strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), "_specification") // as GarmentCode ends its names
	return capitalised(strings.ReplaceAll(name, "_", " "))
}

func capitalised(s string) string {
	runes := []rune(s)
	if len(runes) > 0 {
		runes[0] = unicode.ToUpper(runes[0])
	}
	return string(runes)
}
