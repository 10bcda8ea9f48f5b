package parts

import (
	"math"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// runSeam is a seam between two runs. It waits until the draft is finished, since splitting an edge renumbers those after it.
type runSeam struct {
	a, b run
	like pattern.Seam // how it is turned, pressed or fastened
}

// sewRuns joins two runs whatever their numbers of edges, and gathers the longer evenly.
// Both list their edges from the same end of the seam, and those edges are in no other seam.
func (w *workroom) sewRuns(a, b run) { w.sewRunsLike(a, b, pattern.Seam{}) }

// sewRunsLike is sewRuns for a seam that is turned over, pressed or fastened as like is.
func (w *workroom) sewRunsLike(a, b run, like pattern.Seam) {
	w.runSeams = append(w.runSeams, runSeam{a, b, like})
}

// lengthOf returns a run's length, m.
func (w *workroom) lengthOf(r run) (length float64) {
	for _, ref := range r {
		length += float64(w.pattern.Pieces[ref.Piece].Length(ref.Edge))
	}
	return length
}

// stretch is one of the parts that an edge is split into, counted from its start.
type stretch struct {
	edge pattern.EdgeRef
	nth  int
}

// closeRuns splits edges until each run has a corner wherever the one that it is sewn to has, and sews them edge to edge.
func (w *workroom) closeRuns() {
	corners := w.pattern.Corners()
	cuts := map[pattern.EdgeRef][]float64{}
	sides := make([][2][]stretch, len(w.runSeams))
	for i, seam := range w.runSeams {
		shorter := min(w.lengthOf(seam.a), w.lengthOf(seam.b))
		a, b := w.marksOf(seam.a), w.marksOf(seam.b)
		forwards := seam.forwards(corners)
		onA, onB := matchMarks(a, b, cornerSlack/shorter)
		sides[i] = [2][]stretch{seam.a.divide(a, onA, forwards, cuts), seam.b.divide(b, onB, forwards == seam.like.SameDirection, cuts)}
	}
	renumbered := w.splitEdges(cuts)
	for i, seam := range w.runSeams {
		for k, a := range sides[i][0] {
			seam.like.A, seam.like.B = renumbered(a), renumbered(sides[i][1][k])
			w.pattern.Seams = append(w.pattern.Seams, seam.like)
		}
	}
	w.runSeams = nil
}

// forwards reports whether the first run's edges point the way that it is listed. Where neither run shows that, they do.
func (s runSeam) forwards(corners pattern.Corners) bool {
	vote := func(r run) (ahead int) {
		for i := 1; i < len(r); i++ {
			start, end := corners.Ends(r[i-1])
			nextStart, nextEnd := corners.Ends(r[i])
			if end == nextStart {
				ahead++
			}
			if start == nextEnd {
				ahead--
			}
		}
		return ahead
	}
	if s.like.SameDirection {
		return vote(s.a)+vote(s.b) >= 0
	}
	return vote(s.a)-vote(s.b) >= 0
}

// marksOf returns where each edge of a run begins, and where the last ends, as shares of its length.
func (w *workroom) marksOf(r run) []float64 {
	marks, length := make([]float64, len(r)+1), w.lengthOf(r)
	for i := range r {
		marks[i+1] = marks[i] + w.lengthOf(r[i:i+1])/length
	}
	marks[len(r)] = 1
	return marks
}

// cornerSlack is how far apart two corners may be and still be eased together, m. A shorter edge would bear only slivers.
const cornerSlack = 1.2 * cm

// matchMarks returns the places on each run that are sewn to each other: the marks of both, in order.
func matchMarks(a, b []float64, slack float64) (onA, onB []float64) {
	onA, onB = []float64{0}, []float64{0}
	for i, j := 1, 1; i < len(a) && j < len(b); {
		x, y := a[i], b[j]
		lastA, lastB := onA[len(onA)-1], onB[len(onB)-1]
		endOfA, endOfB := i == len(a)-1, j == len(b)-1
		switch {
		case endOfA && endOfB, !endOfA && !endOfB && math.Abs(x-y) < min(slack, (x-lastA)/2, (y-lastB)/2, (a[i+1]-x)/2, (b[j+1]-y)/2):
			i, j = i+1, j+1
		case endOfB, !endOfA && x < y: // b is cut, in proportion between the last match and its own next mark
			y = lastB + (y-lastB)*(x-lastA)/(y-lastA)
			i++
		default:
			x = lastA + (x-lastA)*(y-lastB)/(x-lastB)
			j++
		}
		onA, onB = append(onA, x), append(onB, y)
	}
	return onA, onB
}

// divide returns the stretches between some places on a run, among which are all its marks, and notes where its edges are to be cut.
func (r run) divide(marks, places []float64, forwards bool, cuts map[pattern.EdgeRef][]float64) (stretches []stretch) {
	for i, edge := range r {
		var within []float64
		for _, place := range places {
			if share := (place - marks[i]) / (marks[i+1] - marks[i]); share > 0 && share < 1 {
				within = append(within, share)
			}
		}
		cuts[edge] = make([]float64, len(within))
		for k, share := range within {
			if !forwards {
				k, share = len(within)-1-k, 1-share
			}
			cuts[edge][k] = share
		}
		for nth := range len(within) + 1 {
			if !forwards {
				nth = len(within) - nth
			}
			stretches = append(stretches, stretch{edge, nth})
		}
	}
	return stretches
}

// splitEdges cuts edges at shares of their lengths, and returns a way to find their stretches.
func (w *workroom) splitEdges(cuts map[pattern.EdgeRef][]float64) func(stretch) pattern.EdgeRef {
	first := map[pattern.EdgeRef]int{}
	for i, piece := range w.pattern.Pieces {
		var edges []pattern.Edge
		for e, edge := range piece.Edges {
			ref := pattern.EdgeRef{Piece: i, Edge: e}
			if first[ref] = len(edges); len(cuts[ref]) == 0 {
				edges = append(edges, edge)
			} else {
				edges = append(edges, piece.Split(e, cuts[ref]...)...)
			}
		}
		w.pattern.Pieces[i].Edges = edges
	}
	renumbered := func(s stretch) pattern.EdgeRef {
		return pattern.EdgeRef{Piece: s.edge.Piece, Edge: first[s.edge] + s.nth}
	}
	for i, seam := range w.pattern.Seams {
		w.pattern.Seams[i].A, w.pattern.Seams[i].B = renumbered(stretch{edge: seam.A}), renumbered(stretch{edge: seam.B})
	}
	return renumbered
}
