package sim

import (
	"math"

	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	// A wall's stiffness is skinStiffness × area + its carried force / carriedDepth. It only sets how fast the
	// carried force finds the true one: at rest the gap is zero whatever the stiffness.
	skinStiffness = 1e5  // Pa/m
	carriedDepth  = 1e-3 // m
	carryRate     = 0.2  // of the difference, each step

	// The spring that holds cloth which is not sliding has gripStiffness × area + the carried force / gripTravel.
	// Without the second term, tight cloth would rattle across the body's facets.
	gripStiffness = 1e4  // Pa/m
	gripTravel    = 2e-3 // m

	deepestSink = 3e-4 // m; how far a step may leave a vertex inside while the carried force catches up
	partingGap  = 2e-3 // m; a vertex predicted this far off has left

	// Near the obstacle a move is taken in strides, each ending no deeper than deepestStride, so that none jumps through a thin part.
	stride        = 0.01 // m
	deepestStride = 1e-3 // m
	mostStrides   = 32

	creaseCosine  = 0.98 // two walls whose normals are less alike than this form a crease
	pinchPressure = 5e3  // Pa; where two parts of a body overlap, no place is outside both, and the farther wall yields at this
)

// contact is what one vertex knows of the obstacle and the floor.
type contact struct {
	probed    vec.V   // where it last looked
	clearance float32 // m; it can go this far from there and touch nothing
	pushed    bool    // a move since the last solve had to be turned aside

	near wall
	// In a crease, such as an armpit, each wall pushes the vertex into the other. Met one at a time they would
	// rattle it for ever, so the one that was nearest before goes on acting.
	far wall

	grip  float32 // the stiffness of the friction spring, N/m
	slip  vec.V   // from the friction spring's anchor to the vertex, m
	force float32 // of both walls together, N
	total vec.V   // that and friction, N
}

// wall is a surface that a vertex may press on, taken as flat for one step.
type wall struct {
	collide.Hit // for the floor, only the normal and the gap mean anything
	isFloor     bool
	active      bool
	carried     float32 // the multiplier, N
	stiffness   float32 // N/m
	force       float32 // N
}

func (s *Solver) floorHeight() float32 {
	if s.obstacle == nil {
		return 0
	}
	return min(0, s.obstacle.surface.Lowest())
}

// probe finds the wall nearest to p.
func (s *Solver) probe(c *contact, p vec.V) {
	hit, isFloor := collide.Hit{Gap: math.MaxFloat32}, false
	if s.obstacle != nil {
		hit = s.obstacle.surface.Wall(p, c.near.Triangle)
	}
	overFloor := p.Y - s.floorHeight()
	if s.Conditions.Floor && overFloor < hit.Gap {
		hit.Normal, hit.Gap, isFloor = vec.V{Y: 1}, overFloor, true
	}
	c.probed, c.clearance = p, max(0, min(hit.Gap, overFloor)) // the floor may be turned on at any time
	switch alike := hit.Normal.Dot(c.near.Normal); {
	case c.far.active && hit.Normal.Dot(c.far.Normal) > alike:
		c.near, c.far = c.far, c.near
	case c.near.active && !c.far.active && alike < creaseCosine:
		c.near, c.far = wall{}, c.near
	}
	c.near.Hit, c.near.isFloor = hit, isFloor
}

// slide moves a vertex along a path, turning aside wherever that would take it deeper than sink into anything.
func (s *Solver) slide(c *contact, from, path vec.V, sink float32) vec.V {
	to := from.Add(path)
	if offset := to.Sub(c.probed); !c.touching() && offset.Dot(offset) < c.clearance*c.clearance {
		return to
	}
	for range mostStrides {
		step := c.safeStride(from, path)
		from, path = from.Add(step), path.Sub(step)
		s.probe(c, from)
		if depth := -c.near.Gap - sink; depth > 0 {
			c.pushed = true
			if n := c.near.Normal; !c.far.active || depth > partingGap {
				from, path = from.Along(n, depth), path.Along(n, max(0, -path.Dot(n)))
				c.probed, c.near.Gap = from, -sink
			}
		}
		if path == (vec.V{}) {
			break
		}
	}
	return from
}

