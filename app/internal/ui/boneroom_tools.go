//go:build cgo

package ui

import (
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (r *boneRoom) tools(b box) { r.segments(b, r.toolActions()[:2]...) }

func (r *boneRoom) toolActions() []action {
	return []action{{
		name: "Pin", tip: "Click a bone to pin or unpin it. Drag a free one to pull it, or a pinned one to move it", shortcut: shortcut{key: glfw.KeyQ},
		chosen: !r.attaching, run: func() { r.attaching = false },
	}, {
		name: "Attach", tip: "Drag a bone to a joint's dot, or click the one and then the other", shortcut: shortcut{key: glfw.KeyA},
		chosen: r.attaching, run: func() { r.attaching, r.look.Bones, r.page = true, true, bonePinsPage },
	}, r.showBonesAction(), r.showEllipsoidsAction(), r.restoreBonesAction()}
}

func (r *boneRoom) showBonesAction() action {
	a := toggled("Show bones", "", "Draw the bones and their links over the cloth", &r.look.Bones)
	a.shortcut = shortcut{key: glfw.KeyB}
	return a
}

func (r *boneRoom) boneUnder(pointer mgl32.Vec2) (s *bonecloth.Sight, bone int, ok bool) {
	if s = r.cloth(); s == nil || !r.look.Bones {
		return nil, 0, false
	}
	bone, ok = view.BoneAt(s, r.viewport.camera, r.viewport.box.size(), pointer)
	return s, bone, ok
}

// jointDots returns the joints that a bone can be dropped on: all of them, while the attach tool is in hand.
func (r *boneRoom) jointDots() (dots []handle) {
	s := r.cloth()
	if !r.attaching || s == nil || s.Figure == nil {
		return nil
	}
	joints, jointed := s.Figure.Joints()
	for joint, point := range joints {
		if seen, inFront := r.viewport.camera.Project(point, r.viewport.box.size()); inFront && jointed {
			dots = append(dots, handle{body.Joint(joint), point, seen})
		}
	}
	return dots
}

func (r *boneRoom) jointUnder(pointer mgl32.Vec2, reach float32) (found handle, ok bool) {
	for _, dot := range r.jointDots() {
		if distance := dot.seen.Sub(pointer).Len(); distance < reach {
			found, ok, reach = dot, true, distance
		}
	}
	return found, ok
}

// dotReach is how near a joint's dot a click is meant for that and not for a bone, points.
const dotReach = 7

func (r *boneRoom) pointAt(pointer mgl32.Vec2) {
	if dot, ok := r.jointUnder(pointer, dotReach); ok {
		r.lightJoint(dot, pointer)
	} else if s, bone, ok := r.boneUnder(pointer); ok {
		r.viewport.cursor = glfw.HandCursor
		r.ringBone(s.Bones[bone].Position, white)
		r.remark(pointer, s.Bones[bone].Name+", "+holdOf(s, bone))
	}
}

func (r *boneRoom) lightJoint(dot handle, pointer mgl32.Vec2) {
	r.viewport.cursor = glfw.HandCursor
	r.drawHandle(dot.seen, 7)
	r.remark(pointer, userfile.Capitalised(jointTitle(dot.joint)))
}

func (r *boneRoom) beginGesture(pointer mgl32.Vec2) gesture {
	if dot, onDot := r.jointUnder(pointer, dotReach); onDot {
		if s, bone, ok := r.selectedBone(); ok {
			return clickOrDrag(pointer, r.later(s.Bones[bone].Name, func(s *bonecloth.Sight, bone int) { r.attach(s, bone, dot.joint) }), func(mgl32.Vec2, bool) {})
		}
	}
	s, bone, ok := r.boneUnder(pointer)
	if !ok {
		return nil
	}
	b := s.Bones[bone]
	if r.selected = b.Name; r.attaching {
		return clickOrDrag(pointer, func() {}, r.attachGesture())
	}
	drag := r.moveGesture(pointer, b.Position)
	if b.Hold == scene.Unpinned {
		drag = r.tugGesture(pointer, b.Position)
	}
	return clickOrDrag(pointer, r.later(b.Name, func(s *bonecloth.Sight, bone int) { r.edit(s.Toggle(bone)) }), drag)
}

// later acts on a bone as it is by then, if it is still the selected one. A sight is only lent, and an undo may come in between.
func (r *boneRoom) later(name string, act func(s *bonecloth.Sight, bone int)) func() {
	return func() {
		if s, bone, ok := r.selectedBone(); ok && r.selected == name {
			act(s, bone)
		}
	}
}

func (r *boneRoom) attach(s *bonecloth.Sight, bone int, joint body.Joint) {
	if s.Figure != nil {
		r.edit(scene.PinBone(s.Fasten(bone, joint)))
	}
}

// hand returns where a point that was taken hold of at start is drawn to. It goes along with the camera, and so with the figure.
func (r *boneRoom) hand(start mgl32.Vec2, point mgl32.Vec3) func(pointer mgl32.Vec2) mgl32.Vec3 {
	v, leash := &r.viewport, r.viewport.leash
	return func(pointer mgl32.Vec2) mgl32.Vec3 {
		if v.cursor = glfw.HandCursor; r.paused {
			r.remark(pointer, "Paused. Space lets the cloth move")
		}
		return v.carry(point.Add(v.leash.Sub(leash)), start, pointer)
	}
}

// tugGesture draws the selected bone after the pointer. That is not an edit: let go, and it falls back.
func (r *boneRoom) tugGesture(start mgl32.Vec2, point mgl32.Vec3) gesture {
	hand, last := r.hand(start, point), point
	return func(pointer mgl32.Vec2, held bool) {
		_, bone, ok := r.selectedBone()
		if to := hand(pointer); !held || !ok {
			r.handle((*bonecloth.Session).Drop)
		} else if to != last { // so that cloth held still can come to rest
			r.handle(func(s *bonecloth.Session) { s.Drag(bone, to) })
			last = to
		}
	}
}

// moveGesture moves the selected bone's pin, as one undo step.
func (r *boneRoom) moveGesture(start mgl32.Vec2, point mgl32.Vec3) gesture {
	hand, last := r.hand(start, point), start
	return func(pointer mgl32.Vec2, _ bool) {
		to := hand(pointer)
		if s, bone, ok := r.selectedBone(); ok && pointer != last {
			r.dragEdit(scene.PinBone(s.PinAt(bone, to)))
			last = pointer
		}
	}
}

// attachGesture draws a thread from the selected bone to the pointer, and attaches the bone if that ends on a joint's dot.
func (r *boneRoom) attachGesture() gesture {
	v := &r.viewport
	return func(pointer mgl32.Vec2, held bool) {
		s, bone, ok := r.selectedBone()
		if !ok {
			return
		}
		dot, onDot := r.jointUnder(pointer, 2*handleReach)
		end := pointer
		if onDot {
			end = dot.seen
		}
		from, _ := v.camera.Project(s.Bones[bone].Position, v.box.size())
		r.polyline(v.box.corner(), []mgl32.Vec2{from, end}, white, 4)
		r.polyline(v.box.corner(), []mgl32.Vec2{from, end}, indigo, 2)
		if onDot && held {
			r.lightJoint(dot, pointer)
		} else if onDot {
			r.attach(s, bone, dot.joint)
		}
	}
}
