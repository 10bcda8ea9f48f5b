// Package f32 has the small functions of float32 that packages math and mgl32 lack.
package f32

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Abs has no branch, unlike that of mgl32.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Sqrt is math.Sqrt.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Pow is math.Pow.
func Pow(x, y float32) float32 { return float32(math.Pow(float64(x), float64(y))) }

// Exp is math.Exp.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Cos is math.Cos.
func Cos(x float32) float32 { return float32(math.Cos(float64(x))) }

// Sin is math.Sin.
func Sin(x float32) float32 { return float32(math.Sin(float64(x))) }

// Atan2 is math.Atan2.
func Atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }

// Ramp rises from 0 at from to 1 at to, with no kink. Either may be the larger.
func Ramp(from, to, x float32) float32 {
	t := mgl32.Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// Mix returns the point that is a share of the way from a to b.
func Mix(a, b mgl32.Vec3, share float32) mgl32.Vec3 {
	return mgl32.Vec3{a[0] + (b[0]-a[0])*share, a[1] + (b[1]-a[1])*share, a[2] + (b[2]-a[2])*share}
}

// Turn applies a transform to a direction, and so leaves out its shift.
func Turn(by *mgl32.Mat4, v mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{by[0]*v[0] + by[4]*v[1] + by[8]*v[2], by[1]*v[0] + by[5]*v[1] + by[9]*v[2], by[2]*v[0] + by[6]*v[1] + by[10]*v[2]}
}

// Move applies a transform without perspective to a point.
func Move(by *mgl32.Mat4, p mgl32.Vec3) mgl32.Vec3 {
	return Turn(by, p).Add(mgl32.Vec3{by[12], by[13], by[14]})
}
