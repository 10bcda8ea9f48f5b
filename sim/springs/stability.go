package springs

import (
	"math"
	"math/cmplx"
	"math/rand/v2"

	"gonum.org/v1/gonum/lapack/gonum"
	"gonum.org/v1/gonum/spatial/r3"
)

// Mode is one of the ways in which a network can vibrate: its amplitude q obeys q″ + Damping·q′ + Frequency²·q = 0.
type Mode struct {
	Frequency float64 // rad/s
	Damping   float64 // 1/s
}

// StableStep returns the longest step at which the method does not make a mode grow, s.
// It is 0 if the mode grows at any step, and +Inf if at none.
func (m Method) StableStep(mode Mode) float64 {
	w, d := mode.Frequency, mode.Damping
	switch {
	case m == ImplicitEuler || w == 0 && d == 0:
		return math.Inf(1)
	case m == SemiImplicitEuler: // the root of h²ω² + 2·h·d = 4
		return 4 / (d + math.Sqrt(d*d+4*w*w))
	case d == 0:
		return 0
	}
	// Each step multiplies the mode's faster part, whose rate is λ, by 1 + hλ; the midpoint method adds (hλ)²/2.
	rate := -(complex(d, 0) + cmplx.Sqrt(complex(d*d-4*w*w, 0))) / 2
	size, cosine := cmplx.Abs(rate), -real(rate)/cmplx.Abs(rate)
	if m == ExplicitEuler {
		return 2 * cosine / size
	}
	stable, unstable := 0.0, 4.0 // |hλ|
	for range 60 {
		if r := (stable + unstable) / 2; r*r*r/4-cosine*r*r+2*cosine*cosine*r <= 2*cosine { // |1 + z + z²/2|² ≤ 1, over r
			stable = r
		} else {
			unstable = r
		}
	}
	return stable / size
}

// HighestFrequency returns that of the network's stiffest mode, for small moves about the shape that it has now, in rad/s.
// It takes about as long as thirty steps, for it builds a small matrix with the same largest eigenvalue by Lanczos's method.
func (n *Network) HighestFrequency() float64 {
	const rounds = 60
	count, random := len(n.Position), rand.New(rand.NewPCG(1, 1))
	still := Network{Position: n.Position, Velocity: make([]r3.Vec, count), Mass: make([]float64, count), Pinned: n.Pinned, force: make([]r3.Vec, count)}
	for _, s := range n.Springs {
		s.Damping = 0
		still.Springs = append(still.Springs, s)
	}
	var stiffness system // with no mass and no damping, a step of 1 s has K for its matrix
	stiffness.assemble(&still, 1)
	weight, before, now, next := make([]float64, count), make([]r3.Vec, count), make([]r3.Vec, count), make([]r3.Vec, count)
	for i, mass := range n.Mass {
		if !n.Pinned[i] {
			weight[i], next[i] = 1/math.Sqrt(mass), r3.Vec{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()}
		}
	}
	var diagonal, beside []float64
	for size := norm(next); len(diagonal) < rounds && size > 0; size = norm(next) {
		if len(diagonal) > 0 && size < 1e-9*diagonal[0] { // every mode has been found
			break
		}
		before, now, next = now, next, before
		for i := range now {
			now[i] = r3.Scale(1/size, now[i])
			stiffness.direction[i] = r3.Scale(weight[i], now[i])
		}
		own := stiffness.multiply()
		for i := range next {
			next[i] = along(along(r3.Scale(weight[i], stiffness.product[i]), now[i], -own), before[i], -size)
		}
		diagonal, beside = append(diagonal, own), append(beside, size)
	}
	if len(diagonal) == 0 || !(gonum.Implementation{}).Dsterf(len(diagonal), diagonal, beside[1:]) {
		return 0
	}
	return math.Sqrt(max(0, diagonal[len(diagonal)-1]))
}

func norm(vectors []r3.Vec) (size float64) {
	for _, v := range vectors {
		size += r3.Norm2(v)
	}
	return math.Sqrt(size)
}
