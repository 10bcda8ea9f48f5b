package parts

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// legStyle is how a pair of trousers is cut, m.
type legStyle struct {
	hipEase          float64 // on each quarter
	thigh, knee, hem float64 // girths
	hemHeight        float64
	crotchDrop       float64 // below the body's
	creased          bool
	clinging         bool // it stretches over the body, and needs no darts
}

// draftStraight cuts trousers whose seams run straight from the thigh to the hem. Nipped in at the knee, they would splay below it.
func draftStraight(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	ease := c.ranging(Ease, 0.6, 1, 2)
	thigh, calf := float64(s.Thigh)+7*cm*ease, float64(max(s.Knee, s.Calf))*(1+0.25*ease)
	return w.trousers(s, to, legStyle{
		hipEase: 1 * cm * ease, thigh: thigh, crotchDrop: 1 * cm * ease,
		knee: 0.6*calf + 0.4*thigh, hem: calf * c.ranging(Flare, 0.72, 0.84, 1.25), hemHeight: s.trouserHem(c), creased: true,
	})
}

// draftWide cuts trousers that fall from the widest part of the thigh.
func draftWide(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	ease := c.ranging(Ease, 0.6, 1, 1.8)
	thigh := float64(s.Thigh) + 11*cm*ease
	hem := min(thigh, 0.45*float64(s.WaistHeight-s.Floor)+0.3*thigh) * c.ranging(Flare, 0.8, 0.9, 1.15)
	return w.trousers(s, to, legStyle{
		hipEase: 1.8 * cm * ease, thigh: thigh, crotchDrop: 2.5 * cm * ease,
		knee: 0.5 * (thigh + hem), hem: hem, hemHeight: s.trouserHem(c), creased: true,
	})
}

// trouserHem returns the height of a long leg's hem: from cropped at the calf to resting on the instep.
func (s sizes) trouserHem(c Choice) float64 {
	ankle, knee := float64(s.AnkleCentre.Y()), float64(s.KneeHeight)
	return c.ranging(Length, (ankle+2*knee)/3, ankle-0.13*(knee-ankle), ankle-0.2*(knee-ankle))
}

// draftLeggings cuts legs smaller than the body's, from below the knee to the ankle.
func draftLeggings(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	fit := c.ranging(Ease, 0.86, 0.92, 0.98)
	ankle, knee := float64(s.AnkleCentre.Y()), float64(s.KneeHeight)
	height := c.ranging(Length, (ankle+3*knee)/4, ankle, ankle-2*cm)
	calf := min(max(height-ankle, 0)/(0.6*(knee-ankle)), 1)
	return w.trousers(s, to, legStyle{
		hipEase: (fit - 1) * float64(s.Hip) / 4, thigh: fit * float64(s.Thigh), clinging: true,
		knee: fit * float64(s.Knee), hem: fit * (float64(s.Ankle) + calf*float64(s.Calf-s.Ankle)), hemHeight: height,
	})
}

// draftShorts cuts legs that end between the top of the thigh and the knee.
func draftShorts(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns {
	ease, down := c.ranging(Ease, 0.6, 1, 2), c.ranging(Length, 0.25, 0.45, 0.9)
	style := legStyle{hipEase: 1 * cm * ease, thigh: float64(s.Thigh) + 7*cm*ease, crotchDrop: 1 * cm * ease}
	style.hem = (style.thigh - 0.65*down*float64(s.Thigh-s.Knee)) * c.ranging(Flare, 0.94, 1, 1.18)
	style.hemHeight = float64(s.CrotchHeight) - style.crotchDrop - down*float64(s.CrotchHeight-s.KneeHeight)
	return w.trousers(s, to, style)
}

func (f Figure) checkLegs() error {
	if !(min(f.Thigh, f.Knee, f.Calf, f.Ankle) > 0 && f.AnkleCentre.Y() < f.KneeHeight && f.KneeHeight < f.CrotchHeight && f.CrotchHeight < f.HipHeight) {
		return errors.New("trousers need the girths of its legs, and an ankle, knee and crotch one above another")
	}
	return nil
}

// legAside returns how far the leg's axis is from the centre line at a height, m.
func (f Figure) legAside(height float64) float64 {
	knee, ankle := f.KneeCentre, f.AnkleCentre
	if knee.Y() <= ankle.Y() {
		return 0
	}
	return float64(knee.X()-f.Centre.X()) + float64(ankle.X()-knee.X())*(float64(knee.Y())-height)/float64(knee.Y()-ankle.Y())
}

// trousers cuts a front and a back for each leg.
func (w *workroom) trousers(s sizes, to waistSeam, style legStyle) quarterRuns {
	if w.waistline[0][0] != nil { // a jumpsuit needs room to bend in
		style.crotchDrop += 2 * cm
	}
	legs := s.layOutLegs(to, style)
	var panels [2]panel
	for i, f := range facings {
		panels[i] = w.pair("trousers", legs[i].outline(), f, func(outwards float32) pattern.Placement {
			return w.alongLeg(f, outwards, legs[i], min(to.height[i], float64(w.wearer.WaistHeight)-to.drop))
		})
		if style.creased {
			w.pressCreases(legs[i])
		}
		w.pattern.Seams = append(w.pattern.Seams, pattern.Seam{A: panels[i][0][crotchSeam], B: panels[i][1][crotchSeam]})
	}
	w.join(panels[0], panels[1], innerThigh)
	if legs[0].long() {
		w.join(panels[0], panels[1], innerShin, outerShin)
	}
	return w.closeHips(panels)
}

// pressCreases presses the newest pair of pieces from the hem to the top of the thigh.
// Without a crease, a leg hangs flat from its seams, and looks wide from the front.
func (w *workroom) pressCreases(l leg) {
	const angle = 75 * math.Pi / 180 // from flat
	pair := w.pattern.Pieces[len(w.pattern.Pieces)-2:]
	for i, mirror := range []float64{1, -1} {
		on := func(y float64) mgl32.Vec2 { return at(mirror*l.creaseAt(y), y).Vec() }
		pair[i].Folds = []pattern.Fold{{From: on(l.hem.Y), To: on(l.fork.Y - 6*cm), Angle: angle}}
	}
}

// alongLeg hangs a leg's front or back wholly on its own side of the body, and swung to follow the wearer's stance.
// Its inseam then closes between the legs, and cannot catch on the other's.
func (w *workroom) alongLeg(f facing, outwards float32, l leg, height float64) pattern.Placement {
	const gap = 0.5 * cm
	drop := l.fork.Y - l.hem.Y
	creaseAside := l.creaseAt(l.hem.Y) - l.fork.X + gap
	hemAside := max(w.wearer.legAside(height+l.hem.Y), l.hem.X+gap)
	sin, cos := math.Sincos(math.Atan2(hemAside-creaseAside, max(drop, 50*cm)))
	out, up := mgl32.Vec3{outwards * float32(cos), float32(sin), 0}, mgl32.Vec3{-outwards * float32(sin), float32(cos), 0}
	aside := gap
	for _, edge := range l.outline().edges {
		aside = max(aside, gap-plane.Of(edge.From).Sub(l.fork).Dot(at(cos, -sin)))
	}
	fork := w.hang(f, height+l.fork.Y).Origin.Add(mgl32.Vec3{outwards * float32(aside), 0, 0})
	origin := fork.Sub(out.Mul(float32(l.fork.X))).Sub(up.Mul(float32(l.fork.Y)))
	return pattern.Placement{Origin: origin, X: out.Mul(outwards * float32(f)), Y: up}
}
