package fit

import (
	"cmp"
	"slices"
)

// Tally is how one design serves all the wearers of a job.
type Tally struct {
	Design  string
	Tried   int // wearers on whom some size could be tried
	Covered int // those whom some size fits
	Sizes   []SizeTally
	Causes  []Cause // for the others, the commonest first
}

// SizeTally counts wearers for one size.
type SizeTally struct {
	Size      string
	Fits      int
	Estimated int // of those, the ones on whom it was not draped
	Best      int // of those, the ones whom no other fits better
}

// Cause is a fault, and how many it leaves out of their nearest size. One wearer may have several.
type Cause struct {
	Name  string
	Count int
}

func (r *Results) emptyTallies() []Tally {
	tallies := make([]Tally, len(r.Designs))
	for d, name := range r.Designs {
		tallies[d].Design = name
		for _, size := range r.Sizes {
			tallies[d].Sizes = append(tallies[d].Sizes, SizeTally{Size: size})
		}
	}
	return tallies
}

func (t *Tally) rankCauses() {
	slices.SortFunc(t.Causes, func(a, b Cause) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name)) })
}

func (t *Tally) count(advice Advice) {
	best, found := advice.Best()
	if !found {
		return
	}
	t.Tried++
	for i, trial := range advice {
		if trial.Fits() {
			if t.Sizes[i].Fits++; !trial.Draped() {
				t.Sizes[i].Estimated++
			}
		}
	}
	if advice[best].Fits() {
		t.Covered++
		t.Sizes[best].Best++
		return
	}
	names, _ := advice[best].Faults(Words{})
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if at := slices.IndexFunc(t.Causes, func(c Cause) bool { return c.Name == name }); at >= 0 {
			t.Causes[at].Count++
		} else {
			t.Causes = append(t.Causes, Cause{name, 1})
		}
	}
}

// Share is a count as a share of those who were tried.
func (t Tally) Share(count int) float64 { return float64(count) / float64(max(t.Tried, 1)) }
