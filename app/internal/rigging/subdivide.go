package rigging

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// subdivided cuts each triangle into four, and keeps the shape.
func subdivided(m meshio.Model) meshio.Model {
	var edges [][2]int32
	middles, triangles := map[[2]int32]int32{}, make([][3]int32, 0, 4*len(m.Triangles))
	middle := func(a, b int32) int32 {
		edge := [2]int32{min(a, b), max(a, b)}
		if _, made := middles[edge]; !made {
			middles[edge], edges = int32(len(m.Points)+len(edges)), append(edges, edge)
		}
		return middles[edge]
	}
	for _, t := range m.Triangles {
		ab, bc, ca := middle(t[0], t[1]), middle(t[1], t[2]), middle(t[2], t[0])
		triangles = append(triangles, [3]int32{t[0], ab, ca}, [3]int32{ab, t[1], bc}, [3]int32{ca, bc, t[2]}, [3]int32{ab, bc, ca})
	}
	m.Triangles, m.Parts = triangles, slices.Clone(m.Parts)
	for i := range m.Parts {
		m.Parts[i].Start, m.Parts[i].End = 4*m.Parts[i].Start, 4*m.Parts[i].End
	}
	m.Points, m.Normals, m.Colours = withMiddles(m.Points, edges), withMiddles(m.Normals, edges), withMiddles(m.Colours, edges)
	m.UVs, m.SecondUVs = withMiddles(m.UVs, edges), withMiddles(m.SecondUVs, edges)
	for v, n := range m.Normals {
		m.Normals[v] = geom.Unit(n)
	}
	return m
}

type vector[V any] interface {
	Add(V) V
	Mul(float32) V
}

func withMiddles[V vector[V]](values []V, edges [][2]int32) []V {
	if values == nil {
		return nil
	}
	values = slices.Clip(values)
	for _, edge := range edges {
		values = append(values, mix(values[edge[0]], values[edge[1]], 0.5))
	}
	return values
}

func mix[V vector[V]](a, b V, share float32) V { return a.Mul(1 - share).Add(b.Mul(share)) }
