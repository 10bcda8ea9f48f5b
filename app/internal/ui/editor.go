//go:build cgo

package ui

import (
	"context"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Opening is what the editor opens on.
type Opening struct {
	History *scene.History
	Path    string // of the file that the scene was read from, if any
	Demo    bool   // it goes straight to the demo
}

// Run opens the editor, and returns when its window is closed or ctx ends. Unsaved work is then left to be recovered.
// Call it on the main thread. The error is ctx's, or wraps ErrNoDisplay or render.ErrNoOpenGL.
func Run(ctx context.Context, o Opening) error {
	e, err := openEditor(o)
	if err != nil {
		return err
	}
	defer e.close()
	e.errands.start(func(open context.Context) func() { // it wakes the window, which may be asleep
		select {
		case <-ctx.Done():
		case <-open.Done():
		}
		return func() {}
	})
	for e.turn(); !e.leaving && ctx.Err() == nil; e.turn() {
		e.waitForEvents()
	}
	return ctx.Err()
}

// editor joins the window, the scene and the worker. It lives on the GL thread.
type editor struct {
	*canvas
	window  *window
	input   *input
	painter *painter
	now     moment // the input of this pass

	history *scene.History
	scene   scene.Scene // the history's, as last sent to the worker
	worker  *live.Worker
	shown   *live.Update // the newest frame, lent by the worker; nil until the first
	paused  bool
	stopped bool // by a fault, and no frame has come since
	errands errands
	asking  bool   // a file dialog is open
	job     *job   // nil unless a body is being made
	visit   *visit // nil unless the lab or the demo has the window

	room       workroom    // nil unless the scene's classroom or bone room has
	beforeRoom scene.Scene // as it was when that was entered
	aside      fittingAside

	collisions  collisionViews
	fit         fitPanel
	fullScreen  bool
	environment environment
	brush       brushTool
	pattern     patternView
	design      designer
	scan        *scanPanel // nil unless a fabric is being made from one

	writer
	document  document
	autosaver autosaver
	recent    []string // the paths of scenes
	prompt    *prompt  // nil unless a question is being asked
	leaving   bool     // the user has quit, and has saved or given up any changes

	settings, settingsOnDisk settings
	writingSettings          bool

	viewport  viewport
	library   shelves
	tab       inspectorTab
	selection selection
	segment   string       // of a multibody figure, selected
	warning   string       // the newest frame's
	noted     *bodies.Body // the last whose notes were given
	notice    notice
}

func openEditor(o Opening) (*editor, error) {
	history, path, habits := o.History, o.Path, readSettings(settingsPath())
	if path == "" && history.UndoName() == "" {
		history = scene.NewHistory(habits.inUsersUnits(history.Scene()))
	}
	w, err := openWindow(habits.Window)
	if err != nil {
		return nil, err
	}
	e := &editor{window: w, input: listen(w), history: history, scene: history.Scene(), library: newLibrary(), settings: habits, settingsOnDisk: habits}
	e.errands = newErrands(func(fault error) { e.notice = problem(fault) })
	e.document, e.collisions, e.brush, e.pattern = newDocument(path, new(e.scene)), newCollisionViews(), newBrushTool(), newPatternView()
	e.design = newDesigner()
	e.worker = live.Start(e.scene, glfw.PostEmptyEvent) // it cuts the cloth while the shaders compile
	e.worker.SetPaused(true)
	e.canvas = newCanvas(w.scale())
	e.openLibrary()
	if e.painter, err = newPainter(); err == nil {
		e.viewport.stage, err = newStage(habits.quality())
	}
	if err != nil {
		e.close()
		return nil, err
	}
	e.lookBack()
	if path != "" {
		e.noteRecent()
	}
	if e.enterFirstRoom(); o.Demo {
		e.beginDemo()
	}
	e.raiseCurtain()
	if path == "" {
		e.greetPattern()
	}
	return e, nil
}

// raiseCurtain shows the window once the figure has been drawn, unless that takes long, and only then lets the sewing begin.
func (e *editor) raiseCurtain() {
	for began := time.Now(); e.shown == nil && time.Since(began) < 2*time.Second; e.turn() {
		glfw.WaitEventsTimeout(0.05)
	}
	e.window.Show()
	e.input.exposed = true
	e.feed().SetPaused(false)
}

func (e *editor) close() {
	e.window.Hide() // a step of fine cloth may take a moment to end
	e.closeLibrary()
	e.errands.close()
	e.closeAutosave()
	e.worker.Close()
	if e.visiting() {
		e.visit.feed.Close()
	} else if e.room != nil {
		e.room.Close()
	}
	e.canvas.close()
	e.window.close()
}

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
	e.noticePanel(all)
	e.welcomeCard(all)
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

// edit changes the scene as one undo step.
func (e *editor) edit(change scene.Edit) {
	e.history.Do(change)
	e.sendScene()
}

// dragEdit changes the scene in an undo step that lasts until the left button is let go.
func (e *editor) dragEdit(change scene.Edit) {
	e.history.Drag(change)
	e.sendScene()
}

func (e *editor) sendScene() {
	if now := e.history.Scene(); !now.Equal(e.scene) {
		if !now.Body.SameSource(e.scene.Body) { // the later choice stands
			e.cancelJob()
		}
		before := e.scene
		e.scene, e.notice = now, notice{}
		e.selection.follow(now)
		e.worker.Show(now)
		e.followWorkroom(before)
	}
}

// feed returns the source of what is in the 3D view.
func (e *editor) feed() runner {
	switch {
	case e.visiting():
		return e.visit.feed
	case e.room != nil:
		return e.room
	}
	return e.worker
}

// frame returns the newest frame of a visit or else of the fitting, or nil before the first.
func (e *editor) frame() *drape.Frame {
	shown := e.shown
	if e.visiting() {
		shown = e.visit.shown
	}
	if shown == nil {
		return nil
	}
	return &shown.Frame
}
