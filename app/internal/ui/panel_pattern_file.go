//go:build cgo

package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ncruces/zenity"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

const widestAllowance = 0.1 // m

// sourceSection is where the pattern came from, and how it was read.
func (e *editor) sourceSection(column *box) {
	d, g := e.draft(), e.scene.Garments[e.selection.layer]
	if scene.KindOfFile(g.Source) != scene.PatternFile {
		if g.Draft != nil && (!scene.MadeHere(g.Source) || g.Drawing != nil) {
			e.buttonRow(column, e.discardEditsAction())
		}
		return
	}
	row := e.heading(column, "File")
	options := optionsOf(d)
	e.button(row.cutRight(72).inset(0, 2), action{name: "Reload from…", label: "From…", tip: "Read a corrected file of another name, and keep the seams and places", disabled: e.asking, run: func() {
		e.askForPath(func(path string) { e.reloadPattern(path, options) }, zenity.Title("Reload the pattern from"), filterFor("Patterns", patternfile.Extensions()))
	}})
	row.cutRight(gap / 2)
	e.button(row.cutRight(72).inset(0, 2), action{name: "Reload", tip: "Read " + filepath.Base(g.Source) + " again, and keep the seams and places", run: func() { e.reloadPattern(g.Source, options) }})
	var units, sizes []action
	for _, unit := range append([]string{""}, patternfile.Units()...) {
		units = append(units, action{name: "unit " + unit, label: strings.Replace(unit+" ", "dpi", " dpi", 1), tip: "Read the file's numbers so", chosen: unit == options.Unit, run: func() {
			e.reloadPattern(g.Source, patternfile.Options{Unit: unit, Strip: options.Strip})
		}})
	}
	units[0].label = "As the file has it"
	column.cutTop(gap / 2)
	e.chooser(e.labelled(column, "Unit"), action{name: "Unit list", label: d.Reading.Unit, tip: "Correct the unit that the file was read in"}, units)
	e.paragraph(column, small, softInk, "Because "+d.Reading.Why+".")
	if d.Reading.Notes != "" {
		e.paragraph(column, small, ochre, userfile.Capitalised(d.Reading.Notes)+".")
	}
	if strip, ok := e.amountRow(column, amount{"Strip allowance", "Take an unmarked allowance off the pieces that have no sewing line", options.Strip, 0, widestAllowance, e.lengths()}); ok {
		e.reloadPattern(g.Source, patternfile.Options{Unit: options.Unit, Strip: strip})
	}
	for i, size := range d.Sizes {
		sizes = append(sizes, action{name: "size " + size, label: size, tip: "Wear this size, with the same seams", chosen: i == d.Size, run: func() {
			graded, _ := d.InSize(size)
			if tidy, err := graded.Change(false, (*draft.Cutter).LayOut); err == nil && i != d.Size {
				graded, e.pattern.table.framed = tidy, ""
			}
			e.edit(scene.Redraft("Change garment size", e.selection.layer, d, graded))
		}})
	}
	if sizes != nil {
		column.cutTop(gap / 2)
		e.chooser(e.labelled(column, "Size"), action{name: "Nest size list", label: d.Sizes[d.Size], tip: "Choose one of the nest's sizes"}, sizes)
	}
}

func (e *editor) discardEditsAction() action {
	return action{name: "Discard pattern edits", tip: "Go back to the pattern that the garment came with, and to its parts and sizes", run: func() {
		e.edit(scene.Redraft("Discard pattern edits", e.selection.layer, e.draft(), nil))
	}}
}

func optionsOf(d *draft.Draft) patternfile.Options {
	o := patternfile.Options{Strip: d.Reading.Strip}
	if d.Reading.Chosen {
		o.Unit = d.Reading.Unit
	}
	return o
}

