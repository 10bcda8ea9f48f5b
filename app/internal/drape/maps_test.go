package drape

import (
	"math"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

func TestTheMapsOfABandAreThoseOfTheory(t *testing.T) {
	const strain = 0.3
	frame := dress(t, scene.SetBody(post(t)), scene.Wear(band(t, strain, 0.08)), scene.SetFabric(0, "jersey"), scene.SetSpacing(0.01)).worn()
	tension := float64(frame.Outfit.Garments[0].Fabric.Weft) * strain
	var mapper Mapper
	for m, want := range map[scene.Map][2]float64{scene.WeftMap: {strain, 0.01}, scene.WarpMap: {0, 0.01}, scene.TensionMap: {tension, 0.04 * tension}} {
		values := mapper.Values(frame, m)
		if low, high := float64(slices.Min(values)), float64(slices.Max(values)); !(max(want[0]-low, high-want[0]) < want[1]) {
			t.Errorf("the %s goes from %v to %v, and should be %v", m, low, high, want[0])
		}
	}
}

func TestTheGapIsTheExactOneAndTheSkinBearsWhatTheClothPresses(t *testing.T) {
	frame := dress(t, scene.Wear("leggings", "t-shirt"), scene.SetSpacing(0.02)).worn()
	exact, err := sim.NewObstacle(frame.Figure.Points, frame.Figure.Triangles)
	if err != nil {
		t.Fatal(err)
	}
	var mapper Mapper
	var misses []float32
	for v, gap := range mapper.Values(frame, scene.GapMap) {
		misses = append(misses, float32(math.Abs(float64(gap-max(exact.Nearest(frame.Unlifted[v]).Gap, 0)))))
	}
	if miss := percentile99(misses); miss > 0.0015 {
		t.Errorf("a hundredth of the gaps are off by %.1f mm or more", 1000*miss)
	}

	var pressed, borne float32
	onSkin := mapper.OnSkin(frame)
	for _, c := range frame.Outfit.Triangles {
		pressed += geom.AreaVector(frame.Unlifted, c).Len() * (frame.Pressure[c[0]] + frame.Pressure[c[1]] + frame.Pressure[c[2]]) / 3
	}
	for _, c := range frame.Figure.Triangles {
		borne += geom.AreaVector(frame.Figure.Points, c).Len() * (onSkin[c[0]] + onSkin[c[1]] + onSkin[c[2]]) / 3
	}
	if t.Logf("gaps within %.2f mm; %.1f N on the skin of %.1f", 1000*percentile99(misses), borne, pressed); math.Abs(float64(borne/pressed)-1) > 0.1 {
		t.Errorf("the cloth presses with %.1f N, and the skin bears %.1f", pressed, borne)
	}
	for v, p := range frame.Figure.Points {
		if p.Y() > frame.Figure.Measurements.Height-0.15 && onSkin[v] != 0 {
			t.Fatalf("the head is pressed at %v", p)
		}
	}
}
