package rigging

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/stat"
)

// chart lays a panel out flat.
type chart struct {
	// place returns how far a point is across the panel, down it, and out of it. The last two are lengths.
	place func(mgl32.Vec3) mgl32.Vec3
	// curls is set if across is a share of a turn about an axis, and closed if the cloth goes all the way round.
	curls, closed bool
}

func newChart(p panel) chart {
	const sections = 12
	cuts := p.sections(sections, p.top)
	low, high := p.bounds()
	if size := high.Sub(low); size[1] < 0.1*min(size[0], size[2]) {
		return lyingChart(p.patch)
	}
	if goesRound(cuts) {
		return roundChart(slices.DeleteFunc(cuts, func(s section) bool { return !s.round() }), 0, true)
	}
	if c, ok := tunnelChart(p.patch); ok && p.top == whole {
		return c
	}
	// Past half a turn, as round a cloak, a plane would put two parts of the cloth in one place.
	var front mgl32.Vec2
	cuts = slices.DeleteFunc(cuts, func(s section) bool {
		gap, middle := s.opening()
		if !s.hollow || gap > 0.37 || min(s.size[0], s.size[1]) < 0.3*s.width() {
			return true
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(middle))
		front = front.Add(mgl32.Vec2{float32(sin), float32(cos)}.Mul(gap))
		return false
	})
	if 2*len(cuts) >= sections {
		return roundChart(cuts, bearing(front), false)
	}
	return flatChart(p.patch)
}

// roundChart goes round the line through the sections' middles, from a bearing.
func roundChart(cuts []section, start float32, closed bool) chart {
	along := func(of func(section) float32) (atZero, slope float32) {
		heights, values := make([]float64, len(cuts)), make([]float64, len(cuts))
		for i, s := range cuts {
			heights[i], values[i] = float64(s.height), float64(of(s))
		}
		a, b := stat.LinearRegression(heights, values, nil, false)
		return float32(a), float32(b)
	}
	var foot, lean mgl32.Vec2
	for axis := range foot {
		foot[axis], lean[axis] = along(func(s section) float32 { return s.middle[axis] })
	}
	// Where cloth stands out more than it hangs, height says little about how far down it a point is.
	_, taper := along(func(s section) float32 { return s.width() / 2 })
	flare := mgl32.Clamp(-taper-1, 0, 4)
	return chart{curls: true, closed: closed, place: func(p mgl32.Vec3) mgl32.Vec3 {
		offset := plan(p).Sub(foot.Add(lean.Mul(p[1])))
		return mgl32.Vec3{wrapped(bearing(offset) - start), flare*offset.Len() - p[1], offset.Len()}
	}}
}

// tunnelChart is for a tube that lies along z or x, such as a windsock. It hangs from its narrower end.
func tunnelChart(p patch) (chart, bool) {
	for _, axis := range []mgl32.Vec3{{0, 0, 1}, {1, 0, 0}} {
		for _, sign := range []float32{1, -1} {
			turn := mgl32.QuatBetweenVectors(axis.Mul(sign), mgl32.Vec3{0, 1, 0})
			stood := patch{make([]mgl32.Vec3, len(p.points)), p.triangles}
			for v, point := range p.points {
				stood.points[v] = turn.Rotate(point)
			}
			cuts := slices.DeleteFunc(stood.sections(12, whole), func(s section) bool { return !s.round() })
			if len(cuts) < 6 {
				break
			}
			if cuts[len(cuts)-1].width() < 1.01*cuts[0].width() {
				c := roundChart(cuts, 0, true)
				upright := c.place
				c.place = func(p mgl32.Vec3) mgl32.Vec3 { return upright(turn.Rotate(p)) }
				return c, true
			}
		}
	}
	return chart{}, false
}
