//go:build cgo

package ui

import (
	"context"
	"fmt"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// errands runs slow work, such as a file dialog, off the GL thread.
type errands struct {
	ctx     context.Context // ends when the window closes
	cancel  context.CancelFunc
	running *sync.WaitGroup
	results chan func()
	onFault func(error) // is told, on the GL thread, of an errand that panicked
}

func newErrands(onFault func(error)) errands {
	ctx, cancel := context.WithCancel(context.Background())
	return errands{ctx: ctx, cancel: cancel, running: new(sync.WaitGroup), results: make(chan func(), 1), onFault: onFault}
}

// start runs work on a goroutine. The function that work returns is run back on the GL thread.
func (es errands) start(work func(context.Context) (then func())) {
	es.running.Go(func() {
		var then func()
		if fault := shield(func() error { then = work(es.ctx); return nil }); fault != nil {
			then = func() { es.onFault(fault) }
		}
		es.post(then)
	})
}

// shield turns a panic into an error, so that a fault in one piece of work does not close the window.
func shield(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("that stopped on a fault in Pintuck (%v); the scene is unharmed", cause)
		}
	}()
	return work()
}

// post has a function run on the GL thread, unless the window closes first. Any goroutine but that one may call it.
func (es errands) post(then func()) {
	select {
	case es.results <- then:
		glfw.PostEmptyEvent()
	case <-es.ctx.Done():
	}
}

// call is post that waits for the function, and returns its error.
func (es errands) call(work func() error) error {
	done := make(chan error, 1)
	es.post(func() { done <- shield(work) })
	select {
	case err := <-done:
		return err
	case <-es.ctx.Done():
		return es.ctx.Err()
	}
}

// finish acts on the errands that have come back.
func (es errands) finish() {
	for range len(es.results) { // any that come meanwhile wait for the next turn, or a chore could keep the window from being drawn
		(<-es.results)()
	}
}

func (es errands) close() {
	es.cancel()
	es.running.Wait()
}
