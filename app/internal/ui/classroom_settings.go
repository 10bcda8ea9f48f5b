//go:build cgo

package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

var integratorTips = [...]string{
	scene.ExplicitEuler:     "Steps with the forces and velocities at the start of the step. It gains energy on every swing",
	scene.Midpoint:          "Steps with the forces and velocities halfway through the step. Halving the step quarters its error",
	scene.SemiImplicitEuler: "Changes the velocities first, and moves with the new ones. Its energy wobbles and does not drift",
	scene.ImplicitEuler:     "Solves for the forces at the end of the step. It is stable at any step, and loses energy",
	scene.SideBySide:        "Gives each of the four its own copy of the masses",
}

// settingsPanel stands where the inspector does.
func (r *lessonRoom) settingsPanel(b box) {
	edge := b.cutLeft(1)
	r.fixedPanel("settings edge", edge, func() { r.fill(edge, hairline, 0) })
	r.scrollingPanel("lesson settings", b, func(column *box) {
		r.integratorSettings(column)

		heading := r.heading(column, "Springs")
		if cuts := len(r.lesson().Cuts); cuts > 0 {
			mend := action{name: "Mend", label: "Mend the cut", tip: "Put back every spring that was cut", run: func() { r.edit(scene.MendSprings()) }}
			if cuts > 1 {
				mend.label = fmt.Sprintf("Mend %d cuts", cuts)
			}
			r.button(heading.cutRight(128).inset(0, 2), mend)
		}
		r.switchedDial(column, "Tensile", scene.TensileSwitch, scene.TensileDial)
		r.switchedDial(column, "Shear", scene.ShearSwitch, scene.ShearDial)
		r.switchedDial(column, "Bend", scene.BendSwitch, scene.BendDial)
		r.switchedDial(column, "Correction", scene.CorrectionSwitch, scene.LimitDial)

		r.heading(column, "Forces")
		r.switchedDial(column, "Damping", scene.DampingSwitch, scene.DampingDial)
		r.switchedDial(column, "Gravity", scene.GravitySwitch, scene.GravityDial)
		r.switchedDial(column, "Wind", scene.WindSwitch, scene.WindDial)
		r.switchedDial(column, "Air drag", scene.DragSwitch, scene.DragDial)

		r.massSettings(column)
	})
}

func (r *lessonRoom) integratorSettings(column *box) {
	choice := func(i scene.Integrator) action {
		return action{name: i.Title(), tip: integratorTips[i], chosen: r.lesson().Integrator == i, run: func() { r.edit(scene.SetIntegrator(i)) }}
	}
	const longestName = 143 // points
	rightWidth := min((column.w-gap/2)/2, column.w-gap/2-longestName)
	heading, all := r.heading(column, "Integrator"), choice(scene.SideBySide)
	all.label = "Side by side"
	r.button(heading.cutRight(rightWidth).inset(0, 2), all)
	for two := range slices.Chunk(scene.Integrators()[:scene.SideBySide], 2) {
		row := column.cutTop(controlHeight).inset(0, 2)
		r.button(row.cutRight(rightWidth), choice(two[1]))
		row.cutRight(gap / 2)
		r.button(row, choice(two[0]))
	}
	row := column.cutTop(rowHeight)
	r.dialField(&row, scene.StepDial, true)
	r.text(row, plain, ink, flushLeft, "Time step")
	track := column.cutTop(rowHeight - 4)
	r.stableMarks(track)
	r.dialSlider(track, scene.StepDial, true)
	r.stableFigure(column)
}

func (r *lessonRoom) massSettings(column *box) {
	lesson := r.lesson()
	r.heading(column, "Masses")
	var layouts, holds []action
	for _, layout := range scene.Layouts() {
		layouts = append(layouts, action{
			name: "layout " + layout.String(), label: layout.Title(), chosen: lesson.Layout == layout, run: func() { r.edit(scene.SetLayout(layout)) },
			tip: [...]string{"One mass that hangs from a spring", "A sheet that starts upright", "A sheet that starts level"}[layout],
		})
	}
	r.segments(column.cutTop(controlHeight+2).inset(0, 2), layouts...)
	r.plainDial(column, "Mass", scene.MassDial)
	if lesson.Layout == scene.OneSpring {
		return
	}
	r.plainDial(column, "Grid size", scene.GridDial)
	r.plainDial(column, "Twist", scene.TwistDial)

	for _, hold := range scene.Holds() {
		holds = append(holds, action{
			name: "hold " + hold.String(), label: hold.Title(), tip: "Hold the sheet by " + strings.ToLower(hold.Title()) + ", and take out any other pins",
			chosen: lesson.Hold == hold, run: func() { r.edit(scene.SetHold(hold)) },
		})
	}
	row := column.cutTop(controlHeight).inset(0, 2)
	r.text(row.cutLeft(dialNameWidth), plain, ink, flushLeft, "Held by")
	r.chooser(row, action{name: "Held by", label: lesson.Hold.Title(), tip: "Choose which masses are pinned"}, holds)
	row = column.cutTop(controlHeight).inset(0, 2)
	r.switchBox(row.cutLeft(dialNameWidth), "Sphere", scene.SphereSwitch)
	r.button(row, action{name: "Drop on sphere", tip: "Take out the pins, and let a level sheet fall on the sphere", run: func() {
		r.edit(scene.DropOnSphere())
		r.paused = false
		r.SetPaused(false)
		r.Reset()
	}})
}

const dialNameWidth = 96 // points

// applies reports whether a switch does anything with the lesson's layout.
func (r *lessonRoom) applies(s scene.Switch) bool {
	return r.lesson().Layout != scene.OneSpring || s != scene.ShearSwitch && s != scene.BendSwitch
}

func (r *lessonRoom) switchAction(s scene.Switch) action {
	on := r.lesson().On[s]
	return action{name: s.Label().Title, tip: s.Label().Tip, chosen: on, run: func() { r.edit(scene.SetSwitch(s, !on)) }}
}

func (r *lessonRoom) switchBox(cell box, label string, s scene.Switch) {
	a := r.switchAction(s)
	a.label = label
	cell = cell.centred(cell.w, rowHeight)
	cell.cutRight(gap / 2)
	r.tickRow(&cell, a)
}

// switchedDial is a row with a box to tick, and the slider and field of the number that goes with it.
func (r *lessonRoom) switchedDial(column *box, label string, s scene.Switch, d scene.Dial) {
	if r.applies(s) {
		row := column.cutTop(rowHeight)
		r.switchBox(row.cutLeft(dialNameWidth), label, s)
		r.dialField(&row, d, r.lesson().On[s])
		r.dialSlider(row, d, r.lesson().On[s])
	}
}

func (r *lessonRoom) plainDial(column *box, label string, d scene.Dial) {
	row := column.cutTop(rowHeight)
	r.text(row.cutLeft(dialNameWidth), plain, ink, flushLeft, label)
	r.dialField(&row, d, true)
	r.dialSlider(row, d, true)
}
