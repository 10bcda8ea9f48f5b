package render

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/lucasb-eyer/go-colorful"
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
	if c := HeatPalette.Colour(0); c.B < 180 || c.R > 80 {
		t.Errorf("the foot is %v, not blue", c)
	}
	if c := HeatPalette.Colour(0.5); c.R < 230 || c.G < 210 || c.B > 100 {
		t.Errorf("the middle is %v, not yellow", c)
	}
	if c := HeatPalette.Colour(1); c.R < 200 || c.G > 90 || c.B > 50 {
		t.Errorf("the top is %v, not orange-red", c)
	}
	if HeatPalette.Colour(7) != HeatPalette.Colour(1) || HeatPalette.Colour(float32(math.NaN())) != HeatPalette.Colour(0) {
		t.Error("a value off the ramp does not take the colour of its end")
	}
}

// The matrices are those of Machado, Oliveira and Fernandes (2009) for eyes that lack one kind of cone.
func TestTheDuskPaletteGrowsLighterForEveryEye(t *testing.T) {
	for eye, sees := range map[string][3]mgl64.Vec3{
		"usual":       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		"protanope":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deuteranope": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"tritanope":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
	} {
		before := 0.0
		for step := range 11 {
			c, _ := colorful.MakeColor(DuskPalette.Colour(float32(step) / 10))
			r, g, b := c.LinearRgb()
			light := mgl64.Vec3{r, g, b}
			lightness, _, _ := colorful.LinearRgb(sees[0].Dot(light), sees[1].Dot(light), sees[2].Dot(light)).Clamped().Lab()
			if lightness < before+0.05 {
				t.Errorf("to a %s, step %d is as light as %.2f, after %.2f", eye, step, lightness, before)
			}
			before = lightness
		}
	}
}
