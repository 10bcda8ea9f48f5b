package meshio

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// placing tells how a stored point comes to its place in the world at rest, and which joints move it from there.
type placing func(point int) (mgl64.Mat4, Weights, error)

// placing blends the joints of a skinned part, whose node's own transform glTF ignores. Any other part rides on the joint above it, if there is one.
func (r *modelReader) placing(part gltfPart, node, count int) (placing, error) {
	skin := r.doc.Nodes[node].Skin
	if _, weighted := part.Attributes[gltf.JOINTS_0]; skin == nil || !weighted {
		var weights Weights
		if joint := r.carrier[node]; joint >= 0 {
			weights[0] = Weight{int32(joint), 1}
		}
		return func(int) (mgl64.Mat4, Weights, error) { return r.tree.world[node], weights, nil }, nil
	}
	binds, err := r.bindsOf(*skin)
	if err != nil {
		return nil, fmt.Errorf("skin %d: %w", *skin, err)
	}
	sets, err := r.weightSets(part, count)
	var all []Weight
	return func(point int) (blend mgl64.Mat4, _ Weights, _ error) {
		all = all[:0]
		sum := 0.0
		add := func(joint int, share float32) {
			blend, sum = blend.Add(binds[joint].Mul(float64(share))), sum+float64(share)
			all = append(all, Weight{int32(r.carrier[r.doc.Skins[*skin].Joints[joint]]), share})
		}
		for _, set := range sets {
			for k, share := range set.shares.at(point) {
				joint := int(set.joints.at(point)[k])
				switch {
				case share <= 0:
				case joint < 0 || joint >= len(binds):
					return blend, Weights{}, fmt.Errorf("follows joint %d, but the skin's joints run from 0 to %d", joint, len(binds)-1)
				default:
					add(joint, share)
				}
			}
		}
		if sum == 0 { // a point that was never painted
			add(0, 1)
		}
		for i := range all {
			all[i].Share = float32(float64(all[i].Share) / sum)
		}
		return blend.Mul(1 / sum), Heaviest(all), nil
	}, err
}

// weightSet is four of each point's joints, and their shares.
type weightSet struct{ joints, shares numbers }

func (r *modelReader) weightSets(part gltfPart, count int) (sets []weightSet, err error) {
	const mostSets = 8
	for i := range mostSets {
		joints, given := part.Attributes[fmt.Sprint("JOINTS_", i)]
		if !given {
			break
		}
		shares, given := part.Attributes[fmt.Sprint("WEIGHTS_", i)]
		if !given {
			return nil, fmt.Errorf("it has JOINTS_%d and no WEIGHTS_%d; export it with its skin weights", i, i)
		}
		var set weightSet
		if set.joints, err = readNumbers(r.doc, joints, count, "joint numbers", gltf.AccessorVec4); err != nil {
			return nil, err
		}
		if set.shares, err = readNumbers(r.doc, shares, count, "weights", gltf.AccessorVec4); err != nil {
			return nil, err
		}
		sets = append(sets, set)
	}
	return sets, nil
}

func (r *modelReader) bindsOf(index int) ([]mgl64.Mat4, error) {
	if binds, known := r.binds[index]; known {
		return binds, nil
	}
	skin := r.doc.Skins[index]
	if len(skin.Joints) == 0 {
		return nil, errors.New("it has no joints")
	}
	binds := make([]mgl64.Mat4, len(skin.Joints))
	for j, node := range skin.Joints {
		binds[j] = r.tree.world[node]
	}
	if accessor := skin.InverseBindMatrices; accessor != nil {
		count := max(len(binds), min(r.doc.Accessors[*accessor].Count, MaxJoints)) // there may be some to spare
		inverses, err := readNumbers(r.doc, *accessor, count, "inverse bind matrices", gltf.AccessorMat4)
		if err != nil {
			return nil, err
		}
		for j := range binds {
			var rows mgl64.Mat4
			for i, entry := range inverses.at(j) {
				rows[i] = float64(entry)
			}
			binds[j] = binds[j].Mul4(rows.Transpose())
		}
	}
	r.binds[index] = binds
	return binds, nil
}
