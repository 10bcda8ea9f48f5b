package export

import (
	"io"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// writeGLB writes one node and mesh for each garment, with a primitive and a material for each of its fabrics.
// Its trims are a mesh of their own, in a child of that node.
func writeGLB(w io.Writer, frame *drape.Frame) error {
	return writeLayers(w, frame, drape.Span{End: len(frame.Outfit.Garments)})
}

// writeLayers is writeGLB for some of the garments.
func writeLayers(w io.Writer, frame *drape.Frame, layers drape.Span) error {
	doc := gltf.NewDocument()
	doc.Asset.Generator = "Pintuck"
	doc.ExtensionsUsed = []string{sheenExtension}
	cloth, paints := frame.Surface(), paintbox{doc: doc, textures: map[texture]int{}}
	addNode := func(name string, primitives []*gltf.Primitive) int {
		doc.Nodes = append(doc.Nodes, &gltf.Node{Name: name, Mesh: new(len(doc.Meshes))})
		doc.Meshes = append(doc.Meshes, &gltf.Mesh{Name: name, Primitives: primitives})
		return len(doc.Nodes) - 1
	}
	garments := frame.Outfit.Garments[layers.Start:layers.End]
	for i, g := range garments {
		doc.Scenes[0].Nodes = append(doc.Scenes[0].Nodes, addNode(g.Name, addPrimitives(&paints, cloth, layers.Start+i, false)))
	}
	for i, g := range garments {
		if trims := addPrimitives(&paints, cloth, layers.Start+i, true); trims != nil {
			node := addNode(g.Name+" trims", trims)
			doc.Nodes[i].Children = []int{node}
		}
	}
	if paints.err != nil {
		return paints.err
	}
	return gltf.NewEncoder(w).Encode(doc)
}

// addPrimitives adds those of one garment's cloth, or of its trims.
func addPrimitives(paints *paintbox, cloth drape.Surface, garment int, trims bool) (primitives []*gltf.Primitive) {
	var coats []drape.Coat
	triangles := map[drape.Coat][][3]int32{}
	for _, run := range cloth.Runs {
		if run.Garment != garment || run.Trim != trims {
			continue
		}
		if triangles[run.Coat] == nil {
			coats = append(coats, run.Coat)
		}
		triangles[run.Coat] = append(triangles[run.Coat], cloth.Triangles[run.Triangles.Start:run.Triangles.End]...)
	}
	for _, coat := range coats {
		primitive := addPrimitive(paints.doc, cloth, triangles[coat], coat.Print)
		primitive.Material = new(paints.addMaterial(coat))
		primitives = append(primitives, primitive)
	}
	return primitives
}

func addPrimitive(doc *gltf.Document, cloth drape.Surface, triangles [][3]int32, picture fabric.Print) *gltf.Primitive {
	var points, normals [][3]float32
	var flat [][2]float32
	var indices []uint32
	written := map[int32]uint32{}
	for _, t := range triangles {
		for _, v := range t {
			if _, found := written[v]; !found {
				written[v], points = uint32(len(points)), append(points, cloth.Points[v])
				normals = append(normals, geom.Unit(cloth.Normals[v]))                 // glTF demands a length of 1
				flat = append(flat, [2]float32{cloth.Flat[v].X(), -cloth.Flat[v].Y()}) // glTF's v runs down
				if picture.Picture != nil {
					flat[len(flat)-1] = picture.At(cloth.Flat[v])
				}
			}
			indices = append(indices, written[v])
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
