package multibody

import (
	"regexp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

const (
	// A trunk or a leg that is drawn within this angle of plumb is left so, as is an elbow this near to straight.
	nearlyStraight = 15 * degree
	// Arms stand this far below level, unless they are drawn within nearlyStraight of that.
	armDrop = 45 * degree
)

// posture is a figure in the frame of package body: a person in the T-pose, or anything else as it is drawn.
type posture struct {
	solids []solid      // per segment
	bones  []body.Joint // per segment, the joint that moves it

	*anatomy                      // nil if it is no person
	moved    [body.JointCount]int // the segment below each joint, or none
	standing body.Pose            // before the limits have their say
}

func (f *Figure) upright() *posture {
	a, err := f.anatomy()
	if err != nil {
		p := &posture{solids: f.solids(), bones: make([]body.Joint, len(f.Segments))}
		p.move(placement{turn: fromFile})
		return p
	}
	p := f.tPose(*a)
	if f.facesBack(p) {
		a.legs[0], a.legs[1] = a.legs[1], a.legs[0]
		p = f.tPose(*a)
	}
	return p
}

// tPose takes the first leg for the left one.
func (f *Figure) tPose(a anatomy) *posture {
	p := &posture{solids: f.solids(), bones: make([]body.Joint, len(f.Segments)), anatomy: &a}
	across := f.pivot(a.tree, a.legs[0][0]).Sub(f.pivot(a.tree, a.legs[1][0]))
	across = across.Add(f.Segments[a.legs[0][0]].Centre.Sub(f.Segments[a.legs[1][0]].Centre).Mul(0.01)) // if the hips coincide
	if f.centreOf(a.arms[0][:1]).Sub(f.centreOf(a.arms[1][:1])).Dot(across) < 0 {
		a.arms[0], a.arms[1] = a.arms[1], a.arms[0]
	}
	p.assignJoints(f)
	p.straightenTrunk(f)

	hips := f32.Mix(p.pivot(f, body.LeftHip), p.pivot(f, body.RightHip), 0.5)
	turn := frame(squared(across), squared(p.pivot(f, body.Neck).Sub(hips)))
	turn = frame(left, up).Mul(turn.Conjugate())
	p.move(placement{turn.Rotate(hips).Mul(-1), turn})

	for side, outward := range []mgl32.Vec3{left, left.Mul(-1)} {
		twin := body.Joint(side)
		p.aim(f, body.LeftHip+twin, body.LeftKnee+twin, down, nearlyStraight)
		p.aim(f, body.LeftKnee+twin, body.LeftAnkle+twin, down, nearlyStraight)
		drawn := p.aim(f, body.LeftShoulder+twin, body.LeftElbow+twin, outward, 0)
		p.aim(f, body.LeftElbow+twin, body.LeftWrist+twin, outward, nearlyStraight)

		lowered := outward.Mul(f32.Cos(armDrop)).Add(down.Mul(f32.Sin(armDrop)))
		if angleBetween(drawn, lowered) < nearlyStraight {
			lowered = drawn
		}
		p.standing[body.LeftShoulder+twin] = vectorOf(between(outward, lowered))
	}
	return p
}

// squared returns the axis that v nearly follows, or else v.
func squared(v mgl32.Vec3) mgl32.Vec3 {
	var along mgl32.Vec3
	axis := nearestAxis(v)
	if along[axis] = v[axis]; angleBetween(v, along) < nearlyStraight {
		return along
	}
	return v
}

// assignJoints shares out the rig's joints. A segment that gets none moves with the one above it.
func (p *posture) assignJoints(f *Figure) {
	for j := range p.moved {
		p.moved[j] = none
	}
	assign := func(segments []int, joints ...body.Joint) {
		for i, j := range joints[:min(len(joints), len(segments))] {
			p.moved[j] = segments[i]
		}
	}
	if n := len(p.spine); n >= 3 {
		assign([]int{p.spine[0], p.spine[n/2], p.spine[n-1]}, body.Spine1, body.Spine2, body.Spine3)
	} else {
		assign(p.spine, body.Spine1, body.Spine3)
	}
	assign(slices.Compact([]int{p.neck[0], p.neck[len(p.neck)-1]}), body.Neck, body.Head)
	// Twins must agree that a bone comes before the upper one, so that one odd segment does not shift a limb's joints.
	femur := min(f.upperBone(p.tree, p.legs[0]), f.upperBone(p.tree, p.legs[1]))
	upper := min(f.upperBone(p.tree, p.arms[0]), f.upperBone(p.tree, p.arms[1]))
	for side := range body.Joint(2) {
		leg, arm := p.legs[side], p.arms[side]
		assign(leg[femur:], body.LeftHip+side, body.LeftKnee+side, body.LeftAnkle+side, body.LeftFoot+side)
		assign(arm[:upper], body.LeftCollar+side)
		assign(arm[upper:], body.LeftShoulder+side, body.LeftElbow+side, body.LeftWrist+side, body.LeftHand+side)
	}
	for _, s := range p.order[1:] {
		if j := slices.Index(p.moved[:], s); j >= 0 {
			p.bones[s] = body.Joint(j)
		} else {
			p.bones[s] = p.bones[p.above[s]]
		}
	}
}

// straightenTrunk lines up the two sockets of each joint from the pelvis to the head, where that makes the figure taller.
func (p *posture) straightenTrunk(f *Figure) {
	head := p.neck[len(p.neck)-1]
	for _, s := range p.path(head) {
		near, far := f.Joints[p.joint[s]].from(s)
		axes := func(socket *Socket) mgl32.Quat { return p.solids[socket.Segment].turn.Mul(socket.Orientation.turn()) }
		turn, pivot := axes(far).Mul(axes(near).Conjugate()), p.pivotOf(f, s)
		below := pivot.Sub(f32.Mix(p.pivot(f, body.LeftHip), p.pivot(f, body.RightHip), 0.5))
		above := p.solids[head].centre.Sub(pivot)
		if angleBetween(below, turn.Rotate(above)) < angleBetween(below, above)-nearlyStraight/2 {
			p.turnBranch(s, about(pivot, turn))
		}
	}
}

// aim turns the bone from a joint to the next into a direction, unless it is within a tolerance of it.
// It returns the direction that the bone had.
func (p *posture) aim(f *Figure, j, next body.Joint, to mgl32.Vec3, tolerance float32) mgl32.Vec3 {
	if p.moved[j] == none {
		return to
	}
	pivot, end := p.pivot(f, j), p.solids[p.moved[j]].centre
	if p.moved[next] != none {
		end = p.pivot(f, next)
	}
	from := end.Sub(pivot)
	if angleBetween(from, to) > tolerance {
		p.turnBranch(p.moved[j], about(pivot, between(from, to)))
	}
	return from
}

func (p *posture) move(by placement) {
	for s := range p.solids {
		p.solids[s].placement = by.carry(p.solids[s].placement)
	}
}

func (p *posture) turnBranch(top int, by placement) {
	for _, s := range p.branch(top) {
		p.solids[s].placement = by.carry(p.solids[s].placement)
	}
}

func (p *posture) pivot(f *Figure, j body.Joint) mgl32.Vec3 { return p.pivotOf(f, p.moved[j]) }

// pivotOf returns where the joint above a segment has gone, which the segment above it tells.
func (p *posture) pivotOf(f *Figure, s int) mgl32.Vec3 {
	above := p.above[s]
	return p.solids[above].place(f.Segments[above].solid().local(f.pivot(p.tree, s)))
}

var (
	leftName  = regexp.MustCompile(`(?i)left|(^|[^\pL])l($|[^\pL])`)
	rightName = regexp.MustCompile(`(?i)right|(^|[^\pL])r($|[^\pL])`)
)

// facesBack goes by the feet, or else by the names, or else has the figure face along its file's axes.
func (f *Figure) facesBack(p *posture) bool {
	toes := float32(0)
	for _, ankle := range []body.Joint{body.LeftAnkle, body.RightAnkle} {
		if foot := p.moved[ankle]; foot != none {
			toes += p.solids[foot].centre.Sub(p.pivot(f, ankle)).Z() / p.solids[foot].reach(forward)
		}
	}
	if f32.Abs(toes) > 0.1 {
		return toes < 0
	}
	if name := f.Segments[p.legs[0][0]].Name; leftName.MatchString(name) != rightName.MatchString(name) {
		return rightName.MatchString(name)
	}
	pelvis := p.order[0]
	facing := f.Segments[pelvis].Orientation.turn().Mul(p.solids[pelvis].turn.Conjugate()).Rotate(forward)
	return facing[nearestAxis(facing)] < 0
}
