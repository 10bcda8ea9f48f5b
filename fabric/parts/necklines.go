package parts

// neckCut is a neckline's shape and size, m.
type neckCut struct {
	Choice
	widen float64 // along the shoulder, from the side of the neck
	front float64 // its depth, below the side of the neck
	back  float64 // its depth, below where it meets the shoulder
}

// closeNeck is the least that a neckline is cut away from the side of the neck.
const closeNeck = 1.2 * cm

// neckOf sizes the design's neckline. With none chosen it is the bodice's usual one, or a crew if there is a collar.
func neckOf(s sizes, d Design) neckCut {
	c := d[Neckline]
	switch {
	case d.has(Neckline):
	case d.has(Collar) || d[Bodice].is("tee", "shirt"):
		c = Choice{Part: "crew"}
	case d[Bodice].is("princess"):
		c = Choice{Part: "v"}
	default:
		c = Choice{Part: "scoop"}
	}
	wide := func(least, usual, most float64) float64 { return c.ranging(Ease, least, usual, most) * s.shoulderRun }
	deep := func(least, usual, most float64) float64 { return c.ranging(Length, least, usual, most) * s.neckToApex }
	switch {
	case c.is("scoop"):
		return neckCut{c, wide(0.2, 0.33, 0.44), deep(0.45, 0.6, 0.72), 0.15 * s.back.length}
	case c.is("v"):
		return neckCut{c, wide(0.12, 0.2, 0.36), deep(0.5, 0.68, 0.84), 0.085 * s.neck}
	case c.is("square"):
		return neckCut{c, wide(0.18, 0.3, 0.42), deep(0.42, 0.56, 0.68), 0.15 * s.back.length}
	case c.is("boat"):
		widen := wide(0.42, 0.54, 0.62)
		return neckCut{c, widen, c.ranging(Length, 0.15, 0.185, 0.24)*s.neck - s.onShoulder(widen).Y, 0.07 * s.neck}
	}
	widen, depth := closeNeck, 0.29
	if d[Collar].is("shirt", "stand") {
		depth = 0.23 // for the stand to follow the neck
	} else if d[Collar].is("peter-pan") {
		depth = 0.26
	}
	return neckCut{c, widen + c.ranging(Ease, -0.4*cm, 0, 1.2*cm), (depth + c.ranging(Length, -0.015, 0, 0.07)) * s.neck, 0.085 * s.neck}
}

// draw finishes a half bodice, from the inner end of its shoulder to the centre line.
func (n neckCut) draw(o *outline, f facing) {
	side, centre := o.end, at(0, o.end.Y-n.back)
	if f == front {
		centre.Y = -n.front
	}
	switch corner := at(side.X, centre.Y); {
	case n.is("square"):
		o.straight(neckline, at(0.92*side.X, centre.Y)) // leaning in, since the bust spreads its corners
		o.straight(necklineFoot, centre)
	case n.is("v") && f == front:
		o.round(neckline, side.Towards(centre, 0.5).Towards(corner, 0.22), 0.66, centre)
	case n.is("boat"):
		o.round(neckline, corner.Towards(centre, 0.35), 0.66, centre)
	case n.is("scoop"):
		o.round(neckline, corner, 0.62, centre)
	default:
		o.round(neckline, corner, 0.58, centre)
	}
}
