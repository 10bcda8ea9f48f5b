//go:build cgo

package ui

import "github.com/inkyblackness/imgui-go/v4"

func (e *editor) layOut(all box) {
	whole := all
	e.obeyShortcut()
	e.selection.follow(e.scene)
	if !e.fullScreen {
		e.surround(&all)
	}
	if len(e.probes()) > 0 {
		e.probePanel(all.cutBottom(probePlotHeight))
	}
	e.viewportPanel(all)
	if e.fullScreen {
		e.leaveButton(all)
	}
	e.collisionCards(all)
	beside := all
	e.welcomeCard(&beside)
	e.noticePanel(beside)
	e.jobPanel(all)
	e.chorePanel(all)
	e.promptPanel(whole)
	e.tabs.endPass(e.typed.name, e.now.struck)
	if !imgui.IsMouseDown(leftButton) {
		e.history.EndDrag()
	}
}

// surround draws the panels, and leaves the place of the 3D view.
func (e *editor) surround(all *box) {
	const patternShare, roomForAll = 0.6, 1400 // with less, in points, the pattern takes the library's place too
	e.toolbar(all.cutTop(toolbarHeight))
	status, right := all.cutBottom(statusHeight), all.cutRight(inspectorWidth)
	if e.inDemo() {
		e.demoPanels(status, right)
		return
	}
	var left box
	if !e.drafting() || all.w > roomForAll {
		left = all.cutLeft(libraryWidth)
	}
	switch {
	case e.inLab():
		e.labStatus(status)
		e.labChoices(left)
		e.labResults(right)
	case e.room != nil:
		e.room.layOut(status, left, right, all)
	default:
		e.statusLine(status)
		if left.w > 0 {
			e.libraryPanel(left)
		}
		e.inspector(right)
		e.sceneBar(all.cutTop(sceneBarHeight))
		if e.drafting() {
			e.patternPanel(all.cutLeft(whole(patternShare * all.w)))
		}
		if e.scene.Motion.Source != "" && e.shown != nil {
			e.timeline(all.cutBottom(timelineHeight), e.shown.Frame.Clock, e.shown.Scene.Motion)
		}
	}
}
