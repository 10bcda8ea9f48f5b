package mannequin

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// trait is a way in which people of the same sex and weight differ. It says how far one standard deviation
// moves a knot of the cage, in thousandths of the stature.
type trait func(k knot) mgl32.Vec3

// traits gives every measurement at least one way to change by itself, and a scan what it needs besides.
var traits = []trait{
	taller,
	together(band(span{550, 620, 380}, 0.02, 0.024), rounder(arm, span{90, 120, 300}, 0.024)), // bulkier
	lifted(span{475, 430, 330}, 11),          // long legs
	lifted(span{535, 60, 100}, 6),            // a high seat
	lifted(span{640, 110, 90}, 7),            // a high waist
	lifted(span{715, 80, 90}, 6),             // a high bust
	lifted(span{810, 170, 90}, 5),            // a long back and a short neck
	lifted(span{285, 240, 190}, 6),           // high knees
	band(span{800, 120, 80}, 0.035, 0),       // broad shoulders
	band(span{740, 110, 125}, 0, 0.035),      // a deep chest
	band(span{730, 100, 100}, 0.022, 0),      // a broad chest
	band(span{682, 55, 50}, 0.015, 0.025),    // full ribs
	band(span{640, 100, 80}, 0.04, 0.01),     // a broad waist
	band(span{640, 100, 80}, 0.01, 0.04),     // a deep waist
	band(span{584, 65, 65}, 0.027, 0.022),    // full high hips
	band(span{525, 130, 115}, 0.028, 0),      // broad hips
	band(span{425, 160, 80}, 0.02, 0),        // broad thighs
	band(span{430, 190, 80}, 0, 0.035),       // deep thighs
	bulge(span{600, 100, 110}, front, 6),     // a belly
	bulge(span{525, 100, 100}, behind, 4.5),  // a full seat
	bulge(span{780, 150, 100}, behind, 3),    // a round back
	rounder(leg, span{295, 80, 110}, 0.04),   // knees
	rounder(leg, span{205, 130, 75}, 0.045),  // calves
	rounder(leg, span{75, 70, 110}, 0.05),    // ankles
	rounder(trunk, span{868, 55, 55}, 0.045), // the neck
	rounder(arm, span{75, 85, 110}, 0.05),    // upper arms
	rounder(arm, span{190, 90, 100}, 0.04),   // forearms
	rounder(arm, span{298, 90, 110}, 0.04),   // wrists
	leaning(span{1000, 170, 1}, 9),           // the head carried forward
	leaning(span{1000, 380, 1}, 8),           // a stoop
	leaning(span{640, 150, 170}, 4),          // a hollow back
	leaning(span{290, 290, 230}, 6),          // knees that are not pushed back
	leaning(span{0, 1, 520}, 12),             // feet that stand forward of the hips
	spreading(span{290, 290, 200}, 3.5),      // bow legs
	spreading(span{0, 1, 480}, 6),            // feet that stand apart
	broadBack, wideBust, slopingShoulders, shouldersForward, longArms, longHands, longFeet, largeHead,
	fullInnerThighs,

	// Broad changes of build, so that an unusual girth does not stand out from its neighbours as a ring.
	together( // strong above the waist
		band(span{765, 170, 130}, 0.03, 0.035), rounder(trunk, span{868, 70, 60}, 0.015), rounder(arm, span{90, 120, 260}, 0.04)),
	together(band(span{628, 140, 150}, 0.052, 0.036), bulge(span{615, 135, 130}, front, 5)), // stout
	together(band(span{505, 330, 150}, 0.022, 0.03), bulge(span{525, 90, 110}, behind, 2)),  // full below the waist
}

// span is a stretch of the trunk or a leg by height, or of an arm by distance from the shoulder.
type span struct{ middle, before, after float32 }

// share is 1 in the middle of the span, and fades to 0 at its ends.
func (s span) share(place float32) float32 {
	return f32.Ramp(s.middle-s.before, s.middle, place) * f32.Ramp(s.middle+s.after, s.middle, place)
}

// shoulder is where the arm joins the mean figure.
var shoulder = knot{at: mgl32.Vec3{110, 790, -18}, core: mgl32.Vec3{0, 790, -18}}

// carrier returns the knot that k moves with when the trunk changes: the arms ride on the shoulders.
func (k knot) carrier() knot {
	if k.part == arm {
		return shoulder
	}
	return k
}

// place is where the knot lies in a span.
func (k knot) place() float32 {
	if k.part == arm {
		return k.core.Sub(shoulder.at).Len()
	}
	return k.at.Y()
}

func together(parts ...trait) trait {
	return func(k knot) (sum mgl32.Vec3) {
		for _, move := range parts {
			sum = sum.Add(move(k))
		}
		return sum
	}
}

// lifted moves a level up, and squeezes what is above it.
func lifted(s span, by float32) trait {
	return func(k knot) mgl32.Vec3 { return mgl32.Vec3{0, by * s.share(k.carrier().place()), 0} }
}

// leaning moves a level forward.
func leaning(s span, by float32) trait {
	return func(k knot) mgl32.Vec3 {
		return mgl32.Vec3{0, 0, by * s.share(mgl32.Clamp(k.carrier().core.Y(), 0, 1000))}
	}
}

