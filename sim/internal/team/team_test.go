package team

import (
	"sync"
	"testing"
	"time"
)

func TestEveryPartIsDoneOnce(t *testing.T) {
	for _, threads := range []int{1, 2, 3, 40} {
		var got, want [MostParts]int
		team := New(&got, threads)
		for job := range 500 {
			parts := 1 + job*7%MostParts
			team.aloneUntil = time.Time{}
			team.Run(parts, func(counts *[MostParts]int, part int) { counts[part]++ })
			for part := range parts {
				want[part]++
			}
			if got != want {
				t.Fatalf("%d threads, job %d: the parts were done %v times, not %v", threads, job, got, want)
			}
		}
	}
}

// Each part waits for all the others to begin, so this ends only if helpers really take some.
func TestPartsRunAtOnce(t *testing.T) {
	var begun sync.WaitGroup
	begun.Add(3)
	var done [3]bool
	New(&begun, 3).Run(3, func(begun *sync.WaitGroup, part int) {
		begun.Done()
		begun.Wait()
		done[part] = true
	})
	if done != [3]bool{true, true, true} {
		t.Errorf("Run returned with only these parts done: %v", done)
	}
}

func TestTheCallerWorksAloneAfterAStall(t *testing.T) {
	var begun sync.WaitGroup
	team := New(&begun, 2)
	// Which of the two takes the slow part is up to the scheduler, so it may need a few tries.
	for try := 0; team.aloneUntil.IsZero(); try++ {
		if try == 100 {
			t.Fatal("no stall was noticed")
		}
		begun.Add(2)
		team.Run(2, func(begun *sync.WaitGroup, part int) {
			begun.Done()
			begun.Wait()
			time.Sleep(time.Duration(part) * 50 * time.Millisecond)
		})
	}
	team.aloneUntil = team.aloneUntil.Add(time.Hour)
	posted, done := team.posted.Load(), 0
	team.Run(MostParts, func(*sync.WaitGroup, int) { done++ })
	if team.posted.Load() != posted || done != MostParts {
		t.Errorf("the job was offered to the helper, or only %d parts were done", done)
	}
}

// The parts wait for each other, so each is on a thread of its own, and two of the three that panic in turn are on helpers.
func TestAPanicInAnyPartReachesTheCaller(t *testing.T) {
	const parts = 3
	var begun sync.WaitGroup
	team := New(&begun, parts)
	for _, faulty := range []int{0, 1, 2, -1} {
		var done [parts]bool
		var got any
		func() {
			defer func() { got = recover() }()
			team.aloneUntil = time.Time{}
			begun.Add(parts)
			team.Run(parts, func(begun *sync.WaitGroup, part int) {
				begun.Done()
				begun.Wait()
				if part == faulty {
					panic(part)
				}
				time.Sleep(time.Millisecond)
				done[part] = true
			})
		}()
		var want any
		if faulty >= 0 {
			want = faulty
		}
		if got != want {
			t.Errorf("the caller recovered %v, not %v", got, want)
		}
		if done != [parts]bool{faulty != 0, faulty != 1, faulty != 2} {
			t.Errorf("when part %d panicked, Run ended with these done: %v", faulty, done)
		}
	}
}
