package multibody

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// The longest side of a figure that can wear cloth, m.
const (
	smallestFigure = 0.02
	largestFigure  = 10
)

// legSpread parts the legs while the skin is made, so that thighs that touch get a skin each.
const legSpread = 12 * degree

// Rig returns the figure under one closed skin. A person can be posed within the limits of the figure's joints,
// and anything else is rigid.
func (f *Figure) Rig() (*body.Rig, error) {
	if len(f.Segments) == 0 {
		return nil, errors.New("the figure has no segments")
	}
	p := f.upright()
	low, high := boundsOf(p.solids)
	if size := high.Sub(low); !(slices.Max(size[:]) >= smallestFigure && slices.Max(size[:]) <= largestFigure) {
		return nil, fmt.Errorf("the figure is %.4g units long, which cannot be metres; give its sizes in metres, or rescale it to a height", slices.Max(size[:]))
	}

	rig, limits := &body.Rig{}, &stops{}
	spread := p.standing
	if p.anatomy != nil {
		rig.Joints = p.skeleton(f)
		for j, s := range p.moved {
			if s != none {
				limits[j] = p.newStop(f, p.tree, s)
			}
		}
		spread[body.LeftHip], spread[body.RightHip] = forward.Mul(legSpread), forward.Mul(-legSpread)
	}
	rig.Limit, rig.Standing = limits.limit, limits.limit(p.standing)

	// The skin is made near the pose in which it is worn, so that skinning leaves the shoulders as they are.
	bones := rig.Bones(body.Stance{Pose: spread})
	for s, j := range p.bones {
		p.solids[s].placement = placementOf(bones[j]).carry(p.solids[s].placement)
	}
	flesh, mesh := skinOver(f, p)
	if len(mesh.Points) == 0 {
		return nil, errors.New("the segments are too thin to wear anything")
	}
	rig.Skin = flesh.settle(mesh, newWeigher(p, rig.JointsAt(body.Stance{Pose: spread}), flesh.band))
	for v, parts := range rig.Skin {
		mesh.Points[v] = unskinned(mesh.Points[v], parts, &bones)
	}
	rig.Rest = mesh
	return rig, nil
}

func placementOf(m mgl32.Mat4) placement { return placement{m.Col(3).Vec3(), mgl32.Mat4ToQuat(m)} }

func boundsOf(solids []solid) (low, high mgl32.Vec3) {
	for axis, along := range unitAxes {
		low[axis], high[axis] = extent(solids, along)
	}
	return low, high
}

// unskinned returns the point of the T-pose that the bones carry to p.
func unskinned(p mgl32.Vec3, parts [4]body.JointPart, bones *[body.JointCount]mgl32.Mat4) mgl32.Vec3 {
	var blend mgl32.Mat4
	for _, part := range parts {
		if part.Weight > 0 {
			blend = blend.Add(bones[part.Joint].Mul(part.Weight))
		}
	}
	return blend.Mat3().Inv().Mul3x1(p.Sub(blend.Col(3).Vec3()))
}

// skeleton returns the rig's joints. Those that the figure lacks never turn, and go where a person has them.
func (p *posture) skeleton(f *Figure) (joints [body.JointCount]mgl32.Vec3) {
	for j, s := range p.moved {
		if s != none {
			joints[j] = p.pivotOf(f, s)
		}
	}
	fill := func(j body.Joint, at mgl32.Vec3) {
		if p.moved[j] == none {
			joints[j] = at
		}
	}
	hips, neck := f32.Mix(joints[body.LeftHip], joints[body.RightHip], 0.5), joints[body.Neck]
	fill(body.Spine1, f32.Mix(hips, neck, 0.3))
	fill(body.Spine3, f32.Mix(joints[body.Spine1], neck, 0.5))
	fill(body.Spine2, f32.Mix(joints[body.Spine1], joints[body.Spine3], 0.5))
	fill(body.Pelvis, f32.Mix(hips, joints[body.Spine1], 0.4))
	fill(body.Head, f32.Mix(neck, p.solids[p.moved[body.Neck]].centre, 0.6))
	for side := range body.Joint(2) {
		fill(body.LeftCollar+side, f32.Mix(neck, joints[body.LeftShoulder+side], 0.45))
		hand := p.solids[tipsOf(p.arms)[side]].farFrom(joints[body.LeftShoulder+side])
		fill(body.LeftElbow+side, f32.Mix(joints[body.LeftShoulder+side], hand, 0.42))
		fill(body.LeftWrist+side, f32.Mix(joints[body.LeftElbow+side], hand, 0.6))
		fill(body.LeftHand+side, f32.Mix(joints[body.LeftWrist+side], hand, 0.45))

		foot := p.solids[tipsOf(p.legs)[side]]
		sole := foot.centre.Add(down.Mul(foot.reach(down)))
		fill(body.LeftKnee+side, f32.Mix(joints[body.LeftHip+side], sole, 0.46))
		fill(body.LeftAnkle+side, f32.Mix(joints[body.LeftKnee+side], sole, 0.85))
		fill(body.LeftFoot+side, f32.Mix(foot.centre, sole, 0.5).Add(forward.Mul(0.55*foot.reach(forward))))
	}
	return joints
}
