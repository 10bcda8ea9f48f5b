//go:build cgo

package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// workroom is a room of the scene other than the fitting, while it has the window. The fitting waits, paused.
type workroom interface {
	runner
	Show(sc scene.Scene)
	Failures() []live.Failure
	Close()

	// collect takes the room's newest view, and puts it on the stage.
	collect()
	// layOut draws the room's panels, and cuts any more that it has from the place of the 3D view.
	layOut(status, left, right box, middle *box)
	// tools fills the room's share of the toolbar.
	tools(b box)
	// toolActions are for the Cloth menu, which gives them their keys.
	toolActions() []action
	// overlay draws over the 3D view.
	overlay()
	// pointAt shows what a click would take hold of.
	pointAt(pointer mgl32.Vec2)
	// beginGesture answers a press of the left button in the 3D view. With nil, a drag orbits.
	beginGesture(pointer mgl32.Vec2) gesture
	// openFile takes a file that was opened or dropped, other than a scene, and reports whether it was one for this room.
	openFile(path string) bool
}

// runner is whatever moves the cloth in the 3D view.
type runner interface {
	SetPaused(paused bool)
	Reset()
}

// fittingAside is how the fitting was left, while the lab or a workroom has the window.
type fittingAside struct {
	view   viewport
	paused bool
}

func (e *editor) inFitting() bool { return !e.visiting() && e.room == nil }

// forFitting disables actions while the lab or a workroom has the window.
func (e *editor) forFitting(actions ...action) []action {
	return disabledIf(!e.inFitting(), actions...)
}

func disabledIf(disabled bool, actions ...action) []action {
	for i := range actions {
		actions[i].disabled = actions[i].disabled || disabled
	}
	return actions
}

func (e *editor) putFittingAside() {
	e.worker.SetPaused(true)
	e.aside = fittingAside{e.viewport, e.paused}
	e.viewport, e.paused = viewport{stage: e.viewport.stage, box: e.viewport.box}, false
	e.viewport.stage.setScenery(nil)
}

func (e *editor) takeFittingBack() {
	e.viewport, e.paused = e.aside.view, e.aside.paused
	e.viewport.stage.setScenery(nil)
	if e.shown != nil {
		e.viewport.show(e.shown)
	}
	e.worker.SetPaused(e.paused)
}

func (e *editor) backAction() action {
	a := action{name: "Back to the fitting", tip: "Return to the figure and its garments, as you left them", disabled: e.inFitting(), run: e.endVisit}
	if e.room != nil {
		a.run = func() { e.edit(scene.GoTo(scene.FittingRoom)) }
	}
	return a
}

// followWorkroom takes the window to the scene's open room. If that cannot be set up, the scene goes back to before.
func (e *editor) followWorkroom(before scene.Scene) {
	open := e.scene.Workrooms.Open
	if open == before.Workrooms.Open {
		if e.room != nil {
			e.room.Show(e.scene)
		}
		return
	}
	if e.leaveForFitting(); open == scene.FittingRoom {
		return
	}
	e.setFullScreen(false)
	e.putFittingAside()
	e.beforeRoom = before
	switch open {
	case scene.Classroom:
		e.room = e.newClassroom()
	case scene.BoneRoom:
		e.room = e.newBoneRoom()
	case scene.PaintingTable:
		e.room = &paintingTable{editor: e}
	}
}

// enterFirstRoom is followWorkroom for a scene that has just been opened.
func (e *editor) enterFirstRoom() {
	before := e.scene
	before.Workrooms.Open = scene.FittingRoom
	e.followWorkroom(before)
}

// leaveForFitting closes the lab, the demo or the workroom, whichever has the window, without an edit.
func (e *editor) leaveForFitting() {
	if e.visiting() {
		e.endVisit()
	} else if room := e.room; room != nil {
		e.closeLater(room.Close)
		e.room = nil
		e.takeFittingBack()
	}
}

func (e *editor) collectFromRoom() {
	room := e.room
	room.collect()
	for _, failure := range room.Failures() {
		if failure.Kept == nil {
			failure.Kept = new(e.beforeRoom)
		}
		e.recoverFrom(failure)
	}
}
