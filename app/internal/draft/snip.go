package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Chalk marks a line on cloth that is being draped. It may cross a dart, and an end that comes near the outline, or its own mirror image, is led on to that.
func (c *Cutter) Chalk(piece string, curve Curve) {
	const near = 0.025
	if m, paired := c.twin(piece); paired && m.Piece == piece {
		curve = slices.Clone(curve)
		for _, end := range []*Point{&curve[0], &curve[len(curve)-1]} {
			if end.To(m.Of(*end)) < 2*near {
				*end = end.Towards(m.Of(*end), 0.5)
			}
		}
	}
	c.both(piece, curve, func(p *Piece, points []Point) {
		curve := Curve(points)
		for range 2 {
			if end := curve.End(); !curve.Closed() && end.Depth(p.Outline()) > touching && end.To(p.onto(end)) < near {
				curve = slices.Concat(curve[:len(curve)-1], Curve{p.onto(end)})
			}
			curve = plane.Reversed(curve)
		}
		if p.within(curve) == nil {
			c.refuse("a mark must lie on the cloth")
			return
		}
		p.Lines = append(p.Lines, Line{ID: p.freeID(), Curve: curve, Kind: Mark})
	})
}

// PinOutDart takes in a dart that brings two points of a piece together, and comes to a tip. From them it runs on to the edge, and gets no wider.
func (c *Cutter) PinOutDart(piece string, a, b, tip Point) {
	middle := a.Towards(b, 0.5)
	shares := slices.DeleteFunc(plane.Crossings(tip, middle, plane.Closed(c.Piece(piece).Outline())), func(share float64) bool { return share <= 0 })
	width := math.Abs(b.Sub(a).Cross(middle.Sub(tip).Unit()))
	if len(shares) == 0 || width < 2*shortestEdge || middle.To(tip) < width {
		c.refuse("a dart's point must be inside the cloth, and further from the pinch than that is wide")
		return
	}
	c.both(piece, []Point{tip.Towards(middle, shares[0]), tip, middle}, func(p *Piece, at []Point) {
		first, ok := c.wedge(p, at[0], at[1], width*min(shares[0], 1))
		if !ok {
			return
		}
		if in, out := &p.Edges[first], &p.Edges[first+1]; shares[0] > 1.2 {
			aside := at[2].Sub(at[1]).Unit().Left()
			aside = aside.Scale(math.Copysign(width/2, aside.Dot(in.Curve.Start().Sub(at[0]))))
			round := []bool{false, true, false}
			in.Curve, out.Curve = Smooth([]Point{in.Curve.Start(), at[2].Add(aside), at[1]}, round), Smooth([]Point{at[1], at[2].Sub(aside), out.Curve.End()}, round)
		}
		c.Seams = append(c.Seams, Seam{A: []Ref{p.Ref(first)}, B: []Ref{p.Ref(first + 1)}})
	})
}

// PinOutTuck folds away the cloth between two points of a piece, from there to an end.
func (c *Cutter) PinOutTuck(piece string, a, b, end Point) {
	c.both(piece, []Point{a.Towards(b, 0.5), end}, func(p *Piece, at []Point) {
		_, least, most := Tuck.Range()
		depth, curve := math.Abs(b.Sub(a).Cross(end.Sub(a.Towards(b, 0.5)).Unit()))/2, p.within(Straight(at[0], at[1]))
		if curve == nil || depth < least || depth > most {
			c.refuse("a tuck takes up from %g to %g cm, and must run along the cloth from there", 200*least, 200*most)
			return
		}
		p.Lines = append(p.Lines, Line{ID: p.freeID(), Curve: curve, Kind: Tuck, Value: depth})
	})
}

// PinnedWithin is how far outside a piece a pin may be, and still hold its edge.
const PinnedWithin = 0.015

// Snip cuts along a mark, with those that carry on from its ends. Of the parts, the one that has most of some pins is kept, under the piece's name.
// If keepAll, they all are, and are sewn together.
func (c *Cutter) Snip(mark Ref, pins []Point, keepAll bool) {
	m, _ := c.twin(mark.Piece)
	for i, ref := range c.Pair(mark) {
		if i > 0 && ref.Piece != mark.Piece {
			pins = plane.Map(pins, m.Of)
		}
		if c.Curve(ref) == nil || !c.IsLine(ref) { // it was joined to the first
			continue
		}
		p := c.Piece(ref.Piece)
		if curve := p.takeMarks(ref.ID); curve.Closed() && !slices.ContainsFunc(curve.Trace(), func(at Point) bool { return at.Depth(p.Outline()) < touching }) {
			c.snipOut(p, curve, pins)
		} else {
			c.snipAcross(p.Name, curve, pins, keepAll)
		}
	}
}

