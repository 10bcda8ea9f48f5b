package bonecloth

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// stage is where the cloth is placed, and the figure that carries it and gets in its way.
type stage struct {
	figure     *figure    // nil if it is not there
	placed     bones.Pose // the motion from the source's coordinates to the room's, before the figure has moved
	carrier    scene.Carrier
	shares     [body.JointCount]float32 // of the joints in the skin under the pins, if the carrier is the nearest
	middle     mgl32.Vec3               // of the pins, as placed
	margin     float32                  // that the ellipsoids have round the skin, m
	underArms  bool                     // it is a skirt, which a full margin round the hands would press into the legs
	aboveFloor bool                     // a rig that hangs from its origin is not to be flattened on the floor

	joints    joints
	motion    bones.Pose // that takes the rig from its source's coordinates to where it is carried now
	obstacles []bones.Ellipsoid
}

func newStage(rig scene.Rig, c *Cloth, on *figure) stage {
	const belowFloor = -0.05 // m
	tops, middle := c.tops()
	turn := mgl32.QuatRotate(mgl32.DegToRad(rig.Placement.Turn), mgl32.Vec3{0, 1, 0})
	st := stage{placed: bones.Pose{Position: middle.Sub(turn.Rotate(middle)).Add(rig.Placement.Shift), Rotation: turn}, carrier: scene.NoCarrier}
	st.aboveFloor = !slices.ContainsFunc(c.Skeleton, func(b bones.Bone) bool { return b.Rest.Then(st.placed).Position.Y() < belowFloor })
	if st.joints, st.motion = jointsOf(nil, body.Stance{}), st.placed; !rig.Body {
		return st
	}
	// A knee can come up between four links, and the mesh bows in between two bones, each by a share of their spacing.
	st.figure, st.carrier, st.margin = on, rig.Carrier, min(0.008+0.12*c.usualLink(), 0.04)
	st.underArms = c.ring() && middle.Y()+rig.Placement.Shift.Y() < on.bound[body.Spine3].Position.Y()
	if st.carrier == scene.NearestCarrier {
		for i, top := range tops {
			tops[i] = turn.Rotate(top).Add(st.placed.Position)
		}
		st.shares, st.middle = on.under(tops), middle.Add(rig.Placement.Shift)
		st.carrier = scene.CarriedBy(body.Joint(slices.Index(st.shares[:], slices.Max(st.shares[:]))))
	}
	st.pose()
	return st
}

// step moves the figure on by a frame, and reports whether it had to.
func (st *stage) step() (moved bool) {
	if st.figure == nil {
		return false
	}
	for range int(math.Round(bones.StepSeconds / drape.StepSeconds)) {
		moved = st.figure.player.Step() || moved
	}
	if moved {
		st.pose()
	}
	return moved
}

func (st *stage) pose() {
	player := st.figure.player
	st.joints = jointsOf(player.Body().Rig, player.Stance())
	st.obstacles = st.ellipsoids(st.obstacles[:0], &st.joints, unmoved)
	if st.motion = st.carried(st.carrier); st.shares != [body.JointCount]float32{} {
		st.motion = st.placed.Then(st.skinMotion())
	}
}

// skinMotion blends the joints' motions as the skin under the pins does, since a waist bends half with the pelvis and half with the spine.
func (st *stage) skinMotion() bones.Pose {
	var turn mgl32.Quat
	var middle mgl32.Vec3
	for joint, share := range st.shares {
		moved := st.figure.bound[joint].Inverse().Then(st.joints[joint])
		middle = middle.Add(bones.Pose{Position: st.middle}.Then(moved).Position.Mul(share))
		if turn.Dot(moved.Rotation) < 0 {
			share = -share
		}
		turn = turn.Add(moved.Rotation.Scale(share))
	}
	turn = turn.Normalize()
	return bones.Pose{Position: middle.Sub(turn.Rotate(st.middle)), Rotation: turn}
}

// ellipsoids appends the figure's with its joints as given, and then moved as a whole.
func (st *stage) ellipsoids(all []bones.Ellipsoid, at *joints, moved bones.Pose) []bones.Ellipsoid {
	for _, p := range st.figure.parts() {
		margin := st.margin
		if st.underArms && p.joint >= body.LeftElbow {
			margin /= 2
		}
		all = append(all, bones.Ellipsoid{Pose: p.Then(at[p.joint]).Then(moved), Radii: p.Radii.Add(mgl32.Vec3{margin, margin, margin})})
	}
	return all
}

// fit tells a solver how its cloth lies against the figure at rest.
func (st *stage) fit(solver *bones.Cloth, c *Cloth) {
	if st.figure == nil {
		return
	}
	for bone, depth := range c.folds(st.figure, st.placed) {
		solver.Pad(bone, depth)
	}
	solver.Nestle(st.ellipsoids(nil, &st.figure.bound, st.placed.Inverse()))
}

// carried is the motion that takes the rig from its source's coordinates to where a carrier has it now.
func (st *stage) carried(by scene.Carrier) bones.Pose {
	if joint, ok := by.Joint(); ok && st.figure != nil {
		return st.placed.Then(st.figure.bound[joint].Inverse()).Then(st.joints[joint])
	}
	return st.placed
}
