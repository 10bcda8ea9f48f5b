package draw

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Fault is what keeps a drawing from being good cloth, and what would mend it.
type Fault struct {
	What   string
	Places []mgl32.Vec3 // where it is, and where its image is
	Slight bool         // the garment is sound all the same

	Mend   func(*Drawing)  // nil if only the designer can say how
	Remedy string          // a few words for that
	Hints  [][2]mgl32.Vec3 // the lines that it would draw
}

func faultAt(at mgl32.Vec3, what string) Fault { return Fault{What: what, Places: []mgl32.Vec3{at}} }

func (f Fault) mendedBy(remedy string, mend func(*Drawing), hints ...[2]mgl32.Vec3) Fault {
	f.Remedy, f.Mend, f.Hints = remedy, mend, hints
	return f
}

// needless is the fault of a line that does nothing.
func (c *cutting) needless(w Way, what string) Fault {
	return faultAt(c.middleOf(w), what).mendedBy("Rub it out", func(d *Drawing) { d.RemoveLine(w) })
}

// note adds a fault, or another place to one that has been found on the other side, and returns that.
func (c *cutting) note(found Fault) *Fault {
	const slack = 0.02
	for i := range c.Faults {
		if f := &c.Faults[i]; f.What == found.What && c.m.Mirror(f.Places[0]).Sub(found.Places[0]).Len() < slack {
			f.Places, f.Hints = append(f.Places, found.Places...), append(f.Hints, found.Hints...)
			return f
		}
	}
	c.Faults = append(c.Faults, found)
	return &c.Faults[len(c.Faults)-1]
}

func (c *cutting) isMirrored(w Way) bool { return c.drawing.Lines[c.drawing.LineAlong(w)].Mirrored }

// closedLines returns the outlines that are parts of loops, and the darts that lead in from those. It notes the rest as faults.
func (c *cutting) closedLines() []Line {
	outlines := ofKind(c.lines, Outline)
	for _, node := range c.nodes() {
		if ways := leaving(outlines, node); len(ways) == 1 {
			c.noteLooseEnd(ways[0], outlines)
		}
	}
	for count := 0; count != len(outlines); {
		count = len(outlines)
		before := slices.Clone(outlines)
		outlines = slices.DeleteFunc(outlines, func(l Line) bool { return len(leaving(before, l.From)) == 1 || len(leaving(before, l.To)) == 1 })
	}
	darts := ofKind(c.lines, Dart)
	for {
		at := slices.IndexFunc(darts, func(l Line) bool { return leaving(outlines, l.From) != nil || leaving(outlines, l.To) != nil })
		if at < 0 {
			break
		}
		outlines, darts = append(outlines, darts[at]), slices.Delete(darts, at, at+1)
	}
	for _, l := range darts {
		c.note(c.needless(l.Way, "A dart must begin on the outline of a closed loop."))
	}
	return outlines
}

// noteLooseEnd offers to join it to the nearest point: a loose end for choice, and one that closes a loop above all.
func (c *cutting) noteLooseEnd(w Way, outlines []Line) {
	const what = "This outline is open. Join its end to another point to close the loop."
	at := c.places[w.From].At
	others := slices.DeleteFunc(c.nodes(), func(n Node) bool { return n == w.From || n == w.To || leaving(outlines, n) == nil })
	if len(others) == 0 {
		c.note(faultAt(at, what))
		return
	}
	joined := []Node{w.From}
	for i := 0; i < len(joined); i++ {
		for _, way := range leaving(outlines, joined[i]) {
			if !slices.Contains(joined, way.To) {
				joined = append(joined, way.To)
			}
		}
	}
	cost := func(n Node) float32 {
		cost := c.places[n].At.Sub(at).Len() + 2*float32(min(len(leaving(outlines, n)), 2))
		if slices.Contains(joined, n) {
			return cost
		}
		return cost + 1
	}
	join := Line{Way: Way{w.From, slices.MinFunc(others, func(a, b Node) int { return cmp.Compare(cost(a), cost(b)) })}, Mirrored: c.isMirrored(w)}
	c.note(faultAt(at, what).mendedBy("Join them", func(d *Drawing) { d.Join(join) }, [2]mgl32.Vec3{at, c.places[join.To].At}))
}

const mostFaults = 40

func (c *cutting) findCrossings() {
	for i, a := range c.bounding {
		for _, b := range c.bounding[:i] {
			if len(c.Faults) >= mostFaults {
				c.bounding = nil // it is a scribble, and its loops would take long to no end
				return
			}
			at, crossed := crossing(c.curves[a.Way], c.curves[b.Way])
			if !crossed {
				continue
			}
			c.spoilt = append(c.spoilt, a.Way, a.back(), b.Way, b.back())
			spot := c.spotAt(at.At, shortestLine)
			spot.Out = at.out
			c.note(faultAt(at.At, "These lines cross. Move a point until they do not, or give them one in common.").mendedBy("Put a point there", func(d *Drawing) {
				node := d.Add(spot)
				d.Split(a.Way, node)
				d.Split(b.Way, node)
			}))
		}
	}
}

