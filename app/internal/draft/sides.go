package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Stretch is part of an edge or a line, between two distances along it. It is walked backwards if To is the less.
type Stretch struct {
	Ref
	From, To float64
}

// Whole returns all of an edge or a line.
func (d *Draft) Whole(ref Ref) Stretch { return Stretch{ref, 0, d.Curve(ref).Length()} }

func (s Stretch) length() float64 { return math.Abs(s.To - s.From) }

// Side is one side of a seam, in the order in which it is sewn.
type Side []Stretch

// Length is that of all its stretches.
func (s Side) Length() (length float64) {
	for _, stretch := range s {
		length += stretch.length()
	}
	return length
}

// find returns the stretch at a distance along the side, and how far along its own curve that is.
func (s Side) find(distance float64) (Stretch, float64) {
	for len(s) > 1 && distance > s[0].length() {
		distance, s = distance-s[0].length(), s[1:]
	}
	return s[0], s[0].From + math.Copysign(min(distance, s[0].length()), s[0].To-s[0].From)
}

func (s Side) reversed() (back Side) {
	for _, stretch := range slices.Backward(s) {
		back = append(back, Stretch{stretch.Ref, stretch.To, stretch.From})
	}
	return back
}

// Trace returns the points of a stretch, in the order in which it is walked.
func (d *Draft) Trace(s Stretch) []Point {
	chain := plane.Between(d.Curve(s.Ref).Trace(), min(s.From, s.To), max(s.From, s.To))
	if s.To < s.From {
		slices.Reverse(chain)
	}
	return chain
}

// At returns the piece and the point at a share of a side's length.
func (d *Draft) At(s Side, share float64) (*Piece, Point) {
	stretch, along := s.find(share * s.Length())
	at, _ := d.Curve(stretch.Ref).Along(along)
	return d.Piece(stretch.Piece), at
}

// Sides returns a seam's two, without what pleats fold away. Their starts meet.
func (d *Draft) Sides(s Seam) (a, b Side) {
	if a, b = d.side(s.A), d.side(s.B); !s.Turned {
		b = b.reversed()
	}
	return a, b
}

func (d *Draft) side(refs []Ref) (side Side) {
	for _, ref := range refs {
		rest := d.Whole(ref)
		for _, pleat := range d.Piece(ref.Piece).pleatsOn(ref.ID) {
			if pleat.from-rest.From > shortestEdge {
				side = append(side, Stretch{ref, rest.From, pleat.from})
			}
			rest.From = max(rest.From, pleat.to)
		}
		if rest.To-rest.From > shortestEdge || rest.From == 0 || len(side) == 0 {
			side = append(side, rest)
		}
	}
	return side
}

// pleatsOn returns the stretches of an edge that pleats and tucks fold away, in order.
func (p *Piece) pleatsOn(id int) (spans []span) {
	for _, l := range p.Lines {
		if l.uptake() == 0 || p.Edge(id) == nil {
			continue
		}
		chain, left, right := p.Edge(id).Curve.Trace(), p.beside(l, l.Value), p.beside(l, -l.Value)
		for end := range 2 {
			from, leftGap := left[end].Foot(chain)
			if to, rightGap := right[end].Foot(chain); min(leftGap, rightGap) < touching && math.Abs(to-from) > shortestEdge {
				spans = append(spans, span{min(from, to), max(from, to)})
			}
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return int(math.Copysign(1, a.from-b.from)) })
	return spans
}

// notchesOn returns how far along a side each of its notches is. A double notch counts once, and one at a corner not at all.
func (d *Draft) notchesOn(side Side) (distances []float64) {
	const double = 0.025
	var all []float64
	walked := 0.0
	for _, s := range side {
		chain := d.Trace(s)
		for _, notch := range d.Piece(s.Piece).Notches {
			if along, gap := notch.Foot(chain); gap < touching && along > shortestEdge && along < s.length()-shortestEdge {
				all = append(all, walked+along)
			}
		}
		walked += s.length()
	}
	slices.Sort(all)
	for _, at := range all {
		if last := len(distances) - 1; last >= 0 && at-distances[last] < double {
			distances[last] = (distances[last] + at) / 2
		} else {
			distances = append(distances, at)
		}
	}
	return distances
}
