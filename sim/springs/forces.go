package springs

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// PlateDrag is the drag coefficient of a flat plate square to the flow.
const PlateDrag = 1.2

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
// Springs that follow one another from the same mass A are summed before its force is written, which is faster.
func (n *Network) addSprings(position, velocity, force []r3.Vec) {
	velocity, force = velocity[:len(position)], force[:len(position)]
	for i, springs := 0, n.Springs; i < len(springs); {
		a := springs[i].A
		from, going, sum := &position[a], &velocity[a], r3.Vec{}
		for ; i < len(springs) && springs[i].A == a; i++ {
			s := &springs[i]
			b := s.B
			span := r3.Sub(position[b], *from)
			squared := r3.Norm2(span) + shortest*shortest
			away := r3.Sub(velocity[b], *going)
			taut := s.Stiffness + (s.Damping*r3.Dot(away, span)-s.Stiffness*s.Rest*math.Sqrt(squared))*(1/squared) // tension / L
			pull := r3.Scale(taut, span)
			if n.Steadying > 0 {
				pull = along(pull, away, n.Steadying/2*(taut+math.Abs(taut))) // a branch on its sign would often be mispredicted
			}
			sum, force[b] = r3.Add(sum, pull), r3.Sub(force[b], pull)
		}
		force[a] = r3.Add(force[a], sum)
	}
}

// addWind presses on each triangle along its normal n with ½·density·coefficient·area·|u|·(u·n), where u is the velocity
// of the air past it. Each corner takes a third, with its own velocity in u·n, so that the air damps the shortest ripples too.
// Nothing gives shelter.
func (n *Network) addWind(position, velocity, force []r3.Vec) {
	if n.AirDensity == 0 {
		return
	}
	velocity, force = velocity[:len(position)], force[:len(position)]
	perCorner := n.AirDensity * PlateDrag / 2 / 6
	for _, t := range n.Triangles {
		a, b, c := t[0], t[1], t[2]
		doubled := r3.Cross(r3.Sub(position[b], position[a]), r3.Sub(position[c], position[a]))
		air := along(n.Wind, r3.Add(velocity[a], r3.Add(velocity[b], velocity[c])), -1.0/3)
		push := r3.Scale(perCorner*math.Sqrt(r3.Norm2(air)/(r3.Norm2(doubled)+shortest*shortest)), doubled)
		facing := r3.Dot(n.Wind, doubled)
		force[a] = along(force[a], push, facing-r3.Dot(velocity[a], doubled))
		force[b] = along(force[b], push, facing-r3.Dot(velocity[b], doubled))
		force[c] = along(force[c], push, facing-r3.Dot(velocity[c], doubled))
	}
}
