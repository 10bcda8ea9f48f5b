package bones

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const friction = 0.25

// Ellipsoid is an obstacle, such as a part of a body.
type Ellipsoid struct {
	Pose             // of its centre and its axes
	Radii mgl32.Vec3 // m, each above 0
}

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

// deepest returns the local point of a link that is nearest to the centre, and how far along the link it is.
// The half that is next to a pin is left out, as nothing could move it clear.
func (b *ball) deepest(from, to point) (u vec.V, t float32) {
	u = b.local(from.V)
	way := b.local(to.V).Sub(u)
	t = -u.Dot(way) / (way.Dot(way) + 1e-20)
	if low, high := (1-from.free)/2, (1+to.free)/2; t < low {
		t = low
	} else if t > high {
		t = high
	}
	return u.Along(way, t), t
}

// body is the obstacles on their way through a step.
type body struct {
	from, to    []Ellipsoid
	before, now []ball          // at the start and the end of a substep
	pairs       []pair          // that might touch in this step
	nestled     map[int]float32 // by link and obstacle, the local radius down to which the link may go, where that is under 1
}

type pair struct {
	from, to, obstacle int32
	radius             float32
}

// Collide has the links keep out of some ellipsoids, which move to these poses during the next step.
// If there are more or fewer than before, they start there.
func (c *Cloth) Collide(obstacles []Ellipsoid) {
	b := &c.body
	if b.to = append(b.to[:0], obstacles...); len(b.from) != len(b.to) {
		b.from = append(b.from[:0], obstacles...)
	}
}

// Nestle takes the obstacles as they lie against the skeleton's rest pose. A link that is a little way into one there may stay as deep,
// so that cloth which was modelled on the skin is not pushed off it by ellipsoids that are larger than the body.
func (c *Cloth) Nestle(obstacles []Ellipsoid) {
	const deepestAllowed = 0.55 // of the radius; cloth that is deeper goes through the body by mistake
	c.body.nestled = map[int]float32{}
	rest := func(bone int32) point { return point{vec.From(c.skeleton[bone].Rest.Position), 1} }
	for o, e := range obstacles {
		b := e.ball()
		for _, s := range c.strands {
			for i := range s.lengths {
				if u, _ := b.deepest(rest(s.bones[i]), rest(s.bones[i+1])); u.Len() < 1 {
					c.body.nestled[o*c.links+s.firstLink+i] = max(u.Len(), deepestAllowed)
				}
			}
		}
	}
}

// approach lists the links and obstacles that could meet in a step, and returns how many substeps keep any from passing through another.
func (b *body) approach(c *Cloth, strands []strand, seconds, pinsGo float32) (substeps int) {
	const spare = 0.02 // m, for a bone that is sped up within the step
	b.pairs, b.now = b.pairs[:0], b.now[:0]
	for _, e := range b.from {
		b.now = append(b.now, e.ball())
	}
	for s := 0; s < len(strands) && len(b.to) > 0; s++ {
		bones := strands[s].bones
		low, high, fastest := c.points[bones[0]].V, c.points[bones[0]].V, float32(0)
		for _, bone := range bones {
			low, high, fastest = low.Min(c.points[bone].V), high.Max(c.points[bone].V), max(fastest, c.velocity[bone].Dot(c.velocity[bone]))
		}
		goes := max(vec.Sqrt(fastest)*seconds, pinsGo) + spare
		for o := range b.to {
			from, to, ball := &b.from[o], &b.to[o], &b.now[o]
			largest, smallest := max(to.Radii[0], to.Radii[1], to.Radii[2]), min(to.Radii[0], to.Radii[1], to.Radii[2])
			cos := min(1, vec.Abs(to.Rotation.Dot(from.Rotation)))
			reach := goes + to.Position.Sub(from.Position).Len() + 2*vec.Sqrt(1-cos*cos)*largest
			if ball.centre.Max(low).Min(high).Sub(ball.centre).Len() > largest+reach {
				continue
			}
			known := len(b.pairs)
			if b.pairUp(c, &strands[s], o, reach); len(b.pairs) > known {
				substeps = max(substeps, int(min(1.5*reach/smallest, mostSubsteps-1))+1)
			}
		}
	}
	return substeps
}

// pairUp lists those of a strand's links that are within reach of an obstacle.
func (b *body) pairUp(c *Cloth, s *strand, obstacle int, reach float32) {
	ball := &b.now[obstacle]
	for i := range s.lengths {
		from, to := c.points[s.bones[i]], c.points[s.bones[i+1]]
		u, _ := ball.deepest(from, to)
		if r := u.Len(); from.free+to.free > 0 && (r-1)*r <= reach*ball.slope(u).Len() { // the distance to the tangent plane
			radius, nestled := b.nestled[obstacle*c.links+s.firstLink+i]
			if !nestled {
				radius = 1
			}
			b.pairs = append(b.pairs, pair{s.bones[i], s.bones[i+1], int32(obstacle), radius})
		}
	}
}

// advance takes the obstacles to so much of their way.
func (b *body) advance(done float32) {
	b.before, b.now = b.now, b.before[:0]
	for o, to := range b.to {
		from := b.from[o]
		if from.Rotation.Dot(to.Rotation) < 0 {
			from.Rotation = from.Rotation.Scale(-1)
		}
		to.Position, to.Rotation = to.Position.Add(from.Position.Sub(to.Position).Mul(1-done)), mgl32.QuatNlerp(from.Rotation, to.Rotation, done)
		b.now = append(b.now, to.ball())
	}
}

// collide pushes links out of the obstacles and bones out of the floor, with friction against their sliding in this substep if they rub.
func (c *Cloth) collide(rub bool) {
	for _, p := range c.body.pairs {
		from, to, now := &c.points[p.from], &c.points[p.to], &c.body.now[p.obstacle]
		u, t := now.deepest(*from, *to)
		squared := u.Dot(u)
		if squared >= p.radius*p.radius || squared < 1e-12 {
			continue
		}
		slope, r := now.slope(u), vec.Sqrt(squared)
		perSlope := 1 / slope.Len()
		normal, depth := slope.Scale(perSlope), (p.radius-r)*r*perSlope
		push := normal.Scale(depth)
		if rub {
			was := c.body.before[p.obstacle].local(c.before[p.from].Scale(1-t).Along(c.before[p.to], t))
			push = push.Sub(now.offset(u.Sub(was)).Across(normal).Limit(friction * depth))
		}
		a, b := (1-t)*from.free, t*to.free
		push = push.Scale(1 / (a*a + b*b))
		from.V, to.V = from.Along(push, a), to.Along(push, b)
	}
	for i := 0; i < len(c.points) && c.Settings.Floor; i++ {
		if p := &c.points[i]; p.Y < 0 && p.free > 0 {
			if rub {
				p.V = p.Sub(vec.V{X: p.X - c.before[i].X, Z: p.Z - c.before[i].Z}.Limit(-2 * friction * p.Y))
			}
			p.Y = 0
		}
	}
}

// offset returns a local offset in the world.
func (b *ball) offset(u vec.V) vec.V {
	return b.slope(vec.V{X: u.X / b.x.Dot(b.x), Y: u.Y / b.y.Dot(b.y), Z: u.Z / b.z.Dot(b.z)})
}
