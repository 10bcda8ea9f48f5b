package export

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// A sheet lists and plots no more people than this. The tables have them all.
const (
	mostListed  = 200
	mostPlotted = 3000
)

// survey is what a population's sheet shows beside its tallies.
type survey struct {
	Plots    [][]scatter // by design
	LeftOut  [][]fitting // by design, each with its one answer
	Failed   []fit.Wearer
	Failures int
	Sampled  bool // the plots have only some of the people
}

// scatter is people by two of their measurements, in the colours of their best sizes.
type scatter struct {
	Across, Up scatterAxis
	Dots       []dot
}

type scatterAxis struct {
	Name  string
	Ticks []scatterTick
}

type scatterTick struct{ At, Value float64 }

// dot has cm until the plot is laid out, and then its place.
type dot struct {
	X, Y float64
	Size int // or -1 for someone who is left out
	Name string
}

// sizeColour keeps neighbouring sizes apart for colour-blind eyes too (Okabe and Ito 2008).
func sizeColour(size int) string {
	return [...]string{"#0072b2", "#56b4e9", "#009e73", "#e69f00", "#cc79a7", "#d55e00", "#b8a800"}[size%7]
}

func (p *fitPage) survey() survey {
	every, seen := (p.Wearers+mostPlotted-1)/mostPlotted, 0
	s := survey{LeftOut: make([][]fitting, len(p.Designs)), Sampled: every > 1}
	for range p.Designs {
		s.Plots = append(s.Plots, []scatter{{Across: scatterAxis{Name: "Bust"}, Up: scatterAxis{Name: "Height"}}, {Across: scatterAxis{Name: "Waist"}, Up: scatterAxis{Name: "Hip"}}})
	}
	for o := range p.outcomes {
		for d, advice := range o.Advice {
			best, found := advice.Best()
			if !found {
				o.Failure = advice[best].Failure
				continue
			}
			if !advice[best].Fits() {
				if best = -1; len(s.LeftOut[d]) < mostListed {
					s.LeftOut[d] = append(s.LeftOut[d], fitting{Wearer: o.Wearer, Answers: []answer{p.answer(d, advice)}})
				}
			}
			for i, at := range [...][2]float32{{o.Bust, o.Height}, {o.Waist, o.Hip}} {
				if plot := &s.Plots[d][i]; seen%every == 0 {
					plot.Dots = append(plot.Dots, dot{cm(at[0]), cm(at[1]), best, o.Name})
				}
			}
		}
		if seen++; o.Failure != "" {
			if s.Failures++; len(s.Failed) < mostListed {
				s.Failed = append(s.Failed, o.Wearer)
			}
		}
	}
	for _, plots := range s.Plots {
		for i := range plots {
			plots[i].Across.layOut(plots[i].Dots, func(d *dot) *float64 { return &d.X }, 50, 464)
			plots[i].Up.layOut(plots[i].Dots, func(d *dot) *float64 { return &d.Y }, 300, 10)
		}
	}
	return s
}

// layOut runs the axis between round figures, from one coordinate of the drawing to another, and moves the dots there.
func (a *scatterAxis) layOut(dots []dot, of func(*dot) *float64, from, to float64) {
	if len(dots) == 0 {
		return
	}
	var values []float64
	for i := range dots {
		values = append(values, *of(&dots[i]))
	}
	low, high := slices.Min(values)-1, slices.Max(values)+1
	step := view.RoundUp(max((high-low)/8, 1))
	low, high = math.Floor(low/step)*step, math.Ceil(high/step)*step
	place := func(value float64) float64 { return math.Round(10*(from+(to-from)*(value-low)/(high-low))) / 10 }
	for value := low; value <= high; value += step {
		a.Ticks = append(a.Ticks, scatterTick{place(value), value})
	}
	for i, value := range values {
		*of(&dots[i]) = place(value)
	}
}
