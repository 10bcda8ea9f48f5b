package fit

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Trial is one size of one design on one body.
type Trial struct {
	Size     string
	Reports  []Report // one for each pose, or one that is estimated
	Pictures [][]byte // JPEGs, one for each report if there are any
	Failure  string   // why there are no reports
}

// Draped reports whether its figures come from the solver.
func (t Trial) Draped() bool { return len(t.Reports) > 0 && !t.Reports[0].Estimated }

// Fits reports whether it does in every pose.
func (t Trial) Fits() bool {
	return len(t.Reports) > 0 && !slices.ContainsFunc(t.Reports, func(r Report) bool { return !r.Fits() })
}

// Faults puts what is wrong into sentences. A fault that several poses have is told once, for the one where it is worst.
func (t Trial) Faults(w Words) (causes, sentences []string) {
	return t.faults(w, func(int) bool { return true })
}

func (t Trial) faults(w Words, wanted func(layer int) bool) (causes, sentences []string) {
	type kind struct {
		layer int
		cause string
	}
	var kinds []kind
	var worst []float32
	for _, r := range t.Reports {
		for _, f := range r.Faults() {
			var pressure float32
			if f.Reading != nil {
				pressure = f.Reading.Peak
			}
			switch at := slices.Index(kinds, kind{f.Layer, f.cause()}); {
			case !wanted(f.Layer):
			case at < 0:
				kinds, worst = append(kinds, kind{f.Layer, f.cause()}), append(worst, pressure)
				causes, sentences = append(causes, f.cause()), append(sentences, w.Fault(r, f))
			case pressure > worst[at]:
				worst[at], sentences[at] = pressure, w.Fault(r, f)
			}
		}
	}
	return causes, sentences
}

// departure is how far the trial is from the fit that was meant, as a share of the body's size. It counts a close region for more
// than a full one, the trunk for more than a limb, and too little cloth for more than too much.
func (t Trial) departure() float64 {
	if len(t.Reports) == 0 {
		return math.Inf(1)
	}
	const usualHeight, full, limb, small = 1.7, 0.15, 0.25, 2
	var sum, weights float64
	for _, g := range t.Reports[0].Garments {
		if g.Readings == nil { // it is not on the body
			return 1
		}
		sum, weights = sum+math.Pow(float64(g.Taller)/usualHeight, 2), weights+1
		for _, r := range g.Readings {
			if !g.Drafted && r.girthed() && r.Region != neck { // no ease is known to be meant, so a nest's closest size breaks the tie
				sum += 1e-7 * math.Abs(float64(r.Ease()/r.Body))
			}
			if !g.Drafted || !r.girthed() || r.Region == neck {
				continue
			}
			surplus, weight := float64((r.Ease()-r.Meant)/r.Body), 1/(1+math.Pow(float64(max(r.Meant, 0)/r.Body)/full, 2))
			if paired(r.Region) {
				weight *= limb
			}
			if weights += weight; surplus < 0 {
				weight *= small
			}
			sum += weight * surplus * surplus
		}
	}
	return math.Sqrt(sum / weights)
}

// Advice is every size of one design on one body.
type Advice []Trial

// Best returns the trial that is nearest to the fit that was meant, among those that fit if any does.
// A size that was cut for this very body is the best whatever its faults, for they are the design's. It is false if every drape failed.
func (a Advice) Best() (at int, found bool) {
	rank := func(t Trial) float64 {
		if t.Fits() || t.matches() {
			return t.departure()
		}
		return 1 + t.departure()
	}
	for i, t := range a {
		if rank(t) < rank(a[at]) {
			at = i
		}
	}
	return at, len(a) > 0 && len(a[at].Reports) > 0
}

// Recommended returns the best size, unless it has faults and was cut for another body.
func (a Advice) Recommended() (size string, found bool) {
	at, found := a.Best()
	if !found || !a[at].Fits() && !a[at].matches() {
		return "", false
	}
	return a[at].Size, true
}

func (t Trial) matches() bool {
	const matched = 0.005
	return t.departure() < matched && slices.ContainsFunc(t.Reports[0].Garments, func(g GarmentFit) bool { return g.Drafted })
}

// estimate carries the report on a standing figure over to another, by their girths and Laplace's law.
func (r Report) estimate(from, to measure.Values, band scene.Band) Report {
	estimated := Report{Pose: r.Pose, Estimated: true, Garments: slices.Clone(r.Garments)}
	for i := range estimated.Garments {
		g := &estimated.Garments[i]
		if g.Readings = slices.DeleteFunc(slices.Clone(g.Readings), func(r Reading) bool { return !r.girthed() }); g.Drafted {
			g.Taller += from[measure.Height] - to[measure.Height]
		}
		for k := range g.Readings {
			g.Readings[k].resize(to[tapes[g.Readings[k].Region]] / from[tapes[g.Readings[k].Region]])
		}
	}
	estimated.judge(band)
	return estimated
}

// resize gives a reading the figures for a girth that is so many times as long.
func (r *Reading) resize(times float32) {
	const unevenness = 2 // the usual peak over the mean: a body is no cylinder
	before, strain := r.hoopPressure(), r.hoopStrain()
	r.Body *= times
	gain := r.hoopPressure() - before
	r.Mean, r.Strain, r.Load = max(r.Mean+gain, 0), max(r.Strain+r.hoopStrain()-strain, 0), 0
	r.Peak = max(r.Peak+unevenness*gain, r.Mean)
}

func (t Tape) hoopStrain() float32 { return max(t.Body/t.Cut-1, 0) }

// hoopPressure is the mean that the fabric's tension gives round any convex girth, Pa.
func (t Tape) hoopPressure() float32 { return 2 * math.Pi * t.Stiffness * t.hoopStrain() / t.Body }
