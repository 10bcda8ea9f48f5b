package parts

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// sleeveCut is what tells one sleeve from another. Widths are those of a front or a back half, m.
type sleeveCut struct {
	armEase float64 // at the top of the arm
	capEase float64 // its cap, as a share of the armhole
	below   float64 // its length below the cap, m, if it is a short one
	reach   float64 // its length from the shoulder, cuff and all, as a share of the arm's, if it is a long one
	taper   float64 // of a short one's hem
	hem     float64 // a long one's width there
	raised  float64 // the share of the cap's height by which the hem curves up over the arm
	belled  bool
}

func sleeveOf(s sizes, c, cuff Choice) sleeveCut {
	switch {
	case c.is("cap"):
		return sleeveCut{armEase: 2.2 * cm, capEase: 1.01, below: 2 * cm, taper: -c.ranging(Flare, 0, 0.2*cm, 1.2*cm), raised: c.ranging(Length, 0.55, 0.38, 0.1)}
	case c.is("puff"):
		return sleeveCut{
			armEase: c.ranging(Ease, 3.5*cm, 5.5*cm, 8.5*cm), capEase: c.ranging(Ease, 1.06, 1.12, 1.28), below: c.ranging(Length, 0.1, 0.16, 0.3) * s.armLength,
		}
	case c.is("long"):
		cut := sleeveCut{armEase: c.ranging(Ease, 1.2*cm, 2.2*cm, 5*cm), capEase: 1.01, reach: c.ranging(Length, 0.74, 1, 1.03)}
		cut.hem = s.armGirth(cut.reach)/2 + cut.armEase + c.ranging(Flare, -0.2*cm, 0.8*cm, 5*cm)
		if cuff.Part != "" {
			cut.hem += 1 * cm // to gather into it
		}
		return cut
	case c.is("bell"):
		cut := sleeveCut{armEase: c.ranging(Ease, 1.2*cm, 2*cm, 4*cm), capEase: 1.01, reach: c.ranging(Length, 0.76, 0.98, 1.03), belled: true}
		cut.hem = (s.upperArm/2 + cut.armEase) * c.ranging(Flare, 1.15, 1.6, 2.1)
		if cuff.Part != "" {
			cut.hem = min(0.75*cut.hem, s.armGirth(cut.reach)+6*cm) // no more than a cuff can gather
		}
		return cut
	}
	return sleeveCut{
		armEase: c.ranging(Ease, 1.4*cm, 2.2*cm, 5*cm), capEase: 1.01,
		below: c.ranging(Length, 0.07, 0.16, 0.32) * s.armLength, taper: c.ranging(Flare, 1.6*cm, 1.2*cm, -3.5*cm),
	}
}

// armGirth returns the arm's girth at a share of the way from the shoulder to the wrist.
func (s sizes) armGirth(share float64) float64 {
	const biceps, forearm = 0.35, 0.68
	between := func(from, to, a, b float64) float64 { return a + (b-a)*min(max((share-from)/(to-from), 0), 1) }
	if share < forearm {
		return between(biceps, forearm, s.upperArm, 0.88*s.upperArm)
	}
	return between(forearm, 1, 0.88*s.upperArm, max(float64(s.Wrist), 0.4*s.upperArm))
}

// draftSleeves sets a sleeve in each armhole, in a front and a back half, and finishes its end.
func draftSleeves(w *workroom, s sizes, b bodice, choice, cuffChoice Choice) {
	w.cutAs(Sleeve, choice.Part)
	cut := sleeveOf(s, choice, cuffChoice)
	armholes := [2]float64{w.lengthOf(b.armholes[0][0]), w.lengthOf(b.armholes[1][0])}
	var ends sleeveEnds
	for i, f := range facings {
		half := cut.half(s, armholes[i], armholes[1-i], cuffDepth(s, cuffChoice, cut))
		ends.halves[i] = half
		ends.panels[i] = w.pair("sleeve", half, f, w.alongArm(f, cut))
		for side, cap := range ends.panels[i].runs(armhole) {
			w.sewRuns(b.armholes[i][side], cap)
		}
		if choice.is("puff") && cuffChoice.Part == "" {
			w.gather(ends.panels[i], cuff, pattern.Elastic{Length: float32(s.upperArm / (s.upperArm + 2*cut.armEase)), Width: 1.2 * cm, Stiffness: 6})
		}
	}
	w.join(ends.panels[0], ends.panels[1], overarm, underarm)
	if cuffChoice.Part != "" && !cuffChoice.Own() {
		draftCuffs(w, s, cuffChoice, cut, ends)
	}
}

