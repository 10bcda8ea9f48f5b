package geom

import "github.com/go-gl/mathgl/mgl32"

// vector is a point of the plane or of space.
type vector[V any] interface {
	mgl32.Vec2 | mgl32.Vec3
	Add(V) V
	Sub(V) V
	Mul(float32) V
	Dot(V) float32
}

// NearestOnSegment returns the point between from and to that is nearest to p.
func NearestOnSegment[V vector[V]](p, from, to V) V {
	span := to.Sub(from)
	return from.Add(span.Mul(mgl32.Clamp(p.Sub(from).Dot(span)/max(span.Dot(span), 1e-30), 0, 1)))
}
