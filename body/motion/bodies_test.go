package motion

import (
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/judge"
)

func mannequinOf(name string, asked measure.Values) func() *body.Rig {
	return sync.OnceValue(func() *body.Rig {
		betas, err := mannequin.Estimate(name, asked)
		if err != nil {
			panic(err)
		}
		return mannequin.Rig(betas)
	})
}

var (
	woman = mannequinOf("woman", measure.Values{})
	rigs  = map[string]func() *body.Rig{
		"woman":       woman,
		"tall man":    mannequinOf("man", measure.Values{measure.Height: 1.98}),
		"heavy woman": mannequinOf("woman", measure.Values{measure.Height: 1.55, measure.Bust: 1.22, measure.Waist: 1.08, measure.Hip: 1.32}),
	}
)

// onEveryBody runs a test on people of very different builds.
func onEveryBody(t *testing.T, test func(*testing.T, *Poser)) {
	t.Parallel()
	for name, rig := range rigs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, NewPoser(rig()))
		})
	}
}

// skinOf chooses the vertices that follow these bones and no other.
func skinOf(rig *body.Rig, bones ...body.Joint) func(int32) bool {
	shares := make([]float32, len(rig.Skin))
	for v := range shares {
		for _, part := range rig.Skin[v] {
			if slices.Contains(bones, part.Joint) {
				shares[v] += part.Weight
			}
		}
	}
	return func(v int32) bool { return shares[v] > 0.9 }
}

// overlaps returns how deep the legs are in each other, and the forearms and hands in the rest of the body, m.
// It judges the skin itself, and not the flesh that the poser goes by.
func overlaps(rig *body.Rig, s body.Stance) (ofLegs, ofArms float32) {
	mesh := rig.Mesh(s)
	skin := judge.NewSolid(mesh.Points, mesh.Triangles)
	leg := func(l limb) []body.Joint { return []body.Joint{l.root, l.middle, l.end, l.tip} }
	leftLeg, rightLeg := skinOf(rig, leg(legs[left])...), skinOf(rig, leg(legs[right])...)
	forearms := skinOf(rig, append(leg(arms[left])[1:], leg(arms[right])[1:]...)...)
	rest := skinOf(rig, slices.Concat(trunk, leg(legs[left]), leg(legs[right]), []body.Joint{body.LeftCollar, body.RightCollar})...)
	return max(skin.Sunk(leftLeg, rightLeg), skin.Sunk(rightLeg, leftLeg)), skin.Sunk(forearms, rest)
}

// wantSound checks that a stance is within the joints' limits and not under the floor, with its limbs clear.
func (p *Poser) wantSound(t *testing.T, what any, s body.Stance) {
	t.Helper()
	const give = 0.005 // m, as flesh would
	if ofLegs, ofArms := overlaps(p.rig, s); ofLegs > give || ofArms > give {
		t.Errorf("%v: the legs are %.0f mm in each other, and an arm %.0f mm in the body", what, 1000*ofLegs, 1000*ofArms)
	}
	if height := p.lowestSkin(s); !(height > -give) {
		t.Errorf("%v: the skin is %.0f mm under the floor", what, -1000*height)
	}
	for j, turn := range p.limit(s.Pose) {
		if turn.Sub(s.Pose[j]).Len() > 1e-3 {
			t.Errorf("%v: the %v is past its limits", what, body.Joint(j))
		}
	}
}

func (p *Poser) lowestSkin(s body.Stance) float32 {
	low, _ := geom.Bounds(p.rig.Mesh(s).Points)
	return low.Y()
}

// apart returns how far the furthest joint is from one stance to another, m.
func (p *Poser) apart(a, b body.Stance) (distance float32) {
	there := p.rig.JointsAt(b)
	for j, at := range p.rig.JointsAt(a) {
		distance = max(distance, at.Sub(there[j]).Len())
	}
	return distance
}

// degreesBetween returns the angle between two directions.
func degreesBetween(a, b mgl32.Vec3) float32 { return f32.Atan2(a.Cross(b).Len(), a.Dot(b)) / degree }
