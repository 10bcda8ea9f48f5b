// Package motion poses a body and moves it: named poses, joints dragged within their limits, a
// built-in walk and turn, and clips read from BVH files.
//
// Poses and clips are kept for an ideal figure, whose arms are level and whose legs are plumb in the
// T-pose. A [Poser] fits them to one rig, and keeps its limbs out of its trunk and out of each other.
//
// Start with [NewPoser], then [Poser.Named], or [Load] and [Poser.At].
package motion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// Poser poses one rig. Its methods are functions of their arguments alone, and goroutines may share one.
type Poser struct {
	rig      *body.Rig
	leg      float32 // from hip to ankle, m
	ideal    turns   // from the rig's T-pose into the ideal one
	flesh    [body.JointCount]flesh
	guards   []guard
	soles    [2][]int32 // the vertices of each foot
	standing body.Stance
	stood    [body.JointCount]mgl32.Vec3 // the joints in that stance
	memo     memo
}

// NewPoser returns a poser for the rig, which must not change afterwards.
func NewPoser(rig *body.Rig) *Poser {
	const sectionGap = 0.035 // of the leg's length
	p := &Poser{rig: rig, standing: rig.OnFloor(rig.Standing)}
	p.stood = rig.JointsAt(p.standing)
	p.leg = max(legLength(&rig.Joints), 1e-3)
	for j := range p.ideal {
		p.ideal[j] = mgl32.QuatIdent()
	}
	for _, l := range &limbs {
		root, middle, end := rig.Joints[l.root], rig.Joints[l.middle], rig.Joints[l.end]
		if l.isLeg() {
			p.ideal[l.root] = arc(end.Sub(root), l.along)
			p.ideal[l.middle] = p.ideal[l.root]
			continue
		}
		lower := arc(end.Sub(middle), l.along)
		p.ideal[l.root], p.ideal[l.middle], p.ideal[l.end], p.ideal[l.tip] = arc(middle.Sub(root), l.along), lower, lower, lower
	}
	p.flesh = fleshOf(rig, sectionGap*p.leg)
	p.soles = solesOf(rig)
	p.postGuards()
	return p
}

func legLength(at *[body.JointCount]mgl32.Vec3) (length float32) {
	for _, l := range legs {
		length += (at[l.middle].Sub(at[l.root]).Len() + at[l.end].Sub(at[l.middle]).Len()) / 2
	}
	return length
}

// fit returns the rig's pose for the ideal figure's turns.
func (p *Poser) fit(t turns) body.Pose {
	for j := range t {
		t[j] = t[j].Mul(p.ideal[j])
	}
	return p.limit(t.pose())
}

// settle returns the nearest pose that is within the limits and has its limbs clear.
func (p *Poser) settle(pose body.Pose) body.Pose {
	pose = p.limit(pose)
	t := turnsOf(&pose)
	t = p.clear(&t)
	return p.limit(t.pose())
}

// Stance returns the pose within its limits, with the lowest point on the floor. The feet that
// bear the body stay where they stood.
func (p *Poser) Stance(pose body.Pose) body.Stance {
	if pose == p.rig.Standing {
		return p.standing
	}
	s := p.rig.OnFloor(p.limit(pose))
	s.Shift = s.Shift.Sub(p.strayed(s))
	return s
}

// strayed returns how far the feet that bear the body are from where they stood, along the floor.
func (p *Poser) strayed(s body.Stance) mgl32.Vec3 {
	const lifted = 0.06 // of the leg's length: a foot so far above the other bears nothing
	bones, at := p.rig.Bones(s), p.rig.JointsAt(s)
	onRight := f32.Ramp(-lifted*p.leg, lifted*p.leg, p.soleHeight(&bones, 0)-p.soleHeight(&bones, 1))
	return level(f32.Mix(at[body.LeftAnkle].Sub(p.stood[body.LeftAnkle]), at[body.RightAnkle].Sub(p.stood[body.RightAnkle]), onRight))
}

