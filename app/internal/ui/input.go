//go:build cgo

package ui

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"
)

// ImGui and GLFW number the buttons alike.
const (
	leftButton = iota
	rightButton
	middleButton
	buttonCount
)

// nowhere is ImGui's position for a pointer that has left the window.
var nowhere = mgl32.Vec2{-math.MaxFloat32, -math.MaxFloat32}

// moment is the state of the mouse and keyboard for one pass over the panels.
type moment struct {
	pointer mgl32.Vec2 // in window coordinates
	buttons [buttonCount]bool
	mods    glfw.ModifierKey // as they were at the last click
	pinKey  bool             // W is held
	zoomKey bool             // Ctrl or Cmd is, so the wheel zooms whatever the tool

	// These last for one pass only.
	wheel     float32      // notches away from the user
	trail     []mgl32.Vec2 // where the pointer has been since the last
	pressed   shortcut
	struck    shortcut // the same, or a repeat of it
	character rune
}

// input queues what the user does. ImGui sees only the state at each pass, so every click and key gets a moment
// of its own: however slow a frame is, none is lost, and each happens where the pointer was at the time.
type input struct {
	queue   []moment
	newest  moment
	merging bool // the queue ends with a move, which the next move may replace

	dropped []string // paths of files dropped on the window
	exposed bool     // the window system has lost the window's pixels
}

func listen(w *window) *input {
	in := &input{newest: moment{pointer: nowhere}}
	w.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { in.move(mgl32.Vec2{float32(x), float32(y)}, 0) })
	w.SetScrollCallback(func(_ *glfw.Window, _, notches float64) { in.move(in.newest.pointer, float32(notches)) })
	w.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if entered {
			x, y := w.GetCursorPos()
			in.move(mgl32.Vec2{float32(x), float32(y)}, 0)
		} else if in.newest.buttons == [buttonCount]bool{} { // a drag goes on outside the window
			in.move(nowhere, 0)
		}
	})
	w.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		in.click(int(button), action == glfw.Press, mods)
	})
	w.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		if key != glfw.KeyUnknown {
			in.key(shortcut{keyAsLabelled(key, glfw.GetKeyName(key, scancode)), mods}, action)
		}
	})
	w.SetCharCallback(func(_ *glfw.Window, character rune) {
		m := in.newest
		m.character = character
		in.queue, in.merging = append(in.queue, m), false
	})
	w.SetDropCallback(func(_ *glfw.Window, paths []string) { in.dropped = append(in.dropped, paths...) })
	w.SetRefreshCallback(func(*glfw.Window) { in.exposed = true })
	return in
}

// keyAsLabelled names a letter by what is printed on it, where GLFW goes by its place on a US keyboard,
// and reads the number pad as the digits.
func keyAsLabelled(key glfw.Key, label string) glfw.Key {
	if label = strings.ToUpper(label); len(label) == 1 && 'A' <= label[0] && label[0] <= 'Z' {
		return glfw.KeyA + glfw.Key(label[0]-'A')
	}
	if glfw.KeyKP0 <= key && key <= glfw.KeyKP9 {
		return glfw.Key0 + key - glfw.KeyKP0
	}
	return key
}

func (in *input) move(to mgl32.Vec2, wheel float32) {
	in.newest.pointer = to
	if !in.merging || len(in.queue) == 0 {
		in.queue = append(in.queue, in.newest)
	}
	last := &in.queue[len(in.queue)-1]
	if last.buttons[leftButton] && last.pointer != to {
		last.trail = append(last.trail, last.pointer)
	}
	last.pointer = to
	last.wheel += wheel
	in.merging = true
}

func (in *input) click(button int, down bool, mods glfw.ModifierKey) {
	if button >= buttonCount {
		return
	}
	in.newest.buttons[button], in.newest.mods = down, mods
	in.queue, in.merging = append(in.queue, in.newest), false
}

func (in *input) key(s shortcut, action glfw.Action) {
	if s.key == glfw.KeyW {
		in.newest.pinKey = action != glfw.Release
	}
	if slices.Contains([]glfw.Key{glfw.KeyLeftControl, glfw.KeyRightControl, glfw.KeyLeftSuper, glfw.KeyRightSuper}, s.key) {
		in.newest.zoomKey = action != glfw.Release
	}
	m := in.newest
	switch action {
	case glfw.Press:
		m.pressed, m.struck = s, s
	case glfw.Repeat:
		m.struck, in.queue = s, append(in.queue, in.newest) // ImGui must see it come up first
	}
	in.queue, in.merging = append(in.queue, m), false
	if m.struck.key == glfw.KeyTab { // the next field takes two passes to get the keyboard, and no digit may be taken for a shortcut meanwhile
		in.queue = append(in.queue, in.newest, in.newest)
	}
}

// take returns the queued moments, then two in which nothing happens:
// ImGui needs one pass to measure a new popup, and another to show it.
func (in *input) take() []moment {
	in.queue = append(in.queue, in.newest, in.newest)
	moments := in.queue
	in.queue = nil
	return moments
}

// feed tells ImGui about the mouse.
func (m moment) feed(io imgui.IO, pixelsPerCoordinate float32) {
	at := m.pointer
	if at != nowhere {
		at = at.Mul(pixelsPerCoordinate)
	}
	io.SetMousePosition(imgui.Vec2{X: at.X(), Y: at.Y()})
	for button, down := range m.buttons {
		io.SetMouseButtonDown(button, down)
	}
	io.AddMouseWheelDelta(0, m.wheel)
}
