package scene

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// undoAll returns the names of the steps it took back, newest first.
func undoAll(h *History) (names []string) {
	for h.UndoName() != "" {
		names = append(names, h.UndoName())
		h.Undo()
	}
	return names
}

func wantSteps(t *testing.T, h *History, want ...string) {
	t.Helper()
	if got := undoAll(h); !slices.Equal(got, want) {
		t.Errorf("undid %q, want %q", got, want)
	}
}

func TestADragIsOneStep(t *testing.T) {
	h := NewHistory(Default())
	for _, drag := range [][]float32{{0.1, 0.2, 0.3}, {0.4, 0.5}} {
		for _, value := range drag {
			h.Drag(SetMeasure(measure.Waist, value))
		}
		h.EndDrag()
	}
	h.Undo()
	if got := h.Scene().Body.Asked[measure.Waist]; got != 0.3 {
		t.Errorf("waist is %v after one undo, want 0.3, where the first drag ended", got)
	}
	wantSteps(t, h, "Change measurement")
}

func TestWhatChangesNothingIsNoStep(t *testing.T) {
	h := NewHistory(Default())
	for _, e := range []Edit{
		SetBody("woman"), Wear("dress"), Recut(), SetMeasure(measure.Waist, 0), ResetShape(), SetFabric(0, ""), SetFabric(3, "velvet"),
		SetSpacing(DefaultSpacing), AddPin(Pin{Cloth: ClothPoint{Garment: 1}}), MovePin(Pin{ID: 1}), RemovePin(1), RemoveAllPins(),
		RemoveLayer(0), MoveLayer(0, 0), SetPieceFabric(0, "", "collar"), SetElastic(0, Hem, Elastic{}), PressFolds(0, 0), SetWind(0), SetFloor(true),
	} {
		h.Do(e)
	}
	h.Drag(SetMeasure(measure.Waist, 1))
	h.Drag(SetMeasure(measure.Waist, 0))
	wantSteps(t, h)
}

func TestANewEditEndsRedo(t *testing.T) {
	h := NewHistory(Default())
	h.Do(Wear("skirt"))
	h.Undo()
	if got := h.RedoName(); got != "Change garment" {
		t.Errorf("redo is %q, want the garment change", got)
	}
	h.Do(SetFabric(0, "velvet"))
	h.Redo()
	if got := h.Scene().Garments[0].Source; got != "dress" || h.RedoName() != "" {
		t.Errorf("wears %s with %q to redo, want the dress and nothing", got, h.RedoName())
	}
}

func TestSceneIsACopy(t *testing.T) {
	h := NewHistory(Default())
	h.Scene().Garments[0].Source = "skirt"
	if !h.Scene().Equal(Default()) {
		t.Error("changing a returned scene changed the history")
	}
}

func TestRetract(t *testing.T) {
	t.Run("an edit and those made on top of it", func(t *testing.T) {
		h := NewHistory(Default())
		h.Do(SetFabric(0, "velvet"))
		shown := h.Scene()
		h.Do(Wear("damaged.json"))
		h.Do(SetSpacing(0.01))
		h.Retract(h.Scene(), shown)
		if !h.Scene().Equal(shown) || h.RedoName() != "" {
			t.Errorf("at %+v with %q to redo, want the scene shown and nothing", h.Scene(), h.RedoName())
		}
		wantSteps(t, h, "Change fabric")
	})
	t.Run("an edit that a later one replaced", func(t *testing.T) {
		h := NewHistory(Default())
		h.Do(Wear("damaged.json"))
		refused := h.Scene()
		h.Do(Wear("skirt"))
		h.Retract(refused, Default())
		if got := h.Scene().Garments[0].Source; got != "skirt" {
			t.Errorf("wears %s, want the skirt", got)
		}
		wantSteps(t, h, "Change garment")
	})
	t.Run("an undo to a file that has gone", func(t *testing.T) {
		h := NewHistory(Default())
		h.Do(Wear("gone.json"))
		h.Do(Wear("skirt"))
		shown := h.Scene()
		h.Undo()
		h.Retract(h.Scene(), shown)
		if !h.Scene().Equal(shown) {
			t.Errorf("at %+v, want the scene shown", h.Scene())
		}
		wantSteps(t, h, "Change garment")
	})
	t.Run("the end of a drag", func(t *testing.T) {
		h := NewHistory(Default())
		h.Drag(SetMeasure(measure.Waist, 1))
		shown := h.Scene()
		h.Drag(SetMeasure(measure.Waist, 2))
		h.Retract(h.Scene(), shown)
		if !h.Scene().Equal(shown) {
			t.Errorf("at %+v, want the scene shown", h.Scene())
		}
		wantSteps(t, h, "Change measurement")
	})
}

