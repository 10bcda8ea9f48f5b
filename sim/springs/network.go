// Package springs is cloth as point masses joined by damped springs, with gravity, wind and air drag, and with a
// correction of the springs that stretch too far. docs/reference/springs.md has the equations.
//
// Fill in a [Network], call [Network.Rewire], and then [Network.Step]. [Method.StableStep] says how long a step may be.
//
// It works in double precision, because a very short step moves a mass by less than single precision can hold.
package springs

import "gonum.org/v1/gonum/spatial/r3"

// Kind is the job that a spring does in a cloth. It has no effect on the spring's force.
type Kind uint8

// The kinds of spring.
const (
	Tensile Kind = iota // along a thread, to the next mass
	Shear               // across a cell of the weave
	Bend                // along a thread, to the next mass but one
)

// Spring joins the masses numbered A and B.
type Spring struct {
	A, B      int32
	Kind      Kind
	Rest      float64 // length, m
	Stiffness float64 // N/m
	Damping   float64 // N·s/m, against its change of length
	Longest   float64 // m; the correction holds it to this length, unless that is 0
}

// Network is masses and the springs between them. Fill in what is wanted, call Rewire, and then Step.
// Any field may be changed between steps.
type Network struct {
	Position []r3.Vec // m
	Velocity []r3.Vec // m/s

	// Call Rewire after changing any of these three.
	Mass    []float64 // kg, more than 0
	Pinned  []bool    // no force moves such a mass, which goes on at whatever velocity it is given
	Springs []Spring

	Triangles  [][3]int32 // what the air presses on
	AirDensity float64    // kg/m³; at 0 it does not press
	Wind       r3.Vec     // m/s
	Drag       float64    // 1/s; air drag is this times a mass, times the velocity of the air past it
	Gravity    r3.Vec     // m/s²

	// Steadying damps a taut spring in every direction, by this time × its tension / its length, s. Damping along a spring
	// does not touch the sideways ripples of stretched cloth, and those grow under the midpoint method.
	Steadying float64

	Method  Method
	Correct bool // springs are held to their Longest, by one sweep outward from the pins
	// Patience lets the correction go on until no spring is past its Longest by 1 % of its rest length,
	// or it has visited each mass about so many times more.
	Patience int
	// Restraint, if set, is the most that one correction shortens a spring by, as a share of its Longest.
	// Cloth that is stretched round something too large for it is else thrown about by corrections that cannot succeed.
	Restraint float64

	// Outer, if set, adds the caller's own forces, in N, at the given state. A step may ask more than once.
	Outer func(position, velocity, force []r3.Vec)
	// Contact, if set, ends each step of h seconds. It may change Position and Velocity; from is where the step began.
	Contact func(from []r3.Vec, h float64)

	lightness          []float64 // 1/kg, and 0 where pinned
	from, force        []r3.Vec
	halfway, halfSpeed []r3.Vec
	limiter            limiter
	system             system
	sums               []tensor // per mass, of its springs' stiffness
}

// Rewire takes in the masses, pins and springs. It gives Velocity and Pinned the length of Position if they lack it.
func (n *Network) Rewire() {
	count := len(n.Position)
	n.Velocity, n.Pinned, n.lightness = sized(n.Velocity, count), sized(n.Pinned, count), sized(n.lightness, count)
	n.from, n.force = sized(n.from, count), sized(n.force, count)
	n.halfway, n.halfSpeed = sized(n.halfway, count), sized(n.halfSpeed, count)
	for i, pinned := range n.Pinned {
		if n.lightness[i] = 0; !pinned {
			n.lightness[i] = 1 / n.Mass[i]
		}
	}
	n.limiter.arrange(n)
}

// sized cuts a slice to a length, or fills it out with zeros.
func sized[T any](s []T, length int) []T {
	if len(s) >= length {
		return s[:length]
	}
	return append(s, make([]T, length-len(s))...)
}
