package view

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

var lessonView = mgl32.Vec2{800, 600}

// easel is a lesson's picture, with the snapshot and the camera that it was made from.
type easel struct {
	Lesson
	snapshot classroom.Snapshot
	camera   render.Camera
}

// painted runs the hanging sheet for some frames, with other settings as keys and values, and looks at it from the front.
func painted(t testing.TB, frames int, settings ...string) *easel {
	t.Helper()
	topic, err := classroom.TopicNamed("hanging-sheet")
	if err != nil {
		t.Fatal(err)
	}
	for setting := range slices.Chunk(append([]string{"layout", "upright", "grid", "5"}, settings...), 2) {
		if err := topic.Lesson.Set(setting[0], setting[1]); err != nil {
			t.Fatal(err)
		}
	}
	history := scene.NewHistory(scene.Default())
	history.Do(scene.OpenLesson(topic.Lesson))
	class, err := classroom.Open(history.Scene())
	if err != nil {
		t.Fatal(err)
	}
	for range frames * int(math.Ceil(1.0/60/topic.Lesson.SI(scene.StepDial))) {
		class.StepOnce()
	}
	e := new(easel)
	class.Snapshot(&e.snapshot)
	e.Take(&e.snapshot)
	e.lookFrom(0, 0)
	return e
}

func (e *easel) lookFrom(yaw, pitch float32) {
	e.camera = render.Camera{Yaw: yaw, Pitch: pitch}
	e.camera.Fit(lessonView, []mgl32.Vec3{e.snapshot.Low, e.snapshot.High})
	e.Look(e.camera, lessonView)
}

// place is where the renderer's own camera sees the middle of some masses.
func (e *easel) place(sheet int, masses ...int32) mgl32.Vec2 {
	var sum mgl32.Vec3
	for _, mass := range masses {
		sum = sum.Add(e.snapshot.Sheets[sheet].Points[mass])
	}
	at, _ := e.camera.Project(sum.Mul(1/float32(len(masses))), lessonView)
	return at
}

func TestEveryMassAndSpringIsFoundWhereItIsDrawn(t *testing.T) {
	e := painted(t, 0)
	e.lookFrom(0.4, 0.2)
	sheet := &e.snapshot.Sheets[0]
	for mass := range int32(len(sheet.Points)) {
		if f := e.Find(e.place(0, mass)); !f.OnMass || f.Mass != (Part{0, mass, mass}) {
			t.Errorf("at mass %d there is %+v", mass, f)
		}
	}
	for _, s := range sheet.Springs {
		part := Part{0, s.A, s.B}
		outline := e.Outline(part)
		if outline[0].Sub(e.place(0, s.A)).Len() > 0.1 || outline[len(outline)-1].Sub(e.place(0, s.B)).Len() > 0.1 {
			t.Errorf("%+v is drawn along %v", s, outline)
		}
		if f := e.Find(outline[len(outline)/3]); f.OnMass || !f.HasSpring || f.Spring != part {
			t.Errorf("on %+v there is %+v", s, f)
		}
	}
	if f := e.Find(mgl32.Vec2{5, 5}); f != (Found{}) {
		t.Errorf("in an empty corner there is %+v", f)
	}
}

func TestEachOfFourSheetsHasItsOwnMasses(t *testing.T) {
	e := painted(t, 0, "integrator", "all")
	for sheet := range 4 {
		if f := e.Find(e.place(sheet, 12)); f.Mass != (Part{sheet, 12, 12}) {
			t.Errorf("in the middle of sheet %d there is %+v", sheet, f)
		}
	}
	if e.Outline(Part{4, 0, 0}) != nil || e.Outline(Part{0, 25, 25}) != nil || e.Outline(Part{0, 0, 24}) != nil {
		t.Error("a part that is not there has an outline")
	}
}

func TestWhatTheSphereHidesIsNotFound(t *testing.T) {
	e := painted(t, 0, "layout", "level", "grid", "21", "sphere", "on")
	const middle = 21 * 21 / 2
	for _, pitch := range []float32{1.4, -1.4} {
		e.lookFrom(0, pitch)
		if f, fromAbove := e.Find(e.place(0, middle)), pitch > 0; f.HasMass != fromAbove || f.HasSpring != fromAbove {
			t.Errorf("from a pitch of %v there is %+v", pitch, f)
		}
	}
}

func TestAStrokeCrossesTheSpringsThatItParts(t *testing.T) {
	e := painted(t, 0)
	left, right := e.place(0, 5, 10), e.place(0, 9, 14)
	crossed := e.Crossed(left.Sub(mgl32.Vec2{20, 0}), right.Add(mgl32.Vec2{20, 0}))
	for _, s := range e.snapshot.Sheets[0].Springs {
		if parted := (s.A < 10) != (s.B < 10); slices.Contains(crossed, s) != parted {
			t.Errorf("%+v: crossed is %v", s, !parted)
		}
	}
}

