package bones

// The strands' equations hold only while a link turns and stretches a little in each substep. Past that they feed the cloth
// energy without end, so a jerk is held to these limits, which cloth that merely swings never meets.
const (
	sharpestTurn = 0.3 // rad in a substep
	longestStiff = 1.5 // times a link's length
	elasticGain  = 8   // times its length more, at an elasticity of 1: enough to hang in the greatest gravity
)

// leash ties a bone to the one above it or, if it is in no vertical strand, to the one before it.
type leash struct {
	from, to int32
	length   float32 // m
}

func (c *Cloth) tieLeashes() {
	for s, strand := range c.strands {
		for i, length := range strand.lengths {
			if to := strand.bones[i+1]; s < c.vertical || c.hangsFromNothing(to) {
				c.leashes = append(c.leashes, leash{strand.bones[i], to, length})
			}
		}
	}
}

// restrain ends a substep of h seconds by drawing each bone after its leash, from the top down.
func (c *Cloth) restrain(h float32) {
	turn, longest := sharpestTurn/h, longestStiff+elasticGain*max(c.Settings.VerticalElasticity, c.Settings.HorizontalElasticity, 0)
	for _, l := range c.leashes {
		from, to := &c.points[l.from], &c.points[l.to]
		if to.free == 0 {
			continue
		}
		if offset, most := to.Sub(from.V), longest*l.length; offset.Dot(offset) > most*most {
			to.V = from.Add(offset.Limit(most))
		}
		if parting, most := c.velocity[l.to].Sub(c.velocity[l.from]), turn*l.length; parting.Dot(parting) > most*most {
			c.velocity[l.to] = c.velocity[l.from].Add(parting.Limit(most))
		}
	}
}
