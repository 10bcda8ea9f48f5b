package motion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// freedom is how far a joint turns from the T-pose, in degrees about x, y and z. The figure for
// the bone's own axis bounds its twist, and the other two bound the swing that follows.
type freedom struct {
	axis      int
	low, high mgl32.Vec3
}

// freedoms are those of a supple adult, for the midline and the left side.
var freedoms = [body.JointCount]freedom{
	body.Spine1:       {1, mgl32.Vec3{-20, -20, -20}, mgl32.Vec3{35, 20, 20}},
	body.Spine2:       {1, mgl32.Vec3{-18, -20, -18}, mgl32.Vec3{28, 20, 18}},
	body.Spine3:       {1, mgl32.Vec3{-15, -20, -15}, mgl32.Vec3{22, 20, 15}},
	body.Neck:         {1, mgl32.Vec3{-30, -40, -22}, mgl32.Vec3{35, 40, 22}},
	body.Head:         {1, mgl32.Vec3{-30, -40, -22}, mgl32.Vec3{25, 40, 22}},
	body.LeftHip:      {1, mgl32.Vec3{-125, -45, -30}, mgl32.Vec3{40, 75, 70}},
	body.LeftKnee:     {1, mgl32.Vec3{-5, -20, -6}, mgl32.Vec3{145, 20, 6}},
	body.LeftAnkle:    {1, mgl32.Vec3{-35, -30, -25}, mgl32.Vec3{55, 30, 25}},
	body.LeftFoot:     {2, mgl32.Vec3{-60, 0, 0}, mgl32.Vec3{30, 0, 0}},
	body.LeftCollar:   {0, mgl32.Vec3{-15, -25, -12}, mgl32.Vec3{15, 20, 35}},
	body.LeftShoulder: {0, mgl32.Vec3{-110, -130, -100}, mgl32.Vec3{100, 65, 90}},
	body.LeftElbow:    {0, mgl32.Vec3{-90, -145, -12}, mgl32.Vec3{80, 18, 12}},
	body.LeftWrist:    {0, mgl32.Vec3{-50, -25, -75}, mgl32.Vec3{50, 35, 70}},
	body.LeftHand:     {0, mgl32.Vec3{0, 0, -60}, mgl32.Vec3{0, 0, 15}},
}

// limit returns the nearest pose that the rig's joints allow.
func (p *Poser) limit(pose body.Pose) body.Pose {
	if p.rig.Limit != nil {
		return p.rig.Limit(pose)
	}
	for j := body.Pelvis + 1; j < body.JointCount; j++ {
		pose[j] = humanly(j, pose[j])
	}
	return pose
}

// humanly returns the nearest turn that a person's joint can make.
func humanly(j body.Joint, turn mgl32.Vec3) mgl32.Vec3 {
	if left := j.Twin(); left < j {
		return mirrored(freedoms[left].nearest(mirrored(turn)))
	}
	return freedoms[j].nearest(turn)
}

// humanise brings a recorded pose within a person's limits, each bone making up what it can of its parent's loss.
func (t *turns) humanise() {
	// Recordings roll a straight arm right round. A twist that only stopped at its limit would jump to the other one.
	folded := func(twist, most float32) float32 {
		return mgl32.Clamp(twist, -most, most) * (1 - f32.Ramp(most+10*degree, math.Pi, mgl32.Abs(twist)))
	}
	for _, l := range arms {
		swing, twist := split(t.local(l.root), 0)
		t[l.root] = t[l.root.Parent()].Mul(swing).Mul(mgl32.QuatRotate(folded(twist, 100*degree), leftward))

		// The twist of the hand is shared along the forearm, whose skin would otherwise be wrung at one end.
		swing, _ = split(t.local(l.middle), 0)
		t[l.middle] = t[l.root].Mul(swing)
		swing, twist = split(t.local(l.end), 0)
		twist = folded(twist, 90*degree)
		t[l.end] = t[l.middle].Mul(swing).Mul(mgl32.QuatRotate(twist, leftward))
		t[l.middle], t[l.tip] = t[l.middle].Mul(mgl32.QuatRotate(twist/2, leftward)), t[l.end]
	}
	for j := body.Pelvis + 1; j < body.JointCount; j++ {
		t[j] = t[j.Parent()].Mul(quatOf(humanly(j, vectorOf(t.local(j)))))
	}
	for _, l := range &limbs {
		t[l.tip] = t[l.end]
	}
}

// nearest returns a turn within the freedom, and the very same one if it is within already.
func (f *freedom) nearest(turn mgl32.Vec3) mgl32.Vec3 {
	const rounding = 1e-4 // rad
	if turn == (mgl32.Vec3{}) {
		return turn
	}
	q, twist := split(quatOf(turn), f.axis)
	angles := vectorOf(q)
	angles[f.axis] = twist

	var swing, roll mgl32.Vec3
	for i, angle := range angles {
		swing[i] = mgl32.Clamp(angle, f.low[i]*degree, f.high[i]*degree)
	}
	if swing.Sub(angles).Len() < rounding {
		return turn
	}
	roll[f.axis], swing[f.axis] = swing[f.axis], 0
	return vectorOf(quatOf(swing).Mul(quatOf(roll)))
}
