package multibody

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

const pedestrianPath = "testdata/pedestrian.mbdef"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pedestrian() *Figure { return must(Read(pedestrianPath)) }

func (f *Figure) named(name string) *Segment { return &f.Segments[must(f.segmentCalled(name))] }

func wantNear(t *testing.T, what string, got, want, within float32) {
	t.Helper()
	if !(f32.Abs(got-want) <= within) {
		t.Errorf("%s is %g, want %g within %g", what, got, want, within)
	}
}

func wantJointsWhole(t *testing.T, f *Figure) {
	t.Helper()
	for _, j := range f.Joints {
		wantNear(t, "the gap in "+j.Name, f.place(j.Parent).Sub(f.place(j.Child)).Len(), 0, 3e-4)
	}
}

// wantScaled checks every length and every mass against those of the figure before.
func wantScaled(t *testing.T, before *Figure, scale float32) {
	t.Helper()
	after := before.Rescaled(1.75, 78)
	wantNear(t, "the height", after.Height(), 1.75, 1e-5)
	wantNear(t, "the mass", after.Mass(), 78, 1e-4)
	wantLength := func(what string, got, was mgl32.Vec3) {
		t.Helper()
		wantNear(t, "the error in "+what, got.Sub(was.Mul(scale)).Len(), 0, 5e-4*was.Len())
	}
	for i, s := range after.Segments {
		was := before.Segments[i]
		wantLength(s.Name, s.SemiAxes, was.SemiAxes)
		wantLength("the centre of "+s.Name, s.Centre, was.Centre)
		wantNear(t, "the mass of "+s.Name, s.Mass, was.Mass*78/before.Mass(), 1e-5)
	}
	for i, j := range after.Joints {
		wantLength(j.Name, j.Parent.Position, before.Joints[i].Parent.Position)
		wantLength(j.Name, j.Child.Position, before.Joints[i].Child.Position)
	}
}

func TestAFigureOf1835MillimetresScalesBy0954(t *testing.T) {
	f := pedestrian().Rescaled(0, 91)
	wantNear(t, "the height", f.Height(), 1.835, 1e-5)
	wantScaled(t, f, 0.954)
	wantJointsWhole(t, f.Rescaled(1.75, 78))
}

func TestALargerHeadMakesItScaleBy0895(t *testing.T) {
	// The format's own example doubles the head and its end of the joint, and leaves its centre.
	edited := pedestrian()
	edited.named("head").SemiAxes = mgl32.Vec3{0.2, 0.2, 0.24}
	edited.Joints[2].Child.Position[2] *= 2
	if notes := edited.Notes(); len(notes) != 1 || !strings.Contains(notes[0], `"neck - head" are 12.0 cm apart`) {
		t.Errorf("the notes are %q", notes)
	}
	for _, f := range []*Figure{edited, must(pedestrian().Resized("Head", 1.5, 8))} {
		wantNear(t, "the height", f.Height(), 1.955, 1e-5)
		wantScaled(t, f, 0.895)
	}
}

func TestResizingASegmentCarriesItsJoints(t *testing.T) {
	before := pedestrian()
	after := must(before.Resized("femur left", 2, 20))
	wantJointsWhole(t, after)
	wantNear(t, "the mass", after.Mass(), 78-9+20, 1e-4)
	wantNear(t, "the lowest point", after.lowest(), 0, 1e-5)
	wantNear(t, "the height", after.Height(), 1.835+0.47, 1e-4) // from hip to knee, once more
	if got := after.named("femur left").SemiAxes; got != (mgl32.Vec3{0.16, 0.16, 0.52}) {
		t.Errorf("the femur's semi-axes are %v", got)
	}
	wantNear(t, "the hip's place along the femur", after.Joints[3].Child.Position.Z()/0.52, 0.923, 1e-3)
	if after.named("femur right").SemiAxes != before.named("femur right").SemiAxes {
		t.Error("the other femur changed")
	}
	if !reflect.DeepEqual(before, pedestrian()) {
		t.Error("the first figure changed")
	}
	for _, s := range before.Segments {
		wantJointsWhole(t, must(before.Resized(s.Name, 0.6, 0)))
	}
}

func TestResizedRefusesWhatCannotBe(t *testing.T) {
	for _, c := range []struct {
		segment     string
		scale, mass float32
		want        string
	}{
		{"tail", 2, 0, `no segment called "tail"; there are torso, hip, neck`},
		{"head", -1, 0, "cannot be scaled by -1"},
		{"head", float32(math.NaN()), 0, "cannot be scaled by NaN"},
		{"head", 1, -5, "cannot weigh -5 kg"},
	} {
		if _, err := pedestrian().Resized(c.segment, c.scale, c.mass); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
}

func TestVolumeAndInertiaMatchTheTextbookSolids(t *testing.T) {
	const a, b, c, mass = 0.1, 0.2, 0.3, 5
	for name, want := range map[string]struct{ exponent, volume, divisor float32 }{
		"octahedron": {1, 4.0 / 3 * a * b * c, 10},
		"ellipsoid":  {2, 4.0 / 3 * math.Pi * a * b * c, 5},
		"box":        {1e4, 8 * a * b * c, 3},
	} {
		s := Segment{Mass: mass, SemiAxes: mgl32.Vec3{a, b, c}, Exponent: want.exponent}
		wantNear(t, "the volume of the "+name, s.Volume(), want.volume, 1e-7)
		for axis, squares := range []float32{b*b + c*c, a*a + c*c, a*a + b*b} {
			wantNear(t, "a moment of the "+name, s.Inertia()[axis], mass*squares/want.divisor, 1e-6)
		}
	}
}

func TestVolumeAndInertiaMatchASumOverColumns(t *testing.T) {
	const steps = 300
	for _, n := range []float32{1.5, 3, 30} {
		var volume, squares float32 // of an eighth of the solid with semi-axes of 1
		for i := range steps * steps {
			x, y := (float32(i%steps)+0.5)/steps, (float32(i/steps)+0.5)/steps
			column := f32.Pow(max(1-f32.Pow(x, n)-f32.Pow(y, n), 0), 1/n) / steps / steps
			volume, squares = volume+column, squares+column*(x*x+y*y)
		}
		s := Segment{Mass: 1, SemiAxes: mgl32.Vec3{1, 1, 1}, Exponent: n}
		wantNear(t, "the volume", s.Volume(), 8*volume, 0.016*volume)
		wantNear(t, "the moment", s.Inertia().Z(), squares/volume, 1e-3)
	}
}

func TestAnglesAreYawThenPitchThenRoll(t *testing.T) {
	turn := Angles{Yaw: 90, Pitch: 30, Roll: 90}.turn()
	wantNear(t, "the error in x", turn.Rotate(unitAxes[0]).Sub(mgl32.Vec3{0, f32.Sqrt(0.75), -0.5}).Len(), 0, 1e-6)
	wantNear(t, "the error in z", turn.Rotate(unitAxes[2]).Sub(mgl32.Vec3{1, 0, 0}).Len(), 0, 1e-6)
	for _, a := range []Angles{{10, 20, 30}, {-170, 90, 40}, {35, -90, 0}, {180, 0, 180}} {
		wantNear(t, "the turn lost in a round trip", vectorOf(anglesOf(a.turn()).turn().Conjugate().Mul(a.turn())).Len(), 0, 1e-5)
	}
}
