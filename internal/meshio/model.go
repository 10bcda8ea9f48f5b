package meshio

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Model is a mesh with its look, and its skin if it has one. All of it is in world space, at rest:
// a file's node transforms, scales and inverse bind matrices have been applied.
type Model struct {
	Name            string
	Points, Normals []mgl32.Vec3
	UVs, SecondUVs  []mgl32.Vec2 // per point with v running down, or nil
	Colours         []mgl32.Vec4 // per point, linear, or nil
	Triangles       [][3]int32
	Parts           []Part // with none, all the triangles are one part of plain cloth

	// Paints holds nothing but materials and their textures, whose images are in its first buffer. It may be nil.
	Paints *gltf.Document

	Joints  []Joint   // parents come before their children; nil if there is no skin
	Weights []Weights // per point
}

// Part is a run of a model's triangles that share a material.
type Part struct {
	Start, End int
	Material   int // in the model's Paints, or -1 for plain cloth
}

// ReadModel reads any file that Read does. Only glTF and OBJ keep their look, and only glTF can have a skin.
func ReadModel(path string) (model *Model, err error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gltf", ".glb":
		model, err = readGLTF(path, func(doc *gltf.Document, place *string) (*Model, error) {
			return parseGLTFModel(doc, filepath.Dir(path), place)
		})
	case ".obj":
		model, err = readOBJModel(path)
	default:
		model, err = readPlainModel(path)
	}
	if err != nil {
		return nil, err
	}
	if len(model.Triangles) == 0 {
		return nil, fmt.Errorf("%s: it has points but no faces; export it as a mesh", path)
	}
	model.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return model, nil
}

func readPlainModel(path string) (*Model, error) {
	mesh, err := Read(path)
	if err != nil {
		return nil, err
	}
	return &Model{Points: mesh.Points, Normals: SmoothNormals(mesh.Points, mesh.Triangles), Triangles: mesh.Triangles}, nil
}

// SmoothNormals returns a unit normal per point. Points in one place share theirs across a seam, unless they face apart.
func SmoothNormals(points []mgl32.Vec3, triangles [][3]int32) []mgl32.Vec3 {
	const seamCosine = -0.5
	normals := make([]mgl32.Vec3, len(points))
	for _, t := range triangles {
		area := geom.AreaVector(points, t)
		for _, v := range t {
			normals[v] = normals[v].Add(area)
		}
	}
	shared := make(map[mgl32.Vec3]mgl32.Vec3, len(points))
	for v, p := range points {
		shared[p] = shared[p].Add(normals[v])
	}
	for v, p := range points {
		own, others := normals[v], shared[p].Sub(normals[v])
		if own.Dot(others) >= seamCosine*own.Len()*others.Len() {
			own = shared[p]
		}
		normals[v] = geom.Unit(own)
	}
	return normals
}

// Transformed returns the model scaled about the origin, then turned, then shifted. It shares what that leaves alone.
func (m *Model) Transformed(scale float32, by Pose) *Model {
	moved := *m
	moved.Points, moved.Normals, moved.Joints = slices.Clone(m.Points), slices.Clone(m.Normals), slices.Clone(m.Joints)
	for v, p := range m.Points {
		moved.Points[v] = by.Apply(p.Mul(scale))
	}
	for v, n := range m.Normals {
		moved.Normals[v] = by.Rotation.Rotate(n)
	}
	for j, joint := range m.Joints {
		moved.Joints[j].Rest = by.Mul(Pose{joint.Rest.Position.Mul(scale), joint.Rest.Rotation})
	}
	return &moved
}
