package lab

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Benchmark is a scene to time. It is either a Setup or garments on the woman.
type Benchmark struct {
	Name    string
	Seconds float64      // to simulate, after any sewing; 0 to go on until rest
	Slow    bool         // it runs only when it is asked for by name
	Setup   func() Setup // nil for garments

	garments []string
	spacing  float32 // m
}

// cotton is the cloth of the benchmarks that have no garment.
var cotton = fabric.Fabric{
	Name: "cotton", Density: 0.150, Thickness: 0.4e-3, Warp: 2000, Weft: 2000, Shear: 50, BendWarp: 8e-6, BendWeft: 8e-6, Friction: 0.4,
}

// Benchmarks lists the scenes, the largest last.
func Benchmarks() []Benchmark {
	outfit := []string{"skirt", "t-shirt"}
	return []Benchmark{
		{Name: "hang", Seconds: 2, Setup: func() Setup { return hangingSheet(cotton, rectangle(sheetSize, sheetSize, 100, 100)) }},
		{Name: "sphere", Seconds: 2, Setup: func() Setup { return sheetOnSphere(cotton) }},
		{Name: "skirt", Seconds: 2, Setup: func() Setup { return circleSkirt(cotton) }},
		{Name: "t-shirt", garments: []string{"t-shirt"}, spacing: 0.02},
		{Name: "outfit", Seconds: 3, garments: outfit, spacing: 0.0123},
		{Name: "outfit-100k", Seconds: 3, Slow: true, garments: outfit, spacing: 0.00386},
	}
}

// Timing is what a benchmark cost.
type Timing struct {
	Scene        string   `json:"scene"`
	Vertices     int      `json:"vertices"`
	Threads      int      `json:"threads"`
	StepMs       float64  `json:"step_ms_median"` // after any sewing
	CPUPerSecond float64  `json:"cpu_s_per_simulated_s"`
	ErrorMM      *float64 `json:"error_mm,omitempty"`
	Simulated    float64  `json:"simulated_s"`
	Wall         float64  `json:"wall_s"`            // for those simulated seconds
	Settled      *bool    `json:"settled,omitempty"` // of a scene that goes on until rest
	PeakMB       float64  `json:"peak_mb"`           // of the whole process; except on Linux, with the scenes before

	Points []mgl32.Vec3 `json:"-"` // where a Setup's cloth ended
}

// Run times the scene. Loading a body and drafting its garments are left out of the times.
func (b Benchmark) Run(ctx context.Context, threads int) (Timing, error) {
	debug.FreeOSMemory() // so that this scene does not pay for the one before
	forgetPeakMemory()
	t, run := Timing{Scene: b.Name, Threads: threads}, b.dress
	if b.Setup != nil {
		run = b.drop
	}
	var watch stopwatch
	if err := run(ctx, &watch, &t); err != nil {
		return Timing{}, fmt.Errorf("%s: %w", b.Name, err)
	}
	t.StepMs, t.CPUPerSecond, t.PeakMB = watch.medianMs(), watch.cpu.Seconds()/t.Simulated, float64(peakMemory())/1e6
	return t, nil
}

func (b Benchmark) drop(ctx context.Context, watch *stopwatch, t *Timing) error {
	setup := b.Setup()
	r := setup.mount()
	r.SetThreads(t.Threads)
	watch.start()
	for range steps(b.Seconds) {
		if err := ctx.Err(); err != nil {
			return err
		}
		r.Step()
		watch.lap(true)
	}
	t.Wall, t.Simulated, t.Points = watch.total().Seconds(), b.Seconds, r.now()
	t.Vertices, t.ErrorMM = len(t.Points), setup.ErrorMM(t.Points)
	return checkSound(r.Rollbacks())
}

// dress times either all the way from flat pieces to rest, or so many seconds of the finished outfit.
// Dressing is left out of the latter, because it begins with fewer garments and a coarser mesh.
func (b Benchmark) dress(ctx context.Context, watch *stopwatch, t *Timing) error {
	session, err := drape.Start(b.scene())
	if err != nil {
		return err
	}
	session.SetThreads(t.Threads)
	toRest := b.Seconds == 0
	if !toRest {
		if _, err := session.Run(ctx, drape.StepSeconds, func(drape.Phase, float64) {}); err != nil {
			return err
		}
	}
	watch.start()
	outcome, err := session.Run(ctx, b.Seconds, func(phase drape.Phase, _ float64) { watch.lap(phase != drape.Sewing) })
	if err != nil {
		return err
	}
	if t.Simulated, t.Wall = b.Seconds, watch.total().Seconds(); toRest {
		t.Simulated, t.Wall, t.Settled = outcome.Simulated, outcome.Wall.Seconds(), &outcome.Settled
	}
	var frame drape.Frame
	session.Snapshot(&frame)
	t.Vertices = len(frame.Points)
	return checkSound(frame.Rollbacks)
}

func checkSound(rollbacks int) error {
	if rollbacks > 0 {
		return fmt.Errorf("%d steps came to no finite result and were undone, so its time means nothing", rollbacks)
	}
	return nil
}

func (b Benchmark) scene() scene.Scene {
	return scene.Default().With(scene.Wear(b.garments...), scene.SetSpacing(b.spacing))
}

// steps returns how many steps make so many seconds.
func steps(seconds float64) int { return int(math.Round(seconds / sim.StepSeconds)) }
