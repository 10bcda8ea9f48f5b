package parts

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// gripTape is sewn inside a strapless bodice's top edge, and keeps its hold in any cloth.
var gripTape = pattern.Elastic{Length: 0.78, Width: 4 * cm, Stiffness: 14}

// draftPanelled cuts a princess or a strapless bodice. Its front and its back are each a middle panel between two
// side panels, and the seams between them do the work of darts.
func draftPanelled(w *workroom, s sizes, c bodiceCut) (b bodice) {
	var sides [2]panel
	for i, block := range fittedBlocks(s, c) {
		f := facings[i]
		middle, side := panelsToApex(block, c.toWaist, c.basque(s, f))
		if c.is("strapless") {
			straplessTops(s, block, f, middle, side)
		} else {
			princessTops(block, middle, side)
		}
		panelDownToWaist(block, side, c.toWaist)

		b.halves[i], b.necks[i] = middle, w.onFold("bodice", middle, f, w.fromShoulder(f))
		sides[i] = w.pair("side bodice", side, f, func(outwards float32) pattern.Placement {
			place := w.fromShoulder(f)
			place.Origin[0] += outwards * float32(overlap(middle, side))
			return place
		})
		w.join(b.necks[i], sides[i], upperPrincess, lowerPrincess)
		across := func(inner, outer line) [2]run {
			m, s := b.necks[i].runs(inner), sides[i].runs(outer)
			return [2]run{slices.Concat(m[0], s[0]), slices.Concat(m[1], s[1])}
		}
		b.armholes[i] = across(armhole, lowerArmhole)
		if c.toWaist {
			w.leaveWaist(i, block.waistY, across(innerWaist, outerWaist))
		} else {
			w.join(b.necks[i], sides[i], hipPrincess)
		}
		if c.is("strapless") {
			w.gather(b.necks[i], topEdge, gripTape)
			w.gather(sides[i], topEdge, gripTape)
		}
	}
	w.join(sides[0], sides[1], sideSeam)
	if !c.toWaist {
		w.join(sides[0], sides[1], hipSideSeam)
	}
	if !c.is("strapless") {
		w.join(b.necks[0], b.necks[1], shoulder)
	}
	return b
}

// overlap returns how far a side panel must hang aside to be clear of the middle one, where both spread over the hips.
func overlap(middle, side *outline) float64 {
	return max(float64(middle.edges[1].From.X())-side.start().X, 0) + 0.3*cm
}

// panelsToApex draws a middle panel up to the apex, and a side panel up to the armpit.
func panelsToApex(b block, toWaist bool, hips basque) (middle, side *outline) {
	centre, in, out := at(0, b.waistY), at(b.apex.X-b.dart/2, b.waistY), at(b.apex.X+b.dart/2, b.waistY)
	if toWaist {
		middle, side = startAt(centre), startAt(out)
		middle.straight(innerWaist, in)
		side.straight(outerWaist, b.sideWaist)
	} else {
		middle, side = startAt(hips.below(centre, 0)), startAt(hips.below(out, -0.28*hips.spread))
		middle.hem(centre, in, hips.below(in, 0.28*hips.spread))
		middle.straight(hipPrincess, in)
		side.hem(out, b.sideWaist, hips.below(b.sideWaist, 0.44*hips.spread))
		side.straight(hipSideSeam, b.sideWaist)
	}
	nearWaist, nearApex := b.underApex(in)
	middle.curve(lowerPrincess, nearWaist, nearApex, b.apex)
	side.straight(sideSeam, b.pit)
	return middle, side
}

// panelDownToWaist closes a side panel from the apex.
func panelDownToWaist(b block, side *outline, toWaist bool) {
	out := at(b.apex.X+b.dart/2, b.waistY)
	nearWaist, nearApex := b.underApex(out)
	side.curve(lowerPrincess, nearApex, nearWaist, out)
	if !toWaist {
		side.straight(hipPrincess, side.start())
	}
}

// underApex returns the control points of a seam from the waist. It passes the apex upright, and so rounds it.
func (b block) underApex(waist point) (nearWaist, nearApex point) {
	rise := b.apex.Y - waist.Y
	return at(waist.X+0.2*(b.apex.X-waist.X), waist.Y+0.4*rise), b.apex.Sub(at(0, 0.25*rise))
}

// princessTops curves the seam into the armhole. The side panel keeps its bust dart shut, and the seam opens by as much.
func princessTops(b block, middle, side *outline) {
	armholes := b.top.closed().Split(0, 0.5)
	notch := plane.Of(armholes[1].From)
	rise := notch.Y - b.apex.Y
	leaving, arriving := b.apex.Add(at(0, 0.4*rise)), at(0.55*notch.X+0.45*b.apex.X, notch.Y-0.22*rise)
	middle.curve(upperPrincess, leaving, arriving, notch)
	middle.draw(armhole, armholes[1].Curve, plane.Of(b.top.edges[1].From))
	middle.follow(b.top, 1)

	shut := func(p point) point { return b.swung(p, -b.wedge) }
	lower := armholes[0].Curve.(pattern.Bezier)
	side.curve(lowerArmhole, shut(plane.Of(lower[0])), shut(plane.Of(lower[1])), shut(notch))
	side.curve(upperPrincess, shut(arriving), leaving, b.apex)
}

// straplessTops ends the panels level with the armpits, in a shallow sweetheart at the front.
func straplessTops(s sizes, b block, f facing, middle, side *outline) {
	rise, dip, hug := 0.5*cm, 0.0, 0.0
	if f == front {
		// Above the bust the chest falls away, so the seam takes in more than a dart would.
		rise, dip, hug = 1.15*(s.waistToArmpit-s.waistToBust)+0.5*cm, 1.5*cm, 0.1
	}
	peak, leaving := b.apex.Add(at(0, rise)), b.apex.Add(at(0, 0.4*rise))
	peak = b.swung(peak, hug)
	middle.curve(upperPrincess, leaving, b.apex.Towards(peak, 0.7), peak)
	middle.round(topEdge, at(0.45*peak.X, peak.Y), 0.66, at(0, peak.Y-dip))

	peak = b.swung(peak, -b.wedge/2-2*hug)
	side.round(topEdge, at((peak.X+b.pit.X)/2, peak.Y), 0.5, peak)
	side.curve(upperPrincess, b.apex.Towards(peak, 0.7), leaving, b.apex)
}
