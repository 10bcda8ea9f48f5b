package drape

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// pieceAt names the piece that a ray meets first, or is empty.
func (f *Frame) pieceAt(ray Ray) (garment int, piece string) {
	hit, _ := f.PickCloth(ray)
	return hit.At.Garment, hit.At.Piece
}

func TestACollarLiesOnTopOfItsBlouse(t *testing.T) {
	t.Parallel()
	frame := dress(t, scene.Wear("skirt", "blouse")).worn()
	seen := 0
	for _, piece := range frame.Outfit.Garments[1].Pieces {
		if !strings.Contains(piece.Name, "collar") {
			continue
		}
		for _, corners := range frame.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End] {
			middle := geom.Centroid([]mgl32.Vec3{frame.Points[corners[0]], frame.Points[corners[1]], frame.Points[corners[2]]})
			normal := geom.Unit(geom.AreaVector(frame.Points, corners))
			if _, first := frame.pieceAt(Ray{middle.Add(normal.Mul(0.01)), normal.Mul(-1)}); !strings.Contains(first, "collar") || normal.Y() < 0 {
				t.Errorf("at %v the %s faces %v, under the %s", middle, piece.Name, normal, first)
			}
			seen++
		}
	}
	if seen < 100 {
		t.Errorf("the collar has only %d triangles", seen)
	}
}

func TestPleatsHangAsRidgesAndValleysAtTheirAngle(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("pleated"))
	f.wantPleatsAtTheirAngle(115)
	f.edit(scene.PressFolds(0, 135)).wantPleatsAtTheirAngle(135) // any sharper, and the skirt would not go round the legs
}

// wantPleatsAtTheirAngle looks below the hips, where a skirt hangs free.
func (f fitting) wantPleatsAtTheirAngle(degrees float32) {
	frame := f.worn()
	normals := map[[2]int32]mgl32.Vec3{}
	for _, corners := range frame.Outfit.Triangles {
		for k, from := range corners {
			normals[[2]int32{from, corners[(k+1)%3]}] = geom.Unit(geom.AreaVector(frame.Points, corners))
		}
	}
	var kept []float32 // each fold's angle, as a share of the one it was pressed to
	for _, fold := range frame.Outfit.folds() {
		a, b := fold.Side[0], fold.Side[1]
		left, right, axis := normals[fold.Side], normals[[2]int32{b, a}], geom.Unit(frame.Points[b].Sub(frame.Points[a]))
		if onSeam := left.Len()*right.Len() == 0; !onSeam && frame.Points[a].Y() < 0.6 {
			kept = append(kept, float32(math.Atan2(float64(left.Cross(right).Dot(axis)), float64(left.Dot(right))))/fold.Angle)
		}
	}
	slices.Sort(kept)
	f.t.Logf("%d folds keep from %.2f to %.2f of their angle, with a median of %.2f", len(kept), kept[0], kept[len(kept)-1], kept[len(kept)/2])
	if len(kept) < 300 || kept[0] < 0.5 || mgl32.Abs(kept[len(kept)/2]-1) > 0.15 || mgl32.Abs(frame.Outfit.Garments[0].FoldAngle()-degrees) > 0.1 {
		f.t.Fail()
	}
}

func TestTheOrderOfLayersSaysWhetherAShirtIsTuckedIn(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt", "t-shirt"))
	for _, want := range []string{"t-shirt", "skirt"} {
		frame := f.worn()
		for step := range 24 {
			sin, cos := math.Sincos(math.Pi * (float64(step) + 0.5) / 12)
			outward, waist := mgl32.Vec3{float32(sin), 0, float32(cos)}, frame.Figure.Measurements.Centre.Sub(mgl32.Vec3{0, 0.06, 0})
			if garment, piece := frame.pieceAt(Ray{waist.Add(outward.Mul(0.3)), outward.Mul(-1)}); piece == "" || frame.Outfit.Garments[garment].Name != want {
				t.Errorf("from %v the %q of layer %d shows, not the %s", outward, piece, garment, want)
			}
		}
		f.edit(scene.MoveLayer(1, 0))
	}
}

