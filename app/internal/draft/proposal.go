package draft

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Proposal is a seam that is yet to be made. Each side is in the order in which it was picked, and runs with its outline.
type Proposal struct {
	A, B    Side
	Flipped bool // against the way that keeps the face outside
}

// Arrange returns a proposal's sides so that their starts meet, and whether that is start to start along their outlines.
// Several edges are put in the order that brings the seam's two sides nearest on the body.
func (d *Draft) Arrange(p Proposal, m *measure.Measurements) (a, b Side, turned bool) {
	if turned = p.Flipped; d.IsLine(p.A[0].Ref) || d.IsLine(p.B[0].Ref) { // a patch is meant to stay upright
		turned = p.Flipped != (d.heading(p.A).Dot(d.heading(p.B)) > 0)
	}
	hung, least := d.Hang(m), float32(math.Inf(1))
	for _, first := range d.orders(p.A) {
		for _, second := range d.orders(p.B) {
			if !turned {
				second = second.reversed()
			}
			if gap := d.gap(first, second, hung); a == nil || gap < least-1e-4 {
				a, b, least = first, second, gap
			}
		}
	}
	return a, b, turned
}

// orders returns a side as it was picked and the other way round, or only the one in which its edges follow each other.
func (d *Draft) orders(s Side) []Side {
	back := slices.Clone(s)
	slices.Reverse(back)
	for _, order := range []Side{s, back} {
		if len(s) == 1 || order[0].Piece == order[1].Piece && d.Curve(order[0].Ref).End() == d.Curve(order[1].Ref).Start() {
			return []Side{order}
		}
	}
	return []Side{s, back}
}

func (d *Draft) heading(s Side) Point {
	_, from := d.At(s, 0)
	_, to := d.At(s, 1)
	return to.Sub(from)
}

// gap is the mean square of the distance between two sides as they hang, m². It is 0 if a piece has no place.
func (d *Draft) gap(a, b Side, hung Hanging) (mean float32) {
	const samples = 8
	for i := range samples {
		var ends [2]mgl32.Vec3
		for k, side := range [2]Side{a, b} {
			p, at := d.At(side, (float64(i)+0.5)/samples)
			placement, placed := hung[p.Name]
			if ends[k] = placement.At(at.Vec()); !placed {
				return 0
			}
		}
		mean += ends[0].Sub(ends[1]).LenSqr() / samples
	}
	return mean
}

// Twisted reports whether the stitches between two sides cross each other as the pieces hang.
func (d *Draft) Twisted(a, b Side, hung Hanging) bool {
	return d.gap(a, b, hung) > d.gap(a, b.reversed(), hung)+a.twistMargin()
}

// Partners returns the free edges that an edge is likely to be sewn to, going by their lengths and their notches.
func (d *Draft) Partners(to Ref) (partners []Ref) {
	const within = 0.03 // of its length
	own := Side{d.Whole(to)}
	for i := range d.Pieces {
		for k := range d.Pieces[i].Edges {
			ref := d.Pieces[i].Ref(k)
			if other := (Side{d.Whole(ref)}); ref != to && !d.Pieces[i].LeftOut && math.Abs(other.Length()/own.Length()-1) < within &&
				d.SeamOf(ref) < 0 && len(d.notchesOn(other)) == len(d.notchesOn(own)) {
				partners = append(partners, ref)
			}
		}
	}
	return partners
}

// twistMargin is a fifth of what a twist adds to the gap between two straight sides that hang parallel.
func (s Side) twistMargin() float32 { return float32(s.Length() * s.Length() / 15) }
