package demo

import (
	"fmt"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

const (
	// The pace is judged over so long. Below keptUp of real time, the walk is made coarser.
	judgedOver = 1500 * time.Millisecond
	keptUp     = 0.93
	// Time that is further behind than this is given up, and not made good in a rush.
	mostBehind = 100 * time.Millisecond
)

// Show keeps a Walk in step with a clock, for ever.
type Show struct {
	*Walk
	now func() time.Time

	due   time.Time // of the next step; zero after a pause
	since time.Time // when the steps were last counted
	steps int
	pace  float64 // simulated s in a real one, as last judged
}

// NewShow takes the time from now.
func NewShow(w *Walk, now func() time.Time) *Show { return &Show{Walk: w, now: now, pace: 1} }

// Pause has the show forget the clock until it next catches up.
func (s *Show) Pause() { s.due = time.Time{} }

// CatchUp takes the steps that have come due.
func (s *Show) CatchUp() error {
	const step = time.Second / 60
	now := s.now()
	if s.due.IsZero() {
		s.due, s.since, s.steps = now, now, 0
	}
	if judged := now.Sub(s.since); judged >= judgedOver {
		s.pace, s.since, s.steps = float64(s.steps)*drape.StepSeconds/judged.Seconds(), now, 0
		if s.pace < keptUp && s.grade+1 < len(grades) {
			s.grade, s.pace = s.grade+1, 1
			return s.again()
		}
	}
	if oldest := now.Add(-mostBehind); s.due.Before(oldest) {
		s.due = oldest
	}
	for ; !s.due.After(now); s.due = s.due.Add(step) {
		if s.steps++; s.Step() {
			return s.again()
		}
	}
	return nil
}

func (s *Show) again() error {
	s.Pause()
	return s.restart()
}

// Remark says what has been given up to keep time, and is empty if nothing has.
func (s *Show) Remark() string {
	coarsened := fmt.Sprintf("the cloth is coarsened to %.0f mm, and the figure too", 1000*grades[s.grade].spacing)
	switch {
	case s.grade == 0:
		return ""
	case s.pace < keptUp:
		return fmt.Sprintf("This machine plays it at %.1f times real time, though %s", s.pace, coarsened)
	}
	return "To keep real time, " + coarsened
}
