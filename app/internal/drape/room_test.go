package drape

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// after runs for so many seconds, once the garments are sewn.
func (f fitting) after(seconds float64) *Frame {
	f.t.Helper()
	if _, err := f.Run(f.t.Context(), seconds, func(Phase, float64) {}); err != nil {
		f.t.Fatal(err)
	}
	return f.frame()
}

func TestWindBlowsASkirtAwayFromItAndLetsItRestAgain(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt"), scene.SetFabric(0, "poplin"), scene.SetSpacing(0.03))
	calm := geom.Centroid(f.worn().Points)
	for from, away := range map[float32]mgl32.Vec3{0: {0, 0, -1}, 90: {-1, 0, 0}} {
		frame := f.edit(scene.SetWind(2.5)).edit(scene.TurnWind(from)).after(2)
		if moved := geom.Centroid(frame.Points).Sub(calm); frame.Phase != Blowing || moved.Dot(away) < max(0.02, 0.7*moved.Len()) {
			t.Errorf("in wind from %g° it is %q, and has moved by %v", from, frame.Phase, moved)
		}
	}
	if moved := geom.Centroid(f.edit(scene.SetWind(0)).worn().Points).Sub(calm).Len(); moved > 0.01 {
		t.Errorf("after the wind it hangs %.0f mm from where it did", 1000*moved)
	}
}

// With a drag of k, speed makes for g/k, and after a time t is short of it by e^(-kt).
func TestLooseClothFallsAsTheDragAllowsUntilTheFloorStopsIt(t *testing.T) {
	body, ring := post(t), band(t, -0.6, 0.04)
	for _, drag := range []float64{4, 16} {
		t.Run(fmt.Sprint(drag), func(t *testing.T) {
			f := dress(t, scene.SetBody(body), scene.Wear(ring), scene.SetDrag(float32(drag)), scene.SetFloor(false), scene.SetSpacing(0.04))
			for !f.dresser.done() {
				f.Step()
			}
			const seconds = 0.45 // before the air thickens to settle it
			f.after(seconds)
			if got, want := float64(f.solver.Speed()), 9.80665/drag*(1-math.Exp(-drag*seconds)); math.Abs(got/want-1) > 0.05 {
				t.Errorf("it falls at %.3f m/s, not %.3f", got, want)
			}
			if frame := f.after(3); frame.top() > -0.1 || !frame.Readings.FellOff {
				t.Errorf("with no floor its top is at %.3f m: %+v", frame.top(), frame.Readings)
			}
		})
	}
	frame := dress(t, scene.SetBody(body), scene.Wear(ring), scene.SetSpacing(0.04)).after(3)
	if r := frame.Readings; frame.top() < 0 || math.Abs(r.Floor/r.Weight-1) > 0.05 {
		t.Errorf("on the floor its top is at %.3f m: %+v", frame.top(), r)
	}
}

func TestClothIsSmoothedDownAfterAGaleOrAnUndoneDrag(t *testing.T) {
	for name, ruffle := range map[string]func(fitting){
		"gale": func(f fitting) {
			f.edit(scene.SetWind(15)).after(3)
			f.edit(scene.SetWind(0))
		},
		"drag": func(f fitting) {
			hem := f.frame().PinAt(f.fromTheFront(0.5))
			hem.OnBody = false
			f.edit(scene.AddPin(hem))
			lifted := f.history.Scene()
			lifted.Pins[0].Point = mgl32.Vec3{0.3, 1.05, 0.2}
			must(f.Apply(lifted))
			f.after(3)
			must(f.Apply(f.history.Scene()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := dress(t, scene.Wear("pleated"))
			before := f.worn()
			ruffle(f)
			after := f.worn()
			if moved := geom.Centroid(after.Points).Sub(geom.Centroid(before.Points)).Len(); moved > 0.005 || after.creases() < before.creases()*9/10 {
				t.Errorf("it has moved %.1f mm, and %d sides of its pleats are sharp where %d were", 1000*moved, after.creases(), before.creases())
			}
		})
	}
}
