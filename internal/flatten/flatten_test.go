package flatten

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// sheet meshes a surface whose two parameters run from 0 to 1.
func sheet(side int32, at func(u, v float64) (x, y, z float64)) (points []mgl32.Vec3, triangles [][3]int32) {
	for i := range side * side {
		x, y, z := at(float64(i%side)/float64(side-1), float64(i/side)/float64(side-1))
		if points = append(points, mgl32.Vec3{float32(x), float32(y), float32(z)}); i%side > 0 && i >= side {
			triangles = append(triangles, [3]int32{i - side - 1, i - side, i}, [3]int32{i - side - 1, i, i - 1})
		}
	}
	return points, triangles
}

// dome is a round cap, of an angle from its middle to its rim, on a ball of 0.2 m.
func dome(angle float64) func(u, v float64) (x, y, z float64) {
	return func(u, v float64) (x, y, z float64) {
		p := plane.Point{X: 2*u - 1, Y: 2*v - 1}
		p = plane.Point{X: p.X * math.Sqrt(1-0.45*p.Y*p.Y), Y: p.Y * math.Sqrt(1-0.45*p.X*p.X)}
		sin, cos := math.Sincos(angle * p.Len())
		p = p.Scale(0.2 * sin / max(p.Len(), 1e-9))
		return p.X, p.Y, 0.2 * cos
	}
}

func flattened(t testing.TB, points []mgl32.Vec3, triangles [][3]int32) []plane.Point {
	flat, err := Surface(points, triangles)
	if err != nil {
		t.Fatal(err)
	}
	return flat
}

func TestAConeUnrollsIntoItsSector(t *testing.T) {
	const side, slope, round = 30, 0.5, 5.5 // the sine of its half angle, and radians about its axis
	points, triangles := sheet(side, func(u, v float64) (x, y, z float64) {
		along := 0.2 + 0.5*v
		return along * slope * math.Cos(round*u), along * math.Sqrt(1-slope*slope), along * slope * math.Sin(round*u)
	})
	flat := flattened(t, points, triangles)
	first, last := flat[side*side-side].Sub(flat[0]), flat[side*side-1].Sub(flat[side-1])
	if angle := math.Abs(first.AngleTo(last)); math.Abs(angle-round*slope) > 0.01 {
		t.Errorf("its straight sides are %.3f rad apart, not %.3f", angle, round*slope)
	}
	if _, mean := Distortion(points, flat, triangles); mean > 1e-4 {
		t.Errorf("it is distorted by %.3f %%", 100*mean)
	}
}

// A cap cannot lie flat. Its strain is its curvature times its size squared, so it grows fourfold as the cap doubles.
func TestADomeKeepsItsOutlineAndIsStrainedAsTheSquareOfItsSize(t *testing.T) {
	var means []float64
	for _, angle := range []float64{0.3, 0.6} {
		points, triangles := sheet(31, dome(angle))
		flat := flattened(t, points, triangles)
		var curved, laid float64
		for _, side := range geom.Outline(triangles) {
			curved, laid = curved+float64(points[side[0]].Sub(points[side[1]]).Len()), laid+flat[side[0]].To(flat[side[1]])
		}
		if math.Abs(laid/curved-1) > 0.015 {
			t.Errorf("an outline of %.4f m became %.4f", curved, laid)
		}
		_, mean := Distortion(points, flat, triangles)
		means = append(means, mean)
	}
	if ratio := means[1] / means[0]; math.Abs(ratio-4) > 0.3 {
		t.Errorf("its distortions are %v", means)
	}
}

func TestStretchesAreThoseOfAKnownMap(t *testing.T) {
	points := []mgl32.Vec3{{0, 0, 1}, {1, 0.2, 1}, {0.3, 2, 1}}
	for _, along := range []float64{0.8, -0.8} {
		var flat []plane.Point
		for _, p := range points {
			q := plane.Of(p.Vec2()).Turn(0.4)
			flat = append(flat, plane.Point{X: 1.1 * q.X, Y: along * q.Y}.Turn(2))
		}
		if greater, lesser := stretches(points, flat, [3]int32{0, 1, 2}); math.Abs(greater-1.1) > 1e-5 || math.Abs(lesser-along) > 1e-5 {
			t.Errorf("1.1 and %v came out as %v and %v", along, greater, lesser)
		}
	}
}

func TestWhatIsNoSurfaceIsRefused(t *testing.T) {
	points := []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {2, 0, 0}, {3, 0, 0}, {2, 1, 0}}
	for _, triangles := range [][][3]int32{nil, {{0, 1, 3}}, {{0, 1, 2}}, {{0, 1, 2}, {3, 4, 5}}} {
		if _, err := Surface(points, triangles); err == nil {
			t.Errorf("%v was flattened", triangles)
		}
	}
}

func BenchmarkFlatten2000Vertices(b *testing.B) {
	points, triangles := sheet(45, dome(1))
	for b.Loop() {
		flattened(b, points, triangles)
	}
}
