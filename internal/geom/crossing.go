package geom

import "github.com/go-gl/mathgl/mgl32"

// Crossing is a place on the edge between two points.
type Crossing struct {
	From, To int32
	Share    float32
}

// Among returns where it is.
func (c Crossing) Among(points []mgl32.Vec3) mgl32.Vec3 {
	return points[c.From].Add(points[c.To].Sub(points[c.From]).Mul(c.Share))
}

// Crossings returns the ends of the line along which a value passes zero in a triangle, given at its corners, and whether it does.
func Crossings(t [3]int32, values [3]float32) (ends [2]Crossing, crossed bool) {
	count := 0
	for k, a := range values {
		if b := values[(k+1)%3]; a < 0 != (b < 0) {
			ends[count] = Crossing{t[k], t[(k+1)%3], a / (a - b)}
			count++
		}
	}
	return ends, count == 2
}
