package parts

import "github.com/pintuck-cloth/pintuck/fabric/pattern"

// draftLoose cuts a body that hangs free of the waist: a tee's, or a shirt's with its two fronts.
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
			w.sew(b.necks[i], waistDartIn, b.necks[i], waistDartOut)
			w.leaveWaist(i, half.start().Y, b.necks[i].runs(innerWaist, outerWaist))
		}
	}
	if c.bustDart(s) > 0 {
		w.sew(b.necks[0], bustDartIn, b.necks[0], bustDartOut)
	}
	for side, seam := range b.necks[0].runs(sideSeam, upperSideSeam) {
		w.sewRuns(seam, b.necks[1].runs(sideSeam)[side])
	}
	w.join(b.necks[0], b.necks[1], shoulder)
	return b
}

// bustDart returns the width of a shirt's dart, or 0 on a flat chest. Without one, a woven front swings out and drags the back after it.
func (c bodiceCut) bustDart(s sizes) float64 {
	if !c.is("shirt") || s.bustProminence() < 2.5*cm {
		return 0
	}
	return 1.15 * s.bustProminence()
}

// looseHalf has y = 0 at the side of the neck.
func looseHalf(s sizes, f facing, c bodiceCut) *outline {
	ease, armholeEase := c.ranging(Ease, 0.8*cm, 2*cm, 5*cm), c.ranging(Ease, 3.4*cm, 4.2*cm, 6*cm) // on each quarter, and below the armpit
	hollow, balance, dart := 0.4*cm, 0.0, 0.0
	if f == front {
		hollow, dart = 1.2*cm, c.bustDart(s)
	}
	if f == front && dart == 0 {
		balance = s.bustProminence() // the length that the bust takes up is shared among the armhole, the side seam and the hem
	}
	chest := s.shared(f).bust + ease
	if c.is("shirt") && f == back && !c.toWaist {
		chest += 1.5 * cm // so that it falls straight over the seat
	}
	// A shoulder cut flatter than the body's draws the neckline taut.
	tip := at(s.neckWidth+s.shoulderRun, -0.8*s.shoulderDrop*(1-closeNeck/s.shoulderRun))
	neck := at(s.neckWidth+closeNeck, 0).Towards(tip, (c.neck.widen-closeNeck)/(s.shoulderRun-closeNeck))
	tip = neck.Towards(tip, 1+c.ranging(Ease, 0, 0, 1.5*cm)/neck.To(tip)) // a roomy body has dropped shoulders
	pit := at(max(chest, tip.X+3*cm), tip.Y-s.armholeDepth-armholeEase-0.35*balance)
	sideTop := pit.Sub(at(0, dart))
	waistY := sideTop.Y - (s.waistToArmpit - armholeEase) - 0.3*balance

	var o *outline
	if c.toWaist {
		o = looseToWaist(s, f, ease, waistY+0.15*balance, sideTop)
	} else {
		o = looseToHip(s, f, c, ease, waistY, 0.45*balance, sideTop)
	}
	if dart > 0 {
		o.backUp(min(4.5*cm, 0.4*o.length(sideSeam)))
		o.dart(bustDartIn, bustDartOut, at(0.85*s.apexWidth+0.15*o.end.X, o.end.Y+dart/2), o.end.Add(at(0, dart)))
		o.straight(upperSideSeam, pit)
	}
	o.curve(armhole, at(tip.X-1.5*hollow, pit.Y), at(tip.X-hollow, 0.55*tip.Y+0.45*pit.Y), tip)
	o.straight(shoulder, neck)
	c.neck.draw(o, f)
	return o
}

// looseToWaist draws a waistline and a side seam. Taken in at the side alone, it would throw a skirt's flare to the sides.
func looseToWaist(s sizes, f facing, ease, waistY float64, pit point) *outline {
	waist := s.shared(f).waist + 0.75*ease
	dart := max(0.6*(pit.X-waist), 1*cm)
	centre, side := at(0, min(-s.quarter(f).length-lengthEase, waistY)), at(waist+dart, waistY)
	mouth := at(0.42*side.X, centre.Y)
	o := startAt(centre)
	o.straight(innerWaist, mouth.Sub(at(dart/2, 0)))
	o.dart(waistDartIn, waistDartOut, at(mouth.X, waistY+0.6*(pit.Y-waistY)), mouth.Add(at(dart/2, 0)))
	o.straight(outerWaist, side)
	o.straight(sideSeam, pit)
	return o
}

// looseToHip draws a side seam, and a hem that is longer by tail at the centre.
func looseToHip(s sizes, f facing, c bodiceCut, ease, waistY, tail float64, pit point) *outline {
	q, drop := s.shared(f), c.ranging(Length, 0.1, 0.3, 0.44)*s.waistToKnee
	own, filled := s.quarter(f), min(drop/(0.3*s.waistToKnee), 1) // a cropped top stops short of the hips
	hip := max(q.waist+filled*(own.hip-q.waist)+ease, q.bust+ease-1*cm)
	waist := max(q.waist+ease+min(ease, 2*cm), min(q.bust+ease, hip)-2*cm)
	if c.is("shirt") {
		// Its side seams are straight, and slant alike. A woven that is shaped to the hips at the side sags in the small of the back.
		hip = max(q.waist+filled*(q.hip-q.waist)+ease, q.bust+ease-1*cm, q.waist+1.5*ease)
		drop, tail, waist = drop-1.5*cm, tail+4*cm, max(q.waist+1.5*ease, (pit.X+hip)/2-0.5*cm)
	}
	hip = max(hip, waist-3*cm*filled) // it does not close in under a belly
	flare := filled * c.ranging(Flare, -0.4*ease, 0, 6*cm)
	hem := at(hip+flare, waistY-drop)
	waist += 0.5 * flare

	o := startAt(at(0, hem.Y-tail))
	o.curve(free, at(0.5*hem.X, o.end.Y), at(0.7*hem.X, hem.Y), hem)
	o.curve(sideSeam, at((hem.X+waist)/2, (hem.Y+waistY)/2), at(waist, waistY+3*cm), pit)
	return o
}
