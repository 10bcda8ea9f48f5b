package bonecloth

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// joints are the places and turns of a figure's joints in the room. In the T-pose none is turned.
type joints [body.JointCount]bones.Pose

var unmoved = bones.Pose{Rotation: mgl32.QuatIdent()}

// jointsOf returns a rig's joints in a stance. Those of a figure that cannot be posed are all at the origin.
func jointsOf(rig *body.Rig, stance body.Stance) (all joints) {
	if rig == nil {
		for j := range all {
			all[j] = unmoved
		}
		return all
	}
	for j, bone := range rig.Bones(stance) {
		all[j] = bones.Pose{Position: bone.Mul4x1(rig.Joints[j].Vec4(1)).Vec3(), Rotation: mgl32.Mat4ToQuat(bone).Normalize()}
	}
	return all
}

// figure is the scene's body, and how it stood when the cloth was put on it.
type figure struct {
	player        *drape.Player
	bound         joints
	skin, normals []mgl32.Vec3 // as it stood then

	// Made when they are first needed.
	tree  func() *geom.PointTree // of the skin
	parts func() []part
}

func newFigure(sc scene.Scene) (*figure, error) {
	var from *body.Stance
	if rig := sc.Workrooms.Rig; rig.Worn {
		from = &rig.Stance
	}
	player, err := drape.NewPlayer(sc, from)
	if err != nil {
		return nil, err
	}
	b, shown := player.Body(), player.Figure()
	return &figure{
		player: player, bound: jointsOf(b.Rig, player.Stance()), skin: shown.Points, normals: shown.Normals,
		tree:  sync.OnceValue(func() *geom.PointTree { return geom.NewPointTree(shown.Points) }),
		parts: sync.OnceValue(func() []part { return partsOf(b) }),
	}, nil
}

// under returns the say that the parts of the trunk, and the head, have in the skin nearest to some points. It sums to 1.
func (f *figure) under(points []mgl32.Vec3) (say [body.JointCount]float32) {
	rig := f.player.Body().Rig
	if rig == nil {
		say[body.Pelvis] = 1
		return say
	}
	var total float32
	for _, p := range points {
		nearest, _ := f.tree().Closest(p, mgl32.MaxValue)
		for _, share := range rig.Skin[nearest.Index] {
			joint := share.Joint
			for joint.Twin() != joint || joint == body.Neck {
				joint = joint.Parent()
			}
			say[joint], total = say[joint]+share.Weight, total+share.Weight
		}
	}
	for joint := range say {
		say[joint] /= total
	}
	return say
}

// suiting returns the placement that puts a cloth on the figure: a ring round its waist, and anything else behind its shoulders.
func (f *figure) suiting(c *Cloth) scene.Placement {
	const behind = 0.03 // m
	m := f.player.Body().Measurements
	if m == nil || madeOnFigure(c.rig) || c.carriers != nil {
		return scene.Placement{}
	}
	tops, middle := c.tops()
	if c.ring() {
		return scene.Placement{Shift: mgl32.Vec3{m.Centre.X(), m.WaistHeight, m.Centre.Z()}.Sub(middle)}
	}
	var at scene.Placement
	low, high := geom.Bounds(tops)
	rear := middle.Z() - low.Z()
	if size := high.Sub(low); size.Z() > size.X() {
		at.Turn, rear = 90, high.X()-middle.X()
	}
	at.Shift = mgl32.Vec3{m.Centre.X(), m.ShoulderTip.Y(), m.BackZ - behind + rear}.Sub(middle)
	return at
}
