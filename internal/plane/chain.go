package plane

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
)

// MarshalJSON writes p as [x, y].
func (p Point) MarshalJSON() ([]byte, error) { return json.Marshal([2]float64{p.X, p.Y}) }

// UnmarshalJSON reads it so.
func (p *Point) UnmarshalJSON(text []byte) error {
	var pair []float64
	if json.Unmarshal(text, &pair) != nil || len(pair) != 2 {
		return errors.New("a point must be two numbers, as in [0.1, 0.25]")
	}
	p.X, p.Y = pair[0], pair[1]
	return nil
}

// Unit returns p at a length of 1, or the zero Point if it has none.
func (p Point) Unit() Point { return p.Scale(1 / max(p.Len(), 1e-30)) }

// Reflect returns p's mirror image in the line through a and b.
func (p Point) Reflect(a, b Point) Point {
	across := b.Sub(a).Unit().Left()
	return p.Sub(across.Scale(2 * p.Sub(a).Dot(across)))
}

// Map returns the points as f leaves them.
func Map(points []Point, f func(Point) Point) []Point {
	points = slices.Clone(points)
	for i, p := range points {
		points[i] = f(p)
	}
	return points
}

// Middle returns the middle of the box round points.
func Middle(points []Point) Point {
	low, high := Bounds(points)
	return low.Towards(high, 0.5)
}

// Extent returns the width and the height of the box round points.
func Extent(points []Point) Point {
	low, high := Bounds(points)
	return high.Sub(low)
}

// Closed returns a polygon as a chain that ends where it began.
func Closed(polygon []Point) []Point { return append(slices.Clip(polygon), polygon[0]) }

// Reversed returns a chain walked the other way.
func Reversed(chain []Point) []Point {
	chain = slices.Clone(chain)
	slices.Reverse(chain)
	return chain
}

// Distinct returns a chain without the points that are within a distance of the one before.
func Distinct(chain []Point, within float64) (kept []Point) {
	for _, p := range chain {
		if len(kept) == 0 || kept[len(kept)-1].To(p) > within {
			kept = append(kept, p)
		}
	}
	return kept
}

// Along returns the point at a distance along a chain, and the way that the chain runs there.
func Along(chain []Point, distance float64) (at, heading Point) {
	for i := 1; i < len(chain); i++ {
		link := chain[i-1].To(chain[i])
		if link > 0 {
			heading = chain[i].Sub(chain[i-1]).Scale(1 / link)
		}
		if distance < link {
			return chain[i-1].Add(heading.Scale(max(distance, 0))), heading
		}
		distance -= link
	}
	return chain[len(chain)-1], heading
}

// Between returns the part of a chain between two distances along it.
func Between(chain []Point, from, to float64) []Point {
	const tiny = 1e-6
	first, _ := Along(chain, from)
	last, _ := Along(chain, to)
	part, walked := []Point{first}, 0.0
	for i := 1; i < len(chain); i++ {
		if walked += chain[i-1].To(chain[i]); walked > from+tiny && walked < to-tiny {
			part = append(part, chain[i])
		}
	}
	return append(part, last)
}

// Foot returns how far along a chain it comes nearest to p, and how near that is.
func (p Point) Foot(chain []Point) (along, gap float64) {
	walked, gap := 0.0, p.To(chain[0])
	for i, from := range chain[:len(chain)-1] {
		if foot := p.Nearest(from, chain[i+1]); p.To(foot) < gap {
			along, gap = walked+from.To(foot), p.To(foot)
		}
		walked += from.To(chain[i+1])
	}
	return along, gap
}

// Onto returns the point of a chain that is nearest to p.
func (p Point) Onto(chain []Point) Point {
	along, _ := p.Foot(chain)
	at, _ := Along(chain, along)
	return at
}

// Dense returns a chain with points added, so that no link is longer than step.
func Dense(chain []Point, step float64) []Point {
	dense := []Point{chain[0]}
	for i, to := range chain[1:] {
		parts := math.Ceil(chain[i].To(to) / step)
		for k := 1.0; k < parts; k++ {
			dense = append(dense, chain[i].Towards(to, k/parts))
		}
		dense = append(dense, to)
	}
	return dense
}

// Sparse returns a chain without the points that it can do without and stay within a tolerance (Douglas and Peucker 1973).
func Sparse(chain []Point, tolerance float64) []Point {
	first, last, worst := chain[0], chain[len(chain)-1], 0
	farthest := tolerance
	for i, p := range chain {
		if gap := p.To(p.Nearest(first, last)); gap > farthest {
			worst, farthest = i, gap
		}
	}
	if worst == 0 {
		return []Point{first, last}
	}
	return append(Sparse(chain[:worst+1], tolerance), Sparse(chain[worst:], tolerance)[1:]...)
}

// Intersection returns where the lines through ab and cd cross, as shares of each. It is false if they are parallel.
func Intersection(a, b, c, d Point) (alongAB, alongCD float64, ok bool) {
	ab, cd, ac := b.Sub(a), d.Sub(c), c.Sub(a)
	sine := ab.Cross(cd)
	if math.Abs(sine) <= 1e-9*ab.Len()*cd.Len() {
		return 0, 0, false
	}
	return ac.Cross(cd) / sine, ac.Cross(ab) / sine, true
}

// Crossings returns the shares of ab, in rising order, at which the whole line through it crosses a chain.
func Crossings(a, b Point, chain []Point) (shares []float64) {
	for i := 1; i < len(chain); i++ {
		if (Side(a, b, chain[i-1]) > 0) != (Side(a, b, chain[i]) > 0) {
			if share, _, ok := Intersection(a, b, chain[i-1], chain[i]); ok {
				shares = append(shares, share)
			}
		}
	}
	slices.Sort(shares)
	return shares
}

// Knot returns where a closed polygon crosses or touches itself, if it does.
func Knot(polygon []Point) (at Point, found bool) {
	i, j, found := Crossing(polygon)
	if !found {
		return at, false
	}
	return meeting(polygon, i, j), true
}

// meeting returns a point that two of a polygon's sides have in common.
func meeting(polygon []Point, i, j int) Point {
	a, b, c, d := polygon[i], polygon[i+1], polygon[j], polygon[(j+1)%len(polygon)]
	if share, _, ok := Intersection(a, b, c, d); ok {
		return a.Towards(b, share)
	}
	return c.Nearest(a, b)
}

// Chord returns the longest stretch inside a polygon of a line that runs some way, at a share of the polygon's width across that.
func Chord(polygon []Point, way Point, share float64) (from, to Point) {
	way = way.Unit()
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range polygon {
		low, high = min(low, p.Cross(way)), max(high, p.Cross(way))
	}
	origin := way.Left().Scale(-low - share*(high-low))
	from, to = polygon[0], polygon[0]
	for along := Crossings(origin, origin.Add(way), Closed(polygon)); len(along) >= 2; along = along[2:] {
		if along[1]-along[0] > from.To(to) {
			from, to = origin.Add(way.Scale(along[0])), origin.Add(way.Scale(along[1]))
		}
	}
	return from, to
}
