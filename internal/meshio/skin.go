package meshio

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// MaxJoints is the most that a model may have.
const MaxJoints = 20_000

// Joint is a bone of a skin.
type Joint struct {
	Name   string // never empty, and no other joint's
	Parent int    // -1 for none
	Rest   Pose   // in world space
}

// Pose is where a joint is, and how it is turned.
type Pose struct {
	Position mgl32.Vec3
	Rotation mgl32.Quat
}

// Apply takes a point from the pose's own space to the one that the pose is in.
func (p Pose) Apply(point mgl32.Vec3) mgl32.Vec3 { return p.Position.Add(p.Rotation.Rotate(point)) }

// Mul returns q, which is given in p's own space, in the one that p is in.
func (p Pose) Mul(q Pose) Pose { return Pose{p.Apply(q.Position), p.Rotation.Mul(q.Rotation)} }

// Inverse returns the pose that undoes p.
func (p Pose) Inverse() Pose {
	back := p.Rotation.Conjugate()
	return Pose{back.Rotate(p.Position.Mul(-1)), back}
}

func (p Pose) matrix() mgl32.Mat4 {
	m := p.Rotation.Normalize().Mat4()
	copy(m[12:], p.Position[:])
	return m
}

// Weights are the shares that joints have in a point, the largest first. They sum to 1, or to 0 where the point is scenery, and never moves.
type Weights [4]Weight

// Weight is one joint's share in a point.
type Weight struct {
	Joint int32
	Share float32
}

// Heaviest merges the shares of each joint, keeps the four largest, and scales them to sum to 1. It reorders all.
func Heaviest(all []Weight) (w Weights) {
	for i, next := range all {
		for k := i + 1; k < len(all); k++ {
			if all[k].Joint == next.Joint {
				next.Share, all[k].Share = next.Share+all[k].Share, 0
			}
		}
		for k := range w {
			if next.Share > w[k].Share {
				w[k], next = next, w[k]
			}
		}
	}
	if sum := w[0].Share + w[1].Share + w[2].Share + w[3].Share; sum > 0 {
		for k := range w {
			w[k].Share /= sum
		}
	}
	return w
}

// RestPoses returns the pose of each joint at rest.
func (m *Model) RestPoses() []Pose {
	poses := make([]Pose, len(m.Joints))
	for j, joint := range m.Joints {
		poses[j] = joint.Rest
	}
	return poses
}

// Skin fills points and normals, which are as long as the model's, by linear blend skinning. poses has each joint's, in world space.
// normals may be nil.
func (m *Model) Skin(poses []Pose, points, normals []mgl32.Vec3) {
	moves := make([]mgl32.Mat4, len(m.Joints))
	for j, joint := range m.Joints {
		moves[j] = poses[j].Mul(joint.Rest.Inverse()).matrix()
	}
	copy(points, m.Points)
	copy(normals, m.Normals)
	for v, weights := range m.Weights {
		if weights[0].Share == 0 {
			continue
		}
		var b mgl32.Mat4
		for _, w := range weights {
			if w.Share == 0 {
				break
			}
			for i, entry := range &moves[w.Joint] {
				b[i] += w.Share * entry
			}
		}
		points[v] = f32.Move(&b, m.Points[v])
		if normals != nil {
			normals[v] = geom.Unit(f32.Turn(&b, m.Normals[v]))
		}
	}
}
