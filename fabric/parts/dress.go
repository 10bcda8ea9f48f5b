package parts

import "math"

// draftDarted cuts a sleeveless darted bodice with a scoop neck.
func draftDarted(w *workroom, s sizes) {
	frontHalf := bodiceFront(s)
	halves := [2]*outline{frontHalf, bodiceBack(s, frontHalf.length(sideSeam), frontHalf.length(upperSideSeam))}
	var bodices [2]panel
	for i, f := range []facing{front, back} {
		bodices[i] = w.onFold("bodice", halves[i], f, w.fromShoulder(f))
		w.sew(bodices[i], waistDartIn, bodices[i], waistDartOut)
		w.waistHeight[i] = float64(w.fromShoulder(f).Origin.Y()) + halves[i].start().Y
		for side, edges := range bodices[i] {
			w.waistline[i][side] = run{edges[innerWaist], edges[outerWaist]}
		}
	}
	w.sew(bodices[0], bustDartIn, bodices[0], bustDartOut)
	w.join(bodices[0], bodices[1], sideSeam, upperSideSeam, shoulder)
}

// The bodice's halves have y = 0 at the side of the neck.
const (
	bustEase, waistEase = 1.2 * cm, 0.6 * cm // on each quarter
	lengthEase          = 0.5 * cm
	armholeDrop         = 2.8 * cm   // below the armpit
	strapIn, strapOut   = 0.33, 0.74 // along the shoulder, from the neck
)

// onShoulder returns the point a fraction of the way along the shoulder line.
func (s sizes) onShoulder(fraction float64) point {
	return at(s.neckWidth+fraction*s.shoulderRun, -0.9*fraction*s.shoulderDrop)
}

// waistShaping shares what a quarter must lose between bust and waist among a dart and the side seam.
func waistShaping(q quarter) (dart, side float64) {
	excess := q.bust + bustEase - q.waist - waistEase
	dart = max(0.65*excess, excess-2.2*cm, 1*cm)
	return dart, excess - dart
}

func bodiceFront(s sizes) *outline {
	width := s.front.bust + bustEase
	apex := at(min(max(s.apexWidth, 0.33*width), 0.45*width), -s.neckToApex)
	waistY := -s.front.length - lengthEase
	dart, side := waistShaping(s.front)

	// The side is first laid out as it will be worn. Then its top is swung up about the apex until
	// the armhole is as short as the body's, and the wedge that opens is the bust dart.
	sideWaist := at(width-side, max(waistY, apex.Y-s.waistToBust-0.5*cm))
	pit := at(width-0.15*s.bustProminence(), sideWaist.Y+s.waistToArmpit-armholeDrop) // above the bust the chest narrows again
	mouth := sideWaist.Towards(pit, 0.68)
	swung := func(p point, angle float64) point { return apex.Add(p.Sub(apex).Turn(angle)) }
	armholeY := -s.shoulderDrop - s.armholeDepth - armholeDrop + 0.2*s.bustProminence()
	wedge := solve(func(angle float64) float64 { return swung(pit, angle).Y }, armholeY, 0.06, 0.6)
	pit = swung(pit, wedge)

	o := startAt(at(0, waistY))
	o.straight(innerWaist, at(apex.X-dart/2, waistY))
	o.dart(waistDartIn, waistDartOut, apex.Sub(at(0, 1.5*cm)), at(apex.X+dart/2, waistY))
	o.straight(outerWaist, sideWaist)
	o.straight(sideSeam, mouth)
	o.dart(bustDartIn, bustDartOut, apex.Towards(swung(mouth, wedge/2), 0.1), swung(mouth, wedge))
	o.straight(upperSideSeam, pit)

	// A front neck that is narrower than the back's is drawn taut across the chest, and cannot gape.
	narrowed := at(-0.8*cm, 0)
	strap, neck := s.onShoulder(strapOut).Add(narrowed), s.onShoulder(strapIn).Add(narrowed)
	o.curve(armhole, pit.Add(at(strap.X-2*cm-pit.X, 0).Turn(wedge/2)), at(strap.X-1.8*cm, 0.55*strap.Y+0.45*pit.Y), strap)
	o.straight(shoulder, neck)
	scoop := 0.6 * apex.Y
	o.round(free, at(neck.X, scoop), 0.62, at(0, scoop))
	return o
}

// bodiceBack takes the lengths of the front's side seam, below and above the bust dart.
func bodiceBack(s sizes, lowerSide, upperSide float64) *outline {
	width := s.back.bust + bustEase
	waistY := -s.back.length - lengthEase
	dart, side := waistShaping(s.back)
	sideLength := lowerSide + upperSide
	side = min(max(side, -sideLength/2), sideLength/2)
	sideWaist := at(width-side, waistY)
	pit := at(width, waistY+math.Sqrt(sideLength*sideLength-side*side))
	dartX := 0.45 * sideWaist.X

	o := startAt(at(0, waistY))
	o.straight(innerWaist, at(dartX-dart/2, waistY))
	o.dart(waistDartIn, waistDartOut, at(dartX, pit.Y+1*cm), at(dartX+dart/2, waistY))
	o.straight(outerWaist, sideWaist)
	o.straight(sideSeam, sideWaist.Towards(pit, lowerSide/sideLength))
	o.straight(upperSideSeam, pit)

	// Cut flatter than the shoulder, the strap draws the neckline in against the rounded upper back.
	strap := s.onShoulder(strapOut)
	neck := strap.Add(s.onShoulder(strapIn).Sub(strap).Turn(0.07))
	o.curve(armhole, at(strap.X-0.2*cm, pit.Y+1.5*cm), at(strap.X-1.6*cm, 0.55*strap.Y+0.45*pit.Y), strap)
	o.straight(shoulder, neck)
	scoop := neck.Y - 0.15*s.back.length
	o.round(free, at(neck.X, scoop), 0.6, at(0, scoop))
	return o
}
