package geom

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Hull returns the corners of the points' convex hull, counter-clockwise, by Andrew's monotone chain.
// It sorts points in place.
func Hull(points []mgl32.Vec2) []mgl32.Vec2 {
	if len(points) < 2 {
		return points
	}
	slices.SortFunc(points, func(a, b mgl32.Vec2) int {
		if a[0] != b[0] {
			return cmp.Compare(a[0], b[0])
		}
		return cmp.Compare(a[1], b[1])
	})
	hull := make([]mgl32.Vec2, 0, len(points)+1)
	for range 2 { // the lower chain, then the upper
		start := len(hull)
		for _, p := range points {
			for len(hull) >= start+2 && Side(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1] // the other chain starts there
		slices.Reverse(points)
	}
	return hull
}

// Side is twice the area of a triangle: positive if c lies to the left of the line from a to b.
func Side(a, b, c mgl32.Vec2) float32 {
	return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0])
}

// Perimeter returns the length round a closed polygon.
func Perimeter(corners []mgl32.Vec2) (length float32) {
	for i, p := range corners {
		length += corners[(i+1)%len(corners)].Sub(p).Len()
	}
	return length
}