// safeStride returns as much of a path as cannot take the vertex out through the far side of anything.
func (c *contact) safeStride(from, path vec.V) vec.V {
	moved, n := from.Sub(c.probed), c.near.Normal
	step := path.Limit(max(stride, c.clearance-moved.Len()))
	if inward, room := -step.Dot(n), max(0, c.near.Gap+moved.Dot(n))+deepestStride; inward > room {
		return step.Scale(room / inward)
	}
	return step
}

func (c *contact) touching() bool { return c.near.active || c.far.active }

// sink is how far inside a step may leave the vertex. One that has only just arrived stops at the surface.
func (c *contact) sink() float32 {
	if c.near.active {
		return deepestSink
	}
	return 0
}

// addContact enters a vertex's walls and friction in the system, if it touches now or did in the last step.
func (s *Solver) addContact(row int, c *contact) {
	c.near.active, c.pushed = (c.pushed || c.near.force > 0) && c.near.Gap < partingGap, false
	c.far.active = c.far.force > 0 && s.stillBeside(c, s.predicted[row].V)
	if !c.touching() {
		c.slip = vec.V{}
		return
	}
	s.addWall(row, &c.near)
	s.addWall(row, &c.far)

	// A spring this stiff would give just the friction limit if the vertex went on as it is going.
	n := c.near.Normal
	slide := c.slip.Along(s.velocity[row], h).Across(n).Len()
	c.grip = min(c.firmestGrip(s.particles[row].area), s.friction(row)*c.force/max(slide, 1e-9))
	c.slip = c.slip.Add(s.predicted[row].Sub(s.position[row].V)).Across(n)
	s.tie(row, c.slip.Scale(-c.grip), c.grip)
	s.stiffen(row, n, -c.grip)
}

// stillBeside measures the far wall again, and reports whether it is still a second wall at p.
func (s *Solver) stillBeside(c *contact, p vec.V) bool {
	if c.far.isFloor {
		c.far.Gap = p.Y - s.floorHeight()
	} else {
		c.far.Hit = s.obstacle.surface.Beside(p, c.far.Triangle)
	}
	return vec.Abs(c.far.Gap) < partingGap && c.far.Normal.Dot(c.near.Normal) < creaseCosine
}

func (s *Solver) addWall(row int, w *wall) {
	if w.active {
		w.stiffness = skinStiffness*s.particles[row].area + w.carried/carriedDepth
		// For this one solve the wall may pull. Were it slack as soon as the prediction left it, cloth would hop.
		s.tie(row, w.Normal.Scale(w.carried-w.stiffness*w.Gap), 0)
		s.stiffen(row, w.Normal, w.stiffness)
	}
}

// readContact works out the forces that the solve came to, and lets the multipliers and the anchor follow them.
func (s *Solver) readContact(row int, c *contact, delta vec.V) {
	normal := c.near.read(delta).Add(c.far.read(delta))
	if !c.touching() {
		c.force, c.total = 0, vec.V{}
		return
	}
	area := s.particles[row].area
	c.far.carried = min(c.far.carried, pinchPressure*area)
	c.force = normal.Len()
	c.slip = c.slip.Add(delta.Across(c.near.Normal))
	c.total = normal.Along(c.slip, -c.grip)
	c.slip = c.slip.Limit(s.friction(row) * c.force / c.firmestGrip(area))
}

func (w *wall) read(delta vec.V) (force vec.V) {
	w.force = 0
	if w.active {
		w.force = max(0, w.carried-w.stiffness*(w.Gap+w.Normal.Dot(delta)))
	}
	if w.carried += carryRate * (w.force - w.carried); w.carried < 1e-12 {
		w.carried = 0 // or it would fade through the denormals, which are slow
	}
	return w.Normal.Scale(w.force)
}

func (c *contact) firmestGrip(area float32) float32 {
	return gripStiffness*area + c.near.carried/gripTravel
}

func (s *Solver) friction(row int) float32 {
	if s.Conditions.Slippery {
		return 0
	}
	return s.particles[row].friction
}
