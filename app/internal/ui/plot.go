//go:build cgo

package ui

import (
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// plot is some quantities against time.
type plot struct {
	title, unit string
	from, to    float64 // s
	fromZero    bool    // the axis begins there, and keeps its unit
	curves      []curve
}

// curve is a run of samples in order of time. A value that is NaN leaves a gap.
type curve struct {
	name, tip string
	reading   string // the newest value with its unit, or empty
	colour    color.NRGBA
	dotted    bool
	onRight   bool // it is read on the right axis
	count     int
	at        func(i int) (time, value float64)
}

// axis runs between two round figures, with a tick at each step.
type axis struct{ low, high, step float64 }

func axisFor(low, high float64, ticks int) axis {
	high = max(high, low+0.01*math.Abs(low), low+1e-3) // or it would magnify rounding errors
	step := view.RoundUp((high - low) / float64(ticks))
	return axis{math.Floor(low/step+1e-6) * step, math.Ceil(high/step-1e-6) * step, step}
}

func (a axis) share(x float64) float32 { return float32((x - a.low) / (a.high - a.low)) }

// ticks yields each tick's share of the way along, and its figure after scaling.
func (a axis) ticks(scale float64, yield func(share float32, label string)) {
	places := max(0, -int(math.Floor(math.Log10(a.step*scale)+1e-6)))
	for i := math.Ceil(a.low/a.step - 1e-6); i <= a.high/a.step+1e-6; i++ {
		yield(a.share(i*a.step), signed(i*a.step*scale, places))
	}
}

// span returns the least and the greatest value of the curves on one axis. With none, low is above high.
func (p plot) span(onRight bool) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, line := range p.curves {
		for i := 0; i < line.count && line.onRight == onRight; i++ {
			if _, value := line.at(i); !math.IsNaN(value) {
				low, high = min(low, value), max(high, value)
			}
		}
	}
	return low, high
}

// axes returns the left axis and the right one. That has the same scale and another origin, so that changes can be compared.
func (p plot) axes(ticks int) (left, right axis, both bool) {
	low, high := p.span(false)
	if low > high {
		low, high = 0, 0
	}
	if p.fromZero {
		low, high = min(low, 0), max(high, 0)
	}
	least, most := p.span(true)
	if least > most {
		return axisFor(low, high, ticks), axis{}, false
	}
	step := axisFor(0, max(high, most-least), ticks).step
	shift := math.Floor(least/step) * step
	left = axis{0, math.Ceil(max(high, most-shift, step)/step) * step, step}
	return left, axis{shift, left.high + shift, step}, true
}

// plot draws the axes and the curves, under a title and a key.
func (c *canvas) plot(b box, p plot) {
	const figureWidth = 36
	head, foot := b.cutTop(lineHeight+8), b.cutBottom(lineHeight+2)
	figures := b.cutLeft(figureWidth)
	up, right, both := p.axes(max(3, int(b.h/18)))
	scale, unit := 1.0, p.unit
	if max(up.high, -up.low, right.high) < 0.1 && !p.fromZero {
		scale, unit = 1000, "m"+unit
	}
	if both {
		cell := b.cutRight(figureWidth)
		right.ticks(scale, func(share float32, label string) {
			c.text(box{cell.x + 5, b.y + (1-share)*b.h, cell.w + gap, 1}, small, rgb(0xb8650a), flushLeft, label)
		})
	}
	along := axis{p.from, p.to, view.RoundUp((p.to - p.from) * 48 / float64(b.w))}

	c.fill(b, white, 0)
	up.ticks(scale, func(share float32, label string) {
		y := b.y + (1-share)*b.h
		if c.fill(box{b.x, y, b.w, 1}, well, 0); strings.Trim(label, "0.") == "" {
			c.fill(box{b.x, y, b.w, 1}, faintInk, 0)
		}
		c.text(box{figures.x - gap, y, figures.w + 3, 1}, small, softInk, flushRight, label)
	})
	foot.cutTop(3)
	foot.w = b.x + b.w - foot.x
	c.text(foot, small, softInk, flushRight, "Time, s")
	along.ticks(1, func(share float32, label string) {
		x := b.x + share*b.w
		if c.fill(box{x, b.y, 1, b.h}, well, 0); x+c.width(small, label)/2+gap < foot.x+foot.w-c.width(small, "Time, s") {
			c.text(box{x - 40, foot.y, 80, foot.h}, small, softInk, inMiddle, label)
		}
	})
	c.fill(box{b.x, b.y, 1, b.h + 1}, faintInk, 0)
	for _, line := range p.curves {
		if line.onRight {
			c.curve(b, line, along, right)
		} else {
			c.curve(b, line, along, up)
		}
	}
	head.cutBottom(gap)
	c.plotKey(head, p.title+", "+unit, p.curves)
}

// curve leaves out samples that are too close to tell apart, so that its cost goes by its length on the screen.
func (c *canvas) curve(b box, line curve, along, up axis) {
	const apart, dotsApart = 2.5, 5 // points
	var run []mgl32.Vec2
	finish := func() {
		if !line.dotted {
			c.polyline(b.corner(), run, line.colour, 1.6)
		}
		for i := 0; line.dotted && i < len(run); i++ {
			c.fill(box{b.x + run[i][0] - 1, b.y + run[i][1] - 0.5, 2, 2}, line.colour, 0)
		}
		run = run[:0]
	}
	least := float32(apart)
	if line.dotted {
		least = dotsApart
	}
	for i := range line.count {
		time, value := line.at(i)
		if math.IsNaN(value) {
			finish()
			continue
		}
		place := mgl32.Vec2{max(along.share(time), 0) * b.w, (1 - up.share(value)) * b.h}
		if len(run) == 0 || i == line.count-1 || place.Sub(run[len(run)-1]).LenSqr() > least*least {
			run = append(run, place)
		}
	}
	if len(run) > 0 && !line.dotted {
		c.disc(b.corner().Add(run[len(run)-1]), 2.5, line.colour)
	}
	finish()
}

// plotKey names the curves, each on the side of its axis, with their newest values if there is room.
func (c *canvas) plotKey(row box, title string, curves []curve) {
	const swatch, between, readingWidth = 12, 8, 56
	c.text(row.cutLeft(c.width(smallStrong, title)+between+2), smallStrong, ink, flushLeft, title)
	spare := row.w + between
	for _, line := range curves {
		spare -= swatch + c.width(small, line.name) + between
	}
	row.w += between
	for _, line := range curves {
		name, width, cut := line.name, c.width(small, line.name), row.cutLeft
		if spare > float32(len(curves))*readingWidth && line.reading != "" {
			name += " " + line.reading
			width = max(width+readingWidth, c.width(small, name))
		}
		if line.onRight {
			cut = row.cutRight
		}
		cell := cut(swatch + width + between)
		c.control(cell, title+" "+line.name, line.tip)
		mark := cell.cutLeft(swatch).centred(swatch, 3)
		for i := range 3 {
			if dash := mark.column(i, 4, 0); !line.dotted || i != 1 {
				c.fill(dash, line.colour, 0)
			}
		}
		c.text(cell, small, ink, flushLeft, name)
	}
}
