package suggest

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// sleeves sets in the pair whose caps are nearest to the armholes' length, with a little ease.
func (t *tailor) sleeves(trunk [2][2]quarter) (found bool) {
	holes := [2][]draft.Ref{
		left: slices.Concat(trunk[front][left][armhole], trunk[back][left][armhole]), right: slices.Concat(trunk[back][right][armhole], trunk[front][right][armhole]),
	}
	misfit := func(p panel) float64 { return p.cost + t.unequal(p.lines[0][sleeveCap], holes[left]) }
	candidates := t.ofKind(sleeve)
	if len(candidates) == 0 {
		return false
	}
	first := slices.MinFunc(candidates, func(a, b panel) int { return cmp.Compare(math.Round(misfit(a)), math.Round(misfit(b))) })
	if t.unequal(first.lines[0][sleeveCap], holes[left]) > 2*mostCost || slices.ContainsFunc(t.ofKind(halfSleeve), func(p panel) bool { return p.name == first.name && p.cost < first.cost }) {
		return false
	}
	first = t.stand(first)
	on := t.armOf(first)
	for _, p := range []panel{first, t.partner(first, func(panel) bool { return true })} {
		t.place(p.name, draft.Place{Zone: draft.Arm, Side: 1 - 2*on})
		t.sew(p.lines[0][side], p.lines[1][side])
		t.sew(p.lines[0][sleeveCap], holes[on])
		on = 1 - on
	}
	return true
}

// halfSleeves sets in sleeves that are cut as a front and a back.
func (t *tailor) halfSleeves(trunk [2][2]quarter) {
	halves, cost := t.frontAndBack(t.ofKind(halfSleeve), t.ofKind(halfSleeve), func(panel) float64 { return 0 }, side, overarm)
	if math.IsInf(cost, 1) || t.unequal(halves[front].lines[0][sleeveCap], trunk[front][left][armhole]) > 2*mostCost {
		return
	}
	var arms [2][2]quarter
	for face, p := range halves {
		// Unlike a bodice, a sleeve's front has its underarm towards the middle of the body.
		for on, half := range t.pair(t.stand(p), 1-face) {
			piece, lines := t.Piece(half.name), half.lines[0]
			top, underarm := t.Curve(lines[overarm][0]).Middle(), plane.Middle(t.Curve(lines[side][0]))
			_, armpit := plane.Bounds(t.Curve(lines[side][len(lines[side])/2]))
			width := plane.Extent(piece.Outline()).X + 0.01
			middle := top.X - math.Copysign(0.005, underarm.X-top.X)
			t.place(half.name, draft.Place{Zone: draft.Arm, Side: 1 - 2*on, Frame: [2]draft.Point{{X: middle - width, Y: armpit.Y}, {X: middle + width, Y: armpit.Y}}})
			t.sew(lines[sleeveCap], trunk[face][on][armhole])
			arms[face][on] = lines
		}
	}
	for on := range 2 {
		t.sew(arms[front][on][side], arms[back][on][side])
		t.sew(arms[front][on][overarm], arms[back][on][overarm])
	}
}

// armOf tells which arm an upright sleeve is for. The left one has its front on the left: that is the half of the cap with fewer notches, or else the hollower.
func (t *tailor) armOf(p panel) int {
	piece := t.Piece(p.name)
	var chain []draft.Point
	for _, ref := range p.lines[0][sleeveCap] {
		chain = append(chain, t.Curve(ref).Trace()...)
	}
	low, high := plane.Bounds(chain)
	middle := (low.X + high.X) / 2
	var backness float64 // of the right half
	for _, notch := range piece.Notches {
		if _, gap := notch.Foot(chain); gap < 0.002 && math.Abs(notch.X-middle) > (high.X-low.X)/8 {
			backness += math.Copysign(1, notch.X-middle)
		}
	}
	if backness == 0 {
		for i, to := range chain[1:] {
			backness += (chain[i].X - to.X) * (to.Y - low.Y) * (to.X - middle)
		}
	}
	if backness >= 0 {
		return left
	}
	return right
}
