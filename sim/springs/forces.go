package springs

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// plateDrag is the drag coefficient of a flat plate square to the flow.
const plateDrag = 1.2

// sumForces works out the force on every mass at a state, N.
func (n *Network) sumForces(position, velocity, force []r3.Vec) {
	for i, mass := range n.Mass {
		force[i] = r3.Scale(mass, along(n.Gravity, r3.Sub(n.Wind, velocity[i]), n.Drag))
	}
	n.addSprings(position, velocity, force)
	n.addWind(position, velocity, force)
	if n.Outer != nil {
		n.Outer(position, velocity, force)
	}
}

// addSprings pulls the ends of each spring together with Hooke's k·(L − L₀), and the damping c·dL/dt.
func (n *Network) addSprings(position, velocity, force []r3.Vec) {
	velocity, force = velocity[:len(position)], force[:len(position)]
	for i := range n.Springs {
		s := &n.Springs[i]
		a, b := s.A, s.B
		span := r3.Sub(position[b], position[a])
		l := length(span) + shortest
		perLength := 1 / l
		parting := r3.Dot(r3.Sub(velocity[b], velocity[a]), span) * perLength
		pull := r3.Scale((s.Stiffness*(l-s.Rest)+s.Damping*parting)*perLength, span)
		force[a], force[b] = r3.Add(force[a], pull), r3.Sub(force[b], pull)
	}
}

// addWind presses on each triangle along its normal n with ½·density·coefficient·area·|u|·(u·n), where u is the velocity
// of the air past it, and shares that among the corners. Nothing gives shelter.
func (n *Network) addWind(position, velocity, force []r3.Vec) {
	if n.AirDensity == 0 {
		return
	}
	velocity, force = velocity[:len(position)], force[:len(position)]
	perCorner := n.AirDensity * plateDrag / 2 / 6
	for _, t := range n.Triangles {
		a, b, c := t[0], t[1], t[2]
		doubled := r3.Cross(r3.Sub(position[b], position[a]), r3.Sub(position[c], position[a]))
		air := along(n.Wind, r3.Add(velocity[a], r3.Add(velocity[b], velocity[c])), -1.0/3)
		push := r3.Scale(perCorner*r3.Dot(air, doubled)*math.Sqrt(r3.Norm2(air)/(r3.Norm2(doubled)+shortest*shortest)), doubled)
		force[a], force[b], force[c] = r3.Add(force[a], push), r3.Add(force[b], push), r3.Add(force[c], push)
	}
}
