package measure

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

func (f *fitting) measureNeck() error {
	// A tape round the neck dips to the front, and so passes under the chin.
	tilted := newSlicer(f.mesh, mgl32.Vec3{0, 1, 0.3}.Normalize())
	middle := f.trunk(f.at(0.85)).centre()
	girth := func(y float32) float32 {
		return largest(tilted.through(mgl32.Vec3{f.midline, y, middle.Z()})).girth(tilted.normal)
	}
	narrowest := peak(f.at(0.82), f.at(0.89), func(y float32) float32 { return -girth(y) })
	f.Neck = girth(narrowest)
	if f.Neck == 0 || f.Neck > 0.7*f.Bust || len(f.trunk(f.at(0.95))) == 0 {
		return errors.New("found no neck and head")
	}

	// The side neck point is where the outline, seen from the front, slopes at 45 degrees.
	f.SideNeck = f.trunk(peak(narrowest-0.04*f.Height, narrowest, func(y float32) float32 {
		return -y - f.trunk(y).furthest(left).X()
	})).furthest(left)
	f.NapeHeight = f.SideNeck.Y() + 0.005*f.Height
	f.Nape = f.trunk(f.NapeHeight).crossing(f.Centre, left).furthest(back)
	return nil
}

func (f *fitting) measureShoulders() error {
	// The tip is above the armpit and a little outside it, where the shoulder starts to fall steeply.
	upright := newSlicer(f.mesh, left)
	top := func(x float32) mgl32.Vec3 { return slices.Concat(upright.cut(x)...).furthest(up) }
	f.ShoulderTip = top(peak(f.Armpit.X()+0.003*f.Height, f.Armpit.X()+0.014*f.Height, func(x float32) float32 {
		return top(x).Y() + 0.6*x
	}))
	fall := f.SideNeck.Sub(f.ShoulderTip)
	if f.ShoulderTip.Y() <= f.ArmpitHeight || fall.X() >= 0 {
		return errors.New("found no shoulders")
	}
	f.ShoulderWidth = 2 * (f.ShoulderTip.X() - f.midline)
	f.ShoulderSlope = float32(math.Atan2(float64(fall.Y()), float64(-fall.X())))

	blades := f.trunk((f.ArmpitHeight + f.ShoulderTip.Y()) / 2)
	f.AcrossBack = f.betweenArmpits(blades).tape(
		blades.crossing(f.Armpit, left).furthest(back), blades.crossing(f.mirrored(f.Armpit), left).furthest(back), back)

	f.measureLengthsToWaist(upright)
	return nil
}

func (f *fitting) measureLengthsToWaist(upright *slicer) {
	waist := f.torso(f.WaistHeight)
	spine := largest(upright.cut(f.midline)).beyond(f.Centre, up).beyond(f.Nape, down)
	f.BackWaistLength = spine.tape(f.Nape, waist.crossing(f.Centre, left).furthest(back), back)

	// From the apex the tape drops to the waist, and moves inward only if the waist is too small to meet it.
	slanted := newSlicer(f.mesh, f.SideNeck.Sub(f.BustApex).Cross(forward).Normalize())
	chest := largest(slanted.through(f.BustApex)).beyond(f.BustApex, up).beyond(f.SideNeck, down)
	below := mgl32.Vec3{min(f.BustApex.X(), f.midline+waist.breadth()/3), 0, 0}
	f.FrontWaistLength = chest.tape(f.SideNeck, f.BustApex, forward) +
		waist.crossing(below, left).furthest(forward).Sub(f.BustApex).Len()
}

func (f *fitting) measureArm() error {
	joint := mix(f.ShoulderTip, f.Armpit, 0.45)
	reach := loop(f.mesh.Points).furthest(mgl32.Vec3{1, -0.2, 0}).Sub(joint) // to the fingertips
	if reach.Len() < 0.25*f.Height {
		return errors.New("found no arms")
	}
	across := newSlicer(f.mesh, reach.Normalize())
	section := func(fraction float32) loop {
		at := joint.Add(reach.Mul(fraction))
		return nearest(across.through(at), at)
	}
	girth := func(fraction float32) float32 { return section(fraction).girth(across.normal) }

	const nearElbow = 0.33
	thickest := 1.8 * girth(nearElbow) // a cut that takes in the trunk is far longer
	top := lastTrue(nearElbow, 0, 5, func(fraction float32) bool { return girth(fraction) < thickest })
	top = min(top+0.06, 0.75*nearElbow)
	f.UpperArm, f.ArmCentre = girth(top), section(top).centre()
	if f.UpperArm == 0 || f.UpperArm > 0.7*f.Bust {
		return errors.New("found no arms clear of the trunk")
	}
	f.ArmDirection = section(nearElbow + 0.04).centre().Sub(f.ArmCentre).Normalize()

	wrist := peak(0.62, 0.80, func(fraction float32) float32 { return -girth(fraction) })
	f.ArmLength = section(wrist).centre().Sub(f.ShoulderTip).Len()
	return nil
}
