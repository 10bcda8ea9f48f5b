package drape

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// fitting is a session with the history that edits it, as the window has them.
type fitting struct {
	*Session
	t       *testing.T
	history *scene.History
}

func dress(t *testing.T, edits ...scene.Edit) fitting {
	t.Helper()
	history := scene.NewHistory(scene.Default())
	for _, edit := range edits {
		history.Do(edit)
	}
	s, err := Start(history.Scene())
	if err != nil {
		t.Fatal(err)
	}
	return fitting{s, t, history}
}

func (f fitting) edit(edit scene.Edit) fitting {
	f.t.Helper()
	f.history.Do(edit)
	if err := f.Apply(f.history.Scene()); err != nil {
		f.t.Fatal(err)
	}
	return f
}

func (f fitting) frame() *Frame {
	frame := new(Frame)
	f.Snapshot(frame)
	return frame
}

// worn settles the cloth, and checks that the body carries it and that none of the solver's own vertices is inside.
func (f fitting) worn() *Frame {
	f.t.Helper()
	outcome, err := f.Run(f.t.Context(), 0, func(Phase, float64) {})
	frame := f.frame()
	if err != nil || !outcome.Settled || frame.Phase != Settled {
		f.t.Fatalf("not at rest: %+v, %v", outcome, err)
	}
	if r := frame.Readings; !(math.Abs(r.Support/r.Weight-1) < 0.02) {
		f.t.Errorf("the body carries %.3f N of %.3f N", r.Support, r.Weight)
	}
	for v, p := range f.solver.Points(nil) {
		if gap := f.wearer.obstacle.Nearest(p).Gap; !(gap > -5e-4) {
			f.t.Fatalf("vertex %d is %.1f mm inside the body", v, -1000*gap)
		}
	}
	return frame
}

func (f *Frame) top() float32 {
	return slices.MaxFunc(f.Points, func(a, b mgl32.Vec3) int { return int(1e6 * (a.Y() - b.Y())) }).Y()
}

// fromTheFront picks the cloth at a height, a little to the left of the centre.
func (f fitting) fromTheFront(height float32) ClothHit {
	f.t.Helper()
	hit, ok := f.frame().PickCloth(Ray{mgl32.Vec3{0.08, height, 2}, mgl32.Vec3{0, 0, -1}})
	if !ok {
		f.t.Fatalf("no cloth at a height of %g m", height)
	}
	return hit
}

// The sweeps try the other ready garments.
func TestBuiltInGarmentsStayOnEveryMannequin(t *testing.T) {
	for _, body := range bodies.Names() {
		for _, garment := range []string{"dress", "t-shirt", "skirt", "pleated", "blouse"} {
			t.Run(garment+" on "+body, func(t *testing.T) {
				t.Parallel()
				frame := dress(t, scene.SetBody(body), scene.Wear(garment)).worn()
				m := frame.Figure.Measurements
				want := m.SideNeck.Y()
				if _, opening := frame.Outfit.Garments[0].Elastic(scene.Waist); opening {
					want = m.WaistHeight
				}
				if top := frame.top(); mgl32.Abs(top-want) > 0.03 {
					t.Errorf("its top is at %.3f m, not near %.3f", top, want)
				}
			})
		}
	}
}

func TestGarmentCodePatternsGoOnTheirBody(t *testing.T) {
	body := reference.Path(t, "data/bodies/mean_all.obj")
	for name, top := range map[string]float32{
		"shirt_mean": 1.42, "dress_pencil": 1.42, "js_mean_all": 1.42, "standing_lapel": 1.42, "flare_skirt": 0.98,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := reference.Path(t, "data/patterns/garmentcode/"+name+"_specification.json")
			if got := dress(t, scene.SetBody(body), scene.Wear(file)).worn().top(); got < top {
				t.Errorf("its top is at %.3f m, below %.2f", got, top)
			}
		})
	}
}

