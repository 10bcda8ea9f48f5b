package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// CanUnfold reports whether an edge is straight, with no corner of the piece in line with it.
func (p *Piece) CanUnfold(edge int) bool {
	fold := p.Edges[edge].Curve
	return len(plane.Sparse(fold.Trace(), touching)) == 2 && !slices.ContainsFunc(p.Edges, func(e Edge) bool {
		corner := e.Curve.Start()
		return min(corner.To(fold.Start()), corner.To(fold.End())) > touching && corner.To(corner.Reflect(fold.Start(), fold.End())) < touching
	})
}

// Unfold makes a whole piece of one that was cut with a straight edge on the fold.
func (c *Cutter) Unfold(fold Ref) {
	p := c.Piece(fold.Piece)
	at := p.edgeIndex(fold.ID)
	from, to := p.Edges[at].Curve.Start(), p.Edges[at].Curve.End()
	if !p.CanUnfold(at) {
		c.refuse("only a straight edge can lie on the fold, and no other corner may")
		return
	}
	offset := p.freeID()
	if c.SeamOf(fold) < 0 {
		c.copyOwnSeams(p.Name, func(id int) Ref { return Ref{p.Name, id + offset} })
	} else if other, joined := c.takeOver(fold, offset); joined {
		defer c.RemovePiece(other)
	} else {
		c.refuse("that edge is sewn, and not to its mirror image; unpick it first")
		return
	}
	p.Edges = slices.Concat(p.Edges[at+1:], p.Edges[:at])
	half := p.reflected(func(q Point) Point { return q.Reflect(from, to) })
	half.renumber(offset)
	offFold := func(q Point) bool { return q.To(q.Reflect(from, to)) > touching }
	p.Edges = append(p.Edges, half.Edges...)
	p.Lines = append(p.Lines, slices.DeleteFunc(half.Lines, func(l Line) bool { return !slices.ContainsFunc(l.Curve, offFold) })...)
	p.Notches = append(p.Notches, slices.DeleteFunc(half.Notches, func(n Point) bool { return !offFold(n) })...)
	p.Drills = append(p.Drills, slices.DeleteFunc(half.Drills, func(n Point) bool { return !offFold(n) })...)
	p.unfoldGrades(c.Size, from, to)
	for i := range p.Edges {
		p.Edges[i].Curve = slices.Concat(Curve{p.round(i - 1).Curve.End()}, p.Edges[i].Curve[1:])
	}
	p.Origin.Unfolded, p.Place.Side = true, 0
	c.smoothOver(p, from)
	c.smoothOver(p, to)
}

// takeOver gives a half the seams of the mirror image that its fold is sewn to, under the IDs that its own other half will have.
func (c *Cutter) takeOver(fold Ref, offset int) (other string, ok bool) {
	p, seam := c.Piece(fold.Piece), &c.Seams[c.SeamOf(fold)]
	m, paired := c.Twin(p.Name)
	q := c.Piece(m.Piece)
	if !paired || q == p || q.Face() != p.Face() || len(seam.A)+len(seam.B) > 2 || !seam.has(q.Ref(q.imageOf(c.Curve(fold), m))) {
		return "", false
	}
	seam.A = nil
	for _, e := range p.Edges {
		c.replace(q.Ref(q.imageOf(e.Curve, m)), Ref{p.Name, e.ID + offset})
	}
	return q.Name, true
}

func (p *Piece) renumber(offset int) {
	for i := range p.Edges {
		p.Edges[i].ID += offset
	}
	for i := range p.Lines {
		p.Lines[i].ID += offset
	}
}

// smoothOver makes one edge of two free ones that run on from each other at a point.
func (c *Cutter) smoothOver(p *Piece, at Point) {
	i := c.corner(p, at)
	first, second := p.round(i-1), p.Edges[i]
	_, in := first.Curve.Along(math.Inf(1))
	if _, out := second.Curve.Along(0); math.Abs(in.AngleTo(out)) < cornerAngle && len(p.Edges) > 2 && c.SeamOf(p.Ref(i)) < 0 && c.SeamOf(p.Ref(i-1)) < 0 {
		first.Curve = first.Curve.then(second.Curve)
		p.Edges = slices.Delete(p.Edges, i, i+1)
	}
}