func randomEdit(r *rand.Rand) Edit {
	pick := func(names ...string) string { return names[r.IntN(len(names))] }
	pin := Pin{ID: r.IntN(4), Cloth: ClothPoint{Garment: r.IntN(2)}, OnBody: r.IntN(2) == 0, Point: mgl32.Vec3{r.Float32()}}
	edits := []Edit{
		SetBody(pick("woman", "man")), SetMeasure(measure.Kind(r.IntN(2)), float32(r.IntN(3))), ResetShape(),
		SetRow(r.IntN(2)), SetFitted(r.IntN(2) == 0), SetBetas([]float32{float32(r.IntN(2)), float32(r.IntN(2))}), SetMass(float32(r.IntN(2))),
		ChangeSegment(SegmentChange{pick("head", "thorax"), float32(r.IntN(3)), float32(r.IntN(2))}), CutFor(r.IntN(2), pick("160/68A", "woman")),
		SetPose(pick("", "sit")), SetJoints(body.Pose{{r.Float32()}}), SetMotion(pick("", "walk")), HoldMotion(r.Float64()), PlayMotion(0),
		Wear(pick("dress", "skirt")), Wear("t-shirt", "skirt"), Recut(), SetFabric(r.IntN(2), pick("", "velvet")),
		SetSpacing(0.01 * float32(1+r.IntN(2))), AddPin(pin), AddPin(pin), MovePin(pin), RemovePin(pin.ID), RemoveAllPins(),
		AddLayer(r.IntN(3), "blouse"), RemoveLayer(r.IntN(3)), MoveLayer(r.IntN(3), r.IntN(3)), ChangeGarment(r.IntN(2), "pleated"),
		SetPieceFabric(r.IntN(2), pick("", "denim", "velvet"), pick("collar", "sleeve")), PressFolds(r.IntN(2), float32(r.IntN(2))),
		SetElastic(r.IntN(2), Opening(r.IntN(4)), Elastic{Chosen: r.IntN(2) == 0}),
		SetWind(float32(r.IntN(2))), TurnWind(float32(r.IntN(2))), SetDrag(float32(r.IntN(3))), SetFloor(r.IntN(2) == 0),
	}
	return edits[r.IntN(len(edits))]
}

func TestAnySequenceCanBeUndoneAndRedone(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		h := NewHistory(Default())
		for range 40 {
			switch r.IntN(8) {
			case 0:
				h.Undo()
			case 1:
				h.Redo()
			case 2, 3:
				h.Drag(randomEdit(r))
			case 4:
				shown := h.Scene()
				h.Do(Wear("damaged.json"))
				h.Retract(h.Scene(), shown)
			default:
				h.Do(randomEdit(r))
			}
		}
		last := h.Scene()
		for _, pin := range last.Pins {
			if !last.wears(pin.Cloth.Garment) {
				t.Fatalf("seed %d: pin %d is on a garment that is not worn", seed, pin.ID)
			}
		}
		undone := undoAll(h)
		if !h.Scene().Equal(Default()) {
			t.Fatalf("seed %d: undoing everything gave %+v", seed, h.Scene())
		}
		for range undone {
			h.Redo()
		}
		if !h.Scene().Equal(last) {
			t.Fatalf("seed %d: redoing everything gave %+v, want %+v", seed, h.Scene(), last)
		}
	}
}

func TestOnlyTheLatestEditsAreRemembered(t *testing.T) {
	const forgotten = 5
	h := NewHistory(Default())
	for nth := 1; nth <= mostUndos+forgotten; nth++ {
		h.Do(SetWind(float32(nth) / 1000))
	}
	if undone := len(undoAll(h)); undone != mostUndos || h.Scene().Room.Wind != forgotten/1000.0 {
		t.Errorf("%d edits were undone, back to a wind of %v m/s", undone, h.Scene().Room.Wind)
	}
}

func TestAnEditLetsGoOfTheStepsThatCouldBeRedone(t *testing.T) {
	h := NewHistory(Default())
	h.Do(SetWind(1))
	h.Do(SetWind(2))
	h.NoteDrape(&Drape{Pieces: make([]DrapedPiece, 1)})
	lying := weak.Make(h.Scene().Drape)
	undoAll(h)
	if runtime.GC(); lying.Value() == nil {
		t.Fatal("the drape was lost while its step could still be redone")
	}
	h.Do(SetWind(3))
	if runtime.GC(); lying.Value() != nil {
		t.Error("the drape of a step that can no longer be redone is still in memory")
	}
	runtime.KeepAlive(h)
}
