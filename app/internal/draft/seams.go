package draft

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

func (s Seam) has(ref Ref) bool { return slices.Contains(s.A, ref) || slices.Contains(s.B, ref) }

// SeamOf returns the index of the first seam that an edge or a line is in, or -1.
func (d *Draft) SeamOf(ref Ref) int {
	return slices.IndexFunc(d.Seams, func(s Seam) bool { return s.has(ref) })
}

// IsSewn reports whether a piece is in a seam with another.
func (d *Draft) IsSewn(name string) bool {
	return slices.ContainsFunc(d.Seams, func(s Seam) bool {
		refs := slices.Concat(s.A, s.B)
		others := slices.DeleteFunc(slices.Clone(refs), func(ref Ref) bool { return ref.Piece == name })
		return len(others) > 0 && len(others) < len(refs)
	})
}

// IsLine reports whether ref names a line inside a piece.
func (d *Draft) IsLine(ref Ref) bool { return d.Piece(ref.Piece).Line(ref.ID) != nil }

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

// twistMargin is a fifth of what a twist adds to the gap between two straight sides that hang parallel.
func (s Side) twistMargin() float32 { return float32(s.Length() * s.Length() / 15) }

// Sew makes a seam between two sides whose starts meet, in the place of any that their edges were in.
func (c *Cutter) Sew(a, b Side, turned bool) {
	if !turned {
		b = b.reversed()
	}
	if c.IsLine(a[0].Ref) {
		a, b = b, a
	}
	if slices.ContainsFunc(slices.Concat(a, b[1:]), func(s Stretch) bool { return c.IsLine(s.Ref) }) || c.IsLine(b[0].Ref) && len(b) > 1 {
		c.refuse("edges can be sewn to each other, or to one line inside another piece")
		return
	}
	seams := [][2][]course{{c.courses(a), c.courses(b)}}
	if imageA, imageB := c.images(a), c.images(b); imageA != nil && imageB != nil && !overlap(slices.Concat(imageA, imageB), slices.Concat(seams[0][:]...)) {
		seams = append(seams, [2][]course{imageA, imageB})
	}
	for _, sides := range seams {
		c.sew(sides, turned)
	}
}

// course is a stretch by its points, which outlive the splitting of edges.
type course struct {
	Ref
	from, middle, to Point
}

func (c *Cutter) courses(side Side) (courses []course) {
	for _, s := range side {
		chain := c.Trace(s)
		middle, _ := plane.Along(chain, s.length()/2)
		courses = append(courses, course{s.Ref, chain[0], middle, chain[len(chain)-1]})
	}
	return courses
}

// images returns a side's mirror image, or nil if changes are not mirrored or it has none.
func (c *Cutter) images(side Side) (images []course) {
	for _, own := range slices.Backward(c.courses(side)) {
		m, paired := c.twin(own.Piece)
		if !paired || c.IsLine(own.Ref) || c.Piece(m.Piece).Face() != c.Piece(own.Piece).Face() {
			return nil
		}
		pair := c.Pair(own.Ref)
		images = append(images, course{pair[len(pair)-1], m.Of(own.to), m.Of(own.middle), m.Of(own.from)})
	}
	return images
}

func overlap(these, those []course) bool {
	return slices.ContainsFunc(these, func(a course) bool {
		return slices.ContainsFunc(those, func(b course) bool {
			return a.Ref == b.Ref && a.middle.To(b.middle) < (a.from.To(a.to)+b.from.To(b.to))/2-touching
		})
	})
}

func (c *Cutter) sew(sides [2][]course, turned bool) {
	var runs [2][]Ref
	for range 2 { // the first time round only splits the edges
		runs = [2][]Ref{}
		for k, side := range sides {
			for _, s := range side {
				if l := c.Piece(s.Piece).Line(s.ID); l != nil {
					c.setLine(s.Ref, Mark, 0)
					l.Kind, runs[k] = Pocket, []Ref{s.Ref}
				} else {
					runs[k] = append(runs[k], c.Run(s.Piece, s.from, s.to)...)
				}
			}
		}
	}
	if len(runs[0]) == 0 || len(runs[1]) == 0 || slices.ContainsFunc(runs[0], Seam{B: runs[1]}.has) {
		c.refuse("a seam needs two sides that have no edge in common")
		return
	}
	c.Seams = slices.DeleteFunc(c.Seams, func(s Seam) bool { return slices.ContainsFunc(slices.Concat(runs[:]...), s.has) })
	c.Seams = append(c.Seams, Seam{A: runs[0], B: runs[1], Turned: turned})
}

// Unpick takes out a seam and, if changes are mirrored, its image.
func (c *Cutter) Unpick(seam int) {
	doomed := []int{seam}
	if pair := c.Pair(c.Seams[seam].A[0]); len(pair) > 1 {
		doomed = append(doomed, c.SeamOf(pair[1]))
	}
	for _, at := range doomed {
		if at >= 0 {
			c.Seams[at].A = nil
		}
	}
}

// Flip sews a seam the other way round.
func (c *Cutter) Flip(seam int) {
	s := &c.Seams[seam]
	s.Turned, s.Suggested = !s.Turned, false
}

// Accept takes all that was suggested as the user's own.
func (c *Cutter) Accept() {
	for i := range c.Seams {
		c.Seams[i].Suggested = false
	}
	for i := range c.Pieces {
		c.Pieces[i].Place.Suggested = false
	}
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
