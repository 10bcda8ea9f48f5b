package meshio

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// A pyramid of volume 4 that no swap of axes leaves the same.
var (
	pyramid      = []mgl32.Vec3{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}, {-1, 1, 4}}
	pyramidFaces = [][3]int32{{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}
)

func readAs(t *testing.T, name, data string) (*Mesh, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(data), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func packed(order binary.ByteOrder, values ...any) string {
	var data []byte
	for _, value := range values {
		var err error
		if data, err = binary.Append(data, order, value); err != nil {
			panic(err)
		}
	}
	return string(data)
}

func with(text string, oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(text)
}

func inUTF16(text string) string {
	return packed(binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text)))
}

// wantPyramids checks the corners of every face, and their order.
func wantPyramids(t *testing.T, name string, files map[string]string) {
	t.Helper()
	for form, data := range files {
		mesh, err := readAs(t, name, data)
		if err != nil {
			t.Errorf("%s: %v", form, err)
		} else if !slices.EqualFunc(mesh.Triangles, pyramidFaces, func(got, want [3]int32) bool {
			return mesh.Points[got[0]] == pyramid[want[0]] && mesh.Points[got[1]] == pyramid[want[1]] && mesh.Points[got[2]] == pyramid[want[2]]
		}) {
			t.Errorf("%s: got %v and %v", form, mesh.Points, mesh.Triangles)
		}
	}
}

func wantClouds(t *testing.T, name string, want []mgl32.Vec3, files map[string]string) {
	t.Helper()
	for form, data := range files {
		if mesh, err := readAs(t, name, data); err != nil {
			t.Errorf("%s: %v", form, err)
		} else if !slices.Equal(mesh.Points, want) || len(mesh.Triangles) > 0 {
			t.Errorf("%s: got %v and %v", form, mesh.Points, mesh.Triangles)
		}
	}
}

type refusal struct{ data, want string }

func wantRefusals(t *testing.T, name string, refusals []refusal) {
	t.Helper()
	for _, r := range refusals {
		_, err := readAs(t, name, r.data)
		if err == nil || !strings.Contains(err.Error(), name+": ") || !strings.Contains(err.Error(), r.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with the file's name and %q", err, r.want)
		}
	}
}

func volumeOf(m *Mesh) float64 { return geom.Volume(m.Points, m.Triangles) }

func TestADamagedFileGivesAnErrorOrAMeshThatIsSafeToUse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	path := t.TempDir()
	for name, whole := range map[string]string{
		"text.ply": plyText, "binary.ply": plyBinary(binary.LittleEndian), "text.stl": stlText(), "binary.stl": stlBinary(""),
		"a.gltf": gltfText, "a.glb": glb(gltfData), "a.xyz": xyzText,
	} {
		for try := range 400 {
			data := []byte(whole)
			switch at := random.IntN(len(data)); try % 4 {
			case 0:
				data = data[:at]
			case 1:
				data[at] = byte(random.Uint32())
			default:
				at = max(at, at+strings.IndexAny(whole[at:], "0123456789"))
				data = slices.Replace(data, at, at+1, []byte([]string{"-1", "7", "0", "999999", "1e30", "null"}[random.IntN(6)])...)
			}
			if err := os.WriteFile(filepath.Join(path, name), data, 0o600); err != nil {
				t.Fatal(err)
			}
			mesh, err := Read(filepath.Join(path, name))
			if err != nil {
				continue
			}
			wantSound(t, mesh.Points, mesh.Triangles)
			if _, err := mesh.Mend(); err == nil && !(volumeOf(mesh) > 0) {
				t.Fatalf("%q was mended to a volume of %g", data, volumeOf(mesh))
			}
		}
	}
}