// Between returns the stance a share t of the way from one to another, with the limbs led round the
// trunk and each other, and the feet kept on the floor. It moves at a steady rate: ease t to start gently.
func (p *Poser) Between(from, to body.Stance, t float32) body.Stance {
	switch {
	case t >= 1:
		return to
	case t > 0 && from != to:
	default:
		return from
	}
	direct := blendPoses(&from.Pose, &to.Pose, t)
	settled := p.settle(direct)
	// The ends are as given, even if they leave less room than the guards ask for.
	const fade = 0.1
	s := body.Stance{Pose: p.limit(blendPoses(&direct, &settled, f32.Ramp(0, fade, min(t, 1-t))))}
	s.Shift = f32.Mix(p.footing(from), p.footing(to), t).Sub(p.footing(s))
	return s
}

func blendPoses(a, b *body.Pose, t float32) (pose body.Pose) {
	for j := range pose {
		pose[j] = vectorOf(blend(quatOf(a[j]), quatOf(b[j]), t))
	}
	return pose
}

// footing returns the point midway between the ankles, at the height of the body's lowest point.
func (p *Poser) footing(s body.Stance) mgl32.Vec3 {
	at := p.rig.JointsAt(s)
	middle := f32.Mix(at[body.LeftAnkle], at[body.RightAnkle], 0.5)
	return mgl32.Vec3{middle[0], p.lowest(s), middle[2]}
}

// lowest returns the height of the body's lowest point: closely for the feet, and roughly for the rest.
func (p *Poser) lowest(s body.Stance) float32 {
	bones := p.rig.Bones(s)
	lowest := min(p.soleHeight(&bones, 0), p.soleHeight(&bones, 1))
	for j := range body.Joint(body.JointCount) {
		if f := &p.flesh[j]; j != body.LeftAnkle && j != body.RightAnkle {
			lowest = min(lowest, f.lowest(&bones[j], p.rig.Joints[j]))
		}
	}
	return lowest
}

// lowest returns the least height of the sections, when a bone with its joint at rest there moves them.
func (f *flesh) lowest(bone *mgl32.Mat4, joint mgl32.Vec3) float32 {
	height := bone.Row(1).Dot(joint.Vec4(1))
	down := f.axes.Conjugate().Rotate(bone.Row(1).Vec3().Mul(-1))
	side := (f32.Atan2(down[1], down[0])/(2*math.Pi) + 1) * sides
	k, across := int(side)%sides, down.Vec2().Len()
	share := side - float32(int(side))
	lowest := float32(math.MaxFloat32)
	for i := range f.sections {
		s := &f.sections[i]
		lowest = min(lowest, height-down[2]*(f.first+float32(i)*f.gap)-across*(s[k]+share*(s[(k+1)%sides]-s[k])))
	}
	return lowest
}

// soleHeight returns the height of the lowest point of the left foot (0) or the right (1).
func (p *Poser) soleHeight(bones *[body.JointCount]mgl32.Mat4, side int) float32 {
	lowest := bones[legs[side].end].Row(1).Dot(p.rig.Joints[legs[side].end].Vec4(1))
	for _, v := range p.soles[side] {
		var y float32
		point := &p.rig.Rest.Points[v]
		for _, part := range &p.rig.Skin[v] {
			b := &bones[part.Joint]
			y += part.Weight * (b[1]*point[0] + b[5]*point[1] + b[9]*point[2] + b[13])
		}
		lowest = min(lowest, y)
	}
	return lowest
}

// solesOf returns the vertices of each foot that are not above its ankle.
func solesOf(rig *body.Rig) (soles [2][]int32) {
	for v, point := range rig.Rest.Points {
		for side := range legs {
			if ankle := legs[side].end; point[1] < rig.Joints[ankle][1] && carrier(rig.Strongest(v)) == ankle {
				soles[side] = append(soles[side], int32(v))
			}
		}
	}
	return soles
}
