package multibody

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// anatomy tells which segments are which parts of a person. It goes by how they are joined and by their sizes,
// so it holds in any pose and any language. Each chain of segments runs away from the pelvis.
type anatomy struct {
	tree              // hung from the pelvis
	spine, neck []int // to the segment that holds the arms, and from there to the head
	legs, arms  [2][]int
}

var errNoLimbs = errors.New("it does not have two legs and two arms on a trunk")

func (f *Figure) anatomy() (*anatomy, error) {
	tips := f.extremities()
	if len(tips) < 4 {
		return nil, errNoLimbs
	}

	// Of the three ways to pair four limbs, the right one has twins that start side by side.
	var best *anatomy
	nearest := float32(math.MaxFloat32)
	for _, order := range [][4]int{{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}} {
		a := f.withLimbs([2]int{tips[order[0]], tips[order[1]]}, [2]int{tips[order[2]], tips[order[3]]})
		if a == nil {
			continue
		}
		if apart := f.span(a.tree, a.legs) + f.span(a.tree, a.arms); apart < nearest {
			best, nearest = a, apart
		}
	}
	if best == nil {
		return nil, errNoLimbs
	}
	if f.bulk(best.tree, best.arms) > f.bulk(best.tree, best.legs) {
		best = f.withLimbs(tipsOf(best.arms), tipsOf(best.legs))
	}
	if best.neck = f.findNeck(best); best.neck == nil {
		return nil, errors.New("it has no head above its shoulders")
	}
	return best, nil
}

// extremities returns the ends of the four longest branches, or of as many as there are.
func (f *Figure) extremities() (tips []int) {
	// The search starts from the segment with the most joints, which is in the trunk.
	joints := make([]int, len(f.Segments))
	for _, j := range f.Joints {
		joints[j.Parent.Segment]++
		joints[j.Child.Segment]++
	}
	hung := f.hungFrom(slices.Index(joints, slices.Max(joints)))
	reached := make([]bool, len(f.Segments))
	for len(tips) < 4 {
		// How far each segment's joint is from all that has been reached.
		length := make([]float32, len(f.Segments))
		tip, longest := none, float32(0)
		for _, s := range hung.order[1:] {
			if reached[s] {
				continue
			}
			if above := hung.above[s]; !reached[above] && above != hung.order[0] {
				length[s] = length[above] + f.pivot(hung, s).Sub(f.pivot(hung, above)).Len()
			}
			// A stout end counts for little, or a large head would pass for a limb.
			slender := f.tip(hung, s).Sub(f.pivot(hung, s)).Len() - 2*f.Segments[s].solid().thinnest()
			if whole := length[s] + slender; joints[s] == 1 && (tip == none || whole > longest) {
				tip, longest = s, whole
			}
		}
		if tip == none {
			break
		}
		tips = append(tips, tip)
		for _, s := range hung.path(tip) {
			reached[s] = true
		}
	}
	return tips
}

// withLimbs returns nil unless the feet part at one segment and the hands at one.
func (f *Figure) withLimbs(feet, hands [2]int) *anatomy {
	pelvis := f.hungFrom(hands[0]).fork(feet[0], feet[1])
	if pelvis != f.hungFrom(hands[1]).fork(feet[0], feet[1]) {
		return nil
	}
	a := anatomy{tree: f.hungFrom(pelvis)}
	a.spine = a.path(a.fork(hands[0], hands[1]))
	for side := range 2 {
		a.legs[side], a.arms[side] = a.path(feet[side]), a.path(hands[side])[len(a.spine):]
	}
	return &a
}

// findNeck returns the way to the largest segment beyond the shoulders that is part of neither trunk nor limb.
func (f *Figure) findNeck(a *anatomy) (neck []int) {
	hips, shoulders := f.middle(a.tree, a.legs), f.middle(a.tree, a.arms)
	chest, greatest := a.above[a.arms[0][0]], float32(0)
	for _, s := range a.branch(chest)[1:] {
		path := a.path(s)[len(a.spine):]
		beyond := f.tip(a.tree, s).Sub(shoulders).Dot(shoulders.Sub(hips).Normalize())
		size := beyond * f.Segments[s].Volume()
		onNeck := len(neck) == 1 && a.above[s] == neck[0] && size > 0 // a head, however small
		if (size > greatest || onNeck) && path[0] != a.arms[0][0] && path[0] != a.arms[1][0] {
			neck, greatest = path, size
		}
	}
	return neck
}

// pivot returns the point about which a segment turns on the one above it.
func (f *Figure) pivot(t tree, s int) mgl32.Vec3 { return f.place(f.Joints[t.joint[s]].Parent) }

// tip returns the far end of a segment, seen from its pivot.
func (f *Figure) tip(t tree, s int) mgl32.Vec3 { return f.Segments[s].solid().farFrom(f.pivot(t, s)) }

func (f *Figure) span(t tree, limbs [2][]int) float32 {
	return f.pivot(t, limbs[0][0]).Sub(f.pivot(t, limbs[1][0])).Len()
}

func (f *Figure) middle(t tree, limbs [2][]int) mgl32.Vec3 {
	return f32.Mix(f.pivot(t, limbs[0][0]), f.pivot(t, limbs[1][0]), 0.5)
}

// bulk is the volume of the slighter of two limbs, so that one swollen arm does not make a pair of legs.
func (f *Figure) bulk(t tree, limbs [2][]int) float32 {
	var volumes [2]float32
	for side, limb := range limbs {
		for _, s := range t.branch(limb[0]) {
			volumes[side] += f.Segments[s].Volume()
		}
	}
	return min(volumes[0], volumes[1])
}

func tipsOf(limbs [2][]int) [2]int {
	return [2]int{limbs[0][len(limbs[0])-1], limbs[1][len(limbs[1])-1]}
}

// upperBone returns where in a limb the thigh or the upper arm is: the first of its two longest neighbours.
func (f *Figure) upperBone(t tree, limb []int) int {
	lengths := make([]float32, len(limb))
	end := f.tip(t, limb[len(limb)-1])
	for i, s := range slices.Backward(limb) {
		lengths[i], end = end.Sub(f.pivot(t, s)).Len(), f.pivot(t, s)
	}
	upper := 0
	for i := 1; i+1 < len(limb); i++ {
		if lengths[i]*lengths[i+1] > lengths[upper]*lengths[upper+1] {
			upper = i
		}
	}
	return upper
}
