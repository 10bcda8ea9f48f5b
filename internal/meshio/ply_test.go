package meshio

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"
)

const (
	plyVertex = "element vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
	plyFace   = "element face 4\nproperty list uchar int vertex_indices\n"
	plyPoints = "0 0 0\n2 0 0\n0 3 0\n-1 1 4\n"        // lines 10 to 13
	plyFaces  = "3 0 2 1\n3 0 1 3\n3 1 2 3\n3 2 0 3\n" // lines 14 to 17
	plyText   = "ply\nformat ascii 1.0\n" + plyVertex + plyFace + "end_header\n" + plyPoints + plyFaces
)

// plyBinary has numbers of every size, and properties and an element to pass over.
func plyBinary(order binary.ByteOrder) string {
	data := fmt.Sprintf("ply\nformat binary_%s_endian 1.0\nelement vertex 4\nproperty uchar red\nproperty short x\nproperty float z\nproperty double y\n"+
		"element camera 1\nproperty list ushort float lens\nelement face 4\nproperty list uchar uint vertex_index\nproperty list uint8 float32 texcoord\nend_header\n",
		strings.TrimSuffix(order.String(), "Endian"))
	data = strings.ToLower(data)
	for _, p := range pyramid {
		data += packed(order, uint8('\n'), int16(p[0]), p[2], float64(p[1]))
	}
	data += packed(order, uint16(2), float32(7), float32(8))
	for _, f := range pyramidFaces {
		data += packed(order, uint8(3), f, uint8(6), [6]float32{})
	}
	return data
}

func TestPLYIsReadAsProgramsSaveIt(t *testing.T) {
	wantPyramids(t, "Scan.PLY", map[string]string{
		"text":                 plyText,
		"little endian":        plyBinary(binary.LittleEndian),
		"big endian":           plyBinary(binary.BigEndian),
		"binary under CRLF":    with(plyBinary(binary.LittleEndian), "end_header\n", "end_header\r\n"),
		"BOM and CRLF":         "\ufeff" + with(plyText, "\n", "\r\n"),
		"blanks":               with(plyText, " ", " \t", "\n", " \n\n"),
		"comments":             with(plyText, plyFace, "comment element vertex 9\nobj_info end_header\n"+plyFace),
		"upper case":           strings.ToUpper(plyText),
		"no last newline":      strings.TrimSpace(plyText),
		"decimal commas":       with(plyText, "2 0 0", "2,0 0,0 0,0"),
		"CR alone":             with(plyText, "\n", "\r"),
		"UTF-16":               inUTF16(plyText),
		"normals of no length": with(plyText, "float z\n", "float z\nproperty float nx\n", plyPoints, "0 0 0 -nan\n2 0 0 1.#QNAN\n0 3 0 -nan(ind)\n-1 1 4 1\n"),
		"faces first":          with(plyText, plyVertex+plyFace, plyFace+plyVertex, plyPoints+plyFaces, plyFaces+plyPoints),
		"an unused bad point":  with(plyText, "vertex 4", "vertex 5", "-1 1 4\n", "-1 1 4\nnan nan nan\n"),
	})
	wantClouds(t, "scan.ply", pyramid, map[string]string{
		"no faces":              with(plyText, plyFace, "", plyFaces, ""),
		"0 faces":               with(plyText, "face 4", "face 0", plyFaces, ""),
		"rays that met nothing": with(plyText, plyFace, "", plyFaces, "nan nan nan\n1 inf 1\n", "vertex 4", "vertex 6"),
	})
}

func TestPLYPolygonsAreCutIntoTriangles(t *testing.T) {
	mesh, err := readAs(t, "scan.ply", with(plyText, "face 4", "face 1", plyFaces, "4 0 1 2 3\n"))
	if err != nil || len(mesh.Triangles) != 2 {
		t.Errorf("got %v and %v, want 2 triangles", mesh, err)
	}
}

func TestPLYRefusalsNameThePlaceAndTheCause(t *testing.T) {
	whole := plyBinary(binary.LittleEndian)
	wantRefusals(t, "scan.ply", []refusal{
		{"", "empty"},
		{"v 0 0 0\n", "not a PLY file"},
		{with(plyText, "float y", "float"), "a property needs a type and a name"},
		{"ply\nformat ascii 1.0\n" + plyVertex, `no "end_header"`},
		{with(plyText, "ascii", "zipped"), `line 2: the format "zipped"`},
		{with(plyText, "vertex 4", "vertex -4"), `line 3: "-4" is not a count`},
		{with(plyText, "float y", "real y"), `line 5: "real" is not a type`},
		{with(plyText, "element vertex 4\n", ""), "line 3: a property comes before any element"},
		{with(plyText, "float z", "float w"), "no property z"},
		{with(plyText, "vertex_indices", "corners"), "no list vertex_indices"},
		{with(plyText, "2 0 0", "2,0,0"), `line 11, vertex 2 of 4: "2,0,0" is not a number`},
		{with(plyText, "2 0 0", "2 0"), "line 11, vertex 2 of 4: it has fewer numbers"},
		{with(plyText, "2 0 0", "2 nan 0"), "face 1: a corner of the face has a coordinate that is not a finite number"},
		{with(plyText, "3 0 1 3", "3 0 1 4"), "line 15, face 2 of 4: the face uses point 4, but the points run from 0 to 3"},
		{with(plyText, "3 0 1 3", "2 0 1"), "line 15, face 2 of 4: a face needs 3 corners"},
		{with(plyText, "3 0 1 3", "-3 0 1 3"), "-3 is not the length of a list"},
		{with(plyText, "3 2 0 3\n", ""), "face 4 of 4: the file is cut off"},
		{whole[:len(whole)-1], "face 4 of 4: the file is cut off"},
		{with(whole, "camera 1", fmt.Sprint("camera ", math.MaxInt32)), "camera"},
		{with(plyText, "vertex 4", "vertex 0", plyFace, ""), "no points"},
		{with(plyText, "vertex 4", "vertex 10000001"), "line 3: the mesh is over the limit of 10 million points"},
		{with(plyText, "face 4", "face 20000001"), "line 7: the mesh is over the limit of 20 million triangles"},
	})
}
