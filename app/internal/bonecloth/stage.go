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
	margin     float32 // that the ellipsoids have round the skin, m
	aboveFloor bool    // a rig that hangs from its origin is not to be flattened on the floor

	joints    joints
	obstacles []bones.Ellipsoid
}

func newStage(rig scene.Rig, c *Cloth, on *figure) stage {
	const belowFloor = -0.05 // m
	tops, middle := c.tops()
	turn := mgl32.QuatRotate(mgl32.DegToRad(rig.Placement.Turn), mgl32.Vec3{0, 1, 0})
	st := stage{placed: bones.Pose{Position: middle.Sub(turn.Rotate(middle)).Add(rig.Placement.Shift), Rotation: turn}, carrier: scene.NoCarrier}
	st.aboveFloor = !slices.ContainsFunc(c.Skeleton, func(b bones.Bone) bool { return b.Rest.Then(st.placed).Position.Y() < belowFloor })
	if st.joints = jointsOf(nil, body.Stance{}); !rig.Body {
		return st
	}
	// A knee can come up between four links, and the mesh bows in between two bones, each by a share of their spacing.
	st.figure, st.carrier, st.margin = on, rig.Carrier, min(0.008+0.12*c.usualLink(), 0.04)
	if st.carrier == scene.NearestCarrier {
		for i, top := range tops {
			tops[i] = turn.Rotate(top).Add(st.placed.Position)
		}
		st.carrier = scene.CarriedBy(on.under(tops))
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
}

// ellipsoids appends the figure's with its joints as given, and then moved as a whole.
func (st *stage) ellipsoids(all []bones.Ellipsoid, at *joints, moved bones.Pose) []bones.Ellipsoid {
	for _, p := range st.figure.parts() {
		margin := st.margin
		if p.joint >= body.LeftElbow { // they brush past the cloth, and would only dent it from further off
			margin *= 0.7
		}
		all = append(all, bones.Ellipsoid{Pose: p.Then(at[p.joint]).Then(moved), Radii: p.Radii.Add(mgl32.Vec3{margin, margin, margin})})
	}
	return all
}

// restObstacles returns the ellipsoids as they lie against the cloth's rest pose.
func (st *stage) restObstacles() []bones.Ellipsoid {
	if st.figure == nil {
		return nil
	}
	return st.ellipsoids(nil, &st.figure.bound, st.placed.Inverse())
}

// carried is the motion that takes the rig from its source's coordinates to where a carrier has it now.
func (st *stage) carried(by scene.Carrier) bones.Pose {
	if joint, ok := by.Joint(); ok && st.figure != nil {
		return st.placed.Then(st.figure.bound[joint].Inverse()).Then(st.joints[joint])
	}
	return st.placed
}
