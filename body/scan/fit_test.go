package scan

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

var (
	nowhere mgl32.Vec3
	usual   = scanner{points: 30_000, noise: 0.003, holes: 6, floor: 1, strays: 300}
)

func openAndFit(t testing.TB, path string) (*Scan, *Fitted) {
	t.Helper()
	s, err := Open(path)
	check(t, err)
	fit, err := s.Fit(t.Context(), nil)
	check(t, err)
	return s, fit
}

// wantNotes checks that there is one note for each phrase, in order.
func wantNotes(t *testing.T, notes []string, phrases ...string) {
	t.Helper()
	if !slices.EqualFunc(notes, phrases, strings.Contains) {
		t.Errorf("the notes are %q, want them to say %q", notes, phrases)
	}
}

func wantMeasurements(t *testing.T, got, want body.Mesh) {
	t.Helper()
	fitted, err := measure.Take(got)
	check(t, err)
	truth, err := measure.Take(want)
	check(t, err)
	for _, kind := range []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip} {
		if a, b := fitted.Values()[kind], truth.Values()[kind]; !(mgl32.Abs(a-b) <= 0.015) {
			t.Errorf("the figure's %s is %.1f cm, want %.1f", kind, 100*a, 100*b)
		}
	}
}

func TestNoisyPointsOfAPublishedBodyAreFittedWithin10mm(t *testing.T) {
	t.Parallel()
	file, err := meshio.Read(reference.Path(t, "data/bodies/mean_female.obj"))
	check(t, err)
	truth := body.Mesh{Points: file.Points, Triangles: file.Triangles}
	s, fit := openAndFit(t, save(t, scanner{points: 50_000, noise: 0.005, holes: 6, floor: 1, strays: 500}.scan(truth), nil))

	miss := missOf(fit, inFile(s, fit), truth)
	bare := cloud(mannequin.Rig(fit.Betas).Mesh(fit.Stance).Points).moved(s.person.fromFile.Inv().Mul4(s.fromOwn.Inv()))
	bareMiss := missOf(fit, bare, truth)
	t.Logf("from %v: %.1f mm, %.1f mm without the relief, %.1f mm by its own account", fit.Size, 1000*miss, 1000*bareMiss, 1000*fit.Mean)
	if !(miss < 0.003 && bareMiss < 0.01) || fit.Figure != "woman" {
		t.Errorf("got a %s; want a woman within 3 mm, and within 10 mm without the relief", fit.Figure)
	}
	wantMeasurements(t, fit.Rig.Stand(), truth)
}

func TestCloudsAreFittedInAnyUnitAxisAndStance(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		size        string
		left, right float32 // the arms, degrees below level
		scanner     scanner
		toFile      mgl32.Mat4
		notes       []string
	}{
		"clean":            {"160/84A", 45, 45, scanner{points: 20_000}, mgl32.Ident4(), nil},
		"millimetres z up": {"men 180/100B", 0, 0, usual, placed(0, 90, 0, mgl32.Vec3{3, -2, 1}, 0.001), []string{"floor", "millimetres", "head towards +z"}},
		"inches backwards": {"150/76Y", 70, 70, usual, placed(180, 0, 0, nowhere, 0.0254), []string{"floor", "inches", "faced -z"}},
		"upside down":      {"170/108C", 55, 20, usual, placed(35, 0, 180, nowhere, 0.01), []string{"floor", "centimetres", "head towards -y"}},
		"tilted in a room": {"men 165/84A", 50, 50, scanner{points: 20_000, noise: 0.003, floor: 4, strays: 2000}, placed(0, 9, 0, nowhere, 1), []string{"floor", "leant"}},
		"sparse in feet":   {"165/92B", 40, 40, scanner{points: 3000, noise: 0.002}, placed(90, 0, 90, nowhere, 0.3048), []string{"feet", "head towards -x"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rig := sized(t, c.size)
			truth := withArms(rig, c.left, c.right)
			s, fit := openAndFit(t, save(t, c.scanner.scan(truth).moved(c.toFile), nil))
			wantNotes(t, slices.Concat(s.Notes, fit.Notes), c.notes...)
			if miss := missOf(fit, inFile(s, fit).moved(c.toFile.Inv()), truth); !(miss < 0.003 && fit.Mean < 0.003) {
				t.Errorf("the figure lies %.1f mm from the body, and says %.1f; want under 3", 1000*miss, 1000*fit.Mean)
			}
			wantMeasurements(t, fit.Rig.Stand(), rig.Stand())

			size, _ := measure.ParseSize(c.size)
			off := func(kind measure.Kind) float32 { return mgl32.Abs(fit.Size.Values[kind] - size.Values[kind]) }
			if fit.Figure != size.Figure || max(off(measure.Height), off(measure.Bust)) > 0.051 {
				t.Errorf("the fit began from %v, want %v or the size next to it", fit.Size, size)
			}
		})
	}
}

