package sew

import (
	"cmp"
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// layTacks returns the tacks' stitches, having given the frames a point for each. They take every other point of a track,
// because two neighbours would make one edge of three or four triangles, which has no one way to bend.
func layTacks(tacks []pattern.Tack, frames []*frame) (pairs [][2]vertex) {
	for _, tack := range tacks {
		from, to := frames[tack.From.Piece], frames[tack.To.Piece]
		onto, taken := plane.Widen(tack.To.Points), map[int32]bool{}
		for _, s := range from.stopsAlong(plane.Widen(tack.From.Points)) {
			at, _ := plane.Along(onto, s.share*plane.Length(onto))
			v := to.endWithin(at, to.spacing/2)
			if pair := [2]vertex{{int32(tack.From.Piece), s.point}, {int32(tack.To.Piece), v}}; pair[0] != pair[1] && !taken[v] {
				pairs, taken[v] = append(pairs, pair), true
				to.creases = append(to.creases, crease{from: v, to: v}) // which keeps the lattice clear of it
			}
		}
	}
	return pairs
}

// stop is one of a frame's points, at a share of a track's length.
type stop struct {
	point int32
	share float64
}

// stopsAlong returns the first and the last of the points that lie on a track, and every other one between.
func (f *frame) stopsAlong(track []plane.Point) (stops []stop) {
	var all []stop
	for i, p := range f.points {
		if along, gap := p.Add(f.rim.centre).Foot(track); gap <= plane.FoldSlack {
			all = append(all, stop{int32(i), along / plane.Length(track)})
		}
	}
	slices.SortFunc(all, func(a, b stop) int { return cmp.Compare(a.share, b.share) })
	for i, s := range all {
		if last := len(all) - 1; i == 0 || i%2 == 0 && i < last-1 || i == last && i > 1 {
			stops = append(stops, s)
		}
	}
	return stops
}
