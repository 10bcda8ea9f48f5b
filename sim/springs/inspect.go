package springs

import "gonum.org/v1/gonum/spatial/r3"

// Forces sets force to the sum of the forces on each mass, N. Pins, contact and the correction are not forces here.
// Like Energy, it reads only the exported fields, so it needs no Rewire.
func (n *Network) Forces(force []r3.Vec) { n.sumForces(n.Position, n.Velocity, force) }

// Energy is in joules.
type Energy struct {
	Kinetic       float64
	Elastic       float64
	Gravitational float64 // from the origin
}

// Total is the sum of the three.
func (e Energy) Total() float64 { return e.Kinetic + e.Elastic + e.Gravitational }

// Energy returns that of the springs, and of the masses that are not pinned.
func (n *Network) Energy() (e Energy) {
	for i, mass := range n.Mass {
		if !n.Pinned[i] {
			e.Kinetic += mass * r3.Norm2(n.Velocity[i]) / 2
			e.Gravitational -= mass * r3.Dot(n.Gravity, n.Position[i])
		}
	}
	for i := range n.Springs {
		s := &n.Springs[i]
		stretch := length(r3.Sub(n.Position[s.B], n.Position[s.A])) - s.Rest
		e.Elastic += s.Stiffness * stretch * stretch / 2
	}
	return e
}
