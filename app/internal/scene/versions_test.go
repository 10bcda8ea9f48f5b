package scene

import (
	"reflect"
	"slices"
	"testing"
)

func versionNames(s Scene) (names []string) {
	for _, v := range s.Versions {
		names = append(names, v.Name)
	}
	return names
}

func TestFlippingKeepsChangesAndBringsEachDrapeBack(t *testing.T) {
	lyingAs := func(name string) *Drape { return &Drape{[]DrapedPiece{{Name: name}}} }
	plain, denim, windy := lyingAs("plain"), lyingAs("denim"), lyingAs("windy")
	h := NewHistory(Default())
	h.Do(AddVersion("Plain", nil)) // still being sewn
	h.Do(AddVersion("Plain", plain))
	h.Do(SetFabric(0, "denim"))
	h.Do(UpdateVersion("Plain (2)", denim))
	h.Do(RenameVersion("Plain (2)", " Blue\n denim "))
	h.Do(SetWind(3))
	changed := h.Scene()
	if !changed.Departed() || changed.Current != "Blue denim" {
		t.Fatalf("the scene is %+v", changed)
	}

	h.NoteDrape(windy)
	h.Do(FlipTo("Plain", windy))
	if got := h.Scene(); !got.SameDesign(Default()) || got.Departed() || !slices.Equal(versionNames(got), []string{"Plain", "Blue denim", "Blue denim, changed"}) {
		t.Fatalf("flipped, the scene is %+v", got)
	}
	if h.Undo(); !h.Scene().Equal(changed) || h.Scene().Drape != windy {
		t.Errorf("undone, the scene is %+v", h.Scene())
	}
	h.Redo()

	lying := plain
	for _, want := range []struct {
		name  string
		drape *Drape
	}{{"Blue denim", denim}, {"Blue denim, changed", windy}, {"Plain", plain}} {
		if h.Do(FlipTo(want.name, lying)); !reflect.DeepEqual(h.Scene().Drape, want.drape) || len(h.Scene().Versions) != 3 {
			t.Errorf("at %s, the scene is %+v", want.name, h.Scene())
		}
		lying = want.drape
	}
	if v, _ := h.Scene().Version("Blue denim, changed"); !v.Design.SameDesign(changed) {
		t.Errorf("the changes were kept as %+v", v.Design)
	}
	if h.Do(DeleteVersion("Plain")); h.Scene().Current != "" || !h.Scene().SameDesign(Default()) {
		t.Errorf("with its version deleted, the scene is %+v", h.Scene())
	}
}

func TestAWholeGarmentIsCutForTheWearer(t *testing.T) {
	tall, coat := Body{Source: "man", Betas: []float32{1}}, Garment{Source: "t-shirt", Fabric: "melton", Colour: "#101010", CutFor: Body{Source: "woman"}}
	h := NewHistory(Default())
	h.Do(ReplaceBody(tall))
	h.Do(SetGarment(0, coat))
	h.Do(AddGarment(1, coat))
	want := Default()
	coat.CutFor = tall
	if want.Body, want.Garments = tall, []Garment{coat, coat}; !h.Scene().Equal(want) {
		t.Errorf("got %+v", h.Scene())
	}
}
