package scenefile

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func paintedSwatch() scene.Swatch {
	return scene.Swatch{Size: mgl32.Vec2{0.2, 0.125}, Colour: "#ffffff", Repeats: true, Strokes: []scene.Stroke{paintedStroke("", "")}}
}

// paintedStroke goes from one piece to another, leans for a while, and lifts.
func paintedStroke(first, second string) scene.Stroke {
	lean := mgl32.Vec2{0.3, -0.1}
	return scene.Stroke{Brush: scene.Brush{Width: 0.0075, Colour: "#23406e", Strength: 0.5, RunsOut: true}, Touches: []scene.Touch{
		{At: scene.Spot{Piece: first, Flat: mgl32.Vec2{0.01, 0.02}}, Pressure: 0.25},
		{At: scene.Spot{Piece: first, Flat: mgl32.Vec2{0.03, -0.02}}, Pressure: 1, Lean: lean},
		{At: scene.Spot{Piece: second, Flat: mgl32.Vec2{0.1, 1.0 / 3}}, Pressure: 1, Lean: lean},
		{At: scene.Spot{Piece: second}},
	}}
}

// The sample is never written again: it stands for those that people have.
func TestAStrokeFileIsKeptExactly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.strokes")
	for _, swatch := range []scene.Swatch{scene.BlankSwatch(), paintedSwatch()} {
		if err := SaveStrokes(path, swatch); err != nil || !must(OpenStrokes(path))(t).Equal(swatch) {
			t.Errorf("%+v did not come back (%v)", swatch, err)
		}
	}
	if got := must(OpenStrokes("testdata/version1.strokes"))(t); !got.Equal(paintedSwatch()) {
		t.Errorf("version 1 opened as %+v", got)
	}
}

func TestABadStrokeFileIsRefusedAtItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		`{}`: `the stroke file: needs a "strokes"`, `{"version": 2}`: "from a newer Pintuck", `{"width_cm": 0.3, "strokes": []}`: "width_cm: must be from 2 to 150",
		"{\"strokes\": [{\"points\": [[1, 1],\n[2, 2, 60]]}]}": "line 2: strokes[0].points[1].pressure: must be from 0 to 1, not 60",
		`{"strokes": [{"points": [1, 2, 3]}]}`:                 "points[0]: should be [x, y]", `{"strokes": [{"points": [[1, "a"]]}]}`: "points[0].y: should be a number",
		`{"strokes": [{"size": 3, "points": [[1, 1]]}]}`: `unknown key "size"`, `{"strokes": [{"points": []}]}`: "has 0 points",
		`{"strokes": [{"points": [[0, 0], [9000, 0]]}]}`: "is 90 m long",
	} {
		if _, err := OpenStrokes(write(t, filepath.Join(t.TempDir(), "a.strokes"), text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
