package geom

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Grain returns the way that the flat y axis runs at each of a mesh's points, at any length. It reuses a buffer.
func Grain(points []mgl32.Vec3, flat []mgl32.Vec2, triangles [][3]int32, buffer []mgl32.Vec3) []mgl32.Vec3 {
	grain := slices.Grow(buffer[:0], len(points))[:len(points)]
	clear(grain)
	for _, t := range triangles {
		flatB, flatC := flat[t[1]].Sub(flat[t[0]]), flat[t[2]].Sub(flat[t[0]])
		perB, perC := -flatC[0], flatB[0]
		if flatB[0]*flatC[1] < flatB[1]*flatC[0] { // a mirrored piece
			perB, perC = -perB, -perC
		}
		for k := range 3 {
			origin := points[t[0]][k]
			along := 1e4 * (perB*(points[t[1]][k]-origin) + perC*(points[t[2]][k]-origin)) // weighted by area, cm²
			grain[t[0]][k] += along
			grain[t[1]][k] += along
			grain[t[2]][k] += along
		}
	}
	return grain
}
