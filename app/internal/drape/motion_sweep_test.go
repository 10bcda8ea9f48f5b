//go:build sweep

package drape

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func TestSweepOfMotion(t *testing.T) {
	for _, clip := range []string{"cmu-02_01-walk", "cmu-05_20-dance", "cmu-pirouette-daz", "makehuman-walk"} {
		for name, body := range map[string]string{"woman": "woman", "man": "man", "large": "160/108C"} {
			t.Run(name+"-"+clip, func(t *testing.T) {
				t.Parallel()
				f := dress(t, scene.SetBody(body), scene.SetMotion(reference.Path(t, "data/motion/"+clip+".bvh")))
				if crossings := f.wearThrough(1); crossings > 100 { // a few come and go; unsplit steps gave several hundred
					t.Errorf("the dress tangles, with %d edges through it", crossings)
				}
			})
		}
	}
}

func TestSweepOfPosesAndBuiltInClips(t *testing.T) {
	moves := map[string]scene.Edit{}
	for _, name := range motion.PoseNames()[1:] {
		moves[name] = scene.SetPose(name)
	}
	for _, name := range motion.ClipNames() {
		moves[name] = scene.SetMotion(name)
	}
	for name, move := range moves {
		for _, garment := range scene.GarmentNames() {
			t.Run(garment+"-"+name, func(t *testing.T) {
				t.Parallel()
				f := dress(t, scene.Wear(garment), move)
				f.wearThrough(3)
				outcome, err := f.Run(t.Context(), 0, func(Phase, float64) {})
				frame := f.frame()
				v := verdictOn(frame)
				if t.Logf("at rest: %.2f %% inside, %.2f %% pinched", 100*v.inside, 100*v.pinched); err != nil || !outcome.Settled || frame.Readings.FellOff || v.inside > mostInside {
					t.Errorf("it ends %+v, %v; fell off: %t", outcome, err, frame.Readings.FellOff)
				}
			})
		}
	}
}
