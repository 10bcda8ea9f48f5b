package smpl_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/smpl"
)

// The betas of drawnModel. They are in no usual order, and one runs backwards.
const (
	fullerHip = iota
	shorter
	nothing
	fullerBust
	fullerWaist
	drawnBetas
)

// drawnModel returns the mannequin with shapes whose effects are known: one unit scales it by 3 % along y,
// or by 5 % across a band of the trunk.
func drawnModel(t testing.TB) *body.Model {
	t.Helper()
	model := *mannequin.Model()
	model.Template, model.Standing, model.PoseShapes = model.Rig(nil).Stand(), body.Pose{}, nil
	model.Shapes = make([][]mgl32.Vec3, drawnBetas)
	levels := taken(t, &model, nil)
	for _, p := range model.Template.Points {
		band := func(level measure.Kind) mgl32.Vec3 {
			above, beside := float64(p.Y()-levels[level])/0.1, float64(p.X())/0.3
			return mgl32.Vec3{p.X(), 0, p.Z()}.Mul(0.05 * float32(math.Exp(-math.Pow(above, 4)-math.Pow(beside, 8))))
		}
		for beta, offset := range [drawnBetas]mgl32.Vec3{
			fullerHip: band(measure.HipHeight), shorter: {0, -0.03 * p.Y(), 0}, fullerBust: band(measure.BustHeight), fullerWaist: band(measure.WaistHeight),
		} {
			model.Shapes[beta] = append(model.Shapes[beta], offset)
		}
	}
	return &model
}

func taken(t testing.TB, model *body.Model, betas []float32) measure.Values {
	t.Helper()
	measured, err := measure.Take(model.Rig(betas).Stand())
	if err != nil {
		t.Fatal(err)
	}
	return measured.Values()
}

func fitterOf(t testing.TB, model *body.Model) *smpl.Fitter {
	t.Helper()
	fitter, err := smpl.NewFitter(model)
	if err != nil {
		t.Fatal(err)
	}
	return fitter
}

// only returns the values of some kinds.
func only(values measure.Values, kinds ...measure.Kind) (some measure.Values) {
	for _, k := range kinds {
		some[k] = values[k]
	}
	return some
}

var (
	sizeKinds = []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip}
	sixKinds  = append([]measure.Kind{measure.Thigh, measure.Inseam}, sizeKinds...)
)

// worstMiss returns the largest miss of what was asked, m.
func worstMiss(got, asked measure.Values) (miss float32) {
	for k, value := range asked {
		if value != 0 {
			miss = max(miss, mgl32.Abs(got[k]-value))
		}
	}
	return miss
}

func TestBetasAreLabelledByWhatTheyChange(t *testing.T) {
	model := drawnModel(t)
	average, effects := taken(t, model, nil), fitterOf(t, model).Effects()
	if len(effects) != drawnBetas {
		t.Fatalf("there are %d effects", len(effects))
	}
	for beta, want := range map[int]struct {
		kind  measure.Kind
		share float32
	}{fullerHip: {measure.Hip, 0.05}, shorter: {measure.Height, -0.03}, fullerBust: {measure.Bust, 0.05}, fullerWaist: {measure.Waist, 0.05}} {
		effect := effects[beta]
		if share := effect.Change[want.kind] / average[want.kind]; !strings.HasPrefix(effect.Label, want.kind.Label()) || mgl32.Abs(share-want.share) > 0.005 {
			t.Errorf("beta %d is labelled %q, and changes the %s by %.3f; want %v", beta, effect.Label, want.kind, share, want.share)
		}
	}
	if effect := effects[nothing]; effect != (smpl.Effect{Label: "Fine detail"}) {
		t.Errorf("a beta that does nothing has %v", effect)
	}

	for v, offset := range model.Shapes[fullerBust] {
		model.Shapes[nothing][v] = model.Shapes[fullerHip][v].Mul(2).Sub(offset.Mul(1.5))
	}
	if label := fitterOf(t, model).Effects()[nothing].Label; label != "Hip vs bust" {
		t.Errorf("a beta that trades bust for hip is labelled %q", label)
	}
}

