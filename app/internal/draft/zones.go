package draft

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// atZone hangs a piece by its zone alone.
func (p *Piece) atZone(m *measure.Measurements) pattern.Placement {
	face := p.Face()
	faceUp := func(q Point) Point { return Point{X: face * q.X, Y: q.Y} }
	outline := plane.Map(p.Outline(), faceUp)
	if p.Place.Frame != ([2]Point{}) {
		outline = plane.Map(p.Place.Frame[:], faceUp)
	}
	var placement pattern.Placement
	switch at := p.Place; {
	case at.Zone == Arm:
		placement = roundArm(outline, float32(cmp.Or(at.Side, 1)), m)
	case at.Zone == Leg && !at.Rolled:
		placement = alongLeg(outline, at, m)
	case at.Zone == Neck || at.Rolled:
		placement = roundUpright(outline, at, m)
	default:
		placement = upright(outline, at, m)
	}
	return moved(placement, faceUp)
}

var up = mgl32.Vec3{0, 1, 0}

// facing is 1 for the front and -1 for the back, which is also the way along x that the right of its face is.
func (p Place) facing() float32 {
	if p.Back {
		return -1
	}
	return 1
}

// pinned returns the placement that has a point of a piece at a point in space.
func pinned(pivot Point, at, right, up mgl32.Vec3, radius float64) pattern.Placement {
	placement := pattern.Placement{Origin: at, X: right, Y: up}
	if radius > 0 {
		placement.Roll = pattern.Roll{Radius: float32(radius), Across: mgl32.Vec2{1, 0}}
	}
	return moved(placement, func(q Point) Point { return q.Sub(pivot) })
}

// upright hangs a piece flat before or behind the trunk, from its top. A half has its inner side at the centre line.
func upright(outline []Point, at Place, m *measure.Measurements) pattern.Placement {
	low, high := plane.Bounds(outline)
	pivot, point := Point{X: (low.X + high.X) / 2, Y: high.Y}, at.anchor(m)
	pivot.X -= float64(at.Side) * float64(at.facing()) * ((high.X-low.X)/2 + halfGap)
	if point[2] += at.facing() * clearance; at.Zone == Chest {
		point[1] += shoulderLift
	}
	return pinned(pivot, point, mgl32.Vec3{at.facing(), 0, 0}, up, 0)
}

// alongLeg hangs a leg's front or back wholly on its own side of the body, with its fork under the crotch and its hem over the ankle.
func alongLeg(outline []Point, at Place, m *measure.Measurements) pattern.Placement {
	side := float32(cmp.Or(at.Side, 1))
	outwards := float64(side * at.facing()) // along the piece's x
	low, high := plane.Bounds(outline)
	fork := slices.MinFunc(outline, func(a, b Point) int { return cmp.Compare(outwards*a.X-0.01*a.Y, outwards*b.X-0.01*b.Y) })
	hem := plane.Middle(slices.DeleteFunc(slices.Clone(outline), func(q Point) bool { return q.Y > low.Y+0.05 }))
	point := Place{Zone: Waist, Back: at.Back}.anchor(m).Add(mgl32.Vec3{side * halfGap, 0, at.facing() * clearance})
	point[1] = min(m.CrotchHeight-0.02, m.WaistHeight-float32(high.Y-fork.Y))
	down := min((m.CrotchHeight-point[1]+float32(fork.Y-hem.Y))/(m.CrotchHeight-m.AnkleCentre.Y()), 1)
	aside := float64(m.KneeCentre.X()-m.Centre.X()) + float64(2*down-1)*float64(m.AnkleCentre.X()-m.KneeCentre.X())
	swing := outwards * math.Atan2(max(aside-outwards*(hem.X-fork.X), 0), max(fork.Y-hem.Y, 0.5))
	swung := func(q Point) Point { return q.Sub(fork).Turn(swing) }
	var over float64 // the centre line, by the waist that swings in
	for _, q := range outline {
		over = max(over, -outwards*swung(q).X)
	}
	return moved(pinned(Point{X: -outwards * over}, point, mgl32.Vec3{at.facing(), 0, 0}, up, 0), swung)
}

func wrapRadius(outline []Point, inner float32) float64 {
	return max(float64(inner), plane.Extent(outline).X/(2*math.Pi*mostWrap))
}

// roundUpright rolls a piece round the trunk or a leg from its top, or round the neck from its foot.
func roundUpright(outline []Point, at Place, m *measure.Measurements) pattern.Placement {
	low, high := plane.Bounds(outline)
	pivot, axis := Point{X: (low.X + high.X) / 2, Y: high.Y}, mgl32.Vec3{m.Centre.X(), m.WaistHeight, (m.FrontZ + m.BackZ) / 2}
	inner, out := max(m.Hip, m.Bust)/5, mgl32.Vec3{0, 0, at.facing()}
	if at.Side != 0 {
		out = mgl32.Vec3{float32(at.Side), 0, 0}
	}
	switch at.Zone {
	case Neck:
		pivot.Y, axis, inner = low.Y, mgl32.Vec3{m.Centre.X(), m.SideNeck.Y() + shoulderLift, m.SideNeck.Z()}, m.Neck/5
	case Leg:
		axis, inner = mgl32.Vec3{m.Centre.X() + out.X()*(m.KneeCentre.X()-m.Centre.X()), m.CrotchHeight - 2*clearance, m.KneeCentre.Z()}, m.Thigh/7
	case Chest:
		axis[1] = m.ArmpitHeight - clearance
	}
	radius := wrapRadius(outline, inner+clearance/2)
	return pinned(pivot, axis.Add(out.Mul(float32(radius))), up.Cross(out), up, radius)
}

// roundArm rolls a sleeve round an arm, with its middle on top and its widest place just clear of the armpit.
func roundArm(outline []Point, side float32, m *measure.Measurements) pattern.Placement {
	onSide := func(p mgl32.Vec3) mgl32.Vec3 {
		return mgl32.Vec3{m.Centre.X() + side*(p.X()-m.Centre.X()), p.Y(), p.Z()}
	}
	low, high := plane.Bounds(outline)
	pivot := Point{X: (low.X + high.X) / 2, Y: low.Y}
	for _, q := range outline {
		if q.X < low.X+0.01 || q.X > high.X-0.01 {
			pivot.Y = max(pivot.Y, q.Y)
		}
	}
	centre := onSide(m.ArmCentre)
	rising := centre.Sub(onSide(m.WristCentre)).Normalize()
	out := mgl32.Vec3{0, 0, side}.Cross(rising).Normalize().Mul(-1)
	radius := wrapRadius(outline, m.UpperArm/(2*math.Pi)+clearance/2)
	return pinned(pivot, centre.Add(out.Mul(float32(radius))), rising.Cross(out), rising, radius)
}
