package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Spread slashes a piece along a straight line from edge to edge, and opens it by so much at the line's upper end and at its lower.
func (c *Cutter) Spread(line Ref, above, below float64) {
	for _, ref := range c.Pair(line) {
		p := c.Piece(ref.Piece)
		switch l := p.Line(ref.ID); {
		case !l.Curve.IsStraight() || !p.Crosses(l):
			c.refuse("a slash needs a straight line from edge to edge")
		case math.Abs(above-below) > l.Curve.Length():
			c.refuse("its two ends cannot differ by more than its length")
		default:
			c.spread(p, l, above, below)
		}
	}
}

// upperFirst returns a straight line's ends.
func (l Line) upperFirst() (top, bottom Point) {
	if top, bottom = l.Curve.Start(), l.Curve.End(); top.Y < bottom.Y {
		return bottom, top
	}
	return top, bottom
}

// beside returns the line that runs so far to the left of a straight one, from its top down. An end that was on the outline still is.
func (p *Piece) beside(l Line, distance float64) [2]Point {
	top, bottom := l.upperFirst()
	shift := bottom.Sub(top).Unit().Left().Scale(distance)
	from, to := top.Add(shift), bottom.Add(shift)
	ends, shares := [2]Point{from, to}, plane.Crossings(from, to, plane.Closed(p.Outline()))
	for i, end := range [2]Point{top, bottom} {
		if len(shares) > 0 && p.onOutline(end) {
			ends[i] = from.Towards(to, slices.MinFunc(shares, func(a, b float64) int {
				return int(math.Copysign(1, math.Abs(a-float64(i))-math.Abs(b-float64(i))))
			}))
		}
	}
	return ends
}

// spread moves the two sides of a line apart, and bridges the outline across the gap. Below 0 it takes out a strip, and closes that.
func (c *Cutter) spread(p *Piece, l *Line, above, below float64) {
	top, bottom := l.upperFirst()
	down, turn := bottom.Sub(top).Unit(), math.Asin((below-above)/2/top.To(bottom))
	move := func(side float64, at Point) Point {
		return at.Sub(top).Turn(side * turn).Add(top).Add(down.Left().Scale(side * above / 2))
	}
	sideOf := func(at Point) float64 { return math.Copysign(1, plane.Side(top, bottom, at)) }
	strip := max(0, -above/2, -below/2)
	p.bridge([2][2]Point{p.beside(*l, strip), p.beside(*l, -strip)}, move)

	own := func(at Point) Point { return move(sideOf(at), at) }
	for i, other := range p.Lines {
		if other.ID != l.ID {
			p.Lines[i].Curve = plane.Map(other.Curve, own)
		}
	}
	p.Notches, p.Drills = plane.Map(plane.Map(p.Notches, own), p.onto), plane.Map(p.Drills, own)
	if p.Grades != nil {
		drawn := p.Grades[c.Size]
		for size, outline := range p.Grades {
			p.Grades[size] = slices.Clone(outline)
			for i, at := range outline {
				p.Grades[size][i] = move(sideOf(drawn[i]), at)
			}
		}
	}
	l.Curve = Straight(p.onto(top), p.onto(move(1, bottom).Towards(move(-1, bottom), 0.5)))
}

// bridge cuts the outline at the ends of a strip's left and right sides, drops what is between, and moves the rest of each side.
func (p *Piece) bridge(strip [2][2]Point, move func(side float64, at Point) Point) {
	starts := []float64{0}
	for i, e := range p.Edges {
		starts = append(starts, starts[i]+e.Curve.Length())
	}
	girth := starts[len(p.Edges)]
	round := func(at Point) float64 {
		edge, along, _ := p.NearestEdge(at)
		return starts[edge] + along
	}
	// A counter-clockwise outline runs up the side that is on the left of a line which goes down.
	sides := [2]span{{round(strip[0][1]), round(strip[0][0])}, {round(strip[1][0]), round(strip[1][1])}}
	if p.Face() < 0 {
		sides = [2]span{{sides[0].to, sides[0].from}, {sides[1].to, sides[1].from}}
	}
	holds := func(s span, at float64) bool {
		return math.Mod(at-s.from+girth, girth) < math.Mod(s.to-s.from+girth, girth)
	}
	for i, e := range p.Edges {
		stops := []float64{starts[i], starts[i+1]}
		for _, at := range []float64{sides[0].from, sides[0].to, sides[1].from, sides[1].to} {
			if at > starts[i] && at < starts[i+1] {
				stops = append(stops, at)
			}
		}
		slices.Sort(stops)
		p.Edges[i].Curve = nil
		for k, to := range stops[1:] {
			side := slices.IndexFunc(sides[:], func(s span) bool { return holds(s, (stops[k]+to)/2) })
			if side >= 0 && to-stops[k] > 2e-4 {
				part := e.Curve.between(stops[k]-starts[i], to-starts[i])
				p.Edges[i].Curve = p.Edges[i].Curve.then(plane.Map(part, func(at Point) Point { return move(float64(1-2*side), at) }))
			}
		}
	}
	p.Edges = slices.DeleteFunc(p.Edges, func(e Edge) bool { return len(e.Curve) < 4 })
	for i, e := range p.Edges {
		p.Edges[i].Curve = e.Curve.then(Curve{p.round(i + 1).Curve.Start()})
	}
}
