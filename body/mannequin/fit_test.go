package mannequin

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/stat"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin/internal/ansur"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func sized(height, bust, waist, hip float32) measure.Values {
	return measure.Values{measure.Height: height, measure.Bust: bust, measure.Waist: waist, measure.Hip: hip}
}

// worstMiss returns the asked kind that is furthest from what was read, and by how much.
func worstMiss(asked, read measure.Values) (worst measure.Kind, miss float32) {
	for _, k := range measure.Kinds() {
		if off := mgl32.Abs(read[k] - asked[k]); asked[k] != 0 && off > miss {
			worst, miss = k, off
		}
	}
	return worst, miss
}

// sound measures a body, and checks that it neither passes through itself nor has its levels out of order.
func sound(t *testing.T, mesh body.Mesh) measure.Values {
	t.Helper()
	if near, found := selfCrossing(mesh); found {
		t.Errorf("the body crosses itself near %v", near)
	}
	m := take(t, mesh)
	levels := []float32{m.KneeHeight, m.CrotchHeight, m.HipHeight, m.WaistHeight, m.BustHeight, m.ShoulderTip.Y(), m.NapeHeight}
	if !slices.IsSorted(levels) {
		t.Errorf("levels are out of order: %v", levels)
	}
	if drop := m.NapeHeight - m.WaistHeight; m.FrontWaistLength < drop || m.FrontWaistLength > 1.7*drop {
		t.Errorf("the front length is %.3f m for a drop of %.3f", m.FrontWaistLength, drop)
	}
	return m.Values()
}

func wantMet(t *testing.T, asked, read measure.Values) {
	t.Helper()
	if kind, miss := worstMiss(asked, read); miss > 0.005 {
		t.Errorf("%s reads %.3f, want %.3f", kind, read[kind], asked[kind])
	}
}

// heldOut returns the people who were left out of the learning.
func heldOut(t testing.TB, name string) []measure.Values {
	t.Helper()
	_, people, err := ansur.Read(reference.Path(t, "data/bodies/"+ansur.Tables[name]))
	if err != nil {
		t.Fatal(err)
	}
	return people
}

func mainSix(person measure.Values) (asked measure.Values) {
	for _, k := range []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip, measure.Thigh, measure.Inseam} {
		asked[k] = person[k]
	}
	return asked
}

func TestFitsPeopleWhoWereNotLearntFrom(t *testing.T) {
	for _, name := range Names() {
		for _, person := range heldOut(t, name)[:8] {
			m := take(t, fitted(t, name, mainSix(person)))
			wantMet(t, mainSix(person), m.Values())
		}
	}
}

func TestFitsPeopleOfEveryBuild(t *testing.T) {
	for build, c := range map[string]struct {
		name  string
		asked measure.Values
	}{
		"tiny":                 {"woman", sized(1.40, 0.72, 0.56, 0.78)},
		"short and very heavy": {"woman", sized(1.45, 1.28, 1.18, 1.36)},
		"tall and thin":        {"woman", sized(2.05, 0.90, 0.68, 0.98)},
		"pear":                 {"woman", sized(1.62, 0.90, 0.74, 1.18)},
		"apple":                {"woman", sized(1.60, 1.12, 1.18, 1.12)},
		"largest woman":        {"woman", sized(1.72, 1.55, 1.42, 1.62)},
		"short man":            {"man", sized(1.40, 0.80, 0.68, 0.80)},
		"tall and thin man":    {"man", sized(2.05, 0.92, 0.74, 0.94)},
		"athlete":              {"man", sized(1.85, 1.20, 0.84, 1.03)},
		"all belly":            {"man", sized(1.72, 1.16, 1.28, 1.12)},
		"largest man":          {"man", sized(2.05, 1.58, 1.58, 1.50)},
	} {
		t.Run(build, func(t *testing.T) { wantMet(t, c.asked, sound(t, fitted(t, c.name, c.asked))) })
	}
}

