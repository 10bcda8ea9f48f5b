package drape

import "github.com/pintuck-cloth/pintuck/sim"

// standing returns the wearer in the stance and the place in which it is dressed, and as far along its course.
func (w *wearer) standing() *wearer {
	if !w.figure.Posed {
		return w
	}
	if w.twin == nil || w.twin.body != w.body {
		w.twin = w.movedBy(newMover(w.body.Rig, w.mover.course))
	}
	w.twin.mover.course, w.twin.mover.at, w.twin.mover.due = w.mover.course, w.mover.at, true
	return w.twin
}

// arrivedAt returns a new wearer as it will be in its pose, or at a time in its motion.
func (w *wearer) arrivedAt(seconds float64) *wearer {
	m := w.mover
	m.at, m.due = seconds, m.due || seconds != m.at
	if !m.arrive() {
		return w
	}
	return w.movedBy(m)
}

// movedBy returns another wearer of the same body, in a mover's stance.
func (w *wearer) movedBy(m mover) *wearer {
	skin := w.body.Rig.Mesh(m.stance)
	obstacle, err := sim.NewObstacle(skin.Points, skin.Triangles)
	must(err)
	moved := &wearer{body: w.body, obstacle: obstacle, mover: m}
	moved.show(skin.Points)
	return moved
}
