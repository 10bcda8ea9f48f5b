//go:build cgo

package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// lens takes the world to a part of a view.
type lens struct {
	toClip    mgl32.Mat4
	near, far float32 // m
	perSlope  float32 // pixels that a metre covers from a metre away
}

// crop returns the part of a view in which a box can be seen and which is wanted, in pixels from the bottom left.
func (c *Camera) crop(box Box, size image.Point, wanted image.Rectangle) (image.Rectangle, lens) {
	_, up, _ := c.axes()
	view := mgl32.LookAtV(c.eye(), c.Target, up)
	seen := box.transformed(view)
	near := max(0.95*-seen.Max.Z(), 0.1*c.Distance) // with room to spare, for cloth that lies in a side of the box
	far := 1.05 * max(-seen.Min.Z(), near)

	part := wanted.Intersect(image.Rectangle{Max: size})
	perSlope, middle := float32(size.Y)/(2*lensSlope), vec2(size).Mul(0.5)
	if seen.Max.Z() < -minDistance { // else some of the box is beside the camera, and could be seen anywhere
		corners := box.corners()
		for i, corner := range corners {
			p := mgl32.TransformCoordinate(corner, view)
			corners[i] = p.Vec2().Mul(perSlope / -p.Z()).Add(middle).Vec3(0)
		}
		// Whole tiles, so that the layer keeps its size through small movements.
		const tile = 64
		b := BoxAround(corners[:])
		part = part.Intersect(image.Rect(
			int(b.Min.X()/tile)*tile, int(b.Min.Y()/tile)*tile, int(b.Max.X()/tile+1)*tile, int(b.Max.Y()/tile+1)*tile))
	}
	low, high := vec2(part.Min).Sub(middle).Mul(near/perSlope), vec2(part.Max).Sub(middle).Mul(near/perSlope)
	return part, lens{mgl32.Frustum(low.X(), high.X(), low.Y(), high.Y(), near, far).Mul4(view), near, far, perSlope}
}
