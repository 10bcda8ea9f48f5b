package parallel

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

func TestEveryTurnIsTakenOnce(t *testing.T) {
	for _, count := range []int{0, 1, 2, 1000} {
		turns := make([]int, count)
		For(count, func(i int) { turns[i]++ })
		if !slices.Equal(turns, slices.Repeat([]int{1}, count)) {
			t.Errorf("%d turns were taken %v times", count, turns)
		}
	}
}

func TestAPanicReachesTheCallerOnceTheOtherTurnsHaveStopped(t *testing.T) {
	var busy atomic.Int32
	defer func() {
		if cause := recover(); cause != "turn 3" || busy.Load() != 0 {
			t.Errorf("recovered %v with %d turns still running", cause, busy.Load())
		}
	}()
	For(8, func(i int) {
		if i == 3 {
			panic("turn 3")
		}
		busy.Add(1)
		time.Sleep(time.Duration(i) * time.Millisecond)
		busy.Add(-1)
	})
}
