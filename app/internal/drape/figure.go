package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Figure is the body as the cloth last met it.
type Figure struct {
	Points    []mgl32.Vec3
	Normals   []mgl32.Vec3
	Triangles [][3]int32

	Body         *bodies.Body          // in the shape that the scene asks for; nil for a test stand
	Measurements *measure.Measurements // of that body as it stands; nil if it is not a person
	Stance       body.Stance
	Posed        bool // it has left the stance, or the place, in which it was measured

	poser *motion.Poser
	away  mgl32.Vec3 // from where its pose or motion would have it, m
}

// Still returns a scene's figure with nothing on, in its pose or at its motion's time.
func Still(sc scene.Scene) (*Figure, error) {
	w, err := newWearer(sc)
	if err != nil {
		return nil, err
	}
	if w.mover.arrive() {
		w.show(w.body.Rig.Mesh(w.mover.stance).Points)
	}
	return w.figure, nil
}

// Joints returns where the joints are, and false if the figure has none.
func (f *Figure) Joints() (joints [body.JointCount]mgl32.Vec3, ok bool) {
	if f.poser == nil {
		return joints, false
	}
	return f.Body.Rig.JointsAt(f.Stance), true
}

// Tape returns the path of a measuring tape, if the figure has it.
func (f *Figure) Tape(kind measure.Kind) []mgl32.Vec3 {
	switch {
	case f.Measurements == nil:
		return nil
	case f.Posed:
		return f.Body.TapeIn(f.Stance, kind)
	}
	return f.Measurements.Tapes[kind]
}

// kneeHeight is that of a measured figure's lower knee, or its pelvis if it crouches lower still, m.
func (f *Figure) kneeHeight() float32 {
	if joints, _ := f.Joints(); f.Posed {
		return min(joints[body.LeftKnee].Y(), joints[body.RightKnee].Y(), joints[body.Pelvis].Y())
	}
	return f.Measurements.KneeHeight
}

// Reach returns the pose in which a joint has been drawn as far towards a point as its limits allow.
func (f *Figure) Reach(handle body.Joint, to mgl32.Vec3) body.Pose {
	away := f.Stance.Shift.Sub(f.poser.Stance(f.Stance.Pose).Shift) // a motion may have led it elsewhere
	return f.poser.Drag(f.Stance.Pose, handle, to.Sub(away))
}

// at returns where a place on the skin is now, and false if the figure has no such place.
func (f *Figure) at(skin scene.BodyPoint) (point mgl32.Vec3, ok bool) {
	if skin.Triangle < 0 || int(skin.Triangle) >= len(f.Triangles) {
		return point, false
	}
	for k, v := range f.Triangles[skin.Triangle] {
		point = point.Add(f.Points[v].Mul(skin.Weights[k]))
	}
	return point, true
}

// nearest returns the place on the skin that is nearest to p, and how far off p is.
// The solver's obstacle belongs to another goroutine, and a click can afford one of its own.
func (f *Figure) nearest(p mgl32.Vec3) (scene.BodyPoint, float32) {
	obstacle, err := sim.NewObstacle(f.Points, f.Triangles)
	must(err)
	place := obstacle.Nearest(p)
	return scene.BodyPoint{Triangle: place.Triangle, Weights: place.Weights}, place.Gap
}
