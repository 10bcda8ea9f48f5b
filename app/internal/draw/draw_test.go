package draw_test

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/draw/drawtest"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/judge"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

func figureOf(t testing.TB, source string) (*draw.Figure, *bodies.Body) {
	t.Helper()
	b, err := bodies.Load(t.Context(), scene.Body{Source: source}, nil)
	if err != nil {
		t.Fatal(err)
	}
	f, err := b.Drawable()
	if err != nil {
		t.Fatal(err)
	}
	return f, b
}

func undarted() *draw.Drawing {
	return draw.Bodice().Changed(func(d *draw.Drawing) {
		d.Lines = slices.DeleteFunc(d.Lines, func(l draw.Line) bool { return l.Kind == draw.Dart })
	})
}

func TestTheBodiceFlattensWithinFivePercentAndItsDartHelps(t *testing.T) {
	for _, body := range []string{"160/68A", "woman", "150/76Y", "165/104A", "175/124C", "man"} {
		f, b := figureOf(t, body)
		cut, plain, solid := f.Cut(draw.Bodice()), f.Cut(undarted()), judge.NewSolid(b.Mesh.Points, b.Mesh.Triangles)
		if len(cut.Faults) > 0 || len(cut.Draft.Pieces) != 4 {
			t.Fatalf("%s: %d pieces, and the faults %v", body, len(cut.Draft.Pieces), cut.Faults)
		}
		for _, s := range cut.Surfaces {
			without := surfaceNamed(plain, s.Name).Distortion
			t.Logf("%s, %s: %.2f %%, and %.2f %% with no dart", body, s.Name, 100*s.Distortion, 100*without)
			if !(s.Distortion < 0.05) || strings.HasSuffix(s.Name, "front") && s.Distortion > 0.8*without {
				t.Errorf("%s, %s: distorted by %.1f %%, and with no dart by %.1f", body, s.Name, 100*s.Distortion, 100*without)
			}
			if slices.ContainsFunc(s.Points, func(p mgl32.Vec3) bool { return solid.Inside(p, 0.001) }) {
				t.Errorf("%s, %s: dips into the body", body, s.Name)
			}
		}
		for _, seam := range cut.Draft.Seams {
			if a, b := cut.Draft.Sides(seam); math.Abs(a.Length()-b.Length()) > 0.003 {
				t.Errorf("%s: the seam %v has sides of %.3f and %.3f m", body, seam, a.Length(), b.Length())
			}
		}
		if twin, paired := cut.Draft.Twin("left front"); !paired || twin.Piece != "right front" {
			t.Errorf("%s: the fronts do not mirror each other", body)
		}
	}
}

func TestPointsFollowTheirLandmarks(t *testing.T) {
	small, _ := figureOf(t, "160/68A")
	free := small.SpotAt(small.Locate(draw.Spot{Point: draw.Point{Landmark: draw.SideWaist, Offset: mgl32.Vec3{0, 0.05, 0.04}}, Right: true}).At, 0.005)
	for _, body := range []string{"160/68A", "175/124C", "man"} {
		f, b := figureOf(t, body)
		m := b.Measurements
		at := func(l draw.Landmark, down, out float32) mgl32.Vec3 {
			return f.Locate(draw.Spot{Point: draw.Point{Landmark: l, Offset: mgl32.Vec3{0, -down, 0}, Out: out}}).At
		}
		if p := at(draw.Armpit, 0.1, 0); mgl32.Abs(p.Y()-(m.Armpit.Y()-0.1)) > 0.002 || p.X() > m.Armpit.X()+0.03 {
			t.Errorf("%s: 10 cm below an armpit at %v is %v", body, m.Armpit, p)
		}
		if off := at(draw.BustPoint, 0, 0.03).Sub(m.BustApex).Len(); mgl32.Abs(off-0.03) > 0.002 {
			t.Errorf("%s: a point 3 cm off the bust is %.3f m from it", body, off)
		}
		order := []draw.Landmark{draw.Mastoid, draw.SideNeck, draw.NeckCentre, draw.Armpit, draw.BustPoint, draw.SideWaist, draw.Navel, draw.SideHip, draw.Knee}
		for i, l := range order[1:] {
			if at(l, 0, 0).Y() >= at(order[i], 0, 0).Y() {
				t.Errorf("%s: the %v is not below the %v", body, l, order[i])
			}
		}
		if p := f.Locate(free).At; p.X() > -m.Waist/9 || p.Y() < m.WaistHeight+0.04 || p.Y() > m.WaistHeight+0.07 {
			t.Errorf("%s: a point picked above the right side of the waist is at %v", body, p)
		}
	}
}

