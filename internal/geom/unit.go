package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Unit returns v's direction, or +z if it has none, as when a fold cancels a normal out.
func Unit(v mgl32.Vec3) mgl32.Vec3 {
	if length := v.Len(); length > 0 && length < math.MaxFloat32 {
		return v.Mul(1 / length)
	}
	return mgl32.Vec3{0, 0, 1}
}
