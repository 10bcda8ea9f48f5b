//go:build cgo

package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// document is the file that the scene belongs to, and how far that is behind the scene.
type document struct {
	path   string       // absolute; empty until the scene is first saved
	saved  *scene.Scene // as it was opened or last saved; nil for recovered work
	copies *scenefile.Copies
	copied fileUse
}

func newDocument(path string, saved *scene.Scene) document {
	if absolute, err := filepath.Abs(path); path != "" && err == nil {
		path = absolute
	}
	return document{path: path, saved: saved, copies: new(scenefile.Copies)}
}

// sceneName is what to call the scene that is kept at a path.
func sceneName(path string) string {
	if path == "" {
		return "Untitled"
	}
	if name := filepath.Base(path); !scenefile.HasExtension(name) {
		return name
	}
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

func (e *editor) unsaved() bool { return e.document.saved == nil || !e.scene.Equal(*e.document.saved) }

func (e *editor) quit() { e.beforeDropping(func() { e.leaving = true }) }

// tendDocument answers the close button, begins the saves that were waiting, and keeps the title and the autosave up with the scene.
func (e *editor) tendDocument() {
	if e.window.ShouldClose() {
		e.window.SetShouldClose(false)
		e.quit()
	}
	if e.caughtUp() {
		e.saveWanted()
	}
	name := sceneName(e.document.path)
	if e.unsaved() {
		name = "*" + name
	}
	e.window.showTitle(name + " – Pintuck")
	e.tendAutosave()
}

// lying returns where the scene's cloth is, or nil if that is not known yet.
func (e *editor) lying() *scene.Drape {
	if !e.caughtUp() {
		return e.scene.Drape
	}
	return e.shown.Frame.Drape()
}

func (e *editor) newAction() action {
	return action{
		name: "New", tip: "Start again from the dress", shortcut: shortcut{glfw.KeyN, command},
		run: func() {
			e.beforeDropping(func() {
				sc := e.settings.newScene()
				e.takeUp(sc, newDocument("", &sc))
			})
		},
	}
}

func (e *editor) recentActions() []action {
	actions := []action{{name: "Open recent", tip: "The scenes that were last opened or saved are listed here", disabled: true}}
	for _, path := range e.recent {
		actions = append(actions, action{name: "recent " + path, label: "    " + sceneName(path), tip: "Open " + path, run: func() { e.openScene(path, func() {}) }})
	}
	return actions
}

// openScene puts a scene from a file in the place of the open one, and then calls next.
func (e *editor) openScene(path string, next func()) {
	saves := e.saves
	e.readScene(path, func() (scene.Scene, error) { return scenefile.Open(path) }, func(sc scene.Scene) {
		e.beforeDropping(func() {
			if e.saves != saves { // perhaps to this very file
				e.openScene(path, next)
				return
			}
			e.takeUp(sc, newDocument(path, &sc))
			e.noteRecent()
			next()
		})
	}, func() {})
}

// readScene reads a scene and cuts it on trial, so that the open design is never given up for one that cannot be shown.
// It calls use or, if that fails or is cancelled, instead.
func (e *editor) readScene(name string, read func() (scene.Scene, error), use func(scene.Scene), instead func()) {
	e.cancelJob()
	ctx, cancel := context.WithCancel(e.errands.ctx)
	j := &job{source: name, cancel: cancel}
	e.job, e.notice = j, notice{}
	e.errands.start(func(context.Context) func() {
		defer cancel()
		var sc scene.Scene
		err := shield(func() (err error) { sc, err = read(); return err })
		if err == nil {
			if err = shield(func() error { return tryOn(ctx, sc) }); err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
		}
		return func() {
			if e.job != j {
				instead()
			} else if e.job = nil; err != nil {
				e.notice = problem(err)
				instead()
			} else {
				use(sc)
			}
		}
	})
}

func tryOn(ctx context.Context, sc scene.Scene) error {
	_, err := bodies.Load(ctx, sc.Body, nil) // which can be cancelled, and is remembered
	if err == nil {
		_, err = drape.Start(sc)
	}
	return err
}

// takeUp replaces the scene and its history. A new worker drapes it, so that nothing of the old scene can come back.
func (e *editor) takeUp(sc scene.Scene, d document) {
	e.leaveForFitting()
	e.cancelJob()
	e.closeLater(e.worker.Close)
	e.history, e.scene, e.document = scene.NewHistory(sc), sc, d
	e.worker = live.Start(sc, glfw.PostEmptyEvent)
	e.paused, e.selection, e.notice = false, selection{}, notice{}
	e.selection.follow(sc)
	e.pattern.startAfresh()
	e.design.draper.forgetClicks()
	e.enterFirstRoom()
}

// closeLater ends a goroutine without waiting for the step that it is in.
func (e *editor) closeLater(end func()) {
	e.errands.start(func(context.Context) func() {
		end()
		return func() {}
	})
}

func (e *editor) noteRecent() {
	path := e.document.path
	e.settings.Folder = filepath.Dir(path)
	e.inTurn(func() func() {
		recent := scenefile.NoteRecent(path)
		return func() { e.recent = recent }
	})
}
