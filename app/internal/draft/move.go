package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Move takes a knot or a handle from one place to another.
type Move struct{ From, To Point }

// Move moves some of the points of one edge or line. The end of an edge takes that of its neighbour along.
func (c *Cutter) Move(ref Ref, moves ...Move) {
	p, pair := c.Piece(ref.Piece), c.Pair(ref)
	image := pair[len(pair)-1]
	m, paired := c.twin(ref.Piece)
	if !paired || !m.pairs(c.Curve(ref), c.Curve(image)) || image == ref && m.Piece != ref.Piece {
		p.move([]int{ref.ID}, moves)
		return
	}
	var images []Move
	for _, move := range moves {
		images = append(images, Move{m.Of(move.From), m.Of(move.To)})
	}
	if image != ref {
		c.matchImage(ref, image, m)
	}
	if m.Piece == ref.Piece {
		p.move([]int{ref.ID, image.ID}, reconcile(moves, images))
		return
	}
	p.move([]int{ref.ID}, moves)
	c.Piece(m.Piece).move([]int{image.ID}, images)
}

// matchImage gives a curve's image the very same knots, which two curves that were fitted apart do not have.
func (c *Cutter) matchImage(ref, image Ref, m Mirror) {
	e := c.Piece(image.Piece).Edge(image.ID)
	if e == nil {
		return
	}
	curve := Curve(plane.Map(c.Curve(ref), m.Of))
	if curve.Start().To(e.Curve.Start()) > curve.End().To(e.Curve.Start()) {
		curve = plane.Reversed(curve)
	}
	curve[0], curve[len(curve)-1] = e.Curve.Start(), e.Curve.End()
	e.Curve = curve
}

// reconcile joins moves and their images on one piece. A point that both would move goes halfway between, and so keeps the symmetry.
func reconcile(moves, images []Move) []Move {
	all := slices.Clone(moves)
	for _, image := range images {
		if at := slices.IndexFunc(moves, func(m Move) bool { return m.From.To(image.From) < touching }); at >= 0 {
			all[at].To = moves[at].To.Towards(image.To, 0.5)
		} else {
			all = append(all, image)
		}
	}
	return all
}

// move moves points of the edges or lines with those IDs, and any ends of edges that are at the same places.
func (p *Piece) move(ids []int, moves []Move) {
	if p.Edge(ids[0]) == nil {
		for _, id := range slices.Compact(ids) {
			p.Line(id).Curve = p.Line(id).Curve.moved(moves, true)
		}
		return
	}
	before := p.clone()
	for i, e := range p.Edges {
		p.Edges[i].Curve = e.Curve.moved(moves, slices.Contains(ids, e.ID))
	}
	for i := range p.Edges {
		p.Edges[i].Curve[0] = p.round(i - 1).Curve.End()
	}
	p.follow(&before)
}

// moved returns the curve with its ends moved and, if whole, its other points. An end bends all of it, and a knot its own two segments.
func (c Curve) moved(moves []Move, whole bool) Curve {
	shifts, last := map[int]Point{}, len(c)-1
	for _, m := range moves {
		nearest := 0
		for i, p := range c {
			if (whole || i == last) && p.To(m.From) < c[nearest].To(m.From) {
				nearest = i
			}
		}
		if c[nearest].To(m.From) < touching {
			shifts[nearest] = m.To.Sub(m.From)
		}
	}
	if c.Closed() {
		shifts[last] = shifts[0]
	}
	moved, walked, length := slices.Clone(c), 0.0, plane.Length(c)
	for i := range c {
		walked += c[max(i-1, 0)].To(c[i])
		if !c.Closed() {
			moved[i] = c[i].Add(shifts[0].Towards(shifts[last], walked/length))
		} else if i <= 1 || i >= last-1 {
			moved[i] = c[i].Add(shifts[0])
		}
	}
	for i := 1; i < last; i++ {
		if shift, chosen := shifts[i]; chosen && i%3 == 0 {
			moved[i-1], moved[i], moved[i+1] = c[i-1].Add(shift), c[i].Add(shift), c[i+1].Add(shift)
		}
	}
	for knot := 0; knot < last; knot += 3 {
		if c.bend(knot) < 1e-6 {
			copy(moved[knot:], Straight(moved[knot], moved[knot+3]))
		}
	}
	for i := 1; i < last; i++ {
		if shift, chosen := shifts[i]; chosen && i%3 != 0 {
			moved.setHandle(i, c[i].Add(shift))
		}
	}
	return moved
}

