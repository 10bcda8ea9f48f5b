package sew

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// patch is the mesh of one piece. Its first points are its rim's.
type patch struct {
	centre    plane.Point // points are relative to it
	points    []plane.Point
	triangles [][3]int32            // wound as the rim is
	folds     map[[2]int32]pressing // by unordered edge
}

const (
	columnPitch     = 0.8660254037844386 // √3/2 of the spacing
	smoothingPasses = 8
)

// fill meshes the inside of a frame.
func (f *frame) fill() patch {
	r, fixed, creases := f.rim, f.points, f.creases
	t := triangulate(slices.Concat(fixed, slices.DeleteFunc(lattice(r.points, fixed, creases, f.spacing), f.inHole)))
	clockwise := plane.Area(r.points) < 0
	t.trimTo(len(r.points), clockwise, creases)
	for range smoothingPasses {
		t.restoreDelaunay()
		t.smooth(len(fixed))
	}
	t.restoreDelaunay()

	p := patch{centre: r.centre, points: t.points, folds: t.folds, triangles: make([][3]int32, len(t.from)/3)}
	for i := range p.triangles {
		p.triangles[i] = [3]int32(t.from[3*i:])
		if clockwise {
			slices.Reverse(p.triangles[i][:])
		}
	}
	if f.holes != nil {
		p.open(f)
	}
	return p
}

// open takes the triangles out of the frame's holes, except any that a point would be left without.
func (p *patch) open(f *frame) {
	uses := make([]int, len(p.points))
	for _, t := range p.triangles {
		for _, v := range t {
			uses[v]++
		}
	}
	p.triangles = slices.DeleteFunc(p.triangles, func(t [3]int32) bool {
		middle := p.points[t[0]].Add(p.points[t[1]]).Add(p.points[t[2]]).Scale(1.0 / 3)
		if min(uses[t[0]], uses[t[1]], uses[t[2]]) == 1 || !f.inHole(middle) {
			return false
		}
		for _, v := range t {
			uses[v]--
		}
		return true
	})
}

// site is a place in the lattice of equilateral triangles. Its columns run along the grain, so that
// cloth that hangs on the grain finds straight lines of edges to fold along; column 0 is an axis of symmetry.
type site struct{ column, row int }

func (s site) at(spacing float64) plane.Point {
	return plane.Point{X: float64(s.column) * columnPitch, Y: float64(s.row) + float64(s.column&1)/2}.Scale(spacing)
}

// lattice returns the sites that are inside polygon and clear of its sides and of the creases between points, column by column.
func lattice(polygon, points []plane.Point, creases []crease, spacing float64) []plane.Point {
	low, high := plane.Bounds(polygon)
	pitch := columnPitch * spacing
	leftmost := int(math.Floor(low.X / pitch))
	crossings := make([][]float64, int(math.Ceil(high.X/pitch))-leftmost+1)
	crowded := map[site]bool{}
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		for column := int(math.Ceil(min(a.X, b.X) / pitch)); column < int(math.Ceil(max(a.X, b.X)/pitch)); column++ {
			y := a.Towards(b, (float64(column)*pitch-a.X)/(b.X-a.X)).Y
			crossings[column-leftmost] = append(crossings[column-leftmost], y)
		}
		markCrowded(crowded, a, b, spacing)
	}
	for _, c := range creases {
		markCrowded(crowded, points[c.from], points[c.to], spacing)
	}

	var sites []plane.Point
	for i, ys := range crossings {
		slices.Sort(ys)
		for ; len(ys) >= 2; ys = ys[2:] {
			for s := (site{leftmost + i, int(math.Floor(ys[0]/spacing)) - 1}); s.at(spacing).Y < ys[1]; s.row++ {
				if p := s.at(spacing); p.Y > ys[0] && !crowded[s] {
					sites = append(sites, snap(p))
				}
			}
		}
	}
	return sites
}

// markCrowded marks the sites that would make a flat triangle with the side ab.
func markCrowded(crowded map[site]bool, a, b plane.Point, spacing float64) {
	clearance := 0.28 * (spacing + min(a.To(b), 2*spacing))
	low, high := plane.Bounds([]plane.Point{a, b})
	pitch := columnPitch * spacing
	for column := int(math.Ceil((low.X - clearance) / pitch)); float64(column)*pitch <= high.X+clearance; column++ {
		for row := int(math.Floor((low.Y - clearance) / spacing)); float64(row)*spacing <= high.Y+clearance; row++ {
			if p := (site{column, row}).at(spacing); p.To(p.Nearest(a, b)) < clearance {
				crowded[site{column, row}] = true
			}
		}
	}
}

// smooth moves each point after the first fixed ones towards where its triangles would be equilateral,
// heeding the worst of them most. All move at once, because taking them in turn would spoil symmetry.
func (t *triangulation) smooth(fixed int) {
	pull, weight := make([]plane.Point, len(t.points)), make([]float64, len(t.points))
	for h := 0; h < len(t.from); h += 3 {
		corners := t.from[h : h+3]
		q := quality(t.points[corners[0]], t.points[corners[1]], t.points[corners[2]])
		w := 1 / (q * q * q)
		for k, v := range corners {
			a, b := t.points[corners[(k+1)%3]], t.points[corners[(k+2)%3]]
			apex := a.Towards(b, 0.5).Add(b.Sub(a).Left().Scale(columnPitch))
			pull[v], weight[v] = pull[v].Add(apex.Scale(w)), weight[v]+w
		}
	}
	before := slices.Clone(t.points)
	for v := fixed; v < len(t.points); v++ {
		t.points[v] = snap(before[v].Towards(pull[v].Scale(1/weight[v]), 0.6))
	}
	for t.undoHarm(before) {
	}
}

// undoHarm puts back the corners of triangles that smoothing left both poor and poorer, and reports whether there were any.
func (t *triangulation) undoHarm(before []plane.Point) bool {
	const poor = 0.6
	var harmed []int32
	for h := 0; h < len(t.from); h += 3 {
		a, b, c := t.from[h], t.from[h+1], t.from[h+2]
		if q := quality(t.points[a], t.points[b], t.points[c]); q < poor && q < quality(before[a], before[b], before[c]) {
			harmed = append(harmed, a, b, c)
		}
	}
	moved := false
	for _, v := range harmed {
		moved = moved || t.points[v] != before[v]
		t.points[v] = before[v]
	}
	return moved
}

// quality is 1 for an equilateral triangle, 0 for a flat one and negative for one turned over.
func quality(a, b, c plane.Point) float64 {
	ab, bc, ca := b.Sub(a), c.Sub(b), a.Sub(c)
	return 4 * columnPitch * plane.Side(a, b, c) / (ab.Dot(ab) + bc.Dot(bc) + ca.Dot(ca))
}
