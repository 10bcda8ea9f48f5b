package smpl

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

const (
	// plausible is the length of the betas' vector that 999 in 1000 bodies stay within, when each of ten is standard normal.
	plausible = 5.5
	// finestMiss is the miss of a main measurement that costs as much as moving one beta by 1, m.
	finestMiss = 0.0005
	// coarsestMiss is the most that this grows to. Unbounded, a far target would excuse any miss, and give the average body, m.
	coarsestMiss = 0.005
	// slopeArm turns a shoulder's slope into the fall at its tip, so that all misses are lengths, m.
	slopeArm = 0.13
)

// problem is the search for betas b that make |misses / slack|² + |b - start|² least, while |b| stays within radius.
// The slack grows with the misses that remain: when they cannot all be met, a likely body is worth more than the last millimetre.
type problem struct {
	asked  measure.Values
	kinds  []measure.Kind // those asked for
	slopes *mat.Dense     // of the misses, by kind and beta
	start  *mat.VecDense
	radius float64
	slack  float64 // m
}

func newProblem(slopes []measure.Values, start *sample, asked measure.Values) *problem {
	p := &problem{asked: asked, kinds: slices.DeleteFunc(measure.Kinds(), func(k measure.Kind) bool { return asked[k] == 0 })}
	if len(p.kinds) == 0 || len(slopes) == 0 {
		return p
	}
	p.slopes = mat.NewDense(len(p.kinds), len(slopes), nil)
	p.slopes.Apply(func(row, beta int, _ float64) float64 { return weighted(p.kinds[row], slopes[beta][p.kinds[row]]) }, p.slopes)
	p.start = p.betas(start)
	p.radius = max(plausible, p.start.Norm(2))
	return p
}

func weighted(k measure.Kind, miss float32) float64 {
	if k == measure.ShoulderSlope {
		miss *= slopeArm
	}
	return float64(miss * importance(k))
}

func (p *problem) betas(s *sample) *mat.VecDense {
	_, count := p.slopes.Dims()
	betas := mat.NewVecDense(count, nil)
	for i := range count {
		betas.SetVec(i, float64(s.betas[i]))
	}
	return betas
}

func (p *problem) misses(s *sample) *mat.VecDense {
	misses := mat.NewVecDense(len(p.kinds), nil)
	for row, k := range p.kinds {
		misses.SetVec(row, weighted(k, s.values[k]-p.asked[k]))
	}
	return misses
}

// cost judges a body by the slack of the last solve.
func (p *problem) cost(s *sample) float64 {
	moved := p.betas(s)
	moved.SubVec(moved, p.start)
	return math.Hypot(p.misses(s).Norm(2)/p.slack, moved.Norm(2))
}

// solve returns the best betas, if the measurements were linear around the sample.
func (p *problem) solve(near *sample) []float32 {
	betas := slices.Clone(near.betas)
	if p.slopes == nil {
		return betas
	}
	var wanted, left mat.VecDense // slopes·b should equal wanted
	wanted.MulVec(p.slopes, p.betas(near))
	wanted.SubVec(&wanted, p.misses(near))
	p.slack = finestMiss
	best := p.within(&wanted)
	for range 3 {
		left.MulVec(p.slopes, best)
		left.SubVec(&left, &wanted)
		if rms := min(left.Norm(2)/math.Sqrt(float64(left.Len())), coarsestMiss); rms > p.slack {
			p.slack = rms
			best = p.within(&wanted)
		}
	}
	for i := range best.Len() {
		betas[i] = float32(best.AtVec(i))
	}
	return betas
}

// within solves the normal equations, with just enough pull towards the average body to stay within the radius.
func (p *problem) within(wanted *mat.VecDense) *mat.VecDense {
	var normal mat.SymDense
	normal.SymOuterK(1/(p.slack*p.slack), p.slopes.T())
	var right mat.VecDense
	right.MulVec(p.slopes.T(), wanted)
	right.AddScaledVec(p.start, 1/(p.slack*p.slack), &right)

	// Along its eigenvectors each equation stands alone, so any pull can be tried at no cost.
	var eigen mat.EigenSym
	if !eigen.Factorize(&normal, true) {
		return p.start
	}
	var axes mat.Dense
	eigen.VectorsTo(&axes)
	var turned mat.VecDense
	turned.MulVec(axes.T(), &right)
	along := mat.NewVecDense(turned.Len(), nil)
	fits := func(pull float64) bool {
		for i, stiffness := range eigen.RawValues() {
			along.SetVec(i, turned.AtVec(i)/(stiffness+1+pull))
		}
		return along.Norm(2) <= p.radius
	}
	low, high := 0.0, turned.Norm(2)/p.radius
	for range 50 {
		if middle := (low + high) / 2; fits(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	fits(high)
	var betas mat.VecDense
	betas.MulVec(&axes, along)
	return &betas
}

// learn corrects the slopes by what a step between two bodies really did (Broyden's update).
func (p *problem) learn(from, to *sample) {
	step, surprise := p.betas(to), p.misses(to)
	step.SubVec(step, p.betas(from))
	var expected mat.VecDense
	expected.MulVec(p.slopes, step)
	surprise.SubVec(surprise, p.misses(from))
	surprise.SubVec(surprise, &expected)
	const shortStep = 0.05 // over which a tape's jitter outweighs its slope
	p.slopes.RankOne(p.slopes, 1/(mat.Dot(step, step)+shortStep*shortStep), surprise, step)
}
