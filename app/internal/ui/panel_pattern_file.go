//go:build cgo

package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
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
		e.askForPath("Reload the pattern from", func(path string) { e.reloadPattern(path, options) }, filterFor("Patterns", patternfile.Extensions()))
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
