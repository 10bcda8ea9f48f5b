package drape

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	// MostKeyframes is how far back the body's keyframes are kept while collisions are watched: a second of movement.
	MostKeyframes = 60
	// mostEllipsoids is the widest level of the hierarchy that is kept. A wider one could not be told from the skin.
	mostEllipsoids = 2048
)

// Collisions is the collision pipeline at one moment. It is replaced, never changed.
type Collisions struct {
	*sim.Collisions
	// Keyframes are the body's latest, a step of movement apart, and the newest last. A body that has never moved has one.
	Keyframes []Keyframe
}

// Keyframe is the ellipsoids round the body in one pose, by level, the root first.
type Keyframe [][]sim.Ellipsoid

// Collisions looks at the solver, and changes nothing in it.
// Given its answer of the step before, it keeps keyframes that the solver has forgotten.
func (s *Session) Collisions(before *Collisions) *Collisions {
	c := &Collisions{Collisions: s.solver.Collisions()}
	if before != nil {
		c.Keyframes = before.Keyframes
	}
	from, to := keyframeOf(c.From), keyframeOf(c.To)
	switch {
	case c.endsIn(to):
	case c.endsIn(from):
		c.Keyframes = append(slices.Clone(c.Keyframes[max(0, len(c.Keyframes)-MostKeyframes):]), to)
	case from.equal(to):
		c.Keyframes = []Keyframe{to}
	default:
		c.Keyframes = []Keyframe{from, to}
	}
	return c
}

func keyframeOf(levels [][]sim.Ellipsoid) Keyframe {
	return slices.DeleteFunc(slices.Clone(levels), func(level []sim.Ellipsoid) bool { return len(level) > mostEllipsoids })
}

func (k Keyframe) equal(other Keyframe) bool { return slices.EqualFunc(k, other, slices.Equal) }

func (c *Collisions) endsIn(k Keyframe) bool {
	return len(c.Keyframes) > 0 && c.Keyframes[len(c.Keyframes)-1].equal(k)
}

// Span returns the newest keyframe and one so many steps before it, or the oldest if there is none, and how far apart they are.
func (c *Collisions) Span(steps int) (earlier, newest Keyframe, apart int) {
	last := len(c.Keyframes) - 1
	apart = min(steps, last)
	return c.Keyframes[last-apart], c.Keyframes[last], apart
}

// CellLabel says what is in a cell of the body's grid.
type CellLabel int

// The labels, and how many there are.
const (
	BodyCell CellLabel = iota
	ClothCell
	SharedCell
	CellLabels
)

// LabelOf labels a cell that is not empty.
func LabelOf(cell sim.Cell) CellLabel {
	switch {
	case !cell.Cloth:
		return BodyCell
	case !cell.Obstacle:
		return ClothCell
	}
	return SharedCell
}

// CountCells returns how many cells have each label.
func (c *Collisions) CountCells() (counts [CellLabels]int) {
	for _, cell := range c.Cells {
		counts[LabelOf(cell)]++
	}
	return counts
}
