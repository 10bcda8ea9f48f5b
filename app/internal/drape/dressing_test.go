package drape

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// sketch is a pattern file with straight edges and no labels, in cm. Edge i starts at corner i.
type sketch struct {
	Panels   map[string]any `json:"panels"`
	Stitches []any          `json:"stitches"`
}

func (s *sketch) panel(name string, at [3]float64, turn float64, corners ...[2]float64) {
	edges := make([]any, len(corners))
	for i := range edges {
		edges[i] = map[string]any{"endpoints": []int{i, (i + 1) % len(corners)}}
	}
	if s.Panels == nil {
		s.Panels = map[string]any{}
	}
	s.Panels[name] = map[string]any{"vertices": corners, "edges": edges, "translation": at, "rotation": []float64{0, turn, 0}}
}

func (s *sketch) sew(a string, edgeOfA int, b string, edgeOfB int) {
	s.Stitches = append(s.Stitches, []any{map[string]any{"panel": a, "edge": edgeOfA}, map[string]any{"panel": b, "edge": edgeOfB}})
}

func (s *sketch) file(t *testing.T) string {
	text, err := json.Marshal(map[string]any{"pattern": s, "properties": map[string]any{"units_in_meter": 100}})
	if err != nil {
		t.Fatal(err)
	}
	return written(t, "sketch.json", string(text))
}

// circleSkirt hangs as two halves that reach out past the woman's hands. Laid flat, it would make so many full circles.
func circleSkirt(circles float64) (s sketch) {
	const waist, length, sides = 68, 60, 12
	inner := waist / (2 * math.Pi * circles)
	var hem, top [][2]float64
	for i := range sides + 1 {
		sin, cos := math.Sincos(math.Pi * circles * (float64(i)/sides - 0.5))
		hem, top = append(hem, [2]float64{(inner + length) * sin, -(inner + length) * cos}), append(top, [2]float64{-inner * sin, -inner * cos})
	}
	s.panel("front", [3]float64{0, 105, 20}, 0, slices.Concat(hem, top)...)
	s.panel("back", [3]float64{0, 105, -20}, 180, slices.Concat(hem, top)...)
	s.sew("front", sides, "back", 2*sides+1)
	s.sew("back", sides, "front", 2*sides+1)
	return s
}

// vest hangs too low, and has a wide neck and narrow straps. Edge 4 is the neck.
func vest(length float64) (s sketch) {
	outline := [][2]float64{{25, -length}, {25, -21}, {16, -17}, {16, -2}, {12, 0}, {-12, 0}, {-16, -2}, {-16, -17}, {-25, -21}, {-25, -length}}
	s.panel("front", [3]float64{0, 136, 22}, 0, outline...)
	s.panel("back", [3]float64{0, 136, -22}, 180, outline...)
	for _, edge := range []int{0, 3, 5, 8} {
		s.sew("front", edge, "back", 8-edge)
	}
	return s
}

func TestACircleSkirtIsSewnUnderTheArmsAndFindsTheWaist(t *testing.T) {
	for fabric, circles := range map[string]float64{"poplin": 1, "jersey": 1.3} {
		t.Run(fmt.Sprint(circles, " in ", fabric), func(t *testing.T) {
			t.Parallel()
			skirt := circleSkirt(circles)
			frame := dress(t, scene.Wear(skirt.file(t)), scene.SetFabric(0, fabric), scene.SetSpacing(0.03)).worn()
			low, high := geom.Bounds(frame.Points)
			if reach := max(-low.X(), high.X()); reach > 0.4 || frame.Outfit.Unsewn > 0 {
				t.Errorf("it reaches %.2f m to the side, with %d stitches open", reach, frame.Outfit.Unsewn)
			}
			// With no band, its waist gives on the bias and may sink a little.
			if m := frame.Figure.Measurements; high.Y() > m.WaistHeight+0.04 || high.Y() < (m.WaistHeight+m.HipHeight)/2 {
				t.Errorf("its top is at %.3f m and the waist at %.3f", high.Y(), m.WaistHeight)
			}
		})
	}
}

