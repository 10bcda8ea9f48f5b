package meshio

import (
	"cmp"
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Animation is every joint's pose in world space, frame by frame.
type Animation struct {
	Name   string
	Rate   float32 // frames per second
	Frames [][]Pose
}

// WriteGLTF writes the model as one file, binary (.glb) or text (.gltf). An animation with no frames is left out.
func (m *Model) WriteGLTF(w io.Writer, animation Animation, binary bool) error {
	doc := withPaints(m.Paints)
	doc.Asset.Generator = "Pintuck"
	if len(m.Joints) > 0 {
		m.addSkeleton(doc)
		if err := m.addAnimation(doc, animation); err != nil {
			return err
		}
	}
	m.addMeshes(doc)
	encoder := gltf.NewEncoder(w)
	encoder.AsBinary = binary
	return encoder.Encode(doc)
}

func addRoot(doc *gltf.Document, node *gltf.Node) {
	doc.Scenes[0].Nodes, doc.Nodes = append(doc.Scenes[0].Nodes, len(doc.Nodes)), append(doc.Nodes, node)
}

// addSkeleton makes the joints the first nodes, in order, under the one root that glTF demands.
func (m *Model) addSkeleton(doc *gltf.Document) {
	armature, skin := &gltf.Node{Name: "Armature"}, &gltf.Skin{Name: "Armature"}
	inverses, rest := make([][4][4]float32, len(m.Joints)), m.RestPoses()
	for j, joint := range m.Joints {
		local := m.local(rest, j)
		t, q := local.Position, local.Rotation
		doc.Nodes = append(doc.Nodes, &gltf.Node{
			Name:        joint.Name,
			Translation: [3]float64{float64(t[0]), float64(t[1]), float64(t[2])},
			Rotation:    [4]float64{float64(q.V[0]), float64(q.V[1]), float64(q.V[2]), float64(q.W)},
		})
		parent := armature
		if joint.Parent >= 0 {
			parent = doc.Nodes[joint.Parent]
		}
		parent.Children, skin.Joints = append(parent.Children, j), append(skin.Joints, j)
		for row := range inverses[j] {
			inverses[j][row] = joint.Rest.Inverse().matrix().Row(row)
		}
	}
	skin.InverseBindMatrices = new(modeler.WriteAccessor(doc, gltf.TargetNone, inverses))
	doc.Skins = []*gltf.Skin{skin}
	addRoot(doc, armature)
}

// local returns a joint's pose within its parent's.
func (m *Model) local(poses []Pose, joint int) Pose {
	unit := func(p Pose) Pose { return Pose{p.Position, p.Rotation.Normalize()} }
	pose := unit(poses[joint])
	if parent := m.Joints[joint].Parent; parent >= 0 {
		back := unit(poses[parent]).Rotation.Conjugate()
		pose = unit(Pose{back.Rotate(pose.Position.Sub(poses[parent].Position)), back.Mul(pose.Rotation)})
	}
	q := &pose.Rotation // rounding can leave a part just over 1, which glTF forbids
	q.W, q.V = mgl32.Clamp(q.W, -1, 1), mgl32.Vec3{mgl32.Clamp(q.V[0], -1, 1), mgl32.Clamp(q.V[1], -1, 1), mgl32.Clamp(q.V[2], -1, 1)}
	return pose
}

func (m *Model) addAnimation(doc *gltf.Document, a Animation) error {
	if len(a.Frames) == 0 {
		return nil
	}
	times := make([]float32, len(a.Frames))
	for i := range times {
		times[i] = float32(i) / a.Rate
	}
	input, clip := modeler.WriteAccessor(doc, gltf.TargetNone, times), &gltf.Animation{Name: a.Name}
	doc.Accessors[input].Min, doc.Accessors[input].Max = []float64{0}, []float64{float64(times[len(times)-1])}
	addChannel := func(joint int, path gltf.TRSProperty, output int) {
		clip.Channels = append(clip.Channels, &gltf.AnimationChannel{Sampler: len(clip.Samplers), Target: gltf.AnimationChannelTarget{Node: new(joint), Path: path}})
		clip.Samplers = append(clip.Samplers, &gltf.AnimationSampler{Input: input, Output: output})
	}
	positions, rotations, rest := make([][3]float32, len(times)), make([][4]float32, len(times)), m.RestPoses()
	for j, joint := range m.Joints {
		before := m.local(rest, j).Rotation
		for i, poses := range a.Frames {
			local := m.local(poses, j)
			if unreal(local.Position) || unreal(local.Rotation.V) {
				return fmt.Errorf("in frame %d, the pose of the bone %q is not a finite number", i, joint.Name)
			}
			// q and -q are one rotation, but a player that blends them part by part would spin the bone.
			if local.Rotation.Dot(before) < 0 {
				local.Rotation = local.Rotation.Scale(-1)
			}
			before = local.Rotation
			positions[i], rotations[i] = local.Position, before.V.Vec4(before.W)
		}
		addChannel(j, gltf.TRSTranslation, modeler.WriteAccessor(doc, gltf.TargetNone, positions))
		addChannel(j, gltf.TRSRotation, modeler.WriteAccessor(doc, gltf.TargetNone, rotations))
	}
	doc.Animations = []*gltf.Animation{clip}
	return nil
}

// addMeshes makes one mesh of the parts that are skinned, and one of the rest.
func (m *Model) addMeshes(doc *gltf.Document) {
	parts, plain := m.Parts, -1
	if len(parts) == 0 {
		parts = []Part{{End: len(m.Triangles), Material: -1}}
	}
	name := cmp.Or(m.Name, "Cloth")
	skinned, still := &gltf.Mesh{Name: name}, &gltf.Mesh{Name: name + " scenery"}
	for _, part := range parts {
		if part.Material < 0 {
			if plain < 0 {
				plain, doc.Materials = len(doc.Materials), append(doc.Materials, plainCloth())
			}
			part.Material = plain
		}
		mesh := still
		if len(m.Joints) > 0 && m.Weights[m.Triangles[part.Start][0]][0].Share > 0 {
			mesh = skinned
		}
		mesh.Primitives = append(mesh.Primitives, m.addPrimitive(doc, part, mesh == skinned))
	}
	for _, mesh := range []*gltf.Mesh{skinned, still} {
		if len(mesh.Primitives) == 0 {
			continue
		}
		node := &gltf.Node{Name: mesh.Name, Mesh: new(len(doc.Meshes))}
		if doc.Meshes = append(doc.Meshes, mesh); mesh == skinned {
			node.Skin = new(0)
		}
		addRoot(doc, node)
	}
}

func (m *Model) addPrimitive(doc *gltf.Document, part Part, skinned bool) *gltf.Primitive {
	triangles := m.Triangles[part.Start:part.End]
	used, indices := usedPoints(triangles)
	attributes := gltf.PrimitiveAttributes{
		gltf.POSITION: modeler.WritePosition(doc, each(used, func(v int32) [3]float32 { return m.Points[v] })),
		gltf.NORMAL:   modeler.WriteNormal(doc, each(used, func(v int32) [3]float32 { return geom.Unit(m.Normals[v]) })),
	}
	for set, uvs := range [][]mgl32.Vec2{m.UVs, m.SecondUVs} {
		if uvs != nil {
			attributes[fmt.Sprint("TEXCOORD_", set)] = modeler.WriteTextureCoord(doc, each(used, func(v int32) [2]float32 { return uvs[v] }))
		}
	}
	if m.Colours != nil {
		attributes[gltf.COLOR_0] = modeler.WriteColor(doc, each(used, func(v int32) [4]float32 { return m.Colours[v] }))
	}
	if doc.Materials[part.Material].NormalTexture != nil && m.UVs != nil {
		attributes[gltf.TANGENT] = modeler.WriteTangent(doc, each(used, m.tangents(triangles)))
	}
	if skinned {
		attributes[gltf.JOINTS_0] = modeler.WriteJoints(doc, each(used, func(v int32) [4]uint16 { return m.Weights[v].joints() }))
		attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(doc, each(used, func(v int32) [4]float32 { return m.Weights[v].shares() }))
	}
	return &gltf.Primitive{Attributes: attributes, Indices: new(modeler.WriteIndices(doc, indices)), Material: new(part.Material)}
}
