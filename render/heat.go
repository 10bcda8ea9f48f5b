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

// Palette is the colours of a heat map.
type Palette int

// The palettes.
const (
	// HeatPalette passes from blue to yellow by way of a pale tint, so that no green band suggests a "good" pressure, and on to orange-red.
	HeatPalette Palette = iota
	// DuskPalette grows evenly lighter from navy to yellow, so it reads alike with any kind of colour blindness, and in grey.
	DuskPalette

	paletteCount = 2
)

// paletteStops are evenly spaced.
var paletteStops = [paletteCount][]colorful.Color{
	HeatPalette: {
		{R: 0.20, G: 0.38, B: 0.76},
		{R: 0.33, G: 0.64, B: 0.90},
		{R: 0.72, G: 0.88, B: 0.88},
		{R: 1.00, G: 0.89, B: 0.30},
		{R: 1.00, G: 0.68, B: 0.14},
		{R: 0.97, G: 0.43, B: 0.10},
		{R: 0.86, G: 0.17, B: 0.09},
	},
	DuskPalette: {
		{R: 0.06, G: 0.16, B: 0.42},
		{R: 0.20, G: 0.35, B: 0.60},
		{R: 0.52, G: 0.54, B: 0.58},
		{R: 0.80, G: 0.73, B: 0.42},
		{R: 1.00, G: 0.94, B: 0.25},
	},
}

// Colour returns the sRGB colour at a place on the ramp, from 0 to 1.
func (p Palette) Colour(at float32) color.RGBA {
	if !(at > 0) {
		at = 0
	}
	stops := paletteStops[p]
	along := float64(min(at, 1)) * float64(len(stops)-1)
	below := min(int(along), len(stops)-2)
	r, g, b := stops[below].BlendRgb(stops[below+1], along-float64(below)).RGB255()
	return color.RGBA{r, g, b, 255}
}
