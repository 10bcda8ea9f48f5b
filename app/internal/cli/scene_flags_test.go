package cli

import (
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func sceneOf(t *testing.T, flags string) scene.Scene {
	t.Helper()
	var all commands
	line, err := newParser(&all).Parse(strings.Fields("drape --out out " + flags))
	if err != nil {
		t.Fatal(err)
	}
	history := scene.NewHistory(scene.Default())
	all.Drape.Scene.apply(history, line)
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