func (e *easel) lineColours() map[color.NRGBA]bool {
	colours := map[color.NRGBA]bool{}
	for _, line := range e.Marks[0].Lines {
		colours[line.Colour] = true
	}
	return colours
}

func TestSpringsAndMassesHaveTheColoursOfTheKey(t *testing.T) {
	e := painted(t, 0, "shear_springs", "off")
	if got := e.lineColours(); len(got) != 2 || !got[KindColour(springs.Tensile)] || !got[KindColour(springs.Bend)] {
		t.Errorf("tensile and bend springs are %v", got)
	}
	for mass, dot := range e.Marks[0].Dots {
		if (dot.Colour == PinColour) != (mass == 0 || mass == 4) {
			t.Errorf("mass %d is %v", mass, dot.Colour)
		}
	}
	for i, stop := range StrainStops {
		if got := strainColour(float32(i - 1)); got != stop {
			t.Errorf("%d units of strain are %v, and %v in the key", i-1, got, stop)
		}
	}
	if strainColour(50) != StrainStops[len(StrainStops)-1] || strainColour(float32(math.NaN())) != StrainStops[0] {
		t.Error("a strain off the scale does not have the colour of its end")
	}
}

func TestAMassHasTheStrainOfItsMostStrainedSpring(t *testing.T) {
	sheet := classroom.Sheet{Points: make([]mgl32.Vec3, 4), Springs: []springs.Spring{{A: 0, B: 1}, {A: 1, B: 2}}, Strains: []float32{0.1, -0.2}}
	if got := strainsAtMasses(&sheet, []float32{9, 9, 9, 9}); !slices.Equal(got, []float32{0.1, -0.2, -0.2, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyASheetThatBlewUpIsTinted(t *testing.T) {
	e := painted(t, 100, "integrator", "all", "correction", "off", "step_ms", "100")
	var stage recorder
	e.Show(&stage)
	if explicit, implicit := stage.cloth.Garments[0].Look, stage.cloth.Garments[3].Look; explicit != scorched || implicit != calico {
		t.Errorf("explicit Euler's sheet is %v, and implicit Euler's %v", explicit, implicit)
	}
}

func TestAnArrowIsAsLongAsItsScaleSays(t *testing.T) {
	e := painted(t, 3, "layout", "one-spring", "correction", "off", "force_arrows", "on", "velocity_arrows", "on")
	sheet, arrows := &e.snapshot.Sheets[0], e.Marks[1]
	if len(arrows.Lines) != 2 {
		t.Fatalf("one free mass has %d arrows", len(arrows.Lines))
	}
	for i, scale := range []Arrows{e.Force, e.Velocity} {
		vector := []mgl32.Vec3{sheet.Forces[1], sheet.Velocities[1]}[i]
		tail, _ := e.camera.Project(arrows.Lines[i].From, lessonView)
		tip, _ := e.camera.Project(arrows.Panes[i].Corners[2], lessonView)
		read := (tail.Y() - tip.Y()) / scale.Length * float32(scale.Worth)
		if !mgl32.FloatEqualThreshold(read, vector.Y(), 0.01) || arrows.Lines[i].Colour != scale.Colour {
			t.Errorf("%v is drawn as %v", vector, read)
		}
	}
}

func TestAFineGridIsDrawnMoreSimplyUntilItIsSeenCloseUp(t *testing.T) {
	e := painted(t, 0, "grid", "64", "force_arrows", "on")
	sheet := &e.snapshot.Sheets[0]
	if lines, arrows := len(e.Marks[0].Lines), len(e.Marks[1].Lines); !e.BendsLeftOut || lines >= len(sheet.Springs) || arrows == 0 || arrows > 500 {
		t.Errorf("from afar, %d springs take %d lines, and there are %d arrows", len(sheet.Springs), lines, arrows)
	}
	e.camera.Distance /= 10
	if e.Look(e.camera, lessonView); e.BendsLeftOut || !e.lineColours()[KindColour(springs.Bend)] {
		t.Error("close up, there are no bend springs")
	}
}

// BenchmarkLesson is what the window's thread does for each frame of the largest sheet, before it is drawn.
func BenchmarkLesson(b *testing.B) {
	e := painted(b, 0, "grid", "64", "force_arrows", "on", "velocity_arrows", "on")
	b.ReportAllocs()
	for b.Loop() {
		e.Take(&e.snapshot)
		e.Look(e.camera, lessonView)
		e.Find(lessonView.Mul(0.5))
	}
}
