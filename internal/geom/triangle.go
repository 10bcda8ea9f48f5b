package geom

import "github.com/go-gl/mathgl/mgl32"

// Normals returns a unit normal for each of a mesh's points.
func Normals(points []mgl32.Vec3, triangles [][3]int32) []mgl32.Vec3 {
	normals := make([]mgl32.Vec3, len(points))
	AddFaceNormals(normals, points, triangles)
	Normalise(normals)
	return normals
}

// AddFaceNormals adds each triangle's AreaVector to the normals of its corners.
func AddFaceNormals(normals, points []mgl32.Vec3, triangles [][3]int32) {
	for _, t := range triangles {
		n := AreaVector(points, t)
		for _, v := range t {
			normals[v][0] += n[0]
			normals[v][1] += n[1]
			normals[v][2] += n[2]
		}
	}
}

// Normalise makes each vector its Unit.
func Normalise(vectors []mgl32.Vec3) {
	for i, v := range vectors {
		vectors[i] = Unit(v)
	}
}

// Centroid returns the mean of some points.
func Centroid(points []mgl32.Vec3) (sum mgl32.Vec3) {
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float32(len(points)))
}

// Within returns the point of a triangle that p lies over, with the weights of its corners. If p lies over none, it returns one on the side that faces p.
func Within(p mgl32.Vec3, corners [3]mgl32.Vec3) (weights, on mgl32.Vec3) {
	normal := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))
	for k := range weights {
		weights[k] = max(corners[(k+1)%3].Sub(p).Cross(corners[(k+2)%3].Sub(p)).Dot(normal), 1e-30)
	}
	weights = weights.Mul(1 / (weights[0] + weights[1] + weights[2]))
	return weights, mgl32.Mat3FromCols(corners[0], corners[1], corners[2]).Mul3x1(weights)
}
