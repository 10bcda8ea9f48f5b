// Package geom holds geometry that more than one part of the program needs.
package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Bounds returns the corners of the smallest axis-aligned box round all the points. With none, low is above high.
func Bounds(sets ...[]mgl32.Vec3) (low, high mgl32.Vec3) {
	const far = math.MaxFloat32
	low, high = mgl32.Vec3{far, far, far}, mgl32.Vec3{-far, -far, -far}
	for _, points := range sets {
		for i := range points {
			// This runs for every frame drawn, and comparisons are quicker than min and max.
			for axis, v := range &points[i] {
				if v < low[axis] {
					low[axis] = v
				}
				if v > high[axis] {
					high[axis] = v
				}
			}
		}
	}
	return low, high
}

// Volume returns the volume inside a closed surface. It is negative if the triangles look inward.
func Volume(points []mgl32.Vec3, triangles [][3]int32) float64 {
	if len(triangles) == 0 {
		return 0
	}
	apex := points[triangles[0][0]] // on the surface, so that one far from the origin loses no digits
	sum := 0.0
	for _, t := range triangles {
		a, b, c := points[t[0]].Sub(apex), points[t[1]].Sub(apex), points[t[2]].Sub(apex)
		sum += float64(a.Dot(b.Cross(c)))
	}
	return sum / 6
}
