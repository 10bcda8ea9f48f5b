package springs

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

const (
	solveTolerance = 1e-4 // of the first residual
	mostIterations = 400
)

// system is the equation of an implicit step, with the forces made linear about its start (Baraff and Witkin, 1998):
//
//	(M + h·C + h²·K)·Δv = h·(f − h·K·v)
//
// K and C are how the forces fall with position and with velocity. It is solved by conjugate gradients.
type system struct {
	couplings []coupling
	inertia   []float64 // of each mass, with its air drag, kg
	sail      []r3.Vec  // the air's share of h·C at a mass is sail·sailᵀ
	ease      []float64 // the preconditioner, 1/kg; 0 where pinned

	change, residual, direction, product []r3.Vec
}

// coupling is a spring's block of the matrix: lengthwise·axis·axisᵀ + everyWay·I, kg.
type coupling struct {
	a, b                 int32
	axis                 r3.Vec
	lengthwise, everyWay float64
}

func (c *coupling) times(x r3.Vec) r3.Vec {
	return along(r3.Scale(c.everyWay, x), c.axis, c.lengthwise*r3.Dot(c.axis, x))
}

// solve returns each mass's change of velocity, given the forces at the start of the step.
func (s *system) solve(n *Network, h float64) []r3.Vec {
	s.assemble(n, h)
	clear(s.change)
	clear(s.direction)
	size := 0.0
	for i, r := range s.residual {
		size += s.ease[i] * r3.Norm2(r)
	}
	enough, kept := solveTolerance*solveTolerance*size, 0.0
	for iteration := 0; size > enough && iteration < mostIterations; iteration++ {
		for i, r := range s.residual {
			s.direction[i] = along(r3.Scale(s.ease[i], r), s.direction[i], kept)
		}
		stride, next := size/s.multiply(), 0.0
		for i, d := range s.direction {
			s.change[i], s.residual[i] = along(s.change[i], d, stride), along(s.residual[i], s.product[i], -stride)
			next += s.ease[i] * r3.Norm2(s.residual[i])
		}
		size, kept = next, next/size
	}
	return s.change
}

func (s *system) assemble(n *Network, h float64) {
	count := len(n.Position)
	s.couplings, s.inertia, s.sail, s.ease = sized(s.couplings, len(n.Springs)), sized(s.inertia, count), sized(s.sail, count), sized(s.ease, count)
	s.change, s.residual, s.direction, s.product = sized(s.change, count), sized(s.residual, count), sized(s.direction, count), sized(s.product, count)
	s.findSails(n, h)
	for i, mass := range n.Mass {
		s.inertia[i], s.residual[i] = mass*(1+h*n.Drag), r3.Scale(h, n.force[i])
		s.ease[i] = s.inertia[i] + r3.Norm2(s.sail[i])/3
	}
	for i := range n.Springs {
		spring, c := &n.Springs[i], &s.couplings[i]
		a, b := spring.A, spring.B
		span := r3.Sub(n.Position[b], n.Position[a])
		l, stiff := length(span)+shortest, h*h*spring.Stiffness
		sideways := stiff * max(0, 1-spring.Rest/l) // a squeezed spring's would be negative, and the matrix must be positive
		*c = coupling{a, b, r3.Scale(1/l, span), stiff - sideways, sideways}
		coming := c.times(r3.Sub(n.Velocity[b], n.Velocity[a]))
		s.residual[a], s.residual[b] = r3.Add(s.residual[a], coming), r3.Sub(s.residual[b], coming)
		c.lengthwise += h * spring.Damping
		s.ease[a] += c.everyWay + c.lengthwise/3
		s.ease[b] += c.everyWay + c.lengthwise/3
	}
	for i, diagonal := range s.ease {
		if s.ease[i] = 0; !n.Pinned[i] {
			s.ease[i] = 1 / diagonal
		}
	}
}

// findSails works out how the air resists each mass along its normal, as if its triangles all moved with it.
func (s *system) findSails(n *Network, h float64) {
	if clear(s.sail); n.AirDensity == 0 {
		return
	}
	for _, t := range n.Triangles {
		doubled := r3.Cross(r3.Sub(n.Position[t[1]], n.Position[t[0]]), r3.Sub(n.Position[t[2]], n.Position[t[0]]))
		for _, corner := range t {
			s.sail[corner] = along(s.sail[corner], doubled, 1.0/6)
		}
	}
	for i, area := range s.sail {
		perArea := h * n.AirDensity * PlateDrag * length(r3.Sub(n.Wind, n.Velocity[i]))
		s.sail[i] = r3.Scale(math.Sqrt(perArea/(length(area)+shortest)), area)
	}
}

// multiply sets product to the matrix times direction, and returns their dot product.
func (s *system) multiply() (dot float64) {
	x, y := s.direction, s.product[:len(s.direction)]
	for i, d := range x {
		y[i] = along(r3.Scale(s.inertia[i], d), s.sail[i], r3.Dot(s.sail[i], d))
	}
	for i := range s.couplings {
		c := &s.couplings[i]
		pull := c.times(r3.Sub(x[c.b], x[c.a]))
		y[c.a], y[c.b] = r3.Sub(y[c.a], pull), r3.Add(y[c.b], pull)
	}
	for i, d := range x {
		dot += r3.Dot(d, y[i])
	}
	return dot
}