// setHandle keeps a knot smooth if it was.
func (c Curve) setHandle(i int, to Point) {
	knot := (i + 1) / 3 * 3
	if opposite := 2*knot - i; opposite > 0 && opposite < len(c) && math.Abs(c[knot].Sub(c[opposite]).AngleTo(c[i].Sub(c[knot]))) < markedCornerAngle {
		c[opposite] = c[knot].Add(c[knot].Sub(to).Unit().Scale(c[knot].To(c[opposite])))
	}
	c[i] = to
}

// follow keeps notches and the ends of lines on an outline whose edges have moved. One that its edge has hardly left stays where it is.
func (p *Piece) follow(before *Piece) {
	const hardly = 0.008
	ride := func(at Point) Point {
		edge, along, gap := before.NearestEdge(at)
		if gap > touching {
			return at
		}
		now := p.Edges[edge].Curve
		if near := at.Onto(now.Trace()); near.To(at) < hardly {
			return near
		}
		at, _ = now.Along(now.Length() * along / before.Edges[edge].Curve.Length())
		return at
	}
	p.Notches = plane.Map(p.Notches, ride)
	for i, l := range p.Lines {
		if start, end := l.Curve.Start(), l.Curve.End(); ride(start).To(start)+ride(end).To(end) > 1e-9 {
			p.Lines[i].Curve = l.Curve.moved([]Move{{start, ride(start)}, {end, ride(end)}}, false)
		}
	}
}

// SetLength makes an edge or a line so long, by moving its end or else its start along the line between the two.
func (c *Cutter) SetLength(ref Ref, length float64, atEnd bool) {
	curve, before := c.Curve(ref), c.Draft
	fixed, free := curve.Start(), curve.End()
	if !atEnd {
		fixed, free = free, fixed
	}
	miss := func(by float64) float64 {
		c.Draft = before.clone()
		c.Move(ref, Move{free, free.Add(free.Sub(fixed).Unit().Scale(by))})
		return c.Curve(ref).Length() - length
	}
	// By secants, for a curve grows less than its chord, and a mirrored edge at both ends.
	last, lastMiss, by := 0.0, curve.Length()-length, (length-curve.Length())/2
	for range 20 {
		now := miss(by)
		if math.Abs(now) < 1e-6 {
			return
		}
		if now == lastMiss {
			break
		}
		last, lastMiss, by = by, now, by-now*(by-last)/(now-lastMiss)
	}
	c.refuse("moving one end cannot make it that long; drag its handles instead")
}

// MoveOut moves some edges away from their pieces, or with a distance below 0 into them. The edges beside them carry on as they were heading.
func (c *Cutter) MoveOut(distance float64, edges ...Ref) {
	for _, ref := range edges {
		edges = append(edges, c.Pair(ref)...)
	}
	for i := range c.Pieces {
		p := &c.Pieces[i]
		if slices.ContainsFunc(edges, func(ref Ref) bool { return ref.Piece == p.Name }) {
			p.moveOut(distance, func(edge int) bool { return slices.Contains(edges, p.Ref(edge)) })
		}
	}
}

func (p *Piece) moveOut(distance float64, chosen func(edge int) bool) {
	before, face := p.clone(), p.Face()
	corner := func(edge int) Point { // where that edge is to start
		at, out := before.round(edge).Curve.Along(0)
		_, in := before.round(edge - 1).Curve.Along(math.Inf(1))
		normal, way := out.Left().Scale(-face), in
		switch {
		case chosen(edge) && chosen(edge-1):
			way = normal.Add(in.Left().Scale(-face)).Unit()
		case chosen(edge - 1):
			normal, way = in.Left().Scale(-face), out
		case !chosen(edge):
			return at
		}
		if math.Abs(way.Dot(normal)) < 0.3 { // the two all but run on from each other
			way = normal
		}
		return at.Add(way.Scale(distance / way.Dot(normal)))
	}
	for i, e := range before.Edges {
		curve := e.Curve
		if chosen(i) && !curve.IsStraight() {
			curve = curve.offset(-face * distance)
		}
		if from, to := corner(i), corner(i+1); from != curve.Start() || to != curve.End() {
			curve = curve.moved([]Move{{curve.Start(), from}, {curve.End(), to}}, false)
			curve[0], curve[len(curve)-1] = from, to
		}
		p.Edges[i].Curve = curve
	}
	p.follow(&before)
}

// offset returns the curve that runs so far to the left of c.
func (c Curve) offset(distance float64) Curve {
	chain := plane.Distinct(c.Trace(), 1e-5)
	beside := make([]Point, len(chain))
	for i, at := range chain {
		beside[i] = at.Add(chain[min(i+1, len(chain)-1)].Sub(chain[max(i-1, 0)]).Unit().Left().Scale(distance))
	}
	return Fit(beside)
}
