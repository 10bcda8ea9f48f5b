package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// slitWidth is how far apart the two sides of a cut are drawn, so that they do not touch.
const slitWidth = 0.003

// cutAlong changes the outline for a cut that reaches it. One that does not stays a line, and is a hole or a slit in the cloth.
func (c *Cutter) cutAlong(p *Piece, l Line) {
	start, end := l.Curve.Start(), l.Curve.End()
	if l.Curve.Closed() || !p.onOutline(start) && !p.onOutline(end) {
		return
	}
	p.Lines = slices.DeleteFunc(p.Lines, func(other Line) bool { return other.ID == l.ID })
	if p.Crosses(&l) {
		c.cutInTwo(p, l)
		return
	}
	if !p.onOutline(start) {
		l.Curve = plane.Reversed(l.Curve)
	}
	if first, ok := c.wedge(p, l.Curve.Start(), l.Curve.End(), slitWidth); ok {
		in, out := &p.Edges[first], &p.Edges[first+1]
		in.Curve = l.Curve.moved([]Move{{l.Curve.Start(), in.Curve.Start()}}, false)
		out.Curve = plane.Reversed(l.Curve.moved([]Move{{l.Curve.Start(), out.Curve.End()}}, false))
	}
}

// cutInTwo leaves the larger part under the piece's name. Both keep its coordinates and its place, so they hang as the one did.
func (c *Cutter) cutInTwo(p *Piece, l Line) {
	there, back := c.Run(p.Name, l.Curve.Start(), l.Curve.End()), c.Run(p.Name, l.Curve.End(), l.Curve.Start())
	if len(there) == 0 {
		c.refuse("a cut must end at two different places")
		return
	}
	l.ID = p.freeID()
	halves := [2]Piece{p.part(there, l.ID, plane.Reversed(l.Curve)), p.part(back, l.ID, l.Curve)}
	if math.Abs(plane.Area(halves[0].Outline())) < math.Abs(plane.Area(halves[1].Outline())) {
		halves[0], halves[1] = halves[1], halves[0]
	}
	larger, smaller := halves[0], halves[1]
	smaller.Name, smaller.CutFrom = c.freeName(p.Name), p.Name
	smaller.At = p.At.Add(plane.Middle(smaller.Outline()).Sub(plane.Middle(larger.Outline())).Unit().Scale(tableGap / 2))
	for _, e := range smaller.Edges[:len(smaller.Edges)-1] {
		c.replace(Ref{p.Name, e.ID}, Ref{smaller.Name, e.ID})
	}
	for _, line := range smaller.Lines {
		if larger.Line(line.ID) == nil {
			c.replace(Ref{p.Name, line.ID}, Ref{smaller.Name, line.ID})
		}
	}
	c.Seams = append(c.Seams, Seam{A: []Ref{{larger.Name, l.ID}}, B: []Ref{{smaller.Name, l.ID}}})
	at := c.Index(p.Name)
	c.Pieces = slices.Replace(c.Pieces, at, at+1, larger, smaller)
}

// part returns the piece that some of p's edges make, closed by a curve.
func (p *Piece) part(run []Ref, id int, closing Curve) Piece {
	q := p.clone()
	q.Edges, q.Lines, q.Origin = nil, nil, Origin{}
	for _, ref := range run {
		q.Edges = append(q.Edges, *p.Edge(ref.ID))
	}
	closing = slices.Concat(Curve{q.round(-1).Curve.End()}, closing[1:len(closing)-1], Curve{q.Edges[0].Curve.Start()})
	q.Edges = append(q.Edges, Edge{ID: id, Curve: closing, Allowance: q.Edges[0].Allowance})
	for _, l := range p.Lines {
		if l.Curve = q.within(l.Curve); l.Curve != nil {
			q.Lines = append(q.Lines, l)
		}
	}
	outside := func(at Point) bool { return at.Depth(q.Outline()) < -touching }
	q.Notches, q.Drills = slices.DeleteFunc(q.Notches, outside), slices.DeleteFunc(q.Drills, outside)
	if q.Place.Zone != Beside && q.Place.Frame == ([2]Point{}) {
		q.Place.Frame[0], q.Place.Frame[1] = plane.Bounds(p.Outline())
	}
	return q
}