func TestALongKnitDressKeepsBothStrapsOnAndGetsNoWaistElastic(t *testing.T) {
	t.Parallel()
	long := vest(115)
	frame := dress(t, scene.Wear(long.file(t)), scene.SetFabric(0, "jersey"), scene.SetSpacing(0.03)).worn()
	tip := frame.Figure.Measurements.ShoulderTip
	for _, side := range []float32{1, -1} {
		if !slices.ContainsFunc(frame.Points, func(p mgl32.Vec3) bool { return side*p.X() > 0.05 && p.Y() > tip.Y() }) {
			t.Errorf("no strap is on the shoulder on side %g", side)
		}
	}
	if len(frame.Outfit.elastics()) > 0 {
		t.Error("it was given elastic")
	}
}

func TestAnOpenJacketHasNoWaist(t *testing.T) {
	var jacket sketch
	jacket.panel("back", [3]float64{0, 136, -22}, 180, [][2]float64{{25, -70}, {25, -20}, {18, 0}, {-18, 0}, {-25, -20}, {-25, -70}}...)
	jacket.panel("front", [3]float64{0, 136, 22}, 0, [][2]float64{{25, -70}, {25, -20}, {18, 0}, {2, -70}}...)
	jacket.sew("front", 0, "back", 4)
	if f := dress(t, scene.Wear(jacket.file(t))); len(f.dresser.hands[0].levels) > 0 {
		t.Error("its one opening, which runs from neck to hem, is being drawn to the waist")
	}
}

func TestAHoodStaysUp(t *testing.T) {
	t.Parallel()
	hoodie := vest(45)
	// One half of the hood is sewn to the front of the neck and the other to the back, so it is closed all round.
	half := [][2]float64{{17, 0}, {19, 38}, {-19, 38}, {-17, 0}}
	hoodie.panel("hood front", [3]float64{0, 142, 22}, 0, half...)
	hoodie.panel("hood back", [3]float64{0, 142, -22}, 180, half...)
	for edge := range 3 {
		hoodie.sew("hood front", edge, "hood back", 2-edge)
	}
	hoodie.sew("hood front", 3, "front", 4)
	hoodie.sew("hood back", 3, "back", 4)
	f := dress(t, scene.Wear(hoodie.file(t)), scene.SetSpacing(0.03))
	if len(f.dresser.hands[0].hood) == 0 {
		t.Error("no seam was taken for the hood's")
	}
	if frame := f.worn(); frame.top() < frame.Figure.Measurements.Height {
		t.Errorf("its top is at %.3f m", frame.top())
	}
}

func TestLayersStartUncrossedAndEndSo(t *testing.T) {
	for _, layers := range [][]string{{"skirt", "t-shirt"}, {"t-shirt", "skirt"}} {
		t.Run(strings.Join(layers, " under "), func(t *testing.T) {
			t.Parallel()
			f := dress(t, scene.Wear(layers...), scene.SetSpacing(0.03))
			for len(f.outfit.Garments) < 2 {
				f.Step()
			}
			f.Step()
			hung := f.solver.Crossings()
			if f.worn(); hung > 0 || f.solver.Crossings() > 0 {
				t.Errorf("%d crossings once the outer one is hung up, and %d at rest", hung, f.solver.Crossings())
			}
		})
	}
}

func TestANewSpacingKeepsTheDrape(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt"), scene.SetSpacing(0.03))
	coarse := f.worn()
	movedSince := func(frame *Frame) (mean float32) {
		for v, p := range coarse.Points {
			same, _ := frame.Outfit.VertexAt(coarse.Outfit.clothPoint(int32(v)))
			mean += frame.Points[same].Sub(p).Len() / float32(len(coarse.Points))
		}
		return mean
	}
	carried := f.edit(scene.SetSpacing(0.015)).frame()
	if moved := movedSince(carried); len(carried.Points) < 3*len(coarse.Points) || carried.Phase != Draping || moved > 0.0075 {
		t.Errorf("%d vertices became %d, %.1f mm off and %v", len(coarse.Points), len(carried.Points), 1000*moved, carried.Phase)
	}
	if fine := f.worn(); movedSince(fine) > 0.025 || mgl32.Abs(fine.top()-coarse.top()) > 0.005 {
		t.Errorf("it has settled %.1f mm off, with its top at %.3f m and not %.3f", 1000*movedSince(fine), fine.top(), coarse.top())
	}
}

func TestAFineMeshIsSewnCoarse(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), scene.SetSpacing(0.012))
	sewn := len(f.outfit.Flat)
	if worn := len(f.worn().Points); worn < 2*sewn {
		t.Errorf("it was sewn with %d vertices and is worn with %d", sewn, worn)
	}
}

