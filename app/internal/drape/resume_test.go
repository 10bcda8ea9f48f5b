package drape

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// reopened saves the fitting as it is, and opens it again after some edits.
func (f fitting) reopened(edits ...scene.Edit) fitting {
	f.t.Helper()
	history := scene.NewHistory(f.history.Scene())
	for _, edit := range edits {
		history.Do(edit)
	}
	sc := history.Scene()
	sc.Drape = f.frame().Drape()
	s, err := Start(sc)
	if err != nil {
		f.t.Fatal(err)
	}
	return fitting{s, f.t, scene.NewHistory(sc)}
}

func TestASavedSceneOpensAsItWasAndSoonRests(t *testing.T) {
	t.Parallel()
	dress(t, scene.Wear("t-shirt"), scene.SetPose("t-pose"), coarse()).wantToReopenAsItIs()
}

func (f fitting) wantToReopenAsItIs() {
	saved := f.worn()
	f = f.reopened()
	first := f.frame()
	// A figure that changed stance on the spot is back where its motion has it.
	shift(saved.Points, saved.Figure.away.Mul(-1))
	if off := furthestApart(first.Points, saved.Points); first.Phase != Draping || off > 0.002 || first.Figure.Stance.Pose != saved.Figure.Stance.Pose {
		f.t.Errorf("its first frame is %v, and %.1f mm off", first.Phase, 1000*off)
	}
	rested := f.worn()
	off, ratio := meanApart(rested.Points, saved.Points), rested.Readings.P99Pressure/saved.Readings.P99Pressure
	f.t.Logf("at rest after %.1f s, %.1f mm off, pressing %.2f times as hard", rested.Simulated, 1000*off, ratio)
	if rested.Simulated > 3.5 || off > 0.002 || math.Abs(ratio-1) > 0.25 {
		f.t.Fail()
	}
}

func meanApart(points, others []mgl32.Vec3) (mean float32) {
	for i, p := range points {
		mean += p.Sub(others[i]).Len() / float32(len(points))
	}
	return mean
}

func TestSavingAndOpeningOverAndOverDoesNotDrift(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), coarse())
	first := f.on()
	for range 8 {
		f = f.reopened()
	}
	if off := furthestApart(f.frame().Points, first.Points); off > 0.001 {
		t.Errorf("the cloth has moved %.1f mm", 1000*off)
	}
}

func TestASavedDrapeOpensAtAnotherSpacingAndResetIgnoresIt(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt"), coarse())
	saved := f.on()
	f = f.reopened(scene.SetSpacing(0.025))
	if first := f.frame(); first.Phase != Draping || len(first.Points) < 2*len(saved.Points) || mgl32.Abs(f.on().top()-saved.top()) > 0.005 {
		t.Errorf("%v with %d vertices, and then with its top at %.3f m and not %.3f", first.Phase, len(first.Points), f.frame().top(), saved.top())
	}
	if err := f.Reset(); err != nil || f.Apply(f.history.Scene()) != nil || f.phase() != Sewing {
		t.Errorf("after a reset it is %v, with error %v", f.phase(), err)
	}
	other := f.history.Scene()
	other.Drape = saved.Drape()
	if err := f.Apply(other); err != nil || f.phase() != Draping {
		t.Errorf("given another drape it is %v, with error %v", f.phase(), err)
	}
}

func TestADrapeThatDoesNotFitIsSewnAfresh(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), coarse())
	saved, nan := f.on(), float32(math.NaN())
	fresh := dress(t, scene.Wear("t-shirt"), coarse())
	fresh.rounds = []*cut{fresh.dresser.cut}
	everyPoint := func(change func(mgl32.Vec3) mgl32.Vec3) func(*scene.Drape) {
		return func(d *scene.Drape) {
			for _, piece := range d.Pieces {
				for v, p := range piece.Points {
					piece.Points[v] = change(p)
				}
			}
		}
	}
	for name, spoil := range map[string]func(d *scene.Drape){
		"empty":            func(d *scene.Drape) { d.Pieces = nil },
		"a piece short":    func(d *scene.Drape) { d.Pieces = d.Pieces[1:] },
		"a piece too many": func(d *scene.Drape) { d.Pieces = append(d.Pieces, d.Pieces[0]) },
		"another garment":  func(d *scene.Drape) { d.Pieces[0].Garment = -1 },
		"another outline":  func(d *scene.Drape) { d.Pieces[2].Name, d.Pieces[0] = d.Pieces[0].Name, d.Pieces[2] },
		"an empty piece":   func(d *scene.Drape) { d.Pieces[0] = scene.DrapedPiece{Name: d.Pieces[0].Name} },
		"a point short":    func(d *scene.Drape) { d.Pieces[0].Points = d.Pieces[0].Points[1:] },
		"no triangles":     func(d *scene.Drape) { d.Pieces[0].Triangles = nil },
		"one triangle":     func(d *scene.Drape) { d.Pieces[0].Triangles = d.Pieces[0].Triangles[:1] },
		"a large index":    func(d *scene.Drape) { d.Pieces[0].Triangles[3][1] = 1 << 30 },
		"a negative index": func(d *scene.Drape) { d.Pieces[0].Triangles[3][1] = -1 },
		"a flat triangle":  func(d *scene.Drape) { d.Pieces[0].Triangles[3] = [3]int32{} },
		"NaN in space":     func(d *scene.Drape) { d.Pieces[0].Points[5][1] = nan },
		"NaN on the table": func(d *scene.Drape) { d.Pieces[0].Flat = slices.Clone(d.Pieces[0].Flat); d.Pieces[0].Flat[5][1] = nan },
		"torn":             func(d *scene.Drape) { d.Pieces[0].Points[5][1] += 3 },
		"crushed":          everyPoint(func(mgl32.Vec3) mgl32.Vec3 { return up }),
		"off the body":     everyPoint(func(p mgl32.Vec3) mgl32.Vec3 { return p.Add(forward) }),
		"through the body": everyPoint(func(p mgl32.Vec3) mgl32.Vec3 { return p.Add(forward.Mul(0.08)) }),
	} {
		fresh.scene.Drape = saved.Drape()
		if spoil(fresh.scene.Drape); fresh.savedLaying() != nil {
			t.Errorf("%s: it was taken for the T-shirt's", name)
		}
	}
	if s, err := Start(fresh.scene); err != nil || s.phase() != Sewing {
		t.Errorf("it was not sewn afresh; error %v", err)
	}
	if fresh.scene.Drape = saved.Drape(); fresh.savedLaying() == nil {
		t.Error("its own drape was refused")
	}
}
