package meshio

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// gltfTree is where every node of a document is. It has no limit of depth, since a rope of bones is nested as deep as it is long.
type gltfTree struct {
	order  []int // each node before its children
	parent []int // per node, or -1
	world  []mgl64.Mat4
	shown  []bool // it is in the default scene, or there is no scene
}

func newGLTFTree(doc *gltf.Document) (*gltfTree, error) {
	count := len(doc.Nodes)
	t := &gltfTree{parent: slices.Repeat([]int{-1}, count), world: make([]mgl64.Mat4, count), shown: make([]bool, count)}
	for i, node := range doc.Nodes {
		for _, child := range node.Children {
			if t.parent[child] >= 0 {
				return nil, fmt.Errorf("node %d has two parents", child)
			}
			t.parent[child] = i
		}
	}
	if len(doc.Scenes) > 0 {
		scene := 0
		if doc.Scene != nil {
			scene = *doc.Scene
		}
		for _, root := range doc.Scenes[scene].Nodes {
			t.shown[root] = true
		}
	}
	var waiting []int
	for i, parent := range slices.Backward(t.parent) {
		if parent < 0 {
			waiting = append(waiting, i)
		}
	}
	for len(waiting) > 0 {
		i, above, shown := waiting[len(waiting)-1], mgl64.Ident4(), len(doc.Scenes) == 0
		if parent := t.parent[i]; parent >= 0 {
			above, shown = t.world[parent], t.shown[parent]
		}
		t.order, t.world[i], t.shown[i] = append(t.order, i), within(above, doc.Nodes[i]), t.shown[i] || shown
		waiting = waiting[:len(waiting)-1]
		for _, child := range slices.Backward(doc.Nodes[i].Children) {
			waiting = append(waiting, child)
		}
	}
	if len(t.order) < count {
		return nil, errors.New("a node is its own ancestor")
	}
	return t, nil
}

// joints lists those of the skins that are shown. carrier gives, per node, the joint that it is or hangs under, or -1.
func (t *gltfTree) joints(doc *gltf.Document) (joints []Joint, carrier []int, err error) {
	isJoint, listed := make([]bool, len(doc.Nodes)), make([]bool, len(doc.Skins))
	for i, node := range doc.Nodes {
		if node.Skin != nil && node.Mesh != nil && t.shown[i] && !listed[*node.Skin] {
			listed[*node.Skin] = true
			for _, joint := range doc.Skins[*node.Skin].Joints {
				isJoint[joint] = true
			}
		}
	}
	carrier = slices.Repeat([]int{-1}, len(doc.Nodes))
	for _, i := range t.order {
		if parent := t.parent[i]; parent >= 0 {
			carrier[i] = carrier[parent]
		}
		if !isJoint[i] {
			continue
		}
		if len(joints) == MaxJoints {
			return nil, nil, fmt.Errorf("it is over the limit of %d bones", MaxJoints)
		}
		rest := rigidPart(t.world[i])
		if unreal(rest.Position) {
			return nil, nil, fmt.Errorf("node %d is at a position that is not a finite number", i)
		}
		joints = append(joints, Joint{Name: doc.Nodes[i].Name, Parent: carrier[i], Rest: rest})
		carrier[i] = len(joints) - 1
	}
	nameApart(joints)
	return joints, carrier, nil
}

// rigidPart drops a transform's scale, shear and mirroring. It keeps the y axis, along which bones point.
func rigidPart(m mgl64.Mat4) Pose {
	y := m.Col(1).Vec3().Normalize()
	z := m.Col(0).Vec3().Cross(y).Normalize()
	q := mgl64.Mat4ToQuat(mgl64.Mat3FromCols(y.Cross(z), y, z).Mat4()).Normalize()
	pose := Pose{narrow(m.Col(3).Vec3()), mgl32.Quat{W: float32(q.W), V: narrow(q.V)}}
	if unreal(pose.Rotation.V) { // it is scaled to nothing
		pose.Rotation = mgl32.QuatIdent()
	}
	return pose
}

func narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// nameApart calls a joint with no name by its number, and numbers the later ones of a name as Blender does.
func nameApart(joints []Joint) {
	owner := make(map[string]int, len(joints))
	for j, joint := range slices.Backward(joints) {
		owner[joint.Name] = j
	}
	copies := map[string]int{}
	for j, joint := range joints {
		stem := joint.Name
		if strings.TrimSpace(stem) == "" {
			stem = fmt.Sprint("Joint_", j)
		}
		name := stem
		for other, taken := owner[name]; taken && other != j; other, taken = owner[name] {
			copies[stem]++
			name = fmt.Sprintf("%s.%03d", stem, copies[stem])
		}
		joints[j].Name, owner[name] = name, j
	}
}
