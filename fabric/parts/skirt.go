package parts

import "math"

const (
	bandWidth = 3.5 * cm
	bandGrip  = 0.995 // of the waist: a band with ease would slide down to the hips
)

// draftSkirt cuts a softly flared, knee-length skirt on a straight waistband.
func draftSkirt(w *workroom, s sizes) {
	const hemFlare = 0.40 // radians in each quarter
	waistline := float64(w.wearer.WaistHeight)
	length := s.waistToKnee - bandWidth/2
	var bands, skirts [2]panel
	for i, f := range []facing{front, back} {
		q := s.quarter(f)
		band := startAt(at(0, 0))
		band.straight(innerWaist, at(q.waist*bandGrip, 0))
		band.straight(sideSeam, at(q.waist*bandGrip, bandWidth))
		band.straight(bandTop, at(0, bandWidth))
		bands[i] = w.onFold("waistband", band, f, waistline-bandWidth/2)

		top := q.waist * 1.02 // eased onto the band, since the body already widens below it
		flare := max(hemFlare, s.flareForHips(q, top))
		skirts[i] = w.onFold("skirt", flaredQuarter(top, 0, length, flare), f, waistline-bandWidth/2-sag(top, flare))
		w.join(bands[i], skirts[i], innerWaist)
	}
	w.join(bands[0], bands[1], sideSeam)
	w.join(skirts[0], skirts[1], sideSeam)
}

// flareForHips returns the least flare, in radians, with which a quarter of a skirt falls clear of the hips.
func (s sizes) flareForHips(q quarter, top float64) float64 {
	const ease = 1.2 * cm
	// The body has most of its hip girth well above the level where that is taken.
	return (q.hip + ease - top) / (0.85 * s.waistToHip)
}

// sag returns how far the middle of a flared piece's waistline dips below its ends.
func sag(top, flare float64) float64 { return top / flare * (1 - math.Cos(flare)) }

// flaredQuarter is part of a ring, with the middle of its waistline at the origin. The waistline is
// in two lengths, to meet a bodice on each side of its dart, unless outer is 0.
func flaredQuarter(inner, outer, length, flare float64) *outline {
	radius := (inner + outer) / flare
	centre := at(0, radius)
	o := startAt(at(0, -length))
	o.swing(free, centre, flare)
	o.straight(sideSeam, centre.Add(at(0, -radius).Turn(flare)))
	if outer > 0 {
		o.swing(outerWaist, centre, -outer/radius)
	}
	o.swing(innerWaist, centre, -inner/radius)
	return o
}
