package fit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Plane is where a section is cut.
type Plane struct{ At, Normal mgl32.Vec3 }

func (p Plane) offset(point mgl32.Vec3) float32 { return point.Sub(p.At).Dot(p.Normal) }

// side is 0 for a point on the side that the plane faces, and else 1.
func (p Plane) side(point mgl32.Vec3) int {
	if p.offset(point) < 0 {
		return 1
	}
	return 0
}

func (p Plane) moved(by float32) Plane { return Plane{p.At.Add(p.Normal.Mul(by)), p.Normal} }

// Flat returns a point in the plane's own axes. The second is as near to the figure's front as it can be.
func (p Plane) Flat(point mgl32.Vec3) mgl32.Vec2 {
	front := mgl32.Vec3{0, 0, 1}
	if mgl32.Abs(p.Normal.Z()) > 0.8 { // across a limb that points forwards
		front = mgl32.Vec3{0, 1, 0}
	}
	aside := geom.Unit(front.Cross(p.Normal))
	return mgl32.Vec2{point.Sub(p.At).Dot(aside), point.Sub(p.At).Dot(p.Normal.Cross(aside))}
}

func (p Plane) flatten(points []mgl32.Vec3) []mgl32.Vec2 {
	flat := make([]mgl32.Vec2, len(points))
	for i, point := range points {
		flat[i] = p.Flat(point)
	}
	return flat
}

// girth is what a taut tape reads round the points.
func (p Plane) girth(points []mgl32.Vec3) float32 {
	return geom.Perimeter(geom.Hull(p.flatten(points)))
}

// stroke is a plane's path through one triangle.
type stroke struct {
	ends [2]geom.Crossing
}

// contour is strokes that follow one another.
type contour struct {
	strokes []stroke
	points  []mgl32.Vec3
	closed  bool
}

// mesh is some triangles of a surface. Vertices that have one leader are sewn together.
type mesh struct {
	points    []mgl32.Vec3
	triangles [][3]int32
	wanted    func(triangle int) bool
	leader    func(vertex int32) int32
}

func (m mesh) edge(c geom.Crossing) [2]int32 {
	a, b := m.leader(c.From), m.leader(c.To)
	return [2]int32{min(a, b), max(a, b)}
}

// cut returns the mesh's contours in a plane.
func (m mesh) cut(plane Plane) (contours []contour) {
	offsets := make([]float32, len(m.points))
	for v := range offsets {
		offsets[v] = plane.offset(m.points[m.leader(int32(v))])
	}
	var strokes []stroke
	onEdge := map[[2]int32][]int{}
	for i, t := range m.triangles {
		if ends, crossed := geom.Crossings(t, [3]float32{offsets[t[0]], offsets[t[1]], offsets[t[2]]}); crossed && m.wanted(i) {
			for _, end := range ends {
				onEdge[m.edge(end)] = append(onEdge[m.edge(end)], len(strokes))
			}
			strokes = append(strokes, stroke{ends})
		}
	}
	taken := make([]bool, len(strokes))
	follow := func(from geom.Crossing) (run []stroke) {
		for {
			met := onEdge[m.edge(from)]
			at := slices.IndexFunc(met, func(i int) bool { return !taken[i] })
			if at < 0 {
				return run
			}
			next := strokes[met[at]]
			if m.edge(next.ends[0]) != m.edge(from) {
				slices.Reverse(next.ends[:])
			}
			taken[met[at]], run, from = true, append(run, next), next.ends[1]
		}
	}
	for i, first := range strokes {
		if !taken[i] {
			c := m.contourOf(follow(first.ends[0]))
			if back := follow(first.ends[0]); back != nil {
				c = m.contourOf(back).reversed().joined(c)
			}
			contours = append(contours, c)
		}
	}
	return contours
}

func (m mesh) contourOf(run []stroke) contour {
	first, last := run[0].ends[0], run[len(run)-1].ends[1]
	c := contour{strokes: run, points: []mgl32.Vec3{first.Among(m.points)}, closed: m.edge(first) == m.edge(last)}
	for _, s := range run {
		c.points = append(c.points, s.ends[1].Among(m.points))
	}
	return c
}

func (c contour) reversed() contour {
	c.points = slices.Clone(c.points)
	slices.Reverse(c.points)
	return c
}

func (c contour) joined(next contour) contour {
	return contour{strokes: slices.Concat(c.strokes, next.strokes), points: slices.Concat(c.points, next.points)}
}

// widestGape is the widest opening that a girth is taken across, as between two buttons, m.
const widestGape = 0.04

// bridged joins contours whose ends are that near, and closes them.
func bridged(contours []contour) []contour {
	meet := func(a, b contour) bool { return a.points[len(a.points)-1].Sub(b.points[0]).Len() < widestGape }
	for i := 0; i < len(contours); i++ {
		for j := i + 1; j < len(contours) && !contours[i].closed; j++ {
			a, b := contours[i], contours[j]
			for _, pair := range [...][2]contour{{a, b}, {a, b.reversed()}, {b, a}, {b.reversed(), a}} {
				if !b.closed && meet(pair[0], pair[1]) {
					contours[i], contours, j = pair[0].joined(pair[1]), slices.Delete(contours, j, j+1), i
					break
				}
			}
		}
		contours[i].closed = contours[i].closed || meet(contours[i], contours[i])
	}
	return contours
}

func middle(points []mgl32.Vec3) mgl32.Vec3 {
	low, high := geom.Bounds(points)
	return low.Add(high).Mul(0.5)
}

// encloses counts how often a ray from the point crosses the contour.
func (c contour) encloses(plane Plane, point mgl32.Vec3) (inside bool) {
	corners, p := plane.flatten(c.points), plane.Flat(point)
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if a.Y() < p.Y() != (b.Y() < p.Y()) && a.X()+(b.X()-a.X())*(p.Y()-a.Y())/(b.Y()-a.Y()) > p.X() {
			inside = !inside
		}
	}
	return inside && c.closed
}
