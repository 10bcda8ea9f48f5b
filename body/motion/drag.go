package motion

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// Handles lists the joints that can be dragged.
func Handles() []body.Joint {
	return []body.Joint{
		body.Head, body.Spine3, body.Pelvis,
		body.LeftElbow, body.RightElbow, body.LeftWrist, body.RightWrist,
		body.LeftKnee, body.RightKnee, body.LeftAnkle, body.RightAnkle,
	}
}

// Drag returns the pose with one of the Handles moved as near to the target as the joints and the flesh allow.
// The target is in the coordinates of Stance(pose). The feet stay where they are when the pelvis is dragged.
func (p *Poser) Drag(pose body.Pose, handle body.Joint, target mgl32.Vec3) body.Pose {
	const (
		stride = 0.04 // of the leg's length: short enough for a limb to slide round the trunk
		most   = 80
		extra  = 3
	)
	if distance := float64(target.Len()); math.IsNaN(distance) || math.IsInf(distance, 0) || !slices.Contains(Handles(), handle) {
		return pose
	}
	s := p.Stance(pose)
	target, pose = target.Sub(s.Shift), s.Pose
	t := turnsOf(&pose)
	start := t.place(&p.rig.Joints)
	tolerated := max(p.cramp(&t), legRoom)
	steps := int(min(target.Sub(start[handle]).Len()/(stride*p.leg), most)) + 1
	for i := range steps + extra {
		goal := f32.Mix(start[handle], target, min(float32(i+1)/float32(steps), 1))
		switch handle {
		case body.Pelvis:
			p.crouch(&t, &start, goal)
		case body.Spine3:
			p.lean(&t, handle, goal, body.Spine2, body.Spine1)
		case body.Head:
			p.lean(&t, handle, goal, body.Neck, body.Spine3, body.Spine2, body.Spine1)
		default:
			p.pull(&t, handle, goal)
		}
		next := p.settle(t.pose())
		if t = turnsOf(&next); p.cramp(&t) > tolerated { // a limb is caught between its limits and the body
			break
		}
		pose = next
	}
	return pose
}

// crouch moves the pelvis by moving both feet the other way, as far as the legs are long enough.
func (p *Poser) crouch(t *turns, start *[body.JointCount]mgl32.Vec3, goal mgl32.Vec3) {
	move := start[body.Pelvis].Sub(goal)
	if far := level(move).Len(); far > p.leg/2 {
		move[0], move[2] = move[0]*p.leg/2/far, move[2]*p.leg/2/far
	}
	for _, l := range legs {
		span := start[l.end].Add(move).Sub(start[l.root])
		longest := max(p.leg*0.999, start[l.end].Sub(start[l.root]).Len())
		drop := mgl32.Clamp(-span[1], p.leg*0.45, f32.Sqrt(max(longest*longest-level(span).LenSqr(), 0)))
		if start[l.end][1] < start[l.root][1]-p.leg*0.4 { // a leg that is held up bears nothing
			move[1] += -span[1] - drop
		}
	}
	for _, l := range legs {
		l.reach(t, &p.rig.Joints, start[l.end].Add(move))
	}
}

// lean shares out among the joints the bend that takes the handle toward the goal.
func (p *Poser) lean(t *turns, handle body.Joint, goal mgl32.Vec3, joints ...body.Joint) {
	for i, j := range joints {
		at := t.place(&p.rig.Joints)
		whole := arc(at[handle].Sub(at[j]), goal.Sub(at[j]))
		lever := at[handle].Sub(at[j]).Len() / max(at[handle].Sub(at[body.Spine1]).Len(), 1e-6)
		t.turn(j, blend(mgl32.QuatIdent(), whole, min(lever, 1)/float32(len(joints)-i)))
	}
}

// pull takes the middle or the end of a limb toward the goal.
func (p *Poser) pull(t *turns, handle body.Joint, goal mgl32.Vec3) {
	for _, l := range &limbs {
		at, end, tip := t.place(&p.rig.Joints), t.local(l.end), t.local(l.tip)
		switch handle {
		case l.end:
			l.reach(t, &p.rig.Joints, goal)
		case l.middle:
			shank := t[l.middle]
			t.turn(l.root, arc(at[handle].Sub(at[l.root]), goal.Sub(at[l.root])))
			if l.isLeg() { // the shank goes on hanging as it did
				hinge := t[l.root].Rotate(l.hinge)
				t.turn(l.middle, mgl32.QuatRotate(angleAbout(hinge, t[l.middle].Rotate(l.along), shank.Rotate(l.along)), hinge))
			}
		default:
			continue
		}
		t[l.end] = t[l.middle].Mul(end)
		t[l.tip] = t[l.end].Mul(tip)
	}
}

// turn rotates a bone and all that it carries.
func (t *turns) turn(j body.Joint, by mgl32.Quat) {
	var carried [body.JointCount]bool
	for k := j; k < body.JointCount; k++ {
		if carried[k] = k == j || carried[k.Parent()]; carried[k] {
			t[k] = by.Mul(t[k])
		}
	}
}