func TestTheReliefFollowsWhatNoBetaCanAndStaysSmooth(t *testing.T) {
	t.Parallel()
	rig := sized(t, "160/84A")
	truth := rig.Stand()
	normals, _ := normalsAndAreas(truth)
	for v, p := range truth.Points { // one side of the belly and one hip swell by up to 15 mm
		truth.Points[v] = p.Add(normals[v].Mul(0.015 * trust(p.Sub(mgl32.Vec3{0.08, 0.95, 0.08}).LenSqr(), 0.15)))
	}
	s, fit := openAndFit(t, save(t, scanner{points: 50_000, noise: 0.004}.scan(truth), nil))
	bare := mannequin.Rig(fit.Betas)
	toFile := s.fromOwn.Mul4(s.person.fromFile).Inv()
	if with, without := missOf(fit, inFile(s, fit), truth), missOf(fit, cloud(bare.Mesh(fit.Stance).Points).moved(toFile), truth); !(with < without && with < 0.002) {
		t.Errorf("the figure lies %.2f mm from the body with the relief, and %.2f without", 1000*with, 1000*without)
	}

	bumps, sides := make(cloud, len(truth.Points)), make([]float32, len(truth.Points))
	relief := func(v int32) mgl32.Vec3 { return fit.Rig.Rest.Points[v].Sub(bare.Rest.Points[v]) }
	for _, f := range truth.Triangles {
		for corner, v := range f {
			bumps[v], sides[v] = bumps[v].Add(relief(v).Sub(relief(f[(corner+1)%3]))), sides[v]+1
		}
	}
	var sum float32
	for v, bump := range bumps {
		sum += bump.LenSqr() / (sides[v] * sides[v])
	}
	if rough := f32.Sqrt(sum / float32(len(bumps))); !(rough < 0.00015) {
		t.Errorf("a vertex stands %.3f mm out from its neighbours, want under 0.15", 1000*rough)
	}
}

func TestDistancesShowHairAndLeaveOutAHole(t *testing.T) {
	t.Parallel()
	truth := sized(t, "160/84A").Stand()
	nearest := func(to mgl32.Vec3) mgl32.Vec3 {
		near, _ := geom.NewPointTree(truth.Points).Closest(to, anyDistance)
		return truth.Points[near.Index]
	}
	// The head takes no relief, so hair stays as a distance.
	const hair = 0.02
	hole, nape := nearest(mgl32.Vec3{0, 1, -0.3}), nearest(mgl32.Vec3{0, 1.5, -0.3})
	points := scanner{points: 40_000, noise: 0.001, seen: func(at, _ mgl32.Vec3) bool { return at.Sub(hole).Len() > 0.07 }}.scan(truth)
	for i, p := range points {
		if p.Sub(nape).Len() < 0.04 {
			points[i][2] -= hair
		}
	}
	s, fit := openAndFit(t, save(t, points, nil))
	figure := geom.NewPointTree(inFile(s, fit))
	at := func(p mgl32.Vec3) float32 {
		near, _ := figure.Closest(p, anyDistance)
		return fit.Distances[near.Index]
	}
	if belly := at(nearest(mgl32.Vec3{0, 1, 0.3})); !math.IsNaN(float64(at(hole))) || !(mgl32.Abs(at(nape)-hair) < 0.005) || !(belly < 0.001) {
		t.Errorf("got %g over the hole, %g under the hair and %g on the belly; want NaN, %g and 0", at(hole), at(nape), belly, hair)
	}
	if near, _ := figure.Closest(hole, anyDistance); f32.Sqrt(near.Squared) > 0.012 {
		t.Errorf("the figure passes %.0f mm from the skin that was not seen", 1000*f32.Sqrt(near.Squared))
	}
}

func TestAScanFromOneSideIsFittedWithANote(t *testing.T) {
	t.Parallel()
	truth := sized(t, "165/92B").Stand()
	front := scanner{points: 20_000, noise: 0.002, floor: 1, seen: func(_, normal mgl32.Vec3) bool { return normal.Z() > 0.1 }}
	s, fit := openAndFit(t, save(t, front.scan(truth), nil))
	wantNotes(t, fit.Notes, "The scan misses")
	if miss := missOf(fit, inFile(s, fit), truth); !(miss < 0.01) {
		t.Errorf("the figure lies %.1f mm from the body, want under 10", 1000*miss)
	}
}

