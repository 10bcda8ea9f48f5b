package sim

import (
	"math"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	mostIterations = 25
	// A solve ends sooner once what is left of it would move the cloth by less than this, m, as a root mean square.
	// It is the rounding of a position 1 m from the origin, so only cloth that is all but still gets there.
	finestMove = 1.2e-7
)

// solveSystem adds the cloth's own forces to all that has been entered, and finds each row's correction.
// It reports whether they are finite.
func (s *Solver) solveSystem() bool {
	if s.explicit != nil {
		return s.stepSprings()
	}
	s.closeLinks()
	s.inParts((*Solver).stretch)
	s.inParts((*Solver).assemble)
	s.coarse.update(s.kernels)
	return finite(s.iterate())
}

// iterate runs conjugate gradients from zero, preconditioned by block Jacobi plus the coarse level.
// It returns the residual times the preconditioned residual, J.
func (s *Solver) iterate() float32 {
	var before float32
	enough := s.mass * s.rate * s.rate * finestMove * finestMove // J; every other stiffness only makes the move smaller
	remaining := s.inParts((*Solver).beginSolve)
	for i := range mostIterations {
		remaining += s.coarse.factor.solve(s.system.Coarse, s.kernels)
		if !(remaining > enough) {
			break
		}
		if s.beta = 0; i > 0 {
			s.beta = remaining / before
		}
		s.inParts((*Solver).redirect)
		curvature := s.inParts((*Solver).multiply)
		if curvature <= 0 {
			break
		}
		s.alpha, before = remaining/curvature, remaining
		remaining = s.inParts((*Solver).descend)
	}
	return remaining
}

func finite(x float32) bool { return vec.Abs(x) <= math.MaxFloat32 }

func (s *Solver) beginSolve(part int) {
	p := &s.parts[part]
	first, end := p.rows()
	s.unlumpLinks(p)
	clear(p.Solution)
	clear(p.Scratch)
	clear(p.Search[first:end])
	p.sum = s.kernels.Descend(&p.System, 0)
}

func (s *Solver) redirect(part int) { s.kernels.Redirect(&s.parts[part].System, s.beta) }

func (s *Solver) multiply(part int) {
	p := &s.parts[part]
	p.sum = s.kernels.Multiply(&p.System) + s.stretchLinks(part)
}

func (s *Solver) descend(part int) {
	p := &s.parts[part]
	s.spreadLinks(p, p.Scratch)
	p.sum = s.kernels.Descend(&p.System, s.alpha)
}

// correction is how far the solve moves a row from its predicted place.
func (s *Solver) correction(row int) vec.V {
	return s.system.Solution[uint(row)/kernel.Width].At(int(uint(row) % kernel.Width))
}
