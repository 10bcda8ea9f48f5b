package rigging

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// contour yields the ends of a line in each triangle through which a value passes zero.
func contour(triangles [][3]int32, values func(t [3]int32) [3]float32) iter.Seq2[geom.Crossing, geom.Crossing] {
	return func(yield func(geom.Crossing, geom.Crossing) bool) {
		for _, t := range triangles {
			if ends, crossed := geom.Crossings(t, values(t)); crossed && !yield(ends[0], ends[1]) {
				return
			}
		}
	}
}

// bearings is how many directions round a middle are told apart.
const bearings = 72

// bearing is the share of a turn from +z towards +x, of an offset given as x and z.
func bearing(offset mgl32.Vec2) float32 {
	return wrapped(float32(math.Atan2(float64(offset[0]), float64(offset[1])) / (2 * math.Pi)))
}

// wrapped is in [0, 1).
func wrapped(turns float32) float32 {
	return min(turns-float32(math.Floor(float64(turns))), 1-1e-7)
}

func plan(p mgl32.Vec3) mgl32.Vec2 { return mgl32.Vec2{p[0], p[2]} }

// section is a level cut through cloth.
type section struct {
	height       float32
	middle, size mgl32.Vec2 // of its bounds
	hollow       bool       // the cloth keeps away from the middle, which a wavy curtain or a thick sheet does not
	covered      [bearings]bool
}

func (p patch) section(height float32) section {
	var lines [][2]mgl32.Vec2
	for a, b := range contour(p.triangles, func(t [3]int32) [3]float32 {
		return [3]float32{p.points[t[0]][1] - height, p.points[t[1]][1] - height, p.points[t[2]][1] - height}
	}) {
		lines = append(lines, [2]mgl32.Vec2{plan(a.Among(p.points)), plan(b.Among(p.points))})
	}
	s := sectionOf(lines)
	s.height = height
	return s
}

func sectionOf(lines [][2]mgl32.Vec2) (s section) {
	const clearance = 0.04 // of its greater size
	if len(lines) == 0 {
		return s
	}
	low, high := lines[0][0], lines[0][0]
	for _, line := range lines {
		for axis := range low {
			low[axis], high[axis] = min(low[axis], line[0][axis], line[1][axis]), max(high[axis], line[0][axis], line[1][axis])
		}
	}
	s.middle, s.size, s.hollow = mix(low, high, 0.5), high.Sub(low), true
	for _, line := range lines {
		a, along := line[0].Sub(s.middle), line[1].Sub(line[0])
		nearest := a.Add(along.Mul(mgl32.Clamp(-a.Dot(along)/max(along.LenSqr(), 1e-30), 0, 1)))
		s.hollow = s.hollow && nearest.Len() > clearance*s.width()
		from, to := bearing(a), bearing(a.Add(along))
		if wrapped(to-from) > 0.5 {
			from, to = to, from
		}
		for i := int(from * bearings); i <= int((from+wrapped(to-from))*bearings); i++ {
			s.covered[i%bearings] = true
		}
	}
	return s
}

func (s section) width() float32 { return max(s.size[0], s.size[1]) }

// opening returns the widest gap in the cloth, and its middle, in turns.
func (s section) opening() (width, middle float32) {
	run := 0
	for i := range 2 * bearings {
		if run++; s.covered[i%bearings] {
			run = 0
		}
		if wide := float32(min(run, bearings)) / bearings; wide > width {
			width, middle = wide, wrapped(float32(i+1)/bearings-wide/2)
		}
	}
	return width, middle
}

// round reports whether the cloth goes all the way round.
func (s section) round() bool {
	gap, _ := s.opening()
	return s.hollow && gap < 1.5/bearings
}

// sections cuts the patch at even heights, from its hem up to a top.
func (p patch) sections(count int, top float32) []section {
	low, high := p.bounds()
	all := make([]section, count)
	for i := range all {
		all[i] = p.section(low[1] + (min(top, high[1])-low[1])*(float32(i)+0.5)/float32(count))
	}
	return all
}

// goesRound reports whether enough of the sections do, which leaves room for a slit or an uneven hem.
func goesRound(sections []section) bool {
	round := 0
	for _, s := range sections {
		if s.round() {
			round++
		}
	}
	return 4*round >= len(sections)
}
