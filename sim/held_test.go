package sim

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestHeldClothStaysStillAndFindsTheForcesThatItHadAtRest(t *testing.T) {
	cloth := sheet(0.3, 0.3, 16, 16, cotton, func(flat mgl32.Vec2) mgl32.Vec3 { return mgl32.Vec3{flat[0] - 0.15, 1.11, 0.15 - flat[1]} })
	rested := start(t, cloth).over(ball(0.1, 1))
	rested.Conditions.Drag = 10
	shown := rested.run(3).PointsClearOf(nil)
	_, pressure := rested.Pressure(nil)

	for v, p := range rested.Points(nil) {
		if cloth.Start[v] = rested.obstacle.Unlift(shown[v]); cloth.Start[v].Sub(p).Len() > 1e-4 {
			t.Fatalf("vertex %d is at %v, and unlifted at %v", v, p, cloth.Start[v])
		}
	}
	held := start(t, cloth).over(ball(0.1, 1))
	held.Conditions.Held = true
	if !slices.Equal(held.run(0.5).Points(nil), cloth.Start) {
		t.Error("it has moved")
	}
	_, found := held.Pressure(nil)
	wantNear(t, "support, N", float32(held.Forces()[0].Support), float32(held.Forces()[0].Weight), 0.02)
	wantNear(t, "mean pressure, Pa", found, pressure, 0.15)
}