// half is the half of a sleeve whose cap is eased into an armhole of that length.
// Both halves take their cap's height from the mean armhole, so that their underarm seams match.
func (c sleeveCut) half(s sizes, armholeLength, otherArmholeLength, cuffDepth float64) *outline {
	capLength := func(width, height float64) float64 { return sleeveCap(width, height).length(armhole) }
	usual, mean := s.upperArm/2+c.armEase, c.capEase*(armholeLength+otherArmholeLength)/2
	height := solve(func(h float64) float64 { return capLength(usual, h) }, mean, 0.4*s.armholeDepth, 2*s.armholeDepth)
	width := solve(func(w float64) float64 { return capLength(w, height) }, c.capEase*armholeLength, usual-1*cm, 2*usual)

	o := sleeveCap(width, height)
	switch hemY := cuffDepth - c.reach*s.armLength; {
	case c.belled:
		elbowY, axis := 0.45*hemY-0.55*height, -0.45*usual
		o.curve(underarm, at(-0.9*width, elbowY), at(-0.8*width, 0.3*hemY+0.7*elbowY), at(axis-c.hem/2, hemY))
		o.round(cuff, at(axis, hemY-0.12*c.hem), 0.66, at(axis+c.hem/2, hemY))
		o.curve(overarm, at(-0.05*width, 0.3*hemY+0.7*elbowY), at(0, elbowY), at(0, 0))
		return o
	case c.reach > 0:
		o.straight(underarm, at(-c.hem, hemY))
		o.straight(cuff, at(0, hemY))
	case c.raised > 0:
		o.straight(underarm, at(-width+c.taper, -height-c.below))
		top := at(0, o.end.Y+c.raised*height)
		o.curve(cuff, o.end.Add(at(0.4*width, 0)), top.Sub(at(0.4*width, 0)), top)
	default:
		o.straight(underarm, at(-width+c.taper, -height-c.below))
		o.straight(cuff, at(0, o.end.Y))
	}
	o.straight(overarm, at(0, 0))
	return o
}

// sleeveCap starts a half sleeve, with the shoulder at the origin, the arm down the y axis and the armpit at -x.
func sleeveCap(width, height float64) *outline {
	o := startAt(at(0, 0))
	o.curve(armhole, at(-0.55*width, 0), at(-0.68*width, -height), at(-width, -height))
	return o
}

// armAxis is how far inside a hanging sleeve's overarm seam the middle of the arm lies, m.
const armAxis = 6.3 * cm

// alongArm places the front or the back halves of both sleeves. A long one is aimed to close round the wrist.
func (w *workroom) alongArm(f facing, cut sleeveCut) func(outwards float32) pattern.Placement {
	tip, down := w.wearer.ShoulderTip, at(float64(w.wearer.ArmDirection.X()), float64(w.wearer.ArmDirection.Y()))
	if cut.reach > 0 {
		wrist := w.wearer.WristCentre.Sub(tip)
		down = at(float64(wrist.X())-shoulderLift, float64(wrist.Y())-shoulderLift)
		down = down.Turn(math.Atan2(armAxis, down.Len()))
	}
	return func(outwards float32) pattern.Placement {
		up := mgl32.Vec3{-outwards * float32(down.X), -float32(down.Y), 0}.Normalize()
		aside := mgl32.Vec3{outwards * (tip.X() - w.wearer.Centre.X() + shoulderLift), 0, float32(f) * cm}
		origin := w.hang(f, float64(tip.Y())+shoulderLift).Origin.Add(aside)
		return pattern.Placement{Origin: origin, X: up.Cross(mgl32.Vec3{0, 0, float32(f)}), Y: up}
	}
}
