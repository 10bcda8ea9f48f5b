package fit

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func wearing(garment string, edits ...scene.Edit) scene.Scene {
	return scene.Default().With(scene.Wear(garment)).With(edits...)
}

func stand(t *testing.T, sc scene.Scene) (Report, *drape.Frame) {
	t.Helper()
	report, frame, err := settle(t.Context(), sc, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	return report, frame
}

func wantWithin[T float32 | float64](t *testing.T, what string, got, want T, share float64) {
	t.Helper()
	off := float64(got/want - 1)
	t.Logf("%s: %.4g against %.4g, %+.1f %%", what, got, want, 100*off)
	if !(math.Abs(off) <= share) {
		t.Errorf("%s is %.4g, which is not within %.0f %% of %.4g", what, got, 100*share, want)
	}
}

// patternWidth is the length on the left leg's flat pieces of the line that lies at a height. It uses nothing of the knife's.
// A leg tapers, so that line is an arc, and at the thigh 1 % longer than its chord.
func patternWidth(frame *drape.Frame, height float32) (width float32) {
	for _, t := range frame.Outfit.Triangles {
		var ends []mgl32.Vec2
		for k, a := range t {
			b := t[(k+1)%3]
			if from, to := frame.Points[a].Y()-height, frame.Points[b].Y()-height; from < 0 != (to < 0) && frame.Points[a].X() > 0 {
				ends = append(ends, frame.Outfit.Flat[a].Mul(to).Sub(frame.Outfit.Flat[b].Mul(from)).Mul(1/(to-from)))
			}
		}
		if len(ends) == 2 {
			width += ends[0].Sub(ends[1]).Len()
		}
	}
	return width
}

func TestLeggingsPressAsLaplaceSaysOnAnyMesh(t *testing.T) {
	t.Parallel()
	var means [2][scene.RegionCount]float32
	for i, spacing := range []float32{0.02, 0.01} {
		report, frame := stand(t, wearing("leggings", scene.SetSpacing(spacing)))
		leggings, body := report.Garments[0], newAtlas(frame.Figure.Measurements)
		for _, region := range []scene.Region{thigh, calf} {
			r, width := leggings.At(region), patternWidth(frame, body.planes[region].At.Y())
			tension := frame.Outfit.Garments[0].Fabric.Weft * (r.Body/width - 1)
			wantWithin(t, "the cut round the "+region.String(), r.Cut, width, 0.01)
			wantWithin(t, "the mean round the "+region.String(), r.Mean, 2*math.Pi*tension/r.Body, 0.1)
		}
		wantWithin(t, "the calf's girth", leggings.At(calf).Body, body.Calf, 0.002)
		for _, r := range leggings.Readings {
			means[i][r.Region] = r.Mean
		}
	}
	for _, region := range []scene.Region{hip, thigh, calf} {
		wantWithin(t, "at 20 mm and 10 mm, the mean round the "+region.String(), means[0][region], means[1][region], 0.1)
	}
}

func TestALooseDressPressesMostlyOnTheShouldersAndBust(t *testing.T) {
	t.Parallel()
	report, frame := stand(t, wearing("dress", scene.SetSlider(0, parts.Bodice, parts.Ease, 1)))
	var all, bare float32
	for _, r := range report.Garments[0].Readings {
		all += r.Load
	}
	for _, triangle := range frame.Outfit.Triangles {
		for _, v := range triangle {
			bare += frame.Pressure[v] * frame.Points[triangle[1]].Sub(frame.Points[triangle[0]]).Cross(frame.Points[triangle[2]].Sub(frame.Points[triangle[0]])).Len() / 6
		}
	}
	wantWithin(t, "the regions' load", all, bare, 0.03)
	upper := report.Garments[0].At(shoulders).Load + report.Garments[0].At(bust).Load
	if t.Logf("%.0f %% of the load", 100*upper/all); upper < 0.75*all || !report.Fits() {
		t.Errorf("the shoulders and the bust bear %.2f of %.2f N, and the faults are %v", upper, all, report.Faults())
	}
}

func TestPressureRisesAndEaseFallsAsTheSizeGoesDown(t *testing.T) {
	t.Parallel()
	for _, garment := range []string{"dress", "leggings"} {
		region := map[string]scene.Region{"dress": bust, "leggings": hip}[garment]
		var before Reading
		for i, size := range []string{"165/96A", "165/92A", "165/88A", "165/84A", "bust 165/80A"} {
			report, _ := stand(t, wearing(garment, scene.SetBody("165/88A"), scene.CutFor(0, size)))
			r := report.Garments[0].At(region)
			t.Logf("%s %s: ease %.1f cm, mean %.0f Pa", garment, size, 100*r.Ease(), r.Mean)
			if lost := before.Ease() - r.Ease(); i > 0 && (r.Mean <= before.Mean || lost < 0.025 || lost > 0.055) {
				t.Errorf("%s: %s has\n%+v after\n%+v", garment, size, r, before)
			}
			before = r
		}
	}
}

func TestTheReportSaysWhatIsWrongInWords(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		sc   scene.Scene
		want []string // the beginnings and ends of some sentences
	}{
		"small":   {wearing("dress", scene.CutFor(0, "160/80A")), []string{"Dress: could not close", "Bust: 6.… kPa"}},
		"big":     {wearing("t-shirt", scene.CutFor(0, "180/104A")), []string{"Bust: 15.…cm too big", "T-shirt: cut for someone 12.0 cm taller"}},
		"sliding": {wearing("skirt", scene.CutFor(0, "170/100A")), []string{"Skirt: slid down 1… cm"}},
		"falling": {wearing("skirt", scene.SetBody("bust 160/76A"), scene.CutFor(0, "170/112C")), []string{"Skirt: fell off"}},
		"riding":  {wearing("t-shirt", scene.SetBody("170/124C"), scene.SetMeasure(measure.Waist, 1.3), scene.SetMeasure(measure.Hip, 1.4), scene.CutFor(0, "175/88A")), []string{"T-shirt: rode up … cm"}},
		"sitting": {wearing("trousers", scene.CutFor(0, "165/84A"), scene.TryPoses("sit")), []string{"Hip: … kPa when sitting"}},
	} {
		reports, err := tryOn(t.Context(), c.sc, 0, nil)
		if err != nil {
			t.Fatal(err)
		}
		_, sentences := Trial{Reports: reports}.Faults(Words{})
		for _, want := range c.want {
			start, end, _ := strings.Cut(want, "…")
			if !slices.ContainsFunc(sentences, func(s string) bool { return strings.HasPrefix(s, start) && strings.HasSuffix(s, end) }) {
				t.Errorf("%s: %q is not among %q", name, want, sentences)
			}
		}
	}
}

