// Package plane is the flat geometry that patterns and their meshes share.
package plane

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// FoldSlack is how near a fold's end must be to the outline, or to another fold's end, to count as on it, m.
const FoldSlack = 0.002

// Point is a place or a step on a flat piece, m.
type Point struct{ X, Y float64 }

// Of widens a public point.
func Of(v mgl32.Vec2) Point { return Point{float64(v[0]), float64(v[1])} }

// Vec narrows p to a public point.
func (p Point) Vec() mgl32.Vec2 { return mgl32.Vec2{float32(p.X), float32(p.Y)} }

// Widen is Of for many points.
func Widen(vecs []mgl32.Vec2) []Point {
	points := make([]Point, len(vecs))
	for i, v := range vecs {
		points[i] = Of(v)
	}
	return points
}

// Narrow is Vec for many points.
func Narrow(points []Point) []mgl32.Vec2 {
	vecs := make([]mgl32.Vec2, len(points))
	for i, p := range points {
		vecs[i] = p.Vec()
	}
	return vecs
}

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns k·p.
func (p Point) Scale(k float64) Point { return Point{k * p.X, k * p.Y} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive if q points to the left of p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Len returns the length of p.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// To returns the distance from p to q.
func (p Point) To(q Point) float64 { return q.Sub(p).Len() }

// Towards returns the point a fraction t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Scale(t)) }

// Left returns p turned a quarter turn counter-clockwise.
func (p Point) Left() Point { return Point{-p.Y, p.X} }

// Turn returns p turned counter-clockwise by angle radians.
func (p Point) Turn(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return p.Scale(cos).Add(p.Left().Scale(sin))
}

// AngleTo returns the counter-clockwise turn from p's direction to q's, from -π to π.
func (p Point) AngleTo(q Point) float64 { return math.Atan2(p.Cross(q), p.Dot(q)) }

// Side is twice the area of the triangle abc: positive if c lies to the left of a→b.
func Side(a, b, c Point) float64 { return b.Sub(a).Cross(c.Sub(a)) }

// Length returns the length of a chain of points.
func Length(chain []Point) float64 {
	length := 0.0
	for i := 1; i < len(chain); i++ {
		length += chain[i-1].To(chain[i])
	}
	return length
}

// Area returns the area of a closed polygon, positive if it runs counter-clockwise.
func Area(polygon []Point) float64 {
	twice := 0.0
	for i := 2; i < len(polygon); i++ {
		twice += Side(polygon[0], polygon[i-1], polygon[i])
	}
	return twice / 2
}

// Bounds returns the lower left and upper right corners of the box round points.
func Bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Crossing finds two sides of a closed polygon that cross or touch. Side i begins at point i.
func Crossing(polygon []Point) (i, j int, found bool) {
	type span struct {
		low, high float64
		side      int
	}
	n := len(polygon)
	spans := make([]span, n)
	// The sweep runs askew, because patterns are full of level and upright edges.
	sweep := Point{1, 0.618}
	for i, p := range polygon {
		a, b := p.Dot(sweep), polygon[(i+1)%n].Dot(sweep)
		spans[i] = span{min(a, b), max(a, b), i}
	}
	slices.SortFunc(spans, func(s, t span) int { return cmp.Compare(s.low, t.low) })
	for k, s := range spans {
		for _, t := range spans[k+1:] {
			if t.low > s.high {
				break
			}
			i, j = min(s.side, t.side), max(s.side, t.side)
			neighbours := j == i+1 || j-i == n-1
			if !neighbours && Meet(polygon[i], polygon[i+1], polygon[j], polygon[(j+1)%n]) {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

// Meet reports whether the segments ab and cd have a point in common.
func Meet(a, b, c, d Point) bool {
	apart := max(a.X, b.X) < min(c.X, d.X) || max(c.X, d.X) < min(a.X, b.X) ||
		max(a.Y, b.Y) < min(c.Y, d.Y) || max(c.Y, d.Y) < min(a.Y, b.Y)
	return !apart && Side(a, b, c)*Side(a, b, d) <= 0 && Side(c, d, a)*Side(c, d, b) <= 0
}

// Nearest returns the point of the segment ab that is nearest to p.
func (p Point) Nearest(a, b Point) Point {
	span := b.Sub(a)
	return a.Towards(b, min(max(p.Sub(a).Dot(span)/max(span.Dot(span), 1e-30), 0), 1))
}

// Depth returns how far p is inside a closed polygon, which is below 0 if it is outside.
func (p Point) Depth(polygon []Point) float64 {
	distance, sign := math.Inf(1), -1.0
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		distance = min(distance, p.To(p.Nearest(a, b)))
		if (a.Y > p.Y) != (b.Y > p.Y) && (Side(a, b, p) > 0) == (b.Y > a.Y) {
			sign = -sign
		}
	}
	return sign * distance
}
