package meshio

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func modelOf(t *testing.T, name string, data []byte) (*Model, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadModel(path)
}

func written(t *testing.T, m *Model, a Animation, binary bool) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := m.WriteGLTF(&file, a, binary); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func wantNear(t *testing.T, what string, got, want []mgl32.Vec3, within float32) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: there are %d, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !(got[i].Sub(want[i]).Len() <= within) {
			t.Fatalf("%s: number %d is %v, want %v", what, i, got[i], want[i])
		}
	}
}

func TestPublishedRigsSkinToTheirBoundsAndSurviveWriting(t *testing.T) {
	for name, want := range map[string]struct {
		points, triangles, joints, images int
		bounds                            []mgl32.Vec3
	}{
		"SimpleSkin.gltf":  {10, 8, 2, 0, []mgl32.Vec3{{-0.5, 0, 0}, {0.5, 2, 0}}},
		"RiggedFigure.glb": {370, 256, 19, 0, []mgl32.Vec3{{-0.5895, 0, -0.1309}, {0.5895, 1.4499, 0.1950}}},
		"CesiumMan.glb":    {3273, 4672, 19, 1, []mgl32.Vec3{{-0.5691, 0, -0.1310}, {0.5691, 1.5066, 0.1810}}},
		"cape-5x7.glb":     {425, 768, 36, 0, []mgl32.Vec3{{-0.3, 0.6, 0}, {0.3, 1.5, 0}}},
	} {
		m, err := ReadModel(reference.Path(t, "data/rigs/"+name))
		for _, binary := range []bool{true, false, true} {
			if err != nil {
				t.Fatal(err)
			}
			if len(m.Points) != want.points || len(m.Triangles) != want.triangles || len(m.Joints) != want.joints || len(m.Paints.Images) != want.images {
				t.Errorf("%s has %d points, %d triangles, %d joints and %d images", name, len(m.Points), len(m.Triangles), len(m.Joints), len(m.Paints.Images))
			}
			points, normals := make([]mgl32.Vec3, len(m.Points)), make([]mgl32.Vec3, len(m.Points))
			m.Skin(m.RestPoses(), points, normals)
			low, high := geom.Bounds(points)
			wantNear(t, name+"'s bounds", []mgl32.Vec3{low, high}, want.bounds, 1e-4)
			wantNear(t, name+"'s points", points, m.Points, 1e-6)
			wantNear(t, name+"'s normals", normals, m.Normals, 1e-5)
			m, err = modelOf(t, name, written(t, m, Animation{}, binary))
		}
	}
}

// elbow is a strip up the y axis, whose upper half follows a joint at (0, 1, 0).
func elbow() *Model {
	m := &Model{
		Points:    []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 2, 0}, {1, 2, 0}},
		Triangles: [][3]int32{{0, 1, 2}, {2, 1, 3}, {2, 3, 4}, {4, 3, 5}},
		Weights:   []Weights{{{0, 1}}, {{0, 1}}, {{0, 0.5}, {1, 0.5}}, {{0, 0.5}, {1, 0.5}}, {{1, 1}}, {{1, 1}}},
		Joints: []Joint{
			{"upper", -1, Pose{Rotation: mgl32.QuatRotate(1, mgl32.Vec3{0, 0.6, 0.8})}},
			{"lower", 0, Pose{mgl32.Vec3{0, 1, 0}, mgl32.QuatIdent()}},
		},
	}
	m.Normals = SmoothNormals(m.Points, m.Triangles)
	return m
}

func bent(m *Model, angle float32) []Pose {
	poses := m.RestPoses()
	poses[1].Rotation = mgl32.QuatRotate(angle, mgl32.Vec3{1, 0, 0}).Mul(poses[1].Rotation)
	return poses
}

func TestSkinningBlendsPointsAndNormals(t *testing.T) {
	m, err := modelOf(t, "elbow.glb", written(t, elbow(), Animation{}, true))
	if err != nil {
		t.Fatal(err)
	}
	points, normals := make([]mgl32.Vec3, 6), make([]mgl32.Vec3, 6)
	m.Skin(bent(m, math.Pi/2), points, normals)
	wantNear(t, "points", points, []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 1, 1}, {1, 1, 1}}, 1e-6)
	wantNear(t, "normals", []mgl32.Vec3{normals[0], normals[2], normals[4]}, []mgl32.Vec3{{0, 0, 1}, {0, -math.Sqrt2 / 2, math.Sqrt2 / 2}, {0, -1, 0}}, 1e-6)
}

