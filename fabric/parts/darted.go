package parts

// draftDarted cuts a fitted bodice in a front and a back, with waist darts in both and bust darts in the front.
func draftDarted(w *workroom, s sizes, c bodiceCut) (b bodice) {
	for i, block := range fittedBlocks(s, c) {
		f := facings[i]
		b.halves[i] = dartedHalf(block, f, c.toWaist, c.basque(s, f))
		p := w.onFold("bodice", b.halves[i], f, w.fromShoulder(f))
		b.necks[i], b.armholes[i] = p, p.runs(armhole)
		w.sew(p, waistDartIn, p, waistDartOut)
		if c.toWaist {
			w.leaveWaist(i, block.waistY, p.runs(innerWaist, outerWaist))
		} else {
			w.sew(p, hipDartIn, p, hipDartOut)
		}
	}
	w.sew(b.necks[0], bustDartIn, b.necks[0], bustDartOut)
	w.join(b.necks[0], b.necks[1], sideSeam, upperSideSeam, shoulder)
	if !c.toWaist {
		w.join(b.necks[0], b.necks[1], hipSideSeam)
	}
	return b
}

func dartedHalf(b block, f facing, toWaist bool, hips basque) *outline {
	centre, in, out := at(0, b.waistY), at(b.apex.X-b.dart/2, b.waistY), at(b.apex.X+b.dart/2, b.waistY)
	tip := b.apex
	if f == front {
		tip.Y -= 1.5 * cm
	}
	var o *outline
	if toWaist {
		o = startAt(centre)
		o.straight(innerWaist, in)
		o.dart(waistDartIn, waistDartOut, tip, out)
		o.straight(outerWaist, b.sideWaist)
	} else {
		// The dart runs on to the hem, and gives its width back to the hips on the way.
		given := min(0.6*hips.spread, b.dart-0.4*cm)
		o = startAt(hips.below(centre, 0))
		o.hem(centre, in, hips.below(in, given/2))
		o.straight(hipDartIn, in)
		o.dart(waistDartIn, waistDartOut, tip, out)
		o.straight(hipDartOut, hips.below(out, -given/2))
		o.hem(out, b.sideWaist, hips.below(b.sideWaist, hips.spread-given))
		o.straight(hipSideSeam, b.sideWaist)
	}
	mouth := b.sideWaist.Towards(b.pit, 0.68)
	o.straight(sideSeam, mouth)
	if f == front {
		o.dart(bustDartIn, bustDartOut, b.apex.Towards(b.swung(mouth, b.wedge/2), 0.1), b.swung(mouth, b.wedge))
	}
	o.straight(upperSideSeam, b.top.start())
	o.follow(b.top, 0)
	return o
}
