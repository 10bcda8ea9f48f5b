//go:build cgo

package ui

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// statusLine says what the cloth is doing, what the mouse would do, and what the solver has on its hands.
func (e *editor) statusLine(b box) {
	e.fixedPanel("status", b, func() {
		doing, colour := e.phase()
		e.statusLight(&b, doing, colour, "The cloth is cut, sewn and draped until it comes to rest")
		var figures []quantity
		if frame := e.frame(); frame != nil {
			figures = solverFigures(frame)
		}
		e.statusDetails(b, figures, e.mouseHints())
	})
}

// statusDetails fills the rest of the status line: figures on the right, and as many of the hints as there is room for.
func (c *canvas) statusDetails(b box, figures []quantity, hints []string) {
	for _, q := range slices.Backward(figures) {
		b.cutRight(margin)
		text := q.number + " " + q.unit
		cell := b.cutRight(c.width(small, text) + gap/2)
		c.control(cell, "status "+q.name, q.tip)
		c.text(cell, small, softInk, flushRight, text)
	}
	b.cutRight(margin)
	for len(hints) > 1 && c.width(small, strings.Join(hints, betweenHints)) > b.w {
		hints = hints[:len(hints)-1]
	}
	c.text(b, small, softInk, flushLeft, strings.Join(hints, betweenHints))
}

// statusLight begins the status line with a coloured dot and what it stands for.
func (c *canvas) statusLight(line *box, doing string, colour color.Color, tip string) {
	c.fill(line.cutTop(1), hairline, 0)
	phase := line.cutLeft(libraryWidth).inset(margin, 0)
	c.control(phase, "phase", tip)
	c.disc(phase.cutLeft(gap).middle(), 4, colour)
	phase.cutLeft(gap)
	c.text(phase, smallStrong, ink, flushLeft, doing)
}

func (e *editor) phase() (string, color.Color) {
	switch {
	case scene.KindOfFile(e.scene.Body.Source).HoldsBody() && (e.shown == nil || !e.shown.Scene.Body.SameSource(e.scene.Body)): // a scan takes seconds
		return "Making the body", ochre
	case e.stopped:
		return "Stopped on a fault", madder
	case e.shown == nil || e.cutting():
		return "Cutting", ochre
	case e.paused:
		return "Paused", faintInk
	case e.shown.Frame.Readings.FellOff:
		return "Fallen off", ochre
	case e.shown.Frame.Phase == drape.Settled && e.shown.Frame.Crossings > 0:
		return fmt.Sprintf("At rest, crossed edges: %d", e.shown.Frame.Crossings), ochre
	case e.shown.Frame.Phase == drape.Settled:
		return drape.Settled.String(), sage
	}
	return e.shown.Frame.Phase.String(), ochre
}

// cutting reports whether the worker has yet to show the pieces that the scene asks for.
func (e *editor) cutting() bool {
	return e.scene.Spacing != e.shown.Scene.Spacing || !slices.EqualFunc(e.scene.Garments, e.shown.Scene.Garments, scene.Garment.SameCut)
}

func solverFigures(frame *drape.Frame) []quantity {
	r := frame.Readings
	return []quantity{
		{"vertices", message.NewPrinter(language.English).Sprint(len(frame.Points)), "vertices", "The size of the cloth's mesh"},
		{"speed", fmt.Sprintf("%.1f", frame.StepMs), "ms a step", "The cloth moves in real time while a step takes less than 16.7 ms"},
		{"weight", fmt.Sprintf("%.2f of %.2f", r.Support, r.Weight), "N carried", "How much of the cloth's weight the body and the pins hold up"},
	}
}

const betweenHints = "  ·  "

// mouseHints says what the mouse would do, the most useful first.
func (e *editor) mouseHints() (hints []string) {
	if e.shown != nil && len(e.handles()) > 0 {
		hints = append(hints, "Drag a dot to move its joint")
	}
	switch {
	case e.designToolInHand() != nil:
		return e.designTool().hints()
	case e.worktop() != nil:
		return brushHints
	case e.drafting() && !e.probing() && !e.pinning():
		return append(slices.Clone(patternTools[e.pattern.tool].hints), "Right-drag to pan", "Scroll to zoom")
	case e.probing():
		return []string{"Click the cloth to put a probe on it", "Click a probe to take it off"}
	case e.viewport.sides.on:
		return []string{"Choose a side, or press 5, for one view again"}
	case !e.viewport.showsCloth():
	case e.pinning():
		return []string{"Click the cloth to pin it", "Click a pin to take it out", "Drag a pin to move it"}
	case e.paused:
		hints = append(hints, "Space lets the cloth move again")
	default:
		hints = append(hints, "Click a piece, or drag to pull", "W + click to pin")
	}
	return append(hints, "Right-drag to orbit", "Middle-drag to pan", "Scroll to zoom")
}
