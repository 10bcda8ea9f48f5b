package draft

import (
	"math"
	"slices"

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