func TestEachKindCanBeAskedAlone(t *testing.T) {
	for sex, name := range Names() {
		for _, k := range measure.Kinds() {
			var asked measure.Values
			deviations := 2 - 4*float64((int(k)+sex)%2) // up for one figure and down for the other
			asked[k] = learnt[sex].responses[0].reading[k] * float32(1+deviations*math.Sqrt(float64(learnt[sex].covariance[k][k])))
			m := take(t, fitted(t, name, asked))
			wantMet(t, asked, m.Values())
		}
	}
}

func TestAllKindsCanBeAskedTogether(t *testing.T) {
	for name, file := range map[string]string{"woman": "mean_female", "man": "mean_all"} {
		mesh, err := body.ReadOBJ(reference.Path(t, "data/bodies/"+file+".obj"))
		if err != nil {
			t.Fatal(err)
		}
		person := take(t, mesh)
		wantMet(t, person.Values(), sound(t, fitted(t, name, person.Values())))
	}
}

func TestASetThatCannotBeMetGivesASoundBodyAndKeepsTheRest(t *testing.T) {
	for what, asked := range map[string]measure.Values{
		"legs to the chest": {measure.Height: 1.5, measure.Inseam: 1.05, measure.Head: 0.55},
		"wasp":              {measure.Bust: 1.5, measure.Waist: 0.5, measure.Hip: 1.6, measure.Head: 0.55},
		"ribs past bust":    {measure.Bust: 0.8, measure.Underbust: 1.2, measure.Head: 0.55},
		"thighs past hips":  {measure.Hip: 0.8, measure.Thigh: 0.9, measure.Head: 0.55},
		"in centimetres":    {measure.Height: 170, measure.Waist: 80, measure.Head: 0.55},
	} {
		for _, name := range Names() {
			t.Run(what+" "+name, func(t *testing.T) {
				read := sound(t, fitted(t, name, asked))
				if _, miss := worstMiss(asked, read); miss < 0.02 {
					t.Errorf("it was met: %v", read)
				}
				wantMet(t, measure.Values{measure.Head: 0.55}, read)
			})
		}
	}
}

func TestTheChiefMeasurementsWinAConflict(t *testing.T) {
	for _, lesser := range []measure.Values{
		{measure.Underbust: 1.2}, {measure.Thigh: 0.9}, {measure.Inseam: 1}, {measure.HipHeight: 1.05, measure.Inseam: 0.75},
		{measure.BustHeight: 1.4}, {measure.HighHip: 1.3}, {measure.ShoulderWidth: 0.54, measure.BackWaistLength: 0.56},
	} {
		for _, name := range Names() {
			size := sized(1.65, 0.92, 0.76, 0.98)
			t.Run(name, func(t *testing.T) { wantMet(t, size, sound(t, fitted(t, name, size.Over(lesser)))) })
		}
	}
}

func TestAnyFiguresInRangeGiveABodyThatCanBeMeasured(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 24))
	for trial := range 40 {
		var asked measure.Values
		for range 1 + trial/2 {
			k := measure.Kind(random.IntN(measure.KindCount))
			low, high := k.Range()
			asked[k] = low + (high-low)*random.Float32()
		}
		betas, err := Estimate(Names()[trial%2], asked)
		if err == nil {
			_, err = measure.Take(Rig(betas).Stand())
		}
		if err != nil {
			t.Errorf("%v: %v", asked, err)
		}
	}
}

func TestNothingAskedGivesTheFigureAsDrawn(t *testing.T) {
	for sex, name := range Names() {
		betas, err := Fit(strings.ToUpper(name), measure.Values{})
		want := make([]float32, len(Model().Shapes))
		want[maleBeta] = float32(sex)
		if err != nil || !slices.Equal(betas, want) {
			t.Errorf("%s: got %v, %v", name, betas, err)
		}
	}
}

