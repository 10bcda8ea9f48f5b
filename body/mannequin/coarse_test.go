package mannequin

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

func TestACoarseFigureIsClosedAndNearlyAsLarge(t *testing.T) {
	rig := Rig(nil)
	fine, coarse := rig.Stand(), Coarse(rig).Stand()
	unmatched := map[[2]int32]int{}
	for _, triangle := range coarse.Triangles {
		for k, v := range triangle {
			unmatched[[2]int32{v, triangle[(k+1)%3]}]++
			unmatched[[2]int32{triangle[(k+1)%3], v}]--
		}
	}
	for side, count := range unmatched {
		if count != 0 {
			t.Fatalf("it is open at %v", side)
		}
	}
	share := geom.Volume(coarse.Points, coarse.Triangles) / geom.Volume(fine.Points, fine.Triangles)
	if 4*len(coarse.Triangles) != len(fine.Triangles) || len(coarse.Points) != len(coarse.Triangles)/2+2 || share < 0.98 || share > 1 {
		t.Errorf("it has %d points, %d of %d triangles, and %.3f of the volume", len(coarse.Points), len(coarse.Triangles), len(fine.Triangles), share)
	}
}
