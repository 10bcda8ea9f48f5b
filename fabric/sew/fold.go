package sew

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// crease is one step of a fold or of a hole's side, between two of a patch's points.
type crease struct {
	from, to int32
	pressing
}

// pressing is what is done along an edge that the mesh must keep. The zero value is nothing, as round a hole.
type pressing struct {
	angle   float32
	elastic pattern.Elastic
}

// frame is the points that a piece's mesh is bound to have, those of its rim first, and the creases between them.
type frame struct {
	rim     rim
	spacing float64
	points  []plane.Point
	creases []crease
	holes   [][]plane.Point
}

// newFrame lays out a piece's folds and holes.
func newFrame(r rim, piece pattern.Piece, spacing float64) *frame {
	f := &frame{rim: r, spacing: spacing, points: slices.Clone(r.points)}
	// All ends go in first, so that folds which meet share a point.
	ends := make([][2]int32, len(piece.Folds))
	for i, fold := range piece.Folds {
		ends[i] = [2]int32{f.end(plane.Of(fold.From)), f.end(plane.Of(fold.To))}
	}
	for i, fold := range piece.Folds {
		if p := (pressing{fold.Angle, fold.Elastic}); p != (pressing{}) {
			f.join(ends[i][0], ends[i][1], p)
		}
	}
	for _, hole := range piece.Holes {
		f.cutOut(plane.Widen(hole))
	}
	return f
}

// clearsRim reports whether a point is far enough inside to bear more than slivers.
func (f *frame) clearsRim(p plane.Point) bool {
	return p.Depth(f.rim.points) >= max(plane.FoldSlack, f.spacing/5)
}

func (f *frame) place(p plane.Point) int32 {
	p = snap(p)
	at := slices.Index(f.points, p)
	if at < 0 {
		at, f.points = len(f.points), append(f.points, p)
	}
	return int32(at)
}

// end returns the point that stands for a place in the piece's own coordinates.
func (f *frame) end(p plane.Point) int32 { return f.endWithin(p, plane.FoldSlack) }

func (f *frame) endWithin(p plane.Point, slack float64) int32 {
	p = p.Sub(f.rim.centre)
	switch nearest := nearestOf(f.points, p); {
	case !f.clearsRim(p):
		return nearestOf(f.rim.points, p)
	case f.points[nearest].To(p) <= slack:
		return nearest
	}
	return f.place(p)
}

// join lays creases in even steps from one point to another.
func (f *frame) join(last, end int32, p pressing) {
	from, to := f.points[last], f.points[end]
	if from == to {
		return
	}
	steps := math.Round(from.To(to)/f.spacing + 1e-3)
	for step := 1.0; step < steps; step++ {
		if at := from.Towards(to, step/steps); f.clearsRim(at) {
			next := f.place(at)
			f.creases, last = append(f.creases, crease{last, next, p}), next
		}
	}
	f.creases = append(f.creases, crease{last, end, p})
}

// cutOut lays creases round a hole, which keeps as much of its shape as the spacing can show.
func (f *frame) cutOut(hole []plane.Point) {
	width := 2 * math.Abs(plane.Area(hole)) / plane.Length(plane.Closed(hole))
	var laid []plane.Point
	last := f.end(hole[0])
	for _, corner := range plane.Sparse(plane.Closed(hole), min(f.spacing/20, width/8))[1:] {
		next := f.end(corner)
		f.join(last, next, pressing{})
		laid, last = append(laid, f.points[next]), next
	}
	f.holes = append(f.holes, laid)
}

func (f *frame) inHole(p plane.Point) bool {
	return slices.ContainsFunc(f.holes, func(hole []plane.Point) bool { return p.Depth(hole) > 0 })
}

func nearestOf(points []plane.Point, to plane.Point) (nearest int32) {
	for i, p := range points {
		if p.To(to) < points[nearest].To(to) {
			nearest = int32(i)
		}
	}
	return nearest
}

// press makes an edge of each crease, once the rim of the first n points is in. A coarse rim cuts corners,
// so a step may run into it or into another fold. That step is left out.
func (t *triangulation) press(creases []crease, n int32) {
	t.folds = map[[2]int32]pressing{}
	onRim := func(edge [2]int32) bool { return edge[1] < n && (edge[1]-edge[0] == 1 || edge[1]-edge[0] == n-1) }
	for _, c := range creases {
		onLine := func(v int32) bool { return plane.Side(t.points[c.from], t.points[c.to], t.points[v]) == 0 }
		blocks := func(edge [2]int32) bool {
			return onRim(edge) || t.keeps(edge) || onLine(edge[0]) || onLine(edge[1])
		}
		edge := unordered(c.from, c.to)
		if c.from == c.to || onRim(edge) || t.find(c.from, c.to) == none && slices.ContainsFunc(t.edgesAcross(c.from, c.to), blocks) {
			continue
		}
		t.force(c.from, c.to)
		t.folds[edge] = c.pressing
	}
}

func (t *triangulation) keeps(edge [2]int32) bool {
	_, kept := t.folds[edge]
	return kept
}
