package scenefile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %.40q, want %q: %v", path, got, want, err)
	}
}

func TestFilesAreSavedOnceAndAsTheyWereWhenPutOn(t *testing.T) {
	dir := t.TempDir()
	const model = `{"buffers": [{"uri": "parts/my%20skin.bin"}, {"uri": "data:;base64,AA=="}]}`
	write(t, filepath.Join(dir, "parts", "my skin.bin"), "skin")
	tweed, twin := write(t, filepath.Join(dir, "tweed.json"), "tweed"), write(t, filepath.Join(dir, "parts", "tweed.json"), "tweed")
	sc := edited(scene.SetBody(write(t, filepath.Join(dir, "me.gltf"), model)), scene.SetFabric(0, tweed),
		scene.AddVersion("", scrap(1)), scene.SetPieceFabric(0, twin, "sleeve")).Draped(scrap(1))
	var copies Copies
	copies.Keep(Files(sc)...)
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	if _, err := Encode(sc); err == nil || !strings.Contains(err.Error(), "me.gltf: no such file") {
		t.Errorf("with no copies: %v", err)
	}
	write(t, tweed, "something else")

	data := must(copies.encode(sc))(t)
	if names := namesOf(entriesOf(t, data), func(e entry) string { return e.name }); len(names) != 5 {
		t.Errorf("it holds %v, want the text, the body, its buffer, the fabric and the drape", names)
	}
	got := must(Decode("a.pintuck", data))(t)
	holds(t, got.Body.Source, model)
	holds(t, filepath.Join(filepath.Dir(got.Body.Source), "parts", "my skin.bin"), "skin")
	holds(t, got.Garments[0].Fabric, "tweed")
	holds(t, got.Versions[0].Design.Garments[0].Fabric, "tweed")
}

func TestAnSMPLModelIsReferredToAndLookedForBesideTheScene(t *testing.T) {
	model := write(t, filepath.Join(t.TempDir(), "female.npz"), "licensed")
	data := must(Encode(edited(scene.SetBody(model))))(t)
	if len(entriesOf(t, data)) != 1 {
		t.Error("the model was passed on")
	}
	path := write(t, filepath.Join(t.TempDir(), "a.pintuck"), string(data))
	if got := must(Open(path))(t).Body.Source; got != model {
		t.Errorf("the body is %s", got)
	}
	if err := os.Remove(model); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), model+" is missing") {
		t.Errorf("with no model: %v", err)
	}
	if beside := write(t, filepath.Join(filepath.Dir(path), "female.npz"), "theirs"); must(Open(path))(t).Body.Source != beside {
		t.Error("the model beside the scene was not used")
	}
}

func TestAStashedFileHasASafeNameInsideTheCache(t *testing.T) {
	for name, want := range map[string]string{
		"Tweed 夏.json": "Tweed 夏.json", "../../up.png": "up.png", `C:\a\b.obj`: "b.obj", "..": "file", "": "file", "nul.json": "_nul.json",
		"a:b?\n.png": "a_b__.png", strings.Repeat("x", 300) + ".json": strings.Repeat("x", 48) + ".json",
	} {
		path := must(Stash(name, []byte(name)))(t)
		if holds(t, path, name); filepath.Base(path) != want || !strings.HasPrefix(path, xdg.CacheHome) {
			t.Errorf("%q is at %s, want %s", name, path, want)
		}
	}
	path := must(Stash("a.json", []byte("one")))(t)
	write(t, path, "spoilt")
	if must(Stash("a.json", []byte("two")))(t) == path || must(Stash("a.json", []byte("one")))(t) != path {
		t.Error("the path does not go by the contents")
	}
	holds(t, path, "one")
}

func TestTheStashForgetsWhatIsLongUnused(t *testing.T) {
	used, unused := must(Stash("used", []byte("1")))(t), must(Stash("unused", []byte("2")))(t)
	for _, path := range []string{used, unused} {
		_ = os.Chtimes(filepath.Dir(path), time.Time{}, time.Now().AddDate(-1, 0, 0))
	}
	must(Stash("used", []byte("1")))(t)
	if TidyStash(); !exists(used) || exists(unused) {
		t.Errorf("used is there: %v; unused: %v", exists(used), exists(unused))
	}
}

func TestRecentScenesAreTheNewestThatAreStillThere(t *testing.T) {
	var paths []string
	for _, name := range "abcdefgh" {
		paths = append(paths, write(t, filepath.Join(t.TempDir(), string(name)), "scene"))
		NoteRecent(paths[len(paths)-1])
	}
	NoteRecent(paths[4])
	_ = os.Remove(paths[6])
	if got, want := Recent(), []string{paths[4], paths[7], paths[5], paths[3], paths[2]}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
