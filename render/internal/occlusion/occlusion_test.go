package occlusion

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// level is a square facing up, with a vertex in its middle, which comes first.
func level(height, halfWidth float32) Mesh {
	up, w := mgl32.Vec3{0, 1, 0}, halfWidth
	return Mesh{
		Points:    []mgl32.Vec3{{0, height, 0}, {-w, height, -w}, {-w, height, w}, {w, height, w}, {w, height, -w}},
		Normals:   []mgl32.Vec3{up, up, up, up, up},
		Triangles: [][3]int32{{0, 1, 2}, {0, 2, 3}, {0, 3, 4}, {0, 4, 1}},
	}
}

func TestARoofTakesItsViewFactorOfTheSky(t *testing.T) {
	const axes = 200
	sky := NewSky(axes, 256)
	sky.Reset(10)
	sky.Look([]Mesh{level(0, 1), level(1, 1)}, mgl32.Vec3{}, 2, axes)

	// From a small patch to a parallel square that is twice as wide as it is far away.
	covered := 4 / math.Pi / math.Sqrt2 * math.Atan(1/math.Sqrt2)
	got := sky.Openness(nil)[0]
	if math.Abs(float64(got[0])-(1-covered)) > 0.04 || got[1] < 0.99 {
		t.Errorf("the two sides see %v of the sky, want %.2f and 1", got, 1-covered)
	}

	for range axes {
		sky.Look([]Mesh{level(0, 1), level(1, 0)}, mgl32.Vec3{}, 2, 1)
	}
	if got := sky.Openness(nil)[0]; got[0] < 0.99 {
		t.Errorf("with the roof gone, and an axis at a time, it sees %v", got)
	}
}

func TestAShadowKeepsItsAreaAndSoftensWithHeight(t *testing.T) {
	const size, width = 100, 4.0
	cast := func(height float32) (area, darkest, middleX float32) {
		light := Light{Towards: mgl32.Vec3{0.5, 1, 0}, Spread: 0.5}
		for i, lost := range NewFloor(size).Cast([]Mesh{level(height, 0.2)}, mgl32.Vec2{-2, -2}, width, light) {
			patch := lost * (width / size) * (width / size)
			area, darkest, middleX = area+patch, max(darkest, lost), middleX+patch*((float32(i%size)+0.5)*width/size-2)
		}
		return area, darkest, middleX / area
	}
	lowArea, low, _ := cast(0.01)
	highArea, high, highX := cast(1.2)
	if mgl32.Abs(lowArea-0.16) > 0.02 || mgl32.Abs(highArea-0.16) > 0.02 {
		t.Errorf("0.16 m² casts %g m² from low and %g m² from high", lowArea, highArea)
	}
	if low < 0.99 || high > 0.5 || mgl32.Abs(highX+0.6) > 0.03 {
		t.Errorf("the low shadow is %g dark; the high one %g, at x = %g", low, high, highX)
	}
}
