package bones

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Ellipsoid is an obstacle, such as a part of a body.
type Ellipsoid struct {
	Pose             // of its centre and its axes
	Radii mgl32.Vec3 // m, each above 0
}

func (e Ellipsoid) smallest() float32 { return min(e.Radii[0], e.Radii[1], e.Radii[2]) }

// ball is an ellipsoid as the map that takes it to the unit sphere.
type ball struct {
	centre  vec.V
	x, y, z vec.V // its axes, each over its radius
}

func (e Ellipsoid) ball() ball {
	m := e.Rotation.Mat4()
	axis := func(k int) vec.V { return vec.From(m.Col(k).Vec3()).Scale(1 / e.Radii[k]) }
	return ball{vec.From(e.Position), axis(0), axis(1), axis(2)}
}

func (b *ball) local(p vec.V) vec.V {
	p = p.Sub(b.centre)
	return vec.V{X: p.Dot(b.x), Y: p.Dot(b.y), Z: p.Dot(b.z)}
}

// slope is the gradient of |local|²/2 at a local point.
func (b *ball) slope(u vec.V) vec.V { return b.x.Scale(u.X).Along(b.y, u.Y).Along(b.z, u.Z) }

// gap returns how far a local point is outside the tangent plane where its radius meets the surface, and how far that plane is from the centre, m.
func (b *ball) gap(u vec.V) (gap, radius float32) {
	r := u.Len()
	radius = (r + 1e-12) / (b.slope(u).Len() + 1e-11)
	return (r - 1) * radius, radius
}

// deepest returns the local point of a link that is nearest to the centre, and how far along the link it is.
// The half that is next to a pin is left out, as nothing could move it clear.
func (b *ball) deepest(from, to *point) (u vec.V, t float32) {
	u = b.local(from.V)
	way := b.local(to.V).Sub(u)
	inward, squared := -u.Dot(way), way.Dot(way)
	if t = (1 - from.free) / 2; inward > t*squared {
		if t = (1 + to.free) / 2; inward < t*squared {
			t = inward / squared
		}
	}
	return u.Along(way, t), t
}

// offset returns a local offset in the world.
func (b *ball) offset(u vec.V) vec.V {
	return b.slope(vec.V{X: u.X / b.x.Dot(b.x), Y: u.Y / b.y.Dot(b.y), Z: u.Z / b.z.Dot(b.z)})
}
