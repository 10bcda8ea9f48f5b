package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/lab"
)

func sceneNamed(t *testing.T, name string) lab.Setup {
	t.Helper()
	for _, b := range lab.Benchmarks() {
		if b.Name == name {
			return b.Setup()
		}
	}
	t.Fatalf("there is no scene named %s", name)
	return lab.Setup{}
}

func moved(s lab.Setup, by mgl32.Mat4) (points []mgl32.Vec3) {
	for _, p := range s.Cloth.Start {
		points = append(points, mgl32.TransformCoordinate(p, by))
	}
	return points
}

func TestASheetThatIsTooLongIsJudgedSo(t *testing.T) {
	sheet := sceneNamed(t, "hang")
	o := judge("", sheet, 0, moved(sheet, mgl32.Scale3D(1, 1.01, 1)))
	if math.Abs(*o.errorMM-(10-0.368)) > 0.002 || math.Abs(float64(o.stretch)-0.01) > 1e-4 || o.depthMM != nil {
		t.Errorf("its error is %g mm and its stretch %g", *o.errorMM, o.stretch)
	}
}

func TestASheetThatSankIsJudgedSo(t *testing.T) {
	sheet := sceneNamed(t, "sphere") // it starts 5 mm above the ball
	o := judge("", sheet, 0, moved(sheet, mgl32.Translate3D(0, -0.008, 0)))
	if math.Abs(*o.depthMM-3) > 0.002 || o.errorMM != nil {
		t.Errorf("it is %g mm deep", *o.depthMM)
	}
}

func TestARivalsResultMustBeWhole(t *testing.T) {
	const result = "3.24 1.5\n0 1 2\n3 4 5e-1\n"
	version, seconds, points, err := parseResult([]byte(result), 2)
	if err != nil || version != "3.24" || seconds != 1.5 || points[1] != (mgl32.Vec3{3, 4, 0.5}) {
		t.Errorf("read %q, %g, %v, %v", version, seconds, points, err)
	}
	if _, _, _, err := parseResult([]byte(result), 3); err == nil {
		t.Error("a result that lacks a vertex was taken")
	}
}

func TestOnlyTargetsThatHoldOnAnyMachineFailTheRun(t *testing.T) {
	ours, bullet := outcome{cpuPerSecond: 0.2, errorMM: new(0.01)}, outcome{cpuPerSecond: 2, errorMM: new(3.0)}
	timings := map[string]lab.Timing{
		"t-shirt":     {Wall: 1, Settled: new(false)},
		"outfit":      {Wall: 9, Simulated: 6, StepMs: 20},
		"outfit-100k": {StepMs: 300, PeakMB: 400},
	}
	var out tables
	if err := report(&out, targets(ours, bullet, timings)); err != nil || strings.Count(out.text.String(), "missed") != 2 {
		t.Errorf("a slow machine gave %v", err)
	}
	ours.cpuPerSecond, ours.errorMM, timings["outfit-100k"] = 0.26, new(3.1), lab.Timing{StepMs: 410, PeakMB: 510}
	if err := report(&out, targets(ours, bullet, timings)); err == nil || strings.Count(err.Error(), "missed") != 4 {
		t.Errorf("four misses gave %v", err)
	}
}

func TestTheTablesTakeThePlaceOfThoseInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/reference/speed.md")
	path := filepath.Join(t.TempDir(), "speed.md")
	if err != nil || os.WriteFile(path, page, 0o600) != nil {
		t.Fatal("cannot copy the page:", err)
	}
	var out tables
	out.row("fresh")
	if err := out.replaceIn(path); err != nil {
		t.Fatal(err)
	}
	page, _ = os.ReadFile(path)
	for text, want := range map[string]int{"| fresh |": 1, "Measured on": 0, "# Speed": 1, "## Method": 1} {
		if got := strings.Count(string(page), text); got != want {
			t.Errorf("%q is there %d times", text, got)
		}
	}
}
