package bones

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// Links alone let a row of bones crumple into a zigzag, so each strand also resists being bent more or less than it is at rest.
const (
	bendStiffness = 1500 // 1/s²
	bendDamping   = 6    // 1/s
)

// kink is three bones in a row.
type kink struct {
	before, middle, after int32
	along                 float32 // how far the middle one is along the two links, from 0 to 1
	sag                   float32 // at rest, m
}

// kinksOf takes a strand as it is at rest.
func (s Skeleton) kinksOf(chain Chain) (kinks []kink) {
	at := func(bone int) vec.V { return vec.From(s[bone].Rest.Position) }
	for i, second := range chain {
		if first := chain[(i+len(chain)-1)%len(chain)]; first.To == second.From {
			along := first.Length / (first.Length + second.Length)
			kinks = append(kinks, kink{int32(first.From), int32(first.To), int32(second.To), along, sag(at(first.From), at(first.To), at(second.To), along).Len()})
		}
	}
	return kinks
}

// bend gives each kink the impulse of a damped spring on its sag. That is taken as it will be after the step, so nothing overshoots.
// Only the sag's size counts: a spring towards a rest shape that turns with the bone would feed the cloth energy.
func (c *Cloth) bend(strands []strand, seconds float32) {
	spring := bendStiffness * seconds
	damper := (spring + bendDamping) * seconds
	spring, damper = spring/(1+1.5*damper), damper/(1+1.5*damper)
	for s := range strands {
		for _, k := range strands[s].kinks {
			a, m, b := c.points[k.before], c.points[k.middle], c.points[k.after]
			va, vm, vb := &c.velocity[k.before], &c.velocity[k.middle], &c.velocity[k.after]
			bow := sag(a.V, m.V, b.V, k.along)
			kick := bow.Scale(spring*(1-k.sag/(bow.Len()+1e-9))).Along(sag(*va, *vm, *vb, k.along), damper)
			*va, *vm, *vb = va.Along(kick, (1-k.along)*a.free), vm.Along(kick, -m.free), vb.Along(kick, k.along*b.free)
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
