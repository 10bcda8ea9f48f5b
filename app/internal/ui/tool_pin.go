//go:build cgo

package ui

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

const (
	pinReach    = 10   // how near a pin the pointer takes hold of it, points
	clickSlack  = 3    // how far the pointer may move in a click, points
	hiddenDepth = 0.05 // a pin's head this far behind cloth cannot be seen, m
)

// pinning reports whether a click would pin or unpin.
func (e *editor) pinning() bool {
	return e.viewport.pinTool || e.now.pinKey
}

func (e *editor) addPin(cloth drape.ClothHit) {
	if !e.cutting() { // else the cloth on the screen is no longer the scene's
		e.edit(scene.AddPin(e.frame().PinAt(cloth)))
	}
}

// pins returns those that can be seen, with the one of this ID highlighted.
func (e *editor) pins(highlighted int) []render.Pin {
	if !e.viewport.showsCloth() {
		return nil
	}
	return view.Pins(e.frame(), highlighted)
}

// pinUnder returns the visible pin whose head or tip is nearest the pointer, if one is within reach.
func (e *editor) pinUnder(pointer mgl32.Vec2) (found drape.HeldPin, ok bool) {
	v, frame := &e.viewport, e.frame()
	nearest := float32(pinReach)
	for i, pin := range e.pins(0) {
		for _, part := range []mgl32.Vec3{pin.Head(), pin.Tip} {
			seen, inFront := v.camera.Project(part, v.box.size())
			if distance := seen.Sub(pointer).Len(); inFront && distance < nearest && !e.hidden(part, pointer) {
				found, ok, nearest = frame.Pins[i], true, distance
			}
		}
	}
	return found, ok
}

func (e *editor) hidden(point mgl32.Vec3, pointer mgl32.Vec2) bool {
	cloth, ok := e.viewport.clothUnder(e.frame(), pointer)
	return ok && point.Sub(cloth.Point).Dot(e.viewport.rayThrough(pointer).Direction) > hiddenDepth
}

// pinGesture moves a pin that is dragged, as one undo step. With the pin tool, a click takes it out.
func (e *editor) pinGesture(start mgl32.Vec2, held drape.HeldPin) gesture {
	i := slices.IndexFunc(e.scene.Pins, func(pin scene.Pin) bool { return pin.ID == held.ID })
	if i < 0 { // it has been taken out since this frame
		return nil
	}
	v, pin, unpinning := &e.viewport, e.scene.Pins[i], e.pinning()
	last := start
	return func(pointer mgl32.Vec2, stillHeld bool) {
		v.litPin, v.cursor = pin.ID, glfw.HandCursor
		moved := last != start || pointer.Sub(start).Len() > clickSlack
		if moved && pointer != last {
			tip := v.carry(held.Point, start, pointer)
			seen, _ := v.camera.Project(tip, v.box.size())
			e.dragEdit(scene.MovePin(e.frame().DragPin(pin, v.rayThrough(seen), tip)))
			last, unpinning = pointer, false
		}
		if !stillHeld && unpinning {
			e.edit(scene.RemovePin(pin.ID))
		}
	}
}

// drawPinThreads dots a line from each pin that has fallen short to where it was put, since it goes on pulling that way.
func (e *editor) drawPinThreads() {
	const slack, dots = 0.03, 12 // m
	v := &e.viewport
	for _, pin := range e.frame().Pins {
		way := pin.Target.Sub(pin.Point)
		if way.Len() < slack || !v.showsCloth() {
			continue
		}
		for i := 1; i <= dots; i++ {
			radius := float32(1.5)
			if i == dots {
				radius = 4
			}
			if seen, inFront := v.camera.Project(pin.Point.Add(way.Mul(float32(i)/dots)), v.box.size()); inFront {
				e.disc(v.box.corner().Add(seen), radius, indigo)
			}
		}
	}
}
