package live

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

const stepsToRest = 120

var errDamaged = errors.New("damaged.json: cut off")

// toy is a session whose cloth is one point. It comes to rest stepsToRest steps after it was last disturbed.
type toy struct {
	steps, calm int
	point       mgl32.Vec3
	applied     int
	reshaping   int // steps to go
	stepTime    time.Duration
}

func (s *toy) Apply(sc scene.Scene) error {
	switch sc.Garments[0].Source {
	case "damaged.json":
		return errDamaged
	case "cursed.json":
		panic("index out of range")
	}
	s.applied++
	s.reshaping = int(sc.Body.Mass)
	s.calm = 0
	return nil
}

func (s *toy) Step() {
	if s.point.Y() < 0 {
		panic("not a number")
	}
	time.Sleep(s.stepTime)
	s.steps++
	s.reshaping--
	s.calm++
}

func (s *toy) Reset() error                           { s.steps, s.calm = 0, 0; return nil }
func (s *toy) Pull(_ scene.ClothPoint, to mgl32.Vec3) { s.point, s.calm = to, 0 }
func (s *toy) Smooth(p drape.Palm)                    { s.point, s.calm = p.On, 0 }
func (s *toy) Release()                               { s.point, s.calm = mgl32.Vec3{}, 0 }
func (s *toy) Replay()                                { s.calm = 0 }
func (s *toy) Reshaping() bool                        { return s.reshaping > 0 }
func (s *toy) Settled() bool                          { return s.calm >= stepsToRest }

func (s *toy) Snapshot(into *drape.Frame) {
	into.Points = append(into.Points[:0], s.point)
	into.Simulated = float64(s.steps) * drape.StepSeconds
}

// rig is a worker round a toy, under a clock that moves only when everything waits.
type rig struct {
	*Worker
	toy *toy
}

func withRig(t *testing.T, stepTime time.Duration, test func(*testing.T, *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := new(rig)
		r.Worker = start(scene.Default(), func() {}, func(sc scene.Scene) (session, error) {
			r.toy = &toy{stepTime: stepTime}
			return r.toy, r.toy.Apply(sc)
		})
		defer r.Close()
		synctest.Wait()
		test(t, r)
	})
}

func (r *rig) after(d time.Duration) *Update {
	time.Sleep(d)
	synctest.Wait()
	return r.Latest()
}

func wearing(source string) scene.Scene {
	sc := scene.Default()
	sc.Garments[0].Source = source
	return sc
}

func TestKeepsRealTimeThenSleepsUntilDisturbed(t *testing.T) {
	withRig(t, time.Millisecond, func(t *testing.T, r *rig) {
		if got := r.after(time.Second).Frame.Simulated; got < 0.98 || got > 1.02 {
			t.Errorf("simulated %.3f s in one second", got)
		}
		r.after(time.Minute)
		if r.after(time.Minute) != nil || r.toy.steps != stepsToRest {
			t.Errorf("still at work after %d steps; the cloth was at rest after %d", r.toy.steps, stepsToRest)
		}
		r.Pull(scene.ClothPoint{}, mgl32.Vec3{1})
		if r.after(time.Minute); r.toy.steps != 2*stepsToRest {
			t.Errorf("%d steps after a pull, want %d", r.toy.steps, 2*stepsToRest)
		}
	})
}

func TestCommandsDoNotWaitAndOnlyTheNewestCount(t *testing.T) {
	withRig(t, time.Second, func(t *testing.T, r *rig) {
		began := time.Now()
		r.Show(wearing("skirt"))
		r.Show(wearing("t-shirt"))
		r.Pull(scene.ClothPoint{}, mgl32.Vec3{1})
		r.Release()
		r.Pull(scene.ClothPoint{}, mgl32.Vec3{2})
		if r.Latest() != nil || time.Since(began) > 0 {
			t.Error("the caller waited for a step")
		}
		got := r.after(3 * time.Second)
		if !got.Scene.Equal(wearing("t-shirt")) || r.toy.applied != 2 || got.Frame.Points[0].X() != 2 {
			t.Errorf("shows %+v after %d scenes, want the first scene, then only the last scene and pull", got, r.toy.applied)
		}
		r.Pull(scene.ClothPoint{}, mgl32.Vec3{3})
		r.Release()
		if got := r.after(3 * time.Second).Frame.Points[0]; got.X() != 0 {
			t.Errorf("the cloth is still held at %v", got)
		}
	})
}

