package export

import (
	"io"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

const sheenExtension = "KHR_materials_sheen"

type sheen struct {
	Colour    mgl32.Vec3 `json:"sheenColorFactor"`
	Roughness float32    `json:"sheenRoughnessFactor"`
}

// writeGLB writes one node, mesh and material for each garment.
func writeGLB(w io.Writer, frame *drape.Frame) error {
	doc := gltf.NewDocument()
	doc.Asset.Generator = "Pintuck"
	doc.ExtensionsUsed = []string{sheenExtension}
	for i, g := range frame.Outfit.Garments {
		primitive := addPrimitive(doc, frame, g)
		primitive.Material = new(i)
		doc.Materials = append(doc.Materials, material(g.Fabric))
		doc.Meshes = append(doc.Meshes, &gltf.Mesh{Name: g.Name, Primitives: []*gltf.Primitive{primitive}})
		doc.Nodes = append(doc.Nodes, &gltf.Node{Name: g.Name, Mesh: new(i)})
		doc.Scenes[0].Nodes = append(doc.Scenes[0].Nodes, i)
	}
	return gltf.NewEncoder(w).Encode(doc)
}

func addPrimitive(doc *gltf.Document, frame *drape.Frame, g drape.Garment) *gltf.Primitive {
	var points, normals [][3]float32
	var flat [][2]float32
	for v := g.Vertices.Start; v < g.Vertices.End; v++ {
		points = append(points, frame.Points[v])
		normals = append(normals, geom.Unit(frame.Normals[v]))                               // glTF demands a length of 1
		flat = append(flat, [2]float32{frame.Outfit.Flat[v].X(), -frame.Outfit.Flat[v].Y()}) // glTF's v runs down
	}
	var indices []uint32
	for _, t := range frame.Outfit.Triangles[g.Triangles.Start:g.Triangles.End] {
		for _, v := range t {
			indices = append(indices, uint32(int(v)-g.Vertices.Start))
		}
	}
	return &gltf.Primitive{
		Indices: new(modeler.WriteIndices(doc, indices)),
		Attributes: gltf.PrimitiveAttributes{
			gltf.POSITION:   modeler.WritePosition(doc, points),
			gltf.NORMAL:     modeler.WriteNormal(doc, normals),
			gltf.TEXCOORD_0: modeler.WriteTextureCoord(doc, flat),
		},
	}
}

func material(f fabric.Fabric) *gltf.Material {
	look := f.Look
	// glTF's roughness is that of a highlight, which matt cloth does not have.
	roughness := 1 + look.Gloss*(look.Roughness-1)
	return &gltf.Material{
		Name:        f.Name,
		DoubleSided: true,
		PBRMetallicRoughness: &gltf.PBRMetallicRoughness{
			BaseColorFactor: &[4]float64{float64(look.Colour[0]), float64(look.Colour[1]), float64(look.Colour[2]), 1},
			MetallicFactor:  new(0.0),
			RoughnessFactor: new(float64(roughness)),
		},
		Extensions: gltf.Extensions{sheenExtension: sheen{look.Sheen.Mul(1 - look.Gloss), look.Roughness}},
	}
}
