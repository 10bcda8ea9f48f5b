//go:build cgo && linux

package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
)

// manualExample makes a file that the manual takes its reader to have. Those that are only text are in testdata/manual.
type manualExample struct {
	command string                // run among those texts
	write   func(io.Writer) error // or else this
	slow    bool                  // to make or to open
}

var manualExamples = map[string]manualExample{
	"scan.obj":        {command: "pintuck body 172/96B --out scan.obj"},
	"scan.ply":        {write: writeExampleCloud, slow: true},
	"scan.stl":        {write: writeExampleSTL, slow: true},
	"scan.glb":        {write: writeExampleGLB, slow: true},
	"model.npz":       {write: writeExampleSMPL},
	"tweed.jpg":       {write: writeExampleTweed},
	"logo.png":        {command: "pintuck paint logo.strokes --clear --out logo.png"},
	"cloak.glb":       {command: "pintuck rig cape --seconds 0.1 --out cloak.glb"},
	"shirt.dxf":       {command: "pintuck pattern t-shirt --allowance 10 --out shirt.dxf"},
	"trousers.dxf":    {command: "pintuck pattern trousers --allowance 10 --out trousers.dxf"},
	"nest.dxf":        {command: "pintuck pattern t-shirt --sizes 160/84A,165/88A,170/92A --out nest.dxf && sed -i 's,160/84A,36,; s,165/88A,38,; s,170/92A,40,' nest.dxf"},
	"design.pintuck":  {command: "pintuck drape --garment t-shirt --save design.pintuck --out out", slow: true},
	"summer.pintuck":  {command: "pintuck drape summer.json --save summer.pintuck --out out", slow: true},
	"saved.pintuck":   {command: "pintuck drape lesson.json --seconds 0.1 --save saved.pintuck --out out", slow: true},
	"samples.strokes": {write: copyOfSampleStrokes},
}

// exampleStore makes each example once.
type exampleStore struct{ manualReader }

