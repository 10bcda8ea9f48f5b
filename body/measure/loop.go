package measure

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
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
		if d := dot(&l[i], &direction); d > most {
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

func (l loop) depth() float32 { return l.furthest(forward).Z() - l.furthest(back).Z() }

func (l loop) size() float32 {
	low, high := geom.Bounds(l)
	return high.Sub(low).Len()
}

func (l loop) nearestTo(p mgl32.Vec3) (best int) {
	for i := range l {
		if l[i].Sub(p).LenSqr() < l[best].Sub(p).LenSqr() {
			best = i
		}
	}
	return best
}

// length is that of the open path through the points.
func (l loop) length() (sum float32) {
	for i := 1; i < len(l); i++ {
		sum += l[i].Sub(l[i-1]).Len()
	}
	return sum
}

// beyond returns the part that lies in a direction from a point, closed by straight lines.
func (l loop) beyond(from, direction mgl32.Vec3) loop {
	kept, plane := make(loop, 0, len(l)), dot(&from, &direction)
	for i := range l {
		next := &l[(i+1)%len(l)]
		a, b := dot(&l[i], &direction)-plane, dot(next, &direction)-plane
		if a >= 0 {
			kept = append(kept, l[i])
		}
		if (a >= 0) != (b >= 0) {
			kept = append(kept, f32.Mix(l[i], *next, a/(a-b)))
		}
	}
	return kept
}

// crossing returns the points where the loop passes through a plane.
func (l loop) crossing(at, normal mgl32.Vec3) (points loop) {
	plane := dot(&at, &normal)
	for i := range l {
		next := &l[(i+1)%len(l)]
		if a, b := dot(&l[i], &normal)-plane, dot(next, &normal)-plane; (a >= 0) != (b >= 0) {
			points = append(points, f32.Mix(l[i], *next, a/(a-b)))
		}
	}
	return points
}

// axes returns two directions at right angles to the normal and to each other.
func axes(normal mgl32.Vec3) (u, v mgl32.Vec3) {
	u = geom.Unit(normal.Cross(mgl32.Vec3{normal.Y(), normal.Z(), -normal.X()}))
	return u, normal.Cross(u)
}

// flat returns the loop in the axes of its plane, whose normal is given.
func (l loop) flat(normal mgl32.Vec3) []mgl32.Vec2 {
	u, v := axes(normal)
	flat := make([]mgl32.Vec2, len(l))
	for i := range l {
		flat[i] = mgl32.Vec2{dot(&l[i], &u), dot(&l[i], &v)}
	}
	return flat
}

// girth is what a tape pulled taut round the loop reads.
func (l loop) girth(normal mgl32.Vec3) float32 { return geom.Perimeter(geom.Hull(l.flat(normal))) }

// taut returns the path of that tape, which ends where it began.
func (l loop) taut(normal mgl32.Vec3) (path loop) {
	if len(l) == 0 {
		return nil
	}
	u, v := axes(normal)
	origin := normal.Mul(l[0].Dot(normal))
	for _, corner := range geom.Hull(l.flat(normal)) {
		path = append(path, origin.Add(u.Mul(corner[0])).Add(v.Mul(corner[1])))
	}
	return append(path, path[0])
}

// tape returns the path of a tape that is held at two points of the loop and laid over the given side.
func (l loop) tape(from, to, side mgl32.Vec3) loop {
	chord := to.Sub(from)
	normal := geom.Unit(chord.Cross(side))
	round := append(l.beyond(from, normal.Cross(chord)), from, to).taut(normal)
	round = round[:len(round)-1]
	if len(round) < 3 {
		return loop{from, to}
	}
	// The way round that does not follow the chord is the longer one.
	start := round.nearestTo(from)
	round = slices.Concat(round[start:], round[:start+1])
	end := round.nearestTo(to)
	onward, backward := round[:end+1], slices.Clone(round[end:])
	slices.Reverse(backward)
	return choose([]loop{onward, backward}, loop.length)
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
func largest(loops []loop) loop { return choose(loops, loop.size) }

func nearest(loops []loop, to mgl32.Vec3) loop {
	return choose(loops, func(l loop) float32 { return -l.centre().Sub(to).Len() })
}
