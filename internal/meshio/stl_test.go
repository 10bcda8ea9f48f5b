package meshio

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"
)

func stlText() string {
	text := "solid scan\n"
	for _, f := range pyramidFaces {
		text += "facet normal 0 0 0\n  outer loop\n"
		for _, v := range f {
			text += fmt.Sprintf("    vertex %.1e %.1e %.1e\n", pyramid[v][0], pyramid[v][1], pyramid[v][2])
		}
		text += "  endloop\nendfacet\n"
	}
	return text + "endsolid scan\n"
}

func stlBinary(title string) string {
	data := fmt.Sprintf("%-80s", title) + packed(binary.LittleEndian, uint32(len(pyramidFaces)))
	for _, f := range pyramidFaces {
		data += packed(binary.LittleEndian, [3]float32{}, pyramid[f[0]], pyramid[f[1]], pyramid[f[2]], uint16(0x7fff))
	}
	return data
}

func TestSTLIsReadAsProgramsSaveIt(t *testing.T) {
	wantPyramids(t, "Scan.STL", map[string]string{
		"text":                  stlText(),
		"BOM, CRLF, upper case": "\ufeff" + strings.ToUpper(with(stlText(), "\n", "\r\n")),
		"decimal commas":        with(stlText(), ".", ","),
		"CR alone, in UTF-16":   inUTF16(with(stlText(), "\n", "\r")),
		"two solids":            strings.Replace(stlText(), "endfacet\n", "endfacet\nendsolid\nsolid more\n", 1),
		"spaced keywords":       with(stlText(), "endsolid", "end solid"),
		"binary":                stlBinary("scanner"),
		"binary titled solid":   stlBinary("solid scan\nfacet normal 0 0 0\n"),
		"binary with a trailer": stlBinary("") + "\x00\x00\n",
	})
	if mesh, err := readAs(t, "scan.stl", stlBinary("")); err != nil || len(mesh.Points) != len(pyramid) {
		t.Errorf("got %v and %v, want the facets to share their corners", mesh, err)
	}
}

func TestSTLRefusalsNameThePlaceAndTheCause(t *testing.T) {
	text, whole := stlText(), stlBinary("")
	wantRefusals(t, "scan.stl", []refusal{
		{"", "empty"},
		{"solid\nendsolid\n", "no facets"},
		{plyText, "no facets"},
		{with(text, "endsolid scan\n", ""), "cut off"},
		{with(text, "3.0e+00", "3.O"), `line 5: the coordinate "3.O"`},
		{strings.Replace(text, "vertex", "", 1), "line 7: a facet needs 3 corners and this has 2"},
		{whole[:len(whole)-1], "promises 4 facets and has 3"},
		{whole[:stlTitle] + packed(binary.LittleEndian, uint32(math.MaxUint32)) + whole[stlHeader:], "promises 4294967295 facets"},
		{with(whole, packed(binary.LittleEndian, float32(4)), packed(binary.LittleEndian, float32(math.Inf(1)))), "face 2: a coordinate is not a finite number"},
	})
}
