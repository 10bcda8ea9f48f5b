//go:build cgo

package ui

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/inkyblackness/imgui-go/v4"
)

// shortcut is a letter, a digit, F1, F11 or the space bar, with the keys held down with it.
type shortcut struct {
	key  glfw.Key
	mods glfw.ModifierKey
}

// command is the key that most shortcuts hold down.
var command = func() glfw.ModifierKey {
	if runtime.GOOS == "darwin" {
		return glfw.ModSuper
	}
	return glfw.ModControl
}()

// String writes the shortcut as a menu does.
func (s shortcut) String() string {
	var parts []string
	for _, mod := range []struct {
		key  glfw.ModifierKey
		name string
	}{{glfw.ModControl, "Ctrl"}, {glfw.ModSuper, "Cmd"}, {glfw.ModShift, "Shift"}} {
		if s.mods&mod.key != 0 {
			parts = append(parts, mod.name)
		}
	}
	switch s.key {
	case 0:
	case glfw.KeySpace:
		parts = append(parts, "Space")
	case glfw.KeyF1, glfw.KeyF11:
		parts = append(parts, "F"+strconv.Itoa(int(s.key-glfw.KeyF1)+1))
	default:
		parts = append(parts, string(rune(s.key))) // GLFW's codes for letters and digits are ASCII
	}
	return strings.Join(parts, "+")
}

// obeyShortcut runs the action whose keys were pressed. Every action with a shortcut is in a menu.
func (e *editor) obeyShortcut() {
	pressed := e.now.pressed
	forTheFile := pressed.mods&command != 0 && slices.Contains([]glfw.Key{glfw.KeyS, glfw.KeyO, glfw.KeyN, glfw.KeyQ}, pressed.key)
	inField := e.typed != typing{}
	if inField && !forTheFile || e.prompt != nil {
		return
	}
	if tool := e.designToolInHand(); !imgui.IsPopupOpenV("", imgui.PopupFlagsAnyPopupID) &&
		(tool != nil && e.viewport.gesture == nil && tool.obey(pressed.key) || e.drafting() && e.obeyPatternKeys()) {
		return
	}
	if pressed.key == glfw.KeyEscape {
		e.cancelJob()
		e.dismiss()
		e.setFullScreen(false)
	}
	if e.worktop() != nil {
		e.obeyBrushKeys()
	}
	// An undo in the middle of a drag would be overwritten by the rest of the drag.
	if pressed.key == 0 || pressed.mods != 0 && imgui.IsAnyItemActive() && !inField {
		return
	}
	for _, m := range e.menus() {
		for _, a := range slices.Concat(m.groups...) {
			if a.shortcut == pressed && !a.disabled {
				a.run()
			}
		}
	}
}
