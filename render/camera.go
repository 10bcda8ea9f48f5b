package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Camera orbits a target, upright, through a portrait lens.
//
// Its methods take positions and sizes in a view in any one unit, pixels or points,
// from the top left, as a mouse reports them.
type Camera struct {
	Target   mgl32.Vec3 // m
	Distance float32    // from the target, m
	Yaw      float32    // radians; 0 sees the body's front, π/2 its left side
	Pitch    float32    // radians above the horizontal
}

const (
	// lensSlope is the tangent of half the vertical field of view. A long lens keeps a figure's proportions.
	lensSlope = 0.21
	// maxPitch stops short of straight down, where "up" has no meaning.
	maxPitch = 1.5
	// The camera's range, m.
	minDistance, maxDistance = 0.15, 200
)

// Frame is Fit for the corners of a box.
func (c *Camera) Frame(box Box, size mgl32.Vec2) {
	corners := box.corners()
	c.Fit(size, corners[:])
}

// Fit aims the camera at some points, and moves in or out until they fill a view of this size, less a margin.
// The angle of view is kept.
func (c *Camera) Fit(size mgl32.Vec2, sets ...[]mgl32.Vec3) {
	const fill = 0.9
	right, up, back := c.axes()
	c.Target, c.Distance = BoxAround(sets...).centre(), minDistance
	for _, points := range sets {
		for _, point := range points {
			p := point.Sub(c.Target)
			reach := max(mgl32.Abs(p.Dot(up)), mgl32.Abs(p.Dot(right))/aspect(size))
			c.Distance = max(c.Distance, p.Dot(back)+reach/(fill*lensSlope))
		}
	}
}

// Orbit turns the scene with a drag. One from the top of the view to the bottom is half a turn.
func (c *Camera) Orbit(drag, size mgl32.Vec2) {
	turn := drag.Mul(math.Pi / max(size.Y(), 1))
	c.Yaw -= turn.X()
	c.Pitch = mgl32.Clamp(c.Pitch+turn.Y(), -maxPitch, maxPitch)
}

// Pan slides the scene so that what lies at the target's depth follows a drag.
func (c *Camera) Pan(drag, size mgl32.Vec2) {
	right, up, _ := c.axes()
	metres := drag.Mul(2 * lensSlope * c.Distance / max(size.Y(), 1))
	c.Target = c.Target.Sub(right.Mul(metres.X())).Add(up.Mul(metres.Y()))
}

// Zoom moves in by notches of a mouse wheel, or out if they are negative. What lies under the
// position at the target's depth stays under it.
func (c *Camera) Zoom(notches float32, at, size mgl32.Vec2) {
	const perNotch = 0.88
	anchor := c.Unproject(at, size, c.Target)
	distance := mgl32.Clamp(c.Distance*float32(math.Pow(perNotch, float64(notches))), minDistance, maxDistance)
	c.Target = anchor.Add(c.Target.Sub(anchor).Mul(distance / c.Distance))
	c.Distance = distance
}

// Ray returns the line of sight through a position in the view. Its direction has length 1.
func (c *Camera) Ray(at, size mgl32.Vec2) (origin, direction mgl32.Vec3) {
	return c.eye(), c.sight(at, size).Normalize()
}

// Unproject returns the point that is seen at a position in the view and lies as deep as another.
func (c *Camera) Unproject(at, size mgl32.Vec2, asDeepAs mgl32.Vec3) mgl32.Vec3 {
	return c.eye().Add(c.sight(at, size).Mul(c.depth(asDeepAs)))
}

// Project returns where a point is seen in the view, and false if it is behind the camera.
func (c *Camera) Project(point mgl32.Vec3, size mgl32.Vec2) (mgl32.Vec2, bool) {
	depth := c.depth(point)
	if depth <= 0 {
		return mgl32.Vec2{}, false
	}
	right, up, _ := c.axes()
	p := point.Sub(c.Target).Mul(size.Y() / (2 * lensSlope * depth))
	return mgl32.Vec2{size.X()/2 + p.Dot(right), size.Y()/2 - p.Dot(up)}, true
}

// sight is the step through a position in the view that goes 1 m deeper.
func (c *Camera) sight(at, size mgl32.Vec2) mgl32.Vec3 {
	right, up, back := c.axes()
	off := at.Sub(size.Mul(0.5)).Mul(2 * lensSlope / max(size.Y(), 1))
	return right.Mul(off.X()).Sub(up.Mul(off.Y())).Sub(back)
}

func (c *Camera) depth(point mgl32.Vec3) float32 {
	_, _, back := c.axes()
	return c.eye().Sub(point).Dot(back)
}

func (c *Camera) eye() mgl32.Vec3 {
	_, _, back := c.axes()
	return c.Target.Add(back.Mul(c.Distance))
}

func (c *Camera) axes() (right, up, back mgl32.Vec3) {
	back = bearing(c.Yaw, c.Pitch)
	right = bearing(c.Yaw+math.Pi/2, 0)
	return right, back.Cross(right), back
}

// bearing is the direction at a yaw from +z towards +x, and a pitch above the horizontal.
func bearing(yaw, pitch float32) mgl32.Vec3 {
	sinYaw, cosYaw := math.Sincos(float64(yaw))
	sinPitch, cosPitch := math.Sincos(float64(pitch))
	return mgl32.Vec3{float32(sinYaw * cosPitch), float32(sinPitch), float32(cosYaw * cosPitch)}
}

func aspect(size mgl32.Vec2) float32 { return max(size.X(), 1) / max(size.Y(), 1) }
