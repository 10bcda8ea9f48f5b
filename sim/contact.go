package sim

import (
	"math"

	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	deepestSink = 3e-4 // m; how far a step may leave a vertex inside while the carried force catches up
	partingGap  = 2e-3 // m; a vertex predicted this far off has left

	// Near the obstacle a move is taken in strides, each ending no deeper than deepestStride, so that none jumps through a thin part.
	stride        = 0.01 // m
	deepestStride = 1e-3 // m
	mostStrides   = 32

	trustedTravel = 5e-5 // m; over so short a way a wall is as good as flat

	roundingDepth = 1e-6 // m; cloth at rest is as often this far inside as outside

	farOff = 0.01 // m; a vertex further than this from the ellipsoids round the obstacle needs no nearest triangle

	creaseCosine = 0.98 // two walls whose normals are less alike than this form a crease
)

// contact is what one vertex knows of the obstacle and the floor. Cloth in the open reads only its first few fields.
type contact struct {
	free    collide.Ball // round where it last looked, and clear of the obstacle
	touches bool         // a wall is active
	loaded  bool         // a wall has a force, or still carries one
	pushed  bool         // a move since the last solve had to be turned aside
	behind  bool         // it has not yet been moved since it was swept
	covered bool         // its nearest wall lies inside another part of the obstacle
	buried  bool         // and so deep that it yields
	changes uint8        // how often it has gone from one side of that overlap to the other
	probed  bool         // it has looked at all
	trusted float32      // how much further it may move on its nearest wall without looking again, m

	tow   vec.V // how much further than its own speed would take it the obstacle drags it in this step, m
	swept vec.V // how far the obstacle's move in this step would have taken it along, if that may have reached it, m

	near wall
	// In a crease, such as an armpit, each wall pushes the vertex into the other. Met one at a time they would
	// rattle it for ever, so the one that was nearest before goes on acting.
	far wall

	force float32 // of both walls together, N
	grip  grip
}

// floorHeight may be asked of no obstacle.
func (o *Obstacle) floorHeight() float32 {
	if o == nil {
		return 0
	}
	return min(0, o.surface.Lowest())
}

// probe finds the wall nearest to p.
func (s *Solver) probe(c *contact, p vec.V) {
	hit, isFloor := collide.Hit{Gap: math.MaxFloat32}, false
	if s.obstacle != nil {
		hit = s.obstacle.surface.Wall(p, c.near.Triangle, c.reach(p))
	}
	c.probed, c.trusted, c.free = true, trustedTravel, collide.Ball{Centre: p, Radius: hit.Gap}
	overFloor := p.Y - s.obstacle.floorHeight()
	if s.Conditions.Floor {
		hit = s.besideSole(p, hit)
	}
	if s.Conditions.Floor && overFloor < hit.Gap {
		hit.Normal, hit.Gap, isFloor = vec.V{Y: 1}, overFloor, true
	}
	switch alike := hit.Normal.Dot(c.near.Normal); {
	case c.buried && alike < 0:
		c.changes = min(c.changes+1, mostChanges)
	case c.far.active && hit.Normal.Dot(c.far.Normal) > alike:
		c.near, c.far = c.far, c.near
	case c.near.active && !c.far.active && alike < creaseCosine && (isFloor || c.near.isFloor || s.obstacle.surface.Crease(hit, c.near.Hit)):
		c.near, c.far = wall{}, c.near
	}
	c.near.Hit, c.near.isFloor = hit, isFloor
}

// reach is how far from p a search has to be exact: farOff, or as deep as p can be inside.
func (c *contact) reach(p vec.V) float32 {
	if !c.probed {
		return math.MaxFloat32
	}
	return max(farOff, -c.free.Room(p))
}

// slide moves a vertex along a path, turning aside wherever that would take it deeper than sink into anything.
func (s *Solver) slide(c *contact, from, path vec.V, sink float32) vec.V {
	to := from.Add(path)
	if !c.touches && c.free.Holds(to) && (!s.Conditions.Floor || to.Y > 0) {
		c.behind = false
		return to
	}
	if c.touches && !c.behind && c.glide(to, sink) {
		return to
	}
	if c.behind { // had it gone along with the obstacle it would be outside, and from there the obstacle is as good as still
		from, path, c.behind = from.Add(c.swept), path.Sub(c.swept), false
	}
	for range mostStrides {
		step := c.safeStride(from, path)
		from, path = from.Add(step), path.Sub(step)
		s.probe(c, from)
		if c.near.Gap < -sink {
			c.pushed = true
			if n, out := c.near.Normal, c.wayOut(sink); out != (vec.V{}) {
				from, path = from.Add(out), path.Along(n, max(0, -path.Dot(n)))
				c.free, c.near.Gap = collide.Ball{Centre: from, Radius: c.free.Radius - out.Len()}, c.near.Gap+out.Dot(n)
				if c.far.active && out.Len() > deepestSink/2 && c.far.Normal.Dot(n) > pinchCosine {
					continue // a hollow may have a third wall
				}
			}
		}
		if path == (vec.V{}) {
			break
		}
	}
	return from
}

