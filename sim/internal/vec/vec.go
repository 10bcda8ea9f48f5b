// Package vec is the solver's 3D vector. It is a struct because Go keeps small structs in registers,
// whereas arrays such as mgl32.Vec3 go through memory at every operation.
package vec

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// V is a point or a direction.
type V struct{ X, Y, Z float32 }

// From converts from the type that the rest of the program uses.
func From(a mgl32.Vec3) V { return V{a[0], a[1], a[2]} }

// Vec3 converts to the type that the rest of the program uses.
func (a V) Vec3() mgl32.Vec3 { return mgl32.Vec3{a.X, a.Y, a.Z} }

// Add returns a + b.
func (a V) Add(b V) V { return V{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a V) Sub(b V) V { return V{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns s·a.
func (a V) Scale(s float32) V { return V{a.X * s, a.Y * s, a.Z * s} }

// Along returns a + s·b.
func (a V) Along(b V, s float32) V { return V{a.X + s*b.X, a.Y + s*b.Y, a.Z + s*b.Z} }

// Dot returns a · b.
func (a V) Dot(b V) float32 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns a × b.
func (a V) Cross(b V) V { return V{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

// Len returns |a|.
func (a V) Len() float32 { return Sqrt(a.Dot(a)) }

// Unit returns a's direction, or zero if it has none.
func (a V) Unit() V {
	if l := a.Len(); l > 1e-18 {
		return a.Scale(1 / l)
	}
	return V{}
}

// Limit shortens a to at most the given length.
func (a V) Limit(length float32) V {
	if squared := a.Dot(a); squared > length*length {
		return a.Scale(length / Sqrt(squared))
	}
	return a
}

// Across returns the part of a that is square to the unit vector n.
func (a V) Across(n V) V { return a.Along(n, -a.Dot(n)) }

// Min returns the smaller of each coordinate.
func (a V) Min(b V) V { return V{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }

// Max returns the larger of each coordinate.
func (a V) Max(b V) V { return V{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

// Sqrt is math.Sqrt in single precision, which compiles to one instruction.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs is math.Abs in single precision.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
