package sim

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Moulding is how the cloth at one vertex has been stiffened, and set in a shape. The zero value leaves it as it was woven.
// Only its bending changes, so it still has the size that it was cut to.
type Moulding struct {
	Rigidity float32    // the least that it has, N·m
	Shape    mgl32.Vec3 // where it is in that shape, which may lie anywhere and any way up, m
	Share    float32    // of the shape's curvature that it rests in, from 0 to 1
}

// SetMould takes a Moulding for each vertex, or none, and leaves the cloth where it is. Springs take no shape.
func (s *Solver) SetMould(mould []Moulding) error {
	if len(mould) != 0 && len(mould) != len(s.rowOf) || slices.ContainsFunc(mould, func(m Moulding) bool {
		return !(m.Share >= 0 && m.Share <= 1 && m.Rigidity >= 0 && finite(m.Rigidity) && finite(m.Shape.Len()))
	}) {
		return fmt.Errorf("a mould needs, for each of %d vertices, a share from 0 to 1 and finite figures", len(s.rowOf))
	}
	if slices.Equal(mould, s.mould) {
		return nil
	}
	s.mould = slices.Clone(mould)
	return s.SetMaterials(s.cloth.Materials) // which lays the hinges again
}

// mouldRows gives welded vertices the moulding of the one that has most.
func (m *mesh) mouldRows(mould []Moulding) {
	if len(mould) == 0 {
		return
	}
	m.moulded = make([]Moulding, m.rows)
	for v, own := range mould {
		row := &m.moulded[m.rowOf[v]]
		if row.Rigidity = max(row.Rigidity, own.Rigidity); own.Share > row.Share {
			row.Shape, row.Share = own.Shape, own.Share
		}
	}
}

// leastRigidity is what moulding gives a hinge, N·m.
func (m *mesh) leastRigidity(rows *[4]int32) float32 {
	if m.moulded == nil {
		return 0
	}
	return (m.moulded[rows[0]].Rigidity + m.moulded[rows[1]].Rigidity) / 2
}

// curl is a hinge that rests bent. Its energy is ½·stiffness·|Σ kᵢxᵢ − rest·n|², with n its normal.
// The matrix has the part that does not depend on n, so only a force is left to add.
type curl struct {
	hinge
	rest float32 // m
}

func hingeNormal(corners *[4]vec.V) vec.V {
	return corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[3])).Unit()
}

func (m *mesh) noteCurl(h hinge) {
	if m.moulded == nil {
		return
	}
	var corners [4]vec.V
	var sum vec.V
	for i, row := range h.rows {
		if m.moulded[row].Share == 0 {
			return
		}
		corners[i] = vec.From(m.moulded[row].Shape)
		sum = sum.Along(corners[i].Sub(corners[0]), h.k[i])
	}
	m.curls = append(m.curls, curl{h, sum.Dot(hingeNormal(&corners)) * (m.moulded[h.rows[0]].Share + m.moulded[h.rows[1]].Share) / 2})
}

func (s *Solver) addCurls() {
	for i := range s.curls {
		c := &s.curls[i]
		corners := [4]vec.V{s.predicted[c.rows[0]].V, s.predicted[c.rows[1]].V, s.predicted[c.rows[2]].V, s.predicted[c.rows[3]].V}
		push := hingeNormal(&corners).Scale(c.stiffness * c.rest)
		for k, row := range c.rows {
			s.tie(int(row), push.Scale(c.k[k]), 0)
		}
	}
}
