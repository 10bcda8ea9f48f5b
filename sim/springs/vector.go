package springs

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// shortest is the length below which a spring has no direction, m.
const shortest = 1e-12

// along returns a + s·b.
func along(a, b r3.Vec, s float64) r3.Vec {
	return r3.Vec{X: a.X + s*b.X, Y: a.Y + s*b.Y, Z: a.Z + s*b.Z}
}

// length is r3.Norm without its guard against overflow, which takes several times as long as the root.
func length(a r3.Vec) float64 { return math.Sqrt(r3.Norm2(a)) }
