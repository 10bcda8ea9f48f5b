//go:build cgo

package ui

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// writer is the state of the work that goes to the disk.
type writer struct {
	lastTurn  chan struct{} // closed when all that has been asked for is done
	saving    int           // saves under way
	wanted    []string      // the paths of those that have yet to begin
	saves     int           // that are done
	failure   notice        // of the last that failed, which one that succeeds takes away
	afterSave func()        // what waits for those under way, and is given up if one fails
}

// inTurn is an errand that waits for the earlier ones of its kind, so that an older state never overwrites a newer.
// The window does not close until it is done.
func (e *editor) inTurn(work func() (then func())) {
	before, done := e.lastTurn, make(chan struct{})
	e.lastTurn = done
	e.errands.start(func(context.Context) func() {
		defer close(done)
		if before != nil {
			<-before
		}
		e.errands.post(work()) // before the next begins, so that their news is in order too
		return func() {}
	})
}

func (e *editor) saveAction() action {
	return action{
		name: "Save", tip: "Save the scene, its versions, its files and its drape in one .pintuck file",
		shortcut: shortcut{glfw.KeyS, command}, disabled: e.asking, run: func() { e.save(nil) },
	}
}

func (e *editor) saveAsAction() action {
	return action{
		name: "Save as…", tip: "Save the scene under another name",
		shortcut: shortcut{glfw.KeyS, command | glfw.ModShift}, disabled: e.asking, run: func() { e.saveAs(nil) },
	}
}

// save writes the scene to its file, asking for one if need be, and then calls next, if that is not nil.
// A scene.json is somebody's own text, and is never written over.
func (e *editor) save(next func()) {
	if scenefile.HasExtension(e.document.path) {
		e.saveTo(e.document.path, next)
	} else {
		e.saveAs(next)
	}
}

func (e *editor) saveAs(next func()) {
	suggested := e.document.path
	if suggested == "" {
		suggested = filepath.Join(e.usualFolder(), sceneName(""))
	}
	suggested = strings.TrimSuffix(suggested, filepath.Ext(suggested)) + scenefile.Extension
	e.askWhereToWrite("Save the scene as", "Save", suggested, []string{scenefile.Extension}, func(path string) { e.saveTo(path, next) })
}

func (e *editor) saveTo(path string, next func()) {
	if e.saving++; next != nil {
		e.afterSave = next
	}
	if e.wanted = append(e.wanted, path); e.caughtUp() {
		e.saveWanted()
		return
	}
	e.errands.start(func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, longestWait)
		defer cancel()
		<-ctx.Done()
		return e.saveWanted
	})
}

// caughtUp reports whether the frame on the screen is of the scene. Until then the last edit may yet be refused, and a file that had it would not open.
func (e *editor) caughtUp() bool { return e.shown != nil && e.shown.Scene.SameDesign(e.scene) }

// longestWait is how long a save waits for that, so that a worker in trouble cannot keep work from being saved.
const longestWait = 10 * time.Second

func (e *editor) saveWanted() {
	for _, path := range e.wanted {
		e.writeScene(path)
	}
	e.wanted = nil
}

func (e *editor) writeScene(path string) {
	sc, copies := e.scene.Draped(e.lying()), e.document.copies
	e.inTurn(func() func() {
		err := shield(func() error { return copies.Save(path, sc) })
		return func() {
			if e.saving--; err != nil {
				e.notice, e.failure, e.afterSave = problem(err), problem(err), nil
				return
			}
			if e.notice == e.failure {
				e.notice = notice{}
			}
			if e.document.copies == copies { // else another scene has been opened meanwhile
				e.document.path, e.document.saved = path, &sc
			}
			e.saves++
			e.noteRecent()
			if next := e.afterSave; next != nil {
				e.afterSave = nil
				e.beforeDropping(next) // there may have been edits meanwhile
			}
		}
	})
}

// beforeDropping calls drop once the scene is saved, or the user has said that it need not be.
func (e *editor) beforeDropping(drop func()) {
	switch {
	case e.saving > 0:
		e.afterSave = drop
	case !e.unsaved():
		drop()
	default:
		e.window.comeForward()
		e.prompt = &prompt{title: "Save the changes to " + sceneName(e.document.path) + "?", text: "They are lost unless they are saved.", answers: []action{
			{name: "Save", tip: "Save them, and then go on", run: func() { e.save(drop) }},
			{name: "Don't save", tip: "Go on without them", run: drop},
			cancelAnswer("Go back to the scene"),
		}}
	}
}
