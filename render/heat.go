package render

import (
	"image/color"
	"math"
	"strconv"

	"github.com/lucasb-eyer/go-colorful"
)

// Scale is the pressure at the top of a heat map, Pa. The map runs evenly from 0 up to it.
type Scale float32

// scaleSteps is how many equal steps a legend has.
const scaleSteps = 5

// ScaleUpTo returns the least scale that reaches a pressure, in Pa, and has round numbers at its ticks.
func ScaleUpTo(pressure float64) Scale {
	// Below this, the map would magnify the solver's noise. The comparison also catches NaN.
	const least = 10
	if !(pressure > least) {
		return least
	}
	decade := math.Pow(10, math.Floor(math.Log10(pressure)))
	for _, top := range []float64{1, 1.5, 2, 2.5, 3, 4, 5, 7.5} {
		if top*decade >= pressure {
			return Scale(top * decade)
		}
	}
	return Scale(10 * decade)
}

// Tick is a mark on a legend.
type Tick struct {
	At    float32 // from 0 at the foot of the ramp to 1 at its top
	Label string  // the pressure there in kPa, without the unit
}

// Ticks returns the marks of the scale's legend, from 0 up, all with the same number of decimals.
func (s Scale) Ticks() []Tick {
	step := float64(s) / 1000 / scaleSteps
	decimals := 0
	for whole := step; decimals < 6 && math.Abs(whole-math.Round(whole)) > 1e-4*whole; whole *= 10 {
		decimals++
	}
	ticks := make([]Tick, scaleSteps+1)
	for i := range ticks {
		ticks[i] = Tick{float32(i) / scaleSteps, strconv.FormatFloat(float64(i)*step, 'f', decimals, 64)}
	}
	return ticks
}

// heatStops are evenly spaced. Blue passes to yellow by way of a pale tint, so that no green
// band suggests a "good" pressure, and the two halves stay apart for colour-blind eyes.
var heatStops = [...]colorful.Color{
	{R: 0.20, G: 0.38, B: 0.76},
	{R: 0.33, G: 0.64, B: 0.90},
	{R: 0.72, G: 0.88, B: 0.88},
	{R: 1.00, G: 0.89, B: 0.30},
	{R: 1.00, G: 0.68, B: 0.14},
	{R: 0.97, G: 0.43, B: 0.10},
	{R: 0.86, G: 0.17, B: 0.09},
}

// HeatColour returns the heat map's sRGB colour, from blue at 0 through yellow to orange-red at 1.
func HeatColour(at float32) color.RGBA {
	if !(at > 0) {
		at = 0
	}
	along := float64(min(at, 1)) * float64(len(heatStops)-1)
	below := min(int(along), len(heatStops)-2)
	r, g, b := heatStops[below].BlendRgb(heatStops[below+1], along-float64(below)).RGB255()
	return color.RGBA{r, g, b, 255}
}
