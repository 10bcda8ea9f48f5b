package motion

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// studio is one way of writing BVH files. In its chains of names, % stands for the side.
// A name after + is a helper halfway along a bone, and one after = lies where its parent does.
type studio struct {
	sides           [2]string
	spine, arm, leg string // pelvis to head, collar to wrist, hip to toes

	unit         float32    // in a length of the leg; 1 if not given
	axes         mgl32.Vec3 // the rotation vector from ours to the file's
	order        string     // of the rotations; ZYX if not given
	droop, splay float32    // of the arms and the legs at rest, degrees
	ownAxes      bool       // every bone lies along its own x
}

var cmu = studio{
	sides: [2]string{"Left", "Right"}, unit: 15, splay: 20,
	spine: "Hips,LowerBack,Spine,Spine1,Neck,+Neck1,Head", arm: "%Shoulder,%Arm,%ForeArm,%Hand", leg: "=%HipJoint,%UpLeg,%Leg,%Foot,%ToeBase",
}

// bonesOf holds the way from each joint's parent to it, on the left of the ideal figure.
var bonesOf = [body.JointCount]mgl32.Vec3{
	body.Spine1: {0, 0.12, 0}, body.Spine2: {0, 0.14, 0}, body.Spine3: {0, 0.14, 0}, body.Neck: {0, 0.25, 0}, body.Head: {0, 0.12, 0},
	body.LeftCollar: {0.04, 0.18, 0}, body.LeftShoulder: {0.17, 0, 0}, body.LeftElbow: {0.34, 0, 0}, body.LeftWrist: {0.3, 0, 0},
	body.LeftHip: {0.11, 0, 0}, body.LeftKnee: {0, -0.5, 0}, body.LeftAnkle: {0, -0.5, 0}, body.LeftFoot: {0, -0.08, 0.16},
}

// take is a file being written.
type take struct {
	studio
	strings.Builder
	nodes []takeNode
}

type takeNode struct {
	follows body.Joint
	parent  int
}

// film writes a clip down as the studio would.
func (s studio) film(clip *Clip) string {
	s.unit, s.order = cmp.Or(s.unit, 1), cmp.Or(s.order, "ZYX")
	f := &take{studio: s}
	f.WriteString("HIERARCHY\n")
	f.chain(strings.Split(s.spine, ","), trunk, -1, left, mgl32.Vec3{})
	fmt.Fprintf(f, "MOTION\nFrames: %d\nFrame Time: %.7f\n", len(clip.keys), clip.interval)
	for i := range clip.keys {
		k := &clip.keys[i]
		at := quatOf(s.axes).Rotate(k.place.Add(upward)).Mul(s.unit)
		fmt.Fprintf(f, "%.5f %.5f %.5f", at[0], at[1], at[2])
		for _, n := range f.nodes {
			above := quatOf(s.axes).Conjugate()
			if n.parent >= 0 {
				j := f.nodes[n.parent].follows
				above = k.turns[j].Mul(s.frame(j))
			}
			angles := eulerOf(above.Conjugate().Mul(k.turns[n.follows].Mul(s.frame(n.follows))), s.order)
			fmt.Fprintf(f, " %.4f %.4f %.4f", angles[0], angles[1], angles[2])
		}
		f.WriteString("\n")
	}
	return f.String()
}

// frame turns the file's axes for a bone into those of the ideal T-pose.
func (s studio) frame(j body.Joint) mgl32.Quat {
	along, lowered := upward, mgl32.QuatIdent()
	for i, l := range &limbs {
		if j == l.root || j == l.middle || j == l.end || j == l.tip {
			along, lowered = l.along, mgl32.QuatRotate([4]float32{s.splay, -s.splay, -s.droop, s.droop}[i]*degree, forward)
		}
	}
	if s.ownAxes {
		return arc(leftward, along)
	}
	return quatOf(s.axes).Mul(lowered).Conjugate()
}

// chain writes nested joints. Passed is how far helpers have come along the bone to the first.
func (f *take) chain(names []string, joints []body.Joint, parent, side int, passed mgl32.Vec3) {
	if len(names) == 0 {
		f.WriteString("End Site\n{\nOFFSET 0 0 0\n}\n")
		return
	}
	j, way := joints[0], bonesOf[joints[0]]
	if side == right {
		j, way[0] = j.Twin(), -way[0]
	}
	offset, isJoint := way.Sub(passed), false
	switch names[0][0] {
	case '+':
		j, offset, passed = j.Parent(), way.Mul(0.5), way.Mul(0.5)
	case '=':
		j, offset = j.Parent(), mgl32.Vec3{}
	default:
		joints, passed, isJoint = joints[1:], mgl32.Vec3{}, true
	}
	kind, channels := "ROOT", "6 Xposition Yposition Zposition"
	if parent >= 0 {
		kind, channels, offset = "JOINT", "3", f.frame(f.nodes[parent].follows).Conjugate().Rotate(offset).Mul(f.unit)
	}
	name := strings.ReplaceAll(strings.TrimLeft(names[0], "+="), "%", f.sides[side])
	fmt.Fprintf(f, "%s %s\n{\nOFFSET %.6f %.6f %.6f\nCHANNELS %s %crotation %crotation %crotation\n",
		kind, name, offset[0], offset[1], offset[2], channels, f.order[0], f.order[1], f.order[2])
	self := len(f.nodes)
	f.nodes = append(f.nodes, takeNode{j, parent})
	for limbSide := range 2 {
		if isJoint && j == body.Pelvis {
			f.chain(strings.Split(f.leg, ","), []body.Joint{body.LeftHip, body.LeftKnee, body.LeftAnkle, body.LeftFoot}, self, limbSide, passed)
		} else if isJoint && j == body.Spine3 {
			f.chain(strings.Split(f.arm, ","), []body.Joint{body.LeftCollar, body.LeftShoulder, body.LeftElbow, body.LeftWrist, body.LeftHand}, self, limbSide, passed)
		}
	}
	f.chain(names[1:], joints, self, side, passed)
	f.WriteString("}\n")
}

// eulerOf returns the angles, in degrees, whose rotations multiply in the given order to q.
func eulerOf(q mgl32.Quat, order string) [3]float32 {
	i, j, k, m := int(order[0]-'X'), int(order[1]-'X'), int(order[2]-'X'), q.Normalize().Mat4()
	sign := float32(1)
	if j != (i+1)%3 {
		sign = -1
	}
	// The last angle is what the first two leave, which stays exact where the first is all but undefined.
	first := f32.Atan2(-sign*m.At(j, k), m.At(k, k))
	second := f32.Atan2(sign*m.At(i, k), float32(math.Hypot(float64(m.At(j, k)), float64(m.At(k, k)))))
	axes := mgl32.Ident3()
	rest := mgl32.QuatRotate(first, axes.Col(i)).Mul(mgl32.QuatRotate(second, axes.Col(j))).Conjugate().Mul(q)
	return [3]float32{first / degree, second / degree, vectorOf(rest)[k] / degree}
}

// excerpt returns a copy of some keys of a clip.
func excerpt(c *Clip, from, count, every int) *Clip {
	part := &Clip{interval: c.interval * float64(every)}
	for i := range count {
		part.keys = append(part.keys, c.keys[from+i*every])
	}
	return part
}

func written(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "take.bvh")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func loaded(t testing.TB, nameOrPath string) *Clip {
	t.Helper()
	clip, err := Load(nameOrPath)
	if err != nil {
		t.Fatal(err)
	}
	return clip
}
