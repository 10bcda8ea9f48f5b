package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

const (
	// Cloth that lay this near the old skin is put no nearer to the new one, so that layers keep their order, m.
	keptGap = 0.01
	// Cloth is not carried if more than lostShare of it lands deeper than lostDepth, m, in the new body.
	lostDepth = 0.02
	lostShare = 0.02
)

// changeBodies moves cloth from one standing figure to another, as the skin under it would move.
// It returns none if that cannot be done well.
func changeBodies(worn []lyingPiece, from, to *wearer) []lyingPiece {
	if from.figure.Measurements == nil || to.figure.Measurements == nil {
		return nil
	}
	moves := skinMoves(from.figure, to)
	lost, all := 0, 0
	for i := range worn {
		piece := &worn[i]
		skin := skinUnder(piece.Points, from.figure)
		for v, p := range piece.Points {
			moved := p
			skin.shares(p, func(at int32, share float32) { moved = moved.Add(moves[at].Mul(share)) })
			if all++; to.obstacle.Nearest(moved).Gap < -lostDepth {
				lost++
			}
			piece.Points[v] = to.outside(moved, mgl32.Clamp(from.obstacle.Nearest(p).Gap, 0, keptGap))
		}
		piece.altered = misfitting.altered
	}
	if float32(lost) > lostShare*float32(all) || slices.ContainsFunc(worn, func(p lyingPiece) bool { return p.unsewn || !isCloth(p.DrapedPiece) }) {
		return nil
	}
	return worn
}

// skinMoves returns the way from each of a figure's scattered vertices to the same place on another.
func skinMoves(from *Figure, to *wearer) []mgl32.Vec3 {
	moves, twins := make([]mgl32.Vec3, len(from.Points)), slices.Equal(from.Triangles, to.figure.Triangles)
	for _, v := range scatter(from) {
		if p := from.Points[v]; twins {
			moves[v] = to.figure.Points[v].Sub(p)
		} else {
			moves[v] = to.beside(byLandmarks(p, from.Measurements, to.figure.Measurements), 0).Sub(p)
		}
	}
	return moves
}

// byLandmarks returns roughly where a point of one person's skin is on another.
func byLandmarks(point mgl32.Vec3, from, to *measure.Measurements) mgl32.Vec3 {
	p, a, b := folded(point, from), armOf(from), armOf(to)
	if along, on := a.holds(p); on {
		off := p.Sub(a.joint.Add(a.span.Mul(along))).Mul(b.radius / a.radius)
		p = b.joint.Add(b.span.Mul(along)).Add(mgl32.QuatBetweenVectors(a.span, b.span).Rotate(off))
	} else {
		p = betweenHoops(p, hoopsOf(from), hoopsOf(to))
	}
	if point.X() < from.Centre.X() {
		p[0] = -p[0]
	}
	p[0] += to.Centre.X()
	return p
}

// folded returns a point's twin on a person's left, with x from the centre line.
func folded(p mgl32.Vec3, m *measure.Measurements) mgl32.Vec3 {
	return mgl32.Vec3{mgl32.Abs(p.X() - m.Centre.X()), p.Y(), p.Z()}
}

// arm is a straight left arm, from the shoulder joint to the wrist.
type arm struct {
	joint, span mgl32.Vec3
	radius      float32 // m
}

func armOf(m *measure.Measurements) arm {
	joint := folded(m.ShoulderTip.Add(m.Armpit).Mul(0.5), m)
	return arm{joint, folded(m.WristCentre, m).Sub(joint), m.UpperArm / 6}
}

// holds reports whether a folded point is on the arm or its hand, and its share of the way to the wrist.
func (a arm) holds(p mgl32.Vec3) (along float32, on bool) {
	along = p.Sub(a.joint).Dot(a.span) / a.span.LenSqr()
	return along, along > 0 && p.X() > a.joint.X() && p.Sub(a.joint.Add(a.span.Mul(along))).Len() < a.radius*(1.3+along)
}

// hoop is a level girth of a left leg, or of the trunk.
type hoop struct {
	centre mgl32.Vec3
	girth  float32 // m
}

// hoopsOf lists a person's from the ankle up.
func hoopsOf(m *measure.Measurements) []hoop {
	trunk := func(height, girth float32) hoop { return hoop{mgl32.Vec3{0, height, m.Centre.Z()}, girth} }
	return []hoop{
		{folded(m.AnkleCentre, m), m.Ankle}, {folded(m.KneeCentre, m), m.Knee},
		trunk(m.CrotchHeight, m.Hip), trunk(m.WaistHeight, m.Waist), trunk(m.ArmpitHeight, m.Bust),
		{mgl32.Vec3{0, m.ShoulderTip.Y(), m.ShoulderTip.Z()}, m.ShoulderWidth},
		{mgl32.Vec3{0, m.SideNeck.Y() + 0.02, m.SideNeck.Z()}, m.Neck}, {folded(m.Crown, m), m.Head},
	}
}

// betweenHoops takes a point along with the hoops below and above it.
func betweenHoops(p mgl32.Vec3, from, to []hoop) (moved mgl32.Vec3) {
	above := 1
	for above < len(from)-1 && from[above].centre.Y() < p.Y() {
		above++
	}
	low, high := from[above-1].centre.Y(), from[above].centre.Y()
	share := mgl32.Clamp((p.Y()-low)/max(high-low, 1e-3), 0, 1)
	for i, weight := range []float32{1 - share, share} {
		a, b := from[above-1+i], to[above-1+i]
		off, scale := p.Sub(a.centre), b.girth/max(a.girth, 1e-3)
		moved = moved.Add(b.centre.Add(mgl32.Vec3{off.X() * scale, off.Y(), off.Z() * scale}).Mul(weight))
	}
	return moved
}
