package parts

// draftSkirt cuts a softly flared, knee-length skirt on a straight waistband.
func draftSkirt(w *workroom, s sizes) {
	const (
		bandWidth = 3.5 * cm
		eased     = 1.035 // the skirt is longer than the band, since the body already widens below it
		hemFlare  = 0.42  // radians in each quarter
	)
	seamHeight := float64(w.wearer.WaistHeight) - bandWidth/2
	grip := s.bandGrip()
	fullness := grip * eased
	var bands, skirts [2]panel
	for i, f := range []facing{front, back} {
		waist := s.quarter(f).waist
		band := startAt(at(0, 0))
		band.straight(innerWaist, at(waist*grip/3, 0))
		band.straight(outerWaist, at(waist*grip, 0))
		band.straight(sideSeam, at(waist*grip, bandWidth))
		band.straight(bandTop, at(0, bandWidth))
		bands[i] = w.onFold("waistband", band, f, w.hang(f, seamHeight))
		skirts[i] = w.gores(f, seamHeight, skirtQuarter{
			inner: waist * fullness / 3, outer: waist * fullness * 2 / 3,
			length: s.waistToKnee - bandWidth,
			flare:  max(hemFlare, s.flareForHips(f, fullness)),
		})
		w.join(bands[i], skirts[i], innerWaist, outerWaist)
	}
	w.join(bands[0], bands[1], sideSeam)
	w.join(skirts[0], skirts[1], sideSeam)
}

// bandGrip returns a waistband's length as a share of the waist. Wide hips
// hold a skirt up by themselves; on a straight figure, only the band's friction does.
func (s sizes) bandGrip() float64 {
	return min(0.91+0.2*s.hipShelf(), 0.985)
}
