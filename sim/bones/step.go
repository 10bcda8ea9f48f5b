package bones

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

const (
	fewestSubsteps = 4
	mostSubsteps   = 32 // in StepSeconds
)

// Step advances the cloth by StepSeconds. It allocates nothing.
func (c *Cloth) Step() {
	seconds := float32(StepSeconds)
	if c.Settings.Quality == Low && !c.skipped {
		c.skipped = true
		return
	}
	if c.skipped {
		c.skipped, seconds = false, 2*StepSeconds
	}
	strands := c.strands
	if c.Settings.Quality != High {
		strands = strands[:c.vertical]
	}
	c.planPins()
	c.bend(strands, seconds)
	c.blow(seconds)
	substeps := max(c.substeps(seconds), c.approach(strands, seconds))
	h := seconds / float32(substeps)
	for i := range substeps {
		done := float32(i+1) / float32(substeps)
		c.predict(h, done)
		for s := len(strands) - 1; s >= 0; s-- { // the vertical ones last, as they carry the weight
			clear(strands[s].pull)
			strands[s].solve(c.points, c.rows, c.softness(s, h))
		}
		c.body.advance(done)
		c.collide(true)
		for b := range c.velocity {
			c.velocity[b] = c.points[b].Sub(c.before[b]).Scale(1 / h)
		}
		c.restrain(h)
	}
	c.tighten(strands)
	c.body.from = append(c.body.from[:0], c.body.to...)
	c.solveRotations()
	c.followParents()
}

// planPins sets which bones the links may move, and where the others go.
func (c *Cloth) planPins() {
	c.pins = c.pins[:0]
	for i := range c.joints {
		c.points[i].free = 0
		switch {
		case !c.joints[i].simulated:
		case c.Pinned(i):
			c.pins = append(c.pins, pin{i, c.points[i].V, vec.From(c.anchor(i).Position)})
		default:
			c.points[i].free = 1
		}
	}
}

// substeps is how many it takes to follow the quickest wave on a hanging strand, whose angular frequency is 2·√(links·g/length).
func (c *Cloth) substeps(seconds float32) int {
	const turn = 0.9 // rad of that wave in a substep
	quickest := 2 * vec.Sqrt(c.tautest*vec.Abs(c.Settings.Gravity))
	return min(max(int(quickest*seconds/turn)+1, fewestSubsteps), mostSubsteps*int(seconds/StepSeconds+0.5))
}

// predict moves the bones as if nothing linked them, and the pins to so much of their way.
func (c *Cloth) predict(h, done float32) {
	fall := c.Settings.Gravity * h
	for i := range c.points {
		p, v := &c.points[i], c.velocity[i]
		v.Y -= fall
		c.before[i], p.V = p.V, p.Along(v, h*p.free)
	}
	for _, p := range c.pins {
		c.points[p.bone].V = p.to.Along(p.from.Sub(p.to), 1-done)
	}
}

// softness is a strand's compliance per length and bone's mass, over h², 1/m.
// The mean link of a hanging strand of n carries (n+1)/2 bones, and at an elasticity of 1 it is to grow by half.
func (c *Cloth) softness(strand int, h float32) float32 {
	elasticity := c.Settings.HorizontalElasticity
	if strand < c.vertical {
		elasticity = c.Settings.VerticalElasticity
	}
	return max(elasticity, 0) / (earth * float32(c.longest+1) * h * h)
}
