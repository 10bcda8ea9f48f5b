package parts

import "github.com/pintuck-cloth/pintuck/fabric/pattern"

// draftLoose cuts a body that has no darts: a tee's, or a shirt's with its two fronts.
func draftLoose(w *workroom, s sizes, c bodiceCut) (b bodice) {
	for i, f := range facings {
		half := looseHalf(s, f, c)
		if c.is("shirt") && f == front {
			half.straight(centreFront, half.start())
			b.necks[i] = w.pair("body", half, f, both(w.fromShoulder(f)))
			w.sewDownCentre(b.necks[i], centreFront, pattern.Seam{Closure: true})
		} else {
			b.necks[i] = w.onFold("body", half, f, w.fromShoulder(f))
		}
		b.halves[i], b.armholes[i] = half, b.necks[i].runs(armhole)
		if c.toWaist {
			w.leaveWaist(i, half.start().Y, b.necks[i].runs(innerWaist, outerWaist))
		}
	}
	w.join(b.necks[0], b.necks[1], sideSeam, shoulder)
	return b
}

// looseHalf has y = 0 at the side of the neck.
func looseHalf(s sizes, f facing, c bodiceCut) *outline {
	ease, armholeEase := c.ranging(Ease, 0.8*cm, 2*cm, 5*cm), c.ranging(Ease, 3.4*cm, 4.2*cm, 6*cm) // on each quarter, and below the armpit
	hollow, balance := 0.4*cm, 0.0
	if f == front {
		// With no dart, the length that the bust takes up is shared among the armhole, the side seam and the hem.
		hollow, balance = 1.2*cm, s.bustProminence()
	}
	chest := s.shared(f).bust + ease
	// A shoulder cut flatter than the body's draws the neckline taut.
	tip := at(s.neckWidth+s.shoulderRun, -0.8*s.shoulderDrop*(1-closeNeck/s.shoulderRun))
	neck := at(s.neckWidth+closeNeck, 0).Towards(tip, (c.neck.widen-closeNeck)/(s.shoulderRun-closeNeck))
	pit := at(max(chest, tip.X+3*cm), tip.Y-s.armholeDepth-armholeEase-0.35*balance)
	waistY := pit.Y - (s.waistToArmpit - armholeEase) - 0.3*balance

	var o *outline
	if c.toWaist {
		o = looseToWaist(s, f, ease, waistY+0.15*balance, pit)
	} else {
		o = looseToHip(s, f, c, ease, waistY, pit)
	}
	o.curve(armhole, at(tip.X-1.5*hollow, pit.Y), at(tip.X-hollow, 0.55*tip.Y+0.45*pit.Y), tip)
	o.straight(shoulder, neck)
	c.neck.draw(o, f)
	return o
}

// looseToWaist draws a waistline and a side seam.
func looseToWaist(s sizes, f facing, ease, waistY float64, pit point) *outline {
	side := at(s.shared(f).waist+0.75*ease, waistY)
	o := startAt(at(0, min(-s.quarter(f).length-lengthEase, waistY)))
	o.straight(innerWaist, at(0.4*side.X, o.end.Y))
	o.round(outerWaist, at(0.7*side.X, o.end.Y), 0.66, side)
	o.straight(sideSeam, pit)
	return o
}

// looseToHip draws a hem and a side seam.
func looseToHip(s sizes, f facing, c bodiceCut, ease, waistY float64, pit point) *outline {
	q, drop, tail := s.shared(f), c.ranging(Length, 0.1, 0.3, 0.44)*s.waistToKnee, 0.0
	own, filled := s.quarter(f), min(drop/(0.3*s.waistToKnee), 1) // a cropped top stops short of the hips
	hip := max(q.waist+filled*(own.hip-q.waist)+ease, q.bust+ease-1*cm)
	waist := max(q.waist+2*ease, min(q.bust+ease, hip)-2*cm)
	if c.is("shirt") {
		// A woven will not stretch over the seat, and the front has width to spare where it hangs from the bust.
		shift := float64(f) * filled * min(0.5*s.bustProminence(), 2*cm)
		drop, tail, hip, waist = drop-1.5*cm, 4.5*cm, hip+0.5*cm-shift, waist-max(shift, 0)
	}
	if f == front {
		tail += 0.45 * s.bustProminence()
	}
	flare := c.ranging(Flare, -0.4*ease, 0, 6*cm)
	hem := at(hip+flare, waistY-drop)
	waist += flare

	o := startAt(at(0, hem.Y-tail))
	o.curve(free, at(0.5*hem.X, o.end.Y), at(0.7*hem.X, hem.Y), hem)
	o.curve(sideSeam, at((hem.X+waist)/2, (hem.Y+waistY)/2), at(waist, waistY+3*cm), pit)
	return o
}
