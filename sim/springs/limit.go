package springs

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// leeway is the share of its rest length by which a spring may be left past its longest.
const leeway = 0.009

// limiter corrects the springs that are longer than they may be.
//
// Shortening one spring stretches the next, and a heavy sheet on few pins would take hundreds of sweeps to settle.
// So each mass is first brought within reach of its nearest pin, which does most of the work at once. One sweep follows,
// and after that only the masses beside a spring that is still too long are visited.
type limiter struct {
	tethers []tie // from a pin to each mass, as long as the shortest chain of springs between them
	bridges []tie // the same between pins
	ties    []tie // the springs, outward from the pins

	firstLink []int32 // links[firstLink[m]:firstLink[m+1]] are the ties of mass m
	links     []link

	before      []r3.Vec
	queue, next []int32
	queued      []bool
}

// tie keeps two masses within a distance.
type tie struct {
	near, far int32   // from the pins
	longest   float64 // m
}

// link is a tie as seen from one of its masses.
type link struct {
	other              int32
	longest, tolerable float32 // m, and m² with the leeway
}

// correct moves the masses of over-stretched springs together, and changes their velocities to match.
func (l *limiter) correct(n *Network, h float64) {
	copy(l.before, n.Position)
	l.next = l.next[:0]
	possible := l.pinsWithinReach(n.Position)
	if possible {
		l.sweep(n, l.tethers)
	}
	l.sweep(n, l.ties)
	for visits := n.Patience * len(n.Position); possible && visits > 0 && len(l.next) > 0; visits -= len(l.queue) {
		l.queue, l.next = l.next, l.queue[:0]
		for _, mass := range l.queue {
			l.revisit(n, mass)
		}
	}
	clear(l.queued)
	l.matchVelocities(n, h)
}

// pinsWithinReach reports whether the springs between the pins can be short enough. If not, one sweep does what can be done.
func (l *limiter) pinsWithinReach(x []r3.Vec) bool {
	for _, t := range l.bridges {
		if r3.Norm2(r3.Sub(x[t.far], x[t.near])) > t.longest*t.longest {
			return false
		}
	}
	return true
}

func (l *limiter) sweep(n *Network, ties []tie) {
	x := n.Position
	for _, t := range ties {
		if r3.Norm2(r3.Sub(x[t.far], x[t.near])) > t.longest*t.longest {
			l.shorten(n, t)
		}
	}
}

func (l *limiter) revisit(n *Network, mass int32) {
	x := n.Position
	l.queued[mass] = false
	for _, k := range l.links[l.firstLink[mass]:l.firstLink[mass+1]] {
		if r3.Norm2(r3.Sub(x[k.other], x[mass])) > float64(k.tolerable) {
			l.shorten(n, tie{mass, k.other, float64(k.longest)})
		}
	}
}

// shorten moves the ends of a tie together about their centre of mass, and notes that their other ties need a look.
func (l *limiter) shorten(n *Network, t tie) {
	near, far := &n.Position[t.near], &n.Position[t.far]
	span, a, b := r3.Sub(*far, *near), n.lightness[t.near], n.lightness[t.far]
	long := length(span)
	excess := long - t.longest
	if most := n.Restraint * t.longest; most > 0 && excess > most {
		excess = most
	}
	pull := excess / (long * (a + b))
	*near, *far = along(*near, span, a*pull), along(*far, span, -b*pull)
	if a > 0 && !l.queued[t.near] {
		l.queued[t.near], l.next = true, append(l.next, t.near)
	}
	if b > 0 && !l.queued[t.far] {
		l.queued[t.far], l.next = true, append(l.next, t.far)
	}
}

// matchVelocities takes the corrections, over h, off the velocities, so that the masses stop parting. It takes only the share
// of them that lowers the kinetic energy, or that a moving pin could give: a sheet that began far too long is not flung back.
func (l *limiter) matchVelocities(n *Network, h float64) {
	var against, squared, furthest, pinSpeed float64
	for i, mass := range n.Mass {
		moved := r3.Sub(n.Position[i], l.before[i])
		against, squared = against-mass*r3.Dot(moved, n.Velocity[i]), squared+mass*r3.Norm2(moved)
		if r3.Norm2(moved) > furthest {
			furthest = r3.Norm2(moved)
		}
		if n.Pinned[i] {
			pinSpeed = max(pinSpeed, length(n.Velocity[i]))
		}
	}
	if squared == 0 {
		return
	}
	rate := min(1/h, max(against/squared, pinSpeed/math.Sqrt(furthest)))
	for i, p := range n.Position {
		n.Velocity[i] = along(n.Velocity[i], r3.Sub(p, l.before[i]), rate)
	}
}
