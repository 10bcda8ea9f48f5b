package meshio

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// usedPoints lists the triangles' corners in the model's order, and gives the triangles as indices into that list.
func usedPoints(triangles [][3]int32) (used []int32, indices []uint32) {
	index := map[int32]uint32{}
	for _, t := range triangles {
		index[t[0]], index[t[1]], index[t[2]] = 0, 0, 0
	}
	used = slices.Sorted(maps.Keys(index))
	for i, v := range used {
		index[v] = uint32(i)
	}
	for _, t := range triangles {
		indices = append(indices, index[t[0]], index[t[1]], index[t[2]])
	}
	return used, indices
}

func each[T any](points []int32, of func(int32) T) []T {
	values := make([]T, len(points))
	for i, v := range points {
		values[i] = of(v)
	}
	return values
}

func (w Weights) joints() (joints [4]uint16) {
	for k, weight := range w {
		if weight.Share > 0 {
			joints[k] = uint16(weight.Joint)
		}
	}
	return joints
}

func (w Weights) shares() [4]float32 {
	return [4]float32{w[0].Share, w[1].Share, w[2].Share, w[3].Share}
}

// tangents gives the direction in which u grows at a point of the triangles, and on which side of it the picture's top lies. A normal map needs them.
func (m *Model) tangents(triangles [][3]int32) func(point int32) [4]float32 {
	rights, ups := map[int32]mgl32.Vec3{}, map[int32]mgl32.Vec3{}
	for _, t := range triangles {
		a, b := m.Points[t[1]].Sub(m.Points[t[0]]), m.Points[t[2]].Sub(m.Points[t[0]])
		s, r := m.UVs[t[1]].Sub(m.UVs[t[0]]), m.UVs[t[2]].Sub(m.UVs[t[0]])
		if s[0]*r[1] < s[1]*r[0] {
			a, b = a.Mul(-1), b.Mul(-1)
		}
		for _, v := range t {
			rights[v], ups[v] = rights[v].Add(a.Mul(r[1]).Sub(b.Mul(s[1]))), ups[v].Add(a.Mul(r[0]).Sub(b.Mul(s[0])))
		}
	}
	return func(v int32) [4]float32 {
		n := m.Normals[v]
		right := geom.Unit(rights[v].Sub(n.Mul(n.Dot(rights[v]))))
		if n.Cross(right).Dot(ups[v]) < 0 {
			return right.Vec4(-1)
		}
		return right.Vec4(1)
	}
}
