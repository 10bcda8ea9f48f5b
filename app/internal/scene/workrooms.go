package scene

import "github.com/pintuck-cloth/pintuck/app/internal/draw"

// Workroom is one of the places that the window can show.
type Workroom int

// The workrooms.
const (
	FittingRoom Workroom = iota
	Classroom
	BoneRoom
	PaintingTable
)

// AllWorkrooms lists them in order.
func AllWorkrooms() []Workroom { return []Workroom{FittingRoom, Classroom, BoneRoom, PaintingTable} }

func (w Workroom) String() string { return [...]string{"fitting", "classroom", "bones", "painting"}[w] }

// Workrooms is what is set up beside the fitting. It is saved and undone with the scene, but is no part of a design or its versions.
// Which room is open is kept too, so an undo is always seen to happen.
type Workrooms struct {
	Open   Workroom
	Lesson Lesson
	Rig    Rig
	Fit    Fit
	Swatch Swatch
	Light  Light
	Sketch *draw.Drawing // that is being drawn on the body, and has no cloth yet
}

func (w Workrooms) clone() Workrooms {
	w.Lesson, w.Rig, w.Fit, w.Swatch = w.Lesson.clone(), w.Rig.clone(), w.Fit.clone(), w.Swatch.clone()
	return w
}

func (w Workrooms) equal(v Workrooms) bool {
	return w.Open == v.Open && w.Lesson.Equal(v.Lesson) && w.Rig.equal(v.Rig) && w.Fit.Equal(v.Fit) && w.Swatch.Equal(v.Swatch) && w.Light == v.Light &&
		w.Sketch.Equal(v.Sketch)
}

// Furnished reports whether a room has anything to show.
func (w Workrooms) Furnished(room Workroom) bool {
	return room == FittingRoom || room == Classroom && w.Lesson.Name != "" || room == BoneRoom && w.Rig.Source != "" ||
		room == PaintingTable && w.Swatch.Size.X() > 0
}

// GoTo opens a room as it was left, unless nothing has been set up there.
func GoTo(room Workroom) Edit {
	return Edit{"Change room", func(s *Scene) {
		if s.Workrooms.Furnished(room) {
			s.Workrooms.Open = room
		}
	}}
}
