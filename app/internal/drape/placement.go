package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// sleeveSlack is the angle by which a sleeve may miss the arm and still close round it, radians.
const sleeveSlack = 0.3

// adaptTo readies a pattern from a file for a person, whom it may not have been placed round.
func adaptTo(p pattern.Pattern, m *measure.Measurements) {
	if m == nil {
		return
	}
	findWaist(p, m)
	for _, side := range []float32{1, -1} {
		aimSleeve(p, m, side)
	}
}

// findWaist labels the top opening of a skirt or trousers whose pattern does not say where it belongs.
// That opening lies wholly below the bust, as does the middle of every other, and one reaches below the crotch.
func findWaist(p pattern.Pattern, m *measure.Measurements) {
	var top []pattern.EdgeRef
	highest, lowest := m.CrotchHeight, m.CrotchHeight
	for _, opening := range p.Openings() {
		middle, length := p.Middle(opening...)
		if middle.Y() > m.BustHeight || slices.ContainsFunc(opening, func(ref pattern.EdgeRef) bool {
			role := p.Pieces[ref.Piece].Edges[ref.Edge].Role
			return role == pattern.Waist || role == pattern.StraplessTop
		}) {
			return
		}
		low, _ := geom.Bounds(p.Placed(opening...))
		if lowest = min(lowest, low.Y()); middle.Y() > highest && length > m.Waist/2 {
			top, highest = opening, middle.Y()
		}
	}
	if top == nil || lowest == m.CrotchHeight {
		return
	}
	if _, high := geom.Bounds(p.Placed(top...)); high.Y() < m.BustHeight {
		for _, ref := range top {
			p.Pieces[ref.Piece].Edges[ref.Edge].Role = pattern.Waist
		}
	}
}

// aimSleeve turns a sleeve about the shoulder if it hangs at another angle than the arm on that side: 1 for the left, or -1.
// A sleeve is the pieces beyond the shoulder, if they are sewn to the rest above the waist.
func aimSleeve(p pattern.Pattern, m *measure.Measurements, side float32) {
	joint := m.ShoulderTip.Add(m.Armpit).Mul(0.5)
	joint[0] = m.Centre.X() + side*(joint.X()-m.Centre.X())
	inSleeve := make([]bool, len(p.Pieces))
	for i := range p.Pieces {
		middle, _ := p.Middle(p.EdgesOf(i)...)
		inSleeve[i] = side*(middle.X()-joint.X()) > m.ShoulderWidth/8 && middle.Y() > joint.Y()-m.ArmLength
	}
	var armhole, cuff []pattern.EdgeRef
	for _, seam := range p.Seams {
		if inSleeve[seam.B.Piece] {
			seam.A, seam.B = seam.B, seam.A
		}
		if inSleeve[seam.A.Piece] && !inSleeve[seam.B.Piece] {
			armhole = append(armhole, seam.A)
		}
	}
	for _, opening := range p.Openings() {
		if !slices.ContainsFunc(opening, func(ref pattern.EdgeRef) bool { return !inSleeve[ref.Piece] }) {
			cuff = append(cuff, opening...)
		}
	}
	if armhole == nil || cuff == nil {
		return
	}
	from, _ := p.Middle(armhole...)
	to, _ := p.Middle(cuff...)
	miss := math.Atan2(float64(m.ArmDirection.Y()), float64(m.ArmDirection.X())) - math.Atan2(float64(to.Y()-from.Y()), float64(side*(to.X()-from.X())))
	if from.Y() < m.WaistHeight || math.Abs(miss) < sleeveSlack {
		return
	}
	turn := mgl32.Rotate3DZ(side * float32(miss))
	for i := range p.Pieces {
		if at := &p.Pieces[i].Placement; inSleeve[i] {
			at.Origin, at.X, at.Y = joint.Add(turn.Mul3x1(at.Origin.Sub(joint))), turn.Mul3x1(at.X), turn.Mul3x1(at.Y)
		}
	}
}
