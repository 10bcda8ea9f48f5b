package springs

import "gonum.org/v1/gonum/spatial/r3"

// Method is a way to take a step in time.
type Method uint8

// The methods.
const (
	Midpoint          Method = iota // uses the velocities and forces of halfway through the step
	ExplicitEuler                   // uses those of its start
	SemiImplicitEuler               // changes the velocities first, and moves at the new ones
	ImplicitEuler                   // uses those of its end, which it solves for; it takes Outer's forces as of its start
)

// Step advances by h seconds.
func (n *Network) Step(h float64) {
	copy(n.from, n.Position)
	n.sumForces(n.Position, n.Velocity, n.force)
	switch n.Method {
	case Midpoint:
		n.advance(n.halfway, n.halfSpeed, n.Velocity, h/2)
		n.sumForces(n.halfway, n.halfSpeed, n.force)
		n.advance(n.Position, n.Velocity, n.halfSpeed, h)
	case ExplicitEuler:
		n.advance(n.Position, n.Velocity, n.Velocity, h)
	case SemiImplicitEuler:
		for i, w := range n.lightness {
			n.Velocity[i] = along(n.Velocity[i], n.force[i], h*w)
			n.Position[i] = along(n.Position[i], n.Velocity[i], h)
		}
	case ImplicitEuler:
		for i, change := range n.system.solve(n, h) {
			n.Velocity[i] = r3.Add(n.Velocity[i], change)
			n.Position[i] = along(n.Position[i], n.Velocity[i], h)
		}
	}
	if n.Correct {
		n.limiter.correct(n, h)
	}
	if n.Contact != nil {
		n.Contact(n.from, h)
	}
}

// advance finds the state that is h seconds on, going at the given velocities and under the latest forces.
func (n *Network) advance(position, velocity, going []r3.Vec, h float64) {
	for i, w := range n.lightness {
		position[i] = along(n.Position[i], going[i], h)
		velocity[i] = along(n.Velocity[i], n.force[i], h*w)
	}
}
