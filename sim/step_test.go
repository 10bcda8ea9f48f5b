package sim

import (
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
)

// BenchmarkStep times whole steps of 10,201 vertices. The two solvers take turns, so both meet the same machine.
func BenchmarkStep(b *testing.B) {
	for _, scene := range []struct {
		name  string
		start func() rig
	}{
		{"hang", func() rig { return hangingSheet(b, 101, cotton) }},
		{"ball", func() rig { return sheetOnBall(b, 101) }},
	} {
		b.Run(scene.name, func(b *testing.B) {
			fast, twins := scene.start().run(0.5), scene.start().run(0.5)
			twins.kernels = kernel.Twins
			b.ReportAllocs()
			var inFast, inTwins time.Duration
			for b.Loop() {
				inFast += timeSteps(fast)
				inTwins += timeSteps(twins)
			}
			perStep := float64(b.N*stepsATurn) * float64(time.Millisecond)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(inFast)/perStep, fast.Kernels()+"-ms/step")
			b.ReportMetric(float64(inTwins)/perStep, "twins-ms/step")
			speedUp := float64(inTwins) / float64(inFast)
			b.ReportMetric(speedUp, "speed-up")
			if fast.kernels != kernel.Twins && speedUp < 3 {
				b.Errorf("the vector kernels are only %.1f times as fast as their twins, not 3", speedUp)
			}
		})
	}
}

const stepsATurn = 10

func timeSteps(r rig) time.Duration {
	began := time.Now()
	for range stepsATurn {
		r.Step()
	}
	return time.Since(began)
}
