package sim

import (
	"cmp"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// mesh is the cloth as cut and sewn, in the order and the form that the kernels take.
type mesh struct {
	layout
	corners   [][3]int32 // per triangle, its rows
	source    []int      // per triangle, its index in the Cloth
	triangles []kernel.Triangles
	particles []particle // per row
}

// particle is a row's share of the cloth. A padding row has none.
type particle struct {
	mass     float32 // kg
	area     float32 // m², as cut
	friction float32
	material int32 // of one of its triangles
}

func newMesh(c *Cloth, welded bool) mesh {
	m := mesh{layout: newLayout(c, welded)}
	rows := func(triangle int) [3]int32 {
		t := c.Triangles[triangle]
		return [3]int32{m.rowOf[t[0]], m.rowOf[t[1]], m.rowOf[t[2]]}
	}
	for i := range c.Triangles {
		// Welding closes up a triangle that has two corners stitched together.
		if r := rows(i); r[0] != r[1] && r[1] != r[2] && r[2] != r[0] {
			m.source = append(m.source, i)
		}
	}
	// In the order of their rows, neighbouring triangles share cache lines.
	slices.SortStableFunc(m.source, func(a, b int) int { return cmp.Compare(m.rowOf[c.Triangles[a][0]], m.rowOf[c.Triangles[b][0]]) })

	m.triangles, m.particles = make([]kernel.Triangles, slicesFor(len(m.source))), make([]particle, m.rows)
	for i := range m.triangles {
		for lane := range kernel.Width {
			m.triangles[i].Weft.Stiffness[lane], m.triangles[i].Warp.Stiffness[lane] = 1, 1 // padding must not divide by zero
		}
	}
	for i, source := range m.source {
		m.corners = append(m.corners, rows(source))
		m.addTriangle(c, i)
	}
	for i := range m.particles {
		if p := &m.particles[i]; p.area > 0 {
			p.friction /= p.area
		}
	}
	return m
}

func (m *mesh) addTriangle(c *Cloth, i int) {
	group, lane, material := &m.triangles[i/kernel.Width], i%kernel.Width, c.material(m.source[i])
	e1, e2, det := c.flatEdges(m.source[i], 0)
	area := vec.Abs(det) / 2
	group.Weft.Edge1[lane], group.Weft.Edge2[lane], group.Weft.Stiffness[lane] = e2[1]/det, -e1[1]/det, material.Weft
	group.Warp.Edge1[lane], group.Warp.Edge2[lane], group.Warp.Stiffness[lane] = -e2[0]/det, e1[0]/det, material.Warp
	group.Shear[lane], group.Area[lane] = material.Shear, area
	for k, row := range m.corners[i] {
		group.Corner[k][lane] = row
		p := &m.particles[row]
		p.mass += material.Density * area / 3
		p.area += area / 3
		p.material = c.materialIndex(m.source[i])
		p.friction += material.Friction * area / 3
	}
}
