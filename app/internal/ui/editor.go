//go:build cgo

package ui

import (
	"context"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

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
// Call it on the main thread. The error is ctx's, or says why there can be no window.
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

// raiseCurtain shows the window once the figure has been drawn, and only then lets the sewing begin.
// If even the panels are slow to draw, the driver is compiling its shaders for the first time, and they are shown meanwhile.
func (e *editor) raiseCurtain() {
	const slowPanels, longestWait = 120 * time.Millisecond, 2 * time.Second
	began := time.Now()
	if e.answerInput() {
		e.repaint()
	}
	if time.Since(began) > slowPanels {
		e.window.Show()
		e.input.exposed = true
		e.repaint()
	}
	for ; e.shown == nil && time.Since(began) < longestWait; e.turn() {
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
