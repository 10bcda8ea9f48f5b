package parts

import "math"

const (
	lengthEase = 0.5 * cm
	strapEnd   = 0.74 // of the shoulder, on a sleeveless bodice
)

// block is the front or the back half of a fitted bodice, from which darts or seams are drawn. It has y = 0 at the side of the neck.
type block struct {
	apex           point   // the point of the bust or the shoulder blade, which the shaping leads to
	waistY         float64 // at the centre
	dart           float64 // the width that is taken in at the waist, below the apex
	sideWaist, pit point   // the ends of the side seam, as it is worn
	wedge          float64 // radians by which the pit is swung up about the apex, to open a bust dart
	// top runs from the swung pit by the armhole, the shoulder and the neckline to the centre.
	top *outline
}

func (b block) swung(p point, angle float64) point { return b.apex.Add(p.Sub(b.apex).Turn(angle)) }

// onShoulder returns the point of the shoulder line that is so far out from the side of the neck.
func (s sizes) onShoulder(out float64) point {
	return at(s.neckWidth+out, -0.9*s.shoulderDrop*out/s.shoulderRun)
}

// shoulderEnds returns the outer and the inner end of a fitted shoulder seam.
func (c bodiceCut) shoulderEnds(s sizes) (strap, neck point) {
	neck = s.onShoulder(c.neck.widen)
	if c.sleeved {
		// A sleeve on a raised arm pushes the shoulder up and in. Cut short and flat, that keeps its neckline down.
		return s.onShoulder(0.92 * s.shoulderRun), neck.Sub(at(0, min(0.2*c.neck.widen, 0.8*cm)))
	}
	return s.onShoulder(max(strapEnd*s.shoulderRun, c.neck.widen+0.3*s.shoulderRun)), neck
}

// eases returns the room that a fitted bodice leaves on each quarter.
func (c bodiceCut) eases() (bust, waist float64) {
	if c.is("strapless") { // only its grip holds it up
		return c.ranging(Ease, -0.4*cm, -0.1*cm, 0.3*cm), c.ranging(Ease, -0.3*cm, 0, 0.6*cm)
	}
	return c.ranging(Ease, 0.5*cm, 1.2*cm, 3*cm), c.ranging(Ease, 0.2*cm, 0.6*cm, 2.4*cm)
}

// shaping returns a quarter's width at the bust, and shares what it must lose by the waist among a dart and the side seam.
func (c bodiceCut) shaping(q quarter) (width, dart, side float64) {
	bustEase, waistEase := c.eases()
	excess := q.bust + bustEase - q.waist - waistEase
	dart = max(0.65*excess, excess-2.2*cm, 1*cm)
	return q.bust + bustEase, dart, excess - dart
}

func fittedBlocks(s sizes, c bodiceCut) [2]block {
	b := frontBlock(s, c)
	return [2]block{b, backBlock(s, c, b.sideWaist.To(b.pit))}
}

func frontBlock(s sizes, c bodiceCut) block {
	width, dart, side := c.shaping(s.front)
	armholeDrop := 2.8 * cm // below the armpit
	if c.is("strapless") {
		armholeDrop = 1.5 * cm
	}
	b := block{apex: at(min(max(s.apexWidth, 0.33*width), 0.45*width), -s.neckToApex), waistY: -s.front.length - lengthEase, dart: dart}

	// The side is first laid out as it will be worn. Then its top is swung up about the apex until
	// the armhole is as short as the body's, and the wedge that opens is the bust dart.
	b.sideWaist = at(width-side, max(b.waistY, b.apex.Y-s.waistToBust-0.5*cm))
	b.pit = at(width-0.15*s.bustProminence(), b.sideWaist.Y+s.waistToArmpit-armholeDrop) // above the bust the chest narrows again
	armholeY := -s.shoulderDrop - s.armholeDepth - armholeDrop + 0.2*s.bustProminence()
	b.wedge = solve(func(angle float64) float64 { return b.swung(b.pit, angle).Y }, armholeY, 0.06, 0.6)
	pit := b.swung(b.pit, b.wedge)

	// A front neck that is narrower than the back's is drawn taut across the chest, and cannot gape.
	narrowed := at(-min(0.8*cm, 0.25*c.neck.widen), 0)
	strap, neck := c.shoulderEnds(s)
	strap, neck = strap.Add(narrowed), neck.Add(narrowed)
	b.top = startAt(pit)
	b.top.curve(armhole, pit.Add(at(strap.X-2*cm-pit.X, 0).Turn(b.wedge/2)), at(strap.X-1.8*cm, 0.55*strap.Y+0.45*pit.Y), strap)
	b.top.straight(shoulder, neck)
	c.neck.draw(b.top, front)
	return b
}

// backBlock takes the length of the front's side seam.
func backBlock(s sizes, c bodiceCut, sideLength float64) block {
	width, dart, side := c.shaping(s.back)
	side = min(max(side, -sideLength/2), sideLength/2)
	b := block{waistY: -s.back.length - lengthEase, dart: dart}
	b.sideWaist, b.pit = at(width-side, b.waistY), at(width, b.waistY+math.Sqrt(sideLength*sideLength-side*side))
	b.apex = at(0.45*b.sideWaist.X, b.pit.Y+1*cm)

	// Cut flatter than the shoulder, the strap draws the neckline in against the rounded upper back.
	strap, neck := c.shoulderEnds(s)
	b.top = startAt(b.pit)
	b.top.curve(armhole, at(strap.X-0.2*cm, b.pit.Y+1.5*cm), at(strap.X-1.6*cm, 0.55*strap.Y+0.45*b.pit.Y), strap)
	b.top.straight(shoulder, strap.Add(neck.Sub(strap).Turn(0.07)))
	c.neck.draw(b.top, back)
	return b
}

// basque is the part of a fitted top's quarter that is below the waist.
type basque struct {
	depth  float64 // m
	spread float64 // how much wider it is at the hem than at the waist, m
}

func (c bodiceCut) basque(s sizes, f facing) basque {
	share := c.ranging(Length, 0.4, 0.72, 1.05) // of the way to the hips
	q := s.quarter(f)
	filled := 1 - math.Pow(max(1-share, 0), 1.7) // the body has most of its hip girth well above the level where that is taken
	return basque{share * s.waistToHip, max(q.hip-q.waist, 0)*filled + share*min(share/0.7, 1)*c.ranging(Flare, 0, 0.5*cm, 7*cm)}
}

// below returns where a seam that leaves a point of the waist ends, if it spreads outwards by so much.
func (b basque) below(waist point, spread float64) point {
	spread = min(spread, 0.7*b.depth)
	return waist.Add(at(spread, -math.Sqrt(b.depth*b.depth-spread*spread)))
}

// hem draws a stretch of hem that sags so as to meet the seams at its ends squarely, given where they leave the waist.
func (o *outline) hem(fromWaist, toWaist, to point) {
	reach := o.end.To(to) / 3
	along := func(seam point) point { return seam.Left().Scale(reach / seam.Len()) }
	o.curve(free, o.end.Add(along(o.end.Sub(fromWaist))), to.Sub(along(to.Sub(toWaist))), to)
}
