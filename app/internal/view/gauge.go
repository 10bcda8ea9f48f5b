package view

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

// Gauge turns a map's values into places on a ramp of colours.
type Gauge struct {
	Map    scene.Map
	Legend scene.Legend
	Top    float64 // at the ramp's end, in SI
	over   bool    // some value is higher still
}

// A logarithmic scale runs from a loose shirt's pressure to a firm stocking's, unless it is given another end.
const (
	usualLogTop = 5000 // Pa
	logRange    = 5000 // from its foot to its top
)

// Below these an automatic scale would magnify the solver's noise.
var leastTops = [...]float64{scene.Pressure: 10, scene.Strain: 0.005, scene.Tension: 1, scene.Gap: 0.01}

// NewGauge picks the scale for a frame's values. An automatic one leaves out the top hundredth of the cloth,
// so that a pinched vertex cannot turn the rest blue, and keeps an even pressure clear of the red end.
func NewGauge(m scene.Map, l scene.Legend, frame *drape.Frame, values []float32) Gauge {
	q := m.Quantity()
	g := Gauge{Map: m, Legend: l, Top: float64(l.Tops[q])}
	wanted, highest := max(frame.Readings.P99Pressure, 1.5*frame.Readings.MeanPressure), frame.Readings.MaxPressure
	if q != scene.Pressure && len(values) > 0 {
		sorted := slices.Sorted(slices.Values(values))
		wanted, highest = float64(sorted[len(sorted)*99/100]), float64(sorted[len(sorted)-1])
	}
	switch {
	case g.Top != 0:
	case g.logarithmic():
		g.Top = usualLogTop
	default:
		const magnified = 1e5 // ScaleUpTo is for pascals, and goes no lower than 10
		unit := g.Unit().SI / magnified
		g.Top = float64(render.ScaleUpTo(max(wanted, leastTops[q])/unit)) * unit
	}
	g.over = highest > g.Top
	return g
}

// Steady is for a run of frames. While the cloth moves it keeps the gauge before if that is nearly right,
// so that the legend does not flicker between two neighbours. At rest it agrees with the exports.
func (g Gauge) Steady(before Gauge, phase drape.Phase) Gauge {
	if phase != drape.Settled && g.Map == before.Map && g.Legend == before.Legend && g.Top <= 1.55*before.Top && before.Top <= 1.55*g.Top {
		g.Top = before.Top
	}
	return g
}

func (g Gauge) logarithmic() bool { return g.Legend.Logarithmic && g.Map.Quantity() == scene.Pressure }

// Unit is that of the gauge's figures.
func (g Gauge) Unit() Unit { return UnitOf(g.Map.Quantity(), g.Legend) }

// At returns a value's place on the ramp, which is 0 at its foot and 1 at its top.
func (g Gauge) At(value float32) float32 {
	share := float64(value) / g.Top
	if g.logarithmic() {
		share = math.Log(max(share*logRange, 1)) / math.Log(logRange)
	}
	return float32(max(share, 0))
}

func (g Gauge) places(values []float32) []float32 {
	places := make([]float32, len(values))
	for i, value := range values {
		places[i] = g.At(value)
	}
	return places
}

// palette is that of the gauge's ramp.
func (g Gauge) palette() render.Palette {
	if g.Legend.ColourBlind {
		return render.DuskPalette
	}
	return render.HeatPalette
}

// Key is the legend of a map, ready to be drawn.
type Key struct {
	Name, Title, Unit string // the Name is short
	Palette           render.Palette
	Ticks             []render.Tick
	Bands             []KeyBand
}

// KeyBand is a band of comfort, between two places on the ramp.
type KeyBand struct {
	Name     string
	From, To float32
}

// MapName is what a map is called where there is little room.
func MapName(m scene.Map) string {
	return [...]string{"Pressure", "On the skin", "Warp strain", "Weft strain", "Tension", "Gap"}[m]
}

// mapTitle says what it shows.
func mapTitle(m scene.Map) string {
	return [...]string{
		"Pressure on the body", "Pressure on the skin", "Strain along the warp", "Strain along the weft", "Tension in the fabric", "Gap to the body",
	}[m]
}

// Key returns the gauge's legend. The top tick says so if some value is higher still.
func (g Gauge) Key() Key {
	k := Key{Name: MapName(g.Map), Title: mapTitle(g.Map), Unit: g.Unit().Name, Palette: g.palette(), Ticks: g.ticks()}
	if top := &k.Ticks[len(k.Ticks)-1]; g.over {
		top.Label = "≥ " + top.Label
	}
	if g.Map.Quantity() != scene.Pressure {
		return k
	}
	var from float32
	for _, band := range scene.Bands() {
		if to := min(g.At(band.Limit()), 1); to > from {
			k.Bands, from = append(k.Bands, KeyBand{band.String(), from, to}), to
		}
	}
	if from < 1 {
		k.Bands = append(k.Bands, KeyBand{"too high", from, 1})
	}
	return k
}

func (g Gauge) ticks() (ticks []render.Tick) {
	const steps = 5
	top := g.Top / g.Unit().SI
	add := func(shown float64) {
		si := shown * g.Unit().SI
		ticks = append(ticks, render.Tick{At: g.At(float32(si)), Label: g.Unit().Brief(si)})
	}
	if g.logarithmic() {
		for decade := math.Ceil(math.Log10(top/logRange) - 1e-6); math.Pow(10, decade) < top/2; decade++ {
			add(math.Pow(10, decade))
		}
	} else {
		for i := range steps {
			add(top * float64(i) / steps)
		}
	}
	add(top)
	return ticks
}
