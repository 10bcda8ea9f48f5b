//go:build sweep

package drape

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// TestSweepOfSprings is at the -spacing of the stress tests. Each case must end at rest, cleanly worn.
func TestSweepOfSprings(t *testing.T) {
	try := func(name string, use func(f fitting), edits ...scene.Edit) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := dress(t, append(edits, scene.SetSpacing(float32(*spacing)), onSprings())...)
			use(f)
			frame := f.wornCleanly()
			t.Logf("at rest after %.1f s, with %d crossed edges", frame.Simulated, frame.Crossings)
		})
	}
	leave := func(fitting) {}
	for _, garment := range scene.GarmentNames() {
		try("garment-"+garment, leave, scene.Wear(garment))
	}
	for _, fabric := range []string{"chiffon", "charmeuse", "jersey", "spandex", "denim", "leather"} {
		try("fabric-"+fabric, leave, scene.SetFabric(0, fabric))
	}
	for _, name := range []string{"shirt_mean", "dress_pencil", "js_mean_all", "standing_lapel", "flare_skirt"} {
		try("sample-"+name, func(f fitting) {
			f.history.Do(scene.SetBody(reference.Path(f.t, "data/bodies/mean_all.obj")))
			f.edit(scene.Wear(reference.Path(f.t, "data/patterns/garmentcode/"+name+"_specification.json")))
			must(f.Reset())
		})
	}
	try("layers", leave, scene.Wear("t-shirt", "skirt"))
	try("heavy-body", leave, scene.SetBody("160/108C"))
	try("outgrown", func(f fitting) {
		f.edit(scene.SetMeasure(measure.Bust, f.worn().Figure.Measurements.Bust+0.15))
	})
	try("pose", func(f fitting) { f.wearThrough(3) }, scene.Wear("t-shirt"), scene.SetPose("arms-up"))
	try("walk", func(f fitting) { f.wearThrough(3) }, scene.SetMotion("walk"))
	try("wind", blowAbout, scene.Wear("skirt"), scene.SetFabric(0, "charmeuse"))
	try("drag", dragTheHem, scene.Wear("skirt"))
	try("pin", pinTheHem, scene.Wear("skirt"))
}

func blowAbout(f fitting) {
	calm := geom.Centroid(f.worn().Points)
	for _, speed := range []float32{2.5, 20} {
		if moved := geom.Centroid(f.edit(scene.SetWind(speed)).after(1.5).Points).Sub(calm); !(moved.Z() < -0.02 && moved.Len() < 0.5) {
			f.t.Errorf("a wind of %g m/s has moved it by %v", speed, moved)
		}
	}
	f.edit(scene.SetWind(0))
}

func dragTheHem(f fitting) {
	f.worn()
	hit := f.fromTheFront(0.6)
	vertex, _ := f.outfit.VertexAt(hit.At)
	to := hit.Point.Add(mgl32.Vec3{0, 0.15, 0.12})
	f.Pull(hit.At, to)
	if off := f.after(1).Points[vertex].Sub(to).Len(); !(off < 0.005) {
		f.t.Errorf("the cloth is %.0f mm from the hand", 1000*off)
	}
	f.Pull(hit.At, to.Add(mgl32.Vec3{0.5, 0, 1})) // out of its reach
	f.after(1)
	f.Release()
}

func pinTheHem(f fitting) {
	pin := f.worn().PinAt(f.fromTheFront(0.6))
	pin.Point = pin.Point.Add(mgl32.Vec3{0, 0.2, 0.15})
	if off := f.edit(scene.AddPin(pin)).worn().Pins[0].Point.Sub(pin.Point).Len(); !(off < 0.001) {
		f.t.Errorf("the cloth is %.1f mm from its pin", 1000*off)
	}
}
