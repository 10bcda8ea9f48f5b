package meshio

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ErrNotClosed is wrapped by the error for a mesh with an open edge, as cloth has and a body must not.
var ErrNotClosed = errors.New("the surface is not closed")

// side is a triangle's share of an edge.
type side struct {
	high     int32 // the edge's point with the higher number
	triangle int32
	corner   uint8 // where the side starts
	rising   bool  // it runs towards high
}

// edges yields the sides that lie along each edge.
func (m *Mesh) edges() iter.Seq[[]side] {
	// The sides are dealt out by their lower point, which leaves only a handful to sort at a time.
	next := make([]int32, len(m.Points)+1)
	for _, t := range m.Triangles {
		for corner, from := range t {
			next[min(from, t[(corner+1)%3])+1]++
		}
	}
	for v := range m.Points {
		next[v+1] += next[v]
	}
	sides := make([]side, 3*len(m.Triangles))
	for i, t := range m.Triangles {
		for corner, from := range t {
			to := t[(corner+1)%3]
			sides[next[min(from, to)]] = side{max(from, to), int32(i), uint8(corner), from < to}
			next[min(from, to)]++
		}
	}
	return func(yield func([]side) bool) {
		start := int32(0)
		for _, end := range next[:len(m.Points)] {
			rest := sides[start:end]
			slices.SortStableFunc(rest, func(a, b side) int { return cmp.Compare(a.high, b.high) })
			for start = end; len(rest) > 0; {
				count := 1
				for count < len(rest) && rest[count].high == rest[0].high {
					count++
				}
				if !yield(rest[:count]) {
					return
				}
				rest = rest[count:]
			}
		}
	}
}

// neighbour is the triangle on the other side of an edge.
type neighbour struct {
	triangle int32
	found    bool
	agrees   bool // both look the same way, so they run along the edge in opposite directions
}

// neighbours finds the neighbours of every triangle. Unless each has three, it also says where the first is missing.
func (m *Mesh) neighbours() (across [][3]neighbour, fault error) {
	across = make([][3]neighbour, len(m.Triangles))
	for sides := range m.edges() {
		switch a := sides[0]; {
		case len(sides) == 2:
			b := sides[1]
			across[a.triangle][a.corner] = neighbour{b.triangle, true, a.rising != b.rising}
			across[b.triangle][b.corner] = neighbour{a.triangle, true, a.rising != b.rising}
		case fault != nil:
		case len(sides) == 1:
			fault = fmt.Errorf("%s: %w: this face borders a hole, or the file is cut off", m.place(a.triangle), ErrNotClosed)
		default:
			fault = fmt.Errorf("%s: the surface is not one closed skin: more than two faces share an edge of this one", m.place(a.triangle))
		}
	}
	return across, fault
}

// shells winds each connected set of triangles as its first is wound, and returns the sets.
// It marks in flipped the triangles that this turns.
func (m *Mesh) shells(across [][3]neighbour) (shells [][]int32, flipped []bool, err error) {
	reached := make([]bool, len(m.Triangles))
	flipped = make([]bool, len(m.Triangles))
	for seed := range m.Triangles {
		if reached[seed] {
			continue
		}
		shell := []int32{int32(seed)}
		reached[seed] = true
		for i := 0; i < len(shell); i++ {
			for _, next := range across[shell[i]] {
				switch flip := flipped[shell[i]] == next.agrees; {
				case !next.found:
				case !reached[next.triangle]:
					reached[next.triangle], flipped[next.triangle] = true, flip
					shell = append(shell, next.triangle)
				case flipped[next.triangle] != flip:
					return nil, nil, fmt.Errorf("%s: the surface twists at this face, so it has no inside and outside", m.place(next.triangle))
				}
			}
		}
		shells = append(shells, shell)
	}
	for i, t := range m.Triangles {
		m.Triangles[i] = turned(t, flipped[i])
	}
	return shells, flipped, nil
}

func turned(t [3]int32, turn bool) [3]int32 {
	if turn {
		t[1], t[2] = t[2], t[1]
	}
	return t
}
