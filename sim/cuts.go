package sim

import (
	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/team"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// A ridge or a tip of the obstacle can cut a triangle whose corners are all outside. Looking for that is dear, so slow cloth
// is examined in turns, and not at all once it is still. Fast cloth is examined in every step, but only near something sharp.
const (
	// Something sharp lies between two corners whose normals on the obstacle spread more than this.
	sharpCosine = 0.5

	examinedStride = 4e-3   // m; a fast triangle is examined this often along its way
	cutMargin      = 2.5e-4 // m; a triangle that would be shown nearer than this counts as cut
)

// cuts keeps the obstacle from cutting the cloth's triangles, as PointsClearOf shows them.
type cuts struct {
	step    int
	hurried bool // every row has its turn in this step
	states  []rowState
	watched []watched // per row
	props   [team.MostParts][]prop
	propped []uint8 // per triangle, how many props it has
}

// margin is wider in a hurried step, so as to find the props on which cloth that starts at rest was lying.
func (c *cuts) margin() float32 {
	if c.hurried {
		return propClearance + cutMargin
	}
	return cutMargin
}

// forgetContacts starts afresh with the obstacle, after it or the cloth has jumped.
func (s *Solver) forgetContacts() {
	clear(s.contacts)
	s.cuts = cuts{states: make([]rowState, s.rows), watched: make([]watched, s.rows), propped: make([]uint8, len(s.corners))}
}

// meetObstacle runs once the rows are predicted, before the system is assembled.
func (s *Solver) meetObstacle() {
	if s.obstacle == nil {
		return
	}
	s.cuts.step++
	s.cuts.hurried = s.Conditions.Held && s.cuts.step <= 2
	s.inParts((*Solver).watchRows)
	s.inParts((*Solver).examineTriangles)
	s.addProps()
}

func (s *Solver) examineTriangles(part int) {
	s.followProps(part)
	first, end := s.share(len(s.corners), part)
	states := s.cuts.states
	for i := first; i < end; i++ {
		t := &s.corners[i]
		state := states[t[0]] | states[t[1]] | states[t[2]]
		switch {
		case state&rowNear == 0 || state&rowCovered != 0:
		case state&rowFast != 0 || s.obstacle.moved:
			if s.cuts.hasTurn(i) && s.obstacle.moved || s.spansSomethingSharp(t) {
				s.examine(part, i)
			}
		case state&rowStirred != 0 && s.cuts.hasTurn(i):
			s.examine(part, i)
		}
	}
}

func (s *Solver) spansSomethingSharp(t *[3]int32) bool {
	for k, row := range t {
		next := t[(k+1)%3]
		a, b := &s.contacts[row].near, &s.contacts[next].near
		if a.Normal.Dot(b.Normal) < sharpCosine && a.Normal.Sub(b.Normal).Dot(s.predicted[row].Sub(s.predicted[next].V)) > 0 {
			return true
		}
	}
	return false
}

// examine follows a triangle on its way past the obstacle in this step, and props it at the first cut.
func (s *Solver) examine(part, triangle int) {
	var lifts, before, now, next [3]vec.V
	for k, row := range s.corners[triangle] {
		c := &s.contacts[row]
		lifts[k] = s.expectedLift(row)
		offset := lifts[k].Along(c.near.Normal, -s.cuts.margin())
		now[k], next[k] = s.position[row].Add(c.swept).Add(offset), s.predicted[row].Add(offset)
		before[k] = now[k].Add(c.swept).Along(s.heading(row), -s.h)
	}
	s.refreshProps(part, triangle, &lifts)
	shown, cut, found := s.firstCut(&now, &next)
	if found && cut.Hit.Gap < -standOff { // the last solve may have taken it so deep that the nearest way out is the wrong one
		if earlier, shallower, was := s.firstCut(&before, &now); was && shallower.Hit.Gap > cut.Hit.Gap {
			shown, cut = earlier, shallower
		}
	}
	if found {
		s.propUp(part, triangle, &shown, cut, &lifts)
	}
}

// firstCut moves a triangle in strides, and returns it where it is first cut.
func (s *Solver) firstCut(from, to *[3]vec.V) (at [3]vec.V, cut collide.Cut, found bool) {
	ways := [3]vec.V{to[0].Sub(from[0]), to[1].Sub(from[1]), to[2].Sub(from[2])}
	strides := min(mostStrides, 1+int(vec.Sqrt(max(ways[0].Dot(ways[0]), ways[1].Dot(ways[1]), ways[2].Dot(ways[2])))/examinedStride))
	for i := 0; i < strides && !found; i++ {
		share := float32(i+1) / float32(strides)
		at = [3]vec.V{from[0].Along(ways[0], share), from[1].Along(ways[1], share), from[2].Along(ways[2], share)}
		cut, found = s.obstacle.surface.DeepestCut(&at)
	}
	return at, cut, found
}

func weighted(corners *[3]vec.V, weights vec.V) vec.V {
	return corners[0].Scale(weights.X).Along(corners[1], weights.Y).Along(corners[2], weights.Z)
}

// canBeProp reports whether pushing along a cut's normal would free the triangle. It would not where the obstacle goes
// right through, so that the normal lies in the triangle's plane, nor in a pinch that leaves no room.
func (s *Solver) canBeProp(shown *[3]vec.V, cut collide.Cut) bool {
	n := cut.Hit.Normal
	if vec.Abs(n.Dot(shown[1].Sub(shown[0]).Cross(shown[2].Sub(shown[0])).Unit())) < leastFacing && cut.Hit.Gap < -standOff {
		return false
	}
	freed := weighted(shown, cut.Weights).Along(n, 3*propClearance-cut.Hit.Gap)
	return (!s.Conditions.Floor || freed.Y > s.obstacle.floorHeight()) && s.obstacle.surface.Nearest(freed, cut.Hit.Triangle).Gap > 2*propClearance &&
		s.obstacle.surface.CoverOf(cut.Hit.Triangle) == collide.Bare
}
