package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// twoTriangles is two garments of one triangle each.
func twoTriangles(inner, outer string) *drape.Frame {
	garment := func(name string, i int, colour mgl32.Vec3) drape.Garment {
		return drape.Garment{
			Name: name, Fabric: fabric.Fabric{Name: "lawn", Look: fabric.Look{Colour: colour}},
			Vertices: drape.Span{Start: 3 * i, End: 3*i + 3}, Triangles: drape.Span{Start: i, End: i + 1},
		}
	}
	return &drape.Frame{
		Figure: &drape.Figure{},
		Outfit: &drape.Outfit{
			Garments:  []drape.Garment{garment(inner, 0, mgl32.Vec3{1, 0, 0}), garment(outer, 1, mgl32.Vec3{0, 0.5, 0})},
			Flat:      []mgl32.Vec2{{0, 0}, {1, 0}, {0, 1}, {0, 0}, {2, 0}, {0, 2}},
			Triangles: [][3]int32{{0, 1, 2}, {3, 4, 5}},
		},
		Points:    []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 0.5}, {2, 0, 0.5}, {0, 2, 0.5}},
		Normals:   slices.Repeat([]mgl32.Vec3{{0, 0, 1}}, 6),
		Pressure:  []float32{0, 25, 1500, 0, 0, 0},
		StepMs:    4,
		Kernels:   "avx2",
		Crossings: 3,
		Readings:  drape.Readings{MaxPressure: 1500, P99Pressure: 1250, MeanPressure: 500, Weight: 2, Support: 1.5, Floor: 0.5},
	}
}

func written(t *testing.T, write func(io.Writer, *drape.Frame) error, frame *drape.Frame) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, frame); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func linesOf(text, keyword string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return !strings.HasPrefix(line, keyword+" ") })
}

func TestOBJHasOneObjectForEachGarmentWhateverItIsCalled(t *testing.T) {
	for names, want := range map[[2]string][]string{
		{"dress", "dress"}:            {"o dress", "o dress_2"},
		{"été #2\nv 9 9 9\\", "\r\n"}: {"o été_2_v_9_9_9", "o garment"},
	} {
		obj := written(t, writeGarmentOBJ, twoTriangles(names[0], names[1]))
		if got := linesOf(obj, "o"); !slices.Equal(got, want) || len(linesOf(obj, "v")) != 6 {
			t.Errorf("%q gave:\n%s", names, obj)
		}
		if !strings.HasSuffix(obj, "f 4/4/4 5/5/5 6/6/6\n") || linesOf(obj, "vt")[4] != "vt 2 0" {
			t.Errorf("the second garment is wrong:\n%s", obj)
		}
	}
}

func TestNumbersReadBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		x := float32(random.NormFloat64() * math.Pow10(-random.IntN(8)))
		if back, err := strconv.ParseFloat(number(x), 32); err != nil || float32(back) != x {
			t.Fatalf("%v was written as %s", x, number(x))
		}
	}
}

func TestPressureTableIsInKPaAndInVertexOrder(t *testing.T) {
	want := "x,y,z,kPa\n0,0,0,0\n1,0,0,0.025\n0,1,0,1.5\n0,0,0.5,0\n2,0,0.5,0\n0,2,0.5,0\n"
	if got := written(t, writePressureCSV, twoTriangles("a", "b")); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestReportKeepsItsFields(t *testing.T) {
	outcome := drape.Outcome{Settled: true, Simulated: 3.5, Wall: 1250 * time.Millisecond}
	text := written(t, func(w io.Writer, f *drape.Frame) error { return writeReport(w, f, outcome) }, twoTriangles("a", "b"))
	want := map[string]any{
		"vertices": 6.0, "triangles": 2.0, "settled": true, "fell_off": false, "simulated_s": 3.5, "wall_s": 1.25, "step_ms_median": 4.0,
		"pressure_kpa": map[string]any{"max": 1.5, "p99": 1.25, "mean_in_contact": 0.5},
		"weight_n":     2.0, "support_n": 1.5, "floor_n": 0.5, "solver": "garment", "kernels": "avx2", "rollbacks": 0.0, "crossed_edges": 3.0,
	}
	var got map[string]any
	if err := json.Unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %s (%v)", text, err)
	}
}

func TestGLBGivesEachGarmentItsOwnMeshAndMaterial(t *testing.T) {
	frame := twoTriangles("slip", "\"dress\"\n")
	frame.Normals[4] = mgl32.Vec3{}
	var doc gltf.Document
	if err := gltf.NewDecoder(strings.NewReader(written(t, writeGLB, frame))).Decode(&doc); err != nil {
		t.Fatal(err)
	}
	mesh := doc.Meshes[1].Primitives[0]
	points, errPoints := modeler.ReadPosition(&doc, doc.Accessors[mesh.Attributes[gltf.POSITION]], nil)
	normals, errNormals := modeler.ReadNormal(&doc, doc.Accessors[mesh.Attributes[gltf.NORMAL]], nil)
	indices, errIndices := modeler.ReadIndices(&doc, doc.Accessors[*mesh.Indices], nil)
	if err := errors.Join(errPoints, errNormals, errIndices); err != nil {
		t.Fatal(err)
	}
	if points[1] != frame.Points[4] || mgl32.Vec3(normals[1]).Len() != 1 || !slices.Equal(indices, []uint32{0, 1, 2}) {
		t.Errorf("got the points %v, normals %v and indices %v", points, normals, indices)
	}
	material := doc.Materials[*mesh.Material]
	if *material.PBRMetallicRoughness.BaseColorFactor != [4]float64{0, 0.5, 0, 1} || !material.DoubleSided || doc.Nodes[1].Name != "\"dress\"\n" {
		t.Errorf("got %+v on %q", material, doc.Nodes[1].Name)
	}
}

func TestGLBGivesAPieceInAnotherFabricItsOwnMaterial(t *testing.T) {
	frame := twoTriangles("front", "collar")
	var pieces []drape.Piece
	for _, g := range frame.Outfit.Garments {
		pieces = append(pieces, drape.Piece{Name: g.Name, Fabric: g.Fabric, Vertices: g.Vertices, Triangles: g.Triangles})
	}
	frame.Outfit.Garments = []drape.Garment{{Name: "blouse", Vertices: drape.Span{End: 6}, Triangles: drape.Span{End: 2}, Pieces: pieces}}
	var doc gltf.Document
	if err := gltf.NewDecoder(strings.NewReader(written(t, writeGLB, frame))).Decode(&doc); err != nil {
		t.Fatal(err)
	}
	var greens []float64
	for _, primitive := range doc.Meshes[0].Primitives {
		greens = append(greens, doc.Materials[*primitive.Material].PBRMetallicRoughness.BaseColorFactor[1])
	}
	if len(doc.Meshes) != 1 || !slices.Equal(greens, []float64{0, 0.5}) {
		t.Errorf("got %d meshes, the first with the greens %v", len(doc.Meshes), greens)
	}
}

func TestBrokenClothIsNotWritten(t *testing.T) {
	frame, dir := twoTriangles("a", "b"), t.TempDir()
	frame.Points[2][1] = float32(math.NaN())
	err := Drape(t.Context(), dir, frame, drape.Outcome{}, Pictures{})
	if left, _ := os.ReadDir(dir); err == nil || len(left) != 0 {
		t.Errorf("got the error %v, and the files %v", err, left)
	}
}
