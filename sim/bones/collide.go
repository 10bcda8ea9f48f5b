package bones

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const friction = 0.25

// body is the obstacles on their way through a step.
type body struct {
	braces      []strand // across the cells
	from, to    []Ellipsoid
	before, now []ball  // at the start and the end of a substep
	pairs       []pair  // that might touch in this step
	done        float32 // the share of the step that has passed
	sweeps      []sweep
	padding     []float32   // per bone, m
	nestled     [][]float32 // per obstacle, nil or by how much each link may come nearer than its padding, m
}

type pair struct {
	from, to, obstacle int32
	radius             float32 // local, down to which the link may go
	soonest            float32 // the share of the step before which they cannot touch
}

// brace zigzags down from each vertical strand to the next. These links are not solved, but they keep a knee or a hand
// from coming up through the middle of a cell.
func (c *Cloth) brace() {
	for _, s := range c.strands[:c.vertical] {
		var zigzag strand
		for row, at := range s.bones[1:] {
			from, to := s.bones[row], c.joints[at].right
			if row%2 == 1 {
				from, to = c.joints[from].right, at
			}
			if c.joints[at].right == at || c.joints[s.bones[row]].right == s.bones[row] {
				break
			}
			if row == 0 {
				zigzag = strand{bones: []int32{from}, firstLink: c.links}
			}
			zigzag.bones, zigzag.lengths = append(zigzag.bones, to), append(zigzag.lengths, c.skeleton.distance(int(from), int(to)))
		}
		if zigzag.bones != nil {
			c.body.braces, c.links = append(c.body.braces, zigzag), c.links+len(zigzag.lengths)
		}
	}
}

// Collide has the links keep out of some ellipsoids, which move to these poses during the next step.
// If there are more or fewer than before, they start there.
func (c *Cloth) Collide(obstacles []Ellipsoid) {
	b := &c.body
	if b.to = append(b.to[:0], obstacles...); len(b.from) != len(b.to) {
		b.from = append(b.from[:0], obstacles...)
	}
}

// Pad keeps a bone's links so much further from the obstacles, in metres, as where the mesh lies in a fold behind them. It goes before Nestle.
func (c *Cloth) Pad(bone int, metres float32) { c.body.padding[bone] = metres }

func (b *body) paddingOf(from, to int32) float32 { return (b.padding[from] + b.padding[to]) / 2 }

// Nestle takes the obstacles as they lie against the skeleton's rest pose. A link that is a little way into one there may stay as deep,
// so that cloth which was modelled on the skin is not pushed off it by ellipsoids that are larger than the body.
func (c *Cloth) Nestle(obstacles []Ellipsoid) {
	const deepestAllowed = 0.45 // of the least radius; cloth that is deeper goes through the body by mistake
	c.body.nestled = make([][]float32, len(obstacles))
	rest := func(bone int32) *point { return &point{vec.From(c.skeleton[bone].Rest.Position), 1} }
	for o, e := range obstacles {
		b, deepest := e.ball(), deepestAllowed*e.smallest()
		for _, s := range slices.Concat(c.strands, c.body.braces) {
			for i := range s.lengths {
				u, _ := b.deepest(rest(s.bones[i]), rest(s.bones[i+1]))
				gap, _ := b.gap(u)
				if short := c.body.paddingOf(s.bones[i], s.bones[i+1]) - max(gap, -deepest); short > 0 {
					if c.body.nestled[o] == nil {
						c.body.nestled[o] = make([]float32, c.links)
					}
					c.body.nestled[o][s.firstLink+i] = short
				}
			}
		}
	}
}

// advance takes the obstacles to so much of their way.
func (b *body) advance(done float32) {
	b.before, b.now, b.done = b.now, b.before[:0], done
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
		if p.soonest > c.body.done {
			continue
		}
		from, to, now := &c.points[p.from], &c.points[p.to], &c.body.now[p.obstacle]
		u, t := now.deepest(from, to)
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
