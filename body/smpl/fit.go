package smpl

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/parallel"
)

// fittedBetas is how many betas have a slider and are fitted. Later ones barely move a tape.
const fittedBetas = 10

// Fitter finds the betas of one model for given measurements. It keeps what each beta does to the tape,
// which is half the work of a fit. Goroutines may share one.
type Fitter struct {
	model  *body.Model
	slopes []measure.Values       // per beta, the change from 0 to +1
	last   atomic.Pointer[sample] // the body that the last call started from
}

// sample is a body that has been measured.
type sample struct {
	betas  []float32
	values measure.Values
}

// NewFitter measures the model's average body, and that of each of its first ten betas.
func NewFitter(model *body.Model) (*Fitter, error) {
	f := &Fitter{model: model, slopes: make([]measure.Values, min(len(model.Shapes), fittedBetas))}
	average, err := f.measured(make([]float32, len(f.slopes)))
	if err != nil {
		return nil, err
	}
	f.last.Store(average)
	failures := make([]error, len(f.slopes))
	parallel.For(len(f.slopes), func(i int) { f.slopes[i], failures[i] = f.slope(average, i) })
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *Fitter) slope(average *sample, beta int) (slope measure.Values, err error) {
	for _, step := range []float32{1, -1, 0.1} { // a model's betas may be on a scale where 1 is no person
		betas := slices.Clone(average.betas)
		betas[beta] = step
		var moved *sample
		if moved, err = f.measured(betas); err == nil {
			for k := range slope {
				slope[k] = (moved.values[k] - average.values[k]) / step
			}
			return slope, nil
		}
	}
	return slope, fmt.Errorf("with beta %d changed, %w", beta, err)
}

func (f *Fitter) measured(betas []float32) (*sample, error) {
	taken, err := measure.Take(f.model.Rig(betas).Stand())
	if err != nil {
		return nil, err
	}
	return &sample{betas, taken.Values()}, nil
}

// begin checks what is asked, and measures the body to start from unless that is the last one.
func (f *Fitter) begin(start []float32, asked measure.Values) (*sample, error) {
	for _, k := range measure.Kinds() {
		if low, high := k.Range(); asked[k] != 0 && !(asked[k] > low/2 && asked[k] < high*2) {
			return nil, fmt.Errorf("%s cannot be %.4g %s", k, k.Shown(asked[k], false), k.Unit(false))
		}
	}
	if slices.ContainsFunc(start, func(beta float32) bool { return !(math.Abs(float64(beta)) < math.MaxFloat32) }) {
		return nil, errors.New("a beta is not a finite number")
	}
	betas := make([]float32, max(len(start), len(f.slopes)))
	copy(betas, start)
	if last := f.last.Load(); slices.Equal(last.betas, betas) {
		return last, nil
	}
	s, err := f.measured(betas)
	if err != nil { // the sliders were pushed past any person, so start afresh
		s, err = f.measured(make([]float32, len(betas)))
	}
	if err == nil {
		f.last.Store(s)
	}
	return s, err
}

// Estimate is a first step of Fit, for use while a slider is dragged. It measures no body while start stays the same.
func (f *Fitter) Estimate(start []float32, asked measure.Values) ([]float32, error) {
	from, err := f.begin(start, asked)
	if err != nil {
		return nil, err
	}
	return newProblem(f.slopes, from, asked).solve(from), nil
}

// Fit returns the betas nearest to start whose body has the measurements asked for; those that are 0 follow freely.
// If no plausible body has them, it returns the one that comes nearest, so measure the result to learn by how much.
// Start may be nil, for the average body, which also stands in for one that cannot be measured.
// Betas after the first ten are not fitted.
func (f *Fitter) Fit(start []float32, asked measure.Values) ([]float32, error) {
	const mostSteps, settled = 10, 0.005 // in betas; a tape then moves by under half a millimetre
	best, err := f.begin(start, asked)
	if err != nil {
		return nil, err
	}
	p := newProblem(f.slopes, best, asked)
	reach := float32(1)
	for range mostSteps {
		betas := p.solve(best)
		var moved float32
		for i, beta := range best.betas {
			betas[i] = beta + reach*(betas[i]-beta)
			moved = max(moved, mgl32.Abs(betas[i]-beta))
		}
		if moved < settled {
			break
		}
		next, err := f.measured(betas)
		if err == nil {
			p.learn(best, next)
		}
		if err == nil && p.cost(next) < p.cost(best) {
			best, reach = next, min(1, 2*reach)
		} else {
			reach /= 2
		}
	}
	return slices.Clone(best.betas), nil
}
