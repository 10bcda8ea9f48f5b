package parts

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// sleeveEnds is the front and the back halves of both sleeves, for cuffs to be sewn to.
type sleeveEnds struct {
	halves [2]*outline
	panels [2]panel
}

// cuffDepth returns how far a cuff reaches along the arm, m. On a short sleeve it is a narrow band.
func cuffDepth(s sizes, c Choice, sleeve sleeveCut) float64 {
	switch {
	case c.Part == "":
		return 0
	case sleeve.reach == 0:
		return c.ranging(Length, 0.04, 0.05, 0.08) * s.armLength
	}
	return c.ranging(Length, 0.06, 0.11, 0.17) * s.armLength
}

// draftCuffs gathers each sleeve into a band. A cuff has its flat origin where it meets the sleeve, midway across.
func draftCuffs(w *workroom, s sizes, c Choice, sleeve sleeveCut, ends sleeveEnds) {
	w.cutAs(Cuff, c.Part)
	depth, ease := cuffDepth(s, c, sleeve), c.ranging(Ease, 2*cm, 3.5*cm, 6*cm)
	if c.is("rib") {
		ease = c.ranging(Ease, 1.2*cm, 1.8*cm, 3*cm)
	}
	var cuffs [2]panel
	for i, f := range facings {
		_, hem := ends.halves[i].edge(cuff)
		width := func(down float64) float64 { return (s.armGirth((down-hem.Y)/s.armLength) + ease) / 2 }
		top, bottom := width(0.3*depth), width(depth)

		o := startAt(at(top/2, 0))
		o.straight(cuff, at(-top/2, 0))
		o.straight(underarm, at(-bottom/2, -depth))
		o.straight(cuffEnd, at(bottom/2, -depth))
		o.straight(overarm, o.start())
		cuffs[i] = w.pair("cuff", o, f, func(outwards float32) pattern.Placement {
			place := w.alongArm(f, sleeve)(outwards)
			place.Origin = place.At(mgl32.Vec2{outwards * float32(-f) * armAxis, float32(hem.Y - sleeve.sag() - 0.3*cm)})
			return place
		})
		w.join(ends.panels[i], cuffs[i], cuff)
		if c.is("rib") {
			rib := pattern.Elastic{Length: 0.84, Width: float32(depth / 2), Stiffness: 3}
			w.gather(cuffs[i], cuff, rib)
			w.gather(cuffs[i], cuffEnd, rib)
		}
	}
	w.join(cuffs[0], cuffs[1], overarm, underarm)
}

// sag is how far the middle of a sleeve's hem is drawn below its ends, m.
func (c sleeveCut) sag() float64 {
	if c.belled {
		return 0.06 * c.hem
	}
	return 0
}
