package parts

// draftSkirt cuts a softly flared, knee-length skirt on a straight waistband.
func draftSkirt(w *workroom, s sizes) {
	const (
		bandWidth = 3.5 * cm
		bandGrip  = 0.985 // of the waist: a band with ease would slide down to the hips
		fullness  = 1.02  // the skirt is eased onto the band, since the body already widens below it
		hemFlare  = 0.42  // radians in each quarter
	)
	seamHeight := float64(w.wearer.WaistHeight) - bandWidth/2
	var bands, skirts [2]panel
	for i, f := range []facing{front, back} {
		waist := s.quarter(f).waist
		band := startAt(at(0, 0))
		band.straight(innerWaist, at(waist*bandGrip/3, 0))
		band.straight(outerWaist, at(waist*bandGrip, 0))
		band.straight(sideSeam, at(waist*bandGrip, bandWidth))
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
