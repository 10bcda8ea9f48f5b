package drape

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

var (
	seeds   = flag.Int("seeds", 6, "how many random fittings to try")
	spacing = flag.Float64("spacing", 0.04, "of the cloth that is tried for drift and at random, m")
)

func TestSettledClothDoesNotDriftInAMinute(t *testing.T) {
	for name, wear := range map[string]func(*testing.T) fitting{
		"pinned": func(t *testing.T) fitting {
			f := dress(t, scene.SetSpacing(float32(*spacing)))
			hem := f.worn().PinAt(f.fromTheFront(0.6))
			hem.Point = hem.Point.Add(mgl32.Vec3{0, 0.2, 0.15})
			return f.edit(scene.AddPin(hem))
		},
		"tight": func(t *testing.T) fitting {
			return dress(t, scene.SetSpacing(float32(*spacing)), scene.Wear("t-shirt"), scene.SetMeasure(measure.Bust, 1.1), scene.SetMeasure(measure.Waist, 0.9))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wear(t).wantNoDrift()
		})
	}
}

func (f fitting) wantNoDrift() {
	before := f.worn()
	var drift float32
	for range 60 {
		for range 60 {
			f.rest.undisturbed = 0 // thick air would hide a creep
			f.Step()
		}
		drift = max(drift, furthestApart(before.Points, f.frame().Points))
	}
	f.t.Logf("drift %.2f mm, at %.0f Pa", 1000*drift, before.Readings.P99Pressure)
	if !(drift < 0.002) {
		f.t.Error("want under 2 mm")
	}
}

func TestAnEditThatTouchesNothingLeavesTheFoldsAlone(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.SetSpacing(0.04))
	before := f.worn()
	if moved := furthestApart(before.Points, f.edit(scene.SetFloor(false)).after(5).Points); moved > 0.001 {
		t.Errorf("the cloth has moved %.1f mm", 1000*moved)
	}
}

func TestRandomHandlingLeavesFiniteClothOutsideTheBody(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			h := newHandler(t, uint64(seed))
			for range 8 {
				h.meddle()
				for range 5 + h.IntN(40) {
					h.Step()
				}
			}
			h.Release()
			for h.Reshaping() || h.phase() == Sewing || !h.dresser.done() {
				h.Step()
			}
			for range 20 {
				h.Step()
			}
			for range 10 { // the cloth is still moving, so one look could be lucky
				h.Step()
				h.wantClothOutsideTheBody()
			}
			if rollbacks := h.frame().Rollbacks; rollbacks > 0 {
				t.Errorf("%d steps came to no finite result", rollbacks)
			}
		})
	}
}

// wantClothOutsideTheBody allows 1 mm, because moving cloth sinks a little while the skin's force catches up.
// A pose that closes an armpit or the groin folds the skin into itself, and there the cloth has nowhere to be.
func (f fitting) wantClothOutsideTheBody() {
	folded := !slices.Contains([]string{"", "a", "t"}, f.scene.Pose.Name)
	for v, p := range f.solver.Points(nil) {
		if gap := f.wearer.obstacle.Nearest(p).Gap; !(p.Len() < 50) || gap <= -1e-3 && (!folded || !f.wearer.figure.skinFacesItselfAt(p)) {
			f.t.Fatalf("vertex %d, at %v, is %.1f mm from the body", v, p, 1000*gap)
		}
	}
}

// skinFacesItselfAt reports whether two places on the skin within 25 mm of p look opposite ways.
func (f *Figure) skinFacesItselfAt(p mgl32.Vec3) bool {
	var normals []mgl32.Vec3
	for v, q := range f.Points {
		if q.Sub(p).Len() < 0.025 {
			normals = append(normals, f.Normals[v])
		}
	}
	return slices.ContainsFunc(normals, func(n mgl32.Vec3) bool {
		return slices.ContainsFunc(normals, func(m mgl32.Vec3) bool { return n.Dot(m) < -0.5 })
	})
}

// handler is a user who does things at random.
type handler struct {
	fitting
	*rand.Rand
}

func newHandler(t *testing.T, seed uint64) handler {
	h := handler{fitting{t: t}, rand.New(rand.NewPCG(seed, 0))}
	garments := []string{oneOf(h, scene.GarmentNames())}
	if h.IntN(3) == 0 {
		garments = append(garments, oneOf(h, scene.GarmentNames()))
	}
	body := oneOf(h, bodies.Names())
	t.Log(garments, "on", body)
	h.fitting = dress(t, scene.SetBody(body), scene.Wear(garments...), scene.SetFabric(0, h.fabric()), scene.SetSpacing(float32(*spacing)))
	for range h.IntN(120) { // so that some are meddled with while they are sewn
		h.Step()
	}
	return h
}

