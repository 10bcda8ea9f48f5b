//go:build cgo

package ui

import (
	"context"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// errands runs slow work, such as a file dialog, off the GL thread.
type errands struct {
	ctx     context.Context // ends when the window closes
	cancel  context.CancelFunc
	running *sync.WaitGroup
	results chan func()
}

func newErrands() errands {
	ctx, cancel := context.WithCancel(context.Background())
	return errands{ctx: ctx, cancel: cancel, running: new(sync.WaitGroup), results: make(chan func(), 1)}
}

// start runs work on a goroutine. The function that work returns is run back on the GL thread.
func (es errands) start(work func(context.Context) (then func())) {
	es.running.Go(func() { es.post(work(es.ctx)) })
}

// post has a function run on the GL thread, unless the window closes first. Any goroutine but that one may call it.
func (es errands) post(then func()) {
	select {
	case es.results <- then:
		glfw.PostEmptyEvent()
	case <-es.ctx.Done():
	}
}

// finish acts on the errands that have come back.
func (es errands) finish() {
	for len(es.results) > 0 {
		(<-es.results)()
	}
}

func (es errands) close() {
	es.cancel()
	es.running.Wait()
}
