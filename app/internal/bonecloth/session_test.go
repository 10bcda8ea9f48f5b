package bonecloth

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/judge"
	"github.com/pintuck-cloth/pintuck/internal/reference"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// bench is a session and the scene that it follows.
type bench struct {
	*Session
	t       testing.TB
	history *scene.History
}

func openBench(t testing.TB, source string, edits ...scene.Edit) bench {
	t.Helper()
	b := bench{t: t, history: scene.NewHistory(scene.Default())}
	for _, edit := range append([]scene.Edit{scene.OpenRig(scene.NewRig(source))}, edits...) {
		b.history.Do(edit)
	}
	var err error
	if b.Session, err = Open(b.history.Scene()); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b bench) edit(e scene.Edit) {
	b.t.Helper()
	b.history.Do(e)
	if err := b.Apply(b.history.Scene()); err != nil {
		b.t.Fatal(err)
	}
}

func (b bench) after(frames int) *Frame {
	for range frames {
		b.advance()
	}
	f := new(Frame)
	b.Snapshot(f)
	return f
}

func (b bench) atRest() *Frame {
	b.t.Helper()
	for frames := 0; !b.Settled(); frames++ {
		if b.advance(); frames > 30*20 {
			b.t.Fatal("it does not come to rest")
		}
	}
	return b.after(0)
}

func (f *Frame) boneNamed(name string) int {
	return slices.IndexFunc(f.Bones, func(b Bone) bool { return b.Name == name })
}

// sunk counts the mesh's vertices that are more than a millimetre under the skin.
func (f *Frame) sunk() (count int) {
	solid := judge.NewSolid(f.Figure.Points, f.Figure.Triangles)
	for _, p := range f.Points {
		if solid.Inside(p, 0.001) {
			count++
		}
	}
	return count
}

func TestTheBuiltInRigsRestOnTheBodyAndWalkWithIt(t *testing.T) {
	for name, carriers := range map[string][]body.Joint{"cape": {body.Spine3}, "skirt": {body.Pelvis, body.Spine1}} {
		for _, wearer := range []string{"woman", "man"} {
			b := openBench(t, name, scene.SetBody(wearer))
			standing := b.atRest()
			if joint, _ := standing.Carrier.Joint(); !slices.Contains(carriers, joint) || standing.sunk() > 0 {
				t.Errorf("the %s's %s is carried by %v, with %d vertices under the skin", wearer, name, standing.Carrier, standing.sunk())
			}
			b.edit(scene.SetMotion("walk"))
			var strain float32
			var sunk int
			for frames := 0; b.clock().Playing; frames++ {
				f := b.after(1)
				if strain = max(strain, f.Strain); frames%8 == 0 {
					sunk = max(sunk, f.sunk())
				}
			}
			t.Logf("%s %s: rest after %.1f s; walking, strain %.2f %%, %d sunk; %d ellipsoids", wearer, name, standing.simulated, 100*strain, sunk, len(standing.Ellipsoids))
			if way := b.atRest().Bones[0].Position.Sub(standing.Bones[0].Position).Len(); way < 1 || !(strain < 0.01) || sunk > 0 {
				t.Errorf("the %s's %s went %.1f m, with a strain of %.3f and %d vertices under the skin", wearer, name, way, strain, sunk)
			}
		}
	}
}

func TestTheEllipsoidsCoverTheSkinAndStayCloseToIt(t *testing.T) {
	b := openBench(t, "cape", scene.SetMotion("walk"))
	f, deepest := b.after(50), []float32{}
	for _, p := range f.Figure.Points {
		depth := float32(-1)
		for _, e := range f.Ellipsoids {
			inside, outside := misfit(e, []mgl32.Vec3{p})
			depth = max(depth, sqrt(inside)-sqrt(outside))
		}
		deepest = append(deepest, depth-b.stage.margin)
	}
	slices.Sort(deepest)
	bare, usual := -deepest[0], deepest[len(deepest)/2]
	if t.Log(bare, usual, deepest[len(deepest)*99/100], b.stage.margin); bare > b.stage.margin || usual > 0.01 {
		t.Errorf("without their margin they miss the skin by up to %.3f m, and mostly stand %.3f m out of it", bare, usual)
	}
}

func TestBonesAreDraggedPinnedAndAttached(t *testing.T) {
	b := openBench(t, "cape", scene.SetRigBody(false))
	f := b.after(5)
	corner, aside := f.boneNamed("cape_0_10"), mgl32.Vec3{-0.6, 1, -0.4}
	b.Drag(corner, mgl32.Vec3{-30, 1, -30})
	if f = b.after(30); f.Strain > 0.03 || f.Bones[corner].Position.Y() < 1 || f.Figure != nil {
		t.Errorf("dragged out of reach, the corner is at %v and the strain is %.3f", f.Bones[corner].Position, f.Strain)
	}
	b.Drag(corner, aside)
	f = b.after(20)
	b.edit(scene.PinBone(f.PinAt(corner, f.Bones[corner].Position)))
	b.Drop()
	if got := b.atRest().Bones[corner]; got.Position.Sub(aside).Len() > 1e-4 || got.Hold != scene.Held {
		t.Errorf("pinned where it was dropped, the corner is %+v", got)
	}

	b.edit(scene.SetRigBody(true))
	f = b.after(1)
	hand := func(f *Frame) mgl32.Vec3 { joints, _ := f.Figure.Joints(); return joints[body.RightHand] }
	b.edit(scene.PinBone(f.attach(corner, body.RightHand, hand(f).Add(mgl32.Vec3{0, 0, -0.05}))))
	b.edit(scene.SetMotion("walk"))
	if f = b.after(80); mgl32.Abs(f.Bones[corner].Position.Sub(hand(f)).Len()-0.05) > 1e-4 || hand(f).Z() < 0.5 {
		t.Errorf("the corner is at %v, and the hand at %v", f.Bones[corner].Position, hand(f))
	}
	b.edit(scene.RestoreAllBones())
	if got := b.after(40).Bones[corner]; got.Position.Y() > 0.6 {
		t.Errorf("let go, the corner is at %v", got.Position)
	}
}

