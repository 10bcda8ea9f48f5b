package scenefile

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestARigTravelsWithItsMaterialsAndABodyWithout(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"flag.obj": "mtllib flag.mtl\nmtllib lost.mtl\n", "me.obj": "mtllib flag.mtl\n", "flag.mtl": "newmtl a\nmap_Kd a.png\n", "a.png": "picture",
		"cape.gltf": `{"images": [{"uri": "a.png"}]}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, source := range []string{"flag.obj", "cape.gltf"} {
		history := scene.NewHistory(scene.Default())
		history.Do(scene.SetBody(filepath.Join(dir, "me.obj")))
		history.Do(scene.OpenRig(scene.NewRig(filepath.Join(dir, source))))
		opened := must(Decode("a.pintuck", must(Encode(history.Scene()))(t)))(t)
		pictured := func(mesh string) bool { return exists(filepath.Join(filepath.Dir(mesh), "a.png")) }
		if !pictured(opened.Workrooms.Rig.Source) || pictured(opened.Body.Source) {
			t.Errorf("with %s, the rig is at %s and the body at %s", source, opened.Workrooms.Rig.Source, opened.Body.Source)
		}
	}
}
