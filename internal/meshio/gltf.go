package meshio

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// gltfPart is a primitive where a node puts it.
type gltfPart struct {
	*gltf.Primitive
	mesh      int
	transform mgl64.Mat4
}

// gltfScene lists the parts of a document and counts them, before any is read.
type gltfScene struct {
	doc               *gltf.Document
	visited           []bool // per node
	parts             []gltfPart
	points, triangles int
}

func newGLTFScene(doc *gltf.Document) *gltfScene {
	return &gltfScene{doc: doc, visited: make([]bool, len(doc.Nodes))}
}

// gather walks the default scene. A file with no scene is a library of meshes, and all are taken.
func (s *gltfScene) gather() (err error) {
	if len(s.doc.Scenes) == 0 {
		for mesh := 0; mesh < len(s.doc.Meshes) && err == nil; mesh++ {
			err = s.addMesh(mesh, mgl64.Ident4())
		}
		return err
	}
	scene := 0
	if s.doc.Scene != nil {
		scene = *s.doc.Scene
	}
	return s.visit(s.doc.Scenes[scene].Nodes, mgl64.Ident4(), 0)
}

func (s *gltfScene) visit(nodes []int, parent mgl64.Mat4, depth int) error {
	for _, index := range nodes {
		switch {
		case depth == userfile.MaxNesting:
			return fmt.Errorf("node %d %w", index, userfile.ErrTooDeep)
		case s.visited[index]:
			return fmt.Errorf("node %d has two parents, or is its own ancestor", index)
		}
		s.visited[index] = true
		node := s.doc.Nodes[index]
		transform := within(parent, node)
		if node.Mesh != nil {
			placed := transform
			if node.Skin != nil {
				placed = mgl64.Ident4() // a skinned mesh is stored in its bind pose, and glTF ignores its node's transform
			}
			if err := s.addMesh(*node.Mesh, placed); err != nil {
				return err
			}
		}
		if err := s.visit(node.Children, transform, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// within returns where a node is, given where its parent is.
func within(parent mgl64.Mat4, node *gltf.Node) mgl64.Mat4 {
	t, r, scale := node.Translation, node.RotationOrDefault(), node.ScaleOrDefault()
	rotation := mgl64.Quat{W: r[3], V: mgl64.Vec3{r[0], r[1], r[2]}}.Normalize().Mat4()
	return parent.Mul4(node.MatrixOrDefault()).Mul4(mgl64.Translate3D(t[0], t[1], t[2])).Mul4(rotation).Mul4(mgl64.Scale3D(scale[0], scale[1], scale[2]))
}

func (s *gltfScene) addMesh(mesh int, transform mgl64.Mat4) error {
	for _, primitive := range s.doc.Meshes[mesh].Primitives {
		positions, ok := primitive.Attributes[gltf.POSITION]
		if mode := primitive.Mode; !ok || mode == gltf.PrimitiveLines || mode == gltf.PrimitiveLineLoop || mode == gltf.PrimitiveLineStrip {
			continue
		}
		points, corners := s.doc.Accessors[positions], s.doc.Accessors[positions]
		if primitive.Indices != nil {
			corners = s.doc.Accessors[*primitive.Indices]
		}
		for _, a := range []*gltf.Accessor{points, corners} {
			if a.Count < 1 || a.Sparse != nil && a.Sparse.Count > a.Count {
				return fmt.Errorf("mesh %d: an accessor has an impossible count", mesh)
			}
		}
		triangles := corners.Count / 3
		if primitive.Mode == gltf.PrimitiveTriangleStrip || primitive.Mode == gltf.PrimitiveTriangleFan {
			triangles = corners.Count
		}
		switch {
		case points.Count > maxPoints-s.points:
			return errTooManyPoints
		case triangles > maxTriangles-s.triangles:
			return errTooManyTriangles
		}
		s.points, s.triangles = s.points+points.Count, s.triangles+triangles
		s.parts = append(s.parts, gltfPart{primitive, mesh, transform})
	}
	return nil
}

func (m *Mesh) addPrimitive(doc *gltf.Document, part gltfPart) error {
	points, err := readPositions(doc, doc.Accessors[part.Attributes[gltf.POSITION]])
	if err != nil {
		return err
	}
	first := int32(len(m.Points))
	for _, p := range points {
		x, y, z, _ := part.transform.Mul4x1(mgl64.Vec4{float64(p[0]), float64(p[1]), float64(p[2]), 1}).Elem()
		m.Points = append(m.Points, mgl32.Vec3{float32(x), float32(y), float32(z)})
	}
	if part.Mode == gltf.PrimitivePoints {
		return nil
	}
	corners, err := readCorners(doc, part.Indices, len(points))
	if err != nil {
		return err
	}
	mirrored := part.transform.Det() < 0
	for last := 2; last < len(corners); last++ {
		t := [3]int32{first + int32(corners[last-2]), first + int32(corners[last-1]), first + int32(corners[last])}
		switch part.Mode {
		case gltf.PrimitiveTriangleStrip:
			t = turned(t, last%2 == 1)
		case gltf.PrimitiveTriangleFan:
			t[0] = first + int32(corners[0])
		default:
			last += 2
		}
		m.Triangles = append(m.Triangles, turned(t, mirrored))
		m.places = append(m.places, int32(len(m.Triangles)))
	}
	return nil
}

func readCorners(doc *gltf.Document, accessor *int, points int) (corners []uint32, err error) {
	if accessor == nil {
		for i := range uint32(points) {
			corners = append(corners, i)
		}
		return corners, nil
	}
	if corners, err = modeler.ReadIndices(doc, doc.Accessors[*accessor], nil); err != nil {
		return nil, fmt.Errorf("its indices cannot be read: %w", err)
	}
	for _, corner := range corners {
		if corner >= uint32(points) {
			return nil, fmt.Errorf("a face uses point %d, but the points run from 0 to %d", corner, points-1)
		}
	}
	return corners, nil
}

// readPositions also takes the whole numbers of KHR_mesh_quantization.
func readPositions(doc *gltf.Document, accessor *gltf.Accessor) ([][3]float32, error) {
	if accessor.Type != gltf.AccessorVec3 {
		return nil, errors.New("its positions do not have 3 coordinates")
	}
	data, err := modeler.ReadAccessor(doc, accessor, nil)
	if err != nil {
		return nil, fmt.Errorf("its positions cannot be read: %w", err)
	}
	switch data := data.(type) {
	case [][3]float32:
		return data, nil
	case [][3]int8:
		return widen(data, accessor.Normalized, 1<<7-1), nil
	case [][3]uint8:
		return widen(data, accessor.Normalized, 1<<8-1), nil
	case [][3]int16:
		return widen(data, accessor.Normalized, 1<<15-1), nil
	case [][3]uint16:
		return widen(data, accessor.Normalized, 1<<16-1), nil
	}
	return nil, errors.New("its positions are of a type that glTF does not allow")
}

func widen[N int8 | uint8 | int16 | uint16](data [][3]N, normalized bool, full float32) [][3]float32 {
	if !normalized {
		full = 1
	}
	points := make([][3]float32, len(data))
	for i, p := range data {
		points[i] = [3]float32{float32(p[0]) / full, float32(p[1]) / full, float32(p[2]) / full}
	}
	return points
}
