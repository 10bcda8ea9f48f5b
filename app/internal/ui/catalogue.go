//go:build cgo

package ui

import (
	"context"
	"errors"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/web"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// catalogue is the library's web pages. They are served from the start, so that pintuck library serve can reach the editor too.
type catalogue struct {
	server *web.Server
	failed error       // why there is none
	calls  chan func() // for the GL thread, from goroutines that may outlive the window and so must not wake it themselves
}

func (c *catalogue) open(e *editor) {
	c.calls = make(chan func())
	if c.server, c.failed = web.ServeForEditor(e.library.store, e.dressFromCatalogue); c.failed != nil {
		return
	}
	e.errands.running.Go(func() { untilDone(e.errands.ctx, c.calls, e.errands.post) })
	e.errands.running.Go(func() { untilDone(e.errands.ctx, c.server.Undrawn(), e.drawForCatalogue) })
}

func (c *catalogue) close() {
	if c.server != nil {
		c.server.Close()
	}
}

func untilDone[T any](ctx context.Context, from <-chan T, use func(T)) {
	for {
		select {
		case item := <-from:
			use(item)
		case <-ctx.Done():
			return
		}
	}
}

// call runs a function on the GL thread, and returns its error.
func (c *catalogue) call(ctx context.Context, f func() error) error {
	result := make(chan error, 1)
	select {
	case c.calls <- func() { result <- f() }:
	case <-ctx.Done():
	}
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (e *editor) catalogueAction() action {
	c := &e.library.catalogue
	return action{
		name: "Open in the browser", tip: "Browse and edit the library as web pages, and click a module there to put it on the figure",
		run: func() {
			if c.failed != nil {
				e.notice = problem(c.failed)
				return
			}
			go func() { // not an errand, for it may last as long as the browser
				if err := c.server.OpenInBrowser(); err != nil {
					_ = c.call(e.errands.ctx, func() error { e.noBrowser(err); return nil })
				}
			}()
		},
	}
}

func (e *editor) noBrowser(err error) {
	e.window.SetClipboardString(e.library.catalogue.server.Address())
	e.notice = notice{userfile.Capitalised(err.Error()) + ". The catalogue's address is on the clipboard: paste it into one.", ochre}
}

var errNotYet = errors.New("the editor is still at work on it")

// dressFromCatalogue runs on the server's goroutine. It waits until the window shows the module or has refused it, so that the page can say which.
func (e *editor) dressFromCatalogue(ctx context.Context, m library.Module) error {
	c := &e.library.catalogue
	err := c.call(ctx, func() error {
		switch {
		case !e.inFitting():
			return errors.New("the editor is in the lab or another room; go back to the fitting, and click the module again")
		case e.prompt != nil:
			return errors.New("the editor is waiting for an answer to its question")
		}
		e.notice = notice{}
		e.wearModule(m.ID)
		return errNotYet
	})
	for begun := time.Now(); errors.Is(err, errNotYet) && time.Since(begun) < 2*time.Minute; {
		time.Sleep(50 * time.Millisecond)
		err = c.call(ctx, e.outcome)
	}
	return err
}

// outcome tells how the latest edit has gone.
func (e *editor) outcome() error {
	switch {
	case e.notice.colour == madder:
		return errors.New(e.notice.text)
	case len(e.library.wearing) > 0 || e.job != nil || e.shown == nil || !e.shown.Scene.Equal(e.scene):
		return errNotYet
	}
	return nil
}

// drawForCatalogue gives a thumbnail to a module that may be on another shelf than the window's. It runs off the GL thread.
func (e *editor) drawForCatalogue(m library.Module) {
	if picture, err := e.library.store.Thumbnail(m.ID); err != nil || picture != nil {
		return
	}
	if sitting, err := arrange(e.errands.ctx, e.library.store, m); err == nil {
		e.errands.post(func() { e.keepThumbnail(m, sitting) })
	}
}
