package drape

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

func TestLayersThatAreTooManyVerticesTogetherAreNotMeshed(t *testing.T) {
	const side = 1.88 // m; at 2 mm, just over a million vertices
	sheet := pattern.Pattern{Pieces: []pattern.Piece{{
		Name:      "sheet",
		Edges:     []pattern.Edge{{}, {From: mgl32.Vec2{side, 0}}, {From: mgl32.Vec2{side, side}}, {From: mgl32.Vec2{0, side}}},
		Placement: pattern.Placement{X: mgl32.Vec3{1, 0, 0}, Y: up},
	}}}
	sc := scene.Scene{Spacing: 0.002, Garments: []scene.Garment{{Source: "inner.json"}, {Source: "outer.json"}}}

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := cutOutfit(sc, []pattern.Pattern{sheet, sheet}, []string{"poplin", "poplin"})
	runtime.ReadMemStats(&after)
	if !errors.Is(err, errTooManyVertices) || !strings.HasPrefix(err.Error(), "outer.json") {
		t.Errorf("the error is %v", err)
	}
	if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; taken > 20 {
		t.Errorf("%d MB were taken before it was refused", taken)
	}
}
