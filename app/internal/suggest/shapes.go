package suggest

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// line is what a run of edges is called in a garment.
type line int

const (
	hem line = iota
	side
	armhole
	shoulder
	neck
	centre
	sleeveCap
	inseam
	crotch
	waist
	yoke
	princess
	overarm
	lineCount
)

// kind is what a piece is cut as.
type kind int

const (
	bodice kind = iota
	belowYoke
	yokePiece
	centrePanel // of a bodice with princess seams
	sidePanel
	sleeve
	halfSleeve // whose centre is the top of the arm
	leg
	skirt
	gore
)

// bounds is the least and the most that a figure usually is.
type bounds struct{ low, high float64 }

func (b bounds) miss(x, scale float64) float64 {
	miss := max(b.low-x, x-b.high, 0) / scale
	return miss * miss
}

// expected is one line of a shape.
type expected struct {
	line    line
	heading bounds // of its chord, degrees counter-clockwise from the right
	length  bounds // m
	bulge   bounds // out of the piece, as a share of the chord
}

// shape is a kind of piece as it is drawn upright, counter-clockwise. A half has the centre of the body on its left.
type shape struct {
	kind  kind
	whole bool
	lines []expected
	doubt float64 // for a shape that much else resembles
}

var (
	straight = bounds{-0.012, 0.012}
	gentle   = bounds{-0.08, 0.08}

	bodiceHem     = expected{hem, bounds{-20, 25}, bounds{0.1, 0.7}, bounds{-0.12, 0.15}}
	bodiceSide    = expected{side, bounds{65, 115}, bounds{0.08, 1.4}, gentle}
	bodiceArmhole = expected{armhole, bounds{78, 145}, bounds{0.1, 0.45}, bounds{-0.5, -0.05}}
	shoulderLine  = expected{shoulder, bounds{140, 185}, bounds{0.015, 0.25}, gentle}
	halfNeck      = expected{neck, bounds{182, 262}, bounds{0.04, 0.45}, bounds{-0.45, 0}}
	panelSide     = expected{side, bounds{55, 110}, bounds{0.15, 1.4}, bounds{-0.3, 0.1}}
	panelArmhole  = expected{armhole, bounds{65, 135}, bounds{0.03, 0.18}, bounds{-0.3, 0.03}}
	goreSide      = expected{side, bounds{86, 120}, bounds{0.25, 1.3}, bounds{-0.05, 0.06}}
	wholeNeck     = expected{neck, bounds{170, 190}, bounds{0.1, 0.9}, bounds{-1.6, -0.01}}
	skirtSide     = expected{side, bounds{80, 182}, bounds{0.25, 1.3}, bounds{-0.03, 0.1}}
)

func centreLine(least float64) expected {
	return expected{centre, bounds{268, 272}, bounds{least, 1.6}, bounds{-0.02, 0.02}}
}

func (e expected) mirrored() expected {
	e.heading = bounds{360 - e.heading.high, 360 - e.heading.low}
	return e
}

