package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Figure is the body as the cloth last met it.
type Figure struct {
	Points    []mgl32.Vec3
	Normals   []mgl32.Vec3
	Triangles [][3]int32

	Body         *bodies.Body          // in the shape that the scene asks for; nil for a test stand
	Measurements *measure.Measurements // of that body as it stands; nil if it is not a person
	Form         *bodies.Form          // if it is shown as one; its points and triangles are then the form's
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

// Standing returns the figure as it was measured.
func (f *Figure) Standing() *Figure {
	if !f.Posed {
		return f
	}
	skin := f.Body.Mesh
	return &Figure{Points: skin.Points, Normals: geom.Normals(skin.Points, skin.Triangles), Triangles: skin.Triangles, Body: f.Body, Measurements: f.Measurements}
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
	whole := body.Mesh{Points: f.Points, Triangles: f.Triangles}
	if f.Form != nil {
		whole = f.Body.Mesh
	}
	if skin.Triangle < 0 || int(skin.Triangle) >= len(whole.Triangles) {
		return point, false
	}
	return blend(whole.Points, whole.Triangles[skin.Triangle], skin.Weights), true
}

// skinAt names a place in one of the figure's triangles by the whole body's, so that a pin stays in when that becomes a form.
func (f *Figure) skinAt(triangle int32, weights mgl32.Vec3) scene.BodyPoint {
	if f.Form == nil {
		return scene.BodyPoint{Triangle: triangle, Weights: weights}
	}
	whole, source := f.Body.Mesh, f.Form.Sources[triangle]
	t := whole.Triangles[source]
	weights, _ = geom.Within(blend(f.Points, f.Triangles[triangle], weights), [3]mgl32.Vec3{whole.Points[t[0]], whole.Points[t[1]], whole.Points[t[2]]})
	return scene.BodyPoint{Triangle: source, Weights: weights}
}

// nearest returns the place on the skin that is nearest to p, and how far off p is.
// The solver's obstacle belongs to another goroutine, and a click can afford one of its own.
func (f *Figure) nearest(p mgl32.Vec3) (scene.BodyPoint, float32) {
	obstacle, err := sim.NewObstacle(f.Points, f.Triangles)
	must(err)
	place := obstacle.Nearest(p)
	return f.skinAt(place.Triangle, place.Weights), place.Gap
}
