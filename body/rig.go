package body

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Rig is one body that can be posed, whatever it came from: a Model, a scan or a multibody figure.
// Its methods change nothing, so goroutines may share one.
type Rig struct {
	Rest     Mesh                   // in the T-pose; the floor may be at any height
	Joints   [JointCount]mgl32.Vec3 // among those points
	Skin     [][4]JointPart         // per vertex; the weights sum to 1
	Standing Pose                   // in which it is measured and dressed, with the arms clear of the sides

	// Both may be nil.
	PoseShapes *PoseShapes
	ExtraSkin  []SkinPart

	// Limit returns the nearest pose that the rig's own joints allow. It is nil if they are a person's.
	Limit func(Pose) Pose
}

// Strongest returns the joint that has most say in a vertex.
func (r *Rig) Strongest(vertex int) Joint {
	return slices.MaxFunc(r.Skin[vertex][:], func(a, b JointPart) int { return cmp.Compare(a.Weight, b.Weight) }).Joint
}

// Stance is a pose, and where it is struck.
type Stance struct {
	Pose  Pose
	Shift mgl32.Vec3 // of the whole posed body, m
}

// Bones returns, for each joint, the motion that carries its bone from the T-pose into the stance.
func (r *Rig) Bones(s Stance) [JointCount]mgl32.Mat4 {
	bones := s.Pose.bones(&r.Joints)
	for j := range bones {
		bones[j].SetCol(3, bones[j].Col(3).Add(s.Shift.Vec4(0)))
	}
	return bones
}

// JointsAt returns where the joints are in a stance.
func (r *Rig) JointsAt(s Stance) (joints [JointCount]mgl32.Vec3) {
	for j, bone := range r.Bones(s) {
		joints[j] = bone.Mul4x1(r.Joints[j].Vec4(1)).Vec3()
	}
	return joints
}

// Mesh returns the skin in a stance. It shares the rig's Triangles.
func (r *Rig) Mesh(s Stance) Mesh {
	bones := r.Bones(s)
	rest := r.PoseShapes.apply(r.Rest.Points, &s.Pose)
	points := make([]mgl32.Vec3, len(rest))
	for v := range points {
		px, py, pz := rest[v].Elem()
		var x, y, z float32
		for _, part := range &r.Skin[v] {
			if w, b := part.Weight, &bones[part.Joint]; w != 0 {
				x += w * (b[0]*px + b[4]*py + b[8]*pz + b[12])
				y += w * (b[1]*px + b[5]*py + b[9]*pz + b[13])
				z += w * (b[2]*px + b[6]*py + b[10]*pz + b[14])
			}
		}
		points[v] = mgl32.Vec3{x, y, z}
	}
	for _, part := range r.ExtraSkin {
		moved := bones[part.Joint].Mul4x1(rest[part.Vertex].Vec4(1)).Vec3()
		points[part.Vertex] = points[part.Vertex].Add(moved.Mul(part.Weight))
	}
	return Mesh{Points: points, Triangles: r.Rest.Triangles}
}

// OnFloor returns the stance in which the posed body's lowest point is at y = 0.
func (r *Rig) OnFloor(pose Pose) Stance {
	lowest := float32(math.MaxFloat32)
	for _, p := range r.Mesh(Stance{Pose: pose}).Points {
		lowest = min(lowest, p.Y())
	}
	return Stance{Pose: pose, Shift: mgl32.Vec3{0, -lowest, 0}}
}

// Stand returns the body as it is measured and dressed.
func (r *Rig) Stand() Mesh { return r.Mesh(r.OnFloor(r.Standing)) }
