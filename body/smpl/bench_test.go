package smpl_test

import (
	"math/rand/v2"
	"testing"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// fullSized returns open-human, with every pose shape moving every vertex as SMPL's do.
func fullSized(b *testing.B) *body.Model {
	model := openHuman(b, "open-human.npz")
	for j, sparse := range model.PoseShapes[1:] {
		dense := make([]body.PoseOffset, len(model.Template.Points))
		for v := range dense {
			dense[v].Vertex = int32(v)
		}
		for _, offset := range sparse {
			dense[offset.Vertex] = offset
		}
		model.PoseShapes[j+1] = dense
	}
	return model
}

var customer = measure.Values{
	measure.Height: 1.64, measure.Bust: 0.96, measure.Waist: 0.79, measure.Hip: 1.04, measure.Thigh: 0.6, measure.Inseam: 0.76,
}

func BenchmarkRead(b *testing.B) {
	for b.Loop() {
		openHuman(b, "open-human.npz")
	}
}

func BenchmarkBetaSlider(b *testing.B) {
	model, betas := fullSized(b), randomBetas(rand.New(rand.NewPCG(1, 2)), 10)
	for b.Loop() {
		model.Rig(betas).Stand()
	}
}

func BenchmarkMeasurementSlider(b *testing.B) {
	model := fullSized(b)
	fitter := fitterOf(b, model)
	for b.Loop() {
		betas, err := fitter.Estimate(nil, customer)
		if err != nil {
			b.Fatal(err)
		}
		model.Rig(betas).Stand()
	}
}

func BenchmarkPoseEveryJoint(b *testing.B) {
	rig, stance := fullSized(b).Rig(nil), body.Stance{Pose: randomPose(rand.New(rand.NewPCG(1, 2)))}
	for b.Loop() {
		rig.Mesh(stance)
	}
}

func BenchmarkEffects(b *testing.B) {
	model := fullSized(b)
	for b.Loop() {
		fitterOf(b, model).Effects()
	}
}

func BenchmarkFit(b *testing.B) {
	fitter := fitterOf(b, fullSized(b))
	for b.Loop() {
		if _, err := fitter.Fit(nil, customer); err != nil {
			b.Fatal(err)
		}
	}
}
