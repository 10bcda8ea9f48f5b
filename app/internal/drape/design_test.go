package drape

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/draw/drawtest"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

// clean settles the cloth, and checks that it is on, whole and uncrossed.
func (f fitting) clean() *Frame {
	f.t.Helper()
	frame := f.worn()
	if frame.Crossings > 0 || frame.Readings.FellOff || frame.Warning() != "" {
		f.t.Errorf("%d crossings; fell off is %v; the warning is %q", frame.Crossings, frame.Readings.FellOff, frame.Warning())
	}
	return frame
}

func TestDrawnGarmentsDrapeCleanly(t *testing.T) {
	drawn := func(d *draw.Drawing) scene.Edit { return scene.Redraw("Draw", 0, d) }
	for name, edits := range map[string][]scene.Edit{
		"on a small body":   {scene.SetBody("160/68A"), scene.Wear(draw.BodiceName)},
		"on a large body":   {scene.SetBody("175/124C"), scene.Wear(draw.BodiceName)},
		"on a man":          {scene.SetBody("man"), scene.Wear(draw.BodiceName)},
		"in a larger size":  {scene.Wear(draw.BodiceName), scene.CutFor(0, "175/96A")},
		"sewn on from flat": {scene.Wear("leggings", draw.BodiceName)},
		"on a form":         {scene.Wear(draw.BodiceName), scene.ShowForm(true)},
		"with sleeves":      {drawn(drawtest.Sleeve())},
		"a skirt":           {drawn(drawtest.Skirt())},
		"a skirt over":      {scene.Wear("leggings", "skirt"), scene.Redraw("Draw", 1, drawtest.Skirt())},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			frame := dress(t, edits...).clean()
			if high := frame.Readings.P99Pressure; high > 150 && len(frame.Outfit.Garments) == 1 && frame.Outfit.Garments[0].Name == draw.BodiceName {
				t.Errorf("it presses with %.0f Pa", high)
			}
		})
	}
}

func TestADrawingRecutsItselfForAnotherBody(t *testing.T) {
	f := dress(t, scene.SetBody("160/68A"), scene.Wear(draw.BodiceName))
	small := f.clean()
	tight := f.edit(scene.SetMeasure(measure.Bust, 0.98)).worn()
	recut := f.edit(scene.Recut()).clean()
	area := func(f *Frame) float64 { return geom.Area(f.Unlifted, f.Outfit.Triangles) }
	if area(recut) < 1.08*area(small) || recut.Readings.P99Pressure > tight.Readings.P99Pressure/3 {
		t.Errorf("it went from %.3f to %.3f m², and from %.0f Pa to %.0f", area(small), area(recut), tight.Readings.P99Pressure, recut.Readings.P99Pressure)
	}
}

func TestAPinStaysInWhenTheFigureBecomesAFormAndIsNoPressure(t *testing.T) {
	f := dress(t, scene.Wear("t-shirt"))
	plain := f.worn()
	pinned := f.edit(scene.AddPin(plain.PinAt(f.fromTheFront(plain.Figure.Measurements.BustHeight)))).worn()
	if !pinned.Pins[0].OnBody || pinned.Readings.MaxPressure > 2*plain.Readings.MaxPressure {
		t.Errorf("the pin %+v took the peak from %.0f to %.0f Pa", pinned.Pins[0], plain.Readings.MaxPressure, pinned.Readings.MaxPressure)
	}
	onForm := f.edit(scene.ShowForm(true)).worn()
	if onForm.Figure.Form == nil || onForm.Pins[0].Target != pinned.Pins[0].Target {
		t.Errorf("the pin went from %v to %v", pinned.Pins[0].Target, onForm.Pins[0].Target)
	}
	if f.edit(scene.SetPose("t")).worn().Figure.Form != nil {
		t.Error("a form was posed")
	}
	if p, err := NewPlayer(scene.Default().With(scene.ShowForm(true)), nil); err != nil || p.wearer.form != nil {
		t.Errorf("a form was given to a player: %v", err)
	}
}

// brush makes a stroke down the front of the first garment, as it is seen from there.
func (f fitting) brush(touch Touch, x, from, to, depth float32) fitting {
	stroke := f.frame().NewStroke(0, f.scene.Garments[0].Sculpt, touch, 0.05, depth)
	for y := from; y >= to; y -= 0.01 {
		stroke.Along(Ray{mgl32.Vec3{x, y, 2}, mgl32.Vec3{0, 0, -1}})
	}
	return f.edit(scene.Resculpt("Sculpt", 0, stroke.Sculpt()))
}

func (f fitting) keep() fitting {
	return f.edit(scene.Resculpt("Keep", 0, f.frame().NewStroke(0, f.scene.Garments[0].Sculpt, PullOut, 0.05, 0).Keep(false).Sculpt()))
}

// ridge is how far the cloth at the centre front stands out beyond that 5 cm to each side, at a height.
func (f *Frame) ridge(height float32) float32 {
	depth := func(x float32) float32 {
		reach, _ := Ray{mgl32.Vec3{x, height, 2}, mgl32.Vec3{0, 0, -1}}.Reach(f.Points, f.Outfit.Triangles)
		return reach
	}
	return (depth(-0.05)+depth(0.05))/2 - min(depth(-0.01), depth(0), depth(0.01))
}

