//go:build sweep

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// TestRigSweep holds exports to the Khronos validator, and to Blender's playing of them.
//
//	make rigs CASE=dress KEEP=out
func TestRigSweep(t *testing.T) {
	for _, c := range []struct{ out, flags string }{
		{"cape.glb", "cape"},
		{"skirt.gltf", "skirt --motion turn"},
		{"banner.glb", "testdata/banner.obj"},
		{"draped-skirt.glb", "--garment skirt --print gingham"},
		{"dress.glb", "--garment dress --accessory belt --print daisies,placed,embroidered"},
		{"t-shirt-and-trousers.glb", "--garment trousers --garment t-shirt --body man"},
		{"cape-5x7.glb", "data/rigs/cape-5x7.glb --radius 0.16"},
		{"cape-5x7-worn.glb", "data/rigs/cape-5x7.glb --body woman --quality low"},
		{"CesiumMan.glb", "data/rigs/CesiumMan.glb"},
		{"SimpleSkin.gltf", "data/rigs/SimpleSkin.gltf --columns 3"},
	} {
		name := strings.TrimSuffix(c.out, filepath.Ext(c.out))
		t.Run(name, func(t *testing.T) {
			args, dir := strings.Fields(c.flags), cmp.Or(os.Getenv("PINTUCK_KEEP"), t.TempDir())
			if strings.HasPrefix(args[0], "data/") {
				args[0] = reference.Path(t, args[0])
			}
			if err := os.MkdirAll(dir, 0o755); err != nil {
				t.Fatal(err)
			}
			out, prefix := filepath.Join(dir, c.out), filepath.Join(dir, name)
			if status := Run(append([]string{"rig", "--out", out, "--save", prefix + ".pintuck"}, args...)); status != 0 {
				t.Fatalf("it ended with status %d", status)
			}
			if verdict := judge(t, "node", "testdata/validate.js", out); verdict != "0 errors, 0 warnings, 1 animations\n" {
				t.Error(verdict)
			}
			compareWithBlender(t, out, prefix)
		})
	}
}

func judge(t *testing.T, program string, args ...string) string {
	t.Helper()
	said, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, said)
	}
	return string(said)
}

// compareWithBlender bakes the saved scene afresh, so that what Blender is compared with never went through a glTF file.
func compareWithBlender(t *testing.T, out, prefix string) {
	sc, err := scenefile.Open(prefix + ".pintuck")
	if err != nil {
		t.Fatal(err)
	}
	baked, err := bonecloth.Bake(t.Context(), sc, 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	model, last := baked.Cloth.Model, len(baked.Animation.Frames)-1
	frames := []int{0, last / 3, last * 3 / 5, last}
	args := []string{"-b", "--python-exit-code", "1", "-P", "testdata/play.py", "--", out, prefix}
	judge(t, "blender", append(args, strings.Fields(strings.Trim(fmt.Sprint(frames), "[]"))...)...)
	var played struct {
		Rest   []mgl32.Vec3
		Frames [][]mgl32.Vec3
	}
	text, err := os.ReadFile(prefix + ".json")
	if err := cmp.Or(err, json.Unmarshal(text, &played)); err != nil || len(played.Rest) != len(model.Points) {
		t.Fatalf("Blender has %d of %d vertices (%v)", len(played.Rest), len(model.Points), err)
	}
	tree, ours := geom.NewPointTree(model.Points), make([]mgl32.Vec3, len(model.Points))
	var worst, furthest float32
	for i, frame := range frames {
		model.Skin(baked.Animation.Frames[frame], ours, nil)
		for v, rest := range played.Rest { // Blender numbers the vertices in its own way
			off := float32(mgl32.MaxValue)
			for _, near := range tree.Nearest(rest, 1e-5, make([]geom.Near, 0, 8)) {
				off = min(off, ours[near.Index].Sub(played.Frames[i][v]).Len())
			}
			worst, furthest = max(worst, off), max(furthest, played.Frames[i][v].Sub(played.Frames[0][v]).Len())
		}
	}
	t.Logf("Blender's vertices move by up to %.2f m, and are within %.4f mm of ours", furthest, 1000*worst)
	if !(worst < 1e-4) || furthest < 0.02 {
		t.Error("they should move by 2 cm or more, and be within 0.1 mm")
	}
}
