package drape

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Beyond its outline a piece goes on in the direction that it has over a stretch of this length, m.
const (
	shortestSighting = 0.005
	longestSighting  = 0.08
)

// chart tells where any flat position of one piece lies in space.
type chart struct {
	scene.DrapedPiece
	outline  []segment
	cellSize float32 // m
	cells    map[[2]int32][][3]int32
}

func newChart(piece scene.DrapedPiece) chart {
	c := chart{DrapedPiece: piece, cells: map[[2]int32][][3]int32{}}
	for _, t := range c.Triangles {
		for k, v := range t {
			c.cellSize = max(c.cellSize, c.Flat[v].Sub(c.Flat[t[(k+1)%3]]).Len())
		}
	}
	// No side is longer than a cell, so a triangle lies within the cells round any of its corners.
	for _, t := range c.Triangles {
		home := cellOf(c.Flat[t[0]], c.cellSize)
		for i := range int32(9) {
			cell := [2]int32{home[0] + i%3 - 1, home[1] + i/3 - 1}
			c.cells[cell] = append(c.cells[cell], t)
		}
	}
	for _, side := range geom.Outline(c.Triangles) {
		c.outline = append(c.outline, segment{c.Flat[side[0]], c.Flat[side[1]]})
	}
	return c
}

func cellOf(p mgl32.Vec2, size float32) [2]int32 {
	return [2]int32{int32(math.Floor(float64(p[0] / size))), int32(math.Floor(float64(p[1] / size)))}
}

// at returns where a flat position lies, and how far that is beyond the piece's outline, m.
func (c chart) at(flat mgl32.Vec2) (point mgl32.Vec3, beyond float32) {
	point, inside := c.within(flat)
	if inside {
		return point, 0
	}
	edge := c.nearestEdge(flat)
	out := flat.Sub(edge)
	beyond = out.Len()
	point, _ = c.within(edge)
	behind, inside := c.within(edge.Sub(out.Mul(mgl32.Clamp(beyond, shortestSighting, longestSighting) / max(beyond, 1e-9))))
	if !inside { // as across a narrow strap
		behind, _ = c.within(edge.Sub(out.Mul(shortestSighting / max(beyond, 1e-9))))
	}
	return point.Add(geom.Unit(point.Sub(behind)).Mul(beyond)), beyond
}

func (c chart) nearestEdge(flat mgl32.Vec2) mgl32.Vec2 {
	edge := c.outline[0].from
	for _, s := range c.outline {
		if p := s.nearest(flat); p.Sub(flat).LenSqr() < edge.Sub(flat).LenSqr() {
			edge = p
		}
	}
	return edge
}

// within returns where a flat position lies, if it is on the piece.
func (c chart) within(flat mgl32.Vec2) (point mgl32.Vec3, inside bool) {
	a, inside := c.deepest(flat)
	return a.among(c.Points), inside
}

// anchor is a place in a triangle.
type anchor struct {
	corners [3]int32
	weights mgl32.Vec3
}

func (a anchor) among(points []mgl32.Vec3) mgl32.Vec3 { return blend(points, a.corners, a.weights) }

// onCurve is among for the smooth surface that the points and their normals stand for (Boubekeur and Alexa 2008).
func (a anchor) onCurve(points, normals []mgl32.Vec3) mgl32.Vec3 {
	flat := a.among(points)
	curved := flat
	for k, v := range a.corners {
		curved = curved.Add(normals[v].Mul(points[v].Sub(flat).Dot(normals[v]) * a.weights[k] / 2))
	}
	return curved
}

// anchor returns the place on the piece that is nearest to a flat position, and how far that is beyond the outline, m.
func (c chart) anchor(flat mgl32.Vec2) (a anchor, beyond float32) {
	a, inside := c.deepest(flat)
	if inside {
		return a, 0
	}
	edge := c.nearestEdge(flat)
	a, _ = c.deepest(edge)
	return a, flat.Sub(edge).Len()
}

// deepest finds the triangle that a flat position lies deepest in, and reports whether it is in that at all.
func (c chart) deepest(flat mgl32.Vec2) (found anchor, inside bool) {
	deepest := float32(-math.MaxFloat32)
	for _, t := range c.cells[cellOf(flat, c.cellSize)] {
		a, b, d := c.Flat[t[0]].Sub(flat), c.Flat[t[1]].Sub(flat), c.Flat[t[2]].Sub(flat)
		w := mgl32.Vec3{cross(b, d), cross(d, a), cross(a, b)}
		w = w.Mul(1 / (w[0] + w[1] + w[2]))
		if depth := min(w[0], w[1], w[2]); depth > deepest {
			found, deepest = anchor{t, w}, depth
		}
	}
	return found, deepest > -1e-3
}

func cross(a, b mgl32.Vec2) float32 { return a[0]*b[1] - a[1]*b[0] }

// segment is a straight stretch of a flat piece's outline.
type segment struct{ from, to mgl32.Vec2 }

func (s segment) middle() mgl32.Vec2    { return s.from.Add(s.to).Mul(0.5) }
func (s segment) direction() mgl32.Vec2 { return s.to.Sub(s.from).Normalize() }

func (s segment) nearest(p mgl32.Vec2) mgl32.Vec2 { return geom.NearestOnSegment(p, s.from, s.to) }
