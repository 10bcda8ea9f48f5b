//go:build sweep

package draw_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/draw/drawtest"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

func TestSweepOfDrawingsOnRandomBodies(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float32) float32 { return low + (high-low)*random.Float32() }
	for i := range 150 {
		body := scene.Body{Source: []string{"woman", "woman", "man"}[i%3]}
		bust := between(0.78, 1.3)
		body.Asked[measure.Height], body.Asked[measure.Bust], body.Asked[measure.Waist] = between(1.5, 1.9), bust, bust*between(0.7, 0.97)
		t.Run(fmt.Sprintf("%02d", i), func(t *testing.T) {
			t.Parallel()
			b, err := bodies.Load(t.Context(), body, nil)
			if err != nil {
				t.Fatal(err)
			}
			figure, _ := b.Drawable()
			for name, c := range map[string]struct {
				drawing *draw.Drawing
				pieces  int
			}{"bodice": {draw.Bodice(), 4}, "skirt": {drawtest.Skirt(), 4}} {
				cut := figure.Cut(c.drawing)
				if cut.Draft == nil || len(cut.Draft.Pieces) != c.pieces {
					t.Errorf("%s: %d surfaces; the faults are %v", name, len(cut.Surfaces), cut.Faults)
				}
			}
			cut := figure.Cut(draw.Bodice())
			worst := slices.MaxFunc(cut.Surfaces, func(a, b *draw.Surface) int { return int(1e6 * (a.Distortion - b.Distortion)) }).Distortion
			s, err := drape.Start(scene.Default().With(scene.ReplaceBody(body), scene.Wear(draw.BodiceName)))
			if err != nil {
				t.Fatal(err)
			}
			outcome, _ := s.Run(t.Context(), 0, func(drape.Phase, float64) {})
			var frame drape.Frame
			s.Snapshot(&frame)
			t.Logf("%s %.2f %.2f %.2f: distortion %.1f %%, p99 %.0f Pa", body.Source, body.Asked[measure.Height], bust, body.Asked[measure.Waist], 100*worst, frame.Readings.P99Pressure)
			if worst >= 0.05 || !outcome.Settled || frame.Crossings > 0 || frame.Readings.FellOff || frame.Warning() != "" {
				t.Errorf("distortion %.1f %%, %+v, %d crossings, and the warning %q", 100*worst, outcome, frame.Crossings, frame.Warning())
			}
		})
	}
}