// edited is the elbow's file after a change to its document, whose nodes are the two joints, the armature and the mesh.
func edited(t *testing.T, change func(*gltf.Document, *gltf.Primitive)) (*Model, error) {
	t.Helper()
	var doc gltf.Document
	if err := gltf.NewDecoder(bytes.NewReader(written(t, elbow(), Animation{}, true))).Decode(&doc); err != nil {
		t.Fatal(err)
	}
	change(&doc, doc.Meshes[0].Primitives[0])
	var file bytes.Buffer
	if err := gltf.NewEncoder(&file).Encode(&doc); err != nil {
		t.Fatal(err)
	}
	return modelOf(t, "elbow.glb", file.Bytes())
}

func TestSkinsAreReadAsProgramsSaveThem(t *testing.T) {
	for form, c := range map[string]struct {
		scale  float32
		change func(*gltf.Document, *gltf.Primitive)
	}{
		"scaled armature":   {0.01, func(d *gltf.Document, _ *gltf.Primitive) { d.Nodes[2].Scale = [3]float64{0.01, 0.01, 0.01} }},
		"matrix":            {2, func(d *gltf.Document, _ *gltf.Primitive) { d.Nodes[2].Matrix = [16]float64{0: 2, 5: 2, 10: 2, 15: 1} }},
		"moved mesh node":   {1, func(d *gltf.Document, _ *gltf.Primitive) { d.Nodes[3].Translation[0] = 7 }},
		"no normals":        {1, func(_ *gltf.Document, p *gltf.Primitive) { delete(p.Attributes, gltf.NORMAL) }},
		"no scene":          {1, func(d *gltf.Document, _ *gltf.Primitive) { d.Scene, d.Scenes = nil, nil }},
		"one name for both": {1, func(d *gltf.Document, _ *gltf.Primitive) { d.Nodes[1].Name = "upper" }},
		"no names":          {1, func(d *gltf.Document, _ *gltf.Primitive) { d.Nodes[0].Name, d.Nodes[1].Name = "", "" }},
		"a node between": {1, func(d *gltf.Document, _ *gltf.Primitive) {
			d.Nodes, d.Nodes[0].Children = append(d.Nodes, &gltf.Node{Children: []int{1}}), []int{4}
		}},
		"bytes in two sets": {1, func(d *gltf.Document, p *gltf.Primitive) {
			p.Attributes[gltf.JOINTS_0], p.Attributes["JOINTS_1"] = modeler.WriteJoints(d, make([][4]uint8, 6)), modeler.WriteJoints(d, slices.Repeat([][4]uint8{{1, 99}}, 6))
			p.Attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(d, [][4]uint8{{255}, {}, {100, 27}, {127}, {}, {}})
			p.Attributes["WEIGHTS_1"] = modeler.WriteWeights(d, [][4]uint8{{}, {}, {127}, {127}, {255}, {255}})
		}},
		"sparse joints": {1, func(d *gltf.Document, p *gltf.Primitive) {
			joints := d.Accessors[p.Attributes[gltf.JOINTS_0]]
			joints.BufferView, joints.Sparse = nil, &gltf.Sparse{
				Count:   4,
				Indices: gltf.SparseIndices{BufferView: modeler.WriteBufferView(d, gltf.TargetNone, []uint16{2, 3, 4, 5}), ComponentType: gltf.ComponentUshort},
				Values:  gltf.SparseValues{BufferView: modeler.WriteBufferView(d, gltf.TargetNone, [][4]uint16{{0, 1}, {0, 1}, {1}, {1}})},
			}
		}},
	} {
		m, err := edited(t, c.change)
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		want := elbow().Transformed(c.scale, Pose{Rotation: mgl32.QuatIdent()})
		got, gotNormals := make([]mgl32.Vec3, 6), make([]mgl32.Vec3, 6)
		m.Skin(bent(m, 1), got, gotNormals)
		want.Skin(bent(want, 1), want.Points, want.Normals)
		wantNear(t, form, append(got, gotNormals...), append(want.Points, want.Normals...), 1e-5)
		if a, b := m.Joints[0], m.Joints[1]; a.Name == "" || a.Name == b.Name || b.Parent != 0 {
			t.Errorf("%s: the joints are %v", form, m.Joints)
		}
	}
}

