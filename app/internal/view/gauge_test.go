package view

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func pressureGauge(l scene.Legend, readings drape.Readings) Gauge {
	return NewGauge(scene.PressureMap, l, &drape.Frame{Readings: readings}, nil)
}

func labels(k Key) string {
	var all []string
	for _, tick := range k.Ticks {
		all = append(all, tick.Label)
	}
	return strings.Join(all, " ") + " " + k.Unit
}

func TestTheScaleSuitsLooseAndTightCloth(t *testing.T) {
	shirt := drape.Readings{MaxPressure: 900, P99Pressure: 62, MeanPressure: 14} // with one pinched vertex
	band := drape.Readings{MaxPressure: 2050, P99Pressure: 2020, MeanPressure: 2000}
	for want, gauge := range map[string]Gauge{
		"0 0.015 0.03 0.045 0.06 ≥ 0.075 kPa": pressureGauge(scene.Legend{}, shirt),
		"0 0.6 1.2 1.8 2.4 3 kPa":             pressureGauge(scene.Legend{}, band),
		"0 5 10 15 20 25 mmHg":                pressureGauge(scene.Legend{MmHg: true}, band),
		"0 0.2 0.4 0.6 0.8 ≥ 1 kPa":           pressureGauge(scene.Legend{Tops: [4]float32{1000}}, band),
		"0.001 0.01 0.1 1 5 kPa":              pressureGauge(scene.Legend{Logarithmic: true}, shirt),
		"0 4 8 12 16 20 %":                    NewGauge(scene.WeftMap, scene.Legend{Logarithmic: true}, &drape.Frame{}, []float32{-0.3, 0.17}),
		"0 0.2 0.4 0.6 0.8 1 cm":              NewGauge(scene.GapMap, scene.Legend{}, &drape.Frame{}, []float32{0}),
	} {
		if got := labels(gauge.Key()); got != want {
			t.Errorf("the legend reads %q, not %q", got, want)
		}
	}
}

func TestALogarithmicScaleShowsPascalsAsClearlyAsKilopascals(t *testing.T) {
	g := pressureGauge(scene.Legend{Logarithmic: true}, drape.Readings{})
	if light, firm := g.At(8)-g.At(2), g.At(4000)-g.At(1000); math.Abs(float64(light-firm)) > 1e-5 || light < 0.15 {
		t.Errorf("2 to 8 Pa take %v of the ramp, and 1 to 4 kPa take %v", light, firm)
	}
	if g.At(0) != 0 || g.At(-1) != 0 {
		t.Error("no pressure is not at the foot")
	}
}

func TestTheLegendHasTheBandsThatItsScaleReaches(t *testing.T) {
	for top, want := range map[float32][]KeyBand{
		100:  {{"negligible", 0, 1}},
		4000: {{"negligible", 0, 0.1}, {"daily", 0.1, 0.325}, {"casual", 0.325, 0.5}, {"shapewear", 0.5, 0.825}, {"too high", 0.825, 1}},
	} {
		if got := pressureGauge(scene.Legend{Tops: [4]float32{top}}, drape.Readings{}).Key().Bands; !slices.Equal(got, want) {
			t.Errorf("up to %v Pa the bands are %v", top, got)
		}
	}
}

func TestTheScaleIgnoresAWobbleButFollowsAChangeAndCatchesUpAtRest(t *testing.T) {
	var gauge Gauge
	for _, step := range []struct {
		p99, want float64
		phase     drape.Phase
	}{{49, 50, drape.Draping}, {51, 50, drape.Moving}, {390, 400, drape.Moving}, {18, 20, drape.Draping}, {24, 25, drape.Settled}} {
		if gauge = pressureGauge(scene.Legend{}, drape.Readings{P99Pressure: step.p99}).Steady(gauge, step.phase); math.Abs(gauge.Top-step.want) > 1e-6 {
			t.Errorf("at %v Pa: got %v, want %v", step.p99, gauge.Top, step.want)
		}
	}
}

func TestPressureKeepsItsDigits(t *testing.T) {
	for pascals, want := range map[float64]string{0: "0.000", 4: "0.004", 120: "0.12", 2140: "2.1", 48000: "48"} {
		if got := kilopascal.Number(pascals); got != want {
			t.Errorf("%v Pa is written %s kPa, want %s", pascals, got, want)
		}
	}
}

func TestPressureIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]float32{"0.5": 500, " 0,5 KPA": 500, "500pa": 500, "15 mmHg": 1999.83, "": 0, "NaN": 0, "-1": 0, "500": 0, "1 psi": 0} {
		if got, err := ParsePressure(text, kilopascal, 10, 20_000); got != want || (err == nil) != (want > 0) {
			t.Errorf("%q is read as %v Pa, %v", text, got, err)
		}
	}
}
