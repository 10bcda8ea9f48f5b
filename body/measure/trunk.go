package measure

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"
)

// torso is trunk without the arms, which it cuts off above the armpits.
func (f *fitting) torso(y float32) loop {
	if y <= f.ArmpitHeight {
		return f.trunk(y)
	}
	return f.betweenArmpits(f.trunk(y))
}

func (f *fitting) betweenArmpits(l loop) loop {
	return l.beyond(f.Armpit, right).beyond(f.mirrored(f.Armpit), left)
}

func (f *fitting) mirrored(p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{2*f.midline - p.X(), p.Y(), p.Z()}
}

func (f *fitting) measureTrunk() error {
	// A level as a fraction of the way from the crotch to the crown, which long legs do not shift.
	above := func(fraction float32) float32 { return f.CrotchHeight + fraction*(f.at(1)-f.CrotchHeight) }
	girth := func(y float32) float32 { return f.torso(y).girth(up) }
	front := func(y float32) float32 { return f.torso(y).furthest(forward).Z() }

	f.BustHeight = peak(f.at(0.70), f.at(0.76), front)
	f.WaistHeight = peak(above(0.22), min(above(0.36), f.BustHeight-0.05*f.Height), func(y float32) float32 { return -girth(y) })
	f.HipHeight = peak(f.CrotchHeight, f.WaistHeight, girth)
	bust, waist, hip := f.torso(f.BustHeight), f.torso(f.WaistHeight), f.torso(f.HipHeight)
	f.Bust, f.Waist, f.Hip = bust.girth(up), waist.girth(up), hip.girth(up)
	if min(f.Bust, f.Waist, f.Hip) < 0.2*f.Height {
		return errors.New("found no bust, waist and hips")
	}
	f.Centre = mgl32.Vec3{f.midline, f.WaistHeight, waist.centre().Z()}

	// A flat chest is foremost anywhere across its middle, so the apex is where it starts to turn away.
	f.BustApex = bust.furthest(mgl32.Vec3{0.15, 0, 1})
	f.BustPoints = 2 * (f.BustApex.X() - f.midline)

	// The underbust is the deepest hollow behind a line from the bust to the waist.
	bustFront, waistFront := bust.furthest(forward), waist.furthest(forward)
	f.Underbust = girth(peak(f.BustHeight-0.055*f.Height, f.BustHeight-0.03*f.Height, func(y float32) float32 {
		return mix(waistFront, bustFront, (y-f.WaistHeight)/(f.BustHeight-f.WaistHeight)).Z() - front(y)
	}))

	// The side seam hangs plumb, through the mean middle of the three girths.
	seam := bust.centre().Add(waist.centre()).Add(hip.centre()).Mul(1.0 / 3)
	behindSeam := func(l loop) float32 {
		cut := l.crossing(seam, back)
		return l.tape(cut.furthest(left), cut.furthest(right), back)
	}
	f.BackBust, f.BackWaist, f.BackHip = behindSeam(bust), behindSeam(waist), behindSeam(hip)

	f.FrontZ, f.BackZ = f.Centre.Z(), f.Centre.Z()
	for i := range 16 {
		if l := f.torso(above(0.04 * float32(i))); len(l) > 0 {
			f.FrontZ = max(f.FrontZ, l.furthest(forward).Z(), bustFront.Z())
			f.BackZ = min(f.BackZ, l.furthest(back).Z())
		}
	}
	return nil
}
