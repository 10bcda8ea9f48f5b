package multibody

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/mat"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// change is how a piece differs from the first guess at it: a shift along its axes in semi-axes,
// the logarithms of their growth, a turn, and how much squarer it is.
type change [knobs]float32

const knobs = 10

// squarer is the most by which an exponent changes. Beyond that a piece's edges would show on the skin.
const squarer = 0.35

// restraint holds each knob near zero. Without it a piece would grow out of sight inside its neighbour,
// and stick out when their joint bends. It is squared distance per squared change, in shares of the piece's area.
var restraint = change{2e-5, 2e-5, 2e-4, 1e-5, 1e-5, 1e-4, 3e-5, 3e-5, 1e-3, 2e-4}

func (c *change) applied(s solid) solid {
	var shift mgl32.Vec3
	for axis, size := range s.semiAxes {
		shift[axis] = c[axis] * size
		s.semiAxes[axis] = size * f32.Exp(c[3+axis])
	}
	s.placement = s.carry(placement{shift, turnOf(mgl32.Vec3(c[6:9]))})
	s.exponent += squarer * float32(math.Tanh(float64(c[9])*7))
	return s
}

// union fits pieces all at once, so that the flesh they will make passes through a skin.
type union struct {
	pieces  []piece // as last fitted
	guesses []solid
	changes []change
	skin    []sample
	size    float32 // of the figure, m
}

func newUnion(pieces []piece, skin []sample) *union {
	u := &union{pieces: pieces, changes: make([]change, len(pieces)), skin: skin}
	for _, p := range pieces {
		u.guesses = append(u.guesses, p.solid)
	}
	u.size = sizeOf(u.guesses)
	return u
}

// refine takes damped Gauss-Newton steps.
func (u *union) refine() {
	const rounds, damping, longest = 14, 1.15, 0.15
	for range rounds {
		normal, downhill := u.equations()
		for i, guess := range u.guesses {
			for k, value := range u.changes[i] {
				at, stiffness := i*knobs+k, float64(restraint[k]*guess.area()*guess.area())
				normal.SetSym(at, at, damping*(normal.At(at, at)+stiffness))
				downhill.SetVec(at, downhill.AtVec(at)-stiffness*float64(value))
			}
		}
		var step mat.VecDense
		if step.SolveVec(normal, downhill) != nil {
			return // the pieces stay as good as they have become
		}
		for i, guess := range u.guesses {
			for k := range knobs {
				u.changes[i][k] += mgl32.Clamp(float32(step.AtVec(i*knobs+k)), -longest, longest)
			}
			u.pieces[i].solid = u.changes[i].applied(guess)
		}
	}
}

// nudge is the step by which slopes are found.
const nudge = 0.01

// equations returns the normal equations of the distances from the points to the flesh.
func (u *union) equations() (*mat.SymDense, *mat.VecDense) {
	lumps, nudged := make([]lump, len(u.pieces)), make([][knobs]lump, len(u.pieces))
	for i, p := range u.pieces {
		lumps[i] = newLump(p.solid, newPowers(p.exponent))
		lumps[i].fillet = filletOf(p.solid, u.size)
		lumps[i].bound(1.5 * lumps[i].fillet)
		for k := range knobs {
			c := u.changes[i]
			c[k] += nudge
			s := c.applied(u.guesses[i])
			nudged[i][k] = newLump(s, newPowers(s.exponent))
		}
	}

	// A piece's share is how much of its own movement the flesh follows at a point.
	type pull struct {
		piece           int
		distance, share float32
	}
	n := len(u.pieces) * knobs
	normal, downhill := make([]float64, n*n), make([]float64, n)
	order := thickestFirst(len(lumps), func(i int) solid { return lumps[i].solid })
	var pulls []pull
	var unknowns []int
	var slopes []float64
	for _, sample := range u.skin {
		point := sample.point
		pulls, unknowns, slopes = pulls[:0], unknowns[:0], slopes[:0]
		outside := float32(far)
		for _, i := range order {
			if !lumps[i].mattersAt(point) {
				continue
			}
			next := pull{piece: i}
			next.distance, _ = lumps[i].distance(point)
			outside, next.share = blend(outside, next.distance, lumps[i].fillet)
			for k := range pulls {
				pulls[k].share *= 1 - next.share
			}
			pulls = append(pulls, next)
		}
		for _, p := range pulls {
			for k := 0; k < knobs && p.share > 0; k++ {
				d, _ := nudged[p.piece][k].distance(point)
				unknowns, slopes = append(unknowns, p.piece*knobs+k), append(slopes, float64(p.share*(d-p.distance)/nudge))
			}
		}
		for a, row := range unknowns {
			weighted := float64(sample.area) * slopes[a]
			downhill[row] -= weighted * float64(outside)
			for b, column := range unknowns[a:] {
				normal[min(row, column)*n+max(row, column)] += weighted * slopes[a+b]
			}
		}
	}
	return mat.NewSymDense(n, normal), mat.NewVecDense(n, downhill)
}
