package meshio

import (
	"bytes"
	"encoding/binary"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// format is the parsers of one kind of file. Any may be nil but that of the mesh.
type format struct {
	check userfile.Check
	mesh  func([]byte) (*Mesh, error)
	model func([]byte) (*Model, error)
}

// fuzz checks that any file gives one line of error, or a mesh and a model that are safe to use.
func (of format) fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if of.check != nil && of.check(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))) != nil {
			return
		}
		if mesh, err := of.mesh(data); accepted(t, err) {
			wantSound(t, mesh.Points, mesh.Triangles)
			if _, err := mesh.Mend(); accepted(t, err) {
				wantSound(t, mesh.Points, mesh.Triangles)
			}
		}
		if of.model == nil {
			return
		}
		if model, err := of.model(data); accepted(t, err) && len(model.Triangles) > 0 {
			wantSoundModel(t, model)
		}
	})
}

func accepted(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && (len(err.Error()) > 1000 || strings.ContainsAny(err.Error(), "\r\n")) {
		t.Errorf("the error is %q", err)
	}
	return err == nil
}

func wantSound(t *testing.T, points []mgl32.Vec3, triangles [][3]int32) {
	t.Helper()
	outside := func(f [3]int32) bool { return slices.Min(f[:]) < 0 || int(slices.Max(f[:])) >= len(points) }
	if len(points) == 0 || slices.ContainsFunc(points, unreal) || slices.ContainsFunc(triangles, outside) {
		t.Fatalf("got the points %v and the triangles %v", points, triangles)
	}
}

func wantSoundModel(t *testing.T, m *Model) {
	t.Helper()
	wantSound(t, m.Points, m.Triangles)
	wantSound(t, m.Normals, m.Triangles)
	for _, count := range []int{len(m.Normals), len(m.UVs), len(m.SecondUVs), len(m.Colours), len(m.Weights)} {
		if count != 0 && count != len(m.Points) {
			t.Fatalf("an attribute has %d values for %d points", count, len(m.Points))
		}
	}
	for j, joint := range m.Joints {
		if joint.Parent >= j || unreal(joint.Rest.Position) || unreal(joint.Rest.Rotation.V) {
			t.Fatalf("joint %d is %+v", j, joint)
		}
	}
	m.Skin(m.RestPoses(), slices.Clone(m.Points), nil)
	accepted(t, m.WriteGLTF(io.Discard, Animation{}, true))
}

func FuzzOBJ(f *testing.F) {
	model := func(text []byte) (*Model, error) {
		var surface objSurface
		model, err := surface.parse(text)
		if err != nil {
			return nil, err
		}
		return model, model.paint(surface.materials, text, func(string) ([]byte, error) { return []byte(flagMTL), nil })
	}
	format{nil, parseOBJ, model}.fuzz(f, with(objText, "2.0", "3e38", "3.0", "-3e38"), with(flagOBJ, "0 3 4", "3e38 3e38 1e-45"),
		objText, flagOBJ, "v 0,5 0 0\rv 1 0 0\rv 1 1 0\rv 0 1 1e-3\rf -4 -3 \\\r-2 -1")
}

func FuzzPLY(f *testing.F) {
	format{checkPLY, parsePLY, nil}.fuzz(f, plyText, plyBinary(binary.LittleEndian), plyBinary(binary.BigEndian))
}

func FuzzSTL(f *testing.F) { format{mesh: parseSTL}.fuzz(f, stlText(), stlBinary("solid")) }

func FuzzXYZ(f *testing.F) {
	format{mesh: parseXYZ}.fuzz(f, xyzText, "id;Z [m];X;Y\n1;\"2,5\";3;-nan\n", "2\n1 2 3\n// more\n4 5 6\n")
}

func FuzzGLTF(f *testing.F) {
	var skinned, packed strings.Builder
	for _, out := range []*strings.Builder{&skinned, &packed} {
		if err := elbow().WriteGLTF(out, Animation{}, out == &packed); err != nil {
			f.Fatal(err)
		}
	}
	folder := f.TempDir()
	path := filepath.Join(folder, "a.gltf")
	mesh := func(data []byte) (*Mesh, error) { return decodeGLTF(path, data, parseGLTFMesh) }
	model := func(data []byte) (*Model, error) {
		return decodeGLTF(path, data, func(doc *gltf.Document, place *string) (*Model, error) { return parseGLTFModel(doc, folder, place) })
	}
	format{checkGLTF, mesh, model}.fuzz(f, with(gltfText, gltfNodes, `{"mesh": 0, "scale": [1e30, 1e-30, 0], "rotation": [0, 0, 0, 1e-200]}`),
		gltfText, glb(gltfData), skinned.String(), packed.String())
}

func FuzzMTL(f *testing.F) {
	f.Add([]byte(flagMTL))
	f.Add([]byte("newmtl a\nmap_Kd -clamp on ../maps/a%20b.png\nKd 0,5 1 1"))
	f.Fuzz(func(t *testing.T, text []byte) {
		materials := map[string]mtlMaterial{}
		parseMTL(text, "looks", materials)
		for _, m := range materials {
			if m.picture != "" && !filepath.IsLocal(m.picture) || m.colour != nil && unreal(*m.colour) {
				t.Errorf("got the picture %q and the colour %v", m.picture, m.colour)
			}
		}
	})
}
