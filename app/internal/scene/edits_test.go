package scene

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

func edited(edits ...Edit) Scene {
	h := NewHistory(Default())
	for _, e := range edits {
		h.Do(e)
	}
	return h.Scene()
}

func TestWhichEditsCutForTheBody(t *testing.T) {
	if s := edited(SetMeasure(measure.Waist, 1)); !s.Garments[0].SameCut(Default().Garments[0]) {
		t.Error("a shape change recut the garment")
	}
	for _, e := range []Edit{Recut(), Wear("skirt"), SetBody("man")} {
		if s := edited(SetMeasure(measure.Waist, 1), e); !s.Garments[0].CutFor.Equal(s.Body) {
			t.Errorf("%s: cut for %+v, but worn by %+v", e.name, s.Garments[0].CutFor, s.Body)
		}
	}
}

func TestANewGarmentKeepsTheChosenFabric(t *testing.T) {
	s := edited(SetFabric(0, "velvet"), Wear("t-shirt", "skirt"))
	if inner, outer := s.Garments[0].Fabric, s.Garments[1].Fabric; inner != "velvet" || outer != "" {
		t.Errorf("fabrics are %q and %q, want velvet and the usual one", inner, outer)
	}
}

func TestPinsLastAsLongAsTheirPieces(t *testing.T) {
	for _, c := range []struct {
		name  string
		edits []Edit
		want  int
	}{
		{"shape, fabric and spacing", []Edit{SetMeasure(measure.Waist, 1), SetFabric(0, "velvet"), SetSpacing(0.01)}, 1},
		{"a layer on top", []Edit{Wear("dress", "t-shirt")}, 1},
		{"another garment", []Edit{Wear("skirt")}, 0},
		{"another cut", []Edit{SetMeasure(measure.Waist, 1), Recut()}, 1},
		{"another body", []Edit{SetBody("man")}, 1},
	} {
		if got := len(edited(append([]Edit{AddPin(Pin{})}, c.edits...)...).Pins); got != c.want {
			t.Errorf("%s: %d pins left, want %d", c.name, got, c.want)
		}
	}
}

func TestPinsAreToldApartByID(t *testing.T) {
	front := ClothPoint{Piece: "front"}
	there := mgl32.Vec3{1, 2, 3}
	s := edited(AddPin(Pin{}), AddPin(Pin{Cloth: front}), RemovePin(1), AddPin(Pin{ID: 2}), MovePin(Pin{ID: 2, Point: there}))
	if len(s.Pins) != 2 || s.Pins[0] != (Pin{ID: 2, Cloth: front, Point: there}) || s.Pins[1] != (Pin{ID: 3}) {
		t.Errorf("pins are %+v, want 2 moved on its own cloth and 3 untouched", s.Pins)
	}
}

func TestASizeOutlastsABodyOfThatSize(t *testing.T) {
	for _, edits := range [][]Edit{
		{CutFor(0, "170/88A"), SetBody("170/88A"), SetBody("man")},
		{SetBody("170/88A"), CutFor(0, "170/88A"), SetBody("man")},
	} {
		if got := edited(edits...).Garments[0].CutFor.Source; got != "170/88A" {
			t.Errorf("it is cut for %s", got)
		}
		if got := edited(append(edits, Recut(), SetBody("woman"))...).Garments[0].CutFor.Source; got != "woman" {
			t.Errorf("after a recut it is still cut for %s", got)
		}
	}
}
