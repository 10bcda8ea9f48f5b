package pattern_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

var curvedPiece = pattern.Piece{
	Edges: []pattern.Edge{
		{From: mgl32.Vec2{0, 0}, Role: pattern.Waist},
		{From: mgl32.Vec2{0.4, 0}, Curve: pattern.Arc(2)},
		{From: mgl32.Vec2{0.4, 0.3}, Curve: pattern.Bezier{{0.38, 0.32}, {-0.2, 0.5}}},
	},
	Placement: pattern.Placement{X: mgl32.Vec3{1, 0, 0}, Y: mgl32.Vec3{0, 1, 0}},
}

func TestSplittingAnEdgeKeepsItsCourseAndGoesByLength(t *testing.T) {
	for edge := range curvedPiece.Edges {
		split := curvedPiece
		split.Edges = slices.Replace(slices.Clone(split.Edges), edge, edge+1, curvedPiece.Split(edge, 0.2, 0.7)...)
		for i, share := range []float32{0.2, 0.5, 0.3} {
			got, want := split.Length(edge+i), share*curvedPiece.Length(edge)
			if mgl32.Abs(got-want) > 1e-4 || split.Edges[edge+i].Role != curvedPiece.Edges[edge].Role {
				t.Errorf("edge %d: stretch %d is %g m long, want %g, or lost its role", edge, i, got, want)
			}
		}
		if mgl32.Abs(split.Area()-curvedPiece.Area()) > 1e-5 {
			t.Errorf("edge %d: the area went from %g to %g", edge, curvedPiece.Area(), split.Area())
		}
	}
}

func TestAReversedPieceHasTheSameShapeAndFacesTheOtherWay(t *testing.T) {
	reversed := curvedPiece.Reversed()
	if mgl32.Abs(reversed.Area()-curvedPiece.Area()) > 1e-6 || reversed.Edges[2].Role != pattern.Waist {
		t.Errorf("got %+v", reversed)
	}
	if curvedPiece.Facing().Z() != 1 || reversed.Facing().Z() != -1 {
		t.Errorf("they face %v and %v", curvedPiece.Facing(), reversed.Facing())
	}
}
