package draft

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Zone is a part of the body that a piece hangs by.
type Zone string

// The zones.
const (
	Beside Zone = "" // none: it hangs beside a piece that it is sewn to, and is not worn if there is none
	Chest  Zone = "chest"
	Waist  Zone = "waist"
	Neck   Zone = "neck"
	Arm    Zone = "arm"
	Leg    Zone = "leg"
)

// Place says where a piece hangs before it is sewn. It goes by landmarks, so it suits any body.
type Place struct {
	Zone   Zone `json:"zone,omitzero"`
	Back   bool `json:"back,omitzero"`
	Side   int  `json:"side,omitzero"`   // 1 for the wearer's left, -1 for the right, 0 for the middle
	Rolled bool `json:"rolled,omitzero"` // round the trunk or a leg; it always is round an arm and the neck

	Hung  pattern.Placement `json:"hung,omitzero"`  // from the zone's anchor, if the pattern came with a place of its own
	Frame [2]Point          `json:"frame,omitzero"` // the box that is lined up with the zone, if it is not the piece's own

	Shift Point   `json:"shift,omitzero"` // to the right and up, as its face is seen
	Out   float64 `json:"out,omitzero"`
	Turn  float64 `json:"turn,omitzero"`

	Suggested bool `json:"suggested,omitzero"`
}

// String says where in a few words.
func (p Place) String() string {
	side, facing := map[int]string{1: "left ", -1: "right "}[p.Side], map[bool]string{false: "front", true: "back"}[p.Back]
	switch {
	case p.Zone == Beside:
		return "by its seams"
	case p.Zone == Arm, p.Zone == Neck, p.Rolled:
		return side + string(p.Zone)
	case p.Zone == Leg:
		return side + "leg, " + facing
	}
	return side + facing
}

func (p Place) fixed() bool { return p.Hung != pattern.Placement{} }

func (p Place) mirrored() Place {
	p.Side, p.Shift.X, p.Turn = -p.Side, -p.Shift.X, -p.Turn
	if p.Frame != ([2]Point{}) {
		p.Frame[0].X, p.Frame[1].X = -p.Frame[1].X, -p.Frame[0].X
	}
	if p.fixed() {
		p.Hung.Origin[0], p.Hung.Y[0] = -p.Hung.Origin[0], -p.Hung.Y[0]
		p.Hung.X[1], p.Hung.X[2] = -p.Hung.X[1], -p.Hung.X[2]
	}
	return p
}

// mirrorMiss is how far a place is from being another's mirror image, given the middles of their pieces. It is infinite if it is not.
func (p Place) mirrorMiss(middle Point, q Place, other Point) float64 {
	const within = 0.03
	a, b := p.Hung.At(middle.Vec()), q.Hung.At(other.Vec())
	if miss := float64(a.Sub(mgl32.Vec3{-b[0], b[1], b[2]}).Len()); miss < within && p.Zone == q.Zone && p.Back == q.Back && p.Side == -q.Side {
		return miss
	}
	return math.Inf(1)
}

// leftward orders the two of a pair as they are seen on the body.
func (p Place) leftward() float64 {
	x := float64(p.Side) + float64(p.Hung.Origin[0])
	if p.Back {
		return -x
	}
	return x
}

// SetPlace hangs a piece at a zone, and its mirror image on the other side.
func (c *Cutter) SetPlace(name string, place Place) {
	m, paired := c.twin(name)
	if c.Piece(name).Place = place; paired && m.Piece != name && (place.Side != 0 || place.Zone == Beside) {
		c.Piece(m.Piece).Place = place.mirrored()
	}
}

// Nudge moves a piece from where it hangs, and its mirror image likewise.
func (c *Cutter) Nudge(name string, shift Point, out, turn float64) {
	c.bothPieces(name, func(p *Piece, sense float64) {
		at := &p.Place
		at.Shift, at.Out, at.Turn, at.Suggested = at.Shift.Add(Point{X: sense * shift.X, Y: shift.Y}), at.Out+out, at.Turn+sense*turn, false
	})
}

// PlaceAt returns the place that a point on a standing figure's skin belongs to.
func PlaceAt(point mgl32.Vec3, onArm bool, m *measure.Measurements) Place {
	const offCentre = 0.06
	x := point.X() - m.Centre.X()
	p := Place{Zone: Chest, Back: point.Z() < m.Centre.Z(), Side: int(math.Copysign(1, float64(x)))}
	switch {
	case onArm:
		return Place{Zone: Arm, Side: p.Side}
	case point.Y() > m.SideNeck.Y():
		return Place{Zone: Neck, Back: p.Back}
	case point.Y() < m.CrotchHeight:
		p.Zone, p.Back = Leg, point.Z() < m.KneeCentre.Z()
		return p
	case point.Y() < m.WaistHeight:
		p.Zone = Waist
	}
	if mgl32.Abs(x) < offCentre {
		p.Side = 0
	}
	return p
}

// anchor is the landmark from which a place of the pattern's own is measured.
func (p Place) anchor(m *measure.Measurements) mgl32.Vec3 {
	if m == nil {
		return mgl32.Vec3{}
	}
	at := mgl32.Vec3{m.Centre.X(), m.SideNeck.Y(), m.FrontZ}
	if p.Zone == Waist {
		at[1] = m.WaistHeight
	}
	if p.Zone == Arm {
		at[0] += float32(p.Side) * (m.ShoulderTip.X() - m.Centre.X())
	}
	if p.Back {
		at[2] = m.BackZ
	}
	return at
}

// moved returns the placement of a piece whose points a rigid move, which may mirror, takes to those of another.
func moved(placement pattern.Placement, move func(Point) Point) pattern.Placement {
	origin := move(Point{})
	x, y := move(Point{X: 1}).Sub(origin), move(Point{Y: 1}).Sub(origin)
	in3D := func(p Point) mgl32.Vec3 { return placement.X.Mul(float32(p.X)).Add(placement.Y.Mul(float32(p.Y))) }
	across := plane.Of(placement.Roll.Across)
	result := pattern.Placement{Origin: placement.Origin.Add(in3D(origin)), X: in3D(x), Y: in3D(y)}
	if roll := placement.Roll; roll.Radius != 0 {
		result.Roll = pattern.Roll{
			Radius: roll.Radius * float32(x.Cross(y)), Across: Point{X: x.Dot(across), Y: y.Dot(across)}.Vec(), Touching: roll.Touching - float32(origin.Dot(across)),
		}
	}
	return result
}

// lifted moves a placement along X × Y. A rolled one goes round the same axis.
func lifted(p pattern.Placement, by float64) pattern.Placement {
	if p.Origin = p.Origin.Add(p.X.Cross(p.Y).Mul(float32(by))); p.Roll.Radius != 0 {
		p.Roll.Radius += float32(by)
	}
	return p
}

// Same reports whether two places hang a piece alike, whoever chose them.
func (p Place) Same(q Place) bool {
	p.Suggested, p.Frame = q.Suggested, q.Frame
	return p == q
}
