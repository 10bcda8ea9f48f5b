package pattern_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func published(t *testing.T, name string) pattern.Pattern {
	t.Helper()
	p, err := pattern.ReadGarmentCode(reference.Path(t, "data/patterns/garmentcode/"+name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// sewnCorners counts the corners that are still distinct once every seam is closed.
func sewnCorners(p pattern.Pattern) int {
	same := map[pattern.EdgeRef]pattern.EdgeRef{}
	root := func(corner pattern.EdgeRef) pattern.EdgeRef {
		for next, ok := same[corner]; ok; next, ok = same[corner] {
			corner = next
		}
		return corner
	}
	ends := func(e pattern.EdgeRef) []pattern.EdgeRef {
		return []pattern.EdgeRef{e, {Piece: e.Piece, Edge: (e.Edge + 1) % len(p.Pieces[e.Piece].Edges)}}
	}
	for _, seam := range p.Seams {
		as, bs := ends(seam.A), ends(seam.B)
		if !seam.SameDirection {
			slices.Reverse(bs)
		}
		for i := range as {
			if a, b := root(as[i]), root(bs[i]); a != b {
				same[a] = b
			}
		}
	}
	corners := -len(same)
	for _, piece := range p.Pieces {
		corners += len(piece.Edges)
	}
	return corners
}

func TestPublishedPatterns(t *testing.T) {
	for name, want := range map[string]struct {
		pieces, seams, corners int
		area                   float64 // cm²
	}{
		"shirt_mean_specification":     {8, 18, 20, 6396.2},
		"dress_pencil_specification":   {6, 23, 29, 11643.9},
		"js_mean_all_specification":    {12, 57, 54, 18473.6},
		"flare_skirt_specification":    {4, 6, 6, 7593.8},
		"standing_lapel_specification": {8, 13, 13, 4269.4},
		"legacy_pants_straight_sides":  {4, 6, 9, 6460.0},
		"legacy_skirt_8_panels":        {8, 16, 24, 8963.0},
		"legacy_jacket":                {7, 12, 16, 5775.0},
	} {
		p, area := published(t, name), 0.0
		for _, piece := range p.Pieces {
			area += float64(piece.Area()) * 1e4
		}
		if len(p.Pieces) != want.pieces || len(p.Seams) != want.seams || sewnCorners(p) != want.corners || math.Abs(area/want.area-1) > 2e-4 {
			t.Errorf("%s: %d pieces, %d seams, %d corners, %.1f cm²; want %+v", name, len(p.Pieces), len(p.Seams), sewnCorners(p), area, want)
		}
	}
}

func TestPublishedPoints(t *testing.T) {
	for _, c := range []struct {
		file, piece string
		edge        int
		length      float32 // cm, of the edge whose middle is wanted; 0 asks for its start
		want        mgl32.Vec3
	}{
		{"shirt_mean_specification", "left_ftorso", 5, 20.265, mgl32.Vec3{8.558, 131.516, 25}},
		{"shirt_mean_specification", "left_sleeve_f", 1, 0, mgl32.Vec3{33.718, 135.181, 17.5}},
		{"flare_skirt_specification", "skirt_front", 1, 137.690, mgl32.Vec3{-0.534, 52.759, 17.5}},
		{"legacy_skirt_8_panels", "left_0", 0, 0, mgl32.Vec3{47.987, -49.945, -27.130}},
	} {
		p := published(t, c.file)
		piece := p.Pieces[slices.IndexFunc(p.Pieces, func(p pattern.Piece) bool { return p.Name == c.piece })]
		trace := piece.Trace(c.edge)
		flat := trace[0]
		if c.length > 0 {
			flat = trace[len(trace)/2]
			if got := piece.Length(c.edge) * 100; mgl32.Abs(got-c.length) > 0.005 {
				t.Errorf("%s: edge is %g cm long, want %g", c.piece, got, c.length)
			}
		}
		if got := piece.Placement.At(flat).Mul(100); got.Sub(c.want).Len() > 0.002 {
			t.Errorf("%s: point is at %v, want %v", c.piece, got, c.want)
		}
	}
}
