package sim

import (
	"math"

	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	// A contact's stiffness is skinStiffness × area + its carried force / carriedDepth. It only sets how fast the
	// carried force finds the true one: at rest the gap is zero whatever the stiffness.
	skinStiffness = 1e5  // Pa/m
	carriedDepth  = 1e-3 // m
	carryRate     = 0.2  // of the difference, each step

	gripStiffness = 1e4 // Pa/m, of the spring that holds cloth which is not sliding

	deepestSink = 3e-4 // m; how far a step may leave a vertex inside while the carried force catches up
	partingGap  = 2e-3 // m; a vertex predicted this far off has left
	stride      = 0.01 // m; near the obstacle a move is taken in strides, so that none jumps through a wrist
)

// contact is what one vertex knows of the obstacle and the floor.
type contact struct {
	probed    vec.V       // where it last looked
	clearance float32     // m; it can go this far from there and touch nothing
	hit       collide.Hit // what it found; for the floor, only the normal and the gap are new
	onFloor   bool
	pushed    bool // a move since the last solve had to be turned aside

	active    bool
	carried   float32 // the multiplier, N
	stiffness float32 // N/m
	grip      float32 // the stiffness of the friction spring, N/m
	slip      vec.V   // from the friction spring's anchor to the vertex, m
	force     float32 // along the normal, N
	total     vec.V   // the normal force and friction together, N
}

func (s *Solver) probe(c *contact, p vec.V) {
	c.hit.Gap, c.onFloor = math.MaxFloat32, false
	var floor float32
	if s.obstacle != nil {
		c.hit = s.obstacle.surface.Nearest(p, c.hit.Triangle)
		floor = min(0, s.obstacle.surface.Lowest())
	}
	c.probed, c.clearance = p, max(0, min(c.hit.Gap, max(p.Y-floor, stride)))
	if gap := p.Y - floor; s.Conditions.Floor && gap < c.hit.Gap {
		c.hit.Normal, c.hit.Gap, c.onFloor, c.clearance = vec.V{Y: 1}, gap, true, max(0, gap)
	}
}

// slide moves a vertex along a path, turning aside wherever that would take it deeper than sink into anything.
func (s *Solver) slide(c *contact, from, path vec.V, sink float32) vec.V {
	to := from.Add(path)
	if offset := to.Sub(c.probed); !c.active && offset.Dot(offset) < c.clearance*c.clearance {
		return to
	}
	strides := 1
	if length := path.Len(); length > stride {
		strides = int(length/stride) + 1
		path = path.Scale(1 / float32(strides))
	}
	for i := range strides {
		from = from.Add(path)
		if i < strides-1 && from.Sub(c.probed).Len() < c.clearance {
			continue
		}
		s.probe(c, from)
		if depth := -c.hit.Gap - sink; depth > 0 {
			from, c.hit.Gap, c.pushed = from.Along(c.hit.Normal, depth), -sink, true
		}
	}
	return from
}

// sink is how far inside a step may leave the vertex. One that has only just arrived stops at the surface.
func (c *contact) sink() float32 {
	if c.active {
		return deepestSink
	}
	return 0
}

// addContact enters a vertex's contact and friction in the system, if it touches now or did in the last step.
func (s *Solver) addContact(row int, c *contact) {
	c.active = (c.pushed || c.force > 0) && c.hit.Gap < partingGap
	if c.pushed = false; !c.active {
		c.carried, c.slip = (1-carryRate)*c.carried, vec.V{}
		return
	}
	p, n := &s.particles[row], c.hit.Normal
	c.stiffness = skinStiffness*p.area + c.carried/carriedDepth

	// A spring this stiff would give just the friction limit if the vertex went on as it is going.
	slide := c.slip.Along(s.velocity[row], h).Across(n).Len()
	c.grip = min(gripStiffness*p.area, s.friction(row)*c.force/max(slide, 1e-9))
	c.slip = c.slip.Add(s.predicted[row].Sub(s.position[row].V)).Across(n)

	// For this one solve the contact may pull. Were it slack as soon as the prediction left the surface, cloth would hop.
	s.tie(row, n.Scale(c.carried-c.stiffness*c.hit.Gap).Along(c.slip, -c.grip), c.grip)
	s.stiffen(row, n, c.stiffness-c.grip)
}

// readContact works out the forces that the solve came to, and lets the multiplier and the anchor follow them.
func (s *Solver) readContact(row int, c *contact, delta vec.V) {
	if !c.active {
		c.force, c.total = 0, vec.V{}
		return
	}
	n := c.hit.Normal
	c.force = max(0, c.carried-c.stiffness*(c.hit.Gap+n.Dot(delta)))
	c.carried += carryRate * (c.force - c.carried)
	c.slip = c.slip.Add(delta.Across(n))
	c.total = n.Scale(c.force).Along(c.slip, -c.grip)
	c.slip = c.slip.Limit(s.friction(row) * c.force / (gripStiffness * s.particles[row].area))
}

func (s *Solver) friction(row int) float32 {
	if s.Conditions.Slippery {
		return 0
	}
	return s.particles[row].friction
}
