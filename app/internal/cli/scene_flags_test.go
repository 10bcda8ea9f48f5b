package cli

import (
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func sceneOf(t *testing.T, flags string) scene.Scene {
	t.Helper()
	var all commands
	line, err := newParser(&all).Parse(strings.Fields("drape --out out " + flags))
	if err != nil {
		t.Fatal(err)
	}
	history := scene.NewHistory(scene.Default())
	if err := all.Drape.Scene.apply(history, line); err != nil {
		t.Fatal(err)
	}
	return history.Scene()
}

func TestAFabricIsForTheGarmentBeforeItOrForAll(t *testing.T) {
	for flags, want := range map[string]string{
		"":                                   "dress:",
		"--fabric silk":                      "dress:silk",
		"--garment a --garment b --fabric x": "a: b:x",
		"--garment a --fabric x --garment b": "a:x b:",
		"--fabric x --garment a --garment b": "a:x b:x",
		"--fabric x --garment a --fabric y --garment b":   "a:y b:x",
		"--garment=a,b.json --body man --fabric=x,y.json": "a,b.json:x,y.json",
	} {
		var got []string
		for _, g := range sceneOf(t, flags).Garments {
			got = append(got, g.Source+":"+g.Fabric)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", flags, got, want)
		}
	}
}

func TestGarmentsAreCutForTheBodyWhereverItsFlagStands(t *testing.T) {
	got := sceneOf(t, "--garment skirt --spacing 7.5 --body man")
	if got.Body.Source != "man" || got.Garments[0].CutFor.Source != "man" || got.Spacing != 0.0075 {
		t.Errorf("got %+v", got)
	}
}

func TestPiecesElasticsAndFoldsGoWithTheGarmentBeforeThem(t *testing.T) {
	got := sceneOf(t, "--elastic none --garment a --piece collar=x=y.json --piece cuff=z --garment b --elastic Hem=20% --fold 90").Garments
	for i, want := range []scene.Garment{
		{Pieces: []scene.PieceFabric{{Name: "collar", Fabric: "x=y.json"}, {Name: "cuff", Fabric: "z"}}, Elastics: [...]scene.Elastic{scene.Waist: {Chosen: true}, scene.Hem: {}}},
		{Elastics: [...]scene.Elastic{scene.Waist: {Chosen: true}, scene.Hem: {Chosen: true, Shorter: 0.2}}, FoldAngle: 90},
	} {
		if !got[i].SameMake(want) {
			t.Errorf("garment %d is %+v, want %+v", i, got[i], want)
		}
	}
}

func TestTheRoomFollowsItsFlags(t *testing.T) {
	for flags, want := range map[string]scene.Room{
		"":                            {Drag: 2, Floor: true},
		"--wind 2.5 --wind-from Left": {Wind: 2.5, WindFrom: 90, Drag: 2, Floor: true},
		"--wind-from 270° --drag 0":   {WindFrom: -90, Floor: true},
		"--wind-from -45 --no-floor":  {WindFrom: -45, Drag: 2},
	} {
		if got := sceneOf(t, flags).Room; got != want {
			t.Errorf("%q: got %+v, want %+v", flags, got, want)
		}
	}
}

func TestPartsGoWithTheGarmentBeforeThemInAnyOrder(t *testing.T) {
	got := sceneOf(t, "--garment t-shirt --part cuff=rib --part Sleeve=LONG,length=0.5,ease=-1 --garment skirt --part skirt=a,b.json --part waistband=none").Garments
	top, _ := got[0].Design()
	if want := (parts.Choice{Part: "long", Sliders: [...]float32{0.5, -1, 0}}); top[parts.Sleeve] != want || top[parts.Cuff].Part != "rib" {
		t.Errorf("the top is %v", top)
	}
	if skirt, _ := got[1].Design(); skirt != (parts.Design{parts.Skirt: {Part: "a,b.json"}}) {
		t.Errorf("the skirt is %v", skirt)
	}
}

func TestABadPartFlagSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"puff":                   "needs a slot and a part",
		"arm=puff":               `no slot named "arm"; they are bodice, neckline`,
		"sleeve=long,width=1":    `no slider named "width"`,
		"sleeve=long,length=2":   "length must be from -1 to 1",
		"sleeve=long,length=NaN": "length must be from -1 to 1",
		"skirt=a.json,ease=1":    "has no sliders",
		"neckline=crew,flare=1":  "has no flare slider",
	} {
		if err := new(partFlag).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
