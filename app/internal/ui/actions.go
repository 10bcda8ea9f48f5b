//go:build cgo

package ui

import (
	"cmp"
	"math"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// action is something the user can ask for. Menus, buttons and keys share one description of it.
type action struct {
	name     string // stays the same whatever the state
	label    string // if it differs from the name
	icon     string
	tip      string
	shortcut shortcut
	disabled bool
	chosen   bool
	run      func()
}

func (a action) text() string { return cmp.Or(a.label, a.name) }

func (a action) tooltip() string {
	if a.shortcut == (shortcut{}) {
		return a.tip
	}
	return a.tip + " (" + a.shortcut.String() + ")"
}

func (e *editor) quitAction() action {
	return action{name: "Quit", tip: "Close Pintuck", shortcut: shortcut{glfw.KeyQ, command}, run: e.quit}
}

func (e *editor) undoAction() action {
	return e.historyAction("Undo", e.history.UndoName(), command, e.history.Undo)
}

func (e *editor) redoAction() action {
	return e.historyAction("Redo", e.history.RedoName(), command|glfw.ModShift, e.history.Redo)
}

func (e *editor) historyAction(verb, edit string, mods glfw.ModifierKey, move func()) action {
	label := strings.TrimSpace(verb + " " + strings.ToLower(edit))
	return action{
		name: verb, label: label, icon: strings.ToLower(verb), tip: label, shortcut: shortcut{glfw.KeyZ, mods}, disabled: edit == "",
		run: func() {
			move()
			e.sendScene()
		},
	}
}

func (e *editor) pauseAction() action {
	a := action{name: "Pause", icon: "pause", tip: "Hold the cloth still", shortcut: shortcut{key: glfw.KeySpace}, disabled: e.atTable()}
	if e.paused {
		a.label, a.icon, a.tip = "Run", "run", "Let the cloth move again"
	}
	a.run = func() {
		e.paused = !e.paused
		e.feed().SetPaused(e.paused)
	}
	return a
}

func (e *editor) resetAction() action {
	tip := "Sew the garment on again from its flat pieces"
	switch {
	case e.inLab():
		tip = "Make the test again"
	case e.inDemo():
		tip = "Dress the figure again, and start at the finest mesh"
	case e.room != nil:
		tip = "Start the cloth again, with the settings as they are"
	}
	return action{
		name: "Reset", icon: "reset", tip: tip, shortcut: shortcut{key: glfw.KeyR}, disabled: e.atTable(),
		run: func() {
			e.notice = notice{}
			e.feed().Reset()
		},
	}
}

func (e *editor) toolActions() []action {
	if e.room != nil {
		return e.room.toolActions()
	}
	v := &e.viewport
	return []action{{
		name: "Pull", icon: "pull", tip: "Drag the cloth to pull it", shortcut: shortcut{key: glfw.KeyQ},
		chosen: !e.pinning() && !v.probeTool && !v.brushTool && !e.designing(), run: e.takeUpPull,
	}, {
		name: "Pin", icon: "pin", tip: "Click the cloth to pin it, or a pin to take it out (hold W)",
		chosen: e.pinning(), run: func() {
			e.takeUpPull()
			v.pinTool = true
		},
	}}
}

// takeUpPull puts down any other tool.
func (e *editor) takeUpPull() {
	v := &e.viewport
	if v.pinTool, v.probeTool, v.brushTool = false, false, false; e.tab == brushTab || e.tab == designTab {
		e.tab = outfitTab
	}
}

func (e *editor) sideActions() []action {
	side := func(name, what string, key glfw.Key, yaw float32) action {
		return action{
			name: name, tip: "See " + what, shortcut: shortcut{key: key},
			chosen: e.viewport.looksFrom(yaw), disabled: e.atTable(), run: func() {
				if e.viewport.sides.on = false; e.designing() {
					e.viewport.turnTo(yaw)
				} else {
					e.viewport.lookFrom(yaw, 0)
				}
			},
		}
	}
	return []action{
		side("Front", "the front", glfw.Key2, 0),
		side("Back", "the back", glfw.Key8, math.Pi),
		side("Left", "the figure's left side", glfw.Key6, math.Pi/2),
		side("Right", "the figure's right side", glfw.Key4, -math.Pi/2),
	}
}

func (e *editor) frameAction() action {
	v := &e.viewport
	return action{
		name: "Whole figure", icon: "figure", tip: "Bring the whole figure into view", shortcut: shortcut{key: glfw.KeyF},
		run: func() { v.lookFrom(v.camera.Yaw, v.camera.Pitch) },
	}
}

// toggle returns an action that shows a surface, or the fabric again.
func (v *viewport) toggle(s surface, name, tip string, key glfw.Key) action {
	return action{name: name, tip: tip, shortcut: shortcut{key: key}, chosen: v.surface == s, run: func() {
		if v.surface == s {
			v.surface = fabricSurface
		} else {
			v.surface = s
		}
	}}
}

func (e *editor) tapesAction() action {
	return e.viewport.toggle(tapeSurface, "Tapes", "Show the body alone, with the tapes that measure it", glfw.KeyT)
}

func (e *editor) distanceAction() action {
	a := e.viewport.toggle(distanceSurface, "Distance map", "Show how far the fitted figure lies from its scan", glfw.KeyD)
	a.disabled = e.wearer() == nil || e.wearer().Fit == nil
	return a
}

// surfaceActions is the usual surfaces as a choice.
func (e *editor) surfaceActions() []action {
	v := &e.viewport
	choices := []action{
		fabricSurface: {name: "Fabric", tip: "Show the cloth as it looks", chosen: v.surface == fabricSurface},
		mapSurface:    e.mapActions()[v.maps.chosen],
		tapeSurface:   e.tapesAction(),
	}
	choices[mapSurface].label = [...]string{"Pressure", "Skin", "Warp", "Weft", "Tension", "Gap"}[v.maps.chosen]
	for s := range choices {
		choices[s].run = func() { v.surface = surface(s) }
	}
	if e.visiting() {
		return choices[:tapeSurface]
	}
	return choices
}