func TestWindBlowsTheClothAndKeepsItAwake(t *testing.T) {
	b := openBench(t, "cape", scene.SetRigBody(false))
	calm := b.atRest()
	b.edit(scene.SetWind(4))
	hem := calm.boneNamed("cape_5_10")
	if way := b.after(90).Bones[hem].Position.Sub(calm.Bones[hem].Position); way.Z() > -0.3 || b.Settled() {
		t.Errorf("in a wind from the front, the hem moved by %v", way)
	}
}

func TestTwoStepsMakeOneFrameAndResetStartsAgain(t *testing.T) {
	b := openBench(t, "skirt", scene.SetRigBody(false))
	for range 60 {
		b.Step()
	}
	first := b.after(0)
	if err := b.Reset(); err != nil || first.simulated != 30*bones.StepSeconds || !slices.Equal(b.after(30).Points, first.Points) {
		t.Errorf("60 steps took %v s, or went another way after a reset; %v", first.simulated, err)
	}
}

func TestARefusedSceneChangesNothingAndSaysWhatToChange(t *testing.T) {
	b, strands := openBench(t, "cape", scene.SetRigBody(false)), filepath.Join(t.TempDir(), "strands.json")
	if err := os.WriteFile(strands, []byte(`[["cape_0_0", "cape-0-2"]]`), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, edit := range map[string]scene.Edit{
		"raise it to":                     scene.SetSearchRadius(0.001),
		`the nearest name is "cape_0_2"`:  scene.SetStrands(strands),
		`the nearest name is "cape_3_10"`: scene.PinBone(scene.BonePin{Bone: "Cape_3_10"}),
		"at least 3 rows":                 scene.SetBoneGrid(scene.BoneGrid{Rows: 2}),
		"no such file":                    scene.OpenRig(scene.NewRig("gone.glb")),
		"no motion called":                scene.SetMotion("skip"),
	} {
		before := b.after(1)
		b.history.Do(edit)
		if err := b.Apply(b.history.Scene()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
		if b.history.Undo(); b.Cloth() != before.Cloth || !slices.Equal(b.after(0).Points, before.Points) {
			t.Errorf("%q changed the session", want)
		}
	}
}

func TestASearchFindsTheBuiltInRigsOwnStrands(t *testing.T) {
	for _, name := range scene.RigNames() {
		b := openBench(t, name, scene.SetRigBody(false))
		own := b.Cloth()
		b.edit(scene.SetSearchRadius(own.Suggested))
		if found := b.Cloth(); found.Model != own.Model || !slices.Equal(found.Vertical, own.Vertical) || len(found.Horizontal) != len(own.Horizontal) {
			t.Errorf("the %s has %d and %d links, not %d and %d", name, len(found.Vertical), len(found.Horizontal), len(own.Vertical), len(own.Horizontal))
		}
	}
}

func TestACapeFromAFileHangsAsItIsAndCanBePutOn(t *testing.T) {
	b := openBench(t, reference.Path(t, "data/rigs/cape-5x7.glb"))
	f := b.atRest()
	if c := f.Cloth; c.Radius != 0.16 || len(c.Strands.Vertical) != 5 || len(c.Vertical)+len(c.Horizontal) != 58 {
		t.Errorf("at %v m it has %d strands and %d links", c.Radius, len(c.Strands.Vertical), len(c.Vertical)+len(c.Horizontal))
	}
	for v, p := range f.Points {
		if p.Sub(f.Cloth.Model.Points[v]).Len() > 1e-4 {
			t.Fatalf("at rest, a vertex has moved from %v to %v", f.Cloth.Model.Points[v], p)
		}
	}
	at, err := f.Cloth.Suiting(b.history.Scene())
	b.edit(scene.PutRigOn(at))
	if f = b.atRest(); err != nil || f.Carrier != scene.CarriedBy(body.Spine3) || f.sunk() > 0 {
		t.Errorf("put on, it is carried by %v with %d vertices under the skin; %v", f.Carrier, f.sunk(), err)
	}
}

func TestFiguresThatAreNoClothStillOpen(t *testing.T) {
	for _, name := range []string{"SimpleSkin.gltf", "RiggedFigure.glb", "CesiumMan.glb"} {
		if f := openBench(t, reference.Path(t, "data/rigs/"+name), scene.SetWind(3)).after(60); !(f.Strain < 0.01) {
			t.Errorf("%s has a strain of %v", name, f.Strain)
		}
	}
}

func BenchmarkOpeningTheCape(b *testing.B) {
	for b.Loop() {
		openBench(b, "cape")
	}
}

func BenchmarkAFrameOfAWalk(b *testing.B) {
	for _, grid := range []scene.BoneGrid{{}, {Columns: 40, Rows: 25}} {
		for _, name := range scene.RigNames() {
			session := openBench(b, name, scene.SetBoneGrid(grid), scene.SetMotion("walk"))
			b.Run(fmt.Sprint(name, "/", len(session.holds)), func(b *testing.B) {
				var solving float64
				for b.Loop() {
					if session.advance(); !session.clock().Playing {
						session.Replay()
					}
					solving += session.stepMs
				}
				b.ReportMetric(solving/float64(b.N), "solver-ms/op")
			})
		}
	}
}
