//go:build cgo

package ui

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/inkyblackness/imgui-go/v4"
)

func (e *editor) fullScreenAction() action {
	return action{
		name: "Full screen", tip: "Hide the panels, and enlarge the legend", shortcut: shortcut{key: glfw.KeyF11}, chosen: e.fullScreen,
		disabled: e.room != nil && !e.fullScreen, run: func() { e.setFullScreen(!e.fullScreen) },
	}
}

func (e *editor) setFullScreen(on bool) {
	if on != e.fullScreen {
		e.fullScreen = on
		e.window.fillScreen(on)
	}
}

// leaveButton is the one control that a full screen keeps.
func (e *editor) leaveButton(view box) {
	b := box{view.x + view.w - controlHeight - gap, view.y + gap, controlHeight, controlHeight}
	e.panel("leave full screen", b, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoFocusOnAppearing, func() {
		e.iconButton(b, action{name: "Leave full screen", icon: "close", tip: "Bring the panels back (Esc)", run: func() { e.setFullScreen(false) }})
	})
}

// fillScreen takes the screen that has the window's middle, in the mode that it is in, or gives it back.
func (w *window) fillScreen(on bool) {
	if !on {
		w.SetMonitor(nil, w.framed.Min.X, w.framed.Min.Y, w.framed.Dx(), w.framed.Dy(), glfw.DontCare)
		return
	}
	w.framed = image.Rectangle{Max: image.Pt(w.GetSize())}.Add(image.Pt(w.GetPos()))
	middle, screen := w.framed.Min.Add(w.framed.Max).Div(2), glfw.GetPrimaryMonitor()
	for _, other := range glfw.GetMonitors() {
		if mode := other.GetVideoMode(); middle.Sub(image.Pt(other.GetPos())).In(image.Rect(0, 0, mode.Width, mode.Height)) {
			screen = other
		}
	}
	if screen != nil {
		mode := screen.GetVideoMode()
		w.SetMonitor(screen, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}
