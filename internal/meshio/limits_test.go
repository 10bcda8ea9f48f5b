package meshio

import (
	"encoding/binary"
	"errors"
	"hash/maphash"
	"io"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// The files that are really as large as a limit are in cmd/pintuck, for `make limits`.
func TestChecksRefuseWhatAHeaderPromisesAndPassTheRest(t *testing.T) {
	twice := func(text string) string {
		return with(text, `"count": 4`, `"count": 5000001`, `"nodes": [0]`, `"nodes": [0, 1]`, gltfNodes, gltfNodes+", "+gltfNodes)
	}
	for name, c := range map[string]struct {
		check userfile.Check
		data  string
		want  error
	}{
		"OBJ": {checkOBJ, objText, nil}, "XYZ": {checkXYZ, xyzText, nil}, "STL": {checkSTL, stlBinary(""), nil},
		"PLY": {checkPLY, plyBinary(binary.BigEndian), nil}, "glTF": {checkGLTF, gltfText, nil}, "GLB": {checkGLTF, glb(gltfData), nil},
		"a damaged PLY":  {checkPLY, "ply", nil},
		"a damaged glTF": {checkGLTF, with(gltfText, `"mesh": 0`, `"mesh": 7`), nil},
		"a large PLY":    {checkPLY, inUTF16(with(plyText, "vertex 4", "vertex 10000001")), errTooManyPoints},
		"a large glTF":   {checkGLTF, twice(gltfText), errTooManyPoints},
		"a large GLB":    {checkGLTF, glbOf(twice(gltfPacked), ""), errTooManyPoints},
		"a large buffer": {checkGLTF, with(gltfText, `"byteLength": 128`, `"byteLength": 1073741825`), errLargeBuffers},
	} {
		if err := c.check(io.NewSectionReader(strings.NewReader(c.data), 0, int64(len(c.data)))); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestEmbeddedDataIsLeftOutHoweverLong(t *testing.T) {
	uri := `"data:a;base64,` + strings.Repeat("A", 3<<20) + `"`
	if got := string(withoutEmbedded(strings.NewReader("[" + uri + ", " + uri + "]"))); got != `["data:a", "data:a"]` {
		t.Errorf("got %.80q", got)
	}
}

func TestPointsThatRepeatAreCountedOnce(t *testing.T) {
	tally := pointTally{seed: maphash.MakeSeed(), hashes: make([]uint64, 8)}
	for i, want := range []int{1, 2, 2, 3, 3, 4, 5, 5} {
		if got := tally.add([]byte{"abacadec"[i]}); got != want {
			t.Errorf("point %d makes %d, want %d", i, got, want)
		}
	}
}
