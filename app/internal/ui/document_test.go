//go:build cgo && linux

package ui

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// TestWorkIsKeptInTheRealWindow is one sitting. Each part starts from what the one before left.
func TestWorkIsKeptInTheRealWindow(t *testing.T) {
	first := scene.Default()
	first.Garments[0].Source, first.Spacing = "skirt", 0.05
	d := sitDown(t, first)
	d.withoutDialogs()
	d.until("the skirt is at rest", func() bool { return d.frame().Phase == drape.Settled })
	path := filepath.Join(t.TempDir(), "summer.pintuck")

	d.keepAndFlipVersions()
	d.saveWhenAsked(path)
	d.refuseDamagedScenes(path)
	d.reopenDraped(path)
	d.recoverAfterACrash(path)

	d.window.SetShouldClose(true) // as the close button does
	d.until("closing asks first", func() bool { return d.prompt != nil })
	d.click("answer Save")
	d.until("the window is to close", func() bool { return d.leaving })
	if sc, err := scenefile.Open(path); err != nil || sc.Room.Wind != 1 {
		t.Errorf("the recovered work was saved as %+v, %v", sc, err)
	}
}

// withoutDialogs leaves xdotool as the only program to be found.
func (d *desk) withoutDialogs() {
	dir := d.t.TempDir()
	xdotool, _ := exec.LookPath("xdotool")
	if err := os.Symlink(xdotool, filepath.Join(dir, "xdotool")); err != nil {
		d.t.Fatal(err)
	}
	d.t.Setenv("PATH", dir)
}

func (d *desk) typeAnswer(field, text string) {
	d.t.Helper()
	d.until("the keyboard is in "+field, func() bool { return d.typing.name == field })
	d.do("type %s", text)
	d.do("key Return")
}

func (d *desk) keepAndFlipVersions() {
	d.do("key ctrl+k")
	d.typeAnswer("version name", "Plain")
	d.until("the version is kept", func() bool { return d.scene.Current == "Plain" })

	felt := filepath.Join(d.t.TempDir(), "felt.json")
	if err := os.WriteFile(felt, []byte(`{"weight_gsm": 300, "thickness_mm": 2, "stretch_n_per_m": {"warp": 9000, "weft": 9000},
		"shear_n_per_m": 300, "bending_un_m": {"warp": 90, "weft": 90}}`), 0o600); err != nil {
		d.t.Fatal(err)
	}
	d.input.dropped = []string{felt}
	d.until("the skirt is of felt", func() bool { return d.frame().Outfit.Garments[0].Fabric.Name == "felt" })
	d.click("version Plain")
	d.until("the plain one is back, draped", func() bool { return d.shown.Scene.Current == "Plain" && !d.shown.Scene.Departed() })
	if len(d.scene.Versions) != 2 || d.frame().Phase == drape.Sewing {
		d.t.Fatalf("the cloth is at %v, and the versions are %+v", d.frame().Phase, d.scene.Versions)
	}

	d.click("Versions")
	d.click("name of version Plain, changed")
	d.typeAnswer("name of version Plain, changed", "Felt")
	d.click("choose version Felt")
	d.until("the felt one is back", func() bool { return d.shown.Scene.Current == "Felt" })
	d.do("key Escape")
	d.until("the list is closed, and the work is autosaved", func() bool {
		a := &d.autosaver
		return d.controls["choose version Felt"] == box{} && a.holds != nil && a.holds.Equal(d.scene) && !a.writing && a.due.IsZero()
	})
	_ = os.Remove(felt)
}

