package bones

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// Links alone let a row of bones crumple into a zigzag, so each strand also leans towards the curve that it has at rest.
const (
	bendStiffness = 45  // 1/s²; it is applied once a step, which is stable for twice as much
	bendDamping   = 0.9 // 1/s
)

// bend speeds each three bones of a strand towards their rest shape, as the middle one is turned.
func (c *Cloth) bend(strands []strand, seconds float32) {
	spring, damper := bendStiffness*StepSeconds*min(1, StepSeconds/seconds), float32(bendDamping*StepSeconds)
	for s := range strands {
		direction, bones, lengths := min(s/c.vertical, 1), strands[s].bones, strands[s].lengths
		for i, after := range lengths {
			previous := i - 1
			if i == 0 {
				if previous = len(lengths) - 1; !strands[s].ring {
					continue
				}
			}
			a, m, b := bones[previous], bones[i], bones[i+1]
			toB := lengths[previous] / (lengths[previous] + after)
			bow := sag(c.points[a].V, c.points[m].V, c.points[b].V, toB).Sub(c.joints[m].now.toWorld(c.joints[m].bows[direction]))
			kick := bow.Scale(4*spring).Along(sag(c.velocity[a], c.velocity[m], c.velocity[b], toB), 4*damper)
			c.velocity[m] = c.velocity[m].Along(kick, -c.points[m].free)
			c.velocity[a] = c.velocity[a].Along(kick, (1-toB)*c.points[a].free)
			c.velocity[b] = c.velocity[b].Along(kick, toB*c.points[b].free)
		}
	}
}

// sag is the way to m from the point that is so far along from a to b.
func sag(a, m, b vec.V, toB float32) vec.V { return m.Sub(a.Along(b.Sub(a), toB)) }

// blow brings each bone's speed towards the wind's, and most of all through the cloth's face. It cannot overshoot.
func (c *Cloth) blow(seconds float32) {
	wind, drag, sail := vec.From(c.Settings.Wind), c.Settings.Drag*seconds, c.Settings.Sail*seconds
	drag /= 1 + drag
	for i := range c.joints {
		j := &c.joints[i]
		air := wind.Sub(c.velocity[i])
		through := j.now.face.Scale(air.Dot(j.now.face))
		if !j.woven {
			through = air.Across(j.now.down)
		}
		caught := sail * through.Len()
		c.velocity[i] = c.velocity[i].Along(air, drag).Along(through, (1-drag)*caught/(1+caught))
	}
}
