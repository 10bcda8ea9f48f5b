//go:build cgo

package ui

import (
	"image/color"
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

var integratorColours = [...]color.NRGBA{
	scene.ExplicitEuler: rgb(0xd6246e), scene.Midpoint: rgb(0xe88a1a), scene.SemiImplicitEuler: rgb(0x1fa58c), scene.ImplicitEuler: rgb(0x2f459c),
}

const (
	stableTip = "The longest time step at which small vibrations of the flat sheet do not grow, worked out from its stiffness, mass and damping"
	cardFlags = imgui.WindowFlagsNoBackground | imgui.WindowFlagsNoScrollbar | imgui.WindowFlagsNoScrollWithMouse | imgui.WindowFlagsNoFocusOnAppearing
)

// stepShare is how far along the time step's slider a step lies, which is in seconds.
func stepShare(step float64) float32 {
	scale := scene.StepDial.Scale()
	return mgl32.Clamp(shareOf(scale, step*scale.PerSI), 0, 1)
}

func (r *lessonRoom) verdict(sheet *classroom.Sheet) color.NRGBA {
	if sheet.BlownUp == "" && r.seen.Lesson.SI(scene.StepDial) < sheet.StableStep {
		return sage
	}
	return madder
}

// stableMarks shows on the time step's slider where each integrator's limit is.
func (r *lessonRoom) stableMarks(slider box) {
	if r.seen == nil {
		return
	}
	track := slider.inset(knob, 0)
	for i := range r.seen.Sheets {
		sheet, colour := &r.seen.Sheets[i], madder
		if len(r.seen.Sheets) > 1 {
			colour = integratorColours[sheet.Integrator]
		}
		if share := stepShare(sheet.StableStep); share < 1 {
			r.fill(box{track.x + share*track.w - 1, track.y + 1, 2, track.h - 2}, colour, 0)
		}
	}
}

func (r *lessonRoom) stableFigure(column *box) {
	row := column.cutTop(lineHeight)
	if r.seen == nil {
		return
	}
	r.control(row, "largest stable step", stableTip)
	if len(r.seen.Sheets) > 1 {
		r.text(row, small, softInk, flushLeft, "The marks are the largest stable steps.")
		return
	}
	sheet := &r.seen.Sheets[0]
	r.text(row, small, softInk, flushLeft, "Largest stable step")
	r.text(row, smallStrong, r.verdict(sheet), flushRight, sheet.StableText())
}

// sheetLabels names each of four sheets, with a gauge that is green as far as its largest stable step, and has a needle at the present one.
func (r *lessonRoom) sheetLabels(within box) {
	const height = 66
	sheets := r.seen.Sheets
	if len(sheets) == 1 {
		return
	}
	over := func(i int) (mgl32.Vec2, bool) {
		return r.inView(mgl32.Vec3{sheets[i].Offset.X(), r.seen.High.Y(), r.seen.Low.Z()})
	}
	first, _ := over(0)
	second, _ := over(1)
	width := mgl32.Clamp(mgl32.Abs(second.X()-first.X())-gap/2, 122, 176)
	for i := range sheets {
		at, inFront := over(i)
		b := box{at.X() - width/2, max(at.Y()-height-margin, within.y+gap), width, height}
		if inFront && b.x >= within.x && b.x+b.w <= within.x+within.w && b.y+b.h <= within.y+within.h {
			r.panel("label "+strconv.Itoa(i), b, cardFlags, func() { r.sheetLabel(b, i) })
		}
	}
}

func (r *lessonRoom) sheetLabel(b box, number int) {
	sheet, edge := &r.seen.Sheets[number], hairline
	t := r.trigger(b, action{name: "sheet " + sheet.Integrator.String(), tip: stableTip + ". The needle is the present step. Click to plot this sheet's energies", run: func() {
		r.sheet, r.heeded = number, false
	}})
	if t.hovered || number == r.sheet {
		edge = indigo
	}
	r.card(b, white, edge)
	b = b.inset(gap, 6)
	r.text(b.cutTop(lineHeight), smallStrong, integratorColours[sheet.Integrator], flushLeft, sheet.Integrator.Title())
	row, step := b.cutTop(lineHeight), r.seen.Lesson.SI(scene.StepDial)
	words := "Stable to " + sheet.StableText()
	switch {
	case sheet.StableStep == 0:
		words = "Never stable"
	case math.IsInf(sheet.StableStep, 1):
		words = "Stable at any step"
	}
	r.text(row, small, ink, flushLeft, words)
	if state := "Blew up"; sheet.BlownUp != "" {
		r.text(b.cutLeft(r.width(smallStrong, state)+gap), smallStrong, madder, flushLeft, state)
	}
	gauge := b.centred(b.w, 4)
	r.fill(gauge, rgb(0xeec4bd), 0)
	r.fill(box{gauge.x, gauge.y, stepShare(sheet.StableStep) * gauge.w, gauge.h}, rgb(0x8fc2a0), 0)
	r.fill(box{gauge.x + stepShare(step)*(gauge.w-2), gauge.y - 3, 2, gauge.h + 6}, r.verdict(sheet), 0)
}

// noteBlowUps turns to the sheet that has blown up last, if one just has.
func (r *lessonRoom) noteBlowUps() {
	stopped, latest, when := 0, 0, -1.0
	for i := range r.seen.Sheets {
		if sheet := &r.seen.Sheets[i]; sheet.BlownUp != "" {
			if stopped++; sheet.History[len(sheet.History)-1].Time > when {
				latest, when = i, sheet.History[len(sheet.History)-1].Time
			}
		}
	}
	if stopped > r.stopped {
		r.sheet, r.heeded = latest, false
	}
	r.stopped = stopped
}

// blowUpCard says why a sheet was stopped, and offers the cures.
func (r *lessonRoom) blowUpCard(within box) {
	const padding = 12
	why := r.seen.Sheets[r.sheet].BlownUp
	if why == "" || r.heeded {
		return
	}
	width := min(within.w-2*gap, 700)
	textWidth := width - padding - controlHeight - gap
	height := float32(len(r.wrap(small, textWidth, why)))*lineHeight + gap + controlHeight + 2*padding - 4
	b := box{within.middle().X() - width/2, within.y + within.h - height - gap, width, height}
	r.panel("blow-up", b, cardFlags, func() {
		r.card(b, white, madder)
		r.iconButton(box{b.x + b.w - controlHeight - 4, b.y + 4, controlHeight, controlHeight},
			action{name: "Close the explanation", icon: "close", tip: "Put this away (Esc)", run: func() { r.heeded = true }})
		column := b.inset(padding, padding-2)
		row := column.cutBottom(controlHeight)
		column.w = textWidth
		r.paragraph(&column, small, ink, why)
		button := r.mainButton
		for i, cure := range r.seen.Cures(r.sheet) {
			button(row.cutLeft(r.width(strong, cure.Title)+2*padding), action{
				name: "cure " + strconv.Itoa(i+1), label: cure.Title, tip: "Make this change, and start again", run: func() { r.edit(cure.Edit) },
			})
			row.cutLeft(gap)
			button = r.button
		}
	})
}
