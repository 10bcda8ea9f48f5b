package sew_test

import (
	"math"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// The published GarmentCode patterns, with their flat areas in cm² and their openings in cm.
var samples = []struct {
	file     string
	area     float64
	openings []float64
}{
	{"shirt_mean_specification", 6396.2, []float64{42.5, 42.5, 68.6, 109.8}},
	{"dress_pencil_specification", 11643.9, []float64{53.4, 53.4, 68.6, 161.5}},
	{"js_mean_all_specification", 18473.6, []float64{37.4, 37.4, 52.3, 61.2, 61.2}},
	{"flare_skirt_specification", 7593.8, []float64{84.3, 275.4}},
	{"standing_lapel_specification", 4269.4, []float64{53.4, 53.4, 72.6, 109.8}},
	{"legacy_pants_straight_sides", 6460.0, []float64{60, 60, 80}},
	{"legacy_skirt_8_panels", 8963.0, []float64{80.5, 214.7}},
	{"legacy_jacket", 5775.0, []float64{33.3, 33.3, 233}},
}

func readSample(t testing.TB, name string) pattern.Pattern {
	t.Helper()
	p, err := pattern.ReadGarmentCode(reference.Path(t, "data/patterns/garmentcode/"+name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSamplesSewUpAtAnySpacing(t *testing.T) {
	for _, sample := range samples {
		t.Run(sample.file, func(t *testing.T) {
			p := readSample(t, sample.file)
			for _, spacing := range []float32{0.013, 0.02, 0.033, 0.1} {
				m := cut(t, p, spacing)
				surface, err := closeUp(m)
				if err != nil || len(surface.openings) != len(sample.openings) {
					t.Fatalf("at %g m: openings %.3f, want %v cm: %v", spacing, surface.openings, sample.openings, err)
				}
				angles := smallestAngles(m)
				t.Logf("%g m: %d vertices, area %+.2f %%, smallest angle %.1f°, 1st percentile %.1f°, median %.1f°", spacing, len(m.Flat),
					(area(m)*1e4/sample.area-1)*100, angles[0], angles[len(angles)/100], angles[len(angles)/2])
				if spacing > 0.02 {
					continue
				}
				if got := area(m) * 1e4; math.Abs(got/sample.area-1) > 0.003 {
					t.Errorf("at %g m: area is %.1f cm², want %.1f", spacing, got, sample.area)
				}
				for i, want := range sample.openings {
					if got := surface.openings[i] * 100; math.Abs(got/want-1) > 0.01 {
						t.Errorf("at %g m: opening is %.1f cm, want %.1f", spacing, got, want)
					}
				}
				if angles[0] < 15 || angles[len(angles)/100] < 30 {
					t.Errorf("at %g m: smallest angle %.1f°, 1st percentile %.1f°", spacing, angles[0], angles[len(angles)/100])
				}
			}
		})
	}
}
