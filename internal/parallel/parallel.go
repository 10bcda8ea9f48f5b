// Package parallel runs the turns of a loop on every processor.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls work for each i from 0 to count - 1, in any order and perhaps at once, and returns when all are done.
// If one panics, For panics with the same value once the rest have stopped, so that its caller can recover.
func For(count int, work func(i int)) {
	var next atomic.Int64
	var panicked atomic.Pointer[any]
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panicked.CompareAndSwap(nil, &cause)
				}
			}()
			for i := int(next.Add(1)) - 1; i < count && panicked.Load() == nil; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
	if cause := panicked.Load(); cause != nil {
		panic(*cause)
	}
}
