package view

import (
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

type bodyRecorder struct {
	recorder
	body render.Body
}

func (r *bodyRecorder) SetBody(b render.Body) { r.body = b }

func TestWhatIsHiddenLeavesTheStageWithItsTrims(t *testing.T) {
	sc := scene.Default()
	sc.Spacing, sc.BodyHidden = 0.05, true
	sc.Garments[0].Finishes = []scene.Finish{{Piece: "bodice front", Hidden: true}}
	sc.Garments[0].Accessories = []scene.Accessory{{Kind: scene.Bow, Width: 0.1}}
	session, err := drape.Start(sc)
	if err != nil {
		t.Fatal(err)
	}
	var frame drape.Frame
	var stage bodyRecorder
	session.Snapshot(&frame)
	Show(&stage, &frame)
	var want [][3]int32
	for _, piece := range frame.Outfit.Garments[0].Pieces {
		if piece.Name != "bodice front" {
			want = append(want, frame.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End]...)
		}
	}
	if len(want) == len(frame.Outfit.Triangles) || !slices.Equal(stage.cloth.Triangles, want) || stage.cloth.Garments[0].Count != len(want) || stage.body.Triangles != nil {
		t.Errorf("the stage has %d triangles of cloth, for %d, and %d of the body", len(stage.cloth.Triangles), len(want), len(stage.body.Triangles))
	}
}