func TestALentFrameIsLeftAlone(t *testing.T) {
	withRig(t, 0, func(t *testing.T, r *rig) {
		lent := r.Latest()
		simulated := lent.Frame.Simulated
		time.Sleep(time.Second)
		if lent.Frame.Simulated != simulated {
			t.Error("the worker wrote to the frame it had lent")
		}
	})
}

func TestACloneOutlastsTheLoan(t *testing.T) {
	withRig(t, 0, func(t *testing.T, r *rig) {
		kept := r.Latest().Clone()
		r.Pull(scene.ClothPoint{}, mgl32.Vec3{1})
		r.after(time.Second)
		r.after(time.Second)
		if got := kept.Frame.Points[0]; got.X() != 0 {
			t.Errorf("the copy's cloth moved to %v", got)
		}
	})
}

func TestWallTimeCountsTheStepsSinceSewing(t *testing.T) {
	withRig(t, time.Millisecond, func(t *testing.T, r *rig) {
		r.after(time.Minute)
		r.Reset()
		if got := r.after(time.Minute).Wall; got != stepsToRest*time.Millisecond {
			t.Errorf("%d steps of 1 ms took %v", stepsToRest, got)
		}
	})
}

func TestEditsShowWhilePaused(t *testing.T) {
	withRig(t, 0, func(t *testing.T, r *rig) {
		r.SetPaused(true)
		stoppedAt := r.after(time.Second).Frame.Simulated
		r.Show(wearing("skirt"))
		if got := r.after(time.Second); !got.Scene.Equal(wearing("skirt")) || got.Frame.Simulated != stoppedAt {
			t.Errorf("shows %+v, want the skirt at %v s", got, stoppedAt)
		}
		before, reshaped := r.toy.steps, wearing("skirt")
		reshaped.Body.Mass = 5 // which the toy takes for steps
		r.Show(reshaped)
		if stoppedAt = r.after(time.Second).Frame.Simulated; r.toy.steps != before+5 {
			t.Errorf("took %d steps, want only the 5 that the new shape needs", r.toy.steps-before)
		}
		r.SetPaused(false)
		if got := r.after(time.Second).Frame.Simulated; got <= stoppedAt {
			t.Errorf("still at %v s after running again", got)
		}
	})
}

func TestARefusedSceneLeavesTheLastOneDraping(t *testing.T) {
	withRig(t, 0, func(t *testing.T, r *rig) {
		r.Show(wearing("damaged.json"))
		if got := r.after(time.Second); !got.Scene.Equal(scene.Default()) || got.Frame.Simulated < 0.9 {
			t.Errorf("shows %+v, want the first scene, still running", got)
		}
		f := r.Failures()
		if len(f) != 1 || !errors.Is(f[0].Err, errDamaged) || !f[0].Refused.Equal(wearing("damaged.json")) || !f[0].Kept.Equal(scene.Default()) {
			t.Errorf("failures are %+v, want the one refusal", f)
		}
	})
}

func TestAPanicBecomesAnErrorAndResetRecovers(t *testing.T) {
	for cause, provoke := range map[string]func(*rig){
		"not a number":       func(r *rig) { r.Pull(scene.ClothPoint{}, mgl32.Vec3{0, -1, 0}) },
		"index out of range": func(r *rig) { r.Show(wearing("cursed.json")) },
	} {
		withRig(t, 0, func(t *testing.T, r *rig) {
			provoke(r)
			r.after(time.Second)
			if f := r.Failures(); len(f) != 1 || !strings.Contains(f[0].Err.Error(), cause) {
				t.Errorf("failures are %+v, want one that says %q", f, cause)
			}
			r.Reset()
			if got := r.after(time.Second); got == nil || !got.Scene.Equal(scene.Default()) || got.Frame.Simulated < 0.9 {
				t.Errorf("after %q and a reset it shows %+v, want the first scene running", cause, got)
			}
		})
	}
}

func TestAResetAfterAPanicIgnoresTheSavedDrape(t *testing.T) {
	withRig(t, 0, func(t *testing.T, r *rig) {
		saved := scene.Default()
		saved.Drape = new(scene.Drape)
		r.Show(saved)
		r.Pull(scene.ClothPoint{}, mgl32.Vec3{0, -1, 0})
		r.after(time.Second)
		r.Reset()
		if got := r.after(time.Second); got == nil || got.Scene.Drape != nil {
			t.Errorf("it shows %+v", got)
		}
	})
}
