package view

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Unit is how a quantity is written for people.
type Unit struct {
	Name string
	SI   float64 // how much one of it is
}

var kilopascal, mmHg = Unit{"kPa", 1000}, Unit{"mmHg", 133.322}

// UnitOf returns the unit in which a legend has a quantity.
func UnitOf(q scene.Quantity, l scene.Legend) Unit {
	if q == scene.Pressure && l.MmHg {
		return mmHg
	}
	return [...]Unit{scene.Pressure: kilopascal, scene.Strain: {"%", 0.01}, scene.Tension: {"N/m", 1}, scene.Gap: {"cm", 0.01}}[q]
}

// Number writes a value with the decimals that its size needs: loose cloth presses with a few Pa.
func (u Unit) Number(si float64) string {
	shown := si / u.SI
	decimals := 3 - int(math.Log10(min(max(100.5*math.Abs(shown), 1), 1000))) // what rounds up to a power of ten counts as that
	if u != kilopascal && u != mmHg {
		decimals = min(decimals+1, 2)
	}
	return strconv.FormatFloat(shown, 'f', decimals, 64)
}

// Write is Number with the unit after it.
func (u Unit) Write(si float64) string { return u.Number(si) + " " + u.Name }

// ParsePressure reads one as people type it, such as 0.5, 0,5 kPa or 18mmHg, and returns it in Pa. A bare number is in the usual unit.
func ParsePressure(text string, usual Unit, low, high float32) (float32, error) {
	lower := strings.ToLower(strings.TrimSpace(text))
	for _, unit := range []Unit{kilopascal, mmHg, {"Pa", 1}} {
		if number, found := strings.CutSuffix(lower, strings.ToLower(unit.Name)); found {
			return unit.Parse(number, low, high)
		}
	}
	return usual.Parse(text, low, high)
}

// Parse reads a number in the unit, and returns it in SI, in which it must be from low to high.
func (u Unit) Parse(text string, low, high float32) (float32, error) {
	number, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), u.Name)), ",", ".", 1), 64)
	if si := float32(number * u.SI); err == nil && si >= low && si <= high {
		return si, nil
	}
	return 0, fmt.Errorf("%q is not a number from %s to %s %s", text, u.Brief(float64(low)), u.Brief(float64(high)), u.Name)
}

// Brief writes a value to three figures, with no zeros after them.
func (u Unit) Brief(si float64) string {
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.3g", si/u.SI), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
