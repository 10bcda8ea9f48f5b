package patternfile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

func star(corners int, radius func() float64) (polygon []point) {
	for i := range corners {
		polygon = append(polygon, point{X: radius()}.Turn(2*math.Pi*float64(i)/float64(corners)))
	}
	return polygon
}

func TestAFenceAgreesWithEverySideOfItsOutline(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, corners := range []int{3, 40, 900} {
		polygon := star(corners, func() float64 { return 0.1 + 0.02*random.Float64() })
		f := newFence(polygon)
		for range 500 {
			at := point{X: 0.13 * random.Float64()}.Turn(7 * random.Float64())
			if want := min(max(at.Depth(polygon), -fenceReach), fenceReach); math.Abs(f.depth(at)-want) > 1e-12 {
				t.Fatalf("%v is %v deep in %d corners, not %v", at, want, corners, f.depth(at))
			}
		}
	}
}

// BenchmarkMarksOnAnOutline has ten times as many of both in its second case.
func BenchmarkMarksOnAnOutline(b *testing.B) {
	for _, count := range []int{2000, 20000} {
		strokes := []stroke{{points: plane.Closed(star(count, func() float64 { return 4 }))}}
		for _, at := range star(count, func() float64 { return 2 }) {
			strokes = append(strokes, stroke{points: []point{at, at.Scale(1.01)}})
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				must(findPieces(strokes, nil))(b)
			}
		})
	}
}
