package fit

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestAPocketOrATuckLeavesTheFinishedMeasurements(t *testing.T) {
	finished := func(d *draft.Draft) GarmentFit {
		report, _ := stand(t, wearing("skirt", scene.WithDraft(scene.ChangeGarment(0, scene.Drawn), scene.Drawn, d)))
		return report.Garments[0]
	}
	plain := drafttest.Skirt(t)
	want := finished(plain)
	for name, d := range map[string]*draft.Draft{
		"a pocket":               drafttest.WithLine(t, plain, true, draft.Pocket, 5, 10, 5, 0, 15, 0, 15, 10),
		"a tuck across the hips": drafttest.WithLine(t, plain, false, draft.Tuck, -40, 10, 40, 10),
	} {
		got := finished(d)
		wantWithin(t, "the length with "+name, got.Length, 0.6, 0.02)
		wantWithin(t, "the hip with "+name, got.At(scene.AtHip).Cut, want.At(scene.AtHip).Cut, 0.05)
	}
}
