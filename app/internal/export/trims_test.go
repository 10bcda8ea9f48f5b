package export

import (
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestTrimsAreInTheGLBAloneAndHiddenClothInEveryMesh(t *testing.T) {
	hung := func(sc scene.Scene) *drape.Frame {
		session, err := drape.Start(sc)
		if err != nil {
			t.Fatal(err)
		}
		frame := new(drape.Frame)
		session.Snapshot(frame)
		return frame
	}
	sc := scene.Default()
	sc.Spacing = 0.05
	plain := hung(sc)
	g := &sc.Garments[0]
	g.Finishes = []scene.Finish{{Piece: "bodice front", Hidden: true}}
	g.Accessories = []scene.Accessory{{Kind: scene.Zip, Width: 0.005, Colour: "#c0c0c0"}, {Kind: scene.Bow, Width: 0.1}}
	g.Prints = []scene.Print{{Source: "gingham", Width: 0.03}, {Source: "anchor", Width: 0.07, Placed: true, Embroidered: true}}
	trimmed := hung(sc)
	if written(t, writeGarmentOBJ, trimmed) != written(t, writeGarmentOBJ, plain) || written(t, writePressureCSV, trimmed) != written(t, writePressureCSV, plain) {
		t.Error("garment.obj or pressure.csv has changed")
	}

	var doc gltf.Document
	if err := gltf.NewDecoder(strings.NewReader(written(t, writeGLB, trimmed))).Decode(&doc); err != nil {
		t.Fatal(err)
	}
	cloth := doc.Meshes[0].Primitives[0]
	if doc.Accessors[*cloth.Indices].Count != 3*len(plain.Outfit.Triangles) || doc.Materials[*cloth.Material].PBRMetallicRoughness.BaseColorTexture == nil {
		t.Error("the cloth is not whole, or not printed")
	}
	for name, right := range map[string]func(*gltf.Material) bool{
		"zip": func(m *gltf.Material) bool { return *m.PBRMetallicRoughness.MetallicFactor == 1 },
		"bow": func(m *gltf.Material) bool { return m.PBRMetallicRoughness.BaseColorTexture != nil },
		"print": func(m *gltf.Material) bool {
			return m.AlphaMode == gltf.AlphaBlend && m.NormalTexture != nil && m.Extensions[anisotropyExtension] != nil
		},
	} {
		if !slices.ContainsFunc(doc.Meshes[*doc.Nodes[doc.Nodes[0].Children[0]].Mesh].Primitives, func(p *gltf.Primitive) bool {
			return doc.Materials[*p.Material].Name == name && right(doc.Materials[*p.Material])
		}) {
			t.Errorf("the %s is missing, or of the wrong material", name)
		}
	}
	if len(doc.Images) != 5 {
		t.Errorf("it has %d pictures, for a weave, a repeat, and a motif with its relief and its threads", len(doc.Images))
	}
}
