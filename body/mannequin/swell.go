package mannequin

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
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

// doubled is twice as high, on a wider and lower base.
func (s swell) doubled() swell {
	s.height *= 2
	s.y -= 0.15 * s.down
	s.in, s.out, s.up, s.down = 1.1*s.in, 1.2*s.out, 1.25*s.up, 1.1*s.down
	return s
}

// raise adds the swell's offset at each point to offsets.
func (s swell) raise(points, offsets []mgl32.Vec3) {
	frame := mgl32.Rotate3DY(mgl32.DegToRad(s.facing))
	if s.facing > 90 {
		frame.SetCol(0, frame.Col(0).Mul(-1)) // outward is still +x
	}
	frame = frame.Mul3(mgl32.Rotate3DZ(mgl32.DegToRad(s.roll)))
	toLocal := frame.Transpose()
	reach := max(s.in, s.out, s.up, s.down)
	for v := range points {
		x, y, z := points[v].Elem()
		if y < s.y-reach || y > s.y+reach {
			continue
		}
		left := s.rise(toLocal.Mul3x1(mgl32.Vec3{x - s.x, y - s.y, z - s.z}))
		right := s.rise(toLocal.Mul3x1(mgl32.Vec3{-x - s.x, y - s.y, z - s.z}))
		offsets[v] = offsets[v].Add(frame.Mul3x1(left)).Add(mirrored(frame.Mul3x1(right)))
	}
}

// rise is the swell's offset at a point, both in its own frame.
func (s swell) rise(p mgl32.Vec3) mgl32.Vec3 {
	const depth = 45 // keeps it from showing on the far side of a limb
	u, v, w := max(p.X()/s.out, -p.X()/s.in), max(p.Y()/s.up, -p.Y()/s.down), p.Z()/depth
	r2 := u*u + v*v + w*w*w*w
	if r2 >= 1 {
		return mgl32.Vec3{}
	}
	above := f32.Ramp(-0.12, 0.95, p.Y()/s.up)
	exponent := 3 - 2.2*s.full*(1-above)
	// A full swell also spreads, like a balloon, which keeps a high one from coming to a point.
	spread := 0.4 * s.full / s.down
	direction := mgl32.Vec3{0.7 * spread * p.X(), spread * p.Y() * (1 - above) * (1 - above), 1}
	return direction.Mul(s.height * float32(math.Pow(float64(1-r2), float64(exponent))))
}

// sculpt returns how far the figure's swells move each point of its smooth surface.
// It blurs them, since a fold as narrow as a quad would show as steps.
func (f *figure) sculpt(s surface, smooth []mgl32.Vec3) []mgl32.Vec3 {
	offsets := make([]mgl32.Vec3, len(smooth))
	f.breast.raise(smooth, offsets)
	for _, form := range f.relief {
		form.raise(smooth, offsets)
	}
	return s.blur(offsets)
}
