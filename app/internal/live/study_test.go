package live

import (
	"errors"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// countdown steps until it reaches 0, and refuses any wind.
type countdown struct{ left int }

func (c *countdown) Apply(sc scene.Scene) error {
	if sc.Room.Wind > 0 {
		return errors.New("too windy")
	}
	return nil
}
func (c *countdown) Step()              { c.left-- }
func (c *countdown) Settled() bool      { return c.left == 0 }
func (c *countdown) Snapshot(into *int) { *into = c.left }

func TestAStudyRunsToRestAndOutlivesRefusalsAndFaults(t *testing.T) {
	news := make(chan struct{}, 1000)
	s := Begin(scene.Default(), func() { news <- struct{}{} }, func(scene.Scene) (*countdown, error) { return &countdown{3}, nil })
	defer s.Close()
	untilShown := func(want int) {
		for ; ; <-news {
			if found := s.Latest(); found != nil && found.View == want && found.Settled == (want == 0) {
				return
			}
		}
	}
	failure := func() Failure {
		for ; ; <-news {
			if failures := s.Failures(); len(failures) > 0 {
				return failures[0]
			}
		}
	}
	untilShown(0)

	s.SetPaused(true)
	s.Do(func(c *countdown) { c.left = 2 })
	s.Do(func(c *countdown) { c.left *= 10 })
	untilShown(20)

	windy := scene.Default()
	windy.Room.Wind = 1
	s.Show(windy)
	if f := failure(); !f.Refused.Equal(windy) || !f.Kept.Equal(scene.Default()) {
		t.Errorf("the refusal is %+v", f)
	}

	s.Do(func(*countdown) { panic("a slip") })
	if f := failure(); !strings.Contains(f.Err.Error(), "a slip") || f.Refused != nil {
		t.Errorf("the fault is %+v", f)
	}
	s.Reset()
	untilShown(3)
}