func (d *desk) saveWhenAsked(path string) {
	d.do("key ctrl+n")
	d.find("answer Don't save")
	d.do("key ctrl+z key Escape")
	if d.until("Esc cancels", func() bool { return d.prompt == nil }); d.scene.Current != "Felt" || d.window.title != "*Untitled – Pintuck" {
		d.t.Fatalf("the window %q has %+v", d.window.title, d.scene)
	}

	d.do("key ctrl+n")
	d.click("answer Save")
	d.typeAnswer("path", filepath.Join(path, "nowhere"))
	if d.until("a failed save is told of", func() bool { return strings.Contains(d.notice.text, "no such folder") }); d.scene.Current != "Felt" {
		d.t.Fatal("the work was dropped though it was not saved")
	}
	d.do("key ctrl+s")
	d.typeAnswer("path", strings.TrimSuffix(path, scenefile.Extension))
	d.until("it is saved", func() bool { return d.window.title == "summer – Pintuck" && len(d.recent) == 1 })
	if d.autosaver.holds != nil || !d.autosaver.due.IsZero() {
		d.t.Error("saved work still has an autosave, or keeps the window awake")
	}
}

func (d *desk) refuseDamagedScenes(good string) {
	whole, _ := os.ReadFile(good)
	before := d.scene
	for name, text := range map[string]string{
		"cut.pintuck": string(whole[:len(whole)/2]), "scene.json": `{"version": 999}`,
		"unwearable.json": `{"garments": "unwearable.json"}`, // which only cutting it shows
	} {
		path := filepath.Join(d.t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			d.t.Fatal(err)
		}
		d.input.dropped = []string{path}
		if d.until(name+" is refused", func() bool { return strings.Contains(d.notice.text, name) }); !d.scene.Equal(before) || d.document.path != good {
			d.t.Fatalf("the scene is now %+v, of %q", d.scene, d.document.path)
		}
	}

	d.edit(scene.ChangeGarment(0, good)) // which is no pattern
	d.save(nil)
	d.until("the save is done", func() bool { return d.saving == 0 })
	if sc, err := scenefile.Open(good); err != nil || sc.Garments[0].Source != "skirt" {
		d.t.Fatalf("an edit that was about to be refused was saved: %+v, %v", sc, err)
	}
}

func (d *desk) reopenDraped(path string) {
	saved := d.document.saved.Drape.Pieces[0].Points
	d.do("key ctrl+n")
	d.until("a new scene is begun", func() bool { return d.shown.Scene.Equal(scene.Default()) && d.history.UndoName() == "" })
	d.click("File menu")
	d.click("menu item recent " + path)
	d.until("the scene is open", func() bool { return d.shown.Scene.Current == "Felt" })
	if got := d.frame().Outfit.Garments[0].Fabric.Name; got != "felt" || d.frame().Phase == drape.Sewing || d.unsaved() {
		d.t.Errorf("it is of %s and at %v; unsaved is %v", got, d.frame().Phase, d.unsaved())
	}
	for _, was := range saved {
		if !slices.ContainsFunc(d.frame().Points, func(p mgl32.Vec3) bool { return p.Sub(was).Len() < 0.02 }) {
			d.t.Fatalf("no cloth is near %v any more", was)
		}
	}
}

// recoverAfterACrash lets go of the autosave as a crash would, and looks for it as the next start does.
func (d *desk) recoverAfterACrash(path string) {
	saved := d.scene
	d.edit(scene.SetWind(1))
	d.until("the edit is autosaved", func() bool { return d.autosaver.holds != nil && !d.autosaver.writing })
	d.autosaver.file.Leave()
	d.takeUp(saved, newDocument("", &saved))
	d.until("the work is gone", func() bool { return d.shown.Scene.Equal(saved) })
	d.lookBack()
	d.click("answer Recover")
	d.until("the work is back", func() bool { return d.shown.Scene.Room.Wind == 1 })
	if d.document.path != path || !d.unsaved() || len(d.scene.Versions) != 2 || d.frame().Phase == drape.Sewing {
		d.t.Errorf("it is %+v, of %q, at %v", d.scene, d.document.path, d.frame().Phase)
	}
}

func TestATypedPathStartsFromTheFolderOrFromHome(t *testing.T) {
	t.Setenv("HOME", "/home/me")
	for typed, want := range map[string]string{"a b": "/work/a b", ` "/c/d.pintuck" `: "/c/d.pintuck", "~/e": "/home/me/e", "~f": "/work/~f"} {
		if got := typedPath(typed, "/work"); got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}
