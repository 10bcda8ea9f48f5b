package classroom

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// student takes a lesson as the window does: by edits to a scene, and by looking at snapshots.
type student struct {
	testing.TB
	*Class
	history *scene.History
}

// attend opens a lesson, with settings such as "grid=8 wind=on".
func attend(tb testing.TB, name, settings string) student {
	tb.Helper()
	topic, err := TopicNamed(name)
	if err != nil {
		tb.Fatal(err)
	}
	s := student{tb, &Class{lesson: topic.Lesson}, scene.NewHistory(scene.Default())}
	s.history.Do(s.setting(settings))
	if s.Class, err = Open(s.history.Scene()); err != nil {
		tb.Fatal(err)
	}
	return s
}

func (s student) setting(settings string) scene.Edit {
	l := s.lesson
	for setting := range strings.FieldsSeq(settings) {
		key, value, _ := strings.Cut(setting, "=")
		if err := l.Set(key, value); err != nil {
			s.Fatal(err)
		}
	}
	return scene.OpenLesson(l)
}

func (s student) do(edit scene.Edit) student {
	s.history.Do(edit)
	if err := s.Apply(s.history.Scene()); err != nil {
		s.Fatal(err)
	}
	return s
}

func (s student) set(settings string) student { return s.do(s.setting(settings)) }

// watch runs for a time, and looks after each frame.
func (s student) watch(seconds float64, look func()) student {
	h := s.lesson.SI(scene.StepDial)
	steps := max(1, stepsIn(frameSeconds, h))
	for range int(math.Round(seconds / h / float64(steps))) {
		s.advance(steps, always)
		look()
	}
	return s
}

func (s student) wait(seconds float64) student { return s.watch(seconds, func() {}) }

func (s student) look() *Snapshot {
	view := new(Snapshot)
	s.Snapshot(view)
	return view
}

// sheet is the first, which must not have blown up.
func (s student) sheet() *Sheet {
	s.Helper()
	first := &s.look().Sheets[0]
	if first.BlownUp != "" {
		s.Fatal(first.BlownUp)
	}
	return first
}

func (v *Sheet) latest() Sample { return v.History[len(v.History)-1] }

// strain returns the least and the most among one kind of spring.
func (v *Sheet) strain(kind springs.Kind) (least, most float64) {
	for i, s := range v.Springs {
		if s.Kind == kind {
			least, most = min(least, float64(v.Strains[i])), max(most, float64(v.Strains[i]))
		}
	}
	return least, most
}

func wantWithin[T float32 | float64 | int](tb testing.TB, what string, got, low, high T) {
	tb.Helper()
	if within := got >= low && got <= high; !within { // as NaN is not
		tb.Errorf("%s is %.5g, not from %.5g to %.5g", what, float64(got), float64(low), float64(high))
	}
}

func apart(a, b mgl32.Vec3) float32 { return a.Sub(b).Len() }

func TestADraggedMassFollowsTheHandAndCanBePinnedThere(t *testing.T) {
	const mass = 60
	s, to := attend(t, "hanging-sheet", "grid=8 drag_per_s=5").wait(2), mgl32.Vec3{0.1, 1.5, 0.2}
	s.Drag(0, mass, to)
	wantWithin(t, "the way to the hand", apart(s.wait(1).sheet().Points[mass], to), 0, 1e-6)
	s.Release()
	wantWithin(t, "its height when let go", s.wait(2).sheet().Points[mass].Y(), 0.8, 1)

	s.do(s.look().Pin(0, mass, to))
	wantWithin(t, "the way to the pin", apart(s.wait(1).sheet().Points[mass], to), 0, 1e-6)
	s.set("grid=15")
	wantWithin(t, "the way to the pin on a finer grid", apart(s.wait(1).sheet().Points[14*15+8], to), 0, 1e-6)
	s.do(s.look().Unpin(14*15 + 8)).do(s.look().Unpin(0))
	wantWithin(t, "the height of the freed corner", s.wait(3).sheet().Points[0].Y(), 0.8, 1.5)
}

func TestPullingFurtherThanTheSheetReachesIsNoBlowUp(t *testing.T) {
	for _, settings := range []string{"", "correction=off", "integrator=implicit-euler step_ms=16"} {
		s := attend(t, "hanging-sheet", "grid=8 "+settings)
		s.Drag(0, 63, mgl32.Vec3{3, 2, 2})
		s.wait(1.5).Release()
		wantWithin(t, "the corner's height afterwards", s.wait(6).sheet().Points[63].Y(), 0.7, 1.1)
	}
}