func TestASkirtHasTheGirthOfTheBodyAndItsEase(t *testing.T) {
	f, b := figureOf(t, "woman")
	cut := f.Cut(drawtest.Skirt())
	var waist float64
	for _, p := range cut.Draft.Pieces {
		waist += slices.MaxFunc(p.Edges, func(a, b draft.Edge) int { return int(1e4 * (a.Curve.Middle().Y - b.Curve.Middle().Y)) }).Curve.Length()
	}
	if want := float64(b.Measurements.Values()[measure.Waist]) + 2*math.Pi*0.003; len(cut.Draft.Pieces) != 4 || math.Abs(waist-want) > 0.012 {
		t.Errorf("%d pieces have a waist of %.3f m, not %.3f", len(cut.Draft.Pieces), waist, want)
	}
}

func TestFaultsAreFoundAndTheirRemediesMendThem(t *testing.T) {
	f, _ := figureOf(t, "woman")
	patch := func(order ...int) *draw.Drawing {
		return new(draw.Drawing).Changed(func(d *draw.Drawing) {
			corners := []draw.Node{
				drawtest.At(d, draw.Navel, 2, 4, 0), drawtest.At(d, draw.Navel, 9, 4, 0), drawtest.At(d, draw.Navel, 9, -5, 0), drawtest.At(d, draw.Navel, 2, -5, 0),
			}
			for i, to := range order[1:] {
				drawtest.Join(d, draw.Outline, corners[order[i]], corners[to])
			}
		})
	}
	for what, c := range map[string]struct {
		drawing *draw.Drawing
		pieces  int
	}{
		"is open":        {patch(0, 1, 2, 3), 2},
		"lines cross":    {patch(0, 1, 3, 2, 0), 4},
		"needs a dart":   {undarted(), 4},
		"goes round":     {drawtest.Hoops(), 1},
		"within another": {drawtest.Skirt().Changed(island), 6},
		"must begin": {patch(0, 1, 2, 3, 0).Changed(func(d *draw.Drawing) {
			drawtest.Join(d, draw.Dart, drawtest.At(d, draw.Nape, 3, -9, 0), drawtest.At(d, draw.Nape, 9, -9, 0))
		}), 2},
		"must lie on a su": {patch(0, 1, 2, 3, 0).Changed(func(d *draw.Drawing) {
			drawtest.Join(d, draw.Fold, drawtest.At(d, draw.Nape, 3, -9, 0), drawtest.At(d, draw.Nape, 9, -9, 0))
		}), 2},
	} {
		faults := f.Cut(c.drawing).Faults
		at := slices.IndexFunc(faults, func(f draw.Fault) bool { return strings.Contains(f.What, what) })
		if at < 0 || faults[at].Mend == nil {
			t.Errorf("%s: the faults are %v", what, faults)
			continue
		}
		mended := f.Cut(c.drawing.Changed(faults[at].Mend))
		if slices.ContainsFunc(mended.Faults, func(f draw.Fault) bool { return strings.Contains(f.What, what) }) || mended.Draft == nil || len(mended.Draft.Pieces) != c.pieces {
			t.Errorf("%s: mended, it has %d surfaces and the faults %v", what, len(mended.Surfaces), mended.Faults)
		}
	}
}

// island draws a loop on each of the skirt's fronts.
func island(d *draw.Drawing) {
	first := drawtest.At(d, draw.FrontHip, 6, 10, 0)
	drawtest.Join(d, draw.Outline, first, drawtest.At(d, draw.FrontHip, 12, 10, -1), drawtest.At(d, draw.FrontHip, 9, 4, 0), first)
}

func TestTheSuggestedDartPointsAtTheBust(t *testing.T) {
	f, b := figureOf(t, "160/68A")
	if faults := f.Cut(undarted()).Faults; len(faults) != 1 || len(faults[0].Places) != 2 || faults[0].Places[0].Sub(b.Measurements.BustApex).Len() > 0.05 {
		t.Errorf("the bust is at %v, and the faults are %v", b.Measurements.BustApex, faults)
	}
}