func TestAGrowingBodyKeepsItsGarmentOnAndIsPressedHarder(t *testing.T) {
	t.Parallel()
	f := dress(t)
	before := f.worn()
	f.edit(scene.SetMeasure(measure.Bust, before.Figure.Measurements.Bust+0.1))
	if f.Settled() || !f.Reshaping() {
		t.Error("the change did not wake the cloth")
	}
	after := f.worn()
	if after.Outfit != before.Outfit {
		t.Error("the dress was cut again")
	}
	if after.Figure.Measurements.Bust < before.Figure.Measurements.Bust+0.03 || after.Readings.P99Pressure < 2*before.Readings.P99Pressure {
		t.Errorf("the bust went from %.3f to %.3f m, and the pressure from %.0f to %.0f Pa",
			before.Figure.Measurements.Bust, after.Figure.Measurements.Bust, before.Readings.P99Pressure, after.Readings.P99Pressure)
	}
}

func TestANewFabricKeepsTheDrape(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"))
	before := f.worn()
	if !slices.Equal(f.edit(scene.SetFabric(0, "Denim")).frame().Points, before.Points) {
		t.Error("the cloth moved")
	}
	after := f.worn()
	want := float64(after.Outfit.Garments[0].Fabric.Density / before.Outfit.Garments[0].Fabric.Density)
	if got := after.Readings.Weight / before.Readings.Weight; want < 1.5 || math.Abs(got/want-1) > 1e-3 {
		t.Errorf("it weighs %.3f times as much, in a fabric %.3f times as heavy", got, want)
	}
}

func TestTheBodyCarriesItsPinsAndLeavesThoseInSpace(t *testing.T) {
	t.Parallel()
	f := dress(t)
	frame := f.worn()
	onBust, onHem := frame.PinAt(f.fromTheFront(frame.Figure.Measurements.BustHeight)), frame.PinAt(f.fromTheFront(0.6))
	if !onBust.OnBody || onHem.OnBody {
		t.Fatalf("on the body: %v at the bust and %v at the hem", onBust.OnBody, onHem.OnBody)
	}
	onHem.Point = onHem.Point.Add(mgl32.Vec3{0, 0.2, 0.15})
	before := f.edit(scene.AddPin(onBust)).edit(scene.AddPin(onHem)).worn()
	after := f.edit(scene.SetMeasure(measure.Height, before.Figure.Measurements.Height+0.07)).worn()

	rise := after.Figure.Measurements.BustHeight - before.Figure.Measurements.BustHeight
	if got := after.Pins[0].Point.Y() - before.Pins[0].Point.Y(); rise < 0.02 || mgl32.Abs(got-rise) > 0.01 {
		t.Errorf("the bust rose %.3f m and its pin %.3f m", rise, got)
	}
	if off := after.Pins[1].Point.Sub(onHem.Point).Len(); off > 1e-3 {
		t.Errorf("the cloth is %.1f mm from its pin in space", 1000*off)
	}

	// Pins are kept by their flat position, so they outlive a remesh.
	if off := f.edit(scene.SetSpacing(0.03)).worn().Pins[1].Point.Sub(onHem.Point).Len(); off > 1e-3 {
		t.Errorf("after a remesh the cloth is %.1f mm from its pin", 1000*off)
	}
}

func TestPulledClothFollowsAndFallsBack(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt"))
	f.worn()
	hit := f.fromTheFront(0.6)
	vertex, _ := f.outfit.VertexAt(hit.At)
	to := hit.Point.Add(mgl32.Vec3{0, 0.15, 0.12})
	f.Pull(hit.At, to)
	for range 60 {
		f.Step()
	}
	if off := f.frame().Points[vertex].Sub(to).Len(); off > 0.005 || f.Settled() {
		t.Errorf("the cloth is %.0f mm from the hand, and settled is %v", 1000*off, f.Settled())
	}
	f.Release()
	if off := f.worn().Points[vertex].Y() - hit.Point.Y(); mgl32.Abs(off) > 0.02 {
		t.Errorf("let go, the cloth hangs %.0f mm higher than before", 1000*off)
	}
}

