package sim

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	// standOff is how far PointsClearOf lifts cloth that touches the obstacle, m.
	standOff = 0.002
	// The lift fades so slowly, over this gap in m, that layers keep their order even where two walls lift them at each other.
	liftReach = 4 * standOff
)

// PointsClearOf appends each vertex's position to dst, with those on or near the obstacle lifted off it by up to 2 mm.
// Flat triangles dip into a curved body between their corners, so the true positions would let it show through.
// The lift is not part of the physics, where it would stretch tight cloth and raise its pressure.
func (s *Solver) PointsClearOf(dst []mgl32.Vec3) []mgl32.Vec3 {
	if s.obstacle == nil {
		return s.Points(dst)
	}
	s.shown = append(s.shown[:0], make([]vec.V, s.rows)...)
	s.inParts((*Solver).show)
	s.self.Restrain(s.shown)
	for _, row := range s.rowOf {
		dst = append(dst, s.shown[row].Vec3())
	}
	return dst
}

// Unlift returns where the vertex is that PointsClearOf shows at a point.
func (o *Obstacle) Unlift(shown mgl32.Vec3) mgl32.Vec3 {
	to := vec.From(shown)
	// In the open each turn leaves a quarter of the error. In a fold of the obstacle it may find no better place.
	p, best, least := to, to, float32(2*standOff)
	for range 6 {
		lift, _ := o.lift(&contact{}, p, false)
		if miss := p.Add(lift).Sub(to).Len(); miss < least && (p == to || o.surface.Nearest(p, 0).Gap > -2*deepestSink) {
			best, least = p, miss
		}
		if p = to.Sub(lift); least == 0 {
			break
		}
	}
	return best.Vec3()
}

func (s *Solver) show(part int) {
	for row, end := s.parts[part].rows(); row < end; row++ {
		p, c, w := s.position[row].V, &s.contacts[row], &s.cuts.watched[row]
		switch {
		case s.particles[row].mass == 0 || c.covered:
		case w.known && p.Sub(w.at).Len() < 2*stirring:
			p = p.Add(w.lift)
		default:
			lift, _ := s.obstacle.lift(c, p, w.open)
			p = p.Add(lift)
		}
		s.shown[row] = p
	}
}

// lift returns how to move a point, and whether it is in the open. In a crease both sides lift it.
// The result then changes smoothly from one side to the other, and takes the point into neither.
func (o *Obstacle) lift(c *contact, p vec.V, knownOpen bool) (lift vec.V, open bool) {
	if c.free.Room(p) >= liftReach {
		return vec.V{}, true
	}
	surface := o.surface
	near := surface.NearestWithin(p, c.near.Triangle, c.reach(p))
	first, ahead := liftAt(near.Gap), (liftReach-max(0, near.Gap))/2
	if lift, open = near.Normal.Scale(first), true; first > 0 && !knownOpen {
		other := surface.Nearest(p.Along(near.Normal, ahead), near.Triangle)
		nearer, alike := near.Gap+ahead-other.Gap, other.Normal.Dot(near.Normal)
		if open = nearer < 1e-5 || alike > creaseCosine; !open {
			// The other side's share is 1 midway between the two, and 0 where it is first noticed.
			share, common := min(1, nearer/((1-alike)*ahead)), max(0, alike)
			lift = lift.Along(other.Normal.Along(near.Normal, -common), first*share/(1+common)).Limit(standOff)
		}
	}
	lift.Y = max(lift.Y, min(0, o.floorHeight()-p.Y))
	return lift, open
}

// expectedLift is the lift that a row had at its turn or, if it is moving, what its nearest wall alone would give.
func (s *Solver) expectedLift(row int32) vec.V {
	if w := &s.cuts.watched[row]; w.known {
		return w.lift
	}
	c := &s.contacts[row]
	if c.near.isFloor {
		return vec.V{}
	}
	return c.near.Normal.Scale(liftAt(c.near.Gap + c.near.Normal.Dot(s.predicted[row].Sub(c.free.Centre))))
}

func liftAt(gap float32) float32 { return standOff * mgl32.Clamp(1-gap/liftReach, 0, 1) }
