package render

import (
	"math"
	"strings"
	"testing"
)

func TestLegendsHaveRoundNumbersInKPa(t *testing.T) {
	for pascals, want := range map[float64]string{
		0:          "0.000 0.002 0.004 0.006 0.008 0.010",
		math.NaN(): "0.000 0.002 0.004 0.006 0.008 0.010",
		43:         "0.00 0.01 0.02 0.03 0.04 0.05",
		70:         "0.000 0.015 0.030 0.045 0.060 0.075",
		1000:       "0.0 0.2 0.4 0.6 0.8 1.0",
		2100:       "0.0 0.5 1.0 1.5 2.0 2.5",
		8000:       "0 2 4 6 8 10",
	} {
		var labels []string
		for _, tick := range ScaleUpTo(pascals).Ticks() {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("up to %g Pa: got %s, want %s", pascals, got, want)
		}
	}
}

func TestHeatRunsFromBlueThroughYellowToRed(t *testing.T) {
	if c := HeatColour(0); c.B < 180 || c.R > 80 {
		t.Errorf("the foot is %v, not blue", c)
	}
	if c := HeatColour(0.5); c.R < 230 || c.G < 210 || c.B > 100 {
		t.Errorf("the middle is %v, not yellow", c)
	}
	if c := HeatColour(1); c.R < 200 || c.G > 90 || c.B > 50 {
		t.Errorf("the top is %v, not orange-red", c)
	}
	if HeatColour(7) != HeatColour(1) || HeatColour(float32(math.NaN())) != HeatColour(0) {
		t.Error("a value off the ramp does not take the colour of its end")
	}
}