func oneOf[T any](h handler, choices []T) T { return choices[h.IntN(len(choices))] }

// between is as likely to fall in any one decade as in another.
func (h handler) between(least, most float64) float64 {
	return least * math.Pow(most/least, h.Float64())
}

// fabric writes a file for anything from chiffon to leather.
func (h handler) fabric() string {
	stretch, bending := h.between(20, 20000), h.between(0.2, 1000)
	text := fmt.Sprintf(`{"weight_gsm": %.3g, "thickness_mm": 0.5, "stretch_n_per_m": {"warp": %.3g, "weft": %.3g},
		"shear_n_per_m": %.3g, "bending_un_m": {"warp": %.3g, "weft": %.3g}, "friction": %.2f}`,
		h.between(20, 800), stretch, stretch*h.between(0.3, 1), h.between(2, 500), bending, bending*h.between(0.3, 1), h.between(0.05, 1))
	h.t.Log(text)
	return written(h.t, "fabric.json", text)
}

// grab returns a place on the cloth, and a point up to 40 cm off along each axis, which may be inside the body or beyond it.
func (h handler) grab(frame *Frame) (ClothHit, mgl32.Vec3) {
	v := h.IntN(len(frame.Points))
	offset := mgl32.Vec3{h.Float32() - 0.5, h.Float32() - 0.5, h.Float32() - 0.5}.Mul(0.8)
	return ClothHit{At: h.outfit.clothPoint(int32(v)), Point: frame.Points[v]}, frame.Points[v].Add(offset)
}

func (h handler) meddle() {
	frame := h.frame()
	hit, to := h.grab(frame)
	kind := oneOf(h, measure.Kinds())
	reshape := scene.SetMeasure(kind, frame.Figure.Measurements.Values()[kind]*float32(h.between(0.9, 1.2)))
	var edit scene.Edit
	switch h.IntN(15) {
	case 0, 1:
		h.t.Log("pull", hit.Point, "to", to)
		h.Pull(hit.At, to)
		return
	case 2:
		h.Release()
		edit = scene.RemoveAllPins()
	case 3:
		edit = scene.AddPin(frame.PinAt(hit))
	case 4:
		edit = scene.AddPin(scene.Pin{Cloth: hit.At, Point: to})
	case 5, 6:
		edit = reshape
	case 7:
		edit = scene.SetPose(oneOf(h, motion.PoseNames()))
	case 8:
		edit = scene.SetFabric(h.IntN(len(h.scene.Garments)), h.fabric())
	case 9:
		edit = scene.SetSpacing(float32(*spacing * h.between(0.75, 1.25)))
	case 10, 11, 12:
		edit = h.recut()
	case 13:
		edit = scene.Freeze(hit.At.Garment, h.IntN(3) > 0, hit.At.Piece)
	case 14:
		layers := len(h.scene.Garments)
		edit = oneOf(h, []scene.Edit{
			scene.SetBody(oneOf(h, bodies.Names())), scene.RemoveLayer(h.IntN(layers)), scene.MoveLayer(0, layers-1),
			scene.AddAccessory(h.IntN(layers), scene.Accessory{Kind: scene.Belt, Width: 0.04, Undone: h.IntN(3) == 0}),
		})
	}
	h.edit(edit)
	h.t.Logf("step %d: %+v, %q, %d pins, spacing %.3f", h.steps, h.scene.Body.Asked, h.scene.Pose.Name, len(h.pins), h.scene.Spacing)
}

// recut swaps a part for any that can be joined to the others, or moves one of its sliders.
func (h handler) recut() scene.Edit {
	for {
		garments := h.history.Scene().Garments
		layer, slot := h.IntN(len(garments)), oneOf(h, parts.Slots())
		design, _ := garments[layer].Design()
		choice := design[slot]
		if choice.Part == "" || h.IntN(3) > 0 {
			choice.Part = oneOf(h, slot.Parts()).Name
		} else {
			choice.Sliders[oneOf(h, parts.Sliders())] = 2*h.Float32() - 1
		}
		if design.With(slot, choice).Check() == nil {
			h.t.Log("layer", layer, slot, choice)
			return scene.SetPart(layer, slot, choice)
		}
	}
}
