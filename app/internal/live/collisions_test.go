package live

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

// Collisions gives a keyframe for each look in a row.
func (s *toy) Collisions(before *drape.Collisions) *drape.Collisions {
	if before == nil {
		before = new(drape.Collisions)
	}
	return &drape.Collisions{Keyframes: make([]drape.Keyframe, len(before.Keyframes)+1)}
}

func TestCollisionsComeOnlyWhileTheyAreWatchedAndWakeNoCloth(t *testing.T) {
	withRig(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(time.Minute)
		looks := func() int {
			synctest.Wait()
			if c := r.Latest().Frame.Collisions; c != nil {
				return len(c.Keyframes)
			}
			return 0
		}
		if looks() != 0 {
			t.Error("collisions came unasked")
		}
		if r.WatchCollisions(true); looks() != 1 || r.toy.steps != stepsToRest {
			t.Errorf("at rest, asking did not bring one look and no step: there are %d steps", r.toy.steps)
		}
		r.Release()
		if time.Sleep(time.Minute); looks() != 1+stepsToRest {
			t.Error("moving cloth was not looked at once in every step")
		}
		if r.WatchCollisions(false); looks() != 0 {
			t.Error("collisions still come")
		}
	})
}
