package draft

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// shortestEdge is as near as a new point may be to another.
const shortestEdge = 0.002

// corner returns the index of the edge that starts at the point of the outline nearest to at, having split an edge there if need be.
func (c *Cutter) corner(p *Piece, at Point) int {
	i, along, _ := p.NearestEdge(at)
	whole := p.Edges[i]
	switch {
	case along < shortestEdge:
		return i
	case along > whole.Curve.Length()-shortestEdge:
		return (i + 1) % len(p.Edges)
	}
	second := whole
	second.ID = p.freeID()
	p.Edges[i].Curve, second.Curve = whole.Curve.split(along)
	p.Edges = slices.Insert(p.Edges, i+1, second)
	c.replace(p.Ref(i), p.Ref(i), p.Ref(i+1))
	return i + 1
}

// Run returns the edges that lead from one point of a piece's outline on to another, having split edges there if need be.
func (c *Cutter) Run(piece string, from, to Point) (run []Ref) {
	p := c.Piece(piece)
	c.corner(p, to)
	first := c.corner(p, from)
	for i, end := first, c.corner(p, to); i != end; i = (i + 1) % len(p.Edges) {
		run = append(run, p.Ref(i))
	}
	return run
}

// AddPoint parts an edge in two.
func (c *Cutter) AddPoint(piece string, at Point) {
	c.both(piece, []Point{at}, func(p *Piece, at []Point) { c.corner(p, at[0]) })
}

// RemovePoint makes one edge of the two that meet at a point. Straight edges become one straight edge.
func (c *Cutter) RemovePoint(piece string, at Point) {
	c.both(piece, []Point{at}, func(p *Piece, at []Point) {
		i := c.corner(p, at[0])
		first, second := p.round(i-1), p.Edges[i]
		if len(p.Edges) <= 3 && !slices.ContainsFunc(p.Edges, func(e Edge) bool { return !e.Curve.IsStraight() }) || len(p.Edges) == 2 {
			c.refuse("%s needs all the points that it has left", p.Name)
			return
		}
		joined := first.Curve.then(second.Curve)
		if first.Curve.IsStraight() && second.Curve.IsStraight() {
			joined = Straight(joined.Start(), joined.End())
		}
		first.Curve, first.Gap = joined, false
		if c.SeamOf(p.Ref(i)) == c.SeamOf(p.Ref(i-1)) {
			c.replace(p.Ref(i))
		}
		p.Edges = slices.Delete(p.Edges, i, i+1)
		p.Notches = plane.Map(p.Notches, p.onto)
	})
}

func (p *Piece) onto(at Point) Point { return at.Onto(plane.Closed(p.Outline())) }

// Notch cuts a notch at the nearest point of the outline, or takes away the one that is within reach.
func (c *Cutter) Notch(piece string, at Point, reach float64) {
	c.both(piece, []Point{at}, func(p *Piece, at []Point) {
		before := len(p.Notches)
		if p.Notches = slices.DeleteFunc(p.Notches, func(n Point) bool { return n.To(at[0]) < reach }); len(p.Notches) == before {
			p.Notches = append(p.Notches, p.onto(at[0]))
		}
	})
}

// Dart takes a wedge of some width out of an edge, makes its legs equal, and sews them together.
func (c *Cutter) Dart(piece string, mouth, tip Point, width float64) {
	c.both(piece, []Point{mouth, tip}, func(p *Piece, at []Point) {
		first, ok := c.wedge(p, at[0], at[1], width)
		if !ok {
			return
		}
		ends := [2]Point{p.Edges[first].Curve.Start(), p.Edges[first+1].Curve.End()}
		leg := (ends[0].To(at[1]) + ends[1].To(at[1])) / 2
		for _, end := range ends {
			p.move([]int{p.Edges[first].ID}, []Move{{end, at[1].Add(end.Sub(at[1]).Unit().Scale(leg))}})
		}
		c.Seams = append(c.Seams, Seam{A: []Ref{p.Ref(first)}, B: []Ref{p.Ref(first + 1)}})
	})
}

// wedge cuts from an edge to a point within the piece, and returns the index of the first of the two new edges.
func (c *Cutter) wedge(p *Piece, mouth, tip Point, width float64) (first int, ok bool) {
	i, along, _ := p.NearestEdge(mouth)
	whole := p.Edges[i]
	switch margin := width/2 + shortestEdge; {
	case along < margin || along > whole.Curve.Length()-margin:
		c.refuse("there is no room for that so near to a corner")
		return 0, false
	case tip.Depth(p.Outline()) < shortestEdge:
		c.refuse("its point must be inside the piece")
		return 0, false
	}
	rest := whole
	rest.ID = p.freeID()
	p.Edges[i].Curve, _ = whole.Curve.split(along - width/2)
	_, rest.Curve = whole.Curve.split(along + width/2)
	p.Edges = slices.Insert(p.Edges, i+1,
		Edge{ID: rest.ID + 1, Curve: Straight(p.Edges[i].Curve.End(), tip)}, Edge{ID: rest.ID + 2, Curve: Straight(tip, rest.Curve.Start())}, rest)
	c.replace(p.Ref(i), p.Ref(i), p.Ref(i+3))
	p.Notches = slices.DeleteFunc(p.Notches, func(n Point) bool { return !p.onOutline(n) })
	return i + 1, true
}

// DartAt reports whether an edge and the next are the legs of a dart: a narrow wedge into the piece, about as long on both sides.
func (p *Piece) DartAt(edge int) bool {
	const widest, widestMouth = 50 * math.Pi / 180, 0.1 // past that it is a V neck
	in, out := p.round(edge).Curve, p.round(edge+1).Curve
	down, up := in.End().Sub(in.Start()), out.End().Sub(out.Start())
	return math.Abs(down.AngleTo(up)) > math.Pi-widest && down.Cross(up)*p.Face() < 0 && math.Abs(down.Len()-up.Len()) < 0.25*down.Len() &&
		in.Start().To(out.End()) < widestMouth && in.Length() < 1.05*down.Len() && out.Length() < 1.05*up.Len()
}

// SetAllowances gives every sewn edge one allowance and every free edge another.
func (c *Cutter) SetAllowances(seams, hems float64) {
	for _, p := range c.Pieces {
		for k := range p.Edges {
			p.Edges[k].Allowance = 0
		}
	}
	c.AddAllowances(seams, hems)
}

// AddAllowances is SetAllowances for the edges that have none.
func (c *Cutter) AddAllowances(seams, hems float64) {
	for _, p := range c.Pieces {
		for k, e := range p.Edges {
			if p.Edges[k].Allowance = cmp.Or(e.Allowance, seams); c.SeamOf(p.Ref(k)) < 0 {
				p.Edges[k].Allowance = cmp.Or(e.Allowance, hems)
			}
		}
	}
}