func TestARefusedSceneChangesNothing(t *testing.T) {
	f := dress(t)
	before := f.frame()
	for want, edit := range map[string]scene.Edit{
		"dress, t-shirt, skirt": scene.Wear("cape"),
		"woman, man":            scene.SetBody("child"),
		"poplin":                scene.SetFabric(0, "lace"),
		"missing.json":          scene.SetFabric(0, "missing.json"),
		"SMPL":                  scene.SetBetas([]float32{1}),
		"stride":                scene.SetPose("handstand"),
		"missing.bvh":           scene.SetMotion("missing.bvh"),
	} {
		history := scene.NewHistory(scene.Default())
		history.Do(edit)
		if err := f.Apply(history.Scene()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that mentions %q", err, want)
		}
		if after := f.frame(); after.Outfit != before.Outfit || after.Figure != before.Figure || !f.scene.Equal(scene.Default()) {
			t.Errorf("the edit refused for %q changed the session", want)
		}
	}
}

func TestRunCountsSecondsFromTheEndOfSewingAndCanBeCancelled(t *testing.T) {
	f, sewnAt := dress(t, scene.Wear("t-shirt"), scene.SetSpacing(0.04)), 0.0
	outcome, err := f.Run(t.Context(), 0.5, func(phase Phase, simulated float64) {
		if phase != Sewing && sewnAt == 0 {
			sewnAt = simulated
		}
	})
	if err != nil || sewnAt == 0 || math.Abs(outcome.Simulated-sewnAt-0.5) > 1e-9 {
		t.Errorf("sewn at %.3f s, stopped at %.3f s, error %v", sewnAt, outcome.Simulated, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := f.Run(cancelled, 0, func(Phase, float64) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v from a cancelled run", err)
	}
}

// creases counts the edges at which the cloth is folded back by more than about 110°.
func (f *Frame) creases() (count int) {
	normals := map[[2]int32]mgl32.Vec3{}
	for _, t := range f.Outfit.Triangles {
		normal := geom.Unit(geom.AreaVector(f.Points, t))
		for k, from := range t {
			to := t[(k+1)%3]
			if normals[[2]int32{to, from}].Dot(normal) < -0.3 {
				count++
			}
			normals[[2]int32{from, to}] = normal
		}
	}
	return count
}

func TestAHardPullLeavesNoKnotsAndNoStrain(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"))
	before, hem := f.worn(), f.fromTheFront(0.95)
	for step := range 80 {
		f.Pull(hem.At, hem.Point.Add(mgl32.Vec3{0.1, 0.4, 0.05}.Mul(min(1, float32(step)/30))))
		f.Step()
	}
	held := f.frame().creases()
	f.Release()
	after := f.worn()
	if left := after.creases(); held < 50 || left > before.creases()+held/10 {
		t.Errorf("%d creases before, %d while held and %d afterwards", before.creases(), held, left)
	}
	if ratio := after.Readings.P99Pressure / before.Readings.P99Pressure; math.Abs(ratio-1) > 0.1 {
		t.Errorf("it presses %.2f times as hard as before", ratio)
	}
}

func TestPressureDoesNotRememberTheFabricWornBefore(t *testing.T) {
	t.Parallel()
	fresh := dress(t, scene.Wear("skirt"), scene.SetFabric(0, "poplin")).worn()
	f := dress(t, scene.Wear("skirt"), scene.SetFabric(0, "denim"))
	f.worn()
	switched := f.edit(scene.SetFabric(0, "poplin")).worn()
	if ratio := switched.Readings.P99Pressure / fresh.Readings.P99Pressure; math.Abs(ratio-1) > 0.2 {
		t.Errorf("it presses with %.0f Pa after a switch, and %.0f Pa when sewn in that fabric", switched.Readings.P99Pressure, fresh.Readings.P99Pressure)
	}
}
