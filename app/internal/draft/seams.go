package draft

import (
	"slices"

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
