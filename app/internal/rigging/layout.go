package rigging

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// layout is a panel on its chart, with the sides of an open one at 0 and 1 across.
type layout struct {
	panel
	chart
	used    []int32      // the panel's points
	charted []mgl32.Vec3 // per point of the mesh: across, down and out
	thin    []bool       // per point: where the cloth comes to a tip, and strands would meet
}

func newLayout(p panel) *layout {
	l := &layout{panel: p, chart: newChart(p), used: p.corners(), charted: make([]mgl32.Vec3, len(p.points)), thin: make([]bool, len(p.points))}
	for _, v := range l.used {
		l.charted[v] = l.place(p.points[v])
	}
	low, high := patch{l.charted, p.triangles}.bounds()
	if l.curls {
		for _, v := range l.used {
			l.thin[v] = l.charted[v][2] < 0.08*high[2]
		}
	}
	if !l.closed {
		if l.curls { // a collar may close over the opening
			l.triangles = slices.DeleteFunc(slices.Clone(l.triangles), func(t [3]int32) bool {
				a, b, c := l.charted[t[0]][0], l.charted[t[1]][0], l.charted[t[2]][0]
				return max(a, b, c)-min(a, b, c) > 0.5
			})
		}
		l.fanOut(low, high)
	}
	return l
}

// fanOut rescales across to run between the lines through the cloth's corners, so that a flared cape's strands fan out with it.
func (l *layout) fanOut(low, high mgl32.Vec3) {
	size := high.Sub(low)
	// A corner spans the largest rectangle with the opposite corner of the bounds.
	corner := func(opposite mgl32.Vec2) (best mgl32.Vec3) {
		largest := float32(-1)
		for _, v := range l.used {
			if p := l.charted[v]; mgl32.Abs((p[0]-opposite[0])*(p[1]-opposite[1])) > largest {
				best, largest = p, mgl32.Abs((p[0]-opposite[0])*(p[1]-opposite[1]))
			}
		}
		return best
	}
	side := func(own, opposite float32) func(down float32) float32 {
		top, bottom := corner(mgl32.Vec2{opposite, high[1]}), corner(mgl32.Vec2{opposite, low[1]})
		if bottom[1]-top[1] <= 0.2*size[1] {
			return func(float32) float32 { return own }
		}
		return func(down float32) float32 { return top[0] + (bottom[0]-top[0])*(down-top[1])/(bottom[1]-top[1]) }
	}
	left, right := side(low[0], high[0]), side(high[0], low[0])
	narrowest := max(0.12*size[0], math.SmallestNonzeroFloat32)
	for _, v := range l.used {
		p := &l.charted[v]
		from, to := left(p[1]), right(p[1])
		p[0], l.thin[v] = 0.5+(p[0]-(from+to)/2)/max(to-from, narrowest), l.thin[v] || to-from < narrowest
	}
}

// stretch is a straight piece of a line down the cloth.
type stretch struct {
	ends [2]mgl32.Vec3
	down [2]float32 // rising
	out  float32
}

// line is where the cloth is at one place across. It may have gaps, and several layers.
type line []stretch

func (l *layout) line(across float32) (all line) {
	for a, b := range contour(l.triangles, func(t [3]int32) (past [3]float32) {
		for k, v := range t {
			if past[k] = l.charted[v][0] - across; l.closed {
				past[k] = wrapped(past[k]+0.5) - 0.5
			}
		}
		if l.closed && max(past[0], past[1], past[2])-min(past[0], past[1], past[2]) > 0.5 || l.thin[t[0]] || l.thin[t[1]] || l.thin[t[2]] {
			return [3]float32{}
		}
		return past
	}) {
		ends, charted := [2]mgl32.Vec3{a.Among(l.points), b.Among(l.points)}, [2]mgl32.Vec3{a.Among(l.charted), b.Among(l.charted)}
		if min(ends[0][1], ends[1][1]) >= l.top {
			continue
		}
		for k, end := range ends {
			if end[1] > l.top {
				share := (end[1] - l.top) / (end[1] - ends[1-k][1])
				ends[k], charted[k] = mix(end, ends[1-k], share), mix(charted[k], charted[1-k], share)
			}
		}
		if charted[0][1] > charted[1][1] {
			ends[0], ends[1], charted[0], charted[1] = ends[1], ends[0], charted[1], charted[0]
		}
		all = append(all, stretch{ends, [2]float32{charted[0][1], charted[1][1]}, (charted[0][2] + charted[1][2]) / 2})
	}
	return all
}

// at returns the place on the outermost layer that is so far down, or else the place between the two sides of a gap.
func (l line) at(down float32) (point mgl32.Vec3, onCloth bool) {
	best := stretch{down: [2]float32{-math.MaxFloat32, math.MaxFloat32}}
	gap := best
	for _, s := range l {
		switch {
		case s.down[1] < down:
			if s.down[1] > gap.down[0] {
				gap.ends[0], gap.down[0] = s.ends[1], s.down[1]
			}
		case s.down[0] > down:
			if s.down[0] < gap.down[1] {
				gap.ends[1], gap.down[1] = s.ends[0], s.down[0]
			}
		case !onCloth || s.out > best.out:
			best, onCloth = s, true
		}
	}
	if !onCloth {
		best = gap
	}
	return mix(best.ends[0], best.ends[1], (down-best.down[0])/max(best.down[1]-best.down[0], 1e-20)), onCloth
}

// strand is a column of bones.
type strand struct {
	across float32
	bones  []mgl32.Vec3
	down   []float32 // per bone
	adrift []bool    // per bone: it is over a gap in the cloth
	length float32
}

// strand spaces bones evenly along the cloth. It has no length if there is no cloth there.
func (l *layout) strand(across float32, rows int) strand {
	line, s := l.line(across), strand{across: across}
	if len(line) == 0 {
		return s
	}
	top, bottom := line[0].down[0], line[0].down[1]
	for _, stretch := range line {
		top, bottom = min(top, stretch.down[0]), max(bottom, stretch.down[1])
	}
	downs, lengths := make([]float32, 3*rows), make([]float32, 3*rows)
	before, _ := line.at(top)
	for i := range downs {
		downs[i] = min(top+(bottom-top)*float32(i)/float32(len(downs)-1), bottom)
		point, _ := line.at(downs[i])
		s.length += point.Sub(before).Len()
		lengths[i], before = s.length, point
	}
	for row := range rows {
		down := mgl32.Clamp(lookUp(lengths, downs, s.length*float32(row)/float32(rows-1)), top, bottom)
		point, onCloth := line.at(down)
		s.bones, s.down, s.adrift = append(s.bones, point), append(s.down, down), append(s.adrift, !onCloth)
	}
	return s
}

// between returns the last of two or more rising keys, short of the very last, that x has reached, and its share of the way to the next.
func between(keys []float32, x float32) (index int, share float32) {
	index, _ = slices.BinarySearch(keys, x)
	index = min(max(index-1, 0), len(keys)-2)
	return index, mgl32.Clamp((x-keys[index])/max(keys[index+1]-keys[index], 1e-20), 0, 1)
}

func lookUp(keys, values []float32, x float32) float32 {
	i, share := between(keys, x)
	return values[i] + share*(values[i+1]-values[i])
}
