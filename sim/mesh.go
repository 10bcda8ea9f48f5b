package sim

import (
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
	moulded   []Moulding // per row; nil if none is
	curls     []curl
}

// particle is a row's share of the cloth. A padding row has none.
type particle struct {
	mass     float32 // kg
	area     float32 // m², as cut
	friction float32
	material int32 // of one of its triangles
}

func newMesh(c *Cloth, l layout) mesh {
	m := mesh{layout: l}
	rows := func(triangle int32) [3]int32 {
		t := &c.Triangles[triangle]
		return [3]int32{m.rowOf[t[0]], m.rowOf[t[1]], m.rowOf[t[2]]}
	}
	kept := make([]int32, 0, len(c.Triangles))
	for i := range int32(len(c.Triangles)) {
		// Welding closes up a triangle that has two corners stitched together.
		if r := rows(i); r[0] != r[1] && r[1] != r[2] && r[2] != r[0] {
			kept = append(kept, i)
		}
	}
	// In the order of their rows, neighbouring triangles share cache lines.
	sortBy(kept, func(triangle int32) uint32 { return uint32(rows(triangle)[0]) })

	m.corners, m.source = make([][3]int32, len(kept)), make([]int, len(kept))
	m.triangles, m.particles = make([]kernel.Triangles, slicesFor(len(kept))), make([]particle, m.rows)
	for i := range m.triangles {
		for lane := range kernel.Width {
			m.triangles[i].Weft.Stiffness[lane], m.triangles[i].Warp.Stiffness[lane] = 1, 1 // padding must not divide by zero
		}
	}
	for i, source := range kept {
		m.corners[i], m.source[i] = rows(source), int(source)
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
