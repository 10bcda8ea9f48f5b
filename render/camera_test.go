package render

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// dice draws test cases.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float32) float32 { return low + (high-low)*d.Float32() }

func (d dice) point(reach float32) mgl32.Vec3 {
	return mgl32.Vec3{d.between(-reach, reach), d.between(-reach, reach), d.between(-reach, reach)}
}

func fromManyViews(check func(d dice, camera Camera, size mgl32.Vec2)) {
	d := dice{rand.New(rand.NewPCG(1, 2))}
	for range 500 {
		camera := Camera{Target: d.point(0.5), Distance: d.between(2, 10), Yaw: d.between(-7, 7), Pitch: d.between(-maxPitch, maxPitch)}
		check(d, camera, mgl32.Vec2{d.between(200, 2000), d.between(200, 2000)})
	}
}

func TestTheRayThroughAProjectedPointMeetsIt(t *testing.T) {
	fromManyViews(func(d dice, camera Camera, size mgl32.Vec2) {
		point := d.point(0.5)
		at, seen := camera.Project(point, size)
		origin, direction := camera.Ray(at, size)
		if miss := point.Sub(origin).Cross(direction).Len(); !seen || miss > 1e-4 {
			t.Fatalf("seen: %v; the ray misses by %g m", seen, miss)
		}
		if back := camera.Unproject(at, size, point); back.Sub(point).Len() > 1e-4 {
			t.Fatalf("%v came back as %v", point, back)
		}
	})
}

func TestFittedPointsAreAllInViewAndFillIt(t *testing.T) {
	fromManyViews(func(d dice, camera Camera, size mgl32.Vec2) {
		points := []mgl32.Vec3{d.point(1), d.point(1), {0, 0, 0}, {0.3, 0, 0}, {0, 0.3, 0}}
		camera.Fit(size, points)
		var farthest float32
		for _, p := range points {
			at, _ := camera.Project(p, size)
			farthest = max(farthest, mgl32.Abs(2*at.X()/size.X()-1), mgl32.Abs(2*at.Y()/size.Y()-1))
		}
		if farthest < 0.85 || farthest > 1 {
			t.Fatalf("the points reach %g of the way to the view's edge", farthest)
		}
	})
}

func TestTheSceneStaysUnderThePointer(t *testing.T) {
	fromManyViews(func(_ dice, camera Camera, size mgl32.Vec2) {
		pointer, drag := mgl32.Vec2{150, 80}, mgl32.Vec2{30, -45}
		held := camera.Unproject(pointer, size, camera.Target)
		before := camera.Distance
		camera.Zoom(3, pointer, size)
		camera.Pan(drag, size)
		if at, _ := camera.Project(held, size); at.Sub(pointer.Add(drag)).Len() > 0.1 || camera.Distance >= before {
			t.Fatalf("the point is at %v, from %g m instead of %g m", at, camera.Distance, before)
		}
	})
}

func TestOrbitFollowsTheDragAndStopsOverhead(t *testing.T) {
	camera, size := Camera{Distance: 3}, mgl32.Vec2{800, 600}
	camera.Orbit(mgl32.Vec2{50, 0}, size)
	if nose, _ := camera.Project(mgl32.Vec3{0, 0, 0.2}, size); nose.X() <= 400 {
		t.Errorf("a drag to the right took the nose to %v", nose)
	}
	camera.Orbit(mgl32.Vec2{0, 5000}, size)
	if camera.Pitch < 1 || camera.Pitch >= math.Pi/2 {
		t.Errorf("a long drag down left the pitch at %g", camera.Pitch)
	}
}