func newExampleStore(t *testing.T) exampleStore {
	t.Helper()
	texts, err := txtar.ParseFile("testdata/manual/examples.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{}
	for _, file := range texts.Files {
		files[file.Name] = file.Data
	}
	return exampleStore{newManualReader(t, files)}
}

// provide puts the example of that name in a folder, if there is one and the folder has no such file.
func (s exampleStore) provide(t *testing.T, name, folder string) {
	t.Helper()
	kept, wanted := filepath.Join(s.folder, name), filepath.Join(folder, name)
	if _, err := os.Stat(wanted); err == nil || filepath.Ext(name) == "" {
		return
	}
	content, err := os.ReadFile(kept)
	if example, known := manualExamples[name]; err != nil && !known {
		return
	} else if err != nil {
		s.create(t, name, example)
		content, err = os.ReadFile(kept)
	}
	if err == nil {
		err = os.WriteFile(wanted, content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func (s exampleStore) create(t *testing.T, name string, example manualExample) {
	t.Helper()
	if example.write == nil {
		for command := range strings.SplitSeq(example.command, " && ") {
			s.run(t, command, []string{name})
		}
		return
	}
	var content bytes.Buffer
	err := example.write(&content)
	if err == nil {
		err = os.WriteFile(filepath.Join(s.folder, name), content.Bytes(), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func copyOfSampleStrokes(w io.Writer) error {
	strokes, err := os.ReadFile(filepath.Join(checkoutRoot, "docs/reference/samples.strokes"))
	if err == nil {
		_, err = w.Write(strokes)
	}
	return err
}

func scannedPerson() body.Mesh { return mannequin.Rig(nil).Stand() }

// writeExampleCloud writes points in millimetres with z up, as scanners do.
func writeExampleCloud(w io.Writer) error {
	points := scannedPerson().Points
	_, err := fmt.Fprintf(w, "ply\nformat binary_little_endian 1.0\nelement vertex %d\nproperty float x\nproperty float y\nproperty float z\nend_header\n", len(points))
	if err != nil {
		return err
	}
	turned := make([]mgl32.Vec3, len(points))
	for i, p := range points {
		turned[i] = mgl32.Vec3{p[0], -p[2], p[1]}.Mul(1000)
	}
	return binary.Write(w, binary.LittleEndian, turned)
}

func writeExampleSTL(w io.Writer) error {
	type facet struct {
		Normal  mgl32.Vec3
		Corners [3]mgl32.Vec3
		_       uint16
	}
	person := scannedPerson()
	facets := make([]facet, len(person.Triangles))
	for i, corners := range person.Triangles {
		facets[i].Corners = [3]mgl32.Vec3{person.Points[corners[0]], person.Points[corners[1]], person.Points[corners[2]]}
	}
	if _, err := w.Write(binary.LittleEndian.AppendUint32(make([]byte, 80), uint32(len(facets)))); err != nil {
		return err
	}
	return binary.Write(w, binary.LittleEndian, facets)
}

func writeExampleGLB(w io.Writer) error {
	person, doc := scannedPerson(), gltf.NewDocument()
	var points [][3]float32
	var corners []uint32
	for _, p := range person.Points {
		points = append(points, p)
	}
	for _, c := range person.Triangles {
		corners = append(corners, uint32(c[0]), uint32(c[1]), uint32(c[2]))
	}
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{
		Indices: new(modeler.WriteIndices(doc, corners)), Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, points)},
	}}}}
	doc.Nodes, doc.Scenes[0].Nodes = []*gltf.Node{{Mesh: new(0)}}, []int{0}
	return gltf.NewEncoder(w).Encode(doc)
}

// writeExampleSMPL writes the mannequin, which is a model of SMPL's form, in SMPL's arrays.
func writeExampleSMPL(w io.Writer) error {
	const joints, components = body.JointCount, 10
	model, spread := mannequin.Model(), mannequin.Spread()
	vertices := len(model.Template.Points)
	shapes, weights := make([]float32, vertices*3*components), make([]float32, vertices*joints)
	for i := range shapes {
		shapes[i] = model.Shapes[i%components][i/components/3][i/components%3] * spread[i%components]
	}
	for v, parts := range model.Skin {
		for _, part := range parts {
			weights[v*joints+int(part.Joint)] += part.Weight
		}
	}
	regressor, tree := make([]float32, joints*vertices), make([]int32, 2*joints)
	for j := range joints {
		for _, part := range model.Regressor[j] {
			regressor[j*vertices+int(part.Vertex)] += part.Weight
		}
		tree[j], tree[joints+j] = int32(body.Joint(j).Parent()), int32(j)
	}
	tree[0] = -1

	archive := zip.NewWriter(w)
	for _, array := range []struct {
		name, kind, shape string
		numbers           any
	}{
		{"v_template", "f4", fmt.Sprint(vertices, ", 3"), model.Template.Points},
		{"f", "i4", fmt.Sprint(len(model.Template.Triangles), ", 3"), model.Template.Triangles},
		{"shapedirs", "f4", fmt.Sprint(vertices, ", 3, ", components), shapes},
		{"posedirs", "f4", fmt.Sprint(vertices, ", 3, 207"), make([]float32, vertices*3*207)},
		{"J_regressor", "f4", fmt.Sprint(joints, ", ", vertices), regressor},
		{"weights", "f4", fmt.Sprint(vertices, ", ", joints), weights},
		{"kintree_table", "i4", fmt.Sprint("2, ", joints), tree},
	} {
		header := fmt.Sprintf("{'descr': '<%s', 'fortran_order': False, 'shape': (%s), }\n", array.kind, array.shape)
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: array.name + ".npy"})
		if err == nil {
			_, err = entry.Write(append(binary.LittleEndian.AppendUint16([]byte("\x93NUMPY\x01\x00"), uint16(len(header))), header...))
		}
		if err == nil {
			err = binary.Write(entry, binary.LittleEndian, array.numbers)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// writeExampleTweed writes a photograph of a twill in two browns.
func writeExampleTweed(w io.Writer) error {
	const side, yarn = 720, 6 // pixels
	picture, random := image.NewRGBA(image.Rect(0, 0, side, side)), rand.New(rand.NewPCG(1, 2))
	for i := range side * side {
		x, y := i%side, i/side
		shade := uint8(90 + 70*((x/yarn+y/yarn)/2%2) + random.IntN(20))
		picture.SetRGBA(x, y, color.RGBA{shade, shade - 20, shade - 45, 255})
	}
	return jpeg.Encode(w, picture, nil)
}