func TestSecondSkinsPropsAndSceneryAreKept(t *testing.T) {
	m, err := edited(t, func(d *gltf.Document, p *gltf.Primitive) {
		d.Skins = append(d.Skins, &gltf.Skin{Joints: []int{1, 1}})
		d.Meshes = append(d.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{{Indices: p.Indices, Attributes: gltf.PrimitiveAttributes{gltf.POSITION: p.Attributes[gltf.POSITION]}}}})
		d.Nodes = append(d.Nodes, &gltf.Node{Mesh: new(0), Skin: new(1)}, &gltf.Node{Mesh: new(1)}, &gltf.Node{Mesh: new(1)})
		d.Scenes[0].Nodes, d.Nodes[1].Children = append(d.Scenes[0].Nodes, 4, 6), []int{5}
	})
	if err == nil {
		m, err = modelOf(t, "again.gltf", written(t, m, Animation{}, false))
	}
	if err != nil {
		t.Fatal(err)
	}
	points := make([]mgl32.Vec3, len(m.Points))
	m.Skin(bent(m, math.Pi/2), points, nil)
	wantNear(t, "the far corners", []mgl32.Vec3{points[5], points[11], points[17], points[23]}, []mgl32.Vec3{{1, 1, 2}, {1, 1, 1}, {1, 1, 2}, {1, 2, 0}}, 1e-5)
}

func TestDamagedSkinsAreRefusedByName(t *testing.T) {
	for want, change := range map[string]func(*gltf.Document, *gltf.Primitive){
		"a skin refers to something":   func(d *gltf.Document, _ *gltf.Primitive) { d.Skins[0].Joints[1] = 99 },
		"follows joint 1, but":         func(d *gltf.Document, _ *gltf.Primitive) { d.Skins[0].Joints = []int{0} },
		"1 inverse bind matrices":      func(d *gltf.Document, _ *gltf.Primitive) { d.Accessors[*d.Skins[0].InverseBindMatrices].Count = 1 },
		"no WEIGHTS_0":                 func(_ *gltf.Document, p *gltf.Primitive) { delete(p.Attributes, gltf.WEIGHTS_0) },
		"2000000000 weights and needs": func(d *gltf.Document, p *gltf.Primitive) { d.Accessors[p.Attributes[gltf.WEIGHTS_0]].Count = 2e9 },
		"its own ancestor":             func(d *gltf.Document, _ *gltf.Primitive) { d.Nodes[1].Children = []int{2} },
		"lost.png: no such file":       func(d *gltf.Document, _ *gltf.Primitive) { d.Images = []*gltf.Image{{URI: "lost.png"}} },
	} {
		if _, err := edited(t, change); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "elbow.glb") {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestWhateverIsReadFromADamagedSkinCanBePosedAndWritten(t *testing.T) {
	random, whole, refused := rand.New(rand.NewPCG(6, 1)), written(t, elbow(), Animation{}, true), 0
	for range 600 {
		data := slices.Clone(whole)
		for at := random.IntN(len(data)); at < len(data); at++ {
			if c := data[at]; c >= '0' && c <= '9' || c > 127 {
				data[at] = "0123456789-\xff"[random.IntN(12)]
				break
			}
		}
		m, err := modelOf(t, "elbow.glb", data)
		if err != nil {
			refused++
			continue
		}
		m.Skin(m.RestPoses(), m.Points, m.Normals)
		written(t, m, Animation{}, true)
	}
	if refused == 0 || refused == 600 {
		t.Errorf("%d of 600 were refused", refused)
	}
}

func TestBakedRotationsAreUnitAndNeverChangeSign(t *testing.T) {
	m, spin := elbow(), Animation{Name: "spin", Rate: 30}
	for i := range 61 {
		poses := bent(m, float32(i)/4)
		poses[1].Rotation = poses[1].Rotation.Scale(float32(1-i%2*2) * 1.01)
		spin.Frames = append(spin.Frames, poses)
	}
	var doc gltf.Document
	if err := gltf.NewDecoder(bytes.NewReader(written(t, m, spin, false))).Decode(&doc); err != nil {
		t.Fatal(err)
	}
	sampler := doc.Animations[0].Samplers[3]
	read, err := readNumbers(&doc, sampler.Output, 61, "rotations", gltf.AccessorVec4)
	if end := doc.Accessors[sampler.Input].Max[0]; err != nil || end != 2 {
		t.Fatalf("it ends after %g s, with %v", end, err)
	}
	for i := 1; i <= 60; i++ {
		q := mgl32.Vec4(read.at(i))
		got := m.Joints[0].Rest.Rotation.Mul(mgl32.Quat{W: q[3], V: q.Vec3()})
		if mgl32.Abs(q.Len()-1) > 1e-6 || q.Dot(mgl32.Vec4(read.at(i-1))) < 0.99 || mgl32.Abs(got.Dot(bent(m, float32(i)/4)[1].Rotation)) < 0.99999 {
			t.Fatalf("frame %d has %v after %v", i, q, read.at(i-1))
		}
	}
}