func TestAPieceInAnotherFabricWeighsWhatThatFabricDoes(t *testing.T) {
	f := dress(t, scene.Wear("t-shirt"), scene.SetSpacing(0.04))
	before := f.frame()
	after := f.edit(scene.SetPieceFabric(0, "denim", "Sleeve")).edit(scene.SetPieceFabric(0, "velvet", "left sleeve back")).frame()
	var want float64
	var fabrics []string
	for _, piece := range after.Outfit.Garments[0].Pieces {
		fabrics = append(fabrics, piece.Fabric.Name)
		for _, corners := range after.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End] {
			want += float64(geom.AreaVector(before.Points, corners).Len()*piece.Fabric.Density) * 9.80665
		}
	}
	if got := strings.Join(fabrics, " "); got != "jersey jersey denim denim denim velvet" || math.Abs(after.Readings.Weight/want-1) > 1e-3 {
		t.Errorf("its pieces are %s, and weigh %.3f N for %.3f N", got, after.Readings.Weight, want)
	}

	f.history.Do(scene.SetPieceFabric(0, "denim", "hood"))
	if err := f.Apply(f.history.Scene()); err != nil {
		t.Fatal(err)
	}
	if err := f.CheckPiece("hood"); err == nil || !strings.Contains(err.Error(), `no piece called "hood"; its pieces are body front, `) {
		t.Errorf("got %v for a piece that it lacks", err)
	}
}

func TestAKnitSkirtStaysUpOnlyByTheElasticThatItIsGiven(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.SetBody(reference.Path(t, "data/bodies/mean_all.obj")),
		scene.Wear(reference.Path(t, "data/patterns/garmentcode/flare_skirt_specification.json")), scene.SetFabric(0, "jersey"))
	if top := f.worn().top(); top < 0.98 {
		t.Errorf("its top is at %.3f m", top)
	}
	if top := f.edit(scene.SetElastic(0, scene.Waist, scene.Elastic{Chosen: true})).after(6).top(); top > 0.98 {
		t.Errorf("with no elastic its top is still at %.3f m", top)
	}
}

func TestOnlyAStretchyWaistGetsElasticByItself(t *testing.T) {
	for _, c := range []struct {
		edit scene.Edit
		want float32
	}{
		{scene.SetFabric(0, "poplin"), 0},
		{scene.SetFabric(0, "jersey"), 0.15},
		{scene.SetPieceFabric(0, "jersey", "skirt"), 0},
		{scene.SetPieceFabric(0, "jersey", "waistband"), 0.15},
		{scene.SetElastic(0, scene.Waist, scene.Elastic{Chosen: true, Shorter: 0.3}), 0.3},
	} {
		if got, _ := dress(t, scene.Wear("skirt"), scene.SetSpacing(0.05), c.edit).outfit.Garments[0].Elastic(scene.Waist); mgl32.Abs(got-c.want) > 1e-6 {
			t.Errorf("%+v: the elastic is %g shorter", c, got)
		}
	}
}

func TestOpeningsAreToldApart(t *testing.T) {
	for source, want := range map[string]string{
		"dress": "neckline cuffs hem", "t-shirt": "neckline cuffs hem", "blouse": "neckline cuffs hem", "pleated": "waist hem",
		"shirt_mean_specification": "neckline cuffs hem", "js_mean_all_specification": "neckline cuffs",
		"flare_skirt_specification": "waist hem", "standing_lapel_specification": "neckline cuffs hem",
	} {
		t.Run(source, func(t *testing.T) {
			if !slices.Contains(scene.GarmentNames(), source) {
				source = reference.Path(t, "data/patterns/garmentcode/"+source+".json")
			}
			var got []string
			g := dress(t, scene.Wear(source), scene.SetSpacing(0.05)).outfit.Garments[0]
			for _, opening := range scene.Openings() {
				if _, found := g.Elastic(opening); found {
					got = append(got, opening.String())
				}
			}
			if strings.Join(got, " ") != want {
				t.Errorf("got %v, want %s", got, want)
			}
		})
	}
}

func TestElasticGathersAHemToItsOwnLength(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt"), scene.SetFabric(0, "poplin"))
	hemLength := func() (length float32) {
		frame := f.worn()
		for _, edge := range frame.Outfit.Garments[0].elastics {
			for _, side := range edge.sides {
				if edge.opening == scene.Hem {
					length += frame.Points[side[0]].Sub(frame.Points[side[1]]).Len()
				}
			}
		}
		return length
	}
	free := hemLength()
	f.edit(scene.SetElastic(0, scene.Hem, scene.Elastic{Chosen: true, Shorter: 0.3}))
	if share := hemLength() / free; mgl32.Abs(share-0.7) > 0.05 {
		t.Errorf("the hem is %.2f as long as before", share)
	}
}
