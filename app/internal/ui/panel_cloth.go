//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (e *editor) clothPage(column *box) {
	if b, ok := e.selectedFabric(); ok {
		column.cutTop(12)
		row := column.cutTop(46)
		if g, _ := e.shownGarment(e.selection.layer); len(e.selection.pieces) == 0 {
			b.fabric.Look = g.Look()
		}
		e.fabricLabel(row.inset(-gap/2, 0), b.fabric)
		row.cutLeft(row.w / 2)
		e.text(row.cutBottom(lineHeight+4), small, indigo, flushRight, e.fabricTarget())
		column.cutTop(gap)
		e.colourwayChoices(column, b.fabric)
		e.fabricSheet(column, b.fabric)
	}

	if g, ok := e.shownGarment(e.selection.layer); ok {
		e.elasticChoices(column, g)
		e.foldChoices(column, g)
	}
	e.heading(column, "Mesh spacing")
	var choices []action
	for _, mm := range []float32{30, 20, 15, 10, 5} {
		choices = append(choices, action{
			name: fmt.Sprintf("%.0f mm", mm), tip: fmt.Sprintf("Put a vertex every %.0f mm. The drape is kept", mm),
			chosen: whole(e.scene.Spacing*1000) == mm, run: func() { e.edit(scene.SetSpacing(mm / 1000)) },
		})
	}
	e.segments(column.cutTop(controlHeight+2), choices...)
	column.cutTop(gap)
	e.paragraph(column, small, softInk, "Work at 20 mm. Finer cloth folds more truly, and takes longer to drape.")
	e.solverChoices(column)
	e.heading(column, "Your own cloth")
	e.button(column.cutTop(controlHeight+2), e.scanAction())
}

func (e *editor) solverChoices(column *box) {
	e.heading(column, "Solver")
	tips := map[scene.Solver]string{
		scene.GarmentSolver: "Move the cloth with its fabric's real stiffness. The drape is kept",
		scene.SpringSolver:  "Move the cloth as masses on springs, as in the lessons. The drape is kept",
	}
	var choices []action
	for _, solver := range scene.Solvers() {
		choices = append(choices, action{
			name: "solver " + solver.String(), label: userfile.Capitalised(solver.String()), tip: tips[solver],
			chosen: e.scene.Solver == solver, run: func() { e.edit(scene.SetSolver(solver)) },
		})
	}
	e.segments(column.cutTop(controlHeight+2), choices...)
	column.cutTop(gap)
	e.paragraph(column, small, softInk, "Springs are slower, and much softer than a woven. Judge a fit with Garment.")
}

// fabricSheet lists what a fabric is, with a mark on each estimate.
func (e *editor) fabricSheet(column *box, f fabric.Fabric) {
	for _, p := range []fabric.Property{fabric.Fibre, fabric.YarnCount} {
		if f.Text(p) != "" {
			e.paragraph(column, small, softInk, p.Label()+": "+f.Marked(p))
		}
	}
	for _, figure := range []struct {
		property fabric.Property
		tip      string
	}{
		{fabric.Weight, "What a square metre weighs"},
		{fabric.Thickness, "How thick the cloth is"},
		{fabric.WarpStretch, "Stiffness along the grain. The lower it is, the more the cloth gives"},
		{fabric.WeftStretch, "Stiffness across the grain. The lower it is, the more the cloth gives"},
		{fabric.Shear, "Stiffness on the bias. The lower it is, the more closely the cloth follows a curve"},
		{fabric.WarpBending, "Stiffness against bending the warp. The lower it is, the finer the folds"},
		{fabric.WeftBending, "Stiffness against bending the weft. The lower it is, the finer the folds"},
		{fabric.Friction, "The force needed to slide the cloth, as a share of the force pressing it on"},
	} {
		p := figure.property
		e.figure(column, quantity{p.Label(), f.Marked(p), cmp.Or(p.Unit(), "N/N"), figure.tip})
	}
	if f.Estimates != 0 {
		e.paragraph(column, small, softInk, "~ marks an estimate.")
	}
}

// fabricLabel draws a swatch, with the fabric's name and weight beside it.
func (e *editor) fabricLabel(row box, f fabric.Fabric) {
	e.swatch(row.cutLeft(46), f.Look, 38)
	row.cutLeft(6)
	row = row.centred(row.w, 2*lineHeight)
	e.text(row.cutTop(lineHeight), plain, ink, flushLeft, userfile.Capitalised(f.Name))
	e.text(row, small, softInk, flushLeft, fmt.Sprintf("%.0f g/m²", f.Density*1000))
}

// fabricTarget says what a fabric would be for, unless that is the only garment.
func (e *editor) fabricTarget() string {
	if pieces := e.selection.piecesTitle(); pieces != "" {
		return "for " + pieces
	}
	if len(e.scene.Garments) > 1 {
		return "for the " + strings.ToLower(title(e.selection.source))
	}
	return ""
}
