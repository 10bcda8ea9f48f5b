package sim

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Elastic is a tape sewn flat along edges of the cloth, which it gathers. It has a width so that
// its pressure does not depend on the mesh. It has no weight, and does not push when it is slack.
type Elastic struct {
	Sides     [][2]int32 // pairs of neighbouring vertices, most often on the outlines of pieces
	Width     float32    // m, from those sides into their pieces
	Length    float32    // at rest, as a share of the cloth's
	Stiffness float32    // tension per unit of engineering strain, N
}

// strand is the part of an elastic that lies on one triangle.
type strand struct {
	triangle  int        // of the Cloth
	weights   [3]float32 // of its corners, whose sum is the image of the tape's unit direction, 1/m
	length    float32    // of that image at rest
	stiffness float32    // N·m
	covers    [3]bool    // which corners lie under the tape
}

// SetElastics replaces all elastics, and leaves the cloth where it is.
func (s *Solver) SetElastics(elastics []Elastic) error {
	var strands []strand
	for i, e := range elastics {
		onCloth := !slices.ContainsFunc(e.Sides, func(side [2]int32) bool { return !allBelow(side[:], len(s.rowOf)) })
		if !onCloth || !positive(e.Width) || !positive(e.Length) || !positive(e.Stiffness) {
			return fmt.Errorf("elastic %d needs the cloth's own vertices, and a width, a length and a stiffness above zero", i)
		}
		strands = e.appendStrands(strands, &s.cloth)
	}
	s.strands = strands
	s.markZones()
	return nil
}

// appendStrands takes the tape as threads along the contours of the distance from its sides.
// Contours carry on from triangle to triangle, so an even tension is in balance on any mesh.
func (e Elastic) appendStrands(strands []strand, c *Cloth) []strand {
	distance := e.distances(c)
	for i, t := range c.Triangles {
		d := [3]float32{distance[t[0]], distance[t[1]], distance[t[2]]}
		if min(d[0], d[1], d[2]) >= e.Width {
			continue
		}
		e1, e2, doubleArea := c.flatEdges(i, 0)
		a, b := d[2]-d[0], d[0]-d[1] // a·e1 + b·e2 runs along the contours
		along := e1.Mul(a).Add(e2.Mul(b)).Len()
		if along <= 1e-3*vec.Abs(doubleArea) { // all three corners are on the sides
			continue
		}
		// The contours' mean length across the tape is the covered area times the distance's slope, over the width.
		threads := shareBelow(e.Width, d) * along / 2 / e.Width
		strands = append(strands, strand{
			triangle: i, weights: [3]float32{(-a - b) / along, a / along, b / along},
			length: e.Length, stiffness: e.Stiffness * threads / e.Length, covers: [3]bool{d[0] < e.Width, d[1] < e.Width, d[2] < e.Width},
		})
	}
	return strands
}

// distances returns how far each vertex is from the nearest of the tape's sides in its own piece, m.
func (e Elastic) distances(c *Cloth) []float32 {
	pieces := groups.New[int32](len(c.Flat))
	for _, t := range c.Triangles {
		pieces.Join(t[0], t[1])
		pieces.Join(t[0], t[2])
	}
	sidesOf := map[int32][][2]int32{}
	for _, side := range e.Sides {
		sidesOf[pieces.Leader(side[0])] = append(sidesOf[pieces.Leader(side[0])], side)
	}
	distance := slices.Repeat([]float32{math.MaxFloat32}, len(c.Flat))
	for v, p := range c.Flat {
		for _, side := range sidesOf[pieces.Leader(int32(v))] {
			from, span := p.Sub(c.Flat[side[0]]), c.Flat[side[1]].Sub(c.Flat[side[0]])
			distance[v] = min(distance[v], from.Sub(span.Mul(mgl32.Clamp(from.Dot(span)/max(span.LenSqr(), leastArea), 0, 1))).Len())
		}
	}
	return distance
}

// shareBelow returns how much of a triangle has a linear function under a level, which is above its value at some corner.
func shareBelow(level float32, corners [3]float32) float32 {
	slices.Sort(corners[:])
	low, middle, high := corners[0], corners[1], corners[2]
	switch {
	case level >= high:
		return 1
	case level <= middle:
		return (level - low) * (level - low) / ((middle - low) * (high - low))
	}
	return 1 - (high-level)*(high-level)/((high-low)*(high-middle))
}

// addElastics waits for the seams. An elastic would draw the ends of its loose pieces away from each other.
func (s *Solver) addElastics() {
	if len(s.stitches) > 0 {
		return
	}
	for i := range s.strands {
		st := &s.strands[i]
		t := s.cloth.Triangles[st.triangle]
		l := link{rows: [4]int32{s.rowOf[t[0]], s.rowOf[t[1]], s.rowOf[t[2]]}, weights: [4]float32{st.weights[0], st.weights[1], st.weights[2]}}
		image := l.of(s.predicted)
		length := max(image.Len(), kernel.ShortestYarn)
		pull := st.stiffness * max(length-st.length, 0)
		// A slack strand keeps its stiffness in the matrix. Without it, neighbours would go slack and taut by turns for ever.
		l.normal, l.along, l.across = image.Unit(), st.stiffness, pull/length
		s.addLink(&l, l.normal.Scale(-pull))
	}
}
