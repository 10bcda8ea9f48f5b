package motion

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// sketch is a pose of the ideal figure while it is being written. Its angles are in degrees.
type sketch struct{ body.Pose }

// The sides, as indices of legs and arms.
const left, right = 0, 1

// set turns a joint, or on the right its twin the mirrored way, by each rotation in turn.
func (s *sketch) set(side int, j body.Joint, rotations ...mgl32.Vec3) {
	q := mgl32.QuatIdent()
	for _, r := range rotations {
		q = quatOf(r.Mul(degree)).Mul(q)
	}
	if side == left {
		s.Pose[j] = vectorOf(q)
	} else {
		s.Pose[j.Twin()] = mirrored(vectorOf(q))
	}
}

func aboutX(angle float32) mgl32.Vec3 { return leftward.Mul(angle) }
func aboutY(angle float32) mgl32.Vec3 { return upward.Mul(angle) }
func aboutZ(angle float32) mgl32.Vec3 { return forward.Mul(angle) }

// arm lifts an arm that hangs with its palm to the thigh: out to the side, then ahead.
func (s *sketch) arm(side int, out, ahead, elbow float32) {
	s.set(side, body.LeftShoulder, aboutZ(out-90), aboutX(-ahead))
	s.set(side, body.LeftElbow, aboutX(15), aboutY(-elbow))
	s.set(side, body.LeftWrist, aboutZ(-6))
}

// leg does the same for a leg. With ankle = ahead - knee, the sole stays level.
func (s *sketch) leg(side int, out, ahead, knee, ankle float32) {
	const toesOut = 5
	s.set(side, body.LeftHip, aboutY(toesOut), aboutZ(out), aboutX(-ahead))
	s.set(side, body.LeftKnee, aboutX(knee))
	s.set(side, body.LeftAnkle, aboutZ(-out), aboutX(ankle))
}

// stoop tips the pelvis forward, and curls the spine and the neck.
func (s *sketch) stoop(pelvis, spine, neck float32) {
	s.set(left, body.Pelvis, aboutX(pelvis))
	for j, angle := range map[body.Joint]float32{
		body.Spine1: 0.4 * spine, body.Spine2: 0.35 * spine, body.Spine3: 0.25 * spine, body.Neck: neck / 2, body.Head: neck / 2,
	} {
		s.set(left, j, aboutX(angle))
	}
}

type namedPose struct {
	name, label string
	draw        func(s *sketch, side int)
}

var poses = []namedPose{
	{"a", "A-pose", nil},
	{"t", "T-pose", func(s *sketch, side int) { s.leg(side, 4, 0, 0, 0) }},
	{"relaxed", "Relaxed", func(s *sketch, side int) {
		s.arm(side, 10, -2, 16)
		s.leg(side, 1, 1, 3, -2)
	}},
	{"arms-up", "Arms up", func(s *sketch, side int) {
		s.stoop(0, -4, 0)
		s.set(side, body.LeftShoulder, aboutX(-55), aboutZ(68), aboutX(10))
		s.set(side, body.LeftElbow, aboutX(-30), aboutY(-10))
		s.leg(side, 2, 0, 0, 0)
	}},
	{"reach", "Reach", func(s *sketch, side int) {
		s.stoop(2, 5, -6)
		s.set(side, body.LeftCollar, aboutY(-14), aboutZ(4))
		s.set(side, body.LeftShoulder, aboutX(-30), aboutY(-66))
		s.set(side, body.LeftElbow, aboutY(-8))
		s.leg(side, 2, 2, 0, 0)
	}},
	{"stride", "Stride", func(s *sketch, side int) {
		s.stoop(2, 0, -2)
		if side == left {
			s.arm(side, 11, -20, 14)
			s.leg(side, 1, 23, 8, 11)
		} else {
			s.arm(side, 9, 20, 32)
			s.leg(side, 1, -15, 10, -11)
			s.set(side, body.LeftFoot, aboutX(-16))
		}
	}},
	{"sit", "Sit", func(s *sketch, side int) {
		s.stoop(-14, 17, -3)
		s.arm(side, 14, 14, 58)
		s.set(side, body.LeftElbow, aboutX(65), aboutY(-58))
		s.leg(side, 4, 71, 85, 0)
	}},
	{"bend", "Bend", func(s *sketch, side int) {
		s.stoop(38, 32, -24)
		s.arm(side, 10, 62, 14)
		s.leg(side, 3, 38, 10, -10)
	}},
}

// PoseNames lists the named poses. The first is the one in which a body is measured and dressed.
func PoseNames() []string {
	names := make([]string, len(poses))
	for i, pose := range poses {
		names[i] = pose.name
	}
	return names
}

// ParsePose returns the name of a pose as PoseNames has it, given as a person might type it.
func ParsePose(name string) (string, error) {
	for _, pose := range poses {
		if strings.TrimSuffix(letters(name), "pose") == letters(pose.name) {
			return pose.name, nil
		}
	}
	return "", fmt.Errorf("there is no pose called %q; there are %s", name, strings.Join(PoseNames(), ", "))
}

// letters returns a name's letters and digits, in lower case.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// poseCalled returns the standing pose for an unknown name.
func poseCalled(name string) namedPose {
	name, _ = ParsePose(name)
	return poses[max(slices.Index(PoseNames(), name), 0)]
}

// PoseLabel returns what a button calls the pose.
func PoseLabel(name string) string { return poseCalled(name).label }

// Named returns a named pose, fitted to the rig. An unknown name gives the standing pose.
func (p *Poser) Named(name string) body.Pose {
	draw := poseCalled(name).draw
	if draw == nil {
		return p.rig.Standing
	}
	var s sketch
	draw(&s, left)
	draw(&s, right)
	t := turnsOf(&s.Pose)
	t.shrug()
	return p.plant(p.settle(p.fit(t)))
}

// plant bends the leg that reaches lower until both feet are on one floor.
func (p *Poser) plant(pose body.Pose) body.Pose {
	const even = 5e-4 // m
	bones := p.rig.Bones(body.Stance{Pose: pose})
	step, lower := p.soleHeight(&bones, right)-p.soleHeight(&bones, left), &legs[left]
	if mgl32.Abs(step) < even {
		return pose
	}
	if step < 0 {
		step, lower = -step, &legs[right]
	}
	t := turnsOf(&pose)
	lower.reach(&t, &p.rig.Joints, t.place(&p.rig.Joints)[lower.end].Add(upward.Mul(step)))
	return p.settle(t.pose())
}

// shrug lifts the collar bones of the ideal figure with arms that rise, as a shoulder blade does.
// Many clips leave them still, which folds the top of the shoulder.
func (t *turns) shrug() {
	const most = 26 * degree
	for _, l := range arms {
		collar := l.root.Parent()
		up := t[body.Spine3].Rotate(upward)
		wanted := most * f32.Ramp(-0.1, 1.1, t[l.root].Rotate(l.along).Dot(up))
		bone := t[collar].Rotate(l.along)
		if lack := wanted - max(bone.Dot(up), 0); lack > 0 {
			t[collar] = quatOf(bone.Cross(up).Mul(lack)).Mul(t[collar])
		}
	}
}
