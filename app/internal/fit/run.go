package fit

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Runner runs a job, or a shard of it.
type Runner struct {
	Dir     string // for its journal
	Shard   Shard
	Threads int // 0 for one on each core

	// These are called on the goroutine that calls Run.
	Photograph func(*drape.Frame, scene.Legend) ([]byte, error) // makes a JPEG; nil if there is no way to
	Progress   func(done, total int)
}

// Run does the tasks that the journal does not have yet, and writes each down as it ends. A drape that fails is written down as that.
func (r Runner) Run(ctx context.Context, j *Job) error {
	book, err := openJournal(r.Dir, j.Plan, r.Shard)
	if err != nil {
		return err
	}
	defer book.close()
	var due []int
	total := 0
	for task := range j.tasks() {
		if r.Shard.has(task) {
			if total++; !book.has(task) {
				due = append(due, task)
			}
		}
	}
	done := total - len(due)
	r.Progress(done, total)

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	for e := range j.share(ctx, due, cmp.Or(r.Threads, runtime.GOMAXPROCS(0))) {
		err := r.illustrate(&e, j.Legend)
		if ctx.Err() != nil {
			continue // until the workers have stopped
		}
		if err == nil {
			err = book.write(e)
		}
		if err != nil {
			stop(err)
			continue
		}
		done++
		r.Progress(done, total)
	}
	return context.Cause(ctx)
}

// share gives each thread a drape of its own, which is faster than sharing one. Only spare threads do that.
func (j *Job) share(ctx context.Context, tasks []int, threads int) <-chan entry {
	workers := min(threads, len(tasks))
	w := j.newWorker(ctx, threads/max(workers, 1))
	queue, finished := make(chan int), make(chan entry)
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for task := range queue {
				if e := w.do(ctx, task); ctx.Err() == nil {
					finished <- e
				}
			}
		})
	}
	go func() {
		for i := 0; i < len(tasks) && ctx.Err() == nil; i++ {
			queue <- tasks[i]
		}
		close(queue)
		running.Wait()
		close(finished)
	}()
	return finished
}

func (r Runner) illustrate(e *entry, legend scene.Legend) error {
	if r.Photograph == nil || e.frames == nil || e.Trials[0].Failure != "" {
		return nil
	}
	for _, frame := range e.frames {
		picture, err := r.Photograph(frame, legend)
		if err != nil {
			return err
		}
		e.Trials[0].Pictures = append(e.Trials[0].Pictures, picture)
	}
	return nil
}
