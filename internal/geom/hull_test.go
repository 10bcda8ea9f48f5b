package geom

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestHullIsConvexAndHoldsEveryPoint(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		// A coarse grid gives repeated and collinear points.
		points := []mgl32.Vec2{{2, 2}, {3, 2}, {2, 3}}
		for range random.IntN(30) {
			points = append(points, mgl32.Vec2{float32(random.IntN(6)), float32(random.IntN(6))})
		}
		hull := Hull(points)
		for i, a := range hull {
			b, c := hull[(i+1)%len(hull)], hull[(i+2)%len(hull)]
			outside := func(p mgl32.Vec2) bool { return Side(a, b, p) < 0 }
			if Side(a, b, c) <= 0 || slices.ContainsFunc(points, outside) || !slices.Contains(points, a) {
				t.Fatalf("%v is not the hull of %v", hull, points)
			}
		}
	}
}

func TestHullOfALineGoesThereAndBack(t *testing.T) {
	if got := Perimeter(Hull([]mgl32.Vec2{{3, 4}, {6, 8}, {0, 0}})); got != 20 {
		t.Errorf("the perimeter is %g, want 20", got)
	}
}
