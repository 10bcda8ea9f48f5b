// Package bones simulates cloth on a grid of bones, as games and AR effects do: a few hundred points that keep their
// spacing, to which a mesh is skinned.
//
// Group a [Skeleton]'s bones into [Strands], with [Skeleton.Find] or [Skeleton.ReadStrands], and hand both to [New].
// Call [Cloth.Step] 30 times a second, and read [Cloth.Poses]. Lengths are in metres and y is up.
package bones

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// MaxBones is the most that a skeleton may have.
const MaxBones = 20_000

const (
	farthest = 1e4  // m from the origin, past which single precision cannot tell bones apart
	shortest = 1e-5 // m; bones that are closer are in one place
)

// Pose is a place and an orientation in the world. As a motion, it rotates about the origin and then shifts.
type Pose struct {
	Position mgl32.Vec3
	Rotation mgl32.Quat // of unit length
}

// Then returns the pose that p becomes under a motion.
func (p Pose) Then(motion Pose) Pose {
	return Pose{motion.Rotation.Rotate(p.Position).Add(motion.Position), motion.Rotation.Mul(p.Rotation)}
}

// Inverse returns the motion that undoes p.
func (p Pose) Inverse() Pose {
	back := p.Rotation.Conjugate()
	return Pose{back.Rotate(p.Position).Mul(-1), back}
}

// Bone is one joint of a rig.
type Bone struct {
	Name   string
	Parent int  // its index, or -1
	Rest   Pose // in the world, not relative to the parent
}

// marked reports whether the bone's name pins it. A spine is no pin, however it is written.
func (b *Bone) marked() bool {
	return strings.Contains(strings.ReplaceAll(b.Name, "SPINE", " "), "PIN")
}

// Skeleton is a rig's bones, in any order. JSON tells them by their names.
type Skeleton []Bone

func (s Skeleton) distance(a, b int) float32 { return s[a].Rest.Position.Sub(s[b].Rest.Position).Len() }

// descent returns the bones with each after its parent, or what is wrong with the skeleton.
func (s Skeleton) descent() ([]int, error) {
	if len(s) > MaxBones {
		return nil, fmt.Errorf("the rig has %d bones, which is over the limit of %d", len(s), MaxBones)
	}
	order := make([]int, 0, len(s))
	for i, b := range s {
		switch turn := b.Rest.Rotation.Len(); {
		case b.Parent < -1 || b.Parent >= len(s):
			return nil, fmt.Errorf("the parent of the bone %.60q is not in the rig", b.Name)
		case !(b.Rest.Position.Len() <= farthest):
			return nil, fmt.Errorf("the place of the bone %.60q is not a number, or is over %g m away; export the rig in metres", b.Name, farthest)
		case !(turn > 0.99 && turn < 1.01):
			return nil, fmt.Errorf("the rotation of the bone %.60q is not a unit quaternion", b.Name)
		case b.Parent < 0:
			order = append(order, i)
		}
	}
	children := s.children()
	for at := 0; at < len(order); at++ {
		order = append(order, children[order[at]]...)
	}
	if len(order) < len(s) {
		return nil, fmt.Errorf("%d of the rig's bones have no root: their parents form a loop", len(s)-len(order))
	}
	return order, nil
}

func (s Skeleton) children() [][]int {
	children := make([][]int, len(s))
	for i, b := range s {
		if b.Parent >= 0 {
			children[b.Parent] = append(children[b.Parent], i)
		}
	}
	return children
}
