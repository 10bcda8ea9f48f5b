//go:build cgo

package ui

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/inkyblackness/imgui-go/v4"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// lessonsPanel stands where the library does: the lessons, and what to try in the open one.
func (r *lessonRoom) lessonsPanel(b box) {
	edge := b.cutRight(1)
	r.fixedPanel("lessons edge", edge, func() { r.fill(edge, hairline, 0) })
	r.scrollingPanel("lessons", b, func(column *box) {
		r.heading(column, "Lessons")
		for i, a := range r.lessonActions() {
			a.tip = "Open this lesson afresh"
			row := column.cutTop(rowHeight).inset(-gap/2, 1)
			if t := r.trigger(row, a); a.chosen {
				r.fill(row, paleIndigo, rounding)
			} else if t.hovered {
				r.fill(row, well, rounding)
			}
			r.text(row.cutLeft(22), small, softInk, inMiddle, strconv.Itoa(i+1))
			r.text(row, plain, a.ink(), flushLeft, a.name)
		}
		topic := r.topic()
		if topic.Name == "" {
			return
		}
		column.cutTop(gap)
		r.fill(column.cutTop(1), hairline, 0)
		column.cutTop(12)
		r.paragraph(column, plain, ink, topic.About)
		r.heading(column, "Try this")
		for _, advice := range topic.Try {
			text := *column
			bullet := text.cutLeft(14)
			r.disc(box{bullet.x, bullet.y, 6, lineHeight}.middle(), 2.5, indigo)
			r.paragraph(&text, small, ink, advice)
			column.cutTop(text.y - column.y + gap)
		}
	})
}

// keyBar, over the 3D view, chooses its colours and arrows and says what the colours mean.
func (r *lessonRoom) keyBar(b box) {
	r.fixedPanel("lesson key", b, func() {
		r.fill(b.cutBottom(1), hairline, 0)
		row, lesson := b.centred(b.w-2*gap, controlHeight-2), r.lesson()
		var choices []action
		for _, by := range scene.Colourings() {
			choices = append(choices, action{
				name: by.Title(), tip: "Colour the springs and masses by their " + by.String(), chosen: lesson.Colouring == by, run: func() { r.edit(scene.ColourSprings(by)) },
			})
		}
		r.segments(row.cutLeft(108), choices...)
		row.cutLeft(margin)
		for _, s := range []scene.Switch{scene.VelocityArrowSwitch, scene.ForceArrowSwitch} {
			a := r.switchAction(s)
			if b.w < 700 {
				a.label = strings.TrimSuffix(a.name, " arrows")
			}
			row.cutRight(gap)
			cell := row.cutRight(iconSize + gap + r.width(plain, a.text()) + gap/2)
			r.tickRow(&cell, a)
		}
		if row.cutRight(gap); lesson.Colouring == scene.ByStrain {
			r.strainKey(row)
		} else {
			r.kindKey(row)
		}
	})
}

func (r *lessonRoom) kindKey(row box) {
	for kind, s := range []scene.Switch{springs.Tensile: scene.TensileSwitch, springs.Shear: scene.ShearSwitch, springs.Bend: scene.BendSwitch} {
		if !r.lesson().On[s] || !r.applies(s) {
			continue
		}
		words, tip := classroom.KindTitle(springs.Kind(kind)), s.Label().Tip
		if s == scene.BendSwitch && r.figures.BendsLeftOut {
			words, tip = words+" (zoom in)", tip+" They are drawn once the cells look large enough."
		}
		cell := row.cutLeft(18 + r.width(small, words) + 12)
		r.control(cell, "key "+s.Label().Key, tip)
		r.fill(cell.cutLeft(13).centred(13, 3), view.KindColour(springs.Kind(kind)), 1)
		r.text(cell.inset(5, 0), small, ink, flushLeft, words)
	}
	if words := "Pinned"; r.lesson().Layout != scene.OneSpring && row.w > 13+r.width(small, words) {
		r.disc(row.cutLeft(8).middle(), 4, view.PinColour)
		r.text(row.inset(5, 0), small, ink, flushLeft, words)
	}
}

func (r *lessonRoom) strainKey(row box) {
	stops, unit := view.StrainStops, 100*float64(view.StrainUnit(*r.lesson()))
	key := row.cutLeft(min(row.w-margin, 220))
	r.control(key, "strain key", "Strain is a spring's stretch over its rest length. A mass has that of its most strained spring. On a sheet, amber is the stretch limit")
	key = key.inset(margin, 0)
	ramp := key.cutTop(11).inset(0, 2)
	for i, stop := range stops {
		cell := ramp.column(i, len(stops)-1, 0)
		label := strings.Replace(trimmed(float64(i-1)*unit, 2), "-", "−", 1)
		if i == len(stops)-1 {
			label = "≥ " + label + " %"
		} else {
			from, to := r.corners(cell)
			left, right := imgui.Packed(stop), imgui.Packed(stops[i+1])
			r.list.AddRectFilledMultiColor(from, to, left, right, right, left)
		}
		r.text(box{cell.x - 40, key.y, 80, key.h}, small, ink, inMiddle, label)
	}
	if r.seen != nil && len(r.seen.Sheets[r.sheet].Strains) > 0 && row.w > 104 {
		row.cutLeft(margin)
		r.text(row, small, softInk, flushLeft, "Largest "+signed(100*float64(slices.Max(r.seen.Sheets[r.sheet].Strains)), 1)+" %")
	}
}

func (r *lessonRoom) statusLine(b box) {
	r.fixedPanel("lesson status", b, func() {
		doing, colour := r.phase()
		r.statusLight(&b, doing, colour, "The masses move until they come to rest or blow up. A fine grid or a short time step may be too much work for full speed")
		var figures []quantity
		if r.seen != nil && r.seen.Lesson.Layout != scene.OneSpring {
			sheet, counter := &r.seen.Sheets[0], message.NewPrinter(language.English)
			figures = []quantity{
				{"masses", counter.Sprint(len(sheet.Points)), "masses", "How many masses the sheet has"},
				{"springs", counter.Sprint(len(sheet.Springs)), "springs", "How many springs join them"},
			}
		}
		hints := [][]string{
			dragTool: {"Click a spring or a mass for its equation", "Drag a mass", "W + click to pin"},
			pinTool:  {"Click a mass to pin it", "Click a pin to take it out", "Drag a pin to move it"},
			cutTool:  {"Click a spring to cut it", "Drag across springs to cut them all"},
		}[r.toolInHand()]
		r.statusDetails(b, figures, append(hints, "Right-drag to orbit", "Scroll to zoom"))
	})
}

func (r *lessonRoom) phase() (string, color.Color) {
	switch {
	case r.seen == nil:
		return "Setting up", ochre
	case r.stopped == len(r.seen.Sheets):
		return "Blown up, and stopped", madder
	case r.paused:
		return "Paused", faintInk
	case r.stopped > 0:
		return fmt.Sprintf("%d of %d blown up", r.stopped, len(r.seen.Sheets)), madder
	case r.settled:
		return "At rest", sage
	case r.seen.Pace < 1:
		return fmt.Sprintf("Cannot keep up: %s %% speed", trimmed(100*r.seen.Pace, 2)), ochre
	}
	return "Running", ochre
}
