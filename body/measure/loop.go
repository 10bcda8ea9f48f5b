package measure

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

var (
	left    = mgl32.Vec3{1, 0, 0}
	right   = mgl32.Vec3{-1, 0, 0}
	down    = mgl32.Vec3{0, -1, 0}
	up      = mgl32.Vec3{0, 1, 0}
	forward = mgl32.Vec3{0, 0, 1}
	back    = mgl32.Vec3{0, 0, -1}
)

// loop is a closed outline in a plane. An empty one, where a plane missed, measures 0.
type loop []mgl32.Vec3

// furthest returns the point that lies furthest in a direction.
func (l loop) furthest(direction mgl32.Vec3) (best mgl32.Vec3) {
	most := float32(-math.MaxFloat32)
	for i := range l {
		if d := l[i][0]*direction[0] + l[i][1]*direction[1] + l[i][2]*direction[2]; d > most {
			best, most = l[i], d
		}
	}
	return best
}

func (l loop) centre() mgl32.Vec3 {
	low, high := geom.Bounds(l)
	return low.Add(high).Mul(0.5)
}

func (l loop) breadth() float32 { return l.furthest(left).X() - l.furthest(right).X() }

// beyond returns the part that lies in a direction from a point, closed by straight lines.
func (l loop) beyond(from, direction mgl32.Vec3) loop {
	kept := make(loop, 0, len(l))
	for i, p := range l {
		next := l[(i+1)%len(l)]
		a, b := p.Sub(from).Dot(direction), next.Sub(from).Dot(direction)
		if a >= 0 {
			kept = append(kept, p)
		}
		if (a >= 0) != (b >= 0) {
			kept = append(kept, mix(p, next, a/(a-b)))
		}
	}
	return kept
}

// crossing returns the points where the loop passes through a plane.
func (l loop) crossing(at, normal mgl32.Vec3) (points loop) {
	for i, p := range l {
		next := l[(i+1)%len(l)]
		if a, b := p.Sub(at).Dot(normal), next.Sub(at).Dot(normal); (a >= 0) != (b >= 0) {
			points = append(points, mix(p, next, a/(a-b)))
		}
	}
	return points
}

// girth is what a tape pulled taut round the loop reads. The normal is that of the loop's plane.
func (l loop) girth(normal mgl32.Vec3) float32 {
	u := normal.Cross(mgl32.Vec3{normal.Y(), normal.Z(), -normal.X()}).Normalize()
	v := normal.Cross(u)
	flat := make([]mgl32.Vec2, len(l))
	for i := range l {
		p := &l[i]
		flat[i] = mgl32.Vec2{p[0]*u[0] + p[1]*u[1] + p[2]*u[2], p[0]*v[0] + p[1]*v[1] + p[2]*v[2]}
	}
	return geom.Perimeter(geom.Hull(flat))
}

// tape is what a tape held at two points of the loop reads when it is laid over the given side.
func (l loop) tape(from, to, side mgl32.Vec3) float32 {
	chord := to.Sub(from)
	normal := chord.Cross(side).Normalize()
	over := append(l.beyond(from, normal.Cross(chord)), from, to)
	return over.girth(normal) - chord.Len()
}

// choose returns the loop with the highest score.
func choose(loops []loop, score func(loop) float32) (best loop) {
	most := float32(-math.MaxFloat32)
	for _, l := range loops {
		if s := score(l); s > most {
			best, most = l, s
		}
	}
	return best
}

// largest passes over hands beside the hips, and over eyeballs and other shells within the body.
func largest(loops []loop) loop {
	return choose(loops, func(l loop) float32 {
		low, high := geom.Bounds(l)
		return high.Sub(low).Len()
	})
}

func nearest(loops []loop, to mgl32.Vec3) loop {
	return choose(loops, func(l loop) float32 { return -l.centre().Sub(to).Len() })
}

// peak returns where between from and to the function is greatest, to a 24th of the range.
func peak(from, to float32, f func(float32) float32) float32 {
	const samples = 6
	step := (to - from) / samples
	best, most := from, f(from)
	try := func(x float32) {
		if x < from || x > to+step/8 {
			return
		}
		if value := f(x); value > most {
			best, most = x, value
		}
	}
	for i := 1; i <= samples; i++ {
		try(from + float32(i)*step)
	}
	for _, finer := range []float32{step / 2, step / 4} {
		around := best
		try(around - finer)
		try(around + finer)
	}
	return best
}

// lastTrue narrows down where a condition that holds at yes stops holding on the way to no.
func lastTrue(yes, no float32, halvings int, holds func(float32) bool) float32 {
	for range halvings {
		if middle := (yes + no) / 2; holds(middle) {
			yes = middle
		} else {
			no = middle
		}
	}
	return yes
}
