//go:build sweep

package fit

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

var fiveSizes = []string{"155/80A", "160/84A", "165/88A", "170/92A", "175/96A"}

func TestSweepOfRecommendations(t *testing.T) {
	for _, garment := range scene.GarmentNames() {
		t.Run(garment, func(t *testing.T) {
			sc := wearing(garment, scene.TrySizes(fiveSizes...), scene.TryBodies(scene.Body{Source: fiveSizes[1]}, scene.Body{Source: fiveSizes[3]}))
			dir, _ := run(t, newJob(t, sc, ""), t.TempDir(), Whole)
			for _, o := range outcomesIn(t, dir) {
				if got, _ := o.Advice[0].Recommended(); got != o.Name {
					t.Errorf("%s is recommended %q", o.Name, got)
				}
			}
		})
	}
}

// Each garment is a size or two too small. A fix that says it got there must be borne out by a fresh drape, and none may make things worse.
func TestSweepOfFixes(t *testing.T) {
	for _, garment := range scene.GarmentNames() {
		t.Run(garment, func(t *testing.T) {
			sc := wearing(garment, scene.CutFor(0, "160/80A"))
			f := fixed(t, sc)
			after, _ := stand(t, sc.With(f.Edit()))
			if f.Reached() != after.Fits() || len(after.Faults()) > len(f.Before.Reports[0].Faults()) {
				t.Errorf("it had %d faults, and has %d", len(f.Before.Reports[0].Faults()), len(after.Faults()))
			}
		})
	}
}

// The ends of the ease sliders that go further than the rest must still sew up and stay on.
func TestSweepOfFarEase(t *testing.T) {
	for _, style := range parts.Styles() {
		for _, body := range []string{"woman", "men 170/108C"} {
			sc := scene.Default().With(scene.SetBody(body), scene.Wear(style.Name))
			usual := sc
			for _, slot := range parts.Slots() {
				if least, most := style.Design[slot].Range(parts.Ease); least < -1 {
					sc = sc.With(scene.SetSlider(0, slot, parts.Ease, least))
				} else if most > 1 && slot != parts.Waistband { // a band that is sizes too large rightly falls
					sc = sc.With(scene.SetSlider(0, slot, parts.Ease, most))
				}
			}
			if sc.Equal(usual) {
				continue
			}
			if _, frame := stand(t, sc); frame.Phase != drape.Settled || frame.Readings.FellOff || frame.Outfit.Unsewn > 0 {
				t.Errorf("%s on %s is %v, with %d stitches open: %+v", style.Name, body, frame.Phase, frame.Outfit.Unsewn, frame.Readings)
			}
		}
	}
}

// Screening is held against draping every size on every person.
func TestSweepOfEstimates(t *testing.T) {
	const people = 30
	survey, err := os.ReadFile(reference.Path(t, "data/bodies/ansur2-female.csv"))
	if err != nil {
		t.Fatal(err)
	}
	table := filepath.Join(t.TempDir(), "women.csv")
	if err := os.WriteFile(table, bytes.Join(bytes.SplitAfter(survey, []byte("\n"))[:people+1], nil), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, garment := range []string{"t-shirt", "dress", "leggings"} {
		t.Run(garment, func(t *testing.T) {
			sc := wearing(garment, scene.TrySizes(fiveSizes...))
			screened, _ := run(t, newJob(t, sc, table), t.TempDir(), Whole)
			var wearers []scene.Body
			for row := range people {
				wearers = append(wearers, scene.Body{Source: table, Row: row})
			}
			draped, _ := run(t, newJob(t, sc.With(scene.TryBodies(wearers...)), ""), t.TempDir(), Whole)
			var estimates, right, sameSize int
			truth := outcomesIn(t, draped)
			for i, o := range outcomesIn(t, screened) {
				got, _ := o.Advice[0].Recommended()
				if want, _ := truth[i].Advice[0].Recommended(); got == want {
					sameSize++
				}
				for s, trial := range o.Advice[0] {
					if trial.Draped() {
						continue
					}
					if estimates++; trial.Fits() == truth[i].Advice[0][s].Fits() {
						right++
					}
				}
			}
			t.Logf("%d of %d estimates give the drape's verdict, and %d of %d people get the same advice", right, estimates, sameSize, people)
			if 100*right < 85*estimates || 100*sameSize < 80*people {
				t.Error("that is under 85 % or 80 %")
			}
		})
	}
}
