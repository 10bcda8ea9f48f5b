package rigging

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/mat"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// flatChart projects onto the plane that fits the cloth best, with down as near to down as it can be.
func flatChart(p patch) chart {
	out := p.thinnest()
	if mgl32.Abs(out[1]) > 0.98 {
		return lyingChart(p)
	}
	if out[2] < -1e-3 || out[2] < 1e-3 && out[0] < 0 {
		out = out.Mul(-1)
	}
	across := geom.Unit(mgl32.Vec3{0, 1, 0}.Cross(out))
	return chart{place: mgl32.Mat3FromRows(across, across.Cross(out), out).Mul3x1}
}

// thinnest returns the direction in which the cloth's area is least spread.
func (p patch) thinnest() mgl32.Vec3 {
	origin, spread, mean, total := p.points[p.triangles[0][0]], mat.NewSymDense(3, nil), mat.NewVecDense(3, nil), 0.0
	at := mat.NewVecDense(3, nil)
	for _, t := range p.triangles {
		area := float64(geom.AreaVector(p.points, t).Len())
		for k, v := range t { // the middles of its sides integrate a quadratic exactly
			for axis, x := range mix(p.points[v], p.points[t[(k+1)%3]], 0.5).Sub(origin) {
				at.SetVec(axis, float64(x))
			}
			spread.SymRankOne(spread, area, at)
			mean.AddScaledVec(mean, area, at)
			total += area
		}
	}
	spread.SymRankOne(spread, -1/total, mean)
	var eigen mat.EigenSym
	var axes mat.Dense
	if !(total > 0) || !eigen.Factorize(spread, true) {
		return mgl32.Vec3{0, 0, 1}
	}
	eigen.VectorsTo(&axes)
	return mgl32.Vec3{float32(axes.At(0, 0)), float32(axes.At(1, 0)), float32(axes.At(2, 0))}
}

// lyingChart is for level cloth. With a hole in its middle it is a circle skirt, and hangs from that. Otherwise it hangs from its side that is farthest along -z.
func lyingChart(p patch) chart {
	var lines [][2]mgl32.Vec2
	for _, t := range p.triangles {
		a, b, c := plan(p.points[t[0]]), plan(p.points[t[1]]), plan(p.points[t[2]])
		lines = append(lines, [2]mgl32.Vec2{a, b}, [2]mgl32.Vec2{b, c}, [2]mgl32.Vec2{c, a})
	}
	if s := sectionOf(lines); s.round() && !p.covers(s.middle) {
		return chart{curls: true, closed: true, place: func(p mgl32.Vec3) mgl32.Vec3 {
			offset := plan(p).Sub(s.middle)
			return mgl32.Vec3{bearing(offset), offset.Len(), offset.Len()}
		}}
	}
	var outline []mgl32.Vec2
	for _, v := range p.corners() {
		outline = append(outline, plan(p.points[v]))
	}
	outline = geom.Hull(outline)
	var best mgl32.Mat2
	least := float32(math.MaxFloat32)
	for step := range 180 { // half-degrees, from square with the axes out to 45° each way
		turn := mgl32.Rotate2D(mgl32.DegToRad(float32((step+1)/2*(1-step%2*2)) / 2))
		low, high := turn.Mul2x1(outline[0]), turn.Mul2x1(outline[0])
		for _, corner := range outline {
			for axis, x := range turn.Mul2x1(corner) {
				low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
			}
		}
		if area := (high[0] - low[0]) * (high[1] - low[1]); area < 0.999*least {
			best, least = turn, area
		}
	}
	return chart{place: func(p mgl32.Vec3) mgl32.Vec3 { return best.Mul2x1(plan(p)).Vec3(p[1]) }}
}

// covers reports whether a triangle lies over a place in plan.
func (p patch) covers(at mgl32.Vec2) bool {
	for _, t := range p.triangles {
		var sides [3]float32
		for k, v := range t {
			a, b := plan(p.points[v]).Sub(at), plan(p.points[t[(k+1)%3]]).Sub(at)
			sides[k] = a[0]*b[1] - a[1]*b[0]
		}
		if min(sides[0], sides[1], sides[2]) > 0 || max(sides[0], sides[1], sides[2]) < 0 {
			return true
		}
	}
	return false
}
