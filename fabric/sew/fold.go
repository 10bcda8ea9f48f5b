package sew

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// crease is one step of a fold, between two of a patch's points.
type crease struct {
	from, to int32
	angle    float32
}

// layFolds returns the rim's points followed by the folds', and the steps that join them.
func layFolds(r rim, folds []pattern.Fold, spacing float64) (points []plane.Point, creases []crease) {
	clearance := max(plane.FoldSlack, spacing/5) // a point nearer the rim would bear only slivers
	points = slices.Clone(r.points)
	known := map[plane.Point]int32{}
	place := func(p plane.Point) int32 {
		p = snap(p)
		if _, found := known[p]; !found {
			known[p], points = int32(len(points)), append(points, p)
		}
		return known[p]
	}
	// All ends go in first, so that folds which meet share a point.
	ends := make([][2]int32, len(folds))
	for i, fold := range folds {
		for k, end := range [...]plane.Point{plane.Of(fold.From).Sub(r.centre), plane.Of(fold.To).Sub(r.centre)} {
			switch nearest := nearestOf(points, end); {
			case end.Depth(r.points) < clearance:
				ends[i][k] = nearestOf(r.points, end)
			case points[nearest].To(end) <= plane.FoldSlack:
				ends[i][k] = nearest
			default:
				ends[i][k] = place(end)
			}
		}
	}
	for i, fold := range folds {
		last, from, to := ends[i][0], points[ends[i][0]], points[ends[i][1]]
		if fold.Angle == 0 || from == to {
			continue
		}
		steps := math.Round(from.To(to)/spacing + 1e-3)
		for step := 1.0; step < steps; step++ {
			if p := from.Towards(to, step/steps); p.Depth(r.points) >= clearance {
				next := place(p)
				creases, last = append(creases, crease{last, next, fold.Angle}), next
			}
		}
		creases = append(creases, crease{last, ends[i][1], fold.Angle})
	}
	return points, creases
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
	t.folds = map[[2]int32]float32{}
	onRim := func(edge [2]int32) bool { return edge[1] < n && (edge[1]-edge[0] == 1 || edge[1]-edge[0] == n-1) }
	for _, c := range creases {
		onLine := func(v int32) bool { return plane.Side(t.points[c.from], t.points[c.to], t.points[v]) == 0 }
		blocks := func(edge [2]int32) bool {
			return onRim(edge) || t.folds[edge] != 0 || onLine(edge[0]) || onLine(edge[1])
		}
		edge := unordered(c.from, c.to)
		if c.from == c.to || onRim(edge) || t.find(c.from, c.to) == none && slices.ContainsFunc(t.edgesAcross(c.from, c.to), blocks) {
			continue
		}
		t.force(c.from, c.to)
		t.folds[edge] = c.angle
	}
}
