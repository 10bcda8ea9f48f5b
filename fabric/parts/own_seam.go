package parts

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// sewRound sews a part's edges evenly round an opening, starting wherever and going whichever way keeps the stitches shortest.
// With bringUp, each upright piece is first held up to the stretch that it is sewn to.
func (w *workroom) sewRound(opening run, join []link, bringUp bool) {
	var round []link
	for _, edge := range opening {
		round = append(round, linkAlong(w.pattern, edge))
	}
	round = inOrder(w.pattern, round)
	join, start := w.align(round, join)
	stretches := w.shareOut(edgesIn(round), w.placesOn(round, join, start))
	if bringUp {
		w.bringUp(join, stretches)
	}
	for i, l := range join {
		w.sewRunsLike(stretches[i], run{l.edge}, pattern.Seam{SameDirection: !l.backwards, Fold: l.fold})
	}
	w.closeRuns()
}

// align returns the joining edges in the order of an opening, and the share of the way round it at which they start.
func (w *workroom) align(round, join []link) (aligned []link, start float64) {
	const samples = 240
	sample := func(links []link) (points [samples]mgl32.Vec3) {
		marks := w.marksOf(edgesIn(links))
		for k := range points {
			share := (float64(k) + 0.5) / samples
			i, _ := slices.BinarySearch(marks, share)
			ends := links[i-1].ends
			points[k] = ends[0].Add(ends[1].Sub(ends[0]).Mul(float32((share - marks[i-1]) / (marks[i] - marks[i-1]))))
		}
		return points
	}
	var otherWay []link
	for _, l := range slices.Backward(join) {
		otherWay = append(otherWay, l.turned())
	}
	fixed, least := sample(round), float32(math.MaxFloat32)
	for _, links := range [][]link{join, otherWay} {
		points := sample(links)
		for shift := range samples {
			var sum float32
			for k, p := range points {
				sum += p.Sub(fixed[(k+shift)%samples]).LenSqr()
			}
			if sum < least {
				least, aligned, start = sum, links, float64(shift)/samples
			}
		}
	}
	return aligned, start
}

// placesOn returns where each joining edge begins on an opening, as shares of its length. Corners that nearly meet
// are eased together, and so, from further apart, are the seams at which both pass between the front and the back.
func (w *workroom) placesOn(round, join []link, start float64) []float64 {
	corners, marks := w.marksOf(edgesIn(round)), w.marksOf(edgesIn(join))
	slack := cornerSlack / w.lengthOf(edgesIn(round))
	before := func(links []link, i int) int { return (i + len(links) - 1) % len(links) }
	crosses := func(links []link, i int) bool {
		return mgl32.Abs(links[i].ends[0].Z()-links[before(links, i)].ends[1].Z()) > 10*cm
	}
	places := make([]float64, len(join))
	for i := range places {
		place, last := start+marks[i], before(join, i)
		reach := min(marks[i+1]-marks[i], marks[last+1]-marks[last]) / 3
		places[i] = math.Mod(place, 1)
		for k := range round {
			if gap := math.Abs(math.Remainder(corners[k]-place, 1)); gap < reach && (gap < slack || crosses(join, i) && crosses(round, k)) {
				places[i], reach = corners[k], gap
			}
		}
	}
	return places
}

// shareOut cuts a loop into the runs that begin at some places, which go round it in order.
func (w *workroom) shareOut(loop run, places []float64) []run {
	corners, count := w.marksOf(loop), len(places)
	begins := slices.Compact(slices.Sorted(slices.Values(slices.Concat(places, corners[:len(loop)]))))
	cuts := map[pattern.EdgeRef][]float64{}
	stretches := loop.divide(corners, begins, true, cuts)
	renumbered := w.splitEdges(cuts)

	runs := make([]run, count)
	for i := range runs {
		from, to := slices.Index(begins, places[i]), slices.Index(begins, places[(i+1)%count])
		for k := from; k != to || runs[i] == nil; k = (k + 1) % len(begins) {
			runs[i] = append(runs[i], renumbered(stretches[k]))
		}
	}
	return runs
}

// bringUp moves a collar's upright pieces beside the stretches of neckline that they are sewn to. Files often hang them far above.
func (w *workroom) bringUp(join []link, stretches []run) {
	own, met := map[int]run{}, map[int]run{}
	for i, l := range join {
		own[l.edge.Piece], met[l.edge.Piece] = append(own[l.edge.Piece], l.edge), append(met[l.edge.Piece], stretches[i]...)
	}
	for i, edges := range own {
		if piece := &w.pattern.Pieces[i]; upright(*piece) {
			from, _ := w.pattern.Middle(edges...)
			to, _ := w.pattern.Middle(met[i]...)
			piece.Placement.Origin = piece.Placement.Origin.Add(mgl32.Vec3{to.X() - from.X(), to.Y() - from.Y() + 1*cm, 0})
		}
	}
}
