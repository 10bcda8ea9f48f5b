package rigging

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// Wearer is the body that a garment is draped on, standing.
type Wearer struct {
	Points []mgl32.Vec3
	Skin   [][4]body.JointPart // per point
	Joints [body.JointCount]mgl32.Vec3

	tree *geom.PointTree
}

func (w *Wearer) nearest(p mgl32.Vec3, found []geom.Near) []geom.Near {
	if w.tree == nil {
		w.tree = geom.NewPointTree(w.Points)
	}
	return w.tree.Nearest(p, math.MaxFloat32, found)
}

func onArm(joint body.Joint) bool { return joint >= body.LeftShoulder }

// isSleeve reports whether most of a patch is nearest to an arm.
func (w *Wearer) isSleeve(p patch) bool {
	const samples = 200
	var found [1]geom.Near
	var votes float32
	for i := 0; i < len(p.triangles); i += 1 + len(p.triangles)/samples {
		for _, part := range w.Skin[w.nearest(p.points[p.triangles[i][0]], found[:])[0].Index] {
			if votes -= part.Weight; onArm(part.Joint) {
				votes += 2 * part.Weight
			}
		}
	}
	return votes > 0
}

// spineAt returns the joint of the trunk that carries the flesh at a height.
func (w *Wearer) spineAt(height float32) body.Joint {
	for _, joint := range []body.Joint{body.Spine3, body.Spine2, body.Spine1} {
		if w.Joints[joint][1] < height {
			return joint
		}
	}
	return body.Pelvis
}

// rider is how the cloth moves where it does not swing.
type rider struct {
	wearer  *Wearer
	weights []meshio.Weights     // per point
	bone    [body.JointCount]int // per joint of the wearer; -1 if it has none
}

func newRider(s *surface, panels []panel, w *Wearer) *rider {
	r := &rider{wearer: w, weights: slices.Repeat([]meshio.Weights{{{Joint: 0, Share: 1}}}, len(s.points))}
	if w == nil {
		return r
	}
	cloth := together(s.pieces...)
	corners, shares, hangs := cloth.corners(), make([][body.JointCount]float32, len(s.points)), make([]*panel, len(s.points))
	for i, p := range panels {
		for _, v := range p.corners() {
			hangs[v] = &panels[i]
		}
	}
	var found [4]geom.Near
	for _, v := range corners {
		near := w.nearest(s.points[v], found[:])
		for _, n := range near {
			for _, part := range w.Skin[n.Index] {
				if hangs[v] != nil && onArm(part.Joint) { // a hand that is beside a skirt has no hold on it
					part.Joint = hangs[v].carrier
				}
				shares[v][part.Joint] += part.Weight / float32(len(near))
			}
		}
	}
	smooth(shares, cloth)
	var used [body.JointCount]bool
	for _, p := range panels {
		used[p.carrier] = true
	}
	for _, v := range corners {
		all := make([]meshio.Weight, 0, body.JointCount)
		for joint, share := range shares[v] {
			if share > 0.01 {
				all, used[joint] = append(all, meshio.Weight{Joint: int32(joint), Share: share}), true
			}
		}
		r.weights[v] = meshio.Heaviest(all)
	}
	r.number(used)
	return r
}

// smooth spreads the shares along the cloth, since neighbours on loose cloth can be nearest to different limbs.
func smooth(shares [][body.JointCount]float32, cloth patch) {
	const reach, mostPasses = 0.025, 30 // m
	passes := min(int(reach*reach*float32(len(cloth.triangles))/cloth.area())+1, mostPasses)
	sums, counts := make([][body.JointCount]float32, len(shares)), make([]float32, len(shares))
	for range passes {
		clear(sums)
		clear(counts)
		for _, t := range cloth.triangles {
			for joint := range body.JointCount {
				if sum := shares[t[0]][joint] + shares[t[1]][joint] + shares[t[2]][joint]; sum > 0 {
					sums[t[0]][joint], sums[t[1]][joint], sums[t[2]][joint] = sums[t[0]][joint]+sum, sums[t[1]][joint]+sum, sums[t[2]][joint]+sum
				}
			}
			counts[t[0]], counts[t[1]], counts[t[2]] = counts[t[0]]+3, counts[t[1]]+3, counts[t[2]]+3
		}
		for v, count := range counts {
			for joint := range body.JointCount {
				shares[v][joint] = sums[v][joint] / max(count, 1)
			}
		}
	}
}

// number gives a bone to each joint that is used or carries one, and turns the weights' joints into those bones.
func (r *rider) number(used [body.JointCount]bool) {
	for joint := body.Joint(body.JointCount - 1); joint > 0; joint-- {
		used[joint.Parent()] = used[joint.Parent()] || used[joint]
	}
	count := 0
	for joint := range r.bone {
		if r.bone[joint] = -1; used[joint] {
			r.bone[joint], count = count, count+1
		}
	}
	for v := range r.weights {
		for k, w := range r.weights[v] {
			r.weights[v][k].Joint = int32(r.bone[w.Joint])
		}
	}
}

// joints returns the wearer's, or else one root a little above the grids.
func (r *rider) joints(grids []grid) (joints []meshio.Joint) {
	upright := func(at mgl32.Vec3) meshio.Pose { return meshio.Pose{Position: at, Rotation: mgl32.QuatIdent()} }
	if r.wearer == nil {
		var tops []mgl32.Vec3
		for _, g := range grids {
			for _, s := range g.strands {
				tops = append(tops, s.bones[0])
			}
		}
		first := grids[0].strands[0].bones
		low, high := geom.Bounds(tops)
		at := mix(low, high, 0.5)
		at[1] = high[1] + first[1].Sub(first[0]).Len()*2/3
		return []meshio.Joint{{Name: rootName, Parent: -1, Rest: upright(at)}}
	}
	for joint := range body.Joint(body.JointCount) {
		if r.bone[joint] >= 0 {
			joints = append(joints, meshio.Joint{Name: riderName(joint), Parent: r.bone[joint.Parent()], Rest: upright(r.wearer.Joints[joint])})
		}
	}
	joints[0].Parent = -1
	return joints
}
