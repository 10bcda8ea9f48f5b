// Package team shares out the parts of a short job among threads.
//
// A step of the solver is about a hundred jobs of some 30 µs each, which is less than a channel takes to wake
// a thread. So helpers wait for the next job by spinning, and end by themselves once no more come.
package team

import (
	"runtime"
	"sync/atomic"
	"time"
)

// MostParts is the most parts that a job may have, and so the most threads that are of use.
const MostParts = 16

const (
	patience     = time.Millisecond // how long a helper waits for another job
	spinsPerLook = 1 << 12          // between looks at the clock and at other goroutines

	// A helper that loses its core to another program holds everybody up. After such a stall the caller works alone
	// for aloneAfterStall times as long, so on a busy machine stalls take only a small share of the time.
	leastStall      = 500 * time.Microsecond
	aloneAfterStall = 10
)

// Team runs jobs on a subject. Only one goroutine may call its methods.
type Team[T any] struct {
	subject    T
	helpers    []*helper
	aloneUntil time.Time

	job      func(subject T, part int)
	posted   counter             // the job's number × 256 + how many parts it has
	claimed  [MostParts]counter  // the number of the last job in which each part was taken
	finished counter             // parts of this job
	panicked atomic.Pointer[any] // what the first of them to panic did so with
}

// counter has a cache line to itself.
type counter struct {
	atomic.Uint64
	_ [120]byte
}

type helper struct {
	awake atomic.Bool
	work  func()
}

// New returns a team of the caller and threads - 1 helpers. It needs no closing.
func New[T any](subject T, threads int) *Team[T] {
	t, size := &Team[T]{subject: subject}, min(threads, MostParts)
	for member := 1; member < size; member++ {
		h := &helper{}
		h.work = func() {
			t.help(member, size)
			h.awake.Store(false)
		}
		t.helpers = append(t.helpers, h)
	}
	return t
}

// Run calls job once for each part, in any order and perhaps at once, and returns when all are done.
// The caller takes every part that no helper has begun. If a part panics, Run panics with the same value once
// the others are done, since a panic on a helper could not be recovered. A team of one shows the part's own stack.
func (t *Team[T]) Run(parts int, job func(subject T, part int)) {
	began := time.Now()
	if len(t.helpers) == 0 || parts == 1 || began.Before(t.aloneUntil) {
		for part := range parts {
			job(t.subject, part)
		}
		return
	}
	t.job = job
	t.finished.Store(0)
	post := (t.posted.Load()>>8+1)<<8 | uint64(parts)
	t.posted.Store(post)
	for _, h := range t.helpers {
		if !h.awake.Load() {
			h.awake.Store(true)
			go h.work()
		}
	}
	t.take(post, 0, len(t.helpers)+1)
	t.await(parts, max(leastStall, time.Since(began)))
	if t.panicked.Load() != nil {
		panic(*t.panicked.Swap(nil))
	}
}

// await returns once all parts are finished. A wait longer than usual is a stall.
func (t *Team[T]) await(parts int, usual time.Duration) {
	began := time.Now()
	for spins := 1; t.finished.Load() < uint64(parts); spins++ {
		if spins%spinsPerLook != 0 {
			continue
		}
		if time.Since(began) > usual {
			time.Sleep(leastStall / 10) // which leaves this core to the helper
		} else {
			runtime.Gosched()
		}
	}
	if waited := time.Since(began); waited > usual {
		t.aloneUntil = time.Now().Add(min(aloneAfterStall*waited, time.Second))
	}
}

func (t *Team[T]) help(member, size int) {
	var last uint64
	var idleSince time.Time
	for spins := 1; ; spins++ {
		switch post := t.posted.Load(); {
		case post != last:
			t.take(post, member, size)
			last, spins = post, 0
		case spins == spinsPerLook:
			idleSince = time.Now()
		case spins%spinsPerLook == 0:
			if time.Since(idleSince) > patience {
				return
			}
			runtime.Gosched()
		}
	}
}

// take does a member's own share of the parts, whose data its cache still holds from the last job,
// and then whatever is left of the others' shares, from their far ends.
func (t *Team[T]) take(post uint64, member, size int) {
	number, parts := post>>8, int(post&0xff)
	var done uint64
	try := func(part int) {
		if last := t.claimed[part].Load(); last < number && t.claimed[part].CompareAndSwap(last, number) {
			t.attempt(part)
			done++
		}
	}
	first, end := member*parts/size, (member+1)*parts/size
	for part := first; part < end; part++ {
		try(part)
	}
	for back := 1; back <= parts-(end-first); back++ {
		try((first - back + parts) % parts)
	}
	if done > 0 {
		t.finished.Add(done)
	}
}

// attempt does one part, and keeps a panic for Run.
func (t *Team[T]) attempt(part int) {
	defer func() {
		if cause := recover(); cause != nil {
			t.panicked.CompareAndSwap(nil, new(cause))
		}
	}()
	t.job(t.subject, part)
}

// Share returns the range of count things that belongs to one of so many parts.
func Share(count, part, parts int) (first, end int) {
	return count * part / parts, count * (part + 1) / parts
}
