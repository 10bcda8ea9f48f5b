package draft

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// From makes a draft of a pattern that hangs round a figure, whose measurements may be nil. The pieces keep their coordinates.
func From(p pattern.Pattern, m *measure.Measurements) *Draft {
	c := &Cutter{Draft: &Draft{Name: p.Name}}
	var all []mgl32.Vec3
	for i := range p.Pieces {
		all = append(all, p.Placed(p.EdgesOf(i)...)...)
	}
	_, high := geom.Bounds(all)
	for i, piece := range p.Pieces {
		middle, _ := p.Middle(p.EdgesOf(i)...)
		own := pieceFrom(piece)
		own.Place = fixedPlace(piece.Placement, middle, high.Y(), m)
		c.Pieces = append(c.Pieces, own)
	}
	run := func(ref pattern.EdgeRef) []Ref { return []Ref{c.Pieces[ref.Piece].Ref(ref.Edge)} }
	for _, s := range p.Seams {
		c.Seams = append(c.Seams, Seam{A: run(s.A), B: run(s.B), Turned: s.SameDirection, Fold: s.Fold, Closure: s.Closure})
	}
	c.LayOut()
	return c.clone()
}

func pieceFrom(piece pattern.Piece) Piece {
	p := Piece{Name: piece.Name, Part: piece.Part}
	for i, e := range piece.Edges {
		chain := plane.Widen(piece.Trace(i))
		edge := Edge{ID: i + 1, Role: e.Role, Elastic: e.Elastic}
		if handles, ok := e.Curve.(pattern.Bezier); ok {
			edge.Curve = Curve{chain[0], plane.Of(handles[0]), plane.Of(handles[1]), chain[len(chain)-1]}
		} else {
			edge.Curve = Fit(chain)
		}
		p.Edges = append(p.Edges, edge)
	}
	for _, f := range piece.Folds {
		p.Lines = append(p.Lines, Line{ID: p.freeID(), Curve: Straight(plane.Of(f.From), plane.Of(f.To)), Kind: Fold, Value: float64(f.Angle)})
	}
	return p
}

// fixedPlace measures a placement from the landmark that its garment, whose top is given, would hang by on another body.
func fixedPlace(placement pattern.Placement, middle mgl32.Vec3, top float32, m *measure.Measurements) Place {
	at := Place{Zone: Chest, Hung: placement}
	if m == nil {
		return at
	}
	aside := middle.X() - m.Centre.X()
	if at.Back = middle.Z() < m.Centre.Z(); aside > clearance {
		at.Side = 1
	} else if aside < -clearance {
		at.Side = -1
	}
	if top < m.ArmpitHeight {
		at.Zone = Waist
	} else if mgl32.Abs(aside) > m.ShoulderWidth/2 && middle.Y() > m.HipHeight {
		at.Zone = Arm
	}
	at.Hung.Origin = placement.Origin.Sub(at.anchor(m))
	return at
}
