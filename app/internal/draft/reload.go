package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Reloaded returns the draft with its pieces as a corrected file has them, and the names of those that have changed.
// They keep their seams, places, folds and pleats, but lose any edits to their outlines. The others keep everything.
func (d *Draft) Reloaded(fresh *Draft) (reloaded *Draft, changed []string, err error) {
	if len(d.Sizes) > 0 && fresh.SizeIndex(d.Sizes[d.Size]) >= 0 {
		fresh, _ = fresh.InSize(d.Sizes[d.Size])
	}
	sameSizes := slices.Equal(d.Sizes, fresh.Sizes)
	reloaded, err = d.Change(false, func(c *Cutter) {
		c.Tolerate()
		c.Sizes, c.Size, c.Reading = fresh.Sizes, fresh.Size, fresh.Reading
		for _, old := range d.Pieces {
			switch at := slices.IndexFunc(fresh.Pieces, func(p Piece) bool { return p.Origin.Name == old.Origin.Name }); {
			case old.Origin.Name == "" && !sameSizes:
				c.Piece(old.Name).Grades = nil
			case old.Origin.Name == "":
			case at < 0:
				c.RemovePiece(old.Name)
				changed = append(changed, old.Name)
			case fresh.Pieces[at].Origin.Checksum != old.Origin.Checksum || !sameSizes:
				c.renew(old, fresh.Pieces[at])
				changed = append(changed, old.Name)
			}
		}
		for _, p := range fresh.Pieces {
			if !slices.ContainsFunc(d.Pieces, func(old Piece) bool { return old.Origin.Name == p.Origin.Name }) {
				p = p.clone()
				p.Name = c.freeName(p.Name)
				c.Pieces, changed = append(c.Pieces, p), append(changed, p.Name)
				c.putAside(&c.Pieces[len(c.Pieces)-1])
			}
		}
	})
	return reloaded, changed, err
}

// renew puts the file's piece in the place of an old one, and moves the seams to the edges that stand for theirs.
func (c *Cutter) renew(old, fresh Piece) {
	fresh = c.shapedLike(old, fresh)
	like := Liken(old.Outline(), fresh.Outline())
	var xs, ys []float64
	for _, e := range old.Edges {
		shift := e.Curve.Start().Sub(like.Of(e.Curve.Start()))
		xs, ys = append(xs, shift.X), append(ys, shift.Y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	shift := Point{X: xs[len(xs)/2], Y: ys[len(ys)/2]} // the corners that were not corrected stay where they were
	fresh.transform(shift.Add)
	fresh.renumber(old.freeID())
	fresh.Name, fresh.Part, fresh.Place, fresh.At, fresh.LeftOut = old.Name, old.Part, old.Place, old.At, old.LeftOut
	fresh.Lines = append(fresh.Lines, slices.DeleteFunc(copyOf(old.Lines), func(l Line) bool { return l.Kind == Mark || l.Kind == Cut })...)
	p := c.Piece(old.Name)
	*p = fresh
	for i, e := range old.Edges {
		var run []Ref
		// The legs of a dart that the file lacks have nothing to stand for them.
		if lost := (old.DartAt(i) || old.DartAt(i-1)) && e.Curve.Middle().Depth(p.Outline()) > e.Curve.Length()/4; !lost {
			run = c.Run(p.Name, like.Of(e.Curve.Start()).Add(shift), like.Of(e.Curve.End()).Add(shift))
		}
		for _, ref := range run {
			p.Edge(ref.ID).Role, p.Edge(ref.ID).Elastic = e.Role, e.Elastic
			if p.Edge(ref.ID).Allowance == 0 {
				p.Edge(ref.ID).Allowance = e.Allowance
			}
		}
		c.replace(old.Ref(i), run...)
	}
}

// shapedLike turns, mirrors and unfolds a piece from the file as an old one was.
func (c *Cutter) shapedLike(old, fresh Piece) Piece {
	if fresh = fresh.turned(old.Origin.Turn - fresh.Origin.Turn); old.Origin.Mirrored {
		fresh = fresh.Mirrored()
	}
	if !old.Origin.Unfolded || fresh.Origin.Unfolded {
		return fresh
	}
	best, least := fresh, math.Inf(1)
	for i := range fresh.Edges {
		alone := &Draft{Pieces: []Piece{fresh}, Sizes: c.Sizes, Size: c.Size}
		if whole, err := alone.Change(false, func(c *Cutter) { c.Unfold(fresh.Ref(i)) }); err == nil {
			if miss := unlikeness(old.Outline(), whole.Pieces[0].Outline()); miss < least {
				best, least = whole.Pieces[0], miss
			}
		}
	}
	return best
}

// unlikeness is the farthest that one polygon is from another, when their middles are together.
func unlikeness(a, b []Point) (farthest float64) {
	ring := plane.Closed(plane.Map(b, plane.Middle(a).Sub(plane.Middle(b)).Add))
	for _, p := range a {
		_, gap := p.Foot(ring)
		farthest = max(farthest, gap)
	}
	return farthest
}
