package bones

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// A link that is shorter than these shares of an obstacle's least radius is kept out of it by the vertical strands at its ends.
const (
	shortAcross = 0.5 // it can sink by 3 % of that radius
	shortBrace  = 1
)

// sweep is how an obstacle moves in a step.
type sweep struct {
	box              // round all of its way
	shift    vec.V   // of its centre
	swing    float32 // the furthest that its turning takes any point of it, m
	smallest float32 // of its radii, m
}

func sweepOf(from, to Ellipsoid) sweep {
	m, cos := from.Rotation.Mat4(), min(1, vec.Abs(to.Rotation.Dot(from.Rotation)))
	extent := func(k int) float32 {
		return vec.V{X: m[k] * to.Radii[0], Y: m[4+k] * to.Radii[1], Z: m[8+k] * to.Radii[2]}.Len()
	}
	s := sweep{
		shift:    vec.From(to.Position.Sub(from.Position)),
		swing:    2 * vec.Sqrt(1-cos*cos) * max(to.Radii[0], to.Radii[1], to.Radii[2]),
		smallest: to.smallest(),
	}
	centre, half := vec.From(from.Position), vec.V{X: extent(0), Y: extent(1), Z: extent(2)}
	s.box = (&box{centre.Sub(half), centre.Add(half)}).swept(s.shift, s.swing)
	return s
}

// approach lists the links and obstacles that could meet in a step, and returns how many substeps keep any from passing through another.
func (c *Cloth) approach(strands []strand, seconds float32) (substeps int) {
	b := &c.body
	b.pairs, b.now, b.sweeps = b.pairs[:0], b.now[:0], b.sweeps[:0]
	for o, e := range b.from {
		b.now, b.sweeps = append(b.now, e.ball()), append(b.sweeps, sweepOf(e, b.to[o]))
	}
	if len(b.to) == 0 {
		return 0
	}
	for s := range strands {
		var negligible float32
		if s >= c.vertical && !slices.ContainsFunc(strands[s].bones, c.hangsFromNothing) {
			negligible = shortAcross
		}
		substeps = max(substeps, c.approachStrand(&strands[s], seconds, negligible))
	}
	for s := 0; s < len(b.braces) && len(strands) > c.vertical; s++ {
		c.approachStrand(&b.braces[s], seconds, shortBrace)
	}
	return substeps
}

func (c *Cloth) hangsFromNothing(bone int32) bool {
	return c.joints[bone].above == c.joints[bone].below
}

// approachStrand does that for one strand. It looks at a few links at a time, whose box most obstacles miss.
// Speeds are taken relative to the obstacle's centre, so cloth that is carried along with a body costs no more than at rest.
func (c *Cloth) approachStrand(s *strand, seconds, negligible float32) (substeps int) {
	const (
		together = 5
		spare    = 0.015 // m, for a bone that is sped up within the step
	)
	b := &c.body
	for first := 0; first < len(s.lengths); first += together {
		bones := s.bones[first:min(first+together+1, len(s.bones))]
		places, ways := boxAt(c.points[bones[0]].V), boxAt(c.velocity[bones[0]].Scale(seconds))
		padding := b.padding[bones[0]]
		for _, bone := range bones[1:] {
			padding = max(padding, b.padding[bone])
			places.take(c.points[bone].V)
			ways.take(c.velocity[bone].Scale(seconds))
		}
		way, spread := ways.middle(), ways.half().Len()+spare
		ahead := places.swept(way, spread+padding)
		for o := range b.sweeps {
			sweep := &b.sweeps[o]
			if s.lengths[first] < negligible*sweep.smallest || ahead.misses(&sweep.box) {
				continue
			}
			reach := sweep.shift.Sub(way).Len() + sweep.swing + spread
			if c.pairUp(bones, s.firstLink+first, o, reach) {
				substeps = max(substeps, int(min(1.5*reach/sweep.smallest, mostSubsteps-1))+1)
			}
		}
	}
	return substeps
}

// pairUp lists those of the links between some bones that are within reach of an obstacle, and reports whether there are any.
func (c *Cloth) pairUp(bones []int32, firstLink, obstacle int, reach float32) (found bool) {
	const recovery = 0.4 // of its depth that a link comes out by in a step. All at once, one that other links hold inside would rattle
	b, ball := &c.body, &c.body.now[obstacle]
	perSmallest := 1 / b.sweeps[obstacle].smallest
	for i, bone := range bones[1:] {
		from, to := &c.points[bones[i]], &c.points[bone]
		u, _ := ball.deepest(from, to)
		clearance := b.paddingOf(bones[i], bone)
		if far := 1 + (reach+clearance)*perSmallest; u.Dot(u) > far*far { // most are told without a root
			continue
		}
		gap, radius := ball.gap(u)
		if obstacle < len(b.nestled) && b.nestled[obstacle] != nil {
			clearance -= b.nestled[obstacle][firstLink+i]
		}
		if gap -= clearance; gap <= reach && from.free+to.free > 0 {
			clearance += (1 - recovery) * min(gap, 0)
			b.pairs, found = append(b.pairs, pair{bones[i], bone, int32(obstacle), 1 + clearance/radius, gap / reach}), true
		}
	}
	return found
}

type box struct{ low, high vec.V }

func boxAt(p vec.V) box      { return box{p, p} }
func (b *box) middle() vec.V { return b.low.Add(b.high).Scale(0.5) }
func (b *box) half() vec.V   { return b.high.Sub(b.low).Scale(0.5) }

// take compares, which is quicker than min and max.
func (b *box) take(p vec.V) {
	widen := func(low, high *float32, x float32) {
		if x < *low {
			*low = x
		} else if x > *high {
			*high = x
		}
	}
	widen(&b.low.X, &b.high.X, p.X)
	widen(&b.low.Y, &b.high.Y, p.Y)
	widen(&b.low.Z, &b.high.Z, p.Z)
}

// swept returns the box round this one as it goes some way, with a margin.
func (b *box) swept(way vec.V, margin float32) box {
	room := vec.V{X: margin, Y: margin, Z: margin}
	all := box{b.low.Sub(room), b.high.Add(room)}
	low, high := all.low.Add(way), all.high.Add(way)
	all.take(low)
	all.take(high)
	return all
}

func (b *box) misses(c *box) bool {
	return b.low.Y > c.high.Y || c.low.Y > b.high.Y || b.low.X > c.high.X || c.low.X > b.high.X || b.low.Z > c.high.Z || c.low.Z > b.high.Z
}