// correctsPattern reports whether a file that is opened is the selected garment's own, as it has been corrected since.
func (e *editor) correctsPattern(path string) bool {
	g := e.scene.Garments[e.selection.layer]
	return g.Draft != nil && scene.KindOfFile(path) == scene.PatternFile && filepath.Base(path) == filepath.Base(g.Source) && e.selection.adding == inPlace
}

// reloadPattern reads a file in the place of the selected garment's. In another unit its shapes mean something else, so it starts afresh.
func (e *editor) reloadPattern(path string, options patternfile.Options) {
	before, layer, copies := e.draft(), e.selection.layer, e.document.copies
	e.errands.start(func(context.Context) func() {
		after, changed, err := patternfile.Reload(before, path, options)
		if err == nil {
			copies.Keep(path)
		}
		return func() {
			if err != nil {
				e.notice = problem(err)
				return
			}
			if layer != e.selection.layer || !before.Equal(e.draft()) {
				e.notice = notice{"The pattern was changed while its file was being read. Reload it again.", ochre}
				return
			}
			e.edit(scene.Reload(layer, path, after))
			if e.notice = (notice{"Nothing in the file has changed.", sage}); len(changed) > 0 {
				e.notice = notice{fmt.Sprintf("Read %.200s again. Seams and places are kept. Any edits of yours to those outlines are not; Undo brings them back.", strings.Join(changed, ", ")), ochre}
			}
			if after.Reading.Unit != before.Reading.Unit {
				e.pattern.table.framed = ""
				e.greetPattern()
			}
		}
	})
}

// cuttingChoices is what the Export page is set to.
type cuttingChoices struct {
	allow       bool // an edge that has no allowance is exported with one of these
	seams, hems float64
	width       float64 // of the cloth
	format      int     // a paper, or after those DXF and SVG
	sizes       string

	marker marker
}

// marker is the length of cloth that a pattern takes.
type marker struct {
	draft   *draft.Draft
	choices [3]float64
	words   string
}

func usualCutting() cuttingChoices {
	return cuttingChoices{allow: true, seams: 0.01, hems: 0.025, width: 1.5}
}

// forCutting returns how to draw the selected garment for cutting. That may be done on any goroutine.
func (e *editor) forCutting(sizes []string) func() (*patternfile.File, error) {
	c, g, wearer := e.pattern.cutting, e.scene.Garments[e.selection.layer], e.wearer()
	var change func(*draft.Cutter)
	if c.allow {
		change = func(cutter *draft.Cutter) { cutter.AddAllowances(c.seams, c.hems) }
	}
	return func() (*patternfile.File, error) { return export.Cutting(g, wearer, sizes, change) }
}

