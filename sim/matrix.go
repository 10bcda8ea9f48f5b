package sim

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
)

// side is the edge of a mesh triangle from one corner to the next.
type side struct{ triangle, corner int32 }

var noSide = side{triangle: -1}

// entry is one off-diagonal place in the matrix, while its pattern is worked out.
type entry struct {
	column            int32
	leaving, arriving side    // the triangle sides that run along it
	weight            float32 // the constant part, times the identity, N/m
}

func (e entry) near() bool { return e.leaving != noSide || e.arriving != noSide }

// pattern is the matrix's entries, row by row.
type pattern [][]entry

// newPattern enters the triangles' sides. An entry holds one side each way, which is all that an ordinary edge has.
// Where a third triangle joins an edge, or a seam lays face to back, the column gets a second entry.
func newPattern(m *mesh) pattern {
	const usualLength = 12
	p, store := make(pattern, m.rows), make([]entry, usualLength*m.rows)
	for row := range p {
		p[row] = store[usualLength*row:][:0:usualLength]
	}
	for i, corners := range m.corners {
		for k, from := range corners {
			to, s := corners[(k+1)%3], side{int32(i), int32(k)}
			p.find(from, to, func(e *entry) bool { return e.leaving == noSide }).leaving = s
			p.find(to, from, func(e *entry) bool { return e.arriving == noSide }).arriving = s
		}
	}
	return p
}

// find returns the first entry at a place that suits, adding one if there is none.
func (p pattern) find(row, column int32, suits func(*entry) bool) *entry {
	entries := p[row]
	for i := range entries {
		if e := &entries[i]; e.column == column && suits(e) {
			return e
		}
	}
	p[row] = append(entries, entry{column: column, leaving: noSide, arriving: noSide})
	return &p[row][len(entries)]
}

// couple adds a constant weight between two rows.
func (p pattern) couple(a, b int32, weight float32) {
	if a != b {
		always := func(*entry) bool { return true }
		p.find(a, b, always).weight += weight
		p.find(b, a, always).weight += weight
	}
}

// addBending puts a hinge that rests flat on every edge between two triangles, welded seams included, but for the creases.
func (p pattern) addBending(c *Cloth, m *mesh, creases []crease) {
	creased := make(map[[2]int32]bool, len(creases))
	for _, cr := range creases {
		creased[unordered(cr.rows[0], cr.rows[1])] = true
	}
	for row := range p {
		for _, e := range p[row] {
			if int(e.column) >= row || e.leaving == noSide || e.arriving == noSide || creased[[2]int32{e.column, int32(row)}] {
				continue
			}
			hinge := newHinge(c, m, e.leaving, e.arriving)
			m.noteCurl(hinge)
			for i := range hinge.rows {
				for j := range i {
					p.couple(hinge.rows[i], hinge.rows[j], hinge.stiffness*hinge.k[i]*hinge.k[j])
				}
			}
		}
	}
}

// hinge has the energy ½·stiffness·|Σ kᵢxᵢ|² of Bergou et al. 2006, whose Hessian is constant.
// The k are sums of cotangents, each taken in its own flat piece, so a hinge can span a seam.
//
//	    2
//	  /   \      left runs from 0 to 1,
//	0 ----- 1    and right from 1 to 0.
//	  \   /
//	    3
type hinge struct {
	rows      [4]int32
	k         [4]float32
	stiffness float32 // the rigidity over the area, N/m
}

func newHinge(c *Cloth, m *mesh, left, right side) (made hinge) {
	var area, rigidity float32
	rows, k := &made.rows, &made.k
	for i, s := range [...]side{left, right} {
		source, corners := m.source[s.triangle], m.corners[s.triangle]
		edge, toApex, det := c.flatEdges(source, int(s.corner))
		det = mgl32.Abs(det)
		cotStart, cotEnd := edge.Dot(toApex)/det, edge.Dot(edge.Sub(toApex))/det
		rows[i], rows[2+i] = corners[s.corner], corners[(s.corner+2)%3]
		k[i], k[1-i], k[2+i] = k[i]+cotEnd, k[1-i]+cotStart, -cotStart-cotEnd

		rigidity += hingeRigidity(c.material(source), edge) / 2
		area += det / 2
	}
	made.stiffness = max(rigidity, m.leastRigidity(rows)) / area
	return made
}

// hingeRigidity is that of a hinge along a flat edge, N·m. A fold along the weft bends the warp.
//
// Bending one yarn also turns the hinges that lie askew, so a plain blend by cos 2φ would draw the two rigidities together.
// With 3cos 2φ − 2cos³ 2φ each yarn keeps its own, on a square grid and on equilateral triangles however they are turned.
func hingeRigidity(m *Material, edge mgl32.Vec2) float32 {
	cos := (edge[0]*edge[0] - edge[1]*edge[1]) / edge.LenSqr()
	blend := (m.BendWarp + m.BendWeft + (m.BendWarp-m.BendWeft)*cos*(3-2*cos*cos)) / 2
	return max(blend, min(m.BendWarp, m.BendWeft)/4) // the blend overshoots, and could pass zero
}

// pack lays the pattern out for the kernels. blank is the index of a Side that stays zero.
func (p pattern) pack(aggregates []int32, blank int32) kernel.System {
	count := len(p) / kernel.Width
	s := kernel.System{
		Slices: make([]kernel.Slice, count), Aggregates: aggregates,
		Own: make([]kernel.Symmetric, count), Jacobi: make([]kernel.Factors, count),
		Residual: make([]kernel.Vectors, count), Solution: make([]kernel.Vectors, count), Scratch: make([]kernel.Vectors, count),
		Search: make([]kernel.Quad, len(p)),
	}
	index := func(s side) int32 {
		if s == noSide {
			return blank
		}
		return kernel.SideIndex(int(s.triangle), int(s.corner))
	}
	var nears, fars int32
	for i := range s.Slices {
		s.Slices[i] = p[i*kernel.Width:][:kernel.Width].longest()
		nears, fars = nears+s.Slices[i].Near, fars+s.Slices[i].Far
	}
	s.Near, s.Sources, s.Far = make([]kernel.Blocks, nears), make([]kernel.Sources, nears), make([]kernel.Scalars, fars)

	near, sources, far := s.Near, s.Sources, s.Far
	for i, slice := range s.Slices {
		for lane := range kernel.Width {
			row := int32(i*kernel.Width + lane)
			var n, f int32
			putNear := func(e entry) {
				near[n].Column[lane], sources[n].Bending[lane] = e.column, e.weight
				sources[n].Leaving[lane], sources[n].Arriving[lane] = index(e.leaving), index(e.arriving)
				n++
			}
			putFar := func(e entry) {
				far[f].Column[lane], far[f].Weight[lane] = e.column, e.weight
				f++
			}
			for _, e := range p[row] {
				if e.near() {
					putNear(e)
				} else {
					putFar(e)
				}
			}
			padding := entry{column: row, leaving: noSide, arriving: noSide} // joins a row to itself, with nothing
			for n < slice.Near {
				putNear(padding)
			}
			for f < slice.Far {
				putFar(padding)
			}
		}
		near, sources, far = near[slice.Near:], sources[slice.Near:], far[slice.Far:]
	}
	return s
}

// longest counts the most near entries, and the most far ones, in any row.
func (p pattern) longest() (most kernel.Slice) {
	for _, row := range p {
		var near int32
		for _, e := range row {
			if e.near() {
				near++
			}
		}
		most = kernel.Slice{Near: max(most.Near, near), Far: max(most.Far, int32(len(row))-near)}
	}
	return most
}
