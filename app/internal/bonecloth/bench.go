package bonecloth

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// Bench is a Session for someone who is setting a rig up, and must pass through settings that make no cloth.
// It takes those too: it then shows the mesh standing still, and says what to change. It refuses only files that cannot be used.
type Bench struct {
	session *Session // nil until this source has made cloth
	bare    *Cloth   // the source with no strands, while there is no session
	scene   *scene.Scene
	trouble error
	paused  bool
	coats   *Coats
}

// Sight is a Frame, and what the bench has to add to it.
type Sight struct {
	Frame
	Coats   *Coats
	Trouble error // why the scene's rig makes no cloth, if it does not
	Moment  Moment
}

// Moment is the same for two sights that look the same.
type Moment struct {
	scene  *scene.Scene
	frames int
}

// OpenBench is Open for a Bench.
func OpenBench(sc scene.Scene) (*Bench, error) {
	b := new(Bench)
	if err := b.Apply(sc); err != nil {
		return nil, err
	}
	return b, nil
}

// Apply takes up a changed scene. On an error nothing has changed.
func (b *Bench) Apply(sc scene.Scene) error {
	next, rig := *b, sc.Workrooms.Rig
	sameSource := b.scene != nil && rig.Source == b.scene.Workrooms.Rig.Source
	if !sameSource {
		next.session, next.bare = nil, nil
	}
	if next.scene = &sc; next.session == nil {
		next.session, next.trouble = Open(sc)
	} else {
		next.trouble = next.session.Apply(sc)
	}
	switch {
	case next.trouble == nil:
	case sameSource && rig.Strands != "" && rig.Strands != b.scene.Workrooms.Rig.Strands: // which is mended in the file, and not here
		return next.trouble
	case next.session == nil && next.bare == nil:
		if next.session = withUsualStrands(sc); next.session != nil {
			break
		}
		if next.bare = bareCloth(rig); next.bare == nil {
			return next.trouble
		}
	}
	*b = next
	return nil
}

// withUsualStrands opens a rig as it would be before its strands were chosen, or returns nil.
func withUsualStrands(sc scene.Scene) *Session {
	rig := &sc.Workrooms.Rig
	rig.Radius, rig.Strands = 0, ""
	session, _ := Open(sc)
	return session
}

// bareCloth returns a file's mesh and bones, or nil if it cannot be read.
func bareCloth(rig scene.Rig) *Cloth {
	file, note, err := read(rig.Source)
	if err != nil || rig.BuiltIn() != "" {
		return nil
	}
	c := &Cloth{Model: file, Note: note, file: file}
	for _, j := range file.Joints {
		c.Skeleton = append(c.Skeleton, bones.Bone{Name: j.Name, Parent: j.Parent, Rest: bones.Pose(j.Rest)})
	}
	c.Suggested, _ = c.Skeleton.SuggestRadius()
	return c
}

// Handle acts on the session, if there is cloth.
func (b *Bench) Handle(act func(*Session)) {
	if b.session != nil {
		act(b.session)
	}
}

// SetPaused stops time, except while the figure is on its way to a new pose, which would otherwise not show.
func (b *Bench) SetPaused(paused bool) { b.paused = paused }

// Step is the session's. Call it only while the bench is not Settled.
func (b *Bench) Step() { b.session.Step() }

// Settled reports whether there is no step to take.
func (b *Bench) Settled() bool {
	return b.trouble != nil || b.session.Settled() || b.paused && !b.session.easing()
}

// Snapshot describes the bench as it stands, reusing the sight's buffers.
func (b *Bench) Snapshot(s *Sight) {
	s.Trouble, s.Moment = b.trouble, Moment{scene: b.scene}
	if b.session != nil {
		b.session.Snapshot(&s.Frame)
		s.Moment.frames = b.session.frames
	} else {
		s.Frame = b.bare.atRest()
	}
	if b.coats == nil || b.coats.model != s.Cloth.Model {
		b.coats = coatsOf(s.Cloth.Model, b.coats)
	}
	s.Coats = b.coats
}

func (c *Cloth) atRest() Frame {
	f := Frame{Cloth: c, Points: append([]mgl32.Vec3(nil), c.Model.Points...), Carrier: scene.NoCarrier}
	if f.Normals = append(f.Normals, c.Model.Normals...); len(f.Normals) != len(f.Points) {
		f.Normals = meshio.SmoothNormals(f.Points, c.Model.Triangles)
	}
	for _, bone := range c.Skeleton {
		f.Bones = append(f.Bones, Bone{Name: bone.Name, Pose: bone.Rest, Hold: scene.Unpinned})
	}
	return f
}

// Skinned reports whether the source is a file with bones of its own.
func (c *Cloth) Skinned() bool { return c.file != nil && c.file.Joints != nil }

// Toggle returns the edit that lets a held bone go, or pins a free one: where it is, unless its strand had it pinned.
func (f *Frame) Toggle(bone int) scene.Edit {
	switch b := f.Bones[bone]; {
	case (b.Hold == scene.Unpinned) == f.Cloth.pinned[bone]:
		return scene.RestoreBone(b.Name)
	case b.Hold == scene.Unpinned:
		return scene.PinBone(f.PinAt(bone, b.Position))
	default:
		return scene.PinBone(scene.BonePin{Bone: b.Name, Hold: scene.Unpinned})
	}
}

// Fasten returns the pin that takes a bone to the skin over a joint, on the side that it comes from. There must be a figure.
func (f *Frame) Fasten(bone int, joint body.Joint) scene.BonePin {
	const ease, deepest = 0.02, 0.25 // m
	centre := f.joints[joint].Position
	way := f.Bones[bone].Position.Sub(centre)
	if way.Len() < ease {
		return f.attach(bone, joint, f.Bones[bone].Position)
	}
	out := drape.Ray{Origin: centre, Direction: way.Normalize()}
	depth, met := out.Reach(f.Figure.Points, f.Figure.Triangles)
	if !met || depth > deepest { // it runs along a limb
		depth = ease
	}
	return f.attach(bone, joint, centre.Add(out.Direction.Mul(depth+ease)))
}

// Fastened reports whether a bone is attached to a joint other than the one that carries the whole rig.
func (f *Frame) Fastened(bone int) bool {
	return f.Bones[bone].Hold == scene.Attached && f.Carrier != scene.CarriedBy(f.Bones[bone].Joint)
}
