package mannequin

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// chief marks the measurements that make a size. They win over those that are at odds with them.
var chief = [measure.KindCount]bool{measure.Height: true, measure.Bust: true, measure.Waist: true, measure.Hip: true}

// solve finds the least unusual betas for which the model reads what is wanted. If nobody has those,
// the measurements that pull hardest are eased until somebody might: first the lesser ones, then the chief.
func (f *fitter) solve() {
	const strongest, gentlest, unasked, easings = 80, 4, 2, 10 // pulls are in units of reach
	freedom := f.freedom()
	w, reach := f.wishes(freedom)
	for k, asked := range f.asked {
		if w.limit[k] = strongest / reach[k]; asked == 0 {
			w.limit[k] = unasked / reach[k]
		}
	}
	pulls := f.follow(&w, freedom)
	for _, easeChief := range []bool{false, true} {
		for range easings {
			excess, hardest := float64(oddness(f.betas)), 0.0
			for k, pull := range pulls {
				if chief[k] == easeChief {
					hardest = max(hardest, math.Abs(pull)*reach[k])
				}
			}
			if excess <= 1 || hardest <= gentlest {
				break
			}
			for k := range w.limit {
				if chief[k] == easeChief {
					w.limit[k] = min(w.limit[k], max(gentlest, hardest/excess)/reach[k])
				}
			}
			pulls = f.follow(&w, freedom)
		}
	}
}

// follow sets the betas to where the wishes pull them, and returns the pulls.
func (f *fitter) follow(w *wishes, freedom []float64) perKind {
	pulls := w.pulls()
	f.betas = f.start()
	for i, variance := range freedom {
		for k, slope := range &f.model.slopes[i] {
			f.betas[i] += float32(variance * pulls[k] * float64(slope))
		}
	}
	return pulls
}

// wishes sets up the problem, but for its limits. It also returns how far a standard deviation of the traits,
// other than height, moves each measurement. That is the scale on which pulls can be compared.
func (f *fitter) wishes(freedom []float64) (w wishes, reach perKind) {
	const (
		exact = 0.0001 // m: how closely an asked measurement is held
		loose = 0.3    // how closely the others are, as a share of their spread among people
	)
	drawn := f.predict(f.start())
	for k, wanted := range f.wanted {
		own := 0.0
		for i, variance := range freedom {
			slopes := &f.model.slopes[i]
			for j, slope := range slopes {
				w.coupling[k][j] += variance * float64(slopes[k]*slope)
			}
			if i > tallBeta {
				own += variance * float64(slopes[k]*slopes[k])
			}
		}
		reach[k] = math.Sqrt(max(own, 1e-6))
		w.gap[k], w.slack[k] = float64(wanted-drawn[k]), exact*exact
		if f.asked[k] == 0 {
			w.slack[k] = loose * loose * float64(learnt[f.sex].covariance[k][k]*wanted*wanted)
		}
	}
	return w, reach
}

// oddness is 1 for betas at the edge of what looks like a person, and more beyond it. Any height and weight will do.
func oddness(betas []float32) float32 {
	const flattest, fullest, bulkiest, oddestTrait = -0.8, 0.9, 12, 5
	breast := betas[breastBeta] + betas[heavyBreastBeta]
	most := max(breast/flattest, breast/fullest, mgl32.Abs(betas[bulkyBeta])/bulkiest)
	for _, beta := range betas[bulkyBeta+1:] {
		most = max(most, mgl32.Abs(beta)/oddestTrait)
	}
	return most
}

// freedom returns how readily each beta gives way, as a variance. Height and weight give way first.
func (f *fitter) freedom() []float64 {
	spread, heavy, female := Spread(), mgl32.Clamp(f.heaviness, 0, 1), float32(1-f.sex)
	// Far past the heavy drawing the neck would vanish, and far short of the slim one the belly. There the figure is scaled instead.
	past := max(f32.Ramp(0.8, 1.3, f.heaviness), f32.Ramp(-0.25, -0.6, f.heaviness))
	spread[maleBeta], spread[heavyManBeta-f.sex] = 0, 0
	spread[heavyWomanBeta+f.sex] *= 2 - 1.75*past
	spread[breastBeta] *= female * (1 - heavy)
	spread[heavyBreastBeta] *= female * heavy
	spread[tallBeta] *= 4
	spread[bulkyBeta] *= 1 + 3*past
	variances := make([]float64, len(spread))
	for i, s := range spread {
		variances[i] = float64(s * s)
	}
	return variances
}
