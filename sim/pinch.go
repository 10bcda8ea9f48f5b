package sim

import (
	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Where two parts of a body overlap, no place is outside both. Flesh would flatten there, so the walls yield rather than fight.
const (
	pinchCosine = -0.9 // two walls whose normals are less alike than this face each other
	// A wedge keeps cloth out of an overlap until the farther wall bears wedgePressure.
	// Inside the overlap a wall bears buriedPressure at most: enough to lay slack cloth on it, and too little to stretch any.
	wedgePressure  = 5e3 // Pa
	buriedPressure = 20  // Pa
	mostChanges    = 10

	// At the rim of an overlap, buried and bare walls take turns at being nearest. For this far, m, all go on yielding.
	rimWidth = 5e-3

	toeRoom = 3e-3 // m; a sole this near the floor stands on it
)

// opposes reports whether a wall presses straight against another.
func (w *wall) opposes(other *wall) bool {
	return w.force > 0 && w.Normal.Dot(other.Normal) < pinchCosine
}

// watchCover finds out whether a vertex's nearest wall lies inside another part of the obstacle.
// That may take a ray, so a vertex with no sign of a pinch waits for its turn.
func (s *Solver) watchCover(c *contact, w *watched, p vec.V, turn bool) {
	switch {
	case c.near.isFloor:
		c.uncover()
	case c.covered || c.touches && c.far.opposes(&c.near) || turn && c.free.Radius < partingGap:
		cover := s.obstacle.surface.CoverOf(c.near.Triangle)
		if cover == collide.Buried {
			w.buriedAt = p
		} else if c.buried && !s.obstacle.moved && p.Sub(w.buriedAt).Len() < rimWidth {
			return
		}
		if c.covered, c.buried = true, cover == collide.Buried; cover == collide.Bare {
			c.uncover()
		}
	}
}

func (c *contact) uncover() { c.covered, c.buried, c.changes = false, false, 0 }

// yielding returns the force of a buried wall on so much cloth, and makes the wall just so stiff that it bears no more than it may.
// It pulls as well as pushes, because what lies in front of it is the inside of the other part.
// Its strength halves each time the vertex changes sides, or the two would bat it to and fro for ever.
func (c *contact) yielding(area float32) vec.V {
	w, most := &c.near, buriedPressure/float32(int(1)<<c.changes)
	w.carried, w.stiffness = 0, min(skinStiffness, most/max(vec.Abs(w.Gap), 1e-9))*area
	return w.Normal.Scale(-w.stiffness * w.Gap)
}

// readYielding is wall.read for a buried wall, whose force may be negative.
func (c *contact) readYielding(delta vec.V) (force vec.V) {
	w := &c.near
	w.force = -w.stiffness * (w.Gap + w.Normal.Dot(delta))
	return w.Normal.Scale(w.force)
}

// besideSole takes the wall nearest to a point on the floor. Just inside the edge of a sole that stands there,
// that is the sole's underside, and cloth would slip beneath it. The wall found a little higher up is the one to keep it out.
func (s *Solver) besideSole(p vec.V, hit collide.Hit) collide.Hit {
	if rise := s.obstacle.floorHeight() + toeRoom - p.Y; rise > 0 && hit.Normal.Y < pinchCosine && hit.Gap < toeRoom {
		if side := s.obstacle.surface.Wall(p.Add(vec.V{Y: rise}), hit.Triangle, farOff); side.Normal.Y > pinchCosine {
			side.Gap -= side.Normal.Y * rise
			return side
		}
	}
	return hit
}

// bearings returns a vertex's forces from the obstacle and from the floor, N,
// less what a pinch between the two adds to both: that is the wearer's weight, and not the cloth's.
func (c *contact) bearings() (obstacle, floor vec.V) {
	for _, w := range [2]*wall{&c.near, &c.far} {
		if w.isFloor {
			floor = floor.Along(w.Normal, w.force)
		} else {
			obstacle = obstacle.Along(w.Normal, w.force)
		}
	}
	shared := max(0, min(floor.Y, -obstacle.Y))
	obstacle.Y, floor.Y = obstacle.Y+shared, floor.Y-shared
	return obstacle, floor
}
