package parts

import "math"

// hipBlock is the top of a fitted skirt or of trousers, between the centre and a side seam. The waist is at y = 0.
type hipBlock struct {
	waist, width float64 // along the waist once it is sewn, and across the hips, m
	depth        float64 // from the waist to the hips, m
	slant, rise  float64 // by which the top of the centre line is moved outwards and up, m
	dartLength   float64 // m, or 0 for none
}

// hipBlock lays out a quarter that meets a waist and has some ease at the hips, m.
func (s sizes) hipBlock(i int, f facing, to waistSeam, ease float64) hipBlock {
	// Under a band the body has already widened, so the cloth is eased onto it.
	atSeam := s.girthBelowWaist(to.drop) * s.quarter(f).waist
	b := hipBlock{waist: to.length[i], depth: 1.1*s.waistToHip - to.drop, dartLength: 0.62*s.waistToHip - to.drop/2}
	if to.drop > 0 {
		b.waist = max(b.waist, min(atSeam, 1.08*b.waist))
	}
	b.width = max((s.shared(f).hip+s.quarter(f).hip)/2, s.girthBelowWaist(s.waistToHip/2)*s.quarter(f).waist-2*cm) + ease
	if f == front {
		b.dartLength *= 0.7
	}
	return b
}

// draw goes on from the side of the hip, up the side seam and along the waist to the centre.
// What the waist has to lose is shared between that seam and up to two darts.
func (b hipBlock) draw(o *outline) {
	const leastDart, widestDart = 1.2 * cm, 3.8 * cm
	excess := b.width - b.slant - b.waist
	intake := max(0.6*excess, excess-0.22*b.depth)
	if b.dartLength == 0 || intake < leastDart {
		intake = 0
	}
	top := b.waist + intake
	centre, side := at(b.slant, b.rise), at(b.slant+math.Sqrt(top*top-b.rise*b.rise), 0)
	o.curve(sideSeam, o.end.Add(at(0, 0.35*b.depth)), at(side.X+0.55*(b.width-side.X), -0.35*b.depth), side)

	along := func(length float64) point { return side.Towards(centre, length/top) }
	dart := func(in, out line, from, width, length float64) {
		down := centre.Sub(side).Left().Scale(length / centre.To(side))
		o.dart(in, out, along(from+width/2).Add(down), along(from+width))
	}
	switch {
	case intake > widestDart:
		o.straight(outerWaist, along(0.3*b.waist))
		dart(secondDartIn, secondDartOut, 0.3*b.waist, intake/2, 0.85*b.dartLength)
		o.straight(middleWaist, along(0.58*b.waist+intake/2))
		dart(waistDartIn, waistDartOut, 0.58*b.waist+intake/2, intake/2, b.dartLength)
	case intake > 0:
		o.straight(outerWaist, along(0.45*b.waist))
		dart(waistDartIn, waistDartOut, 0.45*b.waist, intake, b.dartLength)
	}
	o.straight(innerWaist, centre)
}

// closeHips sews the darts and the side seams of a front and a back that have hip blocks, and returns their top edges.
func (w *workroom) closeHips(panels [2]panel) quarterRuns {
	for _, p := range panels {
		for _, dart := range [][2]line{{waistDartIn, waistDartOut}, {secondDartIn, secondDartOut}} {
			if _, drawn := p[0][dart[0]]; drawn {
				w.sew(p, dart[0], p, dart[1])
			}
		}
	}
	w.join(panels[0], panels[1], sideSeam, belowHip)
	return runsOf(panels, innerWaist, middleWaist, outerWaist)
}
