package fit

import (
	"fmt"
	"slices"
)

// Summary is a job's results in a few lines, and in counts.
type Summary struct {
	Tallies  []Tally
	Lines    []string // those that begin with a space belong to the one before
	Failures []string // the first few
}

// AllFailed reports whether nothing could be tried on anyone.
func (s Summary) AllFailed() bool {
	return !slices.ContainsFunc(s.Tallies, func(t Tally) bool { return t.Tried > 0 })
}

// Summarise goes through the results once.
func (r *Results) Summarise(w Words) (Summary, error) {
	const mostTold = 5
	s, failures := Summary{Tallies: r.emptyTallies()}, 0
	note := func(what, failure string) {
		if failure == "" {
			return
		}
		if failures++; failures <= mostTold {
			s.Failures = append(s.Failures, what+" could not be tried: "+failure)
		}
	}
	for o, err := range r.Outcomes() {
		if err != nil {
			return s, err
		}
		note(o.Name, o.Failure)
		for d, advice := range o.Advice {
			for _, trial := range advice {
				note(trial.Size+" on "+o.Name, trial.Failure)
			}
			if s.Tallies[d].count(advice); r.Population == "" {
				s.Lines = append(s.Lines, advice.lines(r.Designs[d]+" on "+o.Name, w)...)
			}
		}
	}
	if failures > mostTold {
		s.Failures = append(s.Failures, fmt.Sprintf("%d more failed; fit.csv has them all", failures-mostTold))
	}
	for _, t := range s.Tallies {
		if t.rankCauses(); r.Population != "" {
			s.Lines = append(s.Lines, t.lines()...)
		}
	}
	return s, nil
}

func (a Advice) lines(title string, w Words) []string {
	best, found := a.Best()
	if !found {
		return nil
	}
	answer := "no size fits; the nearest is " + a[best].Size
	switch size, recommended := a.Recommended(); {
	case len(a) == 1 && a[0].Fits():
		answer = "it fits"
	case len(a) == 1:
		answer = "it does not fit"
	case recommended:
		answer = size + " is recommended"
	}
	lines := []string{title + ": " + answer}
	_, faults := a[best].Faults(w)
	for _, fault := range faults {
		lines = append(lines, "  "+fault)
	}
	return lines
}

func (t Tally) lines() []string {
	lines := []string{fmt.Sprintf("%s: some size fits %d of %d people (%.1f %%)", t.Design, t.Covered, t.Tried, 100*t.Share(t.Covered))}
	for _, s := range t.Sizes {
		lines = append(lines, fmt.Sprintf("  %s fits %.1f %%, and is best for %d", s.Size, 100*t.Share(s.Fits), s.Best))
	}
	for _, cause := range t.Causes {
		lines = append(lines, fmt.Sprintf("  left out, %s: %d", cause.Name, cause.Count))
	}
	return lines
}
