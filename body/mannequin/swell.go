package mannequin

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// swell is a form too fine for the cage, such as a breast or a kneecap, raised on the smooth surface.
// It has a mirror image on the right side, so one on the midline counts twice.
type swell struct {
	x, y, z           float32 // its middle, on the surface
	facing            float32 // degrees from the front round to the left
	roll              float32 // degrees by which its outer end is lifted
	height            float32 // below 0 for a hollow
	in, out, up, down float32 // how far it reaches towards the midline, away from it, upward and downward
	full              float32 // 0 fades out evenly; 1 stays round underneath and meets the body in a fold
}

// raise adds the swell's offset at each point to offsets.
func (s swell) raise(points, offsets []mgl32.Vec3) {
	frame := mgl32.Rotate3DY(mgl32.DegToRad(s.facing))
	if s.facing > 90 {
		frame.SetCol(0, frame.Col(0).Mul(-1)) // outward is still +x
	}
	frame = frame.Mul3(mgl32.Rotate3DZ(mgl32.DegToRad(s.roll)))
	toLocal, normal := frame.Transpose(), frame.Col(2)
	reach := max(s.in, s.out, s.up, s.down)
	for v := range points {
		x, y, z := points[v].Elem()
		if y < s.y-reach || y > s.y+reach {
			continue
		}
		left := s.rise(toLocal.Mul3x1(mgl32.Vec3{x - s.x, y - s.y, z - s.z}))
		right := s.rise(toLocal.Mul3x1(mgl32.Vec3{-x - s.x, y - s.y, z - s.z}))
		offsets[v] = offsets[v].Add(normal.Mul(left)).Add(mirrored(normal).Mul(right))
	}
}

// rise is the swell's height at a point in its own frame.
func (s swell) rise(p mgl32.Vec3) float32 {
	const depth = 45 // keeps it from showing on the far side of a limb
	u, v, w := max(p.X()/s.out, -p.X()/s.in), max(p.Y()/s.up, -p.Y()/s.down), p.Z()/depth
	r2 := u*u + v*v + w*w*w*w
	if r2 >= 1 {
		return 0
	}
	above := smoothstep(-0.3, 0.7, p.Y()/s.up)
	exponent := 3 - 1.7*s.full*(1-above)
	return s.height * float32(math.Pow(float64(1-r2), float64(exponent)))
}

// smoothstep rises from 0 at from to 1 at to, with no kink. Either may be the larger.
func smoothstep(from, to, x float32) float32 {
	t := mgl32.Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// offsets returns how far the figure's swells move each point of its smooth surface.
func (f *figure) offsets(smooth []mgl32.Vec3) []mgl32.Vec3 {
	offsets := make([]mgl32.Vec3, len(smooth))
	f.breast.raise(smooth, offsets)
	for _, s := range f.relief {
		s.raise(smooth, offsets)
	}
	return offsets
}

// aboveFloor is max(y, 0) with the corner rounded.
func aboveFloor(y float32) float32 {
	const rounding = 4
	if y >= rounding {
		return y
	}
	y = max(y+rounding, 0)
	return y * y / (4 * rounding)
}
