//go:build cgo

package ui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/units"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// cutting is how patterns are exported.
type cutting struct {
	Format        string  `json:"format"`
	Paper         string  `json:"paper"`          // of a PDF
	AddAllowances bool    `json:"add_allowances"` // an edge that has none is exported with one of these
	Seams         float64 `json:"seams_m"`
	Hems          float64 `json:"hems_m"`
	Width         float64 `json:"cloth_width_m"`
}

// patternFormat is a kind of file, whose extension is its name.
type patternFormat struct{ name, tip string }

var patternFormats = []patternFormat{
	{"PDF", "Pages to print at true size, with a test square"}, {"DXF", "DXF-ASTM, for other pattern programs"}, {"SVG", "A drawing at true size"},
}

func (c cutting) extension() string { return "." + strings.ToLower(c.Format) }

func (c cutting) paper() (patternfile.Paper, bool) {
	for _, paper := range patternfile.Papers() {
		if paper.Name == c.Paper {
			return paper, true
		}
	}
	return patternfile.Paper{}, false
}

func (c cutting) sound() bool {
	_, known := c.paper()
	return known && slices.ContainsFunc(patternFormats, func(f patternFormat) bool { return f.name == c.Format }) &&
		min(c.Seams, c.Hems) >= 0 && max(c.Seams, c.Hems) <= widestAllowance && c.Width >= patternfile.NarrowestCloth && c.Width <= patternfile.WidestCloth
}

// marker is the length of cloth that a pattern takes.
type marker struct {
	draft   *draft.Draft
	choices [3]float64
	words   string
}

// forCutting returns how to draw the selected garment for cutting. That may be done on any goroutine.
func (e *editor) forCutting(sizes []string) func() (*patternfile.File, error) {
	c, g, wearer := e.settings.Cutting, e.scene.Garments[e.selection.layer], e.wearer()
	var change func(*draft.Cutter)
	if c.AddAllowances {
		change = func(cutter *draft.Cutter) { cutter.AddAllowances(c.Seams, c.Hems) }
	}
	return func() (*patternfile.File, error) { return export.Cutting(g, wearer, sizes, change) }
}

func (e *editor) cuttingPage(column *box) {
	c, d := &e.settings.Cutting, e.draft()
	e.heading(column, "Allowances")
	for _, a := range []struct {
		name, tip string
		width     *float64
	}{{"Seams", "For the edges that are sewn", &c.Seams}, {"Hems", "For the edges that are free", &c.Hems}} {
		if width, ok := e.amountRow(column, amount{a.name, a.tip, *a.width, 0, widestAllowance, e.lengths()}); ok {
			*a.width = width
		}
	}
	column.cutTop(gap / 2)
	e.tickRow(column, toggled("Add them where there is none", "", "When exporting, give these to the edges that have no allowance of their own", &c.AddAllowances))
	e.buttonRow(column, action{name: "Give them to every edge", tip: "Put these in the pattern, where each edge's can then be changed", run: func() {
		e.alter("Change allowances", func(cutter *draft.Cutter) { cutter.SetAllowances(c.Seams, c.Hems) })
	}})

	e.heading(column, "Fabric")
	if width, ok := e.amountRow(column, amount{"Width", "Between the selvedges", c.Width, patternfile.NarrowestCloth, patternfile.WidestCloth, e.lengths()}); ok {
		c.Width = width
	}
	column.cutTop(gap / 2)
	needed := *column
	e.paragraph(&needed, small, ink, e.fabricNeeded())
	column.cutTop(max(needed.y-column.y, 2*lineHeight)) // its room is kept, so that nothing jumps when it has been worked out

	e.heading(column, "File")
	var formats, papers []action
	for _, f := range patternFormats {
		formats = append(formats, action{name: "as " + f.name, label: f.name, tip: f.tip, chosen: c.Format == f.name, run: func() { c.Format = f.name }})
	}
	for _, p := range patternfile.Papers() {
		papers = append(papers, action{name: "on " + p.Name, label: p.Name, tip: "Print it on " + p.Name + " pages", chosen: c.Paper == p.Name, run: func() { c.Paper = p.Name }})
	}
	if e.segments(e.labelled(column, "Format"), formats...); c.extension() == ".pdf" {
		e.segments(e.labelled(column, "Paper"), papers...)
	}
	if drafted := e.scene.Garments[e.selection.layer].MadeToMeasure(); c.extension() == ".dxf" && (drafted || d.Sizes != nil) {
		hint := "This size only"
		if d.Sizes != nil {
			hint = "All of them"
		}
		if sizes, ok := e.enter(e.labelled(column, "Sizes"), field{name: "nest sizes", tip: "The sizes of a nest, with commas between them", text: e.pattern.nest, hint: hint, ink: ink, edge: hairline}); ok {
			e.pattern.nest = sizes
		}
	}
	column.cutTop(gap)
	e.mainButton(column.cutTop(controlHeight+2), action{name: "Write the pattern…", label: "Export " + c.Format + "…", tip: "Write the pattern with its allowances, grain, notches and names", disabled: e.asking, run: func() {
		e.askWhereToWrite("Export the pattern", "Export", e.suggest(scene.Stem(e.selection.source)+c.extension()), []string{c.extension()}, e.exportPattern)
	}})
}

// fabricNeeded is worked out off the GL thread, whenever the pattern or the choices have changed.
func (e *editor) fabricNeeded() string {
	c, inches := &e.settings.Cutting, e.settings.Inches
	key := marker{draft: e.draft(), choices: [3]float64{c.Width}, words: e.pattern.marker.words}
	if c.AddAllowances {
		key.choices[1], key.choices[2] = c.Seams, c.Hems
	}
	if key != e.pattern.marker && e.pattern.gesture == nil {
		cut := e.forCutting(nil)
		e.pattern.marker = key
		e.errands.start(func(context.Context) func() {
			f, err := cut()
			var length float64
			if err == nil {
				length, err = f.Sizes[0].FabricLength(key.choices[0])
			}
			words := fmt.Sprintf("It takes %.2f m, in a single layer, with pieces either way up.", length)
			if inches {
				words = fmt.Sprintf("It takes %.2f yards, in a single layer, with pieces either way up.", length/(36*units.Inch))
			}
			if err != nil {
				words = userfile.Capitalised(err.Error()) + "."
			}
			return func() {
				if key.words = e.pattern.marker.words; key == e.pattern.marker {
					e.pattern.marker.words = words
				}
			}
		})
	}
	return e.pattern.marker.words
}

func (e *editor) exportPatternAction() action {
	return action{name: "Export pattern…", tip: "Write the selected garment's pattern as a PDF to print, a DXF or an SVG", run: func() { e.openPattern(filePage) }}
}

func (e *editor) exportPattern(path string) {
	c := e.settings.Cutting
	var sizes []string
	if drafted := e.scene.Garments[e.selection.layer].MadeToMeasure(); c.extension() == ".dxf" && (drafted || e.draft().Sizes != nil) {
		if sizes = sizeList(e.pattern.nest); sizes == nil {
			sizes = e.draft().Sizes
		}
	}
	cut := e.forCutting(sizes)
	paper, _ := c.paper()
	e.writeAndRemark(path, func(ctx context.Context) (remark string, err error) {
		f, err := cut()
		if err != nil {
			return "", err
		}
		if c.extension() == ".pdf" {
			remark = f.PDFRemark()
		}
		_, err = export.Pattern(ctx, path, f, paper)
		return remark, err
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
