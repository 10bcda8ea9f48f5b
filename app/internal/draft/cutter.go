package draft

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Cutter makes changes to its own copy of a draft. Pieces are given by name, and places on them as points.
type Cutter struct {
	*Draft
	mirrored bool
	tolerant bool
	err      error // the first refusal
}

// Change returns the draft as some changes leave it. If mirrored, each is made on both sides of the body.
// A change that makes an outline cross itself returns that draft as well as an error, so that it can be shown.
func (d *Draft) Change(mirrored bool, change func(*Cutter)) (*Draft, error) {
	c := &Cutter{Draft: d.clone(), mirrored: mirrored}
	if change(c); c.err != nil {
		return nil, c.err
	}
	c.Seams = slices.DeleteFunc(c.Seams, func(s Seam) bool {
		return len(s.A) == 0 || len(s.B) == 0 || slices.ContainsFunc(slices.Concat(s.A, s.B), func(ref Ref) bool { return c.Curve(ref) == nil })
	})
	changed := c.clone()
	if len(changed.Pieces) == 0 {
		return nil, errors.New("a pattern needs at least one piece")
	}
	if err := changed.check(); err != nil {
		return nil, err
	}
	for i := 0; i < len(changed.Pieces) && !c.tolerant; i++ {
		p := &changed.Pieces[i]
		before := d.Piece(p.Name)
		if before != nil && slices.EqualFunc(before.Edges, p.Edges, func(a, b Edge) bool { return slices.Equal(a.Curve, b.Curve) }) {
			continue
		}
		if fault := p.Fault(); fault != nil && (before == nil || before.Fault() == nil) {
			return changed, fmt.Errorf("%s: %s", p.Name, fault.What)
		}
	}
	return changed, nil
}

// Tolerate lets the change leave pieces faulty, as a file's may be.
func (c *Cutter) Tolerate() { c.tolerant = true }

func (c *Cutter) refuse(format string, args ...any) {
	c.err = cmp.Or(c.err, fmt.Errorf(format, args...))
}

// Mirror takes the points of one piece to those of its mirror image, which may be itself.
type Mirror struct {
	Piece      string
	axis, lift float64
}

// Of returns a point's image.
func (m Mirror) Of(p Point) Point { return Point{X: 2*m.axis - p.X, Y: p.Y + m.lift} }

// Twin finds the piece that is another's mirror image, in its shape and in its place on the body.
func (d *Draft) Twin(name string) (twin Mirror, found bool) {
	p, least := d.Piece(name), math.Inf(1)
	middle := plane.Middle(p.Outline())
	for i := range d.Pieces {
		q := &d.Pieces[i]
		if len(q.Edges) != len(p.Edges) || q.LeftOut != p.LeftOut {
			continue
		}
		other := plane.Middle(q.Outline())
		m := Mirror{q.Name, (middle.X + other.X) / 2, other.Y - middle.Y}
		miss := p.Place.mirrorMiss(middle, q.Place, other)
		if q != p {
			miss += 1e-6 // of two that would do, a piece is its own
		}
		if miss < least && !slices.ContainsFunc(p.Edges, func(e Edge) bool { return q.imageOf(e.Curve, m) < 0 }) {
			twin, found, least = m, true, miss
		}
	}
	return twin, found
}

// imageOf returns the index of the edge that is a curve's mirror image, or -1.
func (p *Piece) imageOf(c Curve, m Mirror) int {
	return slices.IndexFunc(p.Edges, func(e Edge) bool { return m.pairs(c, e.Curve) })
}

func (m Mirror) pairs(c, image Curve) bool {
	near := func(p, q Point) bool { return m.Of(p).To(q) < touching }
	ends := near(c.Start(), image.End()) && near(c.End(), image.Start()) || near(c.Start(), image.Start()) && near(c.End(), image.End())
	return ends && near(c.Middle(), image.Middle())
}

func (c *Cutter) twin(name string) (Mirror, bool) {
	if !c.mirrored {
		return Mirror{}, false
	}
	return c.Twin(name)
}

// both makes a change at some points of a piece and, if changes are mirrored, at their images, unless those are the same points.
func (c *Cutter) both(name string, points []Point, change func(p *Piece, points []Point)) {
	m, paired := c.twin(name)
	change(c.Piece(name), points)
	images := plane.Map(points, m.Of)
	apart := func(image Point) bool {
		return !slices.ContainsFunc(points, func(p Point) bool { return p.To(image) < 2*touching })
	}
	if paired && c.err == nil && (m.Piece != name || slices.ContainsFunc(images, apart)) {
		change(c.Piece(m.Piece), images)
	}
}

// Pair returns an edge or a line and, if changes are mirrored, its image.
func (c *Cutter) Pair(ref Ref) []Ref {
	m, paired := c.twin(ref.Piece)
	if !paired {
		return []Ref{ref}
	}
	q, curve := c.Piece(m.Piece), c.Curve(ref)
	image := ref
	if at := q.imageOf(curve, m); at >= 0 {
		image = q.Ref(at)
	} else if at := slices.IndexFunc(q.Lines, func(l Line) bool { return m.pairs(curve, l.Curve) }); at >= 0 {
		image = Ref{q.Name, q.Lines[at].ID}
	}
	return slices.Compact([]Ref{ref, image})
}

// replace puts some edges, or none, in the place of one in every seam.
func (c *Cutter) replace(old Ref, with ...Ref) {
	for i := range c.Seams {
		for _, side := range []*[]Ref{&c.Seams[i].A, &c.Seams[i].B} {
			if at := slices.Index(*side, old); at >= 0 {
				*side = slices.Replace(*side, at, at+1, with...)
			}
		}
	}
}

// transform moves all of a piece as one.
func (p *Piece) transform(move func(Point) Point) {
	for i, e := range p.Edges {
		p.Edges[i].Curve = plane.Map(e.Curve, move)
	}
	for i, l := range p.Lines {
		p.Lines[i].Curve = plane.Map(l.Curve, move)
	}
	for i, outline := range p.Grades {
		p.Grades[i] = plane.Map(outline, move)
	}
	p.Notches, p.Drills = plane.Map(p.Notches, move), plane.Map(p.Drills, move)
}
