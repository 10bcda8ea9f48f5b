package pattern

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Split returns edges that together follow one of the piece's, which is cut at rising shares of its length.
func (p Piece) Split(edge int, shares ...float64) []Edge {
	whole := p.Edges[edge]
	from, to := plane.Of(whole.From), plane.Of(p.Edges[(edge+1)%len(p.Edges)].From)
	chain := p.trace(edge)
	parts, start, startShare := make([]Edge, len(shares)+1), 0.0, 0.0
	for i := range parts {
		end, endShare := 1.0, 1.0
		if i < len(shares) {
			end, endShare = parameterAt(chain, shares[i]), shares[i]
		}
		parts[i] = whole
		switch curve := whole.Curve.(type) {
		case Bezier:
			parts[i].From = curve.blossom(from, to, start, start, start)
			parts[i].Curve = Bezier{curve.blossom(from, to, start, start, end), curve.blossom(from, to, start, end, end)}
		case Arc:
			parts[i].From, parts[i].Curve = curve.at(from, to, start).Vec(), curve*Arc(end-start)
		case *polyline:
			part := plane.Between(chain, startShare*plane.Length(chain), endShare*plane.Length(chain))
			parts[i].From, parts[i].Curve = part[0].Vec(), &polyline{part[1 : len(part)-1]}
		default:
			parts[i].From = from.Towards(to, start).Vec()
		}
		start, startShare = end, endShare
	}
	return parts
}

// parameterAt returns a curve's parameter at a share of its length, given points at equal steps of that parameter.
func parameterAt(chain []plane.Point, share float64) float64 {
	left := share * plane.Length(chain)
	for i := 1; i < len(chain); i++ {
		step := chain[i-1].To(chain[i])
		if left < step {
			return (float64(i-1) + left/step) / float64(len(chain)-1)
		}
		left -= step
	}
	return 1
}

// blossom is de Casteljau's construction with another parameter at each stage, which gives the control points of any stretch.
func (b Bezier) blossom(from, to plane.Point, stages ...float64) mgl32.Vec2 {
	points := [...]plane.Point{from, plane.Of(b[0]), plane.Of(b[1]), to}
	for stage, t := range stages {
		for i := range len(points) - 1 - stage {
			points[i] = points[i].Towards(points[i+1], t)
		}
	}
	return points[0].Vec()
}
