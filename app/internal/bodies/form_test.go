package bodies

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func checkForm(t *testing.T, source string) {
	t.Helper()
	b := load(t, scene.Body{Source: source})
	form, err := b.Form()
	if err != nil {
		t.Fatal(err)
	}
	m := b.Measurements
	if open := geom.Outline(form.Triangles); len(open) > 0 {
		t.Errorf("%s: %d sides are open", source, len(open))
	}
	if share := geom.Volume(form.Points, form.Triangles) / geom.Volume(b.Mesh.Points, b.Mesh.Triangles); share < 0.72 || share > 0.92 {
		t.Errorf("%s: the form has %.2f of the body's volume", source, share)
	}
	low, high := geom.Bounds(form.Points)
	if high.Y() > m.SideNeck.Y()+0.09 || high.Y() < m.SideNeck.Y() || high.X()-low.X() > max(m.ShoulderWidth, m.Hip/2.4, 2*(m.AnkleCentre.X()-m.Centre.X())+0.2)+0.05 {
		t.Errorf("%s: the form reaches from %v to %v", source, low, high)
	}
	for v, p := range b.Mesh.Points {
		if onTrunk := mgl32.Abs(p.X()-m.Centre.X()) < m.Waist/5 && p.Y() < m.BustHeight-0.1 || p.Y() < m.KneeHeight; onTrunk && form.Points[v] != p {
			t.Fatalf("%s: the trunk has lost %v", source, p)
		}
	}
	for _, level := range []float32{m.BustHeight, m.WaistHeight, m.HipHeight} {
		if !slices.ContainsFunc(form.Tapes, func(path []mgl32.Vec3) bool {
			return mgl32.Abs(path[0].Y()-level) < 0.004 && path[0].X() > m.Centre.X()+0.1
		}) {
			t.Errorf("%s: no tape goes round at %.2f m", source, level)
		}
	}
}

func TestAFormIsAClosedTrunkOnLegsWithItsTapes(t *testing.T) {
	for _, source := range []string{"woman", "man", "150/76Y", "175/124C"} {
		checkForm(t, source)
	}
}

func TestAScanMakesAForm(t *testing.T) { checkForm(t, reference.Path(t, "data/bodies/mean_all.obj")) }
