package mannequin

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// cage is the left half of a coarse mesh of quads. Its connections are the same for every figure.
type cage struct {
	knots  []knot
	quads  []quad
	joints [body.JointCount][]int32 // the knots whose mean is each middle or left joint
}

// knot is a vertex of the cage. One with x = 0 belongs to both halves.
type knot struct {
	at    mgl32.Vec3
	core  mgl32.Vec3 // the middle of the ring it is on
	part  part
	bones bones
	soft  bool // it follows its neighbours' bones too
}

type part uint8

const (
	trunk part = iota
	head
	leg
	arm
)

// bones are the two joints that move a knot, by half each.
type bones [2]body.Joint

func only(j body.Joint) bones { return bones{j, j} }

// add makes knots like the given one at the points, and returns their numbers.
func (c *cage) add(like knot, points ...mgl32.Vec3) []int32 {
	numbers := make([]int32, len(points))
	for i, p := range points {
		like.at = p
		numbers[i] = int32(len(c.knots))
		c.knots = append(c.knots, like)
	}
	return numbers
}

// strip fills the space between two lines of knots. Seen from outside with upper above lower, they run to the right.
func (c *cage) strip(upper, lower []int32) {
	for i := 1; i < len(upper); i++ {
		c.quads = append(c.quads, quad{upper[i-1], lower[i-1], lower[i], upper[i]})
	}
}

// tube is strip for closed rings.
func (c *cage) tube(upper, lower []int32) { c.strip(closed(upper), closed(lower)) }

func closed(ring []int32) []int32 { return append(slices.Clone(ring), ring[0]) }

func pick(ring []int32, places ...int) []int32 {
	picked := make([]int32, len(places))
	for i, place := range places {
		picked[i] = ring[place]
	}
	return picked
}

func (c *cage) mean(knots []int32) (sum mgl32.Vec3) {
	for _, k := range knots {
		sum = sum.Add(c.knots[k].at)
	}
	return sum.Mul(1 / float32(len(knots)))
}

// whole returns the points of both halves: the knots, then the twins of those off the midline.
func (c *cage) whole() []mgl32.Vec3 { return c.moves(func(k knot) mgl32.Vec3 { return k.at }, 1) }

// moves returns how far a trait moves each of the points of whole, times a scale.
func (c *cage) moves(move trait, scale float32) []mgl32.Vec3 {
	moves := make([]mgl32.Vec3, len(c.knots), 2*len(c.knots))
	for i, k := range c.knots {
		moves[i] = move(k).Mul(scale)
		if k.at.X() != 0 {
			moves = append(moves, mirrored(moves[i]))
		} else {
			moves[i][0] = 0
		}
	}
	return moves
}

// meanCage returns a cage whose knots lie at the mean of those of the given ones.
func meanCage(first *cage, others ...*cage) *cage {
	mean := &cage{knots: slices.Clone(first.knots)}
	for n, c := range others {
		for i, k := range c.knots {
			to := &mean.knots[i]
			to.at, to.core = f32.Mix(to.at, k.at, 1/float32(n+2)), f32.Mix(to.core, k.core, 1/float32(n+2))
		}
	}
	return mean
}

// twins returns where whole puts each knot's mirror image.
func (c *cage) twins() []int32 {
	twins := make([]int32, len(c.knots))
	next := int32(len(c.knots))
	for i, k := range c.knots {
		twins[i] = int32(i)
		if k.at.X() != 0 {
			twins[i] = next
			next++
		}
	}
	return twins
}

func (c *cage) wholeQuads() []quad {
	twins := c.twins()
	quads := slices.Clone(c.quads)
	for _, q := range c.quads {
		quads = append(quads, quad{twins[q[3]], twins[q[2]], twins[q[1]], twins[q[0]]})
	}
	return quads
}

func mirrored(p mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{-p[0], p[1], p[2]} }
