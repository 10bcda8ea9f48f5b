//go:build cgo

package ui

import (
	"fmt"
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/decimal"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

func (e *editor) lengthUnit() string {
	if e.settings.Inches {
		return "in"
	}
	return "cm"
}

// length writes metres in the unit that is chosen.
func (e *editor) length(metres float64) string {
	if e.settings.Inches {
		return fmt.Sprintf("%.2f", metres/units.Inch+0)
	}
	return fmt.Sprintf("%.1f", math.Round(1000*metres)/10+0)
}

func (e *editor) lengthWithUnit(metres float64) string {
	return e.length(metres) + " " + e.lengthUnit()
}

// dimension is how a figure is shown and typed.
type dimension struct {
	unit  string
	show  func(float64) string
	units map[string]float64 // that may be typed after it; "" is for none
}

func (e *editor) lengths() dimension {
	known := map[string]float64{"mm": 0.001, "cm": 0.01, "m": 1, "in": units.Inch, `"`: units.Inch}
	known[""] = known[e.lengthUnit()]
	return dimension{e.lengthUnit(), e.length, known}
}

func scaled(unit string, each float64) dimension {
	return dimension{unit, func(x float64) string { return fmt.Sprintf("%.0f", math.Round(x/each)+0) }, map[string]float64{"": each, unit: each}}
}

var degrees, percents = scaled("°", math.Pi/180), scaled("%", 0.01)

// parse reads a number, with a decimal point or comma and perhaps a unit.
func (d dimension) parse(text string) (float64, bool) {
	text = strings.ToLower(text)
	digits := strings.TrimRightFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	x, err := decimal.Parse(digits)
	each, known := d.units[strings.Trim(text[len(digits):], " .,")]
	return x * each, err == nil && known
}

// amount is a figure that can be typed over.
type amount struct {
	name, tip          string
	value, least, most float64
	dimension
}

// amountRow returns a figure that has just been typed, and says what is wrong with one that will not do.
func (e *editor) amountRow(column *box, a amount) (value float64, entered bool) {
	column.cutTop(gap / 2)
	row := column.cutTop(controlHeight - 2)
	e.text(row.cutRight(22), small, softInk, flushRight, a.unit)
	cell := row.cutRight(84)
	e.text(row, plain, ink, flushLeft, a.name)
	text, entered := e.enter(cell, field{name: a.name + " field", tip: a.tip, text: a.show(a.value), ink: ink, edge: hairline})
	if !entered {
		return 0, false
	}
	if value, ok := a.parse(text); ok && value >= a.least-1e-9 && value <= a.most+1e-9 {
		return value, true
	}
	e.notice = notice{fmt.Sprintf("%s must be a number from %s to %s %s, not %.20q.", a.name, a.show(a.least), a.show(a.most), a.unit, text), madder}
	return 0, false
}
