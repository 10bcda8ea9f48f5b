//go:build cgo

package ui

import (
	"cmp"
	"time"

	"github.com/inkyblackness/imgui-go/v4"
)

const (
	tooltipDelay = 450 * time.Millisecond
	tooltipWidth = 260 // at most, points
)

// tooltip explains the control that the pointer rests on.
type tooltip struct {
	name, text string // empty unless a control asked in this pass
	about      box
	beside     bool // to its right, where below would hide the rest of a menu

	restingOn string
	due       time.Time
	spent     string // a control that has been pressed needs no explaining until the pointer has left it
}

// wait returns how long until the tooltip is to appear, and false if none is coming.
func (t *tooltip) wait() (time.Duration, bool) {
	return time.Until(t.due), !t.due.IsZero()
}

func (c *canvas) drawTooltip(all box) {
	t := &c.tip
	name := t.name
	t.name = ""
	if name == t.spent {
		name = ""
	} else {
		t.spent = ""
	}
	if c.typing != (typing{}) { // it would hide the field below, to which Tab leads
		name, t.spent = "", cmp.Or(name, t.spent) // and afterwards what has just been typed there
	}
	if name != t.restingOn {
		t.restingOn, t.due = name, time.Now().Add(tooltipDelay)
	}
	if name != "" && time.Now().Before(t.due) {
		return
	}
	t.due = time.Time{}
	if name == "" {
		return
	}
	b := c.bubbleFor(t.text)
	b.x = min(max(t.about.middle().X()-b.w/2, gap), all.w-b.w-gap)
	b.y = t.about.y + t.about.h + gap/2
	if t.beside {
		b.x, b.y = t.about.x+t.about.w+gap, t.about.y
	} else if b.y+b.h > all.h {
		b.y = t.about.y - b.h - gap/2
	}
	c.bubble(b, t.text)
}

// The space round a bubble's text, in points.
const bubblePadX, bubblePadY = 10, 5

// bubbleFor returns a box at the origin that holds the text.
func (c *canvas) bubbleFor(text string) (b box) {
	for _, line := range c.wrap(small, tooltipWidth, text) {
		b.w, b.h = max(b.w, c.width(small, line)), b.h+lineHeight
	}
	return box{w: b.w + 2*bubblePadX, h: b.h + 2*bubblePadY}
}

// bubble draws text on ink, over everything else.
func (c *canvas) bubble(b box, text string) {
	under := c.list
	c.list = imgui.ForegroundDrawList()
	c.fill(b, ink, rounding)
	column := b.inset(bubblePadX, bubblePadY)
	column.w = tooltipWidth
	c.paragraph(&column, small, paper, text)
	c.list = under
}
