package drape

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// inked reports whether the ink that is drawn at a place on the cloth is solid.
func inked(g Garment, at scene.ClothPoint) bool {
	for _, s := range g.Painting.Sheets {
		in, box := s.At(at.Flat.Sub(s.Middle.Flat)), s.Picture.Rect
		if s.Middle.Piece == at.Piece && s.Picture.RGBAAt(box.Min.X+int(in.X()*float32(box.Dx())), box.Min.Y+int(in.Y()*float32(box.Dy()))).A > 0x80 {
			return true
		}
	}
	return false
}

func TestAStrokeRunsOnOverSeamsAndDartsAndOutlivesARemesh(t *testing.T) {
	sc := scene.Default().With(scene.SetSpacing(0.03))
	session, err := Start(sc)
	if err != nil {
		t.Fatal(err)
	}
	var f Frame
	show := func() {
		if err := session.Apply(sc); err != nil {
			t.Fatal(err)
		}
		if _, err := session.Run(t.Context(), 0.5, func(Phase, float64) {}); err != nil {
			t.Fatal(err)
		}
		session.Snapshot(&f)
	}
	show()
	waist := f.Figure.Measurements.WaistHeight
	under := func(share, aside float32) scene.ClothPoint { // on a line down across the darts and the waist
		hit, ok := f.PickCloth(Ray{mgl32.Vec3{-0.11 + 0.2*share, waist + 0.09 - 0.12*share + aside, 1}, mgl32.Vec3{0, 0, -1}})
		if !ok {
			t.Fatalf("there is no cloth %g of the way", share)
		}
		return hit.Exact
	}
	stroke, pieces := scene.Stroke{Brush: scene.Brush{Width: 0.008, Wetness: 0.7, Colour: "#000000", Strength: 1}}, map[string]bool{}
	var along, beside []scene.ClothPoint
	var length float32
	for i := range 61 {
		at := under(float32(i)/60, 0)
		stroke.Touches, pieces[at.Piece] = append(stroke.Touches, scene.Touch{At: scene.Spot{Piece: at.Piece, Flat: at.Flat}, Pressure: 0.7}), true
		if i > 0 {
			_, step := paint.Route(f.Outfit.Canvas(0), stroke.Touches[i-1].At, stroke.Touches[i].At)
			length += step
		}
		along, beside = append(along, at), append(beside, under(float32(i)/60, 0.015), under(float32(i)/60, -0.015))
	}
	if len(pieces) < 2 || math.Abs(float64(length)-0.25) > 0.03 {
		t.Fatalf("the stroke is %g m long, over %v", length, pieces)
	}
	for _, edit := range []scene.Edit{scene.Paint(0, 0, stroke), scene.SetSpacing(0.04)} {
		sc = sc.With(edit)
		show()
		for i, at := range along[:57] { // the tuft trails the hand
			if !inked(f.Outfit.Garments[0], at) || inked(f.Outfit.Garments[0], beside[2*i]) || inked(f.Outfit.Garments[0], beside[2*i+1]) {
				t.Errorf("at touch %d, on the %s, the stroke has a gap or a ghost", i, at.Piece)
			}
		}
		if runs := f.Surface().Runs; runs[len(runs)-1].Name != "paint" {
			t.Errorf("the last thing drawn is %q", runs[len(runs)-1].Name)
		}
	}
}

func TestEveryEdgeIsASeamOrAHem(t *testing.T) {
	session, err := Start(scene.Default().With(scene.Wear("skirt"), scene.SetSpacing(0.04), scene.SetTopstitch(0, "#000000")))
	if err != nil {
		t.Fatal(err)
	}
	var f Frame
	session.Snapshot(&f)
	counts := map[bool]int{}
	for piece, edge := range f.Outfit.Edges() {
		counts[edge.Sewn]++
		for i, v := range edge.Corners {
			least := float32(math.MaxFloat32)
			for k := range edge.Path[1:] {
				least = min(least, segment{f.Outfit.Flat[edge.Path[k]], f.Outfit.Flat[edge.Path[k+1]]}.nearest(f.Outfit.Flat[v]).Sub(f.Outfit.Flat[v]).Len())
			}
			if mgl32.Abs(edge.Places[i].Y()-least) > 0.001 || piece.Fabric.Look.Topstitch == (mgl32.Vec3{}) {
				t.Fatalf("on the %s, a corner %g m from its edge is said to be %g", piece.Name, least, edge.Places[i].Y())
			}
		}
	}
	if pieces := len(f.Outfit.Garments[0].Pieces); counts[false] < pieces || counts[true] < 2*pieces {
		t.Errorf("%d pieces have %d hems and %d seams", pieces, counts[false], counts[true])
	}
}