func TestDetail(t *testing.T) {
	effect := smpl.Effect{Change: measure.Values{measure.Height: 0.0254, measure.Waist: -0.127, measure.Knee: 0.0001}}
	for inches, want := range map[bool]string{false: "waist -12.7 cm, height +2.5 cm", true: "waist -5.0 in, height +1.0 in"} {
		if got := effect.Detail(inches); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAModelOfNoPersonCannotBeFitted(t *testing.T) {
	model, err := smpl.Read(octahedron(300).save(t))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := smpl.NewFitter(model); err == nil {
		t.Error("an octahedron was measured")
	}
}

// checkFits asks for the measurements of random bodies of the model itself, which it can therefore meet.
func checkFits(t *testing.T, model *body.Model, kinds []measure.Kind, bodies int) {
	t.Helper()
	fitter, random := fitterOf(t, model), rand.New(rand.NewPCG(7, 8))
	var worst float32
	for range bodies {
		source := randomBetas(random, len(model.Shapes))
		asked := only(taken(t, model, source), kinds...)
		betas, err := fitter.Fit(nil, asked)
		if err != nil {
			t.Fatal(err)
		}
		miss := worstMiss(taken(t, model, betas), asked)
		if worst = max(worst, miss); !(miss < 0.002) {
			t.Errorf("the body of %.2f is missed by %.1f mm", source, 1000*miss)
		}
	}
	t.Logf("the worst miss is %.1f mm", 1000*worst)
}

func TestFitMeetsWhatTheModelCan(t *testing.T) { checkFits(t, drawnModel(t), sizeKinds, 6) }

func TestFitOnOpenHuman(t *testing.T) {
	checkFits(t, openHuman(t, "open-human.npz"), sixKinds, 8)
	checkFits(t, openHuman(t, "open-human-small.pkl"), sixKinds, 20)
}

func TestOpenHumansFirstBetasAreSizeAndWeight(t *testing.T) {
	effects := fitterOf(t, openHuman(t, "open-human.npz")).Effects()
	if size := effects[0]; !strings.HasPrefix(size.Label, "Height") || mgl32.Abs(size.Change[measure.Height]-0.089) > 0.001 {
		t.Errorf("beta 0 is %q: %s", size.Label, size.Detail(false))
	}
	if weight := effects[2]; !strings.Contains(strings.ToLower(weight.Label), "waist") || weight.Change[measure.Waist] < 0.05 {
		t.Errorf("beta 2 is %q: %s", weight.Label, weight.Detail(false))
	}
}

func TestFitMovesOnlyTheBetasThatItMust(t *testing.T) {
	model := drawnModel(t)
	model.Shapes = append(model.Shapes, slices.Repeat(model.Shapes[nothing:nothing+1], 7)...)
	fitter := fitterOf(t, model)
	start := []float32{fullerHip: 1, nothing: -2, fullerWaist: 0.5, 11: 3}
	want := slices.Clone(start)
	want[shorter] = 1.5
	asked := only(taken(t, model, want), measure.Height)
	for name, fit := range map[string]func([]float32, measure.Values) ([]float32, error){"Fit": fitter.Fit, "Estimate": fitter.Estimate} {
		got, err := fit(start, asked)
		if err != nil || !slices.EqualFunc(got, want, func(a, b float32) bool { return mgl32.Abs(a-b) < 0.01 }) || start[shorter] != 0 {
			t.Errorf("%s gives %v, %v; want %v", name, got, err, want)
		}
		if got, err := fit(start, measure.Values{}); err != nil || !slices.Equal(got, start) {
			t.Errorf("with nothing asked, %s gives %v, %v", name, got, err)
		}
	}
}

func TestWhatCannotBeMetGivesTheNearestPlausibleBody(t *testing.T) {
	fitter := fitterOf(t, drawnModel(t))
	for height, want := range map[float32]float32{1: 5.5, 1.3: 5.5, 2.1: -5.5, 2.5: -5.5} {
		if betas, err := fitter.Fit(nil, measure.Values{measure.Height: height}); err != nil || mgl32.Abs(betas[shorter]-want) > 0.01 {
			t.Errorf("a height of %v m gives %v, %v; want %v standard deviations", height, betas, err, want)
		}
	}
}

func TestFitRefusesWhatIsNoFigure(t *testing.T) {
	fitter, nan := fitterOf(t, drawnModel(t)), float32(math.NaN())
	for cause, c := range map[string]struct {
		start []float32
		asked measure.Values
	}{
		"bust cannot be 8800 cm": {nil, measure.Values{measure.Bust: 88}},
		"hip cannot be -90 cm":   {nil, measure.Values{measure.Hip: -0.9}},
		"waist cannot be NaN":    {nil, measure.Values{measure.Waist: nan}},
		"not a finite number":    {[]float32{0, nan}, measure.Values{measure.Height: 1.7}},
	} {
		if _, err := fitter.Fit(c.start, c.asked); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
