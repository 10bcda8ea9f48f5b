//go:build cgo

package ui

import (
	"fmt"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// autosaveDelay is the time from an edit to its autosave, unless the scene's files are so large that they take long to write.
const autosaveDelay = time.Second

// autosaver keeps unsaved work where it outlives a crash.
type autosaver struct {
	file    scenefile.Autosave   // touched only in turn
	offered *scenefile.Abandoned // an earlier Pintuck's, until the user has said what becomes of it

	holds   *scene.Scene // nil while there is no autosave
	atRest  bool         // its drape is
	due     time.Time    // zero unless it is behind the scene
	writing bool
	took    time.Duration
	failed  bool // and the user has been told
}

// tendAutosave writes soon after each edit, and once more when the cloth has come to rest.
func (e *editor) tendAutosave() {
	a := &e.autosaver
	atRest := e.caughtUp() && e.shown.Frame.Phase == drape.Settled
	switch {
	case !e.unsaved():
		e.discardAutosave()
	case a.writing || a.holds != nil && a.holds.Equal(e.scene) && (a.atRest || !atRest):
		a.due = time.Time{}
	case a.due.IsZero():
		a.due = time.Now().Add(max(autosaveDelay, 5*a.took))
	case !time.Now().Before(a.due):
		a.atRest = atRest
		e.autosave()
	}
}

func (e *editor) autosave() {
	a, sc, d := &e.autosaver, e.scene.Draped(e.lying()), e.document
	a.holds, a.due, a.writing = &sc, time.Time{}, true
	e.inTurn(func() func() {
		began := time.Now()
		err := shield(func() error { return a.file.Write(sc, d.path, d.copies) })
		took := time.Since(began)
		return func() {
			if err != nil && !a.failed && sc.Equal(e.scene) { // else it was an edit that has been refused since
				e.notice = problem(fmt.Errorf("unsaved work would not outlive a crash: %w", err))
			}
			a.writing, a.took, a.failed = false, took, err != nil
		}
	})
}

func (e *editor) discardAutosave() {
	a := &e.autosaver
	if a.due = (time.Time{}); a.holds != nil {
		a.holds = nil
		e.inTurn(func() func() {
			a.file.Discard()
			return func() {}
		})
	}
}

// closeAutosave leaves unsaved work to be recovered, unless the user gave it up. Nothing else may be running.
func (e *editor) closeAutosave() {
	a := &e.autosaver
	if e.leaving || !e.unsaved() {
		a.file.Discard()
	} else if e.caughtUp() { // with the edits of the last second too
		_ = a.file.Write(e.scene.Draped(e.lying()), e.document.path, e.document.copies) // the window is gone, and the one before is still whole
	}
	if a.file.Leave(); a.offered != nil {
		a.offered.Leave()
	}
}

// lookBack tidies the cache, fetches the recent files, and offers any work that an earlier Pintuck left unsaved.
func (e *editor) lookBack() {
	e.inTurn(func() func() {
		scenefile.TidyStash()
		recent, found := scenefile.Recent(), scenefile.FindAbandoned()
		return func() {
			if e.recent = recent; found != nil {
				e.offerRecovery(found)
			}
		}
	})
}

func (e *editor) offerRecovery(found *scenefile.Abandoned) {
	e.autosaver.offered = found
	e.prompt = &prompt{
		title: "Recover " + sceneName(found.Origin) + "?",
		text:  "Pintuck ended before this work was saved. There is a copy of it from " + found.Written.Format("2 January at 15:04") + ".",
		answers: []action{
			{name: "Recover", tip: "Open that work", run: func() { e.recoverWork(found) }},
			{name: "Discard", tip: "Delete that work for good", run: func() {
				found.Discard()
				e.lookBack()
			}},
			{name: "Not now", tip: "Offer it again when Pintuck next starts", run: found.Leave},
		},
	}
}

// recoverWork opens the work as unsaved, and goes on with its autosave, so that there is no moment without one.
func (e *editor) recoverWork(found *scenefile.Abandoned) {
	adopted := *found // which another goroutine may read
	e.readScene(sceneName(found.Origin), adopted.Open, func(sc scene.Scene) {
		e.beforeDropping(func() {
			a := &e.autosaver
			e.takeUp(sc, newDocument(found.Origin, nil))
			a.offered, a.holds, a.atRest = nil, &sc, false
			e.inTurn(func() func() {
				a.file.Discard()
				a.file = adopted.Autosave
				return func() {}
			})
		})
	}, found.Leave)
}