func TestSleevesFollowTheArmsIntoAPoseChosenBeforeOrAfterSewing(t *testing.T) {
	t.Parallel()
	shirt := []scene.Edit{scene.Wear("t-shirt"), scene.SetSpacing(0.03)}
	moved := dress(t, shirt...)
	lowered := moved.worn()
	raised := moved.edit(scene.SetPose("t-pose")).worn()
	if raised.Outfit != lowered.Outfit {
		t.Error("the shirt was sewn again")
	}
	for how, frame := range map[string]*Frame{"moved": raised, "sewn": dress(t, append(shirt, scene.SetPose("t-pose"))...).worn()} {
		for _, x := range []float32{0.23, -0.23} {
			for _, y := range []float32{1, 2} { // from below the arm, and from above
				origin := mgl32.Vec3{x, y, frame.Figure.Measurements.ArmCentre.Z()}
				if hit, ok := frame.PickCloth(Ray{origin, up.Mul(3 - 2*y)}); !ok || !strings.Contains(hit.At.Piece, "sleeve") {
					t.Errorf("%s: from %v, no sleeve covers the arm", how, origin)
				}
			}
		}
	}
}

func TestASkirtCaughtOnTheFeetHasFallenOff(t *testing.T) {
	t.Parallel()
	var tube sketch
	outline := [][2]float64{{28, -20}, {28, 0}, {-28, 0}, {-28, -20}}
	tube.panel("front", [3]float64{0, 100, 22}, 0, outline...)
	tube.panel("back", [3]float64{0, 100, -22}, 180, outline...)
	tube.sew("front", 0, "back", 2)
	tube.sew("front", 2, "back", 0)
	frame := dress(t, scene.Wear(tube.file(t)), scene.SetFloor(false), scene.SetSpacing(0.04)).after(4)
	if frame.top() < 0 || !frame.Readings.FellOff {
		t.Errorf("its top is at %.2f m: %+v", frame.top(), frame.Readings)
	}
}

func TestPilesOfPiecesOrGarmentsAreRefused(t *testing.T) {
	var pile sketch
	for i := range deepestPile + 1 {
		pile.panel(fmt.Sprintf("patch %02d", i), [3]float64{}, 0, [][2]float64{{0, 0}, {10, 0}, {0, 10}}...)
	}
	for want, garments := range map[string][]string{
		`sketch.json: piece "patch 12" hangs in the same place as "patch 00"`: {pile.file(t)},
		"9 garments are over the limit of 8":                                  slices.Repeat([]string{"skirt"}, 9),
	} {
		history := scene.NewHistory(scene.Default())
		history.Do(scene.Wear(garments...))
		if _, err := Start(history.Scene()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABlouseHangsFromItsShouldersBeforeFrictionComesOn(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("blouse"), scene.SetFabric(0, "charmeuse"))
	for !f.dresser.done() {
		f.Step()
	}
	held := geom.Centroid(f.frame().Points)
	if drop := held.Y() - geom.Centroid(f.worn().Points).Y(); drop > 0.015 {
		t.Errorf("it drops %.0f mm once it is let go, and will crumple", 1000*drop)
	}
}

func TestTrousersCloseOverAShirtWithoutDraggingItUpOrTurningTheirBandDown(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt", "trousers"), scene.SetSpacing(0.03))
	for len(f.outfit.Garments) < 2 {
		f.Step()
	}
	bounds := func(frame *Frame, vertices Span) (low, high mgl32.Vec3) {
		return geom.Bounds(frame.Points[vertices.Start:vertices.End])
	}
	shirt := f.outfit.Garments[0].Vertices
	hung, _ := bounds(f.frame(), shirt)
	frame := f.on()
	if hem, _ := bounds(frame, shirt); hem.Y() > hung.Y()+0.015 {
		t.Errorf("the shirt's hem has risen from %.3f to %.3f m", hung.Y(), hem.Y())
	}
	for _, piece := range frame.Outfit.Garments[1].Pieces {
		if _, top := bounds(frame, piece.Vertices); strings.HasPrefix(piece.Part, "trousers") && top.Y() > frame.Figure.Measurements.WaistHeight-0.015 {
			t.Errorf("%s reaches %.3f m, where the band should be", piece.Name, top.Y())
		}
	}
}
