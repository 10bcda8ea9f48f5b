package bones

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// A link that is shorter than these shares of an obstacle's least radius is kept out of it by the vertical strands at its ends.
const (
	shortAcross = 0.5 // it can sink by 3 % of that radius
	shortBrace  = 1
)

// sweep is how an obstacle moves in a step.
type sweep struct {
	box      collide.Box // round all of its way
	shift    vec.V       // of its centre
	swing    float32     // the furthest that its turning takes any point of it, m
	smallest float32     // of its radii, m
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
	s.box = swept(collide.Box{Low: centre.Sub(half), High: centre.Add(half)}.Grown(s.swing), s.shift)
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
		at, going := c.points[bones[0]].V, c.velocity[bones[0]].Scale(seconds)
		places, ways := collide.Box{Low: at, High: at}, collide.Box{Low: going, High: going}
		padding := b.padding[bones[0]]
		for _, bone := range bones[1:] {
			padding = max(padding, b.padding[bone])
			take(&places, c.points[bone].V)
			take(&ways, c.velocity[bone].Scale(seconds))
		}
		way, spread := ways.Low.Add(ways.High).Scale(0.5), ways.High.Sub(ways.Low).Len()/2+spare
		ahead := swept(places.Grown(spread+padding), way)
		for o := range b.sweeps {
			sweep := &b.sweeps[o]
			if s.lengths[first] < negligible*sweep.smallest || !ahead.Overlaps(&sweep.box) {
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

// take widens a box to a point. It compares, which is quicker than Union.
func take(b *collide.Box, p vec.V) {
	widen := func(low, high *float32, x float32) {
		if x < *low {
			*low = x
		} else if x > *high {
			*high = x
		}
	}
	widen(&b.Low.X, &b.High.X, p.X)
	widen(&b.Low.Y, &b.High.Y, p.Y)
	widen(&b.Low.Z, &b.High.Z, p.Z)
}

// swept returns the box round another as that goes some way.
func swept(b collide.Box, way vec.V) collide.Box {
	low, high := b.Low.Add(way), b.High.Add(way)
	take(&b, low)
	take(&b, high)
	return b
}
