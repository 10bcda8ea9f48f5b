package bonecloth

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// How fast a bone goes to a new pin, and after the hand, m/s. Any faster and the cloth would crack like a whip.
const (
	pinSpeed  = 1.5
	handSpeed = 6
)

// hold is how a bone is held.
type hold struct {
	scene.BonePin
	lag mgl32.Vec3 // from where it is to be, to where it has got
}

// holds returns every bone's, given the pins that depart from the strands' own.
func (c *Cloth) holds(pins []scene.BonePin) ([]hold, error) {
	holds, byName := make([]hold, len(c.Skeleton)), make(map[string]int, len(c.Skeleton))
	for bone, b := range c.Skeleton {
		if holds[bone].Bone, byName[b.Name] = b.Name, bone; !c.pinned[bone] {
			holds[bone].Hold = scene.Unpinned
		}
	}
	for _, pin := range pins {
		bone, known := byName[pin.Bone]
		if !known {
			var err error
			if bone, err = c.Skeleton.Named(pin.Bone); err != nil {
				return nil, fmt.Errorf("a pin on %s: %w", c.rig.Source, err)
			}
		}
		holds[bone].BonePin = pin
	}
	return holds, nil
}

// rehold has the bones whose holds have changed set out from where they are.
func (s *Session) rehold(holds []hold) {
	for bone, h := range holds {
		if h.BonePin != s.holds[bone].BonePin {
			s.holds[bone] = hold{h.BonePin, s.lagBehind(bone, h)}
		}
	}
}

func (s *Session) lagBehind(bone int, h hold) mgl32.Vec3 {
	if h.Hold == scene.Unpinned {
		return mgl32.Vec3{}
	}
	return s.solver.Poses()[bone].Position.Sub(s.goal(bone, h).Position)
}

// goal is where a hold would have its bone. One that is attached to a figure which is not there stays with the rig.
func (s *Session) goal(bone int, h hold) bones.Pose {
	motion, own := s.stage.motion, s.cloth.carriers
	if h.Hold == scene.Attached {
		motion = s.stage.carried(scene.CarriedBy(h.Joint))
	} else if own != nil && own[bone] != scene.NearestCarrier && s.scene.Workrooms.Rig.Carrier == scene.NearestCarrier {
		motion = s.stage.carried(own[bone])
	}
	at := s.cloth.Skeleton[bone].Rest.Then(motion)
	switch joint := s.stage.joints[h.Joint]; {
	case h.Hold == scene.Held:
		at.Position = h.Point
	case h.Hold == scene.Attached && s.stage.figure != nil:
		at.Position = joint.Position.Add(joint.Rotation.Rotate(h.Point))
	}
	return at
}

// moveHolds tells the solver where the held bones go in this frame, and reports whether any is on its way.
func (s *Session) moveHolds() (moving bool) {
	for bone := range s.holds {
		h := &s.holds[bone]
		if h.Hold == scene.Unpinned {
			s.solver.Release(bone)
			continue
		}
		moving = moving || h.lag != mgl32.Vec3{}
		h.lag = h.lag.Sub(limited(h.lag, pinSpeed*bones.StepSeconds))
		at := s.goal(bone, *h)
		at.Position = at.Position.Add(h.lag)
		s.solver.Hold(bone, at)
	}
	if s.hand != nil {
		at := s.solver.Poses()[s.hand.bone]
		way := limited(s.hand.withinReach(s.solver.Poses()).Sub(at.Position), handSpeed*bones.StepSeconds)
		at.Position = at.Position.Add(way)
		s.solver.Hold(s.hand.bone, at)
	}
	return moving
}

func limited(v mgl32.Vec3, length float32) mgl32.Vec3 {
	if v.Len() > length {
		return v.Mul(length / v.Len())
	}
	return v
}
