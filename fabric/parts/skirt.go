package parts

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// draftSkirt cuts a softly flared, knee-length skirt on a straight waistband.
func draftSkirt(w *workroom, s sizes) {
	const (
		bandWidth = 3.5 * cm
		bandGrip  = 0.995 // of the waist: a band with ease would slide down to the hips
		fullness  = 1.03  // the skirt is eased onto the band, since the body already widens below it
		hemFlare  = 0.42  // radians in each quarter
	)
	seamHeight := float64(w.wearer.WaistHeight) - bandWidth/2
	var bands, skirts [2]panel
	for i, f := range []facing{front, back} {
		waist, flare := s.quarter(f).waist, max(hemFlare, s.flareForHips(f, fullness))
		band := startAt(at(0, 0))
		band.straight(innerWaist, at(waist*bandGrip, 0))
		band.straight(sideSeam, at(waist*bandGrip, bandWidth))
		band.straight(bandTop, at(0, bandWidth))
		bands[i] = w.onFold("waistband", band, f, w.hang(f, seamHeight))
		skirts[i] = w.flaredSkirt(f, seamHeight, waist*fullness, 0, s.waistToKnee-bandWidth/2, flare)
		w.join(bands[i], skirts[i], innerWaist)
	}
	w.join(bands[0], bands[1], sideSeam)
	w.join(skirts[0], skirts[1], sideSeam)
}

// flareForHips returns the least flare, in radians for each quarter, with which a skirt
// falls clear of the hips if its top is so many times the waist.
func (s sizes) flareForHips(f facing, fullness float64) float64 {
	const ease = 1.5 * cm
	q := s.shared(f)
	gain := q.hip + ease - fullness*q.waist
	// The body has most of its hip girth well above the level where that is taken.
	return gain / (0.8 * s.waistToHip)
}

// flaredSkirt adds the front or the back of a skirt, as part of a ring that hangs from a height.
// Each half of its waistline is in two lengths, to meet a bodice on both sides of its dart, unless outer is 0.
func (w *workroom) flaredSkirt(f facing, height, inner, outer, length, flare float64) panel {
	radius := (inner + outer) / flare
	centre := at(0, radius*math.Cos(flare)) // puts the ends of the waistline at y = 0
	// To hang level, the hem is let down where the cloth first has to go out over the hips and the seat.
	middle := centre.Sub(at(0, radius+length))
	if f == back {
		middle.Y -= 2 * cm
	}
	side := centre.Add(at(0, -radius-length-1.5*cm).Turn(flare))
	reach := middle.To(side) / 3
	o := startAt(middle)
	o.curve(free, middle.Add(at(reach, 0)), side.Sub(at(reach, 0).Turn(flare)), side)
	o.straight(sideSeam, centre.Add(at(0, -radius).Turn(flare)))
	if outer > 0 {
		o.swing(outerWaist, centre, -outer/radius)
	}
	o.swing(innerWaist, centre, -inner/radius)

	// With the hem swung out, front and back close into a bell. Hung straight, they would lie flat on each other beside the legs.
	place := w.hang(f, height)
	place.Y = mgl32.Vec3{0, 1, -float32(f) * 0.4}.Normalize()
	return w.onFold("skirt", o, f, place)
}
