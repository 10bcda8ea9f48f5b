package export

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/sim"
)

func TestCollisionsAreWrittenIfTheFrameHasThemAndNeverOutstayTheirDrape(t *testing.T) {
	dir, frame := t.TempDir(), twoTriangles("shirt", "skirt")
	export := func() ([]byte, error) {
		if err := Drape(t.Context(), dir, frame, drape.Outcome{}, Pictures{}); err != nil {
			t.Fatal(err)
		}
		return os.ReadFile(filepath.Join(dir, collisionsFile))
	}
	frame.Collisions = &drape.Collisions{Collisions: &sim.Collisions{
		Self:  []sim.Stage{{Name: "All pairs", Left: 5e9}, {Name: "Boxes", Left: 7}},
		Cells: []sim.Cell{{Cloth: true}, {Cloth: true}, {Cloth: true, Obstacle: true}},
	}}
	var r collisionReport
	if text, err := export(); errors.Join(err, json.Unmarshal(text, &r)) != nil {
		t.Fatalf("%q, %v", text, err)
	}
	if !slices.Equal(r.Self, []funnelStage{{"All pairs", 5e9, 0}, {"Boxes", 7, 5e9 - 7}}) || r.Cells.Body != 0 || r.Cells.Cloth != 2 || r.Cells.Both != 1 {
		t.Errorf("the report is %+v", r)
	}
	frame.Collisions = nil
	if _, err := export(); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the earlier drape's file is still there: %v", err)
	}
}
