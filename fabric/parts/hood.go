package parts

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// draftHood cuts a hood in a left and a right half, which hang beside the head and are sewn over it.
func draftHood(w *workroom, s sizes, b bodice, c Choice) {
	hoods := w.leftAndRight("hood", hoodHalf(s, b, c), front, w.besideHead)
	w.sewDownCentre(hoods, napeSeam, pattern.Seam{})
	w.sewDownCentre(hoods, crownSeam, pattern.Seam{})
	w.sew(b.necks[0], neckline, hoods, neckline)
	w.sew(b.necks[1], neckline, hoods, backNeckline)
}

// hoodHalf is the left half, with its origin at the side of the neck and the face at -x.
func hoodHalf(s sizes, b bodice, c Choice) *outline {
	head := max(float64(s.Head), 1.3*s.neck)
	ease := c.ranging(Ease, 0.5*cm, 2*cm, 4*cm)
	// From the neck the cloth goes out round the head, and in again to the crown.
	height := max(float64(s.Crown.Y()-s.SideNeck.Y()), 0.35*head) + 0.085*head + c.ranging(Length, 0, 1.5*cm, 4*cm)
	frontNeck, backNeck := b.halves[0].length(neckline), b.halves[1].length(neckline)
	brow, skull := at(-0.19*head-ease/2, height-2.5*cm), at(0.2*head+ease/2, 0.55*height)

	o := startAt(at(-frontNeck, 0).Turn(0.35))
	o.round(neckline, at(-frontNeck/2, 0).Turn(0.35).Add(at(0, 0.3*cm)), 0.66, at(0, 0))
	o.straight(backNeckline, at(backNeck, 0).Turn(0.15))
	o.curve(napeSeam, o.end.Add(at(0, 0.2*height)), skull.Sub(at(0, 0.2*height)), skull)
	o.curve(crownSeam, skull.Add(at(0, 0.42*height)), brow.Add(at(0.2*head, 4.5*cm)), brow)
	o.curve(free, brow.Add(at(1*cm, -0.4*height)), at(0.6*brow.X, 0.2*height), o.start())
	return o
}

// besideHead hangs half a hood, leaning out from the side of the neck to clear the ear.
func (w *workroom) besideHead(outwards float32) pattern.Placement {
	neck := w.wearer.SideNeck
	origin := mgl32.Vec3{w.wearer.Centre.X() + outwards*(neck.X()-w.wearer.Centre.X()+clearance), neck.Y() + shoulderLift + 3*cm, neck.Z() + 1*cm}
	return pattern.Placement{Origin: origin, X: mgl32.Vec3{0, 0, -outwards}, Y: mgl32.Vec3{0.05 * outwards, 1, 0}.Normalize()}
}