func TestWhatWasLearntIsUpToDate(t *testing.T) {
	for sex, name := range Names() {
		for i, r := range learnt[sex].responses {
			betas := make([]float32, betaCount)
			betas[maleBeta], betas[heavyWomanBeta+sex] = float32(sex), float32(i)/2
			m := take(t, Rig(betas).Stand())
			if kind, miss := worstMiss(r.reading, m.Values()); miss > 0.0005 || len(r.slopes) != len(betas) {
				t.Errorf("%s: %s is out by %g, with slopes for %d betas of %d; run go generate", name, kind, miss, len(r.slopes), len(betas))
			}
		}
	}
}

func TestTheOthersFollowAsInPeople(t *testing.T) {
	for sex, name := range Names() {
		people := heldOut(t, name)
		for _, k := range []measure.Kind{measure.Neck, measure.Calf, measure.Wrist, measure.ArmLength, measure.BustHeight} {
			// The ratio of expected to true varies less than the true values do. Its mean depends on how the survey measured.
			var ratios, plain []float64
			for _, person := range people {
				usual := learnt[sex].expect(withinRange(mainSix(person)))
				ratios, plain = append(ratios, math.Log(float64(usual[k]/person[k]))), append(plain, math.Log(float64(person[k])))
			}
			if left := stat.StdDev(ratios, nil) / stat.StdDev(plain, nil); left > 0.8 {
				t.Errorf("%s: %.0f %% of the spread of %s is not explained", name, 100*left, k)
			}
		}
	}
}

func TestMeasurementsTellTheSex(t *testing.T) {
	if got := Likest(measure.Values{measure.Height: 1.65, measure.Bust: 0.88}); got != "woman" || Likest(measure.Values{}) != "woman" {
		t.Errorf("a woman is not the default: got a %s", got)
	}
	for _, name := range Names() {
		right, people := 0, heldOut(t, name)
		for _, person := range people {
			asked := mainSix(person)
			if asked[measure.Neck] = person[measure.Neck]; Likest(asked) == name {
				right++
			}
		}
		if right < 9*len(people)/10 {
			t.Errorf("%s: %d of %d are told", name, right, len(people))
		}
	}
}

func TestADraggedSliderMovesTheBodySmoothly(t *testing.T) {
	var last body.Mesh
	for waist := float32(0.55); waist < 1.5; waist += 0.01 {
		betas, err := Estimate("woman", measure.Values{measure.Height: 1.65, measure.Waist: waist})
		if err != nil {
			t.Fatal(err)
		}
		mesh := Rig(betas).Stand()
		for v, p := range last.Points {
			if step := p.Sub(mesh.Points[v]).Len(); step > 0.005 {
				t.Fatalf("1 cm more to a waist of %.2f m moves %v by %.4f m", waist, p, step)
			}
		}
		last = mesh
	}
}

func TestArgumentsAreChecked(t *testing.T) {
	for _, c := range []struct {
		name  string
		asked measure.Values
		want  string
	}{
		{"child", measure.Values{}, "woman and man"},
		{"man", measure.Values{measure.Hip: float32(math.NaN())}, "hip is NaN"},
		{"man", measure.Values{measure.Calf: -1}, "calf is -1"},
	} {
		_, fitErr := Fit(c.name, c.asked)
		_, estimateErr := Estimate(c.name, c.asked)
		for _, err := range []error{fitErr, estimateErr} {
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%q, %v gave %v, want %q", c.name, c.asked, err, c.want)
			}
		}
	}
}

var benchmarked = measure.Values{
	measure.Height: 1.6, measure.Bust: 1.08, measure.Waist: 0.93, measure.Hip: 1.14, measure.Thigh: 0.68, measure.Inseam: 0.74,
}

func BenchmarkSliderChange(b *testing.B) {
	Model()
	for b.Loop() {
		betas, err := Estimate("woman", benchmarked)
		if err != nil {
			b.Fatal(err)
		}
		Rig(betas).Stand()
	}
}

func BenchmarkFit(b *testing.B) {
	Model()
	for b.Loop() {
		fitted(b, "woman", benchmarked)
	}
}
