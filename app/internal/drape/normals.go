package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// faceNormal is twice as long as the triangle's area.
func faceNormal(points []mgl32.Vec3, t [3]int32) mgl32.Vec3 {
	return points[t[1]].Sub(points[t[0]]).Cross(points[t[2]].Sub(points[t[0]]))
}

func addFaceNormals(normals, points []mgl32.Vec3, triangles [][3]int32) {
	for _, t := range triangles {
		n := faceNormal(points, t)
		for _, v := range t {
			normals[v][0] += n[0]
			normals[v][1] += n[1]
			normals[v][2] += n[2]
		}
	}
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

func normalise(vectors []mgl32.Vec3) {
	for i, v := range vectors {
		vectors[i] = geom.Unit(v)
	}
}
