package fit

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func regionName(r scene.Region) string { return strings.ToLower(r.Label()) }

// Changed reports whether any slider has moved.
func (f Fixing) Changed() bool { return f.After.Design != f.Before.Design }

// Reached reports whether the fix did all that it was asked to.
func (f Fixing) Reached() bool {
	const within = 0.05
	if f.Target != (scene.Compression{}) {
		return mgl32.Abs(f.miss(f.After)) <= within
	}
	return f.left(Words{}) == nil
}

// left lists the faults that the layer still has.
func (f Fixing) left(w Words) []string {
	_, sentences := f.After.faults(w, func(layer int) bool { return layer == f.Layer || layer == wholeOutfit })
	return sentences
}

// Changes says which sliders moved, and then what that did to each region whose ease changed.
func (f Fixing) Changes(w Words) (lines []string) {
	for _, slot := range parts.Slots() {
		if before, after := f.Before.Design[slot].Sliders[parts.Ease], f.After.Design[slot].Sliders[parts.Ease]; before != after {
			lines = append(lines, fmt.Sprintf("Ease of the %s: from %+.0f %% to %+.0f %%", slot, 100*before, 100*after))
		}
	}
	peak := func(a Attempt, region scene.Region) (highest float64) {
		for _, r := range a.Reports {
			highest = max(highest, float64(r.Garments[f.Layer].At(region).Peak))
		}
		return highest
	}
	for _, after := range f.After.Reports[0].Garments[f.Layer].Readings {
		before, unit := f.Before.Reports[0].Garments[f.Layer].At(after.Region), w.Pressure()
		if before.Taken() && after.girthed() && mgl32.Abs(after.Ease()-before.Ease()) > tapeError && min(before.Ease(), after.Ease()) < looseEase*after.Body {
			lines = append(lines, fmt.Sprintf("%s: ease from %s to %s %s, peak from %s to %s", after.Region.Label(), w.Ease(before.Ease()), w.Ease(after.Ease()), w.LengthUnit(),
				unit.Number(peak(f.Before, after.Region)), unit.Write(peak(f.After, after.Region))))
		}
	}
	return lines
}

// Verdict says how it ended.
func (f Fixing) Verdict(w Words) string {
	if f.Target != (scene.Compression{}) {
		return f.targetVerdict(w)
	}
	inside := fmt.Sprintf("inside the %s band (up to %s)", f.Band, w.Pressure().Write(float64(f.Band.Limit())))
	switch left := f.left(w); {
	case left != nil:
		return "The ease sliders cannot put all of it right; try another size, part or fabric. " + strings.Join(left, ". ")
	case f.Changed():
		return "Every region is now " + inside
	}
	return "Nothing needs to change: every region is " + inside
}

func (f Fixing) targetVerdict(w Words) string {
	r, unit, where := f.targeted(f.After), w.Pressure(), regionName(f.Target.Region)
	asked, got := unit.Write(float64(f.Target.Pressure)), unit.Write(float64(r.Mean))
	slot, _ := slotFor(r, f.After.Design)
	choice := f.After.Design[slot]
	switch atEnd := choice.Sliders[parts.Ease] == endOf(choice, f.miss(f.After)); {
	case f.Reached():
		return fmt.Sprintf("The mean round the %s is %s, for the %s that was asked", where, got, asked)
	case !atEnd && f.Slips:
		return fmt.Sprintf("%s at the %s cannot be reached in this fabric: it gives %s, and cut any further it does not stay up", asked, where, got)
	case !atEnd:
		return fmt.Sprintf("%s at the %s cannot be reached with the ease of the %s: the nearest is %s", asked, where, slot, got)
	case f.miss(f.After) > 0:
		return fmt.Sprintf("%s at the %s cannot be reached: cut as large as it goes, it gives %s", asked, where, got)
	case r.Ease() >= 0 || r.Stiffness == 0:
		return fmt.Sprintf("%s at the %s cannot be reached: cut as small as it goes, the %s does not grip there", asked, where, slot)
	}
	return fmt.Sprintf("%s at the %s cannot be reached in this fabric: cut as small as it goes, it gives %s. That needs a stretch stiffness of about %.0f N/m, and it has %.0f",
		asked, where, got, r.Stiffness*f.Target.Pressure/r.Mean, r.Stiffness)
}
