package parts

import "math"

// skirtLength returns a skirt's length from its waist seam: from a mini, through the usual depth below the knee, to the ankle.
func (s sizes) skirtLength(to waistSeam, c Choice, belowKnee float64) float64 {
	mini := max(0.62*s.waistToKnee, s.waistToHip+15*cm)
	maxi := s.waistToKnee + 0.68*float64(s.KneeHeight-s.Floor)
	if to.onBodice { // whose waist hangs a little low
		belowKnee -= 2 * cm
	}
	return c.ranging(Length, mini, s.waistToKnee+belowKnee, maxi) - to.drop
}

// draftALine cuts a softly flared skirt to the knee.
func draftALine(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	// It is longer than a band, since the body already widens below that.
	style := goredSkirt{eased: 1.035, flare: 0.42, lean: bellLean}
	if to.onBodice { // Straight hips take up less of a flare, and would leave its folds crowded.
		style.eased, style.flare = 1.12, 0.3+0.5*s.hipShelf()
	}
	style.eased = c.ranging(Ease, 1, style.eased, style.eased+0.15)
	style.flare *= c.ranging(Flare, 0.55, 1, 1.7)
	return w.goredSkirt(s, to, s.skirtLength(to, c, 0), style)
}

// draftPleated cuts a full skirt to below the knee, in sunray pleats.
func draftPleated(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	return w.goredSkirt(s, to, s.skirtLength(to, c, 8*cm), goredSkirt{eased: 1.25, flare: c.ranging(Flare, 0.5, 0.75, 0.9), lean: bellLean, pleats: 5})
}

// draftGathered cuts a dirndl: nearly straight, and much longer than its waist.
func draftGathered(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	style := goredSkirt{eased: c.ranging(Ease, 1.45, 1.7, 1.95) / max(to.grip, 1), flare: c.ranging(Flare, 0.1, 0.25, 0.5)}
	style.lean = 0.15 + 0.6*style.flare
	return w.goredSkirt(s, to, s.skirtLength(to, c, 4*cm), style)
}

// draftCircle cuts the front and the back each as a part of a ring: together, from just over half of one to the whole.
func draftCircle(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	length := s.skirtLength(to, c, 0)
	var skirts [2]panel
	for i, f := range facings {
		angle := max(c.ranging(Flare, 0.55, 0.9, 1)*math.Pi/2, min(s.flareForHips(f, to.grip), math.Pi/2))
		radius := to.length[i] / angle
		centre := at(0, radius)
		half := startAt(at(0, -length))
		half.swing(free, centre, angle)
		half.straight(sideSeam, centre.Add(at(0, -radius).Turn(angle)))
		sides := half.end.Y // they hang level with the seam, so as not to overlap what is above it
		half.swing(innerWaist, centre, -angle)
		skirts[i] = w.onFold("skirt", half, f, w.hang(f, to.height[i]-sides))
	}
	w.join(skirts[0], skirts[1], sideSeam)
	return runsOf(skirts, innerWaist)
}

// draftPencil cuts a darted skirt that follows the hips, and is pegged in below them as far as the legs allow.
func draftPencil(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	length := s.skirtLength(to, c, 0)
	hemHeight := float64(s.WaistHeight) - to.drop - length
	roundLegs := s.legAside(hemHeight) + float64(max(s.Knee, s.Calf))/4 + 1*cm // a quarter of a tape round both
	var skirts [2]panel
	for i, f := range facings {
		block := s.hipBlock(i, f, to, c.ranging(Ease, 0.3*cm, 0.8*cm, 3*cm))
		if f == front { // where the cloth has less far to go than over the hips
			block.rise = -3 * cm * s.hipShelf()
		}
		hip := at(block.width, -block.depth)
		toKnee := min((length+hip.Y)/(s.waistToKnee-s.waistToHip), 1)
		pegged := c.ranging(Flare, 0.12, 0.06, -0.08) * toKnee * toKnee
		hem := at(max(block.width*(1-pegged), roundLegs), -length)
		thigh := min(0.5*(hip.Y-hem.Y), 18*cm) // where the figure is still as wide as at the hips
		half := startAt(at(0, hem.Y))
		half.straight(free, hem)
		half.curve(belowHip, hem.Towards(hip, 0.3), hip.Sub(at(0, thigh)), hip)
		block.draw(half)
		skirts[i] = w.onFold("skirt", half, f, w.hang(f, to.height[i]))
	}
	return w.closeHips(skirts)
}
