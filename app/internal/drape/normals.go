package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/groups"
)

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
