//go:build sweep

package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
)

// TestMaterialSweep holds garment.glb to the Khronos validator, and to Blender's showing of its textures.
//
//	make materials CASE=denim KEEP=out
func TestMaterialSweep(t *testing.T) {
	const sheen, anisotropy = "KHR_materials_sheen", "KHR_materials_anisotropy"
	root := cmp.Or(os.Getenv("PINTUCK_KEEP"), t.TempDir())
	run := func(t *testing.T, line string) {
		if status := Run(strings.Fields(strings.ReplaceAll(line, "ROOT", root))); status != 0 {
			t.Fatalf("%s ended with status %d", line, status)
		}
	}
	run(t, "paint ../../../docs/reference/samples.strokes --out ROOT/ink.png")
	run(t, "swatch ROOT/ink.png --tiles --keep-light --keep-specks --out ROOT/scan")
	for _, c := range []struct{ name, flags, extension string }{
		{"denim", "--fabric denim", sheen},
		{"charmeuse", "--fabric charmeuse", anisotropy},
		{"tulle", "--fabric tulle", sheen},
		{"leather", "--fabric leather --accessory brass-zip", ""},
		{"velvet", "--fabric velvet --print daisies --accessory bow", anisotropy},
		{"chiffon", "--fabric chiffon --print floral,half-drop", sheen},
		{"trimmed", "--garment shirt --fabric linen --print dots,embroidered --accessory patch-pocket --accessory belt", sheen},
		{"scanned", "--fabric ROOT/scan/fabric.json", sheen},
	} {
		t.Run(c.name, func(t *testing.T) {
			run(t, "drape --out ROOT/"+c.name+" "+c.flags)
			path := filepath.Join(root, c.name, "garment.glb")
			if verdict := judge(t, "node", "testdata/validate.js", path); verdict != "0 errors, 0 warnings, 0 animations\n" {
				t.Error(verdict)
			}
			doc, err := gltf.Open(path)
			if err != nil || c.extension != "" && !slices.Contains(doc.ExtensionsUsed, c.extension) {
				t.Fatalf("it lacks %s (%v)", c.extension, err)
			}
			var readable int
			var change float64
			_, result, _ := strings.Cut(judge(t, "blender", "-b", "--python-exit-code", "1", "-P", "testdata/textures.py", "--", path, filepath.Join(root, c.name)), "RESULT")
			if _, err := fmt.Sscan(result, &readable, &change); err != nil || readable < 2 || change < 0.02 {
				t.Errorf("Blender reads %d of its %d pictures, and they change its rendering by %g (%v)", readable, len(doc.Images), change, err)
			}
		})
	}
}
