package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// faceNormal is twice as long as the triangle's area.
func faceNormal(points []mgl32.Vec3, t [3]int32) mgl32.Vec3 {
	return points[t[1]].Sub(points[t[0]]).Cross(points[t[2]].Sub(points[t[0]]))
}

// shareAcrossSeams gives sewn vertices one normal, except where the cloth turns back on itself, as at a lapel.
func shareAcrossSeams(normals []mgl32.Vec3, seams groups.Of[int32]) {
	for v := range int32(len(normals)) {
		if leader := seams.Leader(v); leader != v && normals[v].Dot(normals[leader]) > 0 {
			normals[leader] = normals[leader].Add(normals[v])
		}
	}
	for v := range int32(len(normals)) {
		if leader := seams.Leader(v); normals[v].Dot(normals[leader]) > 0 {
			normals[v] = normals[leader]
		}
	}
}
