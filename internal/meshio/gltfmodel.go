package meshio

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// modelReader fills a model from a document.
type modelReader struct {
	*Model
	doc     *gltf.Document
	tree    *gltfTree
	carrier []int                // per node
	binds   map[int][]mgl64.Mat4 // per skin and joint, from a stored point to the world
}

func parseGLTFModel(doc *gltf.Document, folder string, place *string) (_ *Model, err error) {
	if len(doc.Nodes) == 0 && len(doc.Scenes) == 0 { // a library of meshes
		for mesh := range doc.Meshes {
			doc.Nodes = append(doc.Nodes, &gltf.Node{Mesh: new(mesh)})
		}
	}
	r := modelReader{Model: &Model{}, doc: doc, binds: map[int][]mgl64.Mat4{}}
	if r.tree, err = newGLTFTree(doc); err != nil {
		return nil, err
	}
	*place = "a skin"
	if r.Joints, r.carrier, err = r.tree.joints(doc); err != nil {
		return nil, err
	}
	*place = "a node"
	scene := newGLTFScene(doc)
	var nodes []int // per part
	for _, i := range r.tree.order {
		if node := doc.Nodes[i]; node.Mesh != nil && r.tree.shown[i] {
			if err := scene.addMesh(*node.Mesh, mgl64.Ident4()); err != nil {
				return nil, err
			}
			nodes = append(nodes, slices.Repeat([]int{i}, len(scene.parts)-len(nodes))...)
		}
	}
	for i, part := range scene.parts {
		*place = fmt.Sprintf("mesh %d", part.mesh)
		if err := r.add(part, nodes[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", *place, err)
		}
	}
	if len(r.Points) == 0 {
		return nil, errNoPoints
	}
	r.UVs, r.SecondUVs = padded(r.UVs, len(r.Points), mgl32.Vec2{}), padded(r.SecondUVs, len(r.Points), mgl32.Vec2{})
	r.Colours = padded(r.Colours, len(r.Points), white)
	*place = "a material"
	r.Paints, err = readPaints(doc, folder)
	return r.Model, err
}

var white = mgl32.Vec4{1, 1, 1, 1}

// padded lengthens what only some parts have, and leaves nil what none has.
func padded[T any](values []T, length int, fill T) []T {
	if values == nil {
		return nil
	}
	return append(values, slices.Repeat([]T{fill}, length-len(values))...)
}

func (r *modelReader) add(part gltfPart, node int) error {
	var stored Mesh
	if err := stored.addPrimitive(r.doc, part); err != nil {
		return err
	}
	first, count := len(r.Points), len(stored.Points)
	var normals numbers
	placing, err := r.placing(part, node, count)
	if accessor, given := part.Attributes[gltf.NORMAL]; given && err == nil {
		normals, err = readNumbers(r.doc, accessor, count, "normals", gltf.AccessorVec3)
	}
	if err != nil {
		return err
	}
	mirrored := 0
	for v, p := range stored.Points {
		transform, weights, err := placing(v)
		if err != nil {
			return fmt.Errorf("point %d %w", v, err)
		}
		if p = narrow(transform.Mul4x1(mgl64.Vec4{float64(p[0]), float64(p[1]), float64(p[2]), 1}).Vec3()); unreal(p) {
			return fmt.Errorf("point %d has a coordinate that is not a finite number", v)
		}
		if r.Points = append(r.Points, p); r.Joints != nil {
			r.Weights = append(r.Weights, weights)
		}
		if transform.Mat3().Det() < 0 {
			mirrored++
		}
		if normals.values != nil {
			n := normals.at(v)
			turned := transform.Mat3().Inv().Transpose().Mul3x1(mgl64.Vec3{float64(n[0]), float64(n[1]), float64(n[2])})
			r.Normals = append(r.Normals, geom.Unit(narrow(turned)))
		}
	}
	run := Part{Start: len(r.Triangles), End: len(r.Triangles) + len(stored.Triangles), Material: -1}
	for i, t := range stored.Triangles {
		t = turned(t, mirrored > count/2)
		stored.Triangles[i], r.Triangles = t, append(r.Triangles, [3]int32{t[0] + int32(first), t[1] + int32(first), t[2] + int32(first)})
	}
	if normals.values == nil {
		r.Normals = append(r.Normals, SmoothNormals(r.Points[first:], stored.Triangles)...)
	}
	if part.Material != nil {
		if run.Material = *part.Material; r.doc.Materials[run.Material] == nil {
			return errors.New("its material is empty")
		}
	}
	if run.End > run.Start {
		r.Parts = append(r.Parts, run)
	}
	return r.addSurface(part, first, count)
}

// addSurface reads the texture coordinates and colours of the count points from first.
func (r *modelReader) addSurface(part gltfPart, first, count int) error {
	for set, uvs := range []*[]mgl32.Vec2{&r.UVs, &r.SecondUVs} {
		if accessor, given := part.Attributes[fmt.Sprint("TEXCOORD_", set)]; given {
			read, err := readNumbers(r.doc, accessor, count, "texture coordinates", gltf.AccessorVec2)
			if err != nil {
				return err
			}
			*uvs = append(*uvs, make([]mgl32.Vec2, first-len(*uvs))...)
			for v := range count {
				*uvs = append(*uvs, mgl32.Vec2(read.at(v)))
			}
		}
	}
	if accessor, given := part.Attributes[gltf.COLOR_0]; given {
		read, err := readNumbers(r.doc, accessor, count, "colours", gltf.AccessorVec3, gltf.AccessorVec4)
		if err != nil {
			return err
		}
		r.Colours = append(r.Colours, slices.Repeat([]mgl32.Vec4{white}, first+count-len(r.Colours))...)
		for v := range count {
			for k, value := range read.at(v) {
				r.Colours[first+v][k] = mgl32.Clamp(value, 0, 1)
			}
		}
	}
	return nil
}
