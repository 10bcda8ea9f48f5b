package bones

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// Strains, as shares of a link's length.
const (
	tolerance = 0.008 // that a stiff link may end a step with
	gross     = 0.03  // that calls for its whole strand to be solved again
)

// tighten takes up the strain that the substeps have left in stiff links. It gives the bones no speed, so a jerk is not thrown back.
func (c *Cloth) tighten(strands []strand) {
	const mostRounds, collidingRounds = 24, 4
	down, across := c.Settings.VerticalElasticity <= 0, c.Settings.HorizontalElasticity <= 0 && len(strands) > c.vertical
	if !across {
		strands = strands[:c.vertical]
	}
	if !down {
		strands = strands[c.vertical:]
	}
	for round, solved := 0, true; solved && round < mostRounds; round++ {
		solved = false
		for s := len(strands) - 1; s >= 0; s-- {
			if strands[s].firstStrained(c.points, 0, gross) >= 0 {
				strands[s].solve(c.points, c.rows, 0)
				solved = true
			}
		}
		if solved && round < collidingRounds {
			c.collide(false)
		}
	}
	for s := range strands {
		for i := strands[s].firstStrained(c.points, 0, tolerance); i >= 0; i = strands[s].firstStrained(c.points, i+1, tolerance) {
			c.slackers.push(strands[s].bones[i])
		}
	}
	c.spread(down, across)
}

// firstStrained returns the first link from some one on that is off its length by more than a share of it, and could be put right, or -1.
func (s *strand) firstStrained(points []point, first int, share float32) int {
	from := points[s.bones[first]]
	for i, length := range s.lengths[first:] {
		to := points[s.bones[first+i+1]]
		if strained(to.Sub(from.V), length, share) && from.free+to.free > 0 {
			return first + i
		}
		from = to
	}
	return -1
}

func strained(offset vec.V, length, share float32) bool {
	excess, limit := offset.Dot(offset)-length*length, 2*share*length*length
	return excess > limit || excess < -limit
}

// spread mends the links of the queued bones one at a time. Each hands its excess to its neighbours, which can take a little each,
// so the work dies out close to where the strain was. Where the pins ask the impossible, it is cut short.
func (c *Cloth) spread(down, across bool) {
	const mostVisits = 60 // per bone
	for visits := mostVisits * len(c.joints); c.slackers.count > 0; visits-- {
		i := c.slackers.pop()
		if visits <= 0 {
			continue
		}
		j := &c.joints[i]
		if down && j.above != i {
			c.mend(j.above, i, c.joints[j.above].downward)
		}
		if across && j.left != i {
			c.mend(j.left, i, c.joints[j.left].rightward)
		}
		if across && j.right != i {
			c.mend(i, j.right, j.rightward)
		}
		if down && j.below != i {
			c.mend(i, j.below, j.downward)
		}
	}
}

// mend brings a link well within the tolerance, and the further the worse it was, for its neighbours will undo some of that.
func (c *Cloth) mend(a, b int32, length float32) {
	const aim, overshoot = 0.85 * tolerance, 1.8
	from, to := &c.points[a], &c.points[b]
	offset := to.Sub(from.V)
	if !strained(offset, length, tolerance) || from.free+to.free == 0 {
		return
	}
	apart := offset.Len() + 1e-12
	stretch := apart - length
	excess := min(overshoot*(vec.Abs(stretch)-aim*length), vec.Abs(stretch)+aim*length)
	if stretch < 0 {
		excess = -excess
	}
	pull := excess / (apart * (from.free + to.free))
	from.V, to.V = from.Along(offset, pull*from.free), to.Along(offset, -pull*to.free)
	c.slackers.push(a)
	c.slackers.push(b)
}

// queue holds each bone once at most.
type queue struct {
	ring         []int32
	waiting      []bool // per bone
	first, count int
}

func newQueue(bones int) queue {
	return queue{ring: make([]int32, bones), waiting: make([]bool, bones)}
}

func (q *queue) push(bone int32) {
	if !q.waiting[bone] {
		at := q.first + q.count
		if at >= len(q.ring) {
			at -= len(q.ring)
		}
		q.ring[at], q.waiting[bone], q.count = bone, true, q.count+1
	}
}

func (q *queue) pop() int32 {
	bone := q.ring[q.first]
	if q.first++; q.first == len(q.ring) {
		q.first = 0
	}
	q.waiting[bone], q.count = false, q.count-1
	return bone
}
