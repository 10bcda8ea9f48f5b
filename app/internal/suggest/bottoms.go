package suggest

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// legs finds a front and a back, whose crotch is the longer.
func (t *tailor) legs() ([2]panel, float64) {
	return t.frontAndBack(t.ofKind(leg), t.ofKind(leg), func(p panel) float64 { return -t.length(p.lines[0][crotch]) }, side, inseam)
}

// isShort reports whether a bodice ends about the waist, so that something may hang from it.
func (t *tailor) isShort(trunk [2][2]quarter) bool { return t.length(trunk[front][left][side]) < 0.27 }

// bottom sews trousers or a skirt, to a bodice or else to any waistband.
func (t *tailor) bottom(top [2][2]quarter, hasTop bool) {
	zone, seams := draft.Leg, []line{side, inseam}
	pair, cost := t.legs()
	// A back has the more darts.
	if skirts, asSkirt := t.frontAndBack(t.ofKind(skirt), t.ofKind(skirt), func(p panel) float64 { return float64(-len(p.lines[0][waist])) }, side); asSkirt < cost {
		zone, seams, pair, cost = draft.Waist, seams[:1], skirts, asSkirt
	}
	var lower [2][2]quarter
	switch gores := t.gores(); {
	case gores != nil && (zone == draft.Waist || math.IsInf(cost, 1)):
		lower = t.fan(gores)
	case math.IsInf(cost, 1):
		return
	default:
		for face, p := range pair {
			lower[face] = t.hang(p, zone, face)
			t.sew(lower[face][left][crotch], lower[face][right][crotch])
		}
	}
	for on := range 2 {
		for _, l := range seams {
			t.sew(lower[front][on][l], lower[back][on][l])
		}
	}
	switch waists := around(lower, waist); {
	case hasTop:
		for face := range 2 {
			// A hem runs from left to right as it is seen, and a waist the other way.
			t.sew(joined(top[face][1-face][hem], top[face][face][hem]), joined(lower[face][face][waist], lower[face][1-face][waist]))
		}
		for i, p := range t.Pieces { // clear of the bodice
			if slices.ContainsFunc(joined(waists[:]...), func(ref draft.Ref) bool { return ref.Piece == p.Name }) {
				t.Pieces[i].Place.Shift.Y -= 0.05
			}
		}
	case !t.bands(waists, draft.Waist):
		t.holdAtWaist(joined(waists[:]...))
	}
}

func (t *tailor) holdAtWaist(edges []draft.Ref) {
	for _, ref := range edges {
		t.Piece(ref.Piece).Edge(ref.ID).Role = pattern.Waist
	}
}
