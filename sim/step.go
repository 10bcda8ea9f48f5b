package sim

import (
	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	h = StepSeconds

	iterations = 25
	// A step linearises this far along the old velocity. At the old position, moving cloth would show a false strain.
	lead = 0.9
	// Yarn multipliers follow the strain at relaxShare of the capped stiffness. Cloth moves slowly in a drag above
	// thickAir, 1/s, so they slow down with it; if they ran ahead, finely meshed cloth would sway for ever.
	relaxShare = 0.1
	thickAir   = 15
	// No vertex goes faster than this, m/s, however hard it is pulled.
	topSpeed = 5
)

// Step advances the cloth by StepSeconds. It allocates nothing.
func (s *Solver) Step() {
	s.predict()
	s.addStitches()
	s.addPins()
	s.kernels.Stretch(s.triangles, s.predicted, s.sides)
	s.kernels.Assemble(&s.system, s.predicted, s.sides)
	s.coarse.update(&s.system, s.kernels)
	s.solve()
	s.readPins()
	s.advance()
	s.kernels.Relax(s.triangles, s.position, relaxShare*thickAir/max(thickAir, s.Conditions.Drag))
}

// predict chooses where to linearise, and starts each row off with its inertia, drag, weight and contact.
func (s *Solver) predict() {
	clear(s.system.Own)
	clear(s.system.Residual)
	resistance := 1/(h*h) + s.Conditions.Drag/h       // per unit of mass and of distance moved
	ahead := h * min(lead, 1/(1+s.Conditions.Drag*h)) // no further than drag would let it coast
	for row := range s.particles {
		mass := s.particles[row].mass
		if mass == 0 {
			continue
		}
		x, v, c := s.position[row].V, s.velocity[row], &s.contacts[row]
		p := s.slide(c, x, v.Scale(ahead), 0)
		s.predicted[row].V = p

		acceleration := v.Scale(1/h).Along(p.Sub(x), -resistance)
		acceleration.Y -= s.Conditions.Gravity
		s.tie(row, acceleration.Scale(mass), mass*resistance)
		s.addContact(row, c)
	}
}

// tie adds an outer force on a row, and a stiffness that is the same in every direction.
func (s *Solver) tie(row int, force vec.V, stiffness float32) {
	slice, lane := uint(row)/kernel.Width, int(uint(row)%kernel.Width)
	residual, diagonal := &s.system.Residual[slice], &s.system.Own[slice].Diagonal
	residual.Set(lane, residual.At(lane).Add(force))
	diagonal.Set(lane, diagonal.At(lane).Add(vec.V{X: stiffness, Y: stiffness, Z: stiffness}))
}

// stiffen adds stiffness along the unit vector n only.
func (s *Solver) stiffen(row int, n vec.V, stiffness float32) {
	own, lane := &s.system.Own[uint(row)/kernel.Width], int(uint(row)%kernel.Width)
	own.Diagonal.Set(lane, own.Diagonal.At(lane).Along(vec.V{X: n.X * n.X, Y: n.Y * n.Y, Z: n.Z * n.Z}, stiffness))
	own.Off.Set(lane, own.Off.At(lane).Along(vec.V{X: n.X * n.Y, Y: n.Y * n.Z, Z: n.Z * n.X}, stiffness))
}

// solve runs conjugate gradients from zero, preconditioned by block Jacobi plus the coarse level.
func (s *Solver) solve() {
	system, k := &s.system, s.kernels
	clear(system.Solution)
	clear(system.Search)
	clear(system.Scratch)
	var alpha, before float32
	for i := 0; ; i++ {
		remaining := k.Descend(system, alpha)
		if i == iterations {
			return
		}
		remaining += s.coarse.factor.solve(system.Coarse, k)
		if !(remaining > 1e-24) {
			return
		}
		var beta float32
		if i > 0 {
			beta = remaining / before
		}
		k.Redirect(system, beta)
		curvature := k.Multiply(system)
		if !(curvature > 0) {
			return
		}
		alpha, before = remaining/curvature, remaining
	}
}

// correction is how far the solve moves a row from its predicted place.
func (s *Solver) correction(row int) vec.V {
	return s.system.Solution[uint(row)/kernel.Width].At(int(uint(row) % kernel.Width))
}

// advance moves the cloth to the solution, and carries the contacts over to the next step.
func (s *Solver) advance() {
	var squares, count float32
	for row := range s.particles {
		if s.particles[row].mass == 0 {
			continue
		}
		c, delta := &s.contacts[row], s.correction(row)
		s.readContact(row, c, delta)
		x := s.slide(c, s.predicted[row].V, delta.Limit(topSpeed*h), c.sink())
		v := x.Sub(s.position[row].V).Scale(1 / h).Limit(topSpeed)
		s.position[row].V, s.velocity[row] = x, v
		squares, count = squares+v.Dot(v), count+1
	}
	s.speed = vec.Sqrt(squares / count)
}