func TestTurntablesWallsAndWildPointsAreLeftOut(t *testing.T) {
	t.Parallel()
	truth := sized(t, "160/84A").Stand()
	round := func(mesh body.Mesh, profile func(u float64) (radius, y float64)) body.Mesh {
		return withGrid(mesh, func(u, v float64) mgl32.Vec3 {
			radius, y := profile(u)
			return mgl32.Vec3{float32(radius * math.Cos(2*math.Pi*v)), float32(y), float32(radius * math.Sin(2*math.Pi*v))}
		})
	}
	room := round(truth, func(u float64) (float64, float64) { return 0.35 * u, 0 })
	room = round(room, func(u float64) (float64, float64) { return 0.35, -0.15 * u })
	room = round(room, func(u float64) (float64, float64) { return 0.35 + u/2, -0.15 })
	room = withGrid(room, func(u, v float64) mgl32.Vec3 { return mgl32.Vec3{float32(2*u - 1), float32(2*v - 0.15), -0.6} })
	points := append(scanner{points: 60_000, noise: 0.002}.scan(room), mgl32.Vec3{1e6, 0, 0}, mgl32.Vec3{3e38, 3e38, -3e38})

	s, fit := openAndFit(t, save(t, points, nil))
	wantNotes(t, slices.Concat(s.Notes, fit.Notes), "floor")
	wantMeasurements(t, fit.Rig.Stand(), truth)
}

func TestRaisedForearmsAreFollowed(t *testing.T) {
	t.Parallel()
	rig := sized(t, "160/84A")
	truth := rig.Mesh(rig.OnFloor(body.Pose{body.LeftElbow: {0, 0, 1.4}, body.RightElbow: {0, 0, -1.4}}))
	s, fit := openAndFit(t, save(t, usual.scan(truth), nil))
	if miss := missOf(fit, inFile(s, fit), truth); !(miss < 0.003) {
		t.Errorf("the figure lies %.1f mm from the body, want under 3", 1000*miss)
	}
}

func TestAFitRepeatsReportsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	s, first := openAndFit(t, save(t, scanner{points: 5000, noise: 0.002}.scan(sized(t, "160/84A").Stand()), nil))
	var shares []float32
	second, err := s.Fit(t.Context(), func(share float32) { shares = append(shares, share) })
	check(t, err)
	if !slices.Equal(first.Rig.Rest.Points, second.Rig.Rest.Points) {
		t.Error("a second fit gave another figure")
	}
	if len(shares) < 5 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("progress went %v, want it to rise to 1", shares)
	}

	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	if _, err := s.Fit(ctx, func(float32) { calls++; cancel() }); !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("got %v after %d rounds, want it cancelled after 1", err, calls)
	}
}

// The rates are what Gauss-Newton steps on: a wrong one only slows a fit down, which no other test would show.
func TestSlopesAgreeWithFiniteDifferences(t *testing.T) {
	t.Parallel()
	start := figure{betas: betweenTheSexes()}
	for j := range start.stance.Pose {
		start.stance.Pose[j] = mgl32.Vec3{0.2, -0.1, 0.3}.Mul(float32(j%3) - 0.7)
	}
	f := &fitter{stencil: roughStencil(), figure: start}
	before, direction := f.stencil.pose(start), geom.Unit(mgl32.Vec3{1, 2, -2})
	slopes := f.slopesAt(before)
	const step = 0.005
	for unknown := range firstBeta + len(start.betas) {
		changes := make([]float64, firstBeta+len(start.betas))
		changes[unknown] = step
		after := f.stencil.pose(start.changed(changes))
		var miss, size float64
		for place := range before.points {
			want := float64(after.points[place].Sub(before.points[place]).Dot(direction) / step)
			miss, size = miss+math.Abs(slopes.along(place, direction)[unknown]-want), size+math.Abs(want)
		}
		if miss > 0.15*size+2e-5*float64(len(before.points)) {
			t.Errorf("the rates of unknown %d are off by %.0f %%", unknown, 100*miss/size)
		}
	}
}

func BenchmarkFitAMillionPoints(b *testing.B) {
	points := scanner{points: 750_000, noise: 0.003, holes: 6, floor: 0.8, strays: 10_000}.scan(withArms(sized(b, "165/92B"), 55, 55))
	points = points.moved(placed(120, 90, 0, nowhere, 0.001))
	for _, file := range []struct{ name, path string }{{"ply", save(b, points, nil)}, {"xyz", saveText(b, points)}} {
		b.Run(file.name, func(b *testing.B) {
			var fit *Fitted
			for b.Loop() {
				_, fit = openAndFit(b, file.path)
			}
			b.ReportMetric(float64(len(points)), "points")
			b.ReportMetric(1000*float64(fit.Mean), "mm")
		})
	}
}
