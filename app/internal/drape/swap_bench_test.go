package drape

import (
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func settledDress(b *testing.B) (*Session, *scene.History) {
	b.Helper()
	history := scene.NewHistory(scene.Default())
	history.Do(part(0, parts.Sleeve, "short"))
	s, err := Start(history.Scene())
	if err != nil {
		b.Fatal(err)
	}
	for !s.Settled() {
		s.Step()
	}
	return s, history
}

// The time is from the click until the sleeve is sewn on, with a frame after each step. The window takes
// no more than 60 steps a second, and paced-s/op is what that makes of it.
func BenchmarkSleeveSwap(b *testing.B) {
	s, history := settledDress(b)
	var frame Frame
	var steps, swaps int
	var paced time.Duration
	for ; b.Loop(); swaps++ {
		history.Do(part(0, parts.Sleeve, []string{"long", "puff", "bell", "short"}[swaps%4]))
		began := time.Now()
		if err := s.Apply(history.Scene()); err != nil {
			b.Fatal(err)
		}
		for ; s.phase() == Sewing; steps++ {
			s.Step()
			s.Snapshot(&frame)
			paced, began = paced+max(time.Since(began), time.Second/60), time.Now()
		}
		b.StopTimer()
		for !s.dresser.done() {
			s.Step()
		}
		b.StartTimer()
	}
	b.ReportMetric(float64(steps)/float64(swaps), "steps/op")
	b.ReportMetric(paced.Seconds()/float64(swaps), "paced-s/op")
}

// The time is that of one frame in which a skirt's flare is dragged.
func BenchmarkSliderDrag(b *testing.B) {
	s, history := settledDress(b)
	var frame Frame
	for i := 0; b.Loop(); i++ {
		history.Drag(scene.SetSlider(0, parts.Skirt, parts.Flare, float32(min(i%60, 60-i%60))/60))
		if err := s.Apply(history.Scene()); err != nil {
			b.Fatal(err)
		}
		s.Step()
		s.Snapshot(&frame)
	}
}
