package measure

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// crease looks for a hanging arm that is one surface with the trunk, on one side of a level outline.
// Going inward, such an outline deepens across the arm, is pinched, and deepens again. It returns a point on the plane of the pinch.
func (f *fitting) crease(l loop, side mgl32.Vec3) (at mgl32.Vec3, found bool) {
	if !f.hanging || len(l) == 0 {
		return at, false
	}
	outermost := l.furthest(side)
	inward := func(by float32) mgl32.Vec3 { return outermost.Sub(side.Mul(by)) }
	depthAt := func(by float32) float32 { return l.crossing(inward(by), side).depth() }
	room := min(0.1*f.Height, mgl32.Abs(outermost.X()-f.midline)-0.06*f.Height)
	var deepest, pinch float32
	for by := 0.002 * f.Height; by < room; by += 0.002 * f.Height {
		depth := depthAt(by)
		if deepest = max(deepest, depth); deepest-depth > max(pinch, 0.004*f.Height) && depthAt(by+0.015*f.Height) > depth {
			at, pinch, found = inward(by), deepest-depth, true
		}
	}
	return at, found
}

// withoutArm cuts off, at its crease, an arm that lies against one side of a level outline.
func (f *fitting) withoutArm(l loop, side mgl32.Vec3) loop {
	if at, found := f.crease(l, side); found {
		return l.beyond(at, side.Mul(-1))
	}
	return l
}

// findArmpit goes up the trunk until its outline suddenly takes in an arm.
func (f *fitting) findArmpit() error {
	lowest, step, jump := f.above(0.42), 0.01*f.Height, 0.035*f.Height
	creased := func(y float32) bool {
		_, seen := f.crease(f.trunk(y), left)
		return seen
	}
	reach := func(y float32) float32 { return f.trunk(y).furthest(left).X() }
	for y, below := lowest, reach(lowest); y < f.at(0.85); y += step {
		if y < f.above(0.52) && creased(y) {
			// The armpit is hidden. It is where armpits usually are, as high as the crease can still be seen.
			y = lastTrue(y, f.above(0.52), 5, creased)
			f.placeArmpit(y, f.withoutArm(f.trunk(y), left))
			return nil
		}
		next := reach(y + step)
		if next > below+jump {
			y = lastTrue(y, y+step, 7, func(y float32) bool { return reach(y) < below+jump/2 })
			side := y - f.fine() // at the very top the outline changes too fast
			// A raised arm leaves no crease: the side curves out into it. The armpit is as high as
			// where the side leans by 30 degrees, and as far in as where it starts to.
			if fingertip := loop(f.mesh.Points).furthest(left); !f.hanging && fingertip.Y() > y-0.16*f.Height {
				y = peak(y-0.03*f.Height, y, f.fine()/2, func(y float32) float32 { return 0.58*y - reach(y) })
				side = y - 0.02*f.Height
			}
			f.placeArmpit(y, f.trunk(side))
			return nil
		}
		below = next
	}
	return errors.New("found no armpits, nor a crease between arm and side")
}

// placeArmpit takes the outline of the trunk alone, at or near that level.
func (f *fitting) placeArmpit(y float32, outline loop) {
	side := outline.furthest(left)
	// The side is nearly flat here, so its outermost point may be well off its middle.
	middle := outline.beyond(side.Sub(left.Mul(0.015*f.Height)), left).centre()
	f.ArmpitHeight, f.Armpit = y, mgl32.Vec3{side.X(), y, middle.Z()}
}

// armReach returns the way from the shoulder joint to the fingertips.
func (f *fitting) armReach(joint mgl32.Vec3) mgl32.Vec3 {
	if !f.hanging {
		return loop(f.mesh.Points).furthest(mgl32.Vec3{1, -0.2, 0}).Sub(joint)
	}
	// The hand is no further out than the hip, so aim through the forearm, and as far as arms usually reach.
	forearm := f.hangingArm(f.level.cut(joint.Y() - 0.23*f.Height))
	if len(forearm) == 0 || f.straddles(forearm) {
		return mgl32.Vec3{}
	}
	return forearm.centre().Sub(joint).Normalize().Mul(0.4 * f.Height)
}

// hangingArm picks the left arm from a cut that is nearly level.
func (f *fitting) hangingArm(loops []loop) loop {
	l := choose(loops, func(l loop) float32 { return l.furthest(left).X() })
	if at, found := f.crease(l, left); found && l.breadth() > 0.1*f.Height {
		return l.beyond(at, left)
	}
	return l
}

func (f *fitting) measureArm() error {
	joint := f32.Mix(f.ShoulderTip, f.Armpit, 0.45)
	reach := f.armReach(joint)
	if reach.Len() < 0.25*f.Height {
		return errors.New("found no arms")
	}
	across := f.level.turned(reach.Normalize())
	section := func(fraction float32) loop {
		at := joint.Add(reach.Mul(fraction))
		if f.hanging {
			return f.hangingArm(across.through(at))
		}
		return nearest(across.through(at), at)
	}

	const underDeltoid, nearElbow = 0.11, 0.33
	top := lastTrue(nearElbow, 0, 8, func(fraction float32) bool {
		return section(fraction).furthest(right).X() > (f.midline+f.Armpit.X())/2 // or else the cut takes in the trunk
	})
	upper := section(mgl32.Clamp(top+0.055, underDeltoid, nearElbow-0.03))
	f.UpperArm, f.ArmCentre = f.wrap(UpperArm, upper, across.normal), upper.centre()
	if f.UpperArm == 0 || f.UpperArm > 0.7*f.Bust {
		return errors.New("found no arms clear of the trunk")
	}
	f.ArmDirection = section(nearElbow + 0.04).centre().Sub(f.ArmCentre).Normalize()

	// Fingers are thinner than the wrist, so the search ends where the arm has swollen into a hand.
	least, inHand := f.Height, false
	wrist := section(thinnest(0.62, 0.80, f.fine(), func(fraction float32) float32 {
		girth := section(fraction).girth(across.normal)
		if inHand = inHand || girth > 1.12*least; inHand || girth == 0 {
			return 0
		}
		least = min(least, girth)
		return girth
	}))
	f.Wrist, f.WristCentre = f.wrap(Wrist, wrist, across.normal), wrist.centre()
	if f.Wrist == 0 {
		return errors.New("found no wrists")
	}
	f.ArmLength = f.WristCentre.Sub(f.ShoulderTip).Len()
	return nil
}
