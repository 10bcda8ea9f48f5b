//go:build cgo && linux

package ui

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

func TestFaultsLoseNothingInTheRealWindow(t *testing.T) {
	first := scene.Default()
	first.Garments[0].Source, first.Spacing = "skirt", 0.05
	d := sitDown(t, first)
	d.withoutDialogs()
	d.panicInTheWorker()
	d.panicInErrands()
	d.failToSave()

	d.edit(scene.SetDrag(7))
	d.until("the edit is shown", d.caughtUp)
	last := d.scene
	d.shut() // as on Ctrl+C, before the autosave is due
	d.start(Opening{History: scene.NewHistory(first)})
	d.click("answer Recover")
	d.until("the last edit is back", func() bool { return d.shown.Scene.Equal(last) })
	d.shut()

	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := Run(interrupted, Opening{History: scene.NewHistory(first)}); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted editor returns %v", err)
	}
}

// panicInTheWorker has it fail in the middle of a turn, where it tells the window of a frame.
func (d *desk) panicInTheWorker() {
	var armed atomic.Bool
	d.worker.Close()
	d.worker = live.Start(d.scene, func() {
		if armed.Swap(false) {
			panic("a loose thread")
		}
		glfw.PostEmptyEvent()
	})
	d.edit(scene.SetWind(1)) // in which it never sleeps
	d.until("the skirt is on, and the wind blows", func() bool { return d.caughtUp() && d.frame().Phase != drape.Sewing })
	armed.Store(true)
	d.until("the window says what happened", func() bool {
		doing, _ := d.phase()
		return strings.Contains(d.notice.text, "a loose thread") && doing == "Stopped on a fault"
	})

	path := filepath.Join(d.t.TempDir(), "rescued.pintuck")
	d.do("key ctrl+s")
	d.typeAnswer("path", path)
	d.until("it is saved", func() bool { return !d.unsaved() })
	if sc, err := scenefile.Open(path); err != nil || !sc.Equal(d.scene) || sc.Drape == nil {
		d.t.Errorf("the scene was saved as %+v, %v", sc, err)
	}
	d.click("Reset")
	d.until("it drapes again", func() bool { return !d.stopped && d.frame().Simulated > 0.1 && d.shown.Scene.Room.Wind == 1 })
}

func (d *desk) panicInErrands() {
	d.errands.start(func(context.Context) func() { panic("a dropped stitch") })
	d.until("an errand's fault is told", func() bool { return strings.Contains(d.notice.text, "a dropped stitch") })
	d.startChore("Hemming…", "", func(context.Context, *chore) (func(), error) { panic("a bent pin") })
	d.until("a chore's is told, and another can begin", func() bool { return strings.Contains(d.notice.text, "a bent pin") && !d.busy() })
}

// failToSave names a folder that is a file, which stops the superuser too.
func (d *desk) failToSave() {
	good, saved := d.document.path, d.scene
	d.edit(scene.SetWind(0))
	d.do("key ctrl+shift+s")
	d.typeAnswer("path", filepath.Join(good, "inside.pintuck"))
	d.until("the failure is told", func() bool { return d.notice.colour == madder })
	if sc, err := scenefile.Open(good); err != nil || !sc.Equal(saved) || !d.unsaved() || d.document.path != good {
		d.t.Errorf("the earlier file is %+v, %v; the scene belongs to %s", sc, err, d.document.path)
	}
}
