package suggest

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// top sews a bodice with any yoke, sleeves and neckband, and returns its lines by face and side.
func (t *tailor) top() (trunk [2][2]quarter, found bool) {
	backs, yokes := t.ofKind(bodice), t.ofKind(yokePiece)
	slices.SortStableFunc(yokes, func(a, b panel) int { return cmp.Compare(a.cost, b.cost) })
	for _, p := range t.ofKind(belowYoke) {
		if len(yokes) > 0 && t.unequal(p.lines[0][yoke], yokes[0].lines[0][yoke]) < mostCost {
			backs = append(backs, p)
		}
	}
	pair, cost := t.frontAndBack(t.ofKind(bodice), backs, t.neckDepth, side, shoulder)
	centres, asPanels := t.frontAndBack(t.ofKind(centrePanel), t.ofKind(centrePanel), t.neckDepth, shoulder)
	sides, panelled := t.sidePanels(centres, asPanels)
	if panelled {
		pair, cost = centres, asPanels
	}
	legs, asLegs := t.legs()
	rivals := slices.ContainsFunc(legs[:], func(p panel) bool { return p.name == pair[front].name || p.name == pair[back].name })
	if math.IsInf(cost, 1) || rivals && asLegs < cost-float64(min(len(t.ofKind(sleeve)), 1))*mostCost {
		return trunk, false
	}
	for face, p := range pair {
		if trunk[face] = t.hang(p, draft.Chest, face); panelled {
			t.addSides(&trunk[face], sides[face], face)
		}
	}
	if pair[back].shape.kind == belowYoke {
		t.addYoke(&trunk[back], yokes[0])
	}
	for on := range 2 {
		t.sew(trunk[front][on][side], trunk[back][on][side])
		t.sew(trunk[front][on][shoulder], trunk[back][on][shoulder])
	}
	if !t.sleeves(trunk) {
		t.halfSleeves(trunk)
	}
	t.bands(around(trunk, neck), draft.Neck)
	return trunk, true
}

func (t *tailor) neckDepth(p panel) float64 { return t.extent(p, neck).Y }

func (t *tailor) addYoke(below *[2]quarter, p panel) {
	drop := plane.Extent(t.Piece(t.stand(p).name).Outline()).Y
	p.turn = 0
	for on, above := range t.hang(p, draft.Chest, back) {
		t.Piece(below[on][yoke][0].Piece).Place.Shift.Y = -drop - 0.01
		t.sew(above[yoke], below[on][yoke])
		below[on][shoulder], below[on][neck] = above[shoulder], above[neck]
		if on == right { // whose armhole runs up
			below[on][armhole] = slices.Concat(below[on][armhole], above[armhole])
		} else {
			below[on][armhole] = slices.Concat(above[armhole], below[on][armhole])
		}
	}
}

// sidePanels finds those whose princess seams are as long as two centre panels'.
func (t *tailor) sidePanels(centres [2]panel, cost float64) (sides [2]panel, found bool) {
	if math.IsInf(cost, 1) {
		return sides, false
	}
	var fitting [2][]panel
	for face, centre := range centres {
		for _, p := range t.ofKind(sidePanel) {
			if misfit := t.unequal(p.lines[0][princess], centre.lines[0][side]); misfit < 0.4 && p.name != centres[0].name && p.name != centres[1].name {
				p.cost += 5 * misfit
				fitting[face] = append(fitting[face], p)
			}
		}
	}
	sides, cost = t.frontAndBack(fitting[front], fitting[back], func(panel) float64 { return 0 }, side)
	return sides, !math.IsInf(cost, 1) && t.unequal(sides[front].lines[0][side], sides[back].lines[0][side]) < 1
}

// addSides sews side panels to the middle of a bodice's front or back.
func (t *tailor) addSides(middle *[2]quarter, p panel, face int) {
	for on, half := range t.pair(t.stand(p), face) {
		q, lines := &middle[on], half.lines[0]
		t.place(half.name, draft.Place{})
		t.sew(lines[princess], q[side])
		if q[side] = lines[side]; half.mirrored {
			q[armhole], q[hem] = slices.Concat(q[armhole], lines[armhole]), slices.Concat(lines[hem], q[hem])
		} else {
			q[armhole], q[hem] = slices.Concat(lines[armhole], q[armhole]), slices.Concat(q[hem], lines[hem])
		}
	}
}

// joined makes one run of several. The two quarters of a whole piece have the same edges, which count once.
func joined(runs ...[]draft.Ref) (all []draft.Ref) {
	for _, ref := range slices.Concat(runs...) {
		if !slices.Contains(all, ref) {
			all = append(all, ref)
		}
	}
	return all
}
