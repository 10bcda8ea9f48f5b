package draft

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// A fitted curve passes this near to a chain's points, and to the straight steps between them, which cut it short.
const (
	pointTolerance = 0.00015
	stepTolerance  = 0.0005
)

// Fit returns a curve of few segments along a chain of points (after Schneider 1990).
func Fit(chain []Point) Curve {
	first, last := chain[0], chain[len(chain)-1]
	if !slices.ContainsFunc(chain, func(p Point) bool { return p.To(p.Nearest(first, last)) > pointTolerance/2 }) {
		return Straight(first, last)
	}
	const quickLook = 8 // points, which are enough to tell that most long chains must be parted
	worst := len(chain) / 2
	if len(chain) < 2*quickLook || mightFit(chain, quickLook) {
		samples := append(make([]Point, 0, 2*len(chain)), first)
		for i, to := range chain[1:] {
			samples = append(samples, chain[i].Towards(to, 0.5), to)
		}
		segment, misses := fitSegment(samples)
		fits := true
		for i, miss := range misses {
			if fits = fits && miss <= [...]float64{pointTolerance, stepTolerance}[i%2]; i%2 == 0 && miss > misses[2*worst] {
				worst = i / 2
			}
		}
		if fits {
			return segment
		}
	}
	worst = min(max(worst, 1, len(chain)/8), len(chain)-2, len(chain)-1-len(chain)/8)
	return slices.Concat(Fit(chain[:worst+1]), Fit(chain[worst:])[1:])
}

func mightFit(chain []Point, points int) bool {
	few := make([]Point, points)
	for i := range few {
		few[i] = chain[i*(len(chain)-1)/(points-1)]
	}
	_, misses := fitSegment(few)
	return slices.Max(misses) < 4*stepTolerance
}

// fitSegment finds handles by least squares, and each sample's parameter by Newton's method, in turn.
func fitSegment(samples []Point) (c Curve, misses []float64) {
	const rounds = 8
	c, length := Straight(samples[0], samples[len(samples)-1]), plane.Length(samples)
	at, misses := make([]float64, len(samples)), make([]float64, len(samples))
	for i := 1; i < len(samples); i++ {
		at[i] = at[i-1] + samples[i-1].To(samples[i])/length
	}
	for range rounds {
		var aa, ab, bb float64
		var pullA, pullB Point
		for i, t := range at {
			s := 1 - t
			a, b := 3*s*s*t, 3*s*t*t
			rest := samples[i].Sub(c[0].Scale(s * s * s)).Sub(c[3].Scale(t * t * t))
			aa, ab, bb, pullA, pullB = aa+a*a, ab+a*b, bb+b*b, pullA.Add(rest.Scale(a)), pullB.Add(rest.Scale(b))
		}
		if det := aa*bb - ab*ab; det > 1e-12 {
			c[1], c[2] = pullA.Scale(bb/det).Sub(pullB.Scale(ab/det)), pullB.Scale(aa/det).Sub(pullA.Scale(ab/det))
		}
		for i, t := range at {
			s := 1 - t
			speed := c[1].Sub(c[0]).Scale(3 * s * s).Add(c[2].Sub(c[1]).Scale(6 * s * t)).Add(c[3].Sub(c[2]).Scale(3 * t * t))
			miss := samples[i].Sub(c.at(0, t))
			at[i], misses[i] = min(max(t+miss.Dot(speed)/max(speed.Dot(speed), 1e-12), 0), 1), miss.Len()
		}
	}
	return c, misses
}

// An outline has a corner where it turns by this much, or by the lesser angle at a point that its file calls one.
const (
	cornerAngle       = 25 * math.Pi / 180
	markedCornerAngle = 10 * math.Pi / 180
)

func turnAt(polygon []Point, i int) float64 {
	n := len(polygon)
	return polygon[i].Sub(polygon[(i+n-1)%n]).AngleTo(polygon[(i+1)%n].Sub(polygon[i]))
}

// corners returns the indices of a polygon's corners, which are never fewer than two.
func corners(polygon, marked []Point) (found []int) {
	for i, p := range polygon {
		turn := math.Abs(turnAt(polygon, i))
		if turn > cornerAngle || turn > markedCornerAngle && slices.ContainsFunc(marked, func(m Point) bool { return m.To(p) < touching }) {
			found = append(found, i)
		}
	}
	if len(found) < 2 {
		first := append(found, 0)[0]
		found = []int{first, (first + len(polygon)/2) % len(polygon)}
		slices.Sort(found)
	}
	return found
}

// EdgesRound parts a polygon at its corners, and at any other points of given indices, and fits a curve to each part.
func EdgesRound(polygon, marked []Point, also ...int) (edges []Edge) {
	at, twice := slices.Compact(slices.Sorted(slices.Values(append(corners(polygon, marked), also...)))), slices.Concat(polygon, polygon)
	for i, from := range at {
		to := at[0] + len(polygon)
		if i+1 < len(at) {
			to = at[i+1]
		}
		edges = append(edges, Edge{ID: i + 1, Curve: Fit(twice[from : to+1])})
	}
	return edges
}
