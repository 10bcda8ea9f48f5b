package body

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// A cube of 1 m³. Its faces are on lines 9 to 14.
const (
	cubePoints = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
	cubeFaces  = "f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n"
	cube       = cubePoints + cubeFaces
)

func readText(t *testing.T, text string) (Mesh, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Body.OBJ")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadOBJ(path)
}

func cubeWith(oldAndNew ...string) string { return strings.NewReplacer(oldAndNew...).Replace(cube) }

// looseCube gives every face its own points, as exporters do along texture seams.
func looseCube() string {
	points := strings.Split(cubePoints, "\n")
	var text strings.Builder
	for face := range strings.Lines(cubeFaces) {
		for _, corner := range strings.Fields(face)[1:] {
			fmt.Fprintln(&text, points[corner[0]-'1'])
		}
		text.WriteString("f -4 -3 -2 -1\n")
	}
	return text.String()
}

func TestReadOBJReadsFilesAsProgramsSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"plain":             cube,
		"BOM and CRLF":      "\ufeff" + cubeWith("\n", "\r\n"),
		"bare CR":           cubeWith("\n", "\r"),
		"no last newline":   strings.TrimSpace(cube),
		"tabs and comments": cubeWith(" ", " \t", "\n", " # v 9 9 9\n\n  "),
		"upper case":        strings.ToUpper(cube),
		"materials":         "mtllib gone.mtl\no f\ng v\nusemtl skin\ns 1\nvt 0 0\nvn 0 1 0\nl 1 2\n" + cubeWith("f 1 4 3 2", "f 1/1/1 4//1 3/1 2"),
		"backslash in name": "mtllib C:\\skins\\\n" + cube,
		"vertex colours":    cubeWith("v 1 1 1", "v 1.0 +1 1e0 0.5 0.5 0.5"),
		"continued line":    cubeWith("f 5 6 ", "f 5 6 \\\n"),
		"faces first":       cubeFaces + cubePoints,
		"unused point":      cube + "v 500 0 0\n",
		"collapsed face":    cube + "f 1 1 2\n",
		"seams":             looseCube(),
		"inside out":        cubeWith("v 1 ", "v -1 "),
		"one face turned":   cubeWith("f 5 6 7 8", "f 8 7 6 5"),
	} {
		mesh, err := readText(t, text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if volume := geom.Volume(mesh.Points, mesh.Triangles); len(mesh.Points) != 8 || len(mesh.Triangles) != 12 || volume != 1 {
			t.Errorf("%s: %d points, %d triangles and %g m³; want 8, 12 and 1", name, len(mesh.Points), len(mesh.Triangles), volume)
		}
	}
}

func TestReadOBJTurnsEachShellOnItsOwn(t *testing.T) {
	mirror := strings.NewReplacer("v 0 ", "v -2 ", "v 1 ", "v -3 ").Replace(looseCube())
	mesh, err := readText(t, cube+mirror)
	if volume := geom.Volume(mesh.Points, mesh.Triangles); err != nil || volume != 2 {
		t.Errorf("got %g m³ and %v, want 2", volume, err)
	}
}

func TestReadOBJKeepsAConcaveFaceWithinItsOutline(t *testing.T) {
	// A pyramid on an arrowhead of 1 m², whose first corner cannot see its third.
	mesh, err := readText(t, "v 0 0 0\nv 1 0 1\nv 2 0 0\nv 1 0 2\nv 1 1 1.5\nf 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n")
	if err != nil {
		t.Fatal(err)
	}
	area := float32(0)
	for _, f := range mesh.Triangles {
		if !slices.Contains(f[:], 4) {
			area += mesh.Points[f[1]].Sub(mesh.Points[f[0]]).Cross(mesh.Points[f[2]].Sub(mesh.Points[f[0]])).Len() / 2
		}
	}
	if area != 1 {
		t.Errorf("the base's triangles cover %g m², want 1", area)
	}
}

func TestReadOBJNamesTheFileThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "empty"},
		{`{"pattern": {}}`, "not an OBJ mesh"},
		{cubePoints, "no faces"},
		{cubePoints + "v 1 0", "line 9: a point needs 3 coordinates"},
		{cube[:len(cube)-5], "line 14: a face needs 3 corners"},
		{cube[:len(cube)-10], "line 9: the surface is not closed"},
		{cubeWith("v 1 0 0", "v 1 nan 0"), `line 2: the coordinate "nan"`},
		{cubeWith("v 1 0 0", "v 1e99 0 0"), `line 2: the coordinate "1e99"`},
		{cubeWith("v 1 0 0", "v 1.O 0,0 0,0"), `line 2: the coordinate "1.O"`},
		{cubeWith("f 5 6", "f 9 6"), "line 10: the face uses point 9"},
		{cubeWith("f 5 6", "f 0 6"), "line 10: the face uses point 0"},
		{cubeWith("f 5 6", "f -9 6"), "line 10: the face uses point -9"},
		{cubeWith("f 5 6", "f five 6"), `line 10: the corner "five"`},
		{cube + "f 1 2 7 8\n", "more than two faces share an edge"},
		{cubePoints + "f 1 2 3\nf 3 2 1\n", "no volume"},
		{cubePoints + "f 1 2 3\nf 1 3 4\nf 1 4 5\nf 1 5 6\nf 1 6 2\nf 2 3 5\nf 3 4 6\nf 4 5 2\nf 5 6 3\nf 6 2 4\n", "twists"},
		{cubeWith("v 1 1 1", "v 1 170 1"), "170 units long, which cannot be metres"},
		{strings.ReplaceAll(cubePoints, "1", "0.0017") + cubeFaces, "cannot be metres"},
	} {
		_, err := readText(t, c.text)
		if err == nil || !strings.Contains(err.Error(), "Body.OBJ: ") || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with the file's name and %q", err, c.want)
		}
	}
}

func TestReadOBJReadsPublishedBodies(t *testing.T) {
	mesh, err := ReadOBJ(reference.Path(t, "data/bodies/mean_female.obj"))
	litres := 1000 * geom.Volume(mesh.Points, mesh.Triangles)
	if err != nil || len(mesh.Points) != 23752 || len(mesh.Triangles) != 47500 || math.Abs(litres-67.85) > 0.01 {
		t.Errorf("mean_female: %d points, %d triangles, %.2f litres, %v", len(mesh.Points), len(mesh.Triangles), litres, err)
	}
	mesh, err = ReadOBJ(reference.Path(t, "data/bodies/f_smpl_average_A40.obj"))
	if err != nil || len(mesh.Points) != 6890 || len(mesh.Triangles) != 13776 {
		t.Errorf("f_smpl_average_A40: %d points, %d triangles, %v", len(mesh.Points), len(mesh.Triangles), err)
	}
}
