package draft

import (
	"math"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Line is drawn inside a piece.
type Line struct {
	ID    int     `json:"id"`
	Curve Curve   `json:"curve"`
	Kind  Kind    `json:"kind"`
	Value float64 `json:"value,omitzero"` // what its Kind says
}

// Kind is what is done along a line.
type Kind string

// The kinds, with what a line's Value is for each.
const (
	Mark    Kind = "mark"
	Fold    Kind = "fold"    // the angle from flat: above 0 a ridge on the face
	Pleat   Kind = "pleat"   // its depth. It takes up twice that, and is stitched at its top
	Tuck    Kind = "tuck"    // the same, stitched all along
	Gather  Kind = "gather"  // the share of its length that it is drawn up to
	Elastic Kind = "elastic" // the same, at rest
	Cut     Kind = "cut"
	Pocket  Kind = "pocket" // another piece is stitched on along it
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{Mark, Fold, Pleat, Tuck, Gather, Elastic, Cut, Pocket} }

// Range returns the usual value of a line of this kind, and its limits. They are 0 if it has none.
func (k Kind) Range() (usual, least, most float64) {
	switch k {
	case Fold:
		return 2 * math.Pi / 3, -math.Pi, math.Pi
	case Pleat:
		return 0.03, 0.005, 0.15
	case Tuck:
		return 0.012, 0.005, 0.15
	case Gather:
		return 0.75, 0.2, 1
	case Elastic:
		return 0.8, 0.2, 1
	}
	return 0, 0, 0
}

// uptake is the width of cloth that the line folds away.
func (l Line) uptake() float64 {
	if l.Kind == Pleat || l.Kind == Tuck {
		return 2 * l.Value
	}
	return 0
}

// Line returns the one with an ID, or nil.
func (p *Piece) Line(id int) *Line {
	if at := slices.IndexFunc(p.Lines, func(l Line) bool { return l.ID == id }); at >= 0 {
		return &p.Lines[at]
	}
	return nil
}

// Crosses reports whether a line runs from edge to edge.
func (p *Piece) Crosses(l *Line) bool {
	return !l.Curve.Closed() && p.onOutline(l.Curve.Start()) && p.onOutline(l.Curve.End())
}

// AddLine marks a line, less any of it that sticks out of the piece, and returns it.
func (c *Cutter) AddLine(piece string, curve Curve) (added Ref) {
	c.both(piece, curve, func(p *Piece, points []Point) {
		inside := p.within(points)
		if inside == nil {
			c.refuse("a line must lie inside its piece")
			return
		}
		p.Lines = append(p.Lines, Line{ID: p.freeID(), Curve: inside, Kind: Mark})
		if added == (Ref{}) {
			added = Ref{p.Name, p.Lines[len(p.Lines)-1].ID}
		}
	})
	return added
}

// within returns the longest stretch of a curve that is inside the piece, or nil.
func (p *Piece) within(curve Curve) (longest Curve) {
	var best span
	for _, s := range spansInside(curve.Trace(), p.Outline()) {
		if s.to-s.from > best.to-best.from {
			best, longest = s, curve.between(s.from, s.to)
		}
	}
	return longest
}

// span is a stretch between two distances along something.
type span struct{ from, to float64 }

// spansInside returns the stretches of a chain that are inside a polygon, and not merely along its outline.
func spansInside(chain, polygon []Point) (spans []span) {
	ring, stops, walked := plane.Closed(polygon), []float64{0}, 0.0
	for i, to := range chain[1:] {
		for _, share := range plane.Crossings(chain[i], to, ring) {
			if share >= 0 && share < 1 {
				stops = append(stops, walked+share*chain[i].To(to))
			}
		}
		walked += chain[i].To(to)
	}
	for i, to := range append(stops[1:], walked) {
		if middle, _ := plane.Along(chain, (stops[i]+to)/2); to-stops[i] > shortestEdge && middle.Depth(polygon) > touching {
			spans = append(spans, span{stops[i], to})
		}
	}
	return spans
}

// RemoveLine rubs a line out, and takes back any fullness that was added for it.
func (c *Cutter) RemoveLine(line Ref) {
	defer c.removePatches(c.patchesOn(line))
	for _, ref := range c.Pair(line) {
		c.setLine(ref, Mark, 0)
		p := c.Piece(ref.Piece)
		p.Lines = slices.DeleteFunc(p.Lines, func(l Line) bool { return l.ID == ref.ID })
	}
}

// SetLine says what is done along a line. A pleat or a tuck from edge to edge brings its own cloth, so the garment keeps its size.
// A cut from edge to edge makes two pieces, which are sewn together. A pocket's line gets a patch of its shape.
func (c *Cutter) SetLine(line Ref, kind Kind, value float64) {
	defer c.removePatches(c.patchesOn(line))
	for _, ref := range c.Pair(line) {
		if c.Curve(ref) != nil { // the first cut may have left it on the other piece
			c.setLine(ref, kind, value)
		} else if last := &c.Pieces[c.Index(ref.Piece)+1]; last.Line(ref.ID) != nil {
			c.setLine(Ref{last.Name, ref.ID}, kind, value)
		}
	}
}

func (c *Cutter) setLine(ref Ref, kind Kind, value float64) {
	p := c.Piece(ref.Piece)
	l := p.Line(ref.ID)
	before := *l
	_, least, most := kind.Range()
	if l.Kind, l.Value = kind, min(max(value, least), most); kind != Pocket {
		c.Seams = slices.DeleteFunc(c.Seams, func(s Seam) bool { return s.has(ref) })
	}
	switch more := l.uptake() - before.uptake(); {
	case l.uptake() > 0 && !l.Curve.IsStraight():
		c.refuse("a %s needs a straight line", kind)
	case more != 0 && p.Crosses(l):
		c.spread(p, l, more, more)
	}
	switch {
	case kind == Cut:
		c.cutAlong(p, *l)
	case kind == Pocket && c.SeamOf(ref) < 0 && math.Abs(plane.Area(l.Curve.Trace())) > smallestPatch:
		c.patch(p, l)
	}
}

// patchesOn returns the pieces that were made for a pocket's line, and for its image.
func (c *Cutter) patchesOn(line Ref) (names []string) {
	for _, ref := range c.Pair(line) {
		if seam := c.SeamOf(ref); seam >= 0 && strings.HasPrefix(c.Piece(c.Seams[seam].A[0].Piece).Part, patchName) {
			names = append(names, c.Seams[seam].A[0].Piece)
		}
	}
	return names
}

// removePatches takes away those that are no longer stitched on.
func (c *Cutter) removePatches(names []string) {
	for _, name := range names {
		if !c.IsSewn(name) {
			c.RemovePiece(name)
		}
	}
}

const patchName = "pocket"

const smallestPatch = 0.0009 // m²

// patch adds a piece of a line's shape and stitches it on, leaving its top open. A straight line waits for a piece to be sewn to it.
func (c *Cutter) patch(p *Piece, l *Line) {
	chain := l.Curve.Trace()
	if plane.Area(chain)*p.Face() < 0 {
		chain = plane.Reversed(chain)
	}
	closed := l.Curve.Closed()
	if closed {
		chain = chain[1:]
	}
	name := c.freeName(patchName)
	pocket := Piece{Name: name, Part: name, Edges: EdgesRound(chain, nil), Grain: p.Grain, At: p.At}
	mouth, _, _ := pocket.NearestEdge(chain[0].Towards(chain[len(chain)-1], 0.5))
	for i, e := range pocket.Edges {
		if closed && e.Curve.Middle().Y > pocket.Edges[mouth].Curve.Middle().Y {
			mouth = i
		}
	}
	seam := Seam{B: []Ref{{p.Name, l.ID}}, Turned: true}
	l.Curve = nil
	for i := 1; i < len(pocket.Edges); i++ {
		at := (mouth + i) % len(pocket.Edges)
		seam.A, l.Curve = append(seam.A, pocket.Ref(at)), l.Curve.then(pocket.Edges[at].Curve)
	}
	c.putAside(&pocket)
	c.Pieces, c.Seams = append(c.Pieces, pocket), append(c.Seams, seam)
}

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
