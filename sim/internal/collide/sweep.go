package collide

import (
	"iter"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// sweep finds which of many boxes overlap another, by sweep and prune: sorted along one axis, only those that
// start near it need be compared. The zero value is ready, and allocates only to grow.
type sweep struct {
	keys   []uint64 // in order; where a box starts in the high half, and its index in the low half
	sorted []Box    // in the same order, and turned so that the axis of the sweep is x

	turns   int
	longest float32 // of any box, along that axis
}

// sort takes a copy of the boxes, in order along the axis over which they are most spread out.
func (s *sweep) sort(boxes []Box) {
	turns := widestAxis(boxes)
	s.keys, s.sorted, s.turns, s.longest = s.keys[:0], s.sorted[:0], turns, 0
	for i, box := range boxes {
		s.keys = append(s.keys, uint64(ordered(turned(box.Low, turns).X))<<32|uint64(i))
	}
	slices.Sort(s.keys)
	for _, key := range s.keys {
		box := &boxes[uint32(key)]
		s.sorted = append(s.sorted, Box{turned(box.Low, turns), turned(box.High, turns)})
		s.longest = max(s.longest, turned(box.High.Sub(box.Low), turns).X)
	}
}

// overlapping yields the indices of the boxes that overlap one more.
func (s *sweep) overlapping(box Box) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		a := Box{turned(box.Low, s.turns), turned(box.High, s.turns)}
		i, _ := slices.BinarySearch(s.keys, uint64(ordered(a.Low.X-s.longest))<<32)
		for ; i < len(s.sorted) && s.sorted[i].Low.X <= a.High.X; i++ {
			if a.Overlaps(&s.sorted[i]) && !yield(int32(s.keys[i])) {
				return
			}
		}
	}
}

// widestAxis returns 0, 1 or 2 for the axis along which the boxes' low corners vary most.
func widestAxis(boxes []Box) int {
	var sum, squares vec.V
	for i := range boxes {
		p := boxes[i].Low.Sub(boxes[0].Low)
		sum, squares = sum.Add(p), squares.Add(vec.V{X: p.X * p.X, Y: p.Y * p.Y, Z: p.Z * p.Z})
	}
	n := float32(len(boxes))
	switch x, y, z := n*squares.X-sum.X*sum.X, n*squares.Y-sum.Y*sum.Y, n*squares.Z-sum.Z*sum.Z; {
	case x >= y && x >= z:
		return 0
	case y >= z:
		return 1
	}
	return 2
}

// turned rotates p's coordinates so that the given axis comes first.
func turned(p vec.V, axis int) vec.V {
	for range axis {
		p = vec.V{X: p.Y, Y: p.Z, Z: p.X}
	}
	return p
}

// ordered maps numbers to integers that sort the same way.
func ordered(x float32) uint32 {
	bits := math.Float32bits(x)
	return bits ^ (uint32(int32(bits)>>31) | 1<<31)
}
