package pattern

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Curve is the course that an edge takes between its ends: a Bezier, an Arc, or what Through returns.
type Curve interface {
	at(from, to plane.Point, t float64) plane.Point
}

// Bezier is a cubic curve, given by its two control points in the piece's coordinates.
type Bezier [2]mgl32.Vec2

func (b Bezier) at(from, to plane.Point, t float64) plane.Point {
	s := 1 - t
	return from.Scale(s * s * s).Add(plane.Of(b[0]).Scale(3 * s * s * t)).
		Add(plane.Of(b[1]).Scale(3 * s * t * t)).Add(to.Scale(t * t * t))
}

// Arc is part of a circle, given by the angle that it turns through: in radians, counter-clockwise.
type Arc float32

func (a Arc) at(from, to plane.Point, t float64) plane.Point {
	half := float64(a) / 2
	if half == 0 {
		return from.Towards(to, t)
	}
	// By chords, not from the centre, which is far away when the arc is nearly straight.
	chord := to.Sub(from).Turn(half * (t - 1)).Scale(math.Sin(half*t) / math.Sin(half))
	return from.Add(chord)
}

// Through is a course of straight steps, by way of some points between an edge's ends.
func Through(points ...mgl32.Vec2) Curve { return &polyline{plane.Widen(points)} }

// polyline is held by a pointer, so that edges can still be compared.
type polyline struct{ between []plane.Point }

func (s *polyline) chain(from, to plane.Point) []plane.Point {
	return slices.Concat([]plane.Point{from}, s.between, []plane.Point{to})
}

func (s *polyline) at(from, to plane.Point, t float64) plane.Point {
	chain := s.chain(from, to)
	point, _ := plane.Along(chain, t*plane.Length(chain))
	return point
}

const (
	traceStep   = 0.003 // m
	fewestSteps = 16
	mostSteps   = 512
)

func (p Piece) trace(edge int) []plane.Point {
	curve := p.Edges[edge].Curve
	from, to := plane.Of(p.Edges[edge].From), plane.Of(p.Edges[(edge+1)%len(p.Edges)].From)
	if curve == nil {
		return []plane.Point{from, to}
	}
	if s, ok := curve.(*polyline); ok {
		return s.chain(from, to)
	}
	sample := func(steps int) []plane.Point {
		chain := make([]plane.Point, steps+1)
		for i := range steps {
			chain[i] = curve.at(from, to, float64(i)/float64(steps))
		}
		chain[steps] = to
		return chain
	}
	rough := sample(fewestSteps)
	if steps := plane.Length(rough) / traceStep; steps > fewestSteps {
		return sample(2 * int(min(steps, mostSteps)/2))
	}
	return rough
}
