package measure

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// torso is trunk without the arms.
func (f *fitting) torso(y float32) loop {
	if y > f.ArmpitHeight-f.fine() {
		return f.betweenArmpits(f.trunk(y))
	}
	return f.withoutArm(f.withoutArm(f.trunk(y), left), right)
}

func (f *fitting) betweenArmpits(l loop) loop {
	return l.beyond(f.Armpit, right).beyond(f.mirrored(f.Armpit), left)
}

func (f *fitting) girthAt(y float32) float32 { return f.torso(y).girth(up) }

func (f *fitting) frontAt(y float32) float32 { return f.torso(y).furthest(forward).Z() }

func (f *fitting) measureTrunk() error {
	f.BustHeight = f.findBust()
	// The search stops short of the belly, which on some people is larger than the seat.
	f.HipHeight = peak(f.above(0.03), f.above(0.14), 3*f.fine(), f.girthAt)
	bust, hip := f.torso(f.BustHeight), f.torso(f.HipHeight)
	f.Bust, f.Hip = f.wrap(Bust, bust, up), f.wrap(Hip, hip, up)
	f.WaistHeight = f.findWaist()
	waist := f.torso(f.WaistHeight)
	f.Waist = f.wrap(Waist, waist, up)
	f.HighHip = f.wrap(HighHip, f.torso((f.WaistHeight+f.HipHeight)/2), up)
	if min(f.Bust, f.Waist, f.Hip) < 0.2*f.Height {
		return errors.New("found no bust, waist and hips")
	}
	f.Centre = f.onMidline(f.WaistHeight, waist.centre().Z())

	f.BustApex = f.findApex(bust)
	f.BustPoints = 2 * (f.BustApex.X() - f.midline)

	// The underbust is the deepest hollow behind a line from the bust to the waist.
	bustFront, waistFront := bust.furthest(forward), waist.furthest(forward)
	hollow := peak(f.BustHeight-0.055*f.Height, f.BustHeight-0.03*f.Height, f.fine(), func(y float32) float32 {
		return f32.Mix(waistFront, bustFront, (y-f.WaistHeight)/(f.BustHeight-f.WaistHeight)).Z() - f.frontAt(y)
	})
	f.Underbust = f.wrap(Underbust, f.torso(hollow), up)

	// The side seam hangs plumb, through the mean middle of the three girths.
	seam := bust.centre().Add(waist.centre()).Add(hip.centre()).Mul(1.0 / 3)
	behindSeam := func(l loop) float32 {
		cut := l.crossing(seam, back)
		return l.tape(cut.furthest(left), cut.furthest(right), back).length()
	}
	f.BackBust, f.BackWaist, f.BackHip = behindSeam(bust), behindSeam(waist), behindSeam(hip)

	outlines := slices.Clone(bust)
	for i := range 16 {
		outlines = append(outlines, f.torso(f.above(0.04*float32(i)))...)
	}
	f.FrontZ, f.BackZ = outlines.furthest(forward).Z(), outlines.furthest(back).Z()
	return nil
}

// findBust returns the level at which the chest is foremost. A belly may stand out further, so what counts
// is how far the front overhangs the hollow below it. Where it overhangs none, the bust keeps to its usual level.
func (f *fitting) findBust() float32 {
	hollow := min(f.frontAt(f.above(0.36)), f.frontAt(f.above(0.385)))
	return peak(f.above(0.41), f.above(0.53), f.fine()/2, func(y float32) float32 {
		front := f.frontAt(y)
		hollow = min(hollow, front)
		return front - hollow - 0.02*mgl32.Abs(y-f.above(0.485))
	})
}

// findWaist returns the level of the narrowing. The less there is of one, the nearer it keeps to
// where a tailor would feel for it: half-way between the lowest rib and the hip bone.
func (f *fitting) findWaist() float32 {
	narrowest := thinnest(f.above(0.22), min(f.above(0.37), f.BustHeight-0.05*f.Height), 2*f.fine(), f.girthAt)
	narrowing := min(f.Bust, f.Hip) - f.girthAt(narrowest)
	usual := f.above(0.3)
	return usual + (narrowest-usual)*mgl32.Clamp(narrowing/(0.06*f.Height), 0, 1)
}

// findApex returns where the left half of the chest starts to turn away, since a flat one is foremost all across its middle.
func (f *fitting) findApex(bust loop) mgl32.Vec3 {
	front := func(x float32) mgl32.Vec3 { return bust.crossing(left.Mul(x), left).furthest(forward) }
	half := bust.furthest(left).X() - f.midline
	return front(peak(f.midline+0.2*half, f.midline+0.8*half, f.fine(), func(x float32) float32 { return front(x).Z() + 0.15*x }))
}
