package sim

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Across a groove each side lifts cloth towards the other. Points on a line from side to side stand for layers.
func TestTheLiftKeepsLayersInOrderAndOutside(t *testing.T) {
	for _, degrees := range []float32{5, 20, 60, 120} {
		slope := float32(math.Tan(float64(mgl32.DegToRad(degrees / 2))))
		groove := solidOf(lathe([]mgl32.Vec2{{0, -0.3}, {1.1, -0.3}, {1.1, -0.1 * slope}, {1, 0}, {1.1, 0.1 * slope}, {1.1, 0.3}, {0, 0.3}}, 256))
		r := swatch(t, 1).on(groove)
		for width := float32(0.001); width < min(0.03, 0.15*slope); width *= 1.3 {
			const layers = 12
			below := float32(-1)
			for layer := range layers + 1 {
				p := vec.V{Y: width * (float32(layer)/layers - 0.5), Z: 1 + width/2/slope}
				lift, _ := r.obstacle.lift(&contact{}, p, false)
				shown := p.Add(lift)
				if gap := r.obstacle.Nearest(shown.Vec3()).Gap; shown.Y <= below || gap < -1e-6 || lift.Len() > 1.001*standOff {
					t.Fatalf("in a groove of %g°, %.1f mm wide, layer %d is lifted by %v to %.2f mm, over one at %.2f mm, with a gap of %.2f mm",
						degrees, 1000*width, layer, lift, 1000*shown.Y, 1000*below, 1000*gap)
				}
				below = shown.Y
			}
		}
	}
}