func TestAFoldIsPulledAcrossASeamKeptSmoothedAndErased(t *testing.T) {
	f := dress(t, scene.Wear(draw.BodiceName), scene.SetSpacing(0.012))
	waist := f.clean().Figure.Measurements.WaistHeight
	plain, area := f.frame().ridge(waist), geom.Area(f.frame().Unlifted, f.outfit.Triangles)
	pulled := f.brush(PullOut, 0, waist+0.08, waist-0.04, 0.025).clean()
	for _, ends := range pulled.Outfit.Stitches {
		if pulled.Unlifted[ends[0]] != pulled.Unlifted[ends[1]] {
			t.Fatal("a seam has opened")
		}
	}
	if grown := geom.Area(pulled.Unlifted, pulled.Outfit.Triangles) / area; pulled.ridge(waist) < plain+0.012 || grown > 1.01 {
		t.Errorf("the ridge went from %.1f to %.1f mm, and the area by %.3f", 1000*plain, 1000*pulled.ridge(waist), grown)
	}
	f.keep().clean()
	if err := f.edit(scene.SetSpacing(0.008)).Reset(); err != nil {
		t.Fatal(err)
	}
	if kept := f.clean().ridge(waist); kept < plain+0.008 {
		t.Errorf("sewn again on a finer mesh, the ridge is %.1f mm, and without sculpting %.1f", 1000*kept, 1000*plain)
	}
	before := f.frame().ridge(waist)
	if smoothed := f.brush(SmoothOut, 0, waist+0.08, waist-0.04, 0).clean().ridge(waist); smoothed > before-0.002 {
		t.Errorf("smoothing took the ridge from %.1f to %.1f mm", 1000*before, 1000*smoothed)
	}
	for _, x := range []float32{-0.05, 0, 0.05} {
		f.brush(Erase, x, waist+0.15, waist-0.05, 0)
	}
	if erased := f.clean().ridge(waist); erased > plain+0.005 {
		t.Errorf("erased, the ridge is %.1f mm, and without sculpting %.1f", 1000*erased, 1000*plain)
	}
}

func TestAPushStopsAtTheBodyAndFrozenClothStays(t *testing.T) {
	f := dress(t, scene.Wear("t-shirt"))
	waist := f.clean().Figure.Measurements.WaistHeight
	hit := f.fromTheFront(waist)
	pushed := f.brush(PushIn, 0.08, waist+0.03, waist-0.03, 0.08).clean().Unlifted[hit.Vertex] // which checks that nothing is inside
	if gap := f.wearer.obstacle.Nearest(pushed).Gap; gap > 0.004 || f.wearer.obstacle.Nearest(hit.Point).Gap < 0.015 {
		t.Errorf("pushed, the cloth is %.1f mm off the skin", 1000*gap)
	}
	f.brush(Erase, 0.08, waist+0.01, waist-0.01, 0).brush(Freeze, 0.08, waist+0.01, waist-0.01, 0).edit(scene.SetWind(6))
	for range 60 {
		f.Step()
	}
	if moved := f.frame().Unlifted[hit.Vertex].Sub(pushed).Len(); moved > 0.002 {
		t.Errorf("frozen cloth blew %.1f mm away", 1000*moved)
	}
}

func TestStiffenedClothHasTheBendingLengthOfBuckram(t *testing.T) {
	f := dress(t, scene.Wear("skirt"), scene.SetFabric(0, "charmeuse"))
	knee := f.worn().Figure.Measurements.HipHeight - 0.2
	hit := f.fromTheFront(knee)
	f.brush(Stiffen, 0.08, knee+0.02, knee-0.02, 0)
	grains := f.outfit.Grains(0, f.scene.Garments[0].Sculpt)
	if own := f.outfit.Garments[0].Fabric; mouldingOf(grains[hit.Vertex], own.Density).Rigidity < 100*own.BendWarp || grains[f.fromTheFront(knee+0.15).Vertex].Stiff > 0 {
		t.Errorf("under the brush the cloth has %+v", grains[hit.Vertex])
	}
}

func TestATwitchIsOverlookedAndACreepIsNot(t *testing.T) {
	for name, c := range map[string]struct {
		forward func(step int) float32 // m
		rests   bool
	}{
		"a twitch": {func(step int) float32 { return 5e-4 * float32(step/7%2) }, true},
		"a creep":  {func(step int) float32 { return 2e-5 * float32(step) }, false},
	} {
		f := dress(t, scene.Wear("t-shirt"))
		from := f.worn().Unlifted[0]
		var rest restWatch
		for step := 0; step < 3*twitchSteps && !rest.settled(); step++ {
			must(f.solver.SetPins([]sim.Pin{{Target: from.Add(mgl32.Vec3{0, 0, c.forward(step)}), Strength: pinStrength, Speed: handSpeed}}))
			f.solver.Step()
			rest.undisturbed++
			rest.overlookTwitches(f.solver)
		}
		if rest.settled() != c.rests {
			t.Errorf("with %s, at rest is %v", name, rest.settled())
		}
	}
}