// spreading moves a level of the legs outward.
func spreading(s span, by float32) trait {
	return func(k knot) mgl32.Vec3 { return mgl32.Vec3{by * s.share(k.core.Y()), 0, 0} }
}

// band widens and deepens the body by the given fractions. Breadth grows from the midline, so no gap closes.
func band(s span, wider, deeper float32) trait {
	return func(k knot) mgl32.Vec3 {
		k = k.carrier()
		return mgl32.Vec3{wider * k.at.X(), 0, deeper * (k.at.Z() - k.core.Z())}.Mul(s.share(k.place()))
	}
}

// The sides of the body, as signs of z.
const (
	front  = 1
	behind = -1
)

// facing is 1 on the given side of the body, and fades to 0 just past its flanks.
func (k knot) facing(side float32) float32 { return f32.Ramp(-20, 80, side*(k.at.Z()-k.core.Z())) }

// bulge fills out one side of the body.
func bulge(s span, side, by float32) trait {
	return func(k knot) mgl32.Vec3 {
		k = k.carrier()
		return mgl32.Vec3{0, 0, side * by * k.facing(side) * s.share(k.place())}
	}
}

// rounder thickens a limb or the neck about its own axis.
func rounder(p part, s span, fraction float32) trait {
	return func(k knot) mgl32.Vec3 {
		if k.part != p {
			return mgl32.Vec3{}
		}
		out := k.at.Sub(k.core)
		if p != arm {
			out[1] = 0
		} else if out.X() < 0 {
			out = out.Mul(1 - 0.8*f32.Ramp(120, 50, k.place())*f32.Ramp(0, -20, out.X())) // which leaves the armpit open
		}
		return out.Mul(fraction * s.share(k.place()))
	}
}

// fullInnerThighs squares off the sides that the thighs turn to each other, as pressing together does.
// That adds to the girth of each, and nothing to the girth round both.
func fullInnerThighs(k knot) mgl32.Vec3 {
	if k.part != leg {
		return mgl32.Vec3{}
	}
	out := k.at.Sub(k.core)
	share := span{455, 170, 80}.share(k.place()) * f32.Ramp(5, -50, out.X())
	return mgl32.Vec3{-0.7 - 0.8*f32.Ramp(10, 45, mgl32.Abs(out.Z())), 0, 0.19 * out.Z()}.Mul(share)
}

// taller follows people, whose girths and heads differ less than their heights do.
func taller(k knot) mgl32.Vec3 {
	const longer, thicker, chinLevel = 0.04, 0.017, 870
	move := mgl32.Vec3{thicker * k.at.X(), longer * max(k.at.Y(), 0), thicker * k.at.Z()}
	switch k.part {
	case head:
		move[1] -= (longer - thicker) * (k.at.Y() - chinLevel)
	case arm:
		move[0] += (longer - thicker) * (k.core.X() - shoulder.at.X())
		move[1] -= (longer - thicker) * (k.at.Y() - k.core.Y())
	case trunk, leg:
		move[2] += (longer - thicker) * k.at.Z() * f32.Ramp(70, 20, k.at.Y()) // the feet
	}
	return move
}

// broadBack moves the rear of the armholes outward, and leaves the front.
func broadBack(k knot) mgl32.Vec3 {
	k = k.carrier()
	return mgl32.Vec3{0.03 * k.at.X() * k.facing(behind) * span{785, 110, 70}.share(k.place()), 0, 0}
}

func wideBust(k knot) mgl32.Vec3 {
	k = k.carrier()
	return mgl32.Vec3{3 * span{50, 60, 75}.share(k.at.X()) * k.facing(front) * span{720, 85, 90}.share(k.place()), 0, 0}
}

// girdle is how much a knot moves with the point of the shoulder.
func (k knot) girdle() float32 {
	k = k.carrier()
	return f32.Ramp(25, 125, k.at.X()) * f32.Ramp(660, 780, k.place())
}

func slopingShoulders(k knot) mgl32.Vec3 { return mgl32.Vec3{0, -4 * k.girdle(), 0} }

func shouldersForward(k knot) mgl32.Vec3 { return mgl32.Vec3{0, 0, 6 * k.girdle()} }

// alongArm moves the arm outward by a distance that depends on the place.
func alongArm(k knot, by float32) mgl32.Vec3 {
	if k.part != arm {
		return mgl32.Vec3{}
	}
	return mgl32.Vec3{float32(dropCos), -float32(dropSin), 0}.Mul(by)
}

func longArms(k knot) mgl32.Vec3 { return alongArm(k, 0.03*mgl32.Clamp(k.place()-40, 0, 260)) }

func longHands(k knot) mgl32.Vec3 { return alongArm(k, 0.05*max(k.place()-300, 0)) }

func longFeet(k knot) mgl32.Vec3 {
	return mgl32.Vec3{0, 0, 0.04 * (k.at.Z() + 25) * f32.Ramp(70, 20, k.at.Y())}
}

// largeHead keeps the crown where it is.
func largeHead(k knot) mgl32.Vec3 {
	k = k.carrier()
	out := mgl32.Vec3{k.at.X(), 0.6 * (k.at.Y() - 1000), k.at.Z() - k.core.Z()}
	return out.Mul(0.03 * f32.Ramp(835, 890, k.at.Y()))
}
