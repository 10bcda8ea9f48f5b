package rigging

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// whole is the top of a panel that hangs from its own upper edge.
const whole = math.MaxFloat32

// panel is cloth that hangs, and gets one grid.
type panel struct {
	patch
	top     float32 // the height that it hangs from
	leg     bool
	carrier body.Joint // on which its top row rides, if it is worn
}

func (s *surface) panels(wearer *Wearer) (panels []panel, err error) {
	if wearer != nil {
		return s.wornPanels(wearer)
	}
	cloths := s.cloths()
	if len(cloths) > maxPanels {
		return nil, fmt.Errorf("it is %d separate cloths, and the limit is %d; rig them in smaller groups", len(cloths), maxPanels)
	}
	for _, cloth := range cloths {
		if legs := s.legs(cloth); legs != nil {
			panels = append(panels, legs...)
		} else {
			panels = append(panels, s.underBodice(cloth))
		}
	}
	return panels, nil
}

// cloths gathers pieces whose bounds touch, such as a skirt and its lining, or the strips of a fringe.
func (s *surface) cloths() (cloths []patch) {
	const tooManyToPair = 2000
	if len(s.pieces) > tooManyToPair {
		return []patch{together(s.pieces...)}
	}
	boxes, touching := make([][2]mgl32.Vec3, len(s.pieces)), groups.New[int](len(s.pieces))
	for i, piece := range s.pieces {
		low, high := piece.bounds()
		margin := mgl32.Vec3{1, 1, 1}.Mul(0.015 * high.Sub(low).Len())
		low, high = low.Sub(margin), high.Add(margin)
		boxes[i] = [2]mgl32.Vec3{low, high}
		for k, other := range boxes[:i] {
			if a, b := high.Sub(other[0]), other[1].Sub(low); min(a[0], a[1], a[2], b[0], b[1], b[2]) >= 0 {
				touching.Join(i, k)
			}
		}
	}
	cloths = make([]patch, len(s.pieces))
	for i, piece := range s.pieces {
		leader := touching.Leader(i)
		cloths[leader] = patch{s.points, append(cloths[leader].triangles, piece.triangles...)}
	}
	return slices.DeleteFunc(cloths, func(p patch) bool { return p.triangles == nil })
}

// legs returns the two tubes into which the bottom of the cloth forks, the wearer's left first, or nil if it does not.
func (s *surface) legs(cloth patch) (legs []panel) {
	const steps = 20
	low, high := cloth.bounds()
	for step := 1; step < steps; step++ {
		top := low[1] + (high[1]-low[1])*float32(step)/steps
		parts := s.split(cloth.below(top))
		parts = slices.DeleteFunc(parts, func(p patch) bool {
			hem, _ := p.bounds()
			return hem[1] > low[1]+(top-low[1])/2 || !goesRound(p.sections(4, top))
		})
		if len(parts) != 2 {
			if legs != nil || len(parts) == 1 && step > steps/4 {
				break
			}
			continue
		}
		a, b := parts[0].section(top-(top-low[1])/4), parts[1].section(top-(top-low[1])/4)
		if a.middle.Sub(b.middle).Len() < min(a.size[0], a.size[1], b.size[0], b.size[1])/2 { // one is inside the other
			break
		}
		if a.middle[0] < b.middle[0] {
			slices.Reverse(parts)
		}
		legs = []panel{{patch: parts[0], top: top, leg: true}, {patch: parts[1], top: top, leg: true}}
	}
	return legs
}

// underBodice returns what hangs from the waist of a dress or a top, and the whole of any other cloth.
func (s *surface) underBodice(cloth patch) panel {
	const steps, sleeves, bust = 24, 1.25, 1.08 // the last two are how much wider they are than what is under them
	low, high := cloth.bounds()
	rise := (high[1] - low[1]) / steps
	var trunk []section
	for step := range steps {
		height := low[1] + rise*(float32(step)+0.5)
		parts := s.split(cloth.below(height))
		if len(parts) == 0 {
			return panel{patch: cloth, top: whole}
		}
		trunk = append(trunk, slices.MaxFunc(parts, func(a, b patch) int { return cmp.Compare(a.area(), b.area()) }).section(height))
	}
	if !goesRound(trunk) {
		return panel{patch: cloth, top: whole}
	}
	armpit := steps
	for step := steps / 3; step < armpit; step++ {
		if under := trunk[step-2]; under.round() && (trunk[step].width() > sleeves*under.width() || step < steps-2 && !trunk[step].round()) {
			armpit = step
		}
	}
	narrowest := func(a, b section) int { return cmp.Compare(a.size.Len(), b.size.Len()) }
	waist := slices.MinFunc(trunk[armpit/2:armpit-2], narrowest)
	if armpit == steps && trunk[steps-2].size.Len() < bust*waist.size.Len() || !waist.round() {
		return panel{patch: cloth, top: whole}
	}
	parts := slices.DeleteFunc(s.split(cloth.below(waist.height)), func(p patch) bool {
		low, high := p.bounds()
		return low[0] > waist.middle[0]+waist.size[0]/2 || high[0] < waist.middle[0]-waist.size[0]/2 // a sleeve
	})
	return panel{patch: together(parts...), top: waist.height}
}

// wornPanels lets a skirt swing from the hips. Failing that, trouser legs swing from the knees, or else the hem of a top.
// Layers share their bones, so they cannot pass through each other.
func (s *surface) wornPanels(w *Wearer) ([]panel, error) {
	const shortest, usual, armhole = 0.06, 0.16, 0.18 // m: what can hang, what should, and from the shoulder to under the arm
	var legs []panel
	var others patch
	for _, piece := range s.pieces {
		if forks := s.legs(piece); forks != nil && !w.isSleeve(forks[0].patch) && !w.isSleeve(forks[1].patch) {
			legs = append(legs, forks...)
		} else {
			others = together(others, piece)
		}
	}
	hips, knees := w.Joints[body.Pelvis][1], w.Joints[body.LeftKnee][1]
	trunk := func(top float32) (hanging patch, hem float32) {
		if hanging = together(slices.DeleteFunc(s.split(others.below(top)), w.isSleeve)...); hanging.triangles == nil {
			return hanging, top
		}
		low, _ := hanging.bounds()
		return hanging, low[1]
	}
	armpits := w.Joints[body.LeftShoulder][1] - armhole
	_, hem := trunk(armpits)
	if len(legs) > 0 && hem > (hips+knees)/2 {
		return s.wornLegs(legs, knees, usual), nil
	}
	top := min(max(hips+0.03, hem+usual), armpits)
	if top-hem < shortest {
		return nil, errors.New("nothing of it hangs below the arms, so bones would have nothing to swing; rig a longer garment")
	}
	hanging, _ := trunk(top)
	return []panel{{patch: hanging, top: top, carrier: w.spineAt(top)}}, nil
}

// wornLegs merges the layers of each leg, and hangs them from the knee if enough is left under it.
func (s *surface) wornLegs(layers []panel, knees, enough float32) (legs []panel) {
	for side := range body.Joint(2) {
		leg := panel{top: whole, leg: true, carrier: body.LeftHip + side}
		for i := int(side); i < len(layers); i += 2 {
			leg.patch, leg.top = together(leg.patch, layers[i].patch), min(leg.top, layers[i].top)
		}
		if hem, _ := leg.bounds(); hem[1] < min(knees, leg.top)-enough {
			leg.top, leg.carrier = min(knees-enough/4, leg.top), body.LeftKnee+side
		}
		leg.patch = leg.below(leg.top)
		legs = append(legs, leg)
	}
	return legs
}
