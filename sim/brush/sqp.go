package brush

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// minimise is sequential quadratic programming (Nocedal and Wright 2006, chapter 18). Every shape that it tries is first
// lifted out of the paper, so the energy alone can tell whether a step is good.
func (p *problem) minimise() (iterations int) {
	const (
		mostIterations = 30
		closeEnough    = 5e-4 // the farthest that a node still moves
	)
	p.lift(&p.shape)
	energy := p.energy(&p.shape)
	var m model
	for iterations < mostIterations {
		iterations++
		p.approximate(&m)
		step := m.solve(&p.multipliers)
		before := p.nodesFrom(p.brush.root)
		p.noteSliding(&m, &step, &before)

		next, lower := p.search(&m, &step, energy)
		var moved float64
		for i, node := range next.nodesFrom(p.brush.root) {
			moved = max(moved, node.Sub(before[i]).Len(), math.Abs(next.lateral[i][0]-p.lateral[i][0]), math.Abs(next.lateral[i][1]-p.lateral[i][1]))
		}
		if p.shape, energy = next, lower; moved < closeEnough {
			break
		}
	}
	return iterations
}

// search halves a step until it lowers the energy. If none does, the shape stays.
func (p *problem) search(m *model, step *vector, energy float64) (shape, float64) {
	const mostTurn, halvings = 0.6, 8
	share := 1.0
	for _, turn := range step[:turns] {
		share = min(share, mostTurn/math.Abs(turn))
	}
	for range halvings {
		next := p.shape
		for i := range joints {
			next.ways[i] = p.ways[i].Add(m.tangents[i][0].Mul(share * step[2*i])).Add(m.tangents[i][1].Mul(share * step[2*i+1])).Normalize()
			for side := range 2 {
				next.lateral[i][side] += share * step[lateralUnknown(i, side)]
			}
		}
		p.lift(&next)
		if lower := p.energy(&next); lower <= energy {
			return next, lower
		}
		share /= 2
	}
	return p.shape, energy
}

// lift turns up each segment that would go into the paper, from the root outwards, until it lies on it.
func (p *problem) lift(s *shape) {
	height := p.brush.root.Z()
	for i, j := range joints {
		if steepest := -height / j.length; s.ways[i].Z() < steepest {
			level := mgl64.Vec3{s.ways[i].X(), s.ways[i].Y(), 0}.Add(p.retreat.Mul(1e-3)).Normalize()
			s.ways[i] = level.Mul(math.Sqrt(1 - steepest*steepest)).Add(mgl64.Vec3{0, 0, steepest})
		}
		height = max(height+j.length*s.ways[i].Z(), 0)
	}
}

func (p *problem) noteSliding(m *model, step *vector, nodes *[segments]mgl64.Vec3) {
	for i := range p.rubs {
		r := &p.rubs[i]
		slip := r.slip(&p.shape, nodes)
		size := math.Sqrt(slip*slip + creep*creep)
		r.sliding = mgl64.Clamp((slip+(1-r.sliding*slip/size)*m.slips[i].dot(step))/size, -0.999, 0.999)
	}
}

// solve returns the step that minimises the model with no node below the paper, and updates the paper's forces on the nodes.
func (m *model) solve(forces *[segments]float64) vector {
	// A tuft that is pressed end on would buckle if the paper did not hold it, so its energy is convex only along the paper.
	// A penalty on the nodes that touch mends that, and changes nothing for those that stay.
	const penalty = 30
	for i, force := range forces {
		if force > 0 && m.heights[i] < 0.01 {
			m.add(&m.rises[i], penalty*m.heights[i], penalty)
		}
	}
	var factor cholesky
	for shift := 1e-7; !factor.of(&m.curve, unknowns, shift); shift = max(4*shift, 1e-3) {
		if shift > 1e6 { // which only a hand that is not finite could bring about
			return vector{}
		}
	}
	free := factor.solve(m.slope)
	var gives [segments]vector // the step for a unit force on each node
	var coupling [segments][segments]float64
	var heights [segments]float64
	for i := range gives {
		gives[i], heights[i] = factor.solve(m.rises[i]), m.heights[i]-m.rises[i].dot(&free)
		for k := range coupling[i] {
			coupling[i][k] = m.rises[k].dot(&gives[i])
		}
	}
	*forces = contactForces(&coupling, &heights, forces)
	var step vector
	for k := range step {
		step[k] = -free[k]
		for i, force := range forces {
			step[k] += force * gives[i][k]
		}
	}
	return step
}

// contactForces finds those that bring no node below the paper, and act only on the nodes that touch it (Murty 1974).
// The heights are the nodes' with no force, and the coupling is how much a force on one raises another.
func contactForces(coupling *[segments][segments]float64, heights, guess *[segments]float64) (forces [segments]float64) {
	var touching [segments]bool
	for i, force := range guess {
		touching[i] = force > 0
	}
	for range 1 << segments {
		var system [unknowns]vector
		var wanted vector
		for i := range touching {
			if system[i][i] = 1; touching[i] {
				wanted[i] = -heights[i]
			}
			for k := range touching {
				if touching[i] && touching[k] {
					system[i][k] = coupling[i][k]
				}
			}
		}
		var factor cholesky
		if !factor.of(&system, segments, 1e-12) {
			break
		}
		solved := factor.solve(wanted)
		copy(forces[:], solved[:])
		wrong := -1
		for i := segments - 1; i >= 0; i-- {
			height := heights[i]
			for k, force := range forces {
				height += coupling[k][i] * force
			}
			if forces[i] < 0 || !touching[i] && height < -1e-10 {
				wrong = i
			}
		}
		if wrong < 0 {
			break
		}
		touching[wrong] = !touching[wrong]
	}
	return forces
}

// cholesky is the lower factor of a small matrix. It stays on the stack, and at this size is several times as quick as a library's.
type cholesky struct {
	rows [unknowns]vector
	size int
}

// of factors the upper triangle of a matrix, plus a shift on its diagonal, and reports whether that is positive definite.
func (c *cholesky) of(matrix *[unknowns]vector, size int, shift float64) bool {
	c.size = size
	for i := range size {
		row := &c.rows[i]
		for k := 0; k <= i; k++ {
			rest := matrix[k][i]
			for n, x := range c.rows[k][:k] {
				rest -= row[n] * x
			}
			if k < i {
				row[k] = rest / c.rows[k][k]
			} else if row[i] = math.Sqrt(rest + shift); !(row[i] > 0) {
				return false
			}
		}
	}
	return true
}

func (c *cholesky) solve(v vector) vector {
	for i := range c.size {
		for k, x := range c.rows[i][:i] {
			v[i] -= x * v[k]
		}
		v[i] /= c.rows[i][i]
	}
	for i := c.size - 1; i >= 0; i-- {
		v[i] /= c.rows[i][i]
		for k, x := range c.rows[i][:i] {
			v[k] -= x * v[i]
		}
	}
	return v
}
