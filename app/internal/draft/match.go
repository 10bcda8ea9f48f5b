package draft

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Likeness pairs the places on two versions of one outline, such as two sizes. Corners go to corners, and what is between them evenly.
type Likeness struct {
	from, to     []Point   // closed, from a pair of corners
	onFrom, onTo []float64 // how far round each the paired corners are
}

// landmark is a corner, as it is compared.
type landmark struct {
	along float64
	at    Point // as shares of its outline's box
	turn  float64
}

func landmarks(polygon []Point) (marks []landmark) {
	const most = 200
	low, high := plane.Bounds(polygon)
	size, at, walked := high.Sub(low), corners(polygon, nil), 0.0
	for i, p := range polygon {
		if walked += polygon[max(i-1, 0)].To(p); len(at) > 0 && at[0] == i {
			marks, at = append(marks, landmark{walked, Point{X: (p.X - low.X) / max(size.X, 1e-9), Y: (p.Y - low.Y) / max(size.Y, 1e-9)}, turnAt(polygon, i)}), at[1:]
		}
	}
	slices.SortStableFunc(marks, func(a, b landmark) int { return cmp.Compare(math.Abs(b.turn), math.Abs(a.turn)) })
	marks = marks[:min(len(marks), most)]
	slices.SortFunc(marks, func(a, b landmark) int { return cmp.Compare(a.along, b.along) })
	return marks
}

func (a landmark) unlike(b landmark) float64 { return a.at.To(b.at) + 0.15*math.Abs(a.turn-b.turn) }

// Liken pairs two polygons that run the same way round.
func Liken(from, to []Point) Likeness {
	a, b := landmarks(from), landmarks(to)
	firstA, firstB := 0, 0
	for i := range a {
		for j := range b {
			if a[i].unlike(b[j]) < a[firstA].unlike(b[firstB]) {
				firstA, firstB = i, j
			}
		}
	}
	var l Likeness
	l.from, a = startAt(from, a, firstA)
	l.to, b = startAt(to, b, firstB)
	for _, pair := range align(a, b) {
		l.onFrom, l.onTo = append(l.onFrom, a[pair[0]].along), append(l.onTo, b[pair[1]].along)
	}
	l.onFrom, l.onTo = append(l.onFrom, plane.Length(l.from)), append(l.onTo, plane.Length(l.to))
	return l
}

// startAt returns a polygon as a closed chain from one of its landmarks, and those as they lie along that.
func startAt(polygon []Point, marks []landmark, first int) ([]Point, []landmark) {
	ring, start := plane.Closed(polygon), marks[first].along
	girth := plane.Length(ring)
	marks = slices.Concat(marks[first:], marks[:first])
	for i := range marks {
		marks[i].along = math.Mod(marks[i].along-start+girth, girth)
	}
	marks[0].along = 0
	return plane.Distinct(slices.Concat(plane.Between(ring, start, girth), plane.Between(ring, 0, start)), 1e-9), marks
}

// align pairs two lists in order, from their first members, and passes over those that have no partner (Needleman and Wunsch 1970).
func align(a, b []landmark) (pairs [][2]int) {
	const passing = 0.2
	cost := make([][]float64, len(a)+1) // of pairing all from i and j on
	for i := len(a); i >= 0; i-- {
		cost[i] = make([]float64, len(b)+1)
		for j := len(b); j >= 0; j-- {
			if cost[i][j] = passing * float64(len(a)-i+len(b)-j); i < len(a) && j < len(b) {
				cost[i][j] = min(a[i].unlike(b[j])+cost[i+1][j+1], passing+cost[i+1][j], passing+cost[i][j+1])
			}
		}
	}
	pairs = [][2]int{{0, 0}}
	for i, j := 1, 1; i < len(a) && j < len(b); {
		switch cost[i][j] {
		case passing + cost[i+1][j]:
			i++
		case passing + cost[i][j+1]:
			j++
		default:
			pairs, i, j = append(pairs, [2]int{i, j}), i+1, j+1
		}
	}
	return pairs
}

// Of returns the point of the second outline that stands for the nearest of the first.
func (l Likeness) Of(p Point) Point {
	along, _ := p.Foot(l.from)
	at, _ := plane.Along(l.to, interpolate(l.onFrom, l.onTo, along))
	return at
}
