//go:build cgo

package ui

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// turn takes in what has happened, and repaints the window if that changed anything in it.
func (e *editor) turn() {
	if e.takeIn() {
		e.repaint()
	}
	// These come after the clicks of this turn, for the window may then sleep.
	e.tendLight()
	e.tendLibrary()
	e.tendDocument()
	e.tendSettings()
}

// takeIn answers the other goroutines and the user. It reports whether there is a window to be seen.
func (e *editor) takeIn() (visible bool) {
	if scale := e.window.scale(); scale != e.scale { // the window has moved to another screen
		e.canvas.close()
		e.canvas = newCanvas(scale)
	}
	e.collect()
	return e.answerInput()
}

func (e *editor) answerInput() (visible bool) {
	pixels := e.window.pixels()
	width, _ := e.window.GetSize()
	if width == 0 || pixels.Y() == 0 { // minimised
		e.viewport.stage.wanted = nil
		return false
	}
	for _, e.now = range e.input.take() {
		e.now.feed(imgui.CurrentIO(), pixels.X()/float32(width))
		e.now.feedKeys(imgui.CurrentIO(), e.typing != typing{})
		e.pass(pixels, e.layOut)
	}
	e.window.showCursor(e.viewport.cursor)
	return true
}

func (e *editor) repaint() {
	triangles := imgui.RenderedDrawData()
	e.viewport.stage.dress(e.lighting(), e.viewport.held)
	stageChanged, panelsChanged := e.viewport.stage.redraw(e.calm()), e.painter.changed(triangles)
	if e.paintTable() || stageChanged || panelsChanged || e.input.exposed {
		e.input.exposed = false
		e.painter.paint(triangles, e.window.pixels())
		e.window.SwapBuffers()
	}
}

// calm reports whether fabric is in view that nothing is about to move.
func (e *editor) calm() bool {
	v := &e.viewport
	resting := e.inFitting() && e.shown != nil && (e.paused || e.shown.Frame.Phase == drape.Settled) && v.surface == fabricSurface
	return (resting || e.atTable()) && v.stage.wanted != nil && v.held.Sections == nil && e.now.buttons == [buttonCount]bool{}
}

// waitForEvents sleeps until the user, the worker or an errand has news, or an animation is due.
func (e *editor) waitForEvents() {
	const soon, blink = 1.0 / 120, 0.2 // s
	if e.viewport.glide != nil {
		glfw.WaitEventsTimeout(soon)
	} else if wait, coming := e.tip.wait(); coming {
		glfw.WaitEventsTimeout(max(wait.Seconds(), soon))
	} else if wait, due := e.viewport.stage.refiningDue(); due && e.calm() {
		glfw.WaitEventsTimeout(max(wait.Seconds(), soon))
	} else if e.typing != (typing{}) {
		glfw.WaitEventsTimeout(blink)
	} else if due := e.autosaver.due; !due.IsZero() {
		glfw.WaitEventsTimeout(max(time.Until(due).Seconds(), soon))
	} else {
		glfw.WaitEvents()
	}
}

// collect takes the news from the other goroutines.
func (e *editor) collect() {
	if update := e.worker.Latest(); update != nil {
		e.shown, e.fit.frames, e.stopped = update, e.fit.frames+1, false
		e.keepFiles(update)
		e.library.remember(update)
		if e.viewport.surface != drawingSurface { // where the cloth is out of sight, and faults are shown in their places
			e.warnOnce(update.Frame.Warning())
		}
		if update.Scene.Body.Equal(e.scene.Body) { // else the note would outstay its body
			e.noteOnce(update.Frame.Figure.Body)
		}
		if e.inFitting() {
			e.viewport.show(update)
		}
	}
	if e.visiting() {
		e.collectFromVisit()
	} else if e.room != nil {
		e.collectFromRoom()
	}
	for _, failure := range e.worker.Failures() {
		e.stopped = failure.Stopped
		e.recoverFrom(failure)
	}
	e.errands.finish()
	if e.prompt == nil {
		e.openFiles(e.input.dropped...)
		e.input.dropped = nil
	}
}

// recoverFrom says what went wrong, and takes a refused edit back so that the scene is again the one on the screen.
func (e *editor) recoverFrom(failure live.Failure) {
	if failure.Refused != nil {
		kept := scene.Default() // better than an empty stage
		if failure.Kept != nil {
			kept = *failure.Kept
		} else { // and it must not be saved over the file
			e.document = newDocument("", &kept)
		}
		e.history.Retract(*failure.Refused, kept)
		e.sendScene()
	}
	e.notice = problem(failure.Err)
}
