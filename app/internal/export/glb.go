package export

import (
	"io"
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// writeGLB writes one node and mesh for each garment, with a primitive and a material for each of its fabrics.
// Its trims are a mesh of their own, in a child of that node.
func writeGLB(w io.Writer, frame *drape.Frame) error {
	return writeLayers(w, frame, drape.Span{End: len(frame.Outfit.Garments)}, true)
}

// writeLayers is writeGLB for some of the garments, with or without the maps of their weaves.
func writeLayers(w io.Writer, frame *drape.Frame, layers drape.Span, weaves bool) error {
	doc := gltf.NewDocument()
	doc.Asset.Generator = "Pintuck"
	cloth, paints := frame.Surface(), paintbox{doc: doc, weaves: weaves, textures: map[textureKey]int{}}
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
		primitive := addPrimitive(paints, cloth, triangles[coat], coat)
		primitive.Material = new(paints.addMaterial(coat))
		primitives = append(primitives, primitive)
	}
	return primitives
}

func addPrimitive(paints *paintbox, cloth drape.Surface, triangles [][3]int32, coat drape.Coat) *gltf.Primitive {
	var points, normals [][3]float32
	var flat, tiles [][2]float32
	var tangents [][4]float32
	var indices []uint32
	maps, woven := paints.mapsOf(coat)
	grain := geom.Grain(cloth.Points, cloth.Flat, triangles, nil)
	written := map[int32]uint32{}
	for _, t := range triangles {
		// A piece that was cut face down has its weave the right way round all the same.
		faceUp := float32(math.Copysign(1, float64(mgl32.Mat2FromCols(cloth.Flat[t[1]].Sub(cloth.Flat[t[0]]), cloth.Flat[t[2]].Sub(cloth.Flat[t[0]])).Det())))
		for _, v := range t {
			if _, found := written[v]; !found {
				normal, at := geom.Unit(cloth.Normals[v]), [2]float32{cloth.Flat[v].X(), -cloth.Flat[v].Y()} // glTF demands a length of 1, and its v runs down
				if woven {
					tiles = append(tiles, [2]float32{faceUp * at[0] / maps.Size.X(), at[1] / maps.Size.Y()})
				}
				if coat.Print.Picture != nil {
					at = coat.Print.At(cloth.Flat[v])
				}
				written[v], points, normals, flat = uint32(len(points)), append(points, cloth.Points[v]), append(normals, normal), append(flat, at)
				tangents = append(tangents, geom.Unit(grain[v].Cross(normal)).Vec4(1))
			}
			indices = append(indices, written[v])
		}
	}
	doc := paints.doc
	attributes := gltf.PrimitiveAttributes{
		gltf.POSITION: modeler.WritePosition(doc, points), gltf.NORMAL: modeler.WriteNormal(doc, normals), gltf.TEXCOORD_0: modeler.WriteTextureCoord(doc, flat),
	}
	if woven {
		attributes[gltf.TEXCOORD_1] = modeler.WriteTextureCoord(doc, tiles)
	}
	if woven || coat.Print.Relief != nil || coat.Look.Gloss > 0 {
		attributes[gltf.TANGENT] = modeler.WriteTangent(doc, tangents)
	}
	return &gltf.Primitive{Indices: new(modeler.WriteIndices(doc, indices)), Attributes: attributes}
}
