package draft

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	clearance    = 0.03  // between the body and a hanging piece
	shoulderLift = 0.025 // so that a shoulder seam closes over the shoulder, not through it
	halfGap      = 0.005 // between a half piece and the centre line
	mostWrap     = 0.9   // of a turn, that a rolled piece goes round
)

// Hanging is where the pieces that are worn hang, by name. Its placements take upright points.
type Hanging map[string]pattern.Placement

// Worn tells, for each piece, whether it is sound and has a place, or is sewn to one that has.
func (d *Draft) Worn() []bool {
	worn := make([]bool, len(d.Pieces))
	for i := range d.Pieces {
		worn[i] = d.Pieces[i].Place.Zone != Beside && d.Pieces[i].usable()
	}
	d.reach(func(name string) bool { return worn[d.Index(name)] }, func(p *Piece, _, _ Side, _ Seam) { worn[d.Index(p.Name)] = true })
	return worn
}

func (p *Piece) usable() bool { return !p.LeftOut && p.Fault() == nil }

// reach visits each usable piece that has no place yet, with the longest seam by which it can be reached from one that has.
func (d *Draft) reach(placed func(name string) bool, visit func(p *Piece, own, other Side, s Seam)) {
	for {
		var best Seam
		var own, other Side
		for _, s := range d.Seams {
			from, to := s.A[0].Piece, s.B[0].Piece
			if placed(from) == placed(to) {
				continue
			}
			a, b := d.Sides(s)
			if placed(from) {
				a, b = b, a
			}
			if d.Piece(a[0].Piece).Place.Zone == Beside && !placed(a[0].Piece) && placed(b[0].Piece) && a.Length() > own.Length() && d.Piece(a[0].Piece).usable() {
				best, own, other = s, a, b
			}
		}
		if own == nil {
			return
		}
		visit(d.Piece(own[0].Piece), own, other, best)
	}
}

// Hang finds where the pieces hang round a standing figure. With no measurements, only those that came with a place have one.
func (d *Draft) Hang(m *measure.Measurements) Hanging {
	hung := Hanging{}
	for i := range d.Pieces {
		switch p := &d.Pieces[i]; {
		case p.Place.Zone == Beside || !p.usable():
		case p.Place.fixed():
			placement := p.Place.Hung
			placement.Origin = placement.Origin.Add(p.Place.anchor(m))
			hung[p.Name] = p.nudged(placement)
		case m != nil:
			hung[p.Name] = p.nudged(p.atZone(m))
		}
	}
	d.reach(func(name string) bool { return hung[name] != pattern.Placement{} }, func(p *Piece, own, other Side, s Seam) {
		hung[p.Name] = p.nudged(d.hangBeside(p, own, other, s, hung))
	})
	return hung
}

// nudged adds what the gizmo has done.
func (p *Piece) nudged(placement pattern.Placement) pattern.Placement {
	at, face, middle := p.Place, p.Face(), plane.Middle(p.Outline())
	if at.Shift == (Point{}) && at.Out == 0 && at.Turn == 0 {
		return placement
	}
	return lifted(moved(placement, func(q Point) Point {
		return q.Sub(middle).Turn(face * at.Turn).Add(middle).Add(Point{X: face * at.Shift.X, Y: at.Shift.Y})
	}), face*at.Out)
}

// hangBeside lays a piece's side along the one that it is sewn to, in that one's plane or on its roll. A patch or a lapel lies over it.
func (d *Draft) hangBeside(p *Piece, own, other Side, s Seam, hung Hanging) pattern.Placement {
	const samples, room = 16, 0.012
	partner := d.Piece(other[0].Piece)
	base, mirror := hung[partner.Name], p.Face()*partner.Face()
	var from, to []Point
	for i := range samples + 1 {
		share := (float64(i) + 0.01) / (samples + 0.02)
		q, here := d.At(own, share)
		r, there := d.At(other, share)
		if r != partner {
			offset := hung[r.Name].At(there.Vec()).Sub(base.Origin)
			if there = (Point{X: float64(offset.Dot(base.X)), Y: float64(offset.Dot(base.Y))}); base.Roll.Radius != 0 || mgl32.Abs(offset.Dot(base.X.Cross(base.Y))) > room {
				continue
			}
		}
		if q == p {
			from, to = append(from, Point{X: mirror * here.X, Y: here.Y}), append(to, there)
		}
	}
	fit := bestFit(from, to)
	lay := func(q Point) Point { return fit(Point{X: mirror * q.X, Y: q.Y}) }
	if s.Turned || d.IsLine(other[0].Ref) {
		return moved(lifted(base, partner.Face()*room), lay)
	}
	away := to[len(to)-1].Sub(to[0]).Unit().Left()
	if away.Dot(lay(plane.Middle(p.Outline())).Sub(fit(from[len(from)/2]))) < 0 {
		away = away.Scale(-1)
	}
	var overlap float64
	for i := range from {
		overlap = max(overlap, to[i].Sub(fit(from[i])).Dot(away))
	}
	return moved(lifted(base, partner.Face()*room/4), func(q Point) Point { return lay(q).Add(away.Scale(overlap + room)) })
}

// bestFit returns the turn and shift that bring some points nearest to others.
func bestFit(from, to []Point) func(Point) Point {
	var start, end Point
	for i := range from {
		start, end = start.Add(from[i].Scale(1/float64(len(from)))), end.Add(to[i].Scale(1/float64(len(from))))
	}
	var sine, cosine float64
	for i := range from {
		sine, cosine = sine+from[i].Sub(start).Cross(to[i].Sub(end)), cosine+from[i].Sub(start).Dot(to[i].Sub(end))
	}
	return func(q Point) Point { return q.Sub(start).Turn(math.Atan2(sine, cosine)).Add(end) }
}