// takeMarks rubs out a mark and those that are joined to it inside the piece, and returns them as one curve.
func (p *Piece) takeMarks(id int) Curve {
	const joined = 0.02
	curve := p.Line(id).Curve
	p.Lines = slices.DeleteFunc(p.Lines, func(l Line) bool { return l.ID == id })
	for range 2 {
		for !curve.Closed() && !p.onOutline(curve.End()) {
			at := slices.IndexFunc(p.Lines, func(l Line) bool {
				return l.Kind == Mark && min(l.Curve.Start().To(curve.End()), l.Curve.End().To(curve.End())) < joined
			})
			if at < 0 {
				break
			}
			next := p.Lines[at].Curve
			if next.Start().To(curve.End()) > next.End().To(curve.End()) {
				next = plane.Reversed(next)
			}
			curve, p.Lines = slices.Concat(curve, next[1:]), slices.Delete(p.Lines, at, at+1)
		}
		curve = plane.Reversed(curve)
	}
	if curve.Start().To(curve.End()) < joined && curve.Length() > 4*joined && !p.onOutline(curve.End()) {
		curve = slices.Concat(curve[:len(curve)-1], curve[:1])
	}
	return curve
}

func held(outline, pins []Point) (count int) {
	for _, pin := range pins {
		if pin.Depth(outline) > -PinnedWithin {
			count++
		}
	}
	return count
}

// snipOut keeps what is inside a loop if that is pinned, and else makes a hole of it.
func (c *Cutter) snipOut(p *Piece, loop Curve, pins []Point) {
	outline := loop.Trace()[1:]
	if 2*held(outline, pins) < len(pins) {
		p.Lines = append(p.Lines, Line{ID: p.freeID(), Curve: loop, Kind: Cut})
		return
	}
	if plane.Area(outline)*p.Face() < 0 {
		outline = plane.Reversed(outline)
	}
	c.unsew(p.Name)
	first := p.freeID()
	p.Edges, p.Notches = EdgesRound(plane.Distinct(outline, touching), nil), nil
	for i := range p.Edges {
		p.Edges[i].ID += first
	}
	for i, l := range p.Lines {
		p.Lines[i].Curve = p.within(l.Curve)
	}
	p.Lines = slices.DeleteFunc(p.Lines, func(l Line) bool { return l.Curve == nil })
}

func (c *Cutter) snipAcross(name string, curve Curve, pins []Point, keepAll bool) {
	const mostParts = 32
	parts, twice := []string{name}, curve
	if curve.Closed() { // so that no stretch of it is parted where it begins
		twice = slices.Concat(curve, curve[1:])
	}
	for i := 0; i < len(parts) && len(parts) < mostParts; i++ {
		p := c.Piece(parts[i])
		for _, s := range spansInside(twice.Trace(), p.Outline()) {
			if l := (Line{Curve: twice.between(s.from, s.to)}); p.Crosses(&l) {
				if c.cutInTwo(p, l); c.err != nil {
					return
				}
				if parts, i = append(parts, c.Pieces[c.Index(parts[i])+1].Name), i-1; !keepAll {
					c.Seams = c.Seams[:len(c.Seams)-1]
				}
				break
			}
		}
	}
	if p := c.Piece(name); len(parts) == 1 {
		if slit := p.within(curve); slit != nil {
			p.Lines = append(p.Lines, Line{ID: p.freeID(), Curve: slit, Kind: Cut})
			c.cutAlong(p, p.Lines[len(p.Lines)-1])
		}
		return
	}
	if !keepAll {
		c.keepMostHeld(parts, pins)
		parts = parts[:1]
	}
	for _, part := range parts {
		for knot := 3; knot+3 < len(twice); knot += 3 {
			if p := c.Piece(part); math.Abs(turnAt(twice, knot)) > cornerAngle && p.onOutline(twice[knot]) {
				c.corner(p, twice[knot])
			}
		}
	}
}

// keepMostHeld leaves one of some pieces, under the name of the first.
func (c *Cutter) keepMostHeld(parts []string, pins []Point) {
	worth := func(name string) float64 {
		outline := c.Piece(name).Outline()
		worth := float64(held(outline, pins)) + math.Atan(math.Abs(plane.Area(outline)))/4
		if len(pins) > 0 && plane.Middle(pins).Depth(outline) > 0 { // for pins along the mark hold both sides
			worth += 0.5
		}
		return worth
	}
	kept := parts[0]
	for _, name := range parts {
		if worth(name) > worth(kept) {
			kept = name
		}
	}
	for _, name := range parts {
		if name != kept {
			c.unsew(name)
			c.RemovePiece(name)
		}
	}
	c.Piece(kept).CutFrom = ""
	c.Rename(kept, parts[0])
}

// unsew takes a piece's edges out of their seams, and leaves the rest of those, such as the inner end of a dart.
func (c *Cutter) unsew(name string) {
	for _, e := range c.Piece(name).Edges {
		c.replace(Ref{name, e.ID})
	}
}
