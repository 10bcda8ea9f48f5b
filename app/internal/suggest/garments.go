package suggest

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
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

// legs finds a front and a back, whose crotch is the longer.
func (t *tailor) legs() ([2]panel, float64) {
	return t.frontAndBack(t.ofKind(leg), t.ofKind(leg), func(p panel) float64 { return -t.length(p.lines[0][crotch]) }, side, inseam)
}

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

// joined makes one run of several. The two quarters of a whole piece have the same edges, which count once.
func joined(runs ...[]draft.Ref) (all []draft.Ref) {
	for _, ref := range slices.Concat(runs...) {
		if !slices.Contains(all, ref) {
			all = append(all, ref)
		}
	}
	return all
}

func (t *tailor) holdAtWaist(edges []draft.Ref) {
	for _, ref := range edges {
		t.Piece(ref.Piece).Edge(ref.ID).Role = pattern.Waist
	}
}
