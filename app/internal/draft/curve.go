package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Curve is cubic Bézier segments end to end: a knot, and then two handles and a knot for each.
type Curve []Point

// Straight joins points with straight segments.
func Straight(points ...Point) Curve {
	c := Curve{points[0]}
	for i, to := range points[1:] {
		c = append(c, points[i].Towards(to, 1.0/3), points[i].Towards(to, 2.0/3), to)
	}
	return c
}

// Start is its first point.
func (c Curve) Start() Point { return c[0] }

// End is its last point.
func (c Curve) End() Point { return c[len(c)-1] }

// Closed reports whether it ends where it began.
func (c Curve) Closed() bool { return c.Start().To(c.End()) < 1e-6 }

// IsStraight reports whether it keeps to the line between its ends.
func (c Curve) IsStraight() bool {
	const within = 0.0005
	return !slices.ContainsFunc(c, func(p Point) bool { return p.To(p.Nearest(c.Start(), c.End())) > within })
}

// bend is how far the segment that begins at a knot is from an even, straight one.
func (c Curve) bend(knot int) float64 {
	return max(c[knot+1].To(c[knot].Towards(c[knot+3], 1.0/3)), c[knot+2].To(c[knot].Towards(c[knot+3], 2.0/3)))
}

// at returns a point of the segment that begins at a knot.
func (c Curve) at(knot int, t float64) Point {
	s := 1 - t
	return c[knot].Scale(s * s * s).Add(c[knot+1].Scale(3 * s * s * t)).Add(c[knot+2].Scale(3 * s * t * t)).Add(c[knot+3].Scale(t * t * t))
}

// steps returns into how many a segment is divided to be traced within 0.03 mm.
func (c Curve) steps(knot int) int {
	const within, most = 3e-5, 256
	turn := max(c[knot].Add(c[knot+2]).To(c[knot+1].Scale(2)), c[knot+1].Add(c[knot+3]).To(c[knot+2].Scale(2)))
	return int(min(1+math.Sqrt(0.75*turn/within), most))
}

// Trace returns points that are close enough to stand for the curve, both ends included.
func (c Curve) Trace() []Point {
	chain := []Point{c[0]}
	for knot := 0; knot+3 < len(c); knot += 3 {
		for i, steps := 1, c.steps(knot); i < steps; i++ {
			chain = append(chain, c.at(knot, float64(i)/float64(steps)))
		}
		chain = append(chain, c[knot+3])
	}
	return chain
}

// Length is measured along the curve.
func (c Curve) Length() float64 { return plane.Length(c.Trace()) }

// Along returns the point at a distance along the curve, and its heading there.
func (c Curve) Along(distance float64) (at, heading Point) { return plane.Along(c.Trace(), distance) }

// Middle is halfway along it.
func (c Curve) Middle() Point {
	at, _ := c.Along(c.Length() / 2)
	return at
}

// split parts the curve at a distance along it. A part that would have no length is a lone knot.
func (c Curve) split(distance float64) (before, after Curve) {
	const nearKnot = 1e-4
	for knot := 0; knot+3 < len(c); knot += 3 {
		if distance < nearKnot {
			return slices.Clone(c[:knot+1]), slices.Clone(c[knot:])
		}
		chain := c[knot : knot+4].Trace()
		if length := plane.Length(chain); distance > length-nearKnot {
			distance -= length
			continue
		}
		step := 0
		for ; distance > chain[step].To(chain[step+1]); step++ {
			distance -= chain[step].To(chain[step+1])
		}
		t := (float64(step) + distance/chain[step].To(chain[step+1])) / float64(len(chain)-1)
		a, b, d := c[knot].Towards(c[knot+1], t), c[knot+1].Towards(c[knot+2], t), c[knot+2].Towards(c[knot+3], t)
		in, out := a.Towards(b, t), b.Towards(d, t)
		at := in.Towards(out, t)
		return slices.Concat(c[:knot+1], Curve{a, in, at}), slices.Concat(Curve{at, out, d}, c[knot+3:])
	}
	return slices.Clone(c), Curve{c.End()}
}

// between returns the part between two distances along the curve.
func (c Curve) between(from, to float64) Curve {
	before, _ := c.split(to)
	_, part := before.split(from)
	return part
}

// then carries a curve, which may be nil, on along another, by way of a straight segment if there is a gap between them.
func (c Curve) then(next Curve) Curve {
	switch {
	case c == nil:
		return next
	case c.End().To(next.Start()) > 1e-4:
		c = slices.Concat(c, Straight(c.End(), next.Start())[1:])
	}
	joined := slices.Concat(c[:len(c)-1], next)
	if len(joined) > 4 && len(plane.Sparse(joined, 1e-6)) == 2 {
		return Straight(joined.Start(), joined.End())
	}
	return joined
}

// Smooth returns a curve through points, which turns a corner at each that is not round (Catmull and Rom 1974).
func Smooth(points []Point, round []bool) Curve {
	c := Straight(points...)
	for i := 1; i+1 < len(points); i++ {
		if round[i] {
			heading := points[i].Sub(points[i-1]).Unit().Add(points[i+1].Sub(points[i]).Unit()).Unit()
			c[3*i-1] = points[i].Sub(heading.Scale(points[i].To(points[i-1]) / 3))
			c[3*i+1] = points[i].Add(heading.Scale(points[i].To(points[i+1]) / 3))
		}
	}
	for i := range len(points) - 1 { // a curve leaves a corner as an arc would
		from, to := 3*i, 3*i+3
		across := func(handle Point) Point {
			middle := c[from].Towards(c[to], 0.5)
			return handle.Reflect(middle, middle.Add(c[to].Sub(c[from]).Left()))
		}
		switch starts, ends := round[i] && i > 0, round[i+1] && i+2 < len(points); {
		case starts && !ends:
			c[to-1] = across(c[from+1])
		case ends && !starts:
			c[from+1] = across(c[to-1])
		}
	}
	return c
}
