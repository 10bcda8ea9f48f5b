package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Ray is a line of sight.
type Ray struct {
	Origin    mgl32.Vec3
	Direction mgl32.Vec3 // of length 1
}

type rayHit struct {
	triangle int
	weights  mgl32.Vec3
	distance float32
}

func (h rayHit) nearestCorner(triangles [][3]int32) int32 {
	return triangles[h.triangle][slices.Index(h.weights[:], slices.Max(h.weights[:]))]
}

// Reach tells how far the ray goes before it meets a mesh, m, and whether it does.
func (r Ray) Reach(points []mgl32.Vec3, triangles [][3]int32) (float32, bool) {
	hit, ok := r.firstHit(points, triangles)
	return hit.distance, ok
}

// firstHit tests every triangle from both sides (Möller and Trumbore 1997).
func (r Ray) firstHit(points []mgl32.Vec3, triangles [][3]int32) (rayHit, bool) {
	// A ray through an edge must not slip between the two triangles that share it.
	const slack = 1e-4
	best := rayHit{triangle: -1, distance: math.MaxFloat32}
	for i, t := range triangles {
		a := points[t[0]]
		ab, ac := points[t[1]].Sub(a), points[t[2]].Sub(a)
		across := r.Direction.Cross(ac)
		det := ab.Dot(across)
		if det == 0 {
			continue
		}
		from := r.Origin.Sub(a)
		u := from.Dot(across) / det
		if u < -slack || u > 1+slack {
			continue
		}
		along := from.Cross(ab)
		v, distance := r.Direction.Dot(along)/det, ac.Dot(along)/det
		if v >= -slack && u+v <= 1+slack && distance > 0 && distance < best.distance {
			best = rayHit{i, mgl32.Vec3{1 - u - v, u, v}, distance}
		}
	}
	return best, best.triangle >= 0
}
