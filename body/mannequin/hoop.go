package mannequin

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// hoop is a cross-section, given by where it meets the front and the back of the side view.
// Smoothing rounds off what the hoops describe, so they overstate narrows and bulges a little.
type hoop struct {
	frontY, frontZ float32
	backY, backZ   float32
	x, half        float32 // the middle and half the breadth in the front view
	square         float32 // exponent of the superellipse: 2 is an ellipse, 3 is boxy
	taper          float32 // 0 is even; above it, the front is narrower than the back
}

func (h hoop) centre() mgl32.Vec3 {
	return mgl32.Vec3{h.x, (h.frontY + h.backY) / 2, (h.frontZ + h.backZ) / 2}
}

// point returns cage vertex number step of count, going from the front round the left side.
func (h hoop) point(step float64, count int) mgl32.Vec3 {
	turn := 2 * math.Pi / float64(count)
	sin, cos := math.Sincos(step * turn)
	n := float64(h.square)
	radius := math.Pow(math.Pow(math.Abs(sin), n)+math.Pow(math.Abs(cos), n), -1/n)
	radius *= 3 / (2 + math.Cos(turn)) // undoes the shrinking of a smoothed polygon
	across, forward := float32(radius*sin), float32(radius*cos)
	return h.centre().Add(mgl32.Vec3{
		across * h.half * (1 - h.taper*forward),
		forward * (h.frontY - h.backY) / 2,
		forward * (h.frontZ - h.backZ) / 2,
	})
}

// row is the left half of a ring round the trunk, from centre front to centre back.
type row [trunkSides/2 + 1]mgl32.Vec3

func (h hoop) row() (r row) {
	for i := range r {
		r[i] = h.point(float64(i), trunkSides)
	}
	r[centreFront][0], r[centreBack][0] = 0, 0
	return r
}
