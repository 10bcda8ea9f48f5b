package suggest

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// run is some edges in a row, as they are compared with a line.
type run struct{ heading, length, bulge, kinks float64 }

// outline is a piece's edges without its darts, turned and perhaps mirrored.
type outline struct {
	edges []int   // their indices in the piece
	runs  [][]run // by the first edge, and by one less than how many
}

func outlineOf(p *draft.Piece, turn float64, mirrored bool) (o outline) {
	var chains [][]draft.Point
	for i, e := range p.Edges {
		if !p.DartAt(i) && !p.DartAt(i-1) {
			o.edges, chains = append(o.edges, i), append(chains, plane.Map(plane.Sparse(e.Curve.Trace(), 0.001), func(at draft.Point) draft.Point { return at.Turn(turn) }))
		}
	}
	if mirrored {
		slices.Reverse(o.edges)
		slices.Reverse(chains)
		for i, chain := range chains {
			chains[i] = plane.Reversed(plane.Map(chain, func(at draft.Point) draft.Point { return draft.Point{X: -at.X, Y: at.Y} }))
		}
	}
	o.runs = make([][]run, len(chains))
	for first := range chains {
		var points []draft.Point
		var r run
		for k := range chains {
			chain := chains[(first+k)%len(chains)]
			if last := len(points) - 1; k > 0 { // a corner within a line counts against it, and a short step such as a vent's does so little
				turn := math.Abs(points[last].Sub(points[last-1]).AngleTo(chain[1].Sub(chain[0])))
				r.kinks += turn * min(1, min(plane.Length(chain), plane.Length(chains[(first+k-1)%len(chains)]))/0.06+0.1)
			}
			points, r.length = append(points, chain...), r.length+plane.Length(chain)
			r.heading, r.bulge = course(points)
			o.runs[first] = append(o.runs[first], r)
		}
	}
	return o
}

func course(points []draft.Point) (heading, bulge float64) {
	chord := points[len(points)-1].Sub(points[0])
	for _, at := range points {
		if out := at.Sub(points[0]).Cross(chord) / max(chord.Dot(chord), 1e-9); math.Abs(out) > math.Abs(bulge) {
			bulge = out
		}
	}
	return math.Atan2(chord.Y, chord.X) * 180 / math.Pi, bulge
}

func (e expected) cost(r run) float64 {
	middle := (e.heading.low + e.heading.high) / 2
	return e.heading.miss(middle+math.Remainder(r.heading-middle, 360), min((e.heading.high-e.heading.low)/2, 8)) + e.bulge.miss(r.bulge, 0.035) + 0.35*r.kinks +
		bounds{math.Log(e.length.low), math.Log(e.length.high)}.miss(math.Log(r.length), 0.15)
}

// fit shares an outline's edges out among a shape's lines, in the way that costs least. It returns each line's edges.
func (s shape) fit(o outline) (lines [][]int, least float64) {
	n := len(o.edges)
	least = math.Inf(1)
	for start := range n {
		costs, from := make([][]float64, len(s.lines)+1), make([][]int, len(s.lines)+1) // by the lines and the edges that are used up
		for l := range costs {
			costs[l], from[l] = slices.Repeat([]float64{math.Inf(1)}, n+1), make([]int, n+1)
		}
		costs[0][0] = s.doubt
		for l, e := range s.lines {
			for used := range n {
				for end := used + 1; end <= n && costs[l][used] < min(least, mostCost); end++ {
					if cost := costs[l][used] + e.cost(o.runs[(start+used)%n][end-used-1]); cost < costs[l+1][end] {
						costs[l+1][end], from[l+1][end] = cost, used
					}
				}
			}
		}
		if costs[len(s.lines)][n] < least {
			least, lines = costs[len(s.lines)][n], make([][]int, len(s.lines))
			for l, end := len(s.lines), n; l > 0; l, end = l-1, from[l][end] {
				lines[l-1] = slices.Concat(o.edges, o.edges)[start+from[l][end] : start+end]
			}
		}
	}
	return lines, least
}

// mostCost is that of the worst fit which is still taken for the shape.
const mostCost = 2.5

// panel is a piece that has been recognised.
type panel struct {
	name     string
	shape    shape
	turn     float64 // that makes it upright
	mirrored bool    // a half that has the centre of the body on its right
	cost     float64
	lines    [2][lineCount][]draft.Ref // on the left and the right of the piece as it is drawn, each in the order of its outline
}

// recognise returns each kind that a piece could be, the likeliest first. Shorts and the back of a shirt are much alike.
func recognise(p *draft.Piece) (found []panel) {
	const mostEdges = 40
	for quarter, unusual := range [...]float64{0, 0.4, 0.2, 0.4} {
		for _, mirrored := range []bool{false, true} {
			if len(p.Edges) > mostEdges {
				return nil
			}
			turn := float64(quarter) * math.Pi / 2
			o := outlineOf(p, turn, mirrored)
			for _, s := range shapes {
				if lines, cost := s.fit(o); cost+unusual < mostCost && (!s.whole || !mirrored) {
					found = append(found, panel{p.Name, s, turn, mirrored, cost + unusual, s.name(p, lines, mirrored)})
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b panel) int { return cmp.Compare(a.cost, b.cost) })
	seen := map[kind]bool{}
	return slices.DeleteFunc(found, func(p panel) (again bool) {
		again, seen[p.shape.kind] = seen[p.shape.kind], true
		return again
	})
}

// name sorts the edges of a shape's lines by name and side. A line that a whole piece has only once is on both sides.
func (s shape) name(p *draft.Piece, lines [][]int, mirrored bool) (named [2][lineCount][]draft.Ref) {
	for l, e := range s.lines {
		var refs []draft.Ref
		for _, edge := range lines[l] {
			refs = append(refs, p.Ref(edge))
		}
		if mirrored {
			slices.Reverse(refs)
		}
		if named[0][e.line] = refs; named[1][e.line] == nil {
			named[1][e.line] = refs
		}
	}
	return named
}
