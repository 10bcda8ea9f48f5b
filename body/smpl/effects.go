package smpl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Effect is what one beta does to the tape.
type Effect struct {
	Label  string         // the measurements that it changes most, as in "Height, inseam", or "Hip vs bust" if they move apart
	Change measure.Values // from a beta of 0 to one of +1; negative where the measurement shrinks
}

// Effects describes the first ten betas of the model, or all if it has fewer. Models order and sign them as they like,
// so each was found by measuring.
func (f *Fitter) Effects() []Effect {
	effects := make([]Effect, len(f.slopes))
	for i, change := range f.slopes {
		effects[i] = Effect{Label: label(change), Change: change}
	}
	return effects
}

func label(change measure.Values) string {
	switch kinds := mostChanged(change, 2); {
	case len(kinds) == 0:
		return "Fine detail"
	case len(kinds) == 1:
		return kinds[0].Label()
	case change[kinds[0]]*change[kinds[1]] < 0:
		return kinds[0].Label() + " vs " + strings.ToLower(kinds[1].Label())
	default:
		return kinds[0].Label() + ", " + strings.ToLower(kinds[1].Label())
	}
}

// Detail gives the largest changes with their figures, as in "height +8.9 cm, inseam +4.6 cm".
func (e Effect) Detail(inches bool) string {
	var parts []string
	for _, k := range mostChanged(e.Change, 4) {
		parts = append(parts, fmt.Sprintf("%s %+.1f %s", strings.ToLower(k.Label()), k.Shown(e.Change[k], inches), k.Unit(inches)))
	}
	if parts == nil {
		return "changes no measurement by much"
	}
	return strings.Join(parts, ", ")
}

// mostChanged returns up to count kinds, by their change as a share of the range among adults.
func mostChanged(change measure.Values, count int) []measure.Kind {
	const noticed = 0.002 // of the range: about 2 mm of a bust
	share := func(k measure.Kind) float32 {
		low, high := k.Range()
		return mgl32.Abs(change[k]) / (high - low) * importance(k)
	}
	kinds := slices.DeleteFunc(measure.Kinds(), func(k measure.Kind) bool { return share(k) < noticed })
	slices.SortStableFunc(kinds, func(a, b measure.Kind) int { return cmp.Compare(share(b), share(a)) })
	return kinds[:min(count, len(kinds))]
}

// importance ranks the measurements that sizes go by above the others.
func importance(k measure.Kind) float32 {
	switch k {
	case measure.Height, measure.Bust, measure.Waist, measure.Hip:
		return 1
	case measure.Inseam, measure.Thigh, measure.ShoulderWidth, measure.ArmLength:
		return 0.6
	default:
		return 0.35
	}
}
