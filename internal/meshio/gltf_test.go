package meshio

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// The buffer holds the pyramid's points, its faces, and its points again as padded whole numbers.
const (
	gltfNodes  = `{"mesh": 0}`
	gltfPacked = `{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [` + gltfNodes + `],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
"accessors": [
 {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
 {"bufferView": 1, "componentType": 5125, "count": 12, "type": "SCALAR"},
 {"bufferView": 2, "componentType": 5122, "count": 4, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 48},
 {"buffer": 0, "byteOffset": 96, "byteLength": 32, "byteStride": 8}],
"buffers": [{"byteLength": 128}]}`
)

var (
	gltfData = packed(binary.LittleEndian, pyramid, pyramidFaces, []int16{0, 0, 0, 9, 2, 0, 0, 9, 0, 3, 0, 9, -1, 1, 4, 9})
	gltfText = gltfAt("data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString([]byte(gltfData)))
)

func gltfAt(uri string) string {
	return with(gltfPacked, `"byteLength": 128`, fmt.Sprintf(`"byteLength": 128, "uri": %q`, uri))
}

func glb(data string) string { return glbOf(gltfPacked, data) }

func glbOf(text, data string) string {
	text += strings.Repeat(" ", -len(text)&3)
	chunk := func(kind, content string) string {
		return packed(binary.LittleEndian, uint32(len(content))) + kind + content
	}
	chunks := chunk("JSON", text) + chunk("BIN\x00", data)
	return "glTF" + packed(binary.LittleEndian, uint32(2), uint32(12+len(chunks))) + chunks
}

func TestGLTFIsReadAsProgramsSaveIt(t *testing.T) {
	wantPyramids(t, "Scan.GLTF", map[string]string{
		"embedded":          gltfText,
		"BOM and CRLF":      "\ufeff" + with(gltfText, "\n", "\r\n"),
		"binary":            glb(gltfData),
		"no scene":          with(gltfText, `"scene": 0, "scenes": [{"nodes": [0]}],`, ""),
		"a second scene":    with(gltfText, `"scene": 0, "scenes": [`, `"scene": 1, "scenes": [{}, `),
		"quantized":         with(gltfText, `"POSITION": 0`, `"POSITION": 2`),
		"with lines":        with(gltfText, `"indices": 1}`, `"indices": 1}, {"attributes": {"POSITION": 0}, "mode": 1}`),
		"skinned":           with(gltfText, gltfNodes, `{"mesh": 0, "skin": 0, "scale": [5, 5, 5]}`),
		"an absent picture": with(gltfText, `"scene": 0,`, `"scene": 0, "images": [{"uri": "gone.png"}],`),
	})
	wantClouds(t, "scan.gltf", pyramid, map[string]string{"points": with(gltfText, `"indices": 1`, `"mode": 0`)})
}

func TestGLTFNodesPlaceTheirMeshes(t *testing.T) {
	// The apex (-1, 1, 4) is mirrored and doubled to (2, 2, 8), turned about z to (-2, 2, 8), and moved twice.
	mesh, err := readAs(t, "scan.gltf", with(gltfText, gltfNodes, `{"matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 10,0,0,1], "children": [1]},
		{"mesh": 0, "scale": [-2, 2, 2], "rotation": [0, 0, 0.70710678, 0.70710678], "translation": [0, 20, 0]}`))
	if err != nil {
		t.Fatal(err)
	}
	if apex, volume := mesh.Points[3], volumeOf(mesh); apex.Sub(mgl32.Vec3{8, 22, 8}).Len() > 1e-5 || math.Abs(volume-32) > 1e-3 {
		t.Errorf("the apex is at %v and the volume is %g, want (8, 22, 8) and 32", apex, volume)
	}
}

func TestGLTFStripsAndFansAreWoundAsTheStandardSays(t *testing.T) {
	for mode, want := range map[string]string{"5": "[[0 1 2] [1 3 2]]", "6": "[[0 1 2] [0 2 3]]"} {
		mesh, err := readAs(t, "scan.gltf", with(gltfText, `"indices": 1`, `"mode": `+mode))
		if err != nil || fmt.Sprint(mesh.Triangles) != want {
			t.Errorf("mode %s: got %v and %v, want %s", mode, mesh, err, want)
		}
	}
}

func TestGLTFFindsItsBufferBesideIt(t *testing.T) {
	folder := t.TempDir()
	for name, data := range map[string]string{"scan.gltf": gltfAt("my%20scan.bin"), "my scan.bin": gltfData} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if mesh, err := Read(filepath.Join(folder, "scan.gltf")); err != nil || volumeOf(mesh) != 4 {
		t.Errorf("got %v and %v, want the pyramid", mesh, err)
	}
}

func TestGLTFRefusalsNameThePlaceAndTheCause(t *testing.T) {
	whole, chain := glb(gltfData), ""
	for node := range userfile.MaxNesting {
		chain += fmt.Sprintf(`{"children": [%d]},`, node+1)
	}
	wantRefusals(t, "scan.glb", []refusal{
		{"", "empty"},
		{"{}", "no points"},
		{gltfText[:200], "line 4: is cut off"},
		{whole[:10], "cut off"},
		{whole[:len(whole)-1], "a chunk promises 128 bytes and has 127"},
		{with(whole, "glTF\x02", "glTF\x01"), "only glTF 2"},
		{glb(gltfData[:100]), "buffer 0 is cut off"},
		{gltfAt("gone.bin"), "gone.bin"},
		{gltfAt("../scan.bin"), "not a file in the model's folder"},
		{with(gltfText, `"scene": 0,`, `"extensionsRequired": ["KHR_draco_mesh_compression"],`), "compressed with Draco"},
		{with(gltfText, gltfNodes, `{"mesh": 3}`), "refers to something that is not there"},
		{with(gltfText, gltfNodes, `{"children": [0]}`), "its own ancestor"},
		{with(gltfText, gltfNodes, chain+gltfNodes), "deeper than the limit of 64"},
		{with(gltfText, `5126, "count": 4`, `5126, "count": 3`), "mesh 0: a face uses point 3, but the points run from 0 to 2"},
		{with(gltfText, `5126, "count": 4`, `5126, "count": 400`), "mesh 0"},
		{with(gltfText, `5126, "count": 4`, `5126, "count": -4`), "impossible count"},
		{with(gltfText, `5126, "count": 4`, `5126, "count": 10000001`), "limit of 10 million points"},
		{with(gltfText, `"count": 12`, `"count": 60000003`), "limit of 20 million triangles"},
		{with(gltfText, `"POSITION": 0`, `"POSITION": 1`), "do not have 3 coordinates"},
	})
}
