//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// sizeSection chooses a mannequin by its size code or, from a table, by its row.
func (e *editor) sizeSection(column *box, b *bodies.Body) {
	if len(b.People) > 1 {
		e.personRow(column, b.People)
	}
	if b.Measurements == nil {
		return
	}
	column.cutTop(gap + gap/2)
	near := b.NearestSize()
	e.sizeChooser(column.cutTop(controlHeight), sizeRow{"Size", "body size", b.Asked.Source, "near " + near.String(), near, func(code string) scene.Edit {
		return scene.SetBody(cmp.Or(code, e.scene.Body.Source))
	}})
}

func (e *editor) personRow(column *box, people []measure.Person) {
	at := min(e.scene.Body.Row, len(people)-1) // an undo may name a row that the file has lost since
	e.text(e.heading(column, "Person"), small, softInk, flushRight, fmt.Sprintf("of %d", len(people)))
	row := column.cutTop(controlHeight)
	step := func(name, icon string, to int) action {
		return action{name: name, icon: icon, tip: "Dress the " + name + " in the table", disabled: to < 0 || to >= len(people), run: func() { e.edit(scene.SetRow(to)) }}
	}
	e.iconButton(row.cutRight(controlHeight), step("next person", "down", at+1))
	e.iconButton(row.cutRight(controlHeight), step("previous person", "up", at-1))
	row.cutRight(gap / 2)
	number := field{name: "person number", tip: "Type a person's number", text: strconv.Itoa(at + 1), ink: ink, edge: hairline}
	if text, entered := e.enter(row.cutRight(fieldWidth), number); entered {
		if n, ok := e.typedNumber(text, "A person's number", 1, float32(len(people))); ok {
			e.edit(scene.SetRow(int(n) - 1))
		}
	}
	e.text(row, plain, ink, flushLeft, people[at].Name)
}

func (e *editor) betaSection(column *box, b *bodies.Body) {
	const reach = 3 // standard deviations
	e.text(e.heading(column, "Shape"), small, softInk, flushRight, "what one unit of each beta does")
	betas := b.Betas // those that meet the measurements, if any are asked
	if e.scene.Body.Asked == (measure.Values{}) {
		betas = e.scene.Body.Betas
	}
	betas = append(slices.Clone(betas), make([]float32, max(0, len(b.Effects)-len(betas)))...)
	for i, effect := range b.Effects {
		detail := effect.Detail(e.settings.Inches)
		e.text(column.cutTop(lineHeight), small, softInk, flushLeft, userfile.Capitalised(firstTwo(detail)))
		row, name := column.cutTop(rowHeight-gap/2), fmt.Sprint("beta ", i)
		column.cutTop(gap)
		e.text(row.cutLeft(20), small, softInk, flushLeft, strconv.Itoa(i))
		f := field{name: "type " + name, tip: "Type " + name + ", in standard deviations", text: fmt.Sprintf("%.2f", betas[i]), ink: ink, edge: hairline}
		if text, entered := e.enter(row.cutRight(fieldWidth), f); entered {
			if value, ok := e.typedNumber(cmp.Or(text, "0"), "A beta", -scene.MaxBeta, scene.MaxBeta); ok {
				betas[i] = value
				e.edit(scene.SetBetas(betas))
			}
		}
		row.cutRight(gap / 2)
		if value, held := e.slide(row, slider{name, "One unit gives " + detail, betas[i], -reach, reach}); held {
			betas[i] = whole(20*value) / 20
			e.dragEdit(scene.SetBetas(betas))
		}
	}
}

func firstTwo(list string) string {
	items := strings.Split(list, ", ")
	return strings.Join(items[:min(2, len(items))], ", ")
}

func (e *editor) scanSection(column *box, b *bodies.Body) {
	e.heading(column, "Scan")
	if b.Fit == nil || b.Asked.Fitted {
		e.segments(column.cutTop(controlHeight+2), e.fitActions()...)
		column.cutTop(gap / 2)
	}
	if b.Fit == nil {
		return
	}
	e.figure(column, quantity{"Began from size", b.Fit.Size.String(), "", "The built-in size that the scan is nearest to, from which the fit began"})
	e.figure(column, quantity{"Mean distance", fmt.Sprintf("%.1f", 1000*b.Fit.Mean), "mm", "How far the figure's trunk and limbs lie from the scan"})
	column.cutTop(gap / 2)
	e.button(column.cutTop(controlHeight+2), e.distanceAction())
}

func (e *editor) fitActions() []action {
	fitted := e.scene.Body.Fitted
	choice := func(name, tip string, fit bool) action {
		return action{name: name, tip: tip, chosen: fitted == fit, run: func() {
			if fitted != fit {
				e.editBody(scene.SetFitted(fit), func() {})
			}
		}}
	}
	return []action{
		choice("Its own mesh", "Dress the mesh as it is", false),
		choice("Fitted figure", "Fit a figure that can be posed to the mesh, and dress that", true),
	}
}
