//go:build cgo

package ui

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// elasticChoices lets the user pick one of the selected garment's openings, and then its elastic.
func (e *editor) elasticChoices(column *box, g drape.Garment) {
	has := slices.DeleteFunc(scene.Openings(), func(o scene.Opening) bool {
		_, found := g.Elastic(o)
		return !found
	})
	if len(has) == 0 {
		return
	}
	layer, opening := e.selection.layer, e.selection.opening
	if !slices.Contains(has, opening) {
		opening = has[0]
	}
	fitted := "none"
	if shorter, _ := g.Elastic(opening); shorter > 0 {
		fitted = fmt.Sprintf("%.0f %% shorter", 100*shorter)
	}
	e.text(e.heading(column, "Elastic"), small, softInk, flushRight, fitted+" at the "+opening.String())

	var places []action
	for _, o := range has {
		places = append(places, action{
			name: "opening " + o.String(), label: userfile.Capitalised(o.String()), tip: "Choose the elastic at the " + o.String(),
			chosen: o == opening, run: func() { e.selection.opening = o },
		})
	}
	e.segments(column.cutTop(controlHeight+2), places...)
	column.cutTop(gap / 2)

	choice := func(label, tip string, elastic scene.Elastic) action {
		return action{
			name: "elastic " + label, label: label, tip: tip, chosen: e.scene.Garments[layer].Elastics[opening] == elastic,
			run: func() { e.edit(scene.SetElastic(layer, opening, elastic)) },
		}
	}
	choices := []action{
		choice("Auto", "As the pattern has it. A waist too stretchy to hold on gets some anyway", scene.Elastic{}),
		choice("None", "Leave the elastic out", scene.Elastic{Chosen: true}),
	}
	for _, percent := range []float32{10, 20, 30} {
		label := fmt.Sprintf("%.0f %%", percent)
		choices = append(choices, choice(label, "Cut the elastic "+label+" shorter than the opening", scene.Elastic{Chosen: true, Shorter: percent / 100}))
	}
	e.segments(column.cutTop(controlHeight+2), choices...)
}

// foldChoices is for a selected garment that has pleats, a collar or lapels.
func (e *editor) foldChoices(column *box, g drape.Garment) {
	if g.FoldAngle() == 0 {
		return
	}
	e.text(e.heading(column, "Folds"), small, softInk, flushRight, fmt.Sprintf("pressed to %.0f°", g.FoldAngle()))
	layer := e.selection.layer
	choice := func(label, tip string, degrees float32) action {
		return action{
			name: "folds " + label, label: label, tip: tip, chosen: e.scene.Garments[layer].FoldAngle == degrees,
			run: func() { e.edit(scene.PressFolds(layer, degrees)) },
		}
	}
	choices := []action{choice("Auto", "As the pattern has them", 0)}
	for _, degrees := range []float32{45, 90, 130, 160} {
		label := fmt.Sprintf("%.0f°", degrees)
		choices = append(choices, choice(label, "Press every pleat, collar and lapel to "+label+" from flat", degrees))
	}
	e.segments(column.cutTop(controlHeight+2), choices...)
}
