package fit

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// targeted is the standing reading at the target's region.
func (f Fixing) targeted(a Attempt) Reading {
	return a.Reports[0].Garments[f.Layer].At(f.Target.Region)
}

// miss is by how much an attempt's pressure is over the target, as a share of that.
func (f Fixing) miss(a Attempt) float32 { return f.targeted(a).Mean/f.Target.Pressure - 1 }

// reachTarget goes by secants from the two latest attempts, between the settings that it has found too near and too far.
func (f *fixer) reachTarget(ctx context.Context) error {
	const closeEnough, firstStride, notch = 0.02, 0.5, 0.01
	reading := f.targeted(f.Before)
	slot, movable := slotFor(reading, f.Before.Design)
	if !reading.Taken() || !movable {
		return fmt.Errorf("%s: %w for a part that goes round the %s", f.Before.Reports[0].Garments[f.Layer].Name, ErrNoSlider, regionName(f.Target.Region))
	}
	ease := func(a Attempt) float32 { return a.Design[slot].Sliders[parts.Ease] }
	last, design, way := f.Before, f.Before.Design, float32(math.Copysign(1, float64(f.miss(f.Before))))
	near, far, endTried := ease(last), endOf(design[slot], way), false
	for setting := near + way*firstStride; mgl32.Abs(f.miss(f.After)) > closeEnough && f.attempts < MostAttempts; {
		switch between := way*(setting-near) > 0 && way*(far-setting) > 0; {
		case !between && endTried:
			setting = (near + far) / 2
		case !between:
			setting = far
		}
		if design[slot].Sliders[parts.Ease] = rounded(setting, notch); mgl32.Abs(far-near) < 1.5*notch {
			break
		}
		latest, err := f.try(ctx, design)
		if err != nil {
			return err
		}
		slipped := f.slips(latest) && !f.slips(f.Before) // which no pressure is worth
		if !slipped && mgl32.Abs(f.miss(latest)) < mgl32.Abs(f.miss(f.After)) {
			f.After = latest
		}
		if f.Slips = f.Slips || slipped; slipped || way*f.miss(latest) < 0 {
			far, endTried = ease(latest), true
		} else {
			near = ease(latest)
		}
		if setting = far; !slipped {
			setting, last = ease(latest)+(ease(last)-ease(latest))*f.miss(latest)/(f.miss(latest)-f.miss(last)), latest
		}
	}
	return nil
}

// slips reports whether the garment does not stay in its place as the figure stands.
func (f Fixing) slips(a Attempt) bool {
	return slices.ContainsFunc(a.Reports[0].Notices, func(n Notice) bool { return n.Mishap == FellOff || n.Mishap == SlidDown && n.Layer == f.Layer })
}
