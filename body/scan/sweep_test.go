//go:build sweep

package scan

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/smpl"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// TestSweepOfPeople scans people of a model that owes nothing to the mannequin, in random stances, units and directions.
func TestSweepOfPeople(t *testing.T) {
	model, err := smpl.Read(reference.Path(t, "data/bodies/open-human.npz"))
	check(t, err)
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 2))
			between := func(low, high float32) float32 { return low + (high-low)*random.Float32() }
			rig := model.Rig([]float32{between(-2.3, 3), between(-1.5, 1.5), between(-2, 3), between(-2, 2), between(-2, 2)})

			var pose body.Pose
			drop, apart := between(-0.3, 1.3), between(-0.03, 0.15)
			for twin, side := range []float32{1, -1} {
				pose[body.LeftShoulder+body.Joint(twin)] = mgl32.Vec3{0, between(-0.2, 0.2), -side * (drop + between(-0.1, 0.1))}
				pose[body.LeftElbow+body.Joint(twin)][1] = -side * between(0, 0.6)
				pose[body.LeftHip+body.Joint(twin)] = mgl32.Vec3{0, side * between(0, 0.3), side * apart}
			}
			pose[body.Head] = mgl32.Vec3{between(-0.2, 0.2), between(-0.3, 0.3), 0}
			truth := rig.Mesh(rig.OnFloor(pose))

			faults := scanner{points: int(between(8000, 80_000)), noise: between(0, 0.006), holes: random.IntN(15), strays: random.IntN(1000), seed: seed}
			if seed%4 != 0 {
				faults.floor = between(0.5, 3)
			}
			toFile := placed(between(0, 360), 90*float32(random.IntN(4)), 90*float32(random.IntN(4)), mgl32.Vec3{between(-5, 5), 1, 0}, fileUnits[random.IntN(len(fileUnits))].metres)
			s, fit := openAndFit(t, save(t, faults.scan(truth).moved(toFile), nil))
			miss := missOf(fit, inFile(s, fit).moved(toFile.Inv()), truth)
			t.Logf("%v with arms down %.0f°: %.1f mm %q", fit.Size, mgl32.RadToDeg(drop), 1000*miss, fit.Notes)
			if !(miss < 0.005) {
				t.Error("want under 5 mm")
			}
			if scale := f32.Turn(&toFile, up).Len() * s.person.unit.metres; mgl32.Abs(scale-1) > 0.001 {
				t.Errorf("it was not in %s", s.person.unit.name)
			}
		})
	}
}