func (e *editor) cuttingPage(column *box) {
	c, d := &e.pattern.cutting, e.draft()
	e.heading(column, "Allowances")
	for _, a := range []struct {
		name, tip string
		width     *float64
	}{{"Seams", "For the edges that are sewn", &c.seams}, {"Hems", "For the edges that are free", &c.hems}} {
		if width, ok := e.amountRow(column, amount{a.name, a.tip, *a.width, 0, widestAllowance, e.lengths()}); ok {
			*a.width = width
		}
	}
	column.cutTop(gap / 2)
	e.tickRow(column, toggled("Add them where there is none", "", "When exporting, give these to the edges that have no allowance of their own", &c.allow))
	e.buttonRow(column, action{name: "Give them to every edge", tip: "Put these in the pattern, where each edge's can then be changed", run: func() {
		e.alter("Change allowances", func(cutter *draft.Cutter) { cutter.SetAllowances(c.seams, c.hems) })
	}})

	e.heading(column, "Fabric")
	if width, ok := e.amountRow(column, amount{"Width", "Between the selvedges", c.width, patternfile.NarrowestCloth, patternfile.WidestCloth, e.lengths()}); ok {
		c.width = width
	}
	column.cutTop(gap / 2)
	e.paragraph(column, small, ink, e.fabricNeeded())

	e.heading(column, "File")
	var formats []action
	for i, name := range []string{"A4", "Letter", "A0", "DXF", "SVG"} {
		tip := [...]string{"A PDF at true size on " + name + " pages, with a test square", "DXF-ASTM, for other pattern programs", "An SVG at true size"}[max(i-2, 0)]
		formats = append(formats, action{name: "as " + name, label: name, tip: tip, chosen: c.format == i, run: func() { c.format = i }})
	}
	e.segments(column.cutTop(controlHeight+2), formats...)
	if drafted := e.scene.Garments[e.selection.layer].MadeToMeasure(); c.extension() == ".dxf" && (drafted || d.Sizes != nil) {
		column.cutTop(gap / 2)
		hint := "This size only"
		if d.Sizes != nil {
			hint = "All of them"
		}
		if sizes, ok := e.enter(e.labelled(column, "Sizes"), field{name: "nest sizes", tip: "The sizes of a nest, with commas between them", text: c.sizes, hint: hint, ink: ink, edge: hairline}); ok {
			c.sizes = sizes
		}
	}
	column.cutTop(gap)
	e.mainButton(column.cutTop(controlHeight+2), action{name: "Write the pattern…", label: "Export…", tip: "Write the pattern with its allowances, grain, notches and names", disabled: e.asking, run: func() {
		e.askWhereToWrite("Export the pattern", "Export", filepath.Join(e.usualFolder(), scene.Stem(e.selection.source)+c.extension()), []string{c.extension()}, e.exportPattern)
	}})
}

func (c cuttingChoices) extension() string {
	return [...]string{".pdf", ".dxf", ".svg"}[max(c.format-2, 0)]
}

// fabricNeeded is worked out off the GL thread, whenever the pattern or the choices have changed.
func (e *editor) fabricNeeded() string {
	c, inches := &e.pattern.cutting, e.inches
	key := marker{draft: e.draft(), choices: [3]float64{c.width}, words: c.marker.words}
	if c.allow {
		key.choices[1], key.choices[2] = c.seams, c.hems
	}
	if key != c.marker && e.pattern.gesture == nil {
		cut := e.forCutting(nil)
		c.marker = key
		e.errands.start(func(context.Context) func() {
			f, err := cut()
			var length float64
			if err == nil {
				length, err = f.Sizes[0].FabricLength(key.choices[0])
			}
			words := fmt.Sprintf("It takes %.2f m, in a single layer, with pieces either way up.", length)
			if inches {
				words = fmt.Sprintf("It takes %.2f yards, in a single layer, with pieces either way up.", length/(36*inch))
			}
			if err != nil {
				words = userfile.Capitalised(err.Error()) + "."
			}
			return func() {
				if key.words = c.marker.words; key == c.marker {
					c.marker.words = words
				}
			}
		})
	}
	return c.marker.words
}

func (e *editor) exportPatternAction() action {
	return action{name: "Export pattern…", tip: "Write the selected garment's pattern as a PDF to print, a DXF or an SVG", run: func() { e.openPattern(filePage) }}
}

func (e *editor) exportPattern(path string) {
	c := e.pattern.cutting
	var sizes []string
	if drafted := e.scene.Garments[e.selection.layer].MadeToMeasure(); c.extension() == ".dxf" && (drafted || e.draft().Sizes != nil) {
		if sizes = sizeList(c.sizes); sizes == nil {
			sizes = e.draft().Sizes
		}
	}
	cut := e.forCutting(sizes)
	e.write(path, func(ctx context.Context) error {
		f, err := cut()
		if err == nil {
			_, err = export.Pattern(ctx, path, f, patternfile.Papers()[min(c.format, 2)])
		}
		return err
	})
}

// sizeList reads sizes that have commas or semicolons between them.
func sizeList(text string) (sizes []string) {
	for size := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if size = strings.TrimSpace(size); size != "" {
			sizes = append(sizes, size)
		}
	}
	return sizes
}
