package meshio

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Clipping ears takes quadratic time at best. Polygons larger than this are in practice
// the round caps of lathed shapes, which a fan covers.
const maxClippedCorners = 256

// appendPolygon cuts a polygon into triangles by clipping ears, so that a concave one
// is not covered outside its outline. It reorders corners.
func appendPolygon(triangles [][3]int32, points []mgl32.Vec3, corners []int32) [][3]int32 {
	if len(corners) <= maxClippedCorners {
		for normal := polygonNormal(points, corners); len(corners) > 3; {
			tip := findEar(points, corners, normal)
			triangles = append(triangles, earAt(corners, tip))
			corners = slices.Delete(corners, tip, tip+1)
		}
	}
	for i := 2; i < len(corners); i++ {
		triangles = append(triangles, [3]int32{corners[0], corners[i-1], corners[i]})
	}
	return triangles
}

func polygonNormal(points []mgl32.Vec3, corners []int32) (normal mgl32.Vec3) {
	origin := points[corners[0]]
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(points[corners[i-1]].Sub(origin).Cross(points[corners[i]].Sub(origin)))
	}
	return normal
}

func earAt(corners []int32, tip int) [3]int32 {
	n := len(corners)
	return [3]int32{corners[(tip+n-1)%n], corners[tip], corners[(tip+1)%n]}
}

// findEar returns a convex corner whose triangle holds no other corner.
// A polygon without area has none, and any corner will do.
func findEar(points []mgl32.Vec3, corners []int32, normal mgl32.Vec3) int {
	turn := func(a, b, c int32) float32 {
		return points[b].Sub(points[a]).Cross(points[c].Sub(points[a])).Dot(normal)
	}
	for tip := range corners {
		ear := earAt(corners, tip)
		covered := func(p int32) bool {
			return !slices.Contains(ear[:], p) &&
				turn(ear[0], ear[1], p) >= 0 && turn(ear[1], ear[2], p) >= 0 && turn(ear[2], ear[0], p) >= 0
		}
		if turn(ear[0], ear[1], ear[2]) > 0 && !slices.ContainsFunc(corners, covered) {
			return tip
		}
	}
	return 0
}