func TestTwistTurnsTheHeldEdgeOnly(t *testing.T) {
	s := attend(t, "hanging-sheet", "grid=9 layout=upright hold=both-edges")
	before := s.sheet().Points
	after := s.set("twist_deg=180").wait(1.5).sheet().Points
	for column := range 9 {
		wantWithin(t, "a top pin's way to the opposite one's place", apart(after[column], before[8-column]), 0, 1e-5)
		wantWithin(t, "a bottom pin's move", apart(after[72+column], before[72+column]), 0, 0)
	}
	wantWithin(t, "the waist's width", apart(after[36], after[44]), 0, 0.7)
	to := mgl32.Vec3{0.2, 1.5, -0.3}
	s.do(s.look().Pin(0, 20, to))
	wantWithin(t, "the way to a pin made on the twisted sheet", apart(s.wait(1).sheet().Points[20], to), 0, 1e-5)
}

func TestACutRowDropsToTheFloorAndUndoMendsIt(t *testing.T) {
	s := attend(t, "hanging-sheet", "grid=5 layout=upright hold=edge")
	whole := s.sheet()
	for _, spring := range whole.Springs {
		if spring.A < 20 && spring.B >= 20 {
			s.do(s.look().Cut(spring))
		}
	}
	cut := s.wait(2).sheet()
	wantWithin(t, "the springs cut", len(whole.Springs)-len(cut.Springs), 18, 18)
	wantWithin(t, "the triangles lost", len(whole.Triangles)-len(cut.Triangles), 8, 8)
	wantWithin(t, "the height of the cut row", cut.Points[22].Y(), floorGap, 0.01)
	wantWithin(t, "the height of the row above", cut.Points[17].Y(), 1.15, 1.25)
	s.history.Undo()
	if err := s.Apply(s.history.Scene()); err != nil || len(s.sheet().Springs) <= len(cut.Springs) {
		t.Errorf("an undo mended nothing: %v", err)
	}
}

func TestADroppedSheetRestsOnTheSphere(t *testing.T) {
	for _, settings := range []string{"", "grid=10 integrator=semi-implicit-euler", "grid=10 integrator=implicit-euler step_ms=8"} {
		s, nearest := attend(t, "hanging-sheet", settings).do(scene.DropOnSphere()), math.Inf(1)
		for s.time < 20 && !s.Settled() {
			s.StepOnce()
			for _, p := range s.sheets[0].Position {
				nearest = min(nearest, float64(apart(rounded(p), mgl32.Vec3{0, sphereHeight, 0})))
			}
		}
		wantWithin(t, settings+": the nearest that a mass came to the centre", nearest, sphereRadius, sphereRadius+0.04)
		wantWithin(t, settings+": the time to rest", s.time, 1, 15)
		middle := s.lesson.Side() / 2 * (s.lesson.Side() + 1)
		wantWithin(t, settings+": the height of the middle", s.sheet().Points[middle].Y(), sphereHeight+0.8*sphereRadius, sphereHeight+1.2*sphereRadius)
	}
}

func TestPlaybackSpeedAndTheCommandLineChangeNoResult(t *testing.T) {
	s := attend(t, "flag", "grid=6 step_ms=2 speed_percent=10")
	for range 300 {
		s.Step()
	}
	wantWithin(t, "the time after 5 s at a tenth of the speed", s.time, 0.499, 0.501)
	end, err := Run(t.Context(), s.history.Scene(), 0.5)
	if err != nil || !slices.Equal(end.Sheets[0].Points, s.sheet().Points) {
		t.Errorf("Run ended elsewhere: %v", err)
	}
}

func TestASteppedLessonAllocatesOnlyItsHistory(t *testing.T) {
	s, view := attend(t, "flag", "grid=6 integrator=all step_ms=0.2 sphere=on"), new(Snapshot)
	for _, sheet := range s.sheets {
		sheet.history = slices.Grow(sheet.history, 100)
	}
	if count := testing.AllocsPerRun(20, func() { s.Step(); s.Snapshot(view) }); count > 0 {
		t.Errorf("a frame allocates %v times", count)
	}
}

// BenchmarkLessons64 reports how many times faster than real time each sheet's first seconds run at 64 × 64, on one core.
func BenchmarkLessons64(b *testing.B) {
	const seconds = 5
	for _, topic := range Topics() {
		if topic.Lesson.Layout == scene.OneSpring {
			continue
		}
		b.Run(topic.Name, func(b *testing.B) {
			s, view := attend(b, topic.Name, "grid=64"), new(Snapshot)
			for b.Loop() {
				s.Reset()
				s.watch(seconds, func() { s.Snapshot(view) })
			}
			if s.time < seconds-0.1 {
				b.Fatal(view.Sheets[0].BlownUp)
			}
			b.ReportMetric(s.time*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
