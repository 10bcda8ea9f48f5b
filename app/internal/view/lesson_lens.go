package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/render"
)

// lens is a camera with its angles worked out, to project thousands of points.
type lens struct {
	eye, right, down, forward mgl32.Vec3
	size                      mgl32.Vec2 // of the view, points
	focal                     float32    // the points that a metre takes at a depth of a metre
	perMetre                  float32    // the same at the camera's target
}

func lensOf(camera render.Camera, size mgl32.Vec2) lens {
	const probe = 100 // points
	l, middle := lens{size: size}, size.Mul(0.5)
	l.eye, l.forward = camera.Ray(middle, size)
	across := camera.Unproject(middle.Add(mgl32.Vec2{probe, 0}), size, camera.Target).Sub(camera.Target)
	l.right, l.perMetre = across.Normalize(), probe/across.Len()
	l.down, l.focal = l.forward.Cross(l.right), l.perMetre*camera.Distance
	return l
}

// see returns a spot: where a point is in the view, and its depth in metres, which is not above 0 behind the eye.
func (l *lens) see(point mgl32.Vec3) mgl32.Vec3 {
	way := point.Sub(l.eye)
	depth := way.Dot(l.forward)
	zoom := l.focal / max(depth, 1e-3)
	return mgl32.Vec3{l.size[0]/2 + zoom*way.Dot(l.right), l.size[1]/2 + zoom*way.Dot(l.down), depth}
}

func (l *lens) seeAll(points, spots []mgl32.Vec3) []mgl32.Vec3 {
	spots = resized(spots, len(points))
	for i, point := range points {
		spots[i] = l.see(point)
	}
	return spots
}

// misses reports whether two spots lie past the same side of the view, by more than a margin in points.
func (l *lens) misses(a, b mgl32.Vec3, margin float32) bool {
	return a[0] < -margin && b[0] < -margin || a[0] > l.size[0]+margin && b[0] > l.size[0]+margin ||
		a[1] < -margin && b[1] < -margin || a[1] > l.size[1]+margin && b[1] > l.size[1]+margin
}
