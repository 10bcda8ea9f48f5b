package fit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// Fixing is what came of fixing a garment's fit. Every figure in it is from a fresh drape.
type Fixing struct {
	Layer         int
	Target        scene.Compression
	Band          scene.Band
	Before, After Attempt
	Slips         bool // it would not stay up at some setting on the way to the target
}

// Attempt is one setting of a garment's sliders, and how it fits.
type Attempt struct {
	Design parts.Design
	Trial
}

// Edit gives the garment its new sliders.
func (f Fixing) Edit() scene.Edit { return scene.Refit(f.Layer, f.After.Design) }

// ErrNoSlider means that a garment has nothing that Fix could move.
var ErrNoSlider = errors.New("has no ease slider")

// MostAttempts is how many settings Fix drapes at most.
const MostAttempts = 16

// Fix moves the ease sliders of one layer. It brings the scene's target region to its pressure or,
// with no target, moves them as little as clears every region of its fault, in each pose that the scene is tried in.
func Fix(ctx context.Context, sc scene.Scene, layer int, progress func(attempts int)) (Fixing, error) {
	design, drafted := sc.Garments[layer].Design()
	if !drafted {
		return Fixing{}, fmt.Errorf("%s: %w, for it is a whole pattern", sc.Garments[layer].Source, ErrNoSlider)
	}
	f := &fixer{Fixing: Fixing{Layer: layer, Target: sc.Workrooms.Fit.Target, Band: sc.Workrooms.Fit.Band}, scene: sc, progress: progress}
	var err error
	if f.Before, err = f.try(ctx, design); err != nil {
		return Fixing{}, err
	}
	if f.After = f.Before; f.Target == (scene.Compression{}) {
		err = f.clearFaults(ctx)
	} else {
		err = f.reachTarget(ctx)
	}
	return f.Fixing, err
}

type fixer struct {
	Fixing
	scene    scene.Scene
	attempts int
	progress func(attempts int)
}

func (f *fixer) try(ctx context.Context, design parts.Design) (Attempt, error) {
	reports, err := tryOn(ctx, f.scene.With(scene.Refit(f.Layer, design)), 0, nil)
	f.attempts++
	f.progress(f.attempts)
	return Attempt{design, Trial{Reports: reports}}, err
}

// slotFor returns the part whose ease slider gives a region more room, and false if there is none.
func slotFor(r Reading, d parts.Design) (parts.Slot, bool) {
	slots := []parts.Slot{r.Slot, parts.Waistband, parts.Bodice} // what a part hangs from sets its width too
	switch {
	case r.Region == neck:
		slots = []parts.Slot{parts.Neckline}
	case r.Region == upperArm, r.Region == wrist && !r.Taken():
		slots = []parts.Slot{parts.Sleeve, parts.Bodice}
	case r.Region <= bust, r.Region == waist && d[parts.Waistband].Part == "":
		slots = []parts.Slot{parts.Bodice}
	case r.Region == waist:
		slots = slots[1:]
	case !r.Taken():
		slots = []parts.Slot{parts.Trousers, parts.Skirt, parts.Bodice}
	}
	at := slices.IndexFunc(slots, func(s parts.Slot) bool { return slices.Contains(d.Sliders(s), parts.Ease) })
	if at < 0 {
		return 0, false
	}
	return slots[at], true
}

// wishes returns which way each part's slider should go: 1 to let it out and -1 to take it in. Letting out comes first.
// A fix aims a little inside the limits, so that a garment is not left on the verge of them.
func (f *fixer) wishes(a Attempt) (ways [len(parts.Design{})]float32) {
	const margin, wearingEase = 0.9, 0.015 // of the band's limit, and of the girth
	for _, report := range a.Reports {
		for _, r := range report.Garments[f.Layer].Readings {
			slot, movable := slotFor(r, a.Design)
			verging := r.Peak > margin*f.Band.Limit() || r.girthed() && !r.Grips && r.shortfall(true) > -wearingEase*r.Body
			switch moved := a.Design[slot] != f.Before.Design[slot]; {
			case !movable:
			case r.Verdict == TooSmall, r.Verdict == TooTight, verging && moved:
				ways[slot] = 1
			case r.Verdict == TooBig && ways[slot] == 0:
				ways[slot] = -1
			}
		}
	}
	return ways
}

// badness adds up the layer's faults. Any one counts for more than all the moving of sliders.
func (f *fixer) badness(a Attempt) (sum float32) {
	for _, report := range a.Reports {
		for _, fault := range report.Faults() {
			switch r := fault.Reading; {
			case fault.Layer != f.Layer && fault.Layer != wholeOutfit:
			case r == nil:
				sum += 200
			default:
				sum += 100 * (1 + r.By/0.05 + max(r.Peak/f.Band.Limit()-1, 0))
			}
		}
	}
	if sum == 0 && f.wishes(a) != [len(a.Design)]float32{} {
		sum = 50
	}
	for slot, choice := range a.Design {
		sum += mgl32.Abs(choice.Sliders[parts.Ease] - f.Before.Design[slot].Sliders[parts.Ease])
	}
	return sum
}

// endOf returns the end of a part's ease slider that lies some way.
func endOf(choice parts.Choice, way float32) float32 {
	least, most := choice.Range(parts.Ease)
	if way < 0 {
		return least
	}
	return most
}

// bracket closes in on the nearest setting of one slider that does.
type bracket struct {
	way       float32 // in which it has to go; 0 while it is content
	stride    float32 // by which it goes on while no setting has done, or else 0
	short, ok float32 // the furthest setting that did not do, and the nearest that did
}

// next returns the setting to try after one that wished to go some way. It goes out in strides that double, since a part
// that is cut far too large may be sewn on badly and mislead, and then halves the bracket.
func (b *bracket) next(choice parts.Choice, wish float32) float32 {
	const notch, firstStride = 0.05, 0.4 // the window's sliders move by notches
	now := choice.Sliders[parts.Ease]
	if b.way == 0 {
		*b = bracket{way: wish, stride: firstStride, short: now, ok: now}
	}
	switch {
	case b.way == 0:
	case wish == b.way && (b.stride > 0 || now == b.ok): // what did once may not now that another slider has moved
		least, most := choice.Range(parts.Ease)
		stride := max(b.stride, notch)
		b.short, b.stride = now, 2*stride
		return mgl32.Clamp(rounded(now+b.way*stride, notch), least, most)
	case wish == b.way:
		b.short = now
	default:
		b.ok, b.stride = now, 0
	}
	if mgl32.Abs(b.ok-b.short) < 1.5*notch {
		return b.ok
	}
	return rounded((b.short+b.ok)/2, notch)
}

func rounded(x float32, step float64) float32 {
	return float32(math.Round(float64(x)/step) / math.Round(1/step))
}

// clearFaults searches all the sliders at once, and keeps the best attempt.
func (f *fixer) clearFaults(ctx context.Context) (err error) {
	var brackets [len(parts.Design{})]bracket
	for latest := f.Before; f.attempts < MostAttempts; {
		design := latest.Design
		for slot, wish := range f.wishes(latest) {
			design[slot].Sliders[parts.Ease] = brackets[slot].next(design[slot], wish)
		}
		if design == latest.Design {
			break
		}
		if latest, err = f.try(ctx, design); err != nil {
			return err
		}
		if f.badness(latest) < f.badness(f.After) {
			f.After = latest
		}
	}
	return nil
}
