package meshio

import (
	"bytes"
	"strings"
	"testing"
)

const objText = "v 0 0 0\nv 2.0 0 0\nv 0 3.0 0\nv -1 1 4\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"

func TestOBJIsReadAsProgramsSaveIt(t *testing.T) {
	wantPyramids(t, "Ölçü 人体 (2).OBJ", map[string]string{
		"plain":                     objText,
		"BOM and CRLF":              "\ufeff" + with(objText, "\n", "\r\n"),
		"CR alone":                  with(objText, "\n", "\r"),
		"UTF-16":                    inUTF16(objText),
		"decimal commas":            with(objText, ".", ","),
		"a title and empty rows":    "Fitting of 3 March\n\n" + with(objText, "\n", "\n\n"),
		"no material file":          "mtllib gone.mtl\nusemtl skin\n" + objText,
		"negative indices":          with(objText, "f 1 3 2", "f -4/1 -2//1 -3/1/1"),
		"faces before their points": with(objText, "v -1 1 4\n", "") + "v -1 1 4 0.5 0.5 0.5\n",
	})
}

func TestTooManyPointsAreRefusedBeforeAnyIsParsed(t *testing.T) {
	_, err := parseOBJ(bytes.Repeat([]byte("v\n"), maxPoints+1))
	if want := "the mesh is over the limit of 10 million points"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
