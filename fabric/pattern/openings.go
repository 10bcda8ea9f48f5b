package pattern

import (
	"maps"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// Corners tells which ends of a pattern's edges become one point when it is sewn.
type Corners struct {
	first  []int // per piece, the number of its first corner; then how many there are
	joined groups.Of[int]
}

// Corners follows the pattern's seams.
func (p Pattern) Corners() Corners {
	c := Corners{first: make([]int, len(p.Pieces)+1)}
	for i, piece := range p.Pieces {
		c.first[i+1] = c.first[i] + len(piece.Edges)
	}
	c.joined = groups.New[int](c.first[len(p.Pieces)])
	for _, seam := range p.Seams {
		a0, a1 := c.Ends(seam.A)
		b0, b1 := c.Ends(seam.B)
		if !seam.SameDirection {
			b0, b1 = b1, b0
		}
		c.joined.Join(a0, b0)
		c.joined.Join(a1, b1)
	}
	return c
}

// Ends returns numbers for where an edge starts and ends. Ends that meet have the same number.
func (c Corners) Ends(ref EdgeRef) (start, end int) {
	first, edges := c.first[ref.Piece], c.first[ref.Piece+1]-c.first[ref.Piece]
	return c.joined.Leader(first + ref.Edge), c.joined.Leader(first + (ref.Edge+1)%edges)
}

// Openings returns the loops that the pattern's unsewn edges form once it is sewn. Each lists its edges in the pieces' order.
func (p Pattern) Openings() (loops [][]EdgeRef) {
	corners, sewn := p.Corners(), map[EdgeRef]bool{}
	for _, seam := range p.Seams {
		sewn[seam.A], sewn[seam.B] = true, true
	}
	var free []EdgeRef
	for i, piece := range p.Pieces {
		for e := range piece.Edges {
			if ref := (EdgeRef{Piece: i, Edge: e}); !sewn[ref] {
				free = append(free, ref)
				corners.joined.Join(corners.Ends(ref))
			}
		}
	}
	byCorner := map[int][]EdgeRef{}
	for _, ref := range free {
		start, _ := corners.Ends(ref)
		byCorner[start] = append(byCorner[start], ref)
	}
	for _, corner := range slices.Sorted(maps.Keys(byCorner)) {
		loops = append(loops, byCorner[corner])
	}
	return loops
}
