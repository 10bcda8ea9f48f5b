package demo

import (
	"strings"
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

func TestTheShowStartsDrapedLoopsAndCoarsensOnlyWhenItFallsBehind(t *testing.T) {
	walk, err := Dress(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	now := time.Unix(0, 0)
	show := NewShow(walk, func() time.Time { return now })
	var frame drape.Frame
	// play calls on the show so often, as a machine would whose turns take that long.
	play := func(turns int, each time.Duration) {
		for range turns {
			if err := show.CatchUp(); err != nil {
				t.Fatal(err)
			}
			now = now.Add(each)
		}
		show.Snapshot(&frame)
		if r := frame.Readings; frame.Phase != drape.Moving || r.FellOff || r.MeanPressure < 150 || r.MeanPressure > 600 {
			t.Fatalf("at %.1f s it is %v, with %+v", frame.Clock.At, frame.Phase, r)
		}
	}
	play(0, 0)
	began, fine := frame.Simulated, len(frame.Points)
	if play(33, 50*time.Millisecond); show.Remark() != "" || frame.Simulated-began < 1.58 || frame.Simulated-began > 1.63 {
		t.Errorf("in 1.6 s it went on by %.2f s, and says %q", frame.Simulated-began, show.Remark())
	}
	if play(3, time.Second); len(frame.Points) >= fine || !strings.Contains(show.Remark(), "To keep real time, the cloth is coarsened to 24 mm") {
		t.Errorf("behind time it has %d of %d vertices, and says %q", len(frame.Points), fine, show.Remark())
	}
	if play(9, time.Second); !strings.Contains(show.Remark(), "plays it at 0.1 times real time") {
		t.Errorf("at its coarsest it says %q", show.Remark())
	}
	furthest := frame.Clock.At
	for ; frame.Clock.At >= furthest; play(5, 100*time.Millisecond) {
		furthest = frame.Clock.At
	}
	if furthest < frame.Clock.Seconds-0.6 || frame.Figure.Stance.Shift.Z() > 0.2 {
		t.Errorf("it began again after %.1f s, at %v", furthest, frame.Figure.Stance.Shift)
	}
}
