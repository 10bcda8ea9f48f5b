package mannequin

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

// perKind holds a number for each kind of measurement.
type perKind = [measure.KindCount]float64

// wishes is a least-squares problem in its dual form. Each measurement pulls on the body until it has the
// value wished for, but with no more than a limited force. So a wish that can be met is met exactly,
// and one that cannot neither deforms the body without end nor spoils the others.
type wishes struct {
	coupling [measure.KindCount]perKind // how far a unit pull on one measurement moves each: their covariance
	gap      perKind                    // from the value with no pull to the one wished for
	slack    perKind                    // the variance of the wish itself
	limit    perKind                    // on the pull; 0 where there is no wish
}

// pulls solves (coupling + slack) · pulls = gap within the limits, by the active set method:
// a pull that reaches its limit is held there until the others leave it too strong.
func (w *wishes) pulls() (pulls perKind) {
	var held [measure.KindCount]bool
	for range 4 * measure.KindCount {
		step, share, blocked := w.step(&pulls, &held), 1.0, -1
		for k, by := range step {
			if room := (math.Copysign(w.limit[k], by) - pulls[k]) / by; by != 0 && room < share {
				share, blocked = room, k
			}
		}
		for k, by := range step {
			pulls[k] += share * by
		}
		if blocked >= 0 {
			held[blocked] = true
		} else if k := w.overPulled(&pulls, &held); k >= 0 {
			held[k] = false
		} else {
			break
		}
	}
	return pulls
}

// miss is how far a measurement falls short of its wish.
func (w *wishes) miss(k int, pulls *perKind) float64 {
	return w.gap[k] - dot(&w.coupling[k], pulls) - w.slack[k]*pulls[k]
}

// step returns the change of the pulls that are not held which meets their wishes.
func (w *wishes) step(pulls *perKind, held *[measure.KindCount]bool) (step perKind) {
	free := func(k int) bool { return !held[k] && w.limit[k] > 0 }
	matrix, misses := mat.NewSymDense(measure.KindCount, nil), mat.NewVecDense(measure.KindCount, nil)
	for k := range measure.KindCount {
		matrix.SetSym(k, k, w.coupling[k][k]+w.slack[k])
		if !free(k) {
			continue
		}
		misses.SetVec(k, w.miss(k, pulls))
		for j := range k {
			if free(j) {
				matrix.SetSym(j, k, w.coupling[j][k])
			}
		}
	}
	var factors mat.Cholesky
	if !factors.Factorize(matrix) || factors.SolveVecTo(mat.NewVecDense(measure.KindCount, step[:]), misses) != nil {
		return perKind{}
	}
	return step
}

// overPulled returns a measurement that is held at its limit although that takes it past its wish, or -1.
func (w *wishes) overPulled(pulls *perKind, held *[measure.KindCount]bool) int {
	for k := range held {
		if held[k] && w.miss(k, pulls)*pulls[k] < 0 {
			return k
		}
	}
	return -1
}

func dot(a, b *perKind) (sum float64) {
	for k := range a {
		sum += a[k] * b[k]
	}
	return sum
}
