package sew

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// wholeEdge is the length of any edge in notches' units. Whole numbers read the same from either end.
const wholeEdge = 1 << 20

// notches are the places where folds end on an edge. It needs a vertex at each, and so does every edge that is sewn to it.
type notches struct {
	walks groups.Of[int] // edge e forwards is 2e and backwards 2e+1; walks that are sewn together are joined
	along map[int][]int  // by a group's leader, in order
}

func newNotches(pl *plan) notches {
	n := notches{groups.New[int](2 * len(pl.edges)), map[int][]int{}}
	for _, seam := range pl.pattern.Seams {
		a, b := 2*(pl.first[seam.A.Piece]+seam.A.Edge), 2*(pl.first[seam.B.Piece]+seam.B.Edge)
		if !seam.SameDirection {
			b++
		}
		n.walks.Join(a, b)
		n.walks.Join(a^1, b^1)
	}
	for i, piece := range pl.pattern.Pieces {
		for _, fold := range piece.Folds {
			for e, edge := range pl.edgesOf(i) {
				n.add(pl.first[i]+e, edge, plane.Of(fold.From))
				n.add(pl.first[i]+e, edge, plane.Of(fold.To))
			}
		}
	}
	return n
}

// add notches an edge at a point, if that is on it and not at a corner or another notch.
func (n notches) add(number int, edge plannedEdge, p plane.Point) {
	walked, gap := p.Foot(edge.chain)
	at, slack := int(math.Round(walked/edge.length*wholeEdge)), int(plane.FoldSlack/edge.length*wholeEdge)
	taken := func(other int) bool { return max(at-other, other-at) <= slack }
	if gap > plane.FoldSlack || taken(0) || taken(wholeEdge) || slices.ContainsFunc(n.along[n.walks.Leader(2*number)], taken) {
		return
	}
	for backwards, place := range [...]int{at, wholeEdge - at} {
		walk := n.walks.Leader(2*number + backwards)
		if i, there := slices.BinarySearch(n.along[walk], place); !there {
			n.along[walk] = slices.Insert(n.along[walk], i, place)
		}
	}
}

// divide returns where each of about so many steps along an edge begins, as fractions of its length.
func (n notches) divide(edge, steps int) (fractions []float64) {
	if steps == 0 {
		return nil
	}
	from := 0
	for _, to := range append(slices.Clone(n.along[n.walks.Leader(2*edge)]), wholeEdge) {
		count := max(1, ((to-from)*steps+wholeEdge/2)/wholeEdge)
		for i := range count {
			fractions = append(fractions, (float64(from)+float64((to-from)*i)/float64(count))/wholeEdge)
		}
		from = to
	}
	return fractions
}
