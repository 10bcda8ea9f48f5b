package geom

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestTheNearestPointOfASegmentIsBetweenItsEnds(t *testing.T) {
	from, to := mgl32.Vec2{1, 1}, mgl32.Vec2{5, 1}
	for p, want := range map[mgl32.Vec2]mgl32.Vec2{{2, 7}: {2, 1}, {-3, 0}: from, {9, 9}: to} {
		if got := NearestOnSegment(p, from, to); got != want {
			t.Errorf("the nearest to %v is %v, not %v", p, want, got)
		}
	}
	if point := (mgl32.Vec3{1, 2, 3}); NearestOnSegment(mgl32.Vec3{}, point, point) != point {
		t.Error("a segment of no length is not its own nearest point")
	}
}
