//go:build cgo

package ui

import (
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// legendStyle is the size of a legend's parts, in points.
type legendStyle struct {
	heading, figures face
	ramp, height     float32
}

func (e *editor) legendStyle(view box) legendStyle {
	if e.fullScreen {
		return legendStyle{large, large, 30, 0.72 * view.h}
	}
	height := float32(300)
	if e.legendNow().Logarithmic { // whose upper bands are narrow
		height = 400
	}
	return legendStyle{smallStrong, small, 14, min(height, view.h-2*margin)}
}

const legendPadding = 12 // points

// legendColumns returns the widths of a key's figures, and of its bands of comfort.
func (e *editor) legendColumns(s legendStyle, key view.Key) (figures, bands float32) {
	if key.Bands != nil {
		bands = e.width(s.figures, "shapewear") + gap + 2
	}
	return max(e.width(s.figures, "≥ 0.075")+gap, e.width(s.heading, key.Name)-bands-s.ramp), bands
}

func (e *editor) legendWidth(in box, key view.Key) float32 {
	s := e.legendStyle(in)
	figures, bands := e.legendColumns(s, key)
	return figures + s.ramp + bands + 2*legendPadding
}

// legend draws the key to a heat map in a corner of the 3D view: its figures on the left of the ramp, and any bands of comfort on the right.
func (e *editor) legend(in box, key view.Key) {
	const steps = 32
	s, width := e.legendStyle(in), e.legendWidth(in, key)
	b := box{in.x + in.w - width - margin, in.y + in.h - s.height - margin, width, s.height}
	e.card(b, paper, hairline)
	e.controls["legend"] = b
	b = b.inset(legendPadding, 10)
	line := e.fonts[s.figures].FontSize()/e.scale + 4
	e.text(b.cutTop(line), s.heading, ink, flushLeft, key.Name)
	e.text(b.cutTop(line), s.figures, softInk, flushLeft, key.Unit)
	b = b.inset(0, line/2)
	figuresWidth, _ := e.legendColumns(s, key)
	figures, ramp := b.cutLeft(figuresWidth), b.cutLeft(s.ramp)
	level := func(at float32) float32 { return ramp.y + (1-at)*(ramp.h-1) }
	for i := range steps {
		low, high := float32(i)/steps, float32(i+1)/steps
		from, to := e.corners(box{ramp.x, ramp.y + (1-high)*ramp.h, ramp.w, ramp.h / steps})
		top, foot := imgui.Packed(key.Palette.Colour(high)), imgui.Packed(key.Palette.Colour(low))
		e.list.AddRectFilledMultiColor(from, to, top, top, foot, foot)
	}
	for _, tick := range key.Ticks {
		row := box{figures.x - gap, level(tick.At), figures.w + gap, 1}
		e.fill(row.cutRight(4), softInk, 0)
		row.cutRight(4)
		e.text(row, s.figures, ink, flushRight, tick.Label)
	}
	for _, band := range key.Bands {
		if band.To < 1 {
			e.fill(box{b.x, level(band.To), b.w, 1}, faintInk, 0)
		}
		if place := (box{b.x + gap, level(band.To), b.w, level(band.From) - level(band.To)}); place.h > 0.6*line {
			e.text(place, s.figures, softInk, flushLeft, band.Name)
		}
	}
}
