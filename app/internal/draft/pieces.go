package draft

import (
	"math"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// AddPiece adds one that is drawn on the table through some points, round those that are not corners. It returns its name.
func (c *Cutter) AddPiece(points []Point, round []bool) string {
	first := slices.Index(round, false)
	if len(points) < 3 || first < 0 {
		c.refuse("a piece needs three points or more, and at least one corner")
		return ""
	}
	points, round = plane.Closed(slices.Concat(points[first:], points[:first])), slices.Concat(round[first:], round[:first+1])
	if plane.Area(points) < 0 {
		slices.Reverse(points)
		slices.Reverse(round)
	}
	p := Piece{Name: c.freeName("piece"), At: plane.Middle(points)}
	for from, to := 0, 1; to < len(points); to++ {
		if !round[to] {
			p.Edges, from = append(p.Edges, Edge{ID: len(p.Edges) + 1, Curve: Smooth(points[from:to+1], round[from:to+1])}), to
		}
	}
	p.transform(func(at Point) Point { return at.Sub(p.At) })
	c.Pieces = append(c.Pieces, p)
	if len(p.Edges) == 1 {
		c.AddPoint(p.Name, p.Edges[0].Curve.Middle())
	}
	return p.Name
}

// RemovePiece takes a piece away, with its seams.
func (c *Cutter) RemovePiece(name string) {
	c.Pieces = slices.DeleteFunc(c.Pieces, func(p Piece) bool { return p.Name == name })
}

// Rename gives a piece another name.
func (c *Cutter) Rename(name, to string) {
	if to = strings.Join(strings.Fields(to), " "); to == "" || to != name && c.Index(to) >= 0 {
		c.refuse("each piece needs a name of its own")
		return
	}
	c.Piece(name).Name = to
	for _, s := range c.Seams {
		for _, side := range [][]Ref{s.A, s.B} {
			for i := range side {
				if side[i].Piece == name {
					side[i].Piece = to
				}
			}
		}
	}
}

// Pieces that mirror each other are changed together by both, which needs no points for these.
func (c *Cutter) bothPieces(name string, change func(p *Piece, sense float64)) {
	m, paired := c.twin(name)
	if change(c.Piece(name), 1); paired && m.Piece != name {
		change(c.Piece(m.Piece), -1)
	}
}

// SetGrain turns a piece's grain to an angle from upright.
func (c *Cutter) SetGrain(name string, angle float64) {
	c.bothPieces(name, func(p *Piece, sense float64) { p.Grain = math.Remainder(sense*angle, math.Pi) })
}

// LeaveOut keeps a piece from being worn and exported, or lets it again.
func (c *Cutter) LeaveOut(name string, out bool) {
	c.bothPieces(name, func(p *Piece, _ float64) { p.LeftOut = out })
}

// Turn turns a piece about its origin, with any grain that it is known to have.
func (p *Piece) Turn(angle float64) {
	p.transform(func(at Point) Point { return at.Turn(angle) })
	if !p.Origin.NoGrain || p.Grain != 0 {
		p.Grain = math.Remainder(p.Grain+angle, math.Pi)
	}
	if p.Origin.Mirrored {
		angle = -angle
	}
	p.Origin.Turn += angle
}

// TurnPiece turns one where it lies on the table.
func (c *Cutter) TurnPiece(name string, angle float64) {
	p := c.Piece(name)
	middle := plane.Middle(p.Outline())
	p.Turn(angle)
	p.At = p.At.Add(middle).Sub(plane.Middle(p.Outline()))
}

// turned returns a copy of the piece that is turned so.
func (p *Piece) turned(angle float64) Piece {
	turned := p.clone()
	turned.Turn(angle)
	return turned
}

// Mirrored returns the piece's mirror image, with its face on the same side.
func (p *Piece) Mirrored() Piece {
	q := p.reflected(func(at Point) Point { return Point{X: -at.X, Y: at.Y} })
	q.Grain, q.Origin.Mirrored, q.Place = -p.Grain, !p.Origin.Mirrored, p.Place.mirrored()
	return q
}

func (p *Piece) reflected(reflect func(Point) Point) Piece {
	q := p.clone()
	q.transform(reflect)
	slices.Reverse(q.Edges)
	for i, e := range q.Edges {
		q.Edges[i].Curve = plane.Reversed(e.Curve)
	}
	return q
}

// MirrorCopy adds a piece's mirror image, with its darts, and returns its name.
func (c *Cutter) MirrorCopy(name string) string {
	p := c.Piece(name)
	q := p.Mirrored()
	q.Name = c.freeName(name + " mirrored")
	c.putAside(&q)
	if q.Place.Side == 0 && q.Place.Zone != Beside && !q.Place.fixed() { // or the two would hang in one place
		q.Place.Back = !q.Place.Back
	}
	c.Pieces = slices.Insert(c.Pieces, c.Index(name)+1, q)
	c.copyOwnSeams(name, func(id int) Ref { return Ref{q.Name, id} })
	return q.Name
}

// copyOwnSeams makes the mirror images of the seams that join a piece to itself.
func (c *Cutter) copyOwnSeams(name string, image func(id int) Ref) {
	for _, s := range c.Seams {
		if slices.ContainsFunc(slices.Concat(s.A, s.B), func(ref Ref) bool { return ref.Piece != name }) {
			continue
		}
		for _, side := range []*[]Ref{&s.A, &s.B} {
			var images []Ref
			for _, ref := range slices.Backward(*side) {
				images = append(images, image(ref.ID))
			}
			*side = images
		}
		c.Seams = append(c.Seams, s)
	}
}

// CloseGap accepts the straight line with which an open outline was closed.
func (c *Cutter) CloseGap(name string) {
	for i := range c.Piece(name).Edges {
		c.Piece(name).Edges[i].Gap = false
	}
}
