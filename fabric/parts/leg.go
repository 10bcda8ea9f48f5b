package parts

// leg is the front or the back of a trouser leg, with x = 0 on the body's centre line and y = 0 at the waist seam.
type leg struct {
	hipBlock
	clinging  bool
	fork      point   // where the crotch seam meets the inseam
	crease    float64 // the x about which the leg is even
	stance    float64 // by which the crease swings outwards for each metre below the fork
	knee, hem point   // half the width at each, and its y
}

// layOutLegs returns the front and the back. The back is the wider, and takes more of the cloth that goes between the legs.
func (s sizes) layOutLegs(to waistSeam, style legStyle) (legs [2]leg) {
	level := func(height float64) float64 { return height - float64(s.WaistHeight) + to.drop }
	for i, f := range facings {
		legs[i].hipBlock = s.hipBlock(i, f, to, style.hipEase)
	}
	hip := float64(s.Hip)
	between := 0.18 * hip // what the front and the back together reach past the centre line
	if style.clinging {
		between = 0.125 * hip
	}
	between = max(between, style.thigh-legs[0].width-legs[1].width)
	for i, f := range facings {
		l := &legs[i]
		excess := l.width - l.waist
		share, wider := 0.42, -0.7*cm
		// A belly takes up length at the front, as the seat does at the back.
		l.slant, l.rise = min(0.25*excess, 1.2*cm), 0.08*(float64(s.Waist)-0.5*hip)-1.9*cm
		if f == back {
			share, wider = 1-share, -wider
			l.slant, l.rise = min(max(0.35*excess, 0), 0.03*hip), 0.02*hip
		}
		if style.clinging {
			l.clinging, l.dartLength, l.slant = true, 0, 0.45*excess
		}
		l.fork = at(-share*between, level(float64(s.CrotchHeight)-style.crotchDrop))
		l.crease, l.stance = (l.width+l.fork.X)/2, 0.045
		l.knee, l.hem = at(style.knee/4+wider, level(float64(s.KneeHeight))), at(style.hem/4+wider, level(style.hemHeight))
	}
	// The back's inseam takes another course, so its fork is moved until the two match.
	inseam := func(l leg) float64 { return l.outline().length(innerThigh) }
	drawn := legs[1].fork.Y
	legs[1].fork.Y = solve(func(y float64) float64 {
		l := legs[1]
		l.fork.Y = y
		return inseam(l)
	}, inseam(legs[0]), drawn-2*cm, drawn+1.5*cm)
	return legs
}

// long reports whether the leg reaches below the knee.
func (l leg) long() bool { return l.hem.Y < l.knee.Y-3*cm }

func (l leg) creaseAt(y float64) float64 { return l.crease + l.stance*(l.fork.Y-y) }

func (l leg) outline() *outline {
	inner := func(p point) point { return at(l.creaseAt(p.Y)-p.X, p.Y) }
	outer := func(p point) point { return at(l.creaseAt(p.Y)+p.X, p.Y) }
	hip := at(l.width, -l.depth)
	calf := l.knee.Towards(l.hem, 0.4)
	if l.clinging {
		calf.X = l.knee.X
	}
	shin := l.hem.Towards(calf, 0.5)

	o := startAt(inner(l.hem))
	o.straight(free, outer(l.hem))
	lowest := l.hem
	if l.long() {
		lowest = l.knee
		o.curve(outerShin, outer(shin), outer(calf), outer(l.knee))
	}
	thigh := at(0, 0.4*(l.fork.Y-lowest.Y))
	o.curve(belowHip, outer(lowest).Add(thigh).Towards(hip, 0.1), hip.Sub(thigh), hip)
	l.draw(o)

	// The centre seam runs straight to the hips, and there turns under the body.
	corner := at(l.slant*(l.fork.Y+l.depth)/(l.depth+l.rise), l.fork.Y+0.4*cm)
	corner.X = max(corner.X, 0.3*l.fork.X)
	o.curve(crotchSeam, o.end.Towards(corner, 0.85), l.fork.Towards(corner, 0.85), l.fork)
	o.curve(innerThigh, l.fork.Towards(inner(lowest), 0.45).Sub(thigh.Scale(0.3)), inner(lowest).Add(thigh), inner(lowest))
	if l.long() {
		o.curve(innerShin, inner(calf), inner(shin), inner(l.hem))
	}
	return o
}