// wayOut returns the move that frees a vertex from its nearest wall, into which it has gone deeper than sink.
// In a crease it must not go further into the other wall, so between two that face each other it is left to their forces.
func (c *contact) wayOut(sink float32) vec.V {
	n, depth := c.near.Normal, -c.near.Gap
	switch into := min(0, n.Dot(c.far.Normal)); {
	case c.buried:
		return vec.V{}
	case !c.far.active || depth > sink+partingGap:
		return n.Scale(depth - sink)
	case depth > deepestSink && into > pinchCosine:
		return n.Along(c.far.Normal, -into).Scale((depth - deepestSink) / (1 - into*into))
	}
	return vec.V{}
}

// glide takes a very short move along the nearest wall without a search, and reports whether it could.
func (c *contact) glide(to vec.V, sink float32) bool {
	move := to.Sub(c.free.Centre)
	length, gap := move.Len(), c.near.Gap+move.Dot(c.near.Normal)
	if length >= c.trusted || gap < -max(sink, roundingDepth) {
		return false
	}
	c.trusted, c.free, c.near.Gap = c.trusted-length, collide.Ball{Centre: to, Radius: c.free.Radius - length}, gap
	return true
}

// safeStride returns as much of a path as cannot take the vertex out through the far side of anything.
func (c *contact) safeStride(from, path vec.V) vec.V {
	moved, n := from.Sub(c.free.Centre), c.near.Normal
	room := c.free.Radius - moved.Len()
	step := path.Limit(max(stride, room))
	if c.near.isFloor { // its normal says nothing of where a foot is
		step = path.Limit(max(0, room) + deepestStride)
	}
	if inward, room := -step.Dot(n), max(0, c.near.Gap+moved.Dot(n))+deepestStride; inward > room {
		return step.Scale(room / inward)
	}
	return step
}

// sink is how far inside a step may leave the vertex. One that has only just arrived stops at the surface.
func (c *contact) sink() float32 {
	if c.touches && c.near.active {
		return deepestSink
	}
	return 0
}

// addContact enters a vertex's walls and friction in the system, if it touches now or did in the last step.
func (s *Solver) addContact(row int, c *contact) {
	if !c.pushed && !c.loaded && !c.buried {
		return
	}
	c.near.active, c.pushed = c.buried || (c.pushed || c.near.force > 0) && c.near.Gap < partingGap, false
	c.far.active = c.far.force > 0 && !c.buried && s.stillBeside(c, s.predicted[row].V)
	if c.touches = c.near.active || c.far.active; !c.touches {
		c.grip = grip{}
		return
	}
	area, n := s.particles[row].area, c.near.Normal
	if c.buried {
		s.addWall(row, &c.near, c.yielding(area))
	} else {
		s.addWall(row, &c.near, c.near.begin(area))
		s.addWall(row, &c.far, c.far.begin(area))
	}
	if !c.covered {
		c.grip.changeFacet(&c.near, c.near.firmestGrip(area))
	}
	c.grip.begin(n, s.predicted[row].Sub(s.position[row].V), s.heading(int32(row)), s.h, s.friction(row)*c.force, c.near.firmestGrip(area))
	s.tie(row, c.grip.slip.Scale(-c.grip.stiffness), c.grip.stiffness)
	s.stiffen(row, n, -c.grip.stiffness)
}

// stillBeside measures the far wall again, and reports whether it is still a second wall at p.
func (s *Solver) stillBeside(c *contact, p vec.V) bool {
	switch {
	case !c.far.isFloor:
		c.far.Hit = s.obstacle.surface.Beside(p, c.far.Triangle)
	case s.Conditions.Floor:
		c.far.Gap = p.Y - s.obstacle.floorHeight()
	default:
		return false
	}
	return vec.Abs(c.far.Gap) < partingGap && c.far.Normal.Dot(c.near.Normal) < creaseCosine
}

// readContact works out the forces that the solve came to, and lets the multipliers and the anchor follow them.
func (s *Solver) readContact(row int, c *contact, delta vec.V) {
	if !c.touches && !c.loaded {
		return
	}
	normal := c.near.read(delta).Add(c.far.read(delta))
	if c.buried && c.near.active {
		normal = c.readYielding(delta)
	}
	c.loaded = c.touches || c.near.carried+c.far.carried > 0
	if !c.touches {
		c.force = 0
		return
	}
	area := s.particles[row].area
	c.far.carried = min(c.far.carried, wedgePressure*area)
	c.force = normal.Len()
	c.grip.read(delta.Across(c.near.Normal), s.friction(row)*c.force, c.near.firmestGrip(area))
}

func (s *Solver) friction(row int) float32 {
	if s.Conditions.Slippery {
		return 0
	}
	return s.particles[row].friction
}