func TestAPleatBringsItsOwnClothAndALoopCanBeLeftOpen(t *testing.T) {
	f, _ := figureOf(t, "woman")
	plain := f.Cut(drawtest.Skirt())
	pleated := f.Cut(drawtest.Pleated())
	before, after := plain.Draft.Piece("left front"), pleated.Draft.Piece("left front")
	if more := plane.Extent(after.Outline()).X - plane.Extent(before.Outline()).X; len(after.Lines) != 1 || math.Abs(more-0.06) > 0.01 {
		t.Errorf("with %d lines, the front is %.3f m wider; the faults are %v", len(after.Lines), more, pleated.Faults)
	}
	open := f.Cut(drawtest.Skirt().Changed(func(d *draw.Drawing) { d.LeaveOpen(surfaceNamed(plain, "left back"), true, true) }))
	if len(open.Draft.Pieces) != 2 || len(open.Draft.Seams) != 1 || open.Draft.Piece("right front") == nil {
		t.Errorf("with the backs left open there are %d pieces and %d seams", len(open.Draft.Pieces), len(open.Draft.Seams))
	}
}

func TestAnyScribbleGivesAPatternThatCanBeSewnOrNone(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("7")
	}
	f, b := figureOf(t, "woman")
	rapid.Check(t, func(t *rapid.T) {
		d := rapid.SampledFrom([]*draw.Drawing{{}, {}, {}, {}, {}, {}, drawtest.Sleeve()}).Draw(t, "start").Changed(func(d *draw.Drawing) {
			cm := func() float32 { return float32(rapid.IntRange(-2, 2).Draw(t, "offset")) * 4 }
			node := func() draw.Node {
				if len(d.Points) < 3 || rapid.IntRange(0, 2).Draw(t, "new") == 0 {
					return drawtest.At(d, rapid.SampledFrom(draw.Landmarks()).Draw(t, "landmark"), cm(), cm(), cm())
				}
				return draw.Node(rapid.IntRange(1, len(d.Points)).Draw(t, "node") * rapid.SampledFrom([]int{1, 1, -1}).Draw(t, "side"))
			}
			for range 10 {
				kind := rapid.SampledFrom([]draw.Kind{0, 0, 0, 0, 1, 2, 3}).Draw(t, "kind")
				usual, _, _ := kind.InPattern().Range()
				switch way := (draw.Way{From: node(), To: node()}); rapid.IntRange(0, 9).Draw(t, "edit") {
				case 0:
					d.RemovePoint(way.From)
				case 1:
					d.Split(way, node())
				default:
					d.Join(draw.Line{Way: way, Kind: kind, Mirrored: rapid.Bool().Draw(t, "mirrored"), Value: usual})
				}
			}
		})
		cut := f.Cut(d)
		if err := d.Check(); err != nil {
			t.Fatal(err)
		}
		for _, fault := range cut.Faults {
			if fault.Mend != nil {
				f.Lay(d.Changed(fault.Mend))
			}
		}
		if cut.Draft != nil {
			p, err := cut.Draft.Sewn(b.Measurements)
			if err != nil || p.Check() != nil {
				t.Fatal(err, p.Check())
			}
		}
	})
}

func TestALineMaySetOutAlongAnother(t *testing.T) {
	f, _ := figureOf(t, "woman")
	for _, kind := range []draw.Kind{draw.Outline, draw.Dart} {
		cut := f.Cut(draw.Bodice().Changed(func(d *draw.Drawing) {
			onShoulder := drawtest.At(d, draw.ShoulderTip, -5.5, 2, 0)
			d.Split(draw.Way{From: 2, To: 4}, onShoulder)
			drawtest.Join(d, kind, 1, onShoulder)
		}))
		if cut.Draft == nil || cut.Draft.Piece("left back") == nil {
			t.Errorf("with a new %v, the faults are %v", kind, cut.Faults)
		}
	}
}

func BenchmarkCutTheBodice(b *testing.B) {
	f, _ := figureOf(b, "woman")
	for i := float32(0); b.Loop(); i++ {
		f.Cut(draw.Bodice().Changed(func(d *draw.Drawing) { d.Points[0].Out += i * 1e-6 })) // so that it is not remembered
	}
}

func surfaceNamed(c *draw.Cut, name string) *draw.Surface {
	return c.Surfaces[slices.IndexFunc(c.Surfaces, func(s *draw.Surface) bool { return s.Name == name })]
}
