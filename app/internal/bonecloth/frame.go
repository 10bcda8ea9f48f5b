package bonecloth

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// Frame is one finished moment of a bone cloth: everything needed to draw or pick it.
type Frame struct {
	Cloth           *Cloth       // with the triangles and the links; replaced, never changed
	Bones           []Bone       // in the order of its skeleton
	Points, Normals []mgl32.Vec3 // of its mesh

	Figure     *drape.Figure     // nil if it is not there
	Ellipsoids []bones.Ellipsoid // that the links keep out of
	Carrier    scene.Carrier     // a joint, or none
	Clock      drape.Clock

	simulated float64 // s
	StepMs    float64 // mean wall time of the solver's latest steps
	Strain    float32 // how far the worst of the links that are solved is off its length, as a share of it

	joints joints
}

// Bone is a bone as it is now.
type Bone struct {
	Name string
	bones.Pose
	Hold     scene.BoneHold
	Joint    body.Joint // if it is attached
	InStrand bool       // if not, it follows its parent unless it is held
	Dragged  bool
}

// Snapshot describes the cloth as it stands, reusing the frame's buffers.
func (s *Session) Snapshot(f *Frame) {
	f.Cloth, f.Bones, f.Figure = s.cloth, f.Bones[:0], nil
	for i, pose := range s.solver.Poses() {
		h := s.holds[i]
		f.Bones = append(f.Bones, Bone{s.cloth.Skeleton[i].Name, pose, h.Hold, h.Joint, s.cloth.woven[i], s.hand != nil && s.hand.bone == i})
	}
	count := len(s.cloth.Model.Points)
	f.Points, f.Normals = slices.Grow(f.Points[:0], count)[:count], slices.Grow(f.Normals[:0], count)[:count]
	s.cloth.Model.Skin(s.Poses(), f.Points, f.Normals)

	if s.stage.figure != nil {
		f.Figure = s.stage.figure.player.Figure()
	}
	f.Ellipsoids, f.Carrier, f.Clock, f.joints = append(f.Ellipsoids[:0], s.obstacles()...), s.stage.carrier, s.clock(), s.stage.joints
	f.simulated, f.StepMs, f.Strain = float64(s.frames)*bones.StepSeconds, s.stepMs, f.strain(s.cloth.Vertical)
	if s.scene.Workrooms.Rig.Quality == bones.High {
		f.Strain = max(f.Strain, f.strain(s.cloth.Horizontal))
	}
}

func (f *Frame) strain(links []bones.Link) (worst float32) {
	for _, link := range links {
		worst = max(worst, mgl32.Abs(f.Bones[link.From].Position.Sub(f.Bones[link.To].Position).Len()/link.Length-1))
	}
	return worst
}

// attach returns the pin that keeps a bone at a point of the room, and from then on moves it with a joint of the figure.
func (f *Frame) attach(bone int, joint body.Joint, at mgl32.Vec3) scene.BonePin {
	offset := bones.Pose{Position: at}.Then(f.joints[joint].Inverse()).Position
	return scene.BonePin{Bone: f.Bones[bone].Name, Hold: scene.Attached, Joint: joint, Point: offset}
}

// PinAt returns the pin that keeps a bone at a point: on the joint that it is attached to or else the one that carries the rig,
// so that the figure does not walk away from it, and in the room if there is neither.
func (f *Frame) PinAt(bone int, at mgl32.Vec3) scene.BonePin {
	if b := f.Bones[bone]; b.Hold == scene.Attached && f.Figure != nil {
		return f.attach(bone, b.Joint, at)
	}
	if joint, carried := f.Carrier.Joint(); carried {
		return f.attach(bone, joint, at)
	}
	return scene.BonePin{Bone: f.Bones[bone].Name, Hold: scene.Held, Point: at}
}

// Suiting returns the placement that puts a cloth on a scene's figure: a ring round its waist, and anything else behind its shoulders.
func (c *Cloth) Suiting(sc scene.Scene) (scene.Placement, error) {
	on, err := newFigure(sc)
	if err != nil {
		return scene.Placement{}, err
	}
	return on.suiting(c), nil
}