var shapes = []shape{
	{kind: bodice, lines: []expected{bodiceHem, bodiceSide, bodiceArmhole, shoulderLine, halfNeck, centreLine(0.1)}},
	{kind: bodice, whole: true, lines: []expected{
		{hem, bounds{-8, 8}, bounds{0.2, 1.6}, bounds{-0.1, 0.25}}, bodiceSide, bodiceArmhole, shoulderLine,
		wholeNeck, shoulderLine.mirrored(), bodiceArmhole.mirrored(), bodiceSide.mirrored(),
	}},
	{kind: centrePanel, doubt: 0.2, lines: []expected{{hem, bodiceHem.heading, bounds{0.04, 0.3}, gentle}, panelSide, panelArmhole, shoulderLine, halfNeck, centreLine(0.1)}},
	{kind: centrePanel, whole: true, doubt: 0.2, lines: []expected{
		{hem, bounds{-8, 8}, bounds{0.08, 0.6}, gentle}, panelSide, panelArmhole, shoulderLine, wholeNeck, shoulderLine.mirrored(), panelArmhole.mirrored(), panelSide.mirrored(),
	}},
	{kind: sidePanel, doubt: 0.5, lines: []expected{
		{hem, bounds{-25, 25}, bounds{0.04, 0.35}, gentle}, {side, bodiceSide.heading, bodiceSide.length, bounds{-0.16, 0.08}},
		{armhole, bounds{100, 175}, bounds{0.03, 0.2}, bounds{-0.5, 0}}, {princess, bounds{230, 290}, bounds{0.15, 1.4}, bounds{-0.15, 0.3}},
	}},
	{kind: halfSleeve, doubt: 1.2, lines: []expected{
		{hem, bounds{-12, 15}, bounds{0.07, 0.45}, gentle}, {side, bounds{55, 115}, bounds{0.015, 0.7}, gentle},
		{sleeveCap, bounds{125, 165}, bounds{0.14, 0.5}, bounds{-0.15, 0.2}}, {overarm, bounds{262, 278}, bounds{0.08, 0.8}, gentle},
	}},
	{kind: gore, whole: true, doubt: 0.9, lines: []expected{
		{hem, bounds{-6, 6}, bounds{0.12, 0.9}, bounds{-0.012, 0.15}}, goreSide, {waist, bounds{170, 190}, bounds{0.05, 0.3}, bounds{-0.15, 0.012}}, goreSide.mirrored(),
	}},
	{kind: belowYoke, doubt: 0.8, lines: []expected{
		bodiceHem, bodiceSide, {armhole, bounds{95, 145}, bounds{0.08, 0.3}, bounds{-0.5, -0.1}}, {yoke, bounds{170, 185}, bounds{0.14, 0.35}, bounds{-0.01, 0.06}}, centreLine(0.25),
	}},
	{kind: yokePiece, doubt: 0.3, lines: []expected{
		{yoke, bounds{-10, 10}, bounds{0.14, 0.35}, gentle}, {armhole, bounds{65, 105}, bounds{0.02, 0.14}, gentle}, shoulderLine, halfNeck, centreLine(0.03),
	}},
	{kind: sleeve, whole: true, lines: []expected{
		{hem, bounds{-8, 8}, bounds{0.14, 0.9}, bounds{-0.1, 0.15}}, {side, bounds{55, 115}, bounds{0.015, 0.7}, gentle},
		{sleeveCap, bounds{172, 188}, bounds{0.25, 0.9}, bounds{0.13, 0.65}}, {side, bounds{245, 305}, bounds{0.015, 0.7}, gentle},
	}},
	{kind: leg, lines: []expected{
		{hem, bounds{-15, 15}, bounds{0.08, 0.6}, gentle}, {side, bounds{78, 102}, bounds{0.22, 1.3}, bounds{-0.04, 0.08}},
		{waist, bounds{155, 195}, bounds{0.12, 0.5}, gentle}, {crotch, bounds{222, 266}, bounds{0.15, 0.55}, bounds{-0.35, -0.05}},
		{inseam, bounds{262, 305}, bounds{0.03, 1}, bounds{-0.1, 0.02}},
	}},
	{kind: skirt, doubt: 0.6, lines: []expected{
		{hem, bounds{-3, 47}, bounds{0.2, 2}, bounds{-0.012, 0.22}}, skirtSide, {waist, bounds{177, 227}, bounds{0.15, 0.34}, bounds{-0.22, 0.012}},
		{centre, bounds{268, 272}, bounds{0.25, 1.3}, straight},
	}},
	{kind: skirt, whole: true, doubt: 0.5, lines: []expected{
		{hem, bounds{-3, 3}, bounds{0.4, 4}, bounds{-0.012, 0.55}}, skirtSide, {waist, bounds{177, 183}, bounds{0.3, 0.8}, bounds{-0.55, 0.012}}, skirtSide.mirrored(),
	}},
}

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
