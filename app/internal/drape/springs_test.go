package drape

import (
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/judge"
)

func onSprings() scene.Edit { return scene.SetSolver(scene.SpringSolver) }

// wornCleanly is worn, with every seam closed, no step undone, and no vertex inside the body by an independent measure.
// A motion may leave the arms sunk in the trunk, and cloth that is pinched there has nowhere to go.
func (f fitting) wornCleanly() *Frame {
	f.t.Helper()
	frame := f.worn()
	skin, inside := judge.NewSolid(frame.Figure.Points, frame.Figure.Triangles), 0
	for _, p := range frame.Points {
		if skin.Inside(p, 0) && (f.scene.Motion.Source == "" || !skin.OverlapsNear(p, 0.01)) {
			inside++
		}
	}
	if inside > 0 || frame.Outfit.Unsewn > 0 || frame.Rollbacks > 0 || frame.Readings.FellOff {
		f.t.Errorf("%d vertices inside, %d stitches unsewn, %d steps undone; fell off: %t", inside, frame.Outfit.Unsewn, frame.Rollbacks, frame.Readings.FellOff)
	}
	return frame
}

func TestSpringsDrapeTheTShirtAndCanBeSwitchedLive(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), scene.SetSpacing(0.02), onSprings())
	before := f.wornCleanly()
	if loops := boundaryLoops(before.Outfit); loops != 4 || before.Crossings > 0 || before.Solver != scene.SpringSolver {
		t.Errorf("by the %s solver it has %d openings and %d crossed edges", before.Solver, loops, before.Crossings)
	}
	for _, solver := range scene.Solvers() {
		points := f.solver.Points(nil)
		f.edit(scene.SetSolver(solver))
		if !slices.Equal(f.solver.Points(nil), points) || f.Settled() {
			t.Errorf("changing to %s must wake the cloth where it is", solver)
		}
		after := f.wornCleanly()
		moved := furthestApart(before.Points, after.Points)
		if t.Logf("%s: moved %.1f mm", solver, 1000*moved); after.Solver != solver || after.Outfit != before.Outfit || moved < 0.001 || moved > 0.04 {
			t.Errorf("the %s solver should hang the same cloth a little differently", solver)
		}
		before = after
	}
}

// BenchmarkSprings reports how many times as long springs take as the garment solver, from flat pieces to rest on one thread.
func BenchmarkSprings(b *testing.B) {
	for _, garment := range []string{"t-shirt", "dress"} {
		b.Run(garment, func(b *testing.B) {
			seconds := map[scene.Solver]float64{}
			for b.Loop() {
				for _, solver := range scene.Solvers() {
					history := scene.NewHistory(scene.Default())
					history.Do(scene.Wear(garment))
					history.Do(scene.SetSolver(solver))
					s, err := Start(history.Scene())
					if err != nil {
						b.Fatal(err)
					}
					s.SetThreads(1)
					outcome, err := s.Run(b.Context(), 0, func(Phase, float64) {})
					if err != nil || !outcome.Settled {
						b.Fatalf("not at rest: %+v, %v", outcome, err)
					}
					seconds[solver] += outcome.Wall.Seconds()
				}
			}
			b.ReportMetric(seconds[scene.SpringSolver]/float64(b.N), "s/drape")
			b.ReportMetric(seconds[scene.SpringSolver]/seconds[scene.GarmentSolver], "×garment")
		})
	}
}
