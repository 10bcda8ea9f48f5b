package sim

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestAMouldedStripCurlsToItsRadiusOnAnyMesh(t *testing.T) {
	const length, radius = 0.12, 0.05
	for _, rows := range []int{9, 25} {
		for _, share := range []float32{1, 0.5} {
			c := sheet(0.04, length, rows/3+1, rows, cotton, upright)
			var mould []Moulding
			for _, flat := range c.Flat { // lying somewhere else, and on its side
				sin, cos := sincos(flat.Y() / radius)
				mould = append(mould, Moulding{Rigidity: 2e-4, Shape: mgl32.Vec3{radius * sin, 3 - flat.X(), radius * cos}, Share: share})
			}
			r := start(t, c)
			r.Conditions = Conditions{Drag: 5}
			r.must(r.SetMould(mould))
			points := r.run(4).Points(nil)
			chord, want := points[0].Sub(points[len(points)-rows/3-1]).Len(), 2*radius/share*float32(math.Sin(float64(share*length/radius/2)))
			wantNear(t, fmt.Sprintf("the chord with %d rows and a share of %v", rows, share), chord, want, 0.02)
		}
	}
}

// A short cantilever droops by weight × length⁴ / (8 × rigidity).
func TestAStiffenedStripDroopsAsItsRigiditySays(t *testing.T) {
	const length, held = 0.2, 0.1
	var droops []float32
	for _, rigidity := range []float32{1e-3, 2e-3} {
		c := sheet(0.05, length, 11, 41, cotton, level(1))
		r := start(t, c).pinned(func(flat mgl32.Vec2) bool { return flat.Y() < c.Flat[0].Y()+held+1e-4 })
		mould := make([]Moulding, len(c.Flat))
		for v := range mould {
			mould[v].Rigidity = rigidity
		}
		r.must(r.SetMould(mould))
		droop := 1 - r.run(4).Points(nil)[len(c.Flat)-6].Y()
		wantNear(t, "the droop", droop, cotton.Density*StillAir().Gravity*float32(math.Pow(length-held, 4))/(8*rigidity), 0.2)
		droops = append(droops, droop)
	}
	wantNear(t, "the ratio of the droops", droops[0]/droops[1], 2, 0.03)
}

func TestATackHoldsTwoPlacesTogetherAndBearsNoWeight(t *testing.T) {
	r := hangingSheet(t, 15, cotton)
	ends := [2]int32{5, 9}
	r.must(r.SetTacks([]Tack{{Vertices: ends, Strength: 4}}))
	points := r.run(10).Points(nil)
	if gap := points[ends[0]].Sub(points[ends[1]]).Len(); gap > 3*tackSlack {
		t.Errorf("they are %.1f mm apart", 1000*gap)
	}
	wantNear(t, "the weight that the pins carry", r.Forces()[0].Support, r.Forces()[0].Weight, 0.02)
	if r.SetTacks([]Tack{{Vertices: [2]int32{0, 1000}, Strength: 1}}) == nil || r.SetMould(make([]Moulding, 2)) == nil {
		t.Error("a tack off the cloth, or a short mould, was taken")
	}
}
