//go:build cgo

package ui

import (
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/render"
)

// gesture is a drag in the 3D view. It is called in every pass with the pointer's place in the view;
// in the last, the button is no longer held.
type gesture func(pointer mgl32.Vec2, held bool)

// followMouse acts on the 3D view's button, which must be the last item given to ImGui.
func (e *editor) followMouse() {
	v := &e.viewport
	pointer := e.points(imgui.MousePos()).Sub(v.box.corner())
	if imgui.IsItemActivated() {
		v.gesture = e.beginGesture(pointer)
	}
	switch {
	case v.gesture != nil:
		e.turnWheel()
		held := imgui.IsItemActive()
		if v.gesture(pointer, held); !held {
			v.gesture = nil
		}
	case imgui.IsItemHovered():
		if e.now.wheel != 0 && !v.sides.on && !e.turnWheel() {
			v.glide = nil
			v.camera.Zoom(e.now.wheel, pointer, v.box.size())
		}
		e.pointAt(pointer)
	}
}

func (e *editor) beginGesture(pointer mgl32.Vec2) gesture {
	v := &e.viewport
	switch {
	case e.probing() && imgui.IsMouseDown(leftButton) && e.now.mods&(glfw.ModShift|glfw.ModAlt) == 0:
		e.clickWithProbe(pointer)
		return nil
	case v.sides.on:
		return nil
	case imgui.IsMouseDown(middleButton) || e.now.mods&glfw.ModShift != 0:
		return v.cameraGesture(pointer, (*render.Camera).Pan)
	case imgui.IsMouseDown(rightButton) || e.now.mods&glfw.ModAlt != 0 || e.visiting(): // a pull would spoil a test
		return v.cameraGesture(pointer, (*render.Camera).Orbit)
	case e.worktop() != nil:
		return e.brushGesture(e.worktop())
	case e.room != nil:
		if g := e.room.beginGesture(pointer); g != nil {
			return g
		}
		return v.cameraGesture(pointer, (*render.Camera).Orbit)
	}
	if tool := e.designToolInHand(); tool != nil {
		if g := tool.begin(pointer); g != nil {
			return g
		}
		return v.cameraGesture(pointer, (*render.Camera).Orbit)
	}
	if g, taken := e.patternGesture(pointer); taken {
		return g
	}
	if handle, ok := e.handleUnder(pointer); ok {
		return e.jointGesture(pointer, handle)
	}
	if pin, ok := e.pinUnder(pointer); ok {
		return e.pinGesture(pointer, pin)
	}
	cloth, ok := v.clothUnder(e.frame(), pointer)
	switch {
	case !ok:
		return clickOrDrag(pointer, func() { e.selection.pieces = nil }, v.cameraGesture(pointer, (*render.Camera).Orbit))
	case e.pinning():
		e.addPin(cloth)
		return nil
	}
	if placed, ok := e.printUnder(cloth.Exact); ok {
		return e.printGesture(pointer, cloth.Exact, placed)
	}
	return clickOrDrag(pointer, func() { e.clickCloth(cloth.At, pointer) }, e.pullGesture(pointer, cloth))
}

// pointAt shows what a click would take hold of, and on a map, its value there.
func (e *editor) pointAt(pointer mgl32.Vec2) {
	v := &e.viewport
	switch {
	case e.worktop() != nil:
		e.hoverBrush(e.worktop(), pointer)
		return
	case e.room != nil:
		e.room.pointAt(pointer)
		return
	case e.probing():
		v.cursor = glfw.CrosshairCursor
	case e.designToolInHand() != nil:
		e.designTool().pointAt(pointer)
		return
	case !v.sides.on && !e.visiting() && e.pointAtHandle(pointer):
		return
	}
	if v.surface == mapSurface {
		e.readMap(pointer)
	}
}

// pointAtHandle reports whether a joint or a pin is under the pointer.
func (e *editor) pointAtHandle(pointer mgl32.Vec2) bool {
	v := &e.viewport
	if handle, ok := e.handleUnder(pointer); ok {
		v.cursor = glfw.HandCursor
		e.drawHandle(handle.seen, 7)
		e.remark(pointer, pieceTitle(handle.joint.String()))
		return true
	}
	if pin, ok := e.pinUnder(pointer); ok {
		v.litPin, v.cursor = pin.ID, glfw.HandCursor
		return true
	}
	if _, ok := v.clothUnder(e.frame(), pointer); ok && e.pinning() {
		v.cursor = glfw.CrosshairCursor
	} else if ok {
		v.cursor = glfw.HandCursor
	}
	return false
}

// remark writes a few words beside the pointer.
func (e *editor) remark(pointer mgl32.Vec2, text string) {
	b := e.bubbleFor(text)
	b.x, b.y = e.viewport.box.x+pointer.X()+margin, e.viewport.box.y+pointer.Y()+margin
	e.bubble(b, text)
}
