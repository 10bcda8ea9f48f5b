package springs

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// tensor is a symmetric 3 × 3 matrix.
type tensor struct{ xx, yy, zz, xy, yz, zx float64 }

// FrequencyCeiling returns a frequency that no mode exceeds in the shape that the network has now, rad/s. On even triangles it is
// the highest mode's own. It costs about one step, so it can choose the length of steps as they go.
//
// The stiffest that a mass can meet is twice the sum of its springs' stiffness matrices, when all its neighbours move against it.
func (n *Network) FrequencyCeiling() float64 {
	n.sums = sized(n.sums[:0], len(n.Position))
	for i := range n.Springs {
		s := &n.Springs[i]
		span := r3.Sub(n.Position[s.B], n.Position[s.A])
		l := length(span) + shortest
		lengthwise, taut := r3.Scale(s.Stiffness/(l*l), span), s.Stiffness*max(0, 1-s.Rest/l)
		for _, t := range [...]*tensor{&n.sums[s.A], &n.sums[s.B]} {
			t.xx, t.yy, t.zz = t.xx+lengthwise.X*span.X+taut, t.yy+lengthwise.Y*span.Y+taut, t.zz+lengthwise.Z*span.Z+taut
			t.xy, t.yz, t.zx = t.xy+lengthwise.X*span.Y, t.yz+lengthwise.Y*span.Z, t.zx+lengthwise.Z*span.X
		}
	}
	var squared float64
	for i, w := range n.lightness {
		if t := &n.sums[i]; 2*w*(t.xx+t.yy+t.zz) > squared {
			squared = max(squared, 2*w*t.largestEigenvalue())
		}
	}
	return math.Sqrt(squared)
}

// largestEigenvalue solves the characteristic cubic by Viète's cosine.
func (t *tensor) largestEigenvalue() float64 {
	mean := (t.xx + t.yy + t.zz) / 3
	x, y, z := t.xx-mean, t.yy-mean, t.zz-mean
	spread := math.Sqrt((x*x + y*y + z*z + 2*(t.xy*t.xy+t.yz*t.yz+t.zx*t.zx)) / 6)
	if spread == 0 {
		return mean
	}
	determinant := x*(y*z-t.yz*t.yz) - t.xy*(t.xy*z-t.yz*t.zx) + t.zx*(t.xy*t.yz-y*t.zx)
	return mean + 2*spread*math.Cos(math.Acos(max(-1, min(determinant/(2*spread*spread*spread), 1)))/3)
}