func TestAPoseKeepsItsEaseAndIsNoticedToLiftAHem(t *testing.T) {
	t.Parallel()
	reports, err := tryOn(t.Context(), wearing("shirt", scene.SetPose("arms-up")), 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	standing, raised := reports[0].Garments[0], reports[1].Garments[0]
	for _, region := range []scene.Region{neck, shoulders, bust, waist, hip, upperArm, wrist} {
		if tape := standing.At(region).Tape; !tape.Taken() || tape != raised.At(region).Tape {
			t.Errorf("the %s has %+v standing, and %+v with arms up", region, tape, raised.At(region).Tape)
		}
	}
	if n := reports[1].Notices; reports[0].Notices != nil || len(n) != 1 || n[0].Mishap != RodeUp || n[0].Fault {
		t.Errorf("the notices are %v standing, and %v with arms up", reports[0].Notices, n)
	}
}

func TestSectionsAgreeWithTheTapes(t *testing.T) {
	t.Parallel()
	_, frame := stand(t, scene.Default().With(scene.Wear("leggings", "skirt")))
	m := frame.Figure.Measurements
	cut := func(p Place) Section {
		s, err := CutAt(frame, p)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	hips := cut(Place{Level, m.HipHeight})
	if len(hips.Rings) != 2 || !(hips.Rings[0].Ease() < 0 && hips.Rings[1].Ease() > 0.05 && hips.Rings[1].Worn > hips.Rings[0].Worn) {
		t.Fatalf("at the hips there are %d rings: %+v", len(hips.Rings), hips.Rings)
	}
	wantWithin(t, "the hip", hips.Rings[1].Body, m.Hip, 0.002)
	wantWithin(t, "a tape over the leggings", hips.Rings[0].Worn, m.Hip, 0.01)
	if thighs := cut(Place{Level, m.CrotchHeight - 0.12}); len(thighs.Rings) != 3 || thighs.Rings[2].limbs != 2 || thighs.Bare != nil {
		t.Errorf("two legs in a skirt have %d rings, and %v bare", len(thighs.Rings), thighs.Bare)
	}
	left, right := cut(Place{LeftLeg, 0.7}), cut(Place{RightLeg, 0.7})
	if len(left.Rings) != 1 || len(left.Skin) != 1 || len(right.Rings) != 1 {
		t.Fatalf("a calf has %d rings and %d outlines", len(left.Rings), len(left.Skin))
	}
	wantWithin(t, "the right calf", right.Rings[0].Body, left.Rings[0].Body, 0.002)
	if wrist := cut(Place{RightArm, 1}); len(wrist.Bare) != 1 || mgl32.Abs(wrist.Bare[0]-m.Wrist) > 0.015 {
		t.Errorf("the wrist measures %v, and its tape %v", wrist.Bare, m.Wrist)
	}
	if above := cut(Place{Level, 3}); above.Skin != nil || above.Cloth != nil {
		t.Error("there is something over the head")
	}
}