// crossing finds where one curve passes over another, as they are seen from off the skin. Their ends do not count.
func crossing(a, b []Place) (at Place, crossed bool) {
	const reach = 0.04
	for i, p := range a[:len(a)-1] {
		for k, q := range b[:len(b)-1] {
			if p.At.Sub(q.At).LenSqr() > reach*reach || p.Normal.Dot(q.Normal) < 0.3 {
				continue
			}
			along, other, between := a[i+1].At.Sub(p.At), b[k+1].At.Sub(q.At), q.At.Sub(p.At)
			area := along.Cross(other).Dot(p.Normal)
			onA, onB := between.Cross(other).Dot(p.Normal)/area, between.Cross(along).Dot(p.Normal)/area
			at = Place{p.At.Add(along.Mul(onA)), p.Normal, p.out}
			if onA >= 0 && onA <= 1 && onB >= 0 && onB <= 1 && min(at.At.Sub(a[0].At).Len(), at.At.Sub(a[len(a)-1].At).Len()) > shortestLine {
				return at, true
			}
		}
	}
	return at, false
}

func (c *cutting) idleDarts() (darts []Way) {
	for _, s := range c.Surfaces {
		_, idle := s.chains()
		for _, l := range c.bounding {
			if slices.Contains(idle, l.Way) {
				darts = append(darts, l.Way)
			}
		}
	}
	return darts
}

// checkLines finds the closed loops that bound no cloth of their own.
func (c *cutting) checkLines() {
	for _, loop := range c.loops(c.bounding) {
		if slices.ContainsFunc(loop, func(w Way) bool {
			return c.beside(w) != nil || slices.Contains(c.spoilt, w) || slices.Contains(c.spoilt, w.back())
		}) {
			continue
		}
		ring := c.ring(loop)
		bare := !slices.ContainsFunc(loop, func(w Way) bool { return c.beside(w.back()) != nil })
		switch {
		case bare && c.encircles(ring) && loop[0] == c.bounding[slices.IndexFunc(c.bounding, func(l Line) bool {
			return slices.Contains(loop, l.Way) || slices.Contains(loop, l.back())
		})].Way:
			c.offerSeam(loop, "This loop goes round the body, so cloth from it could not lie flat. Join it to another loop with a seam.")
		case !bare && slices.ContainsFunc(c.Surfaces, func(s *Surface) bool { return s.holdsIsland(loop, ring) }):
			c.offerSeam(loop, "This loop lies within another. Join the two with a seam.")
		}
	}
}

// holdsIsland reports whether a loop that shares no point with the surface's own lies on it.
func (s *Surface) holdsIsland(loop []Way, ring []Place) bool {
	for _, w := range s.loop {
		if slices.ContainsFunc(loop, func(own Way) bool { return own.From == w.From }) {
			return false
		}
	}
	return !slices.ContainsFunc(ring, func(p Place) bool {
		_, over := s.flatAt(p.At)
		return !over
	})
}

// offerSeam offers the shortest line from a loop to a point that is not on it, of those that cross no other.
func (c *cutting) offerSeam(loop []Way, what string) {
	const tries = 8
	var joins []Line
	for _, w := range loop {
		for _, other := range c.nodes() {
			if leaving(c.bounding, other) != nil && !slices.ContainsFunc(loop, func(own Way) bool { return own.From == other }) && c.curves[Way{w.From, other}] == nil {
				joins = append(joins, Line{Way: Way{w.From, other}, Mirrored: c.isMirrored(w)})
			}
		}
	}
	length := func(l Line) float32 { return c.places[l.To].At.Sub(c.places[l.From].At).Len() }
	slices.SortStableFunc(joins, func(a, b Line) int { return cmp.Compare(length(a), length(b)) })
	at := slices.IndexFunc(joins[:min(len(joins), tries)], func(join Line) bool {
		if length(join) <= shortestLine {
			return false
		}
		curve := c.trace(join)
		return !slices.ContainsFunc(c.bounding, func(l Line) bool {
			_, crossed := crossing(curve, c.curves[l.Way])
			return crossed
		})
	})
	if at < 0 {
		c.note(faultAt(c.places[loop[0].From].At, what))
		return
	}
	join := joins[at]
	from, to := c.places[join.From].At, c.places[join.To].At
	c.note(faultAt(towards(from, to, 0.5), what).mendedBy("Add this seam", func(d *Drawing) { d.Join(join) }, [2]mgl32.Vec3{from, to}))
}
