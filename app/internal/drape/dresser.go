package drape

import (
	"math"

	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	closedGap = 0.002 // m; seams this near to closed are welded
	// Seams that have come no nearer for this long are as closed as they will get, and are welded as they are.
	patienceSteps = 20
	longestSewing = 300 // steps

	smoothingSteps = 30 // under gravity but without friction, so that no hem stays caught on a hip
	dressingDrag   = 10 // 1/s
)

// dresser puts the garments on: it closes the seams in weightless air, welds them, and smooths the cloth down.
type dresser struct {
	guides []sim.Pin // hold waists and strapless tops at their level until the garments are on

	sewn, stalled int     // steps
	leastGap      float32 // m
	smoothed      int     // steps since the weld; -1 before it
}

// newDresser may move the cut's starting places.
func newDresser(c *cut, w *wearer) dresser {
	liftOverShoulders(c, w.obstacle)
	return dresser{guides: levelGuides(c, w.figure.Measurements), leastGap: math.MaxFloat32, smoothed: -1}
}

func (d *dresser) welded() bool { return d.smoothed >= 0 }
func (d *dresser) done() bool   { return d.smoothed >= smoothingSteps }

// conditions returns those for the next step, given the drag to use once the garments are on.
func (d *dresser) conditions(drag float32) sim.Conditions {
	c := sim.StillAir()
	c.Drag, c.Floor = drag, d.welded() // pieces may start below the floor
	if !d.done() {
		c.Drag, c.Slippery = dressingDrag, true
	}
	if !d.welded() {
		c.Gravity = 0
	}
	return c
}

// follow takes stock after a step.
func (d *dresser) follow(solver *sim.Solver) {
	if d.welded() {
		if d.smoothed++; d.done() {
			d.guides = nil
		}
		return
	}
	d.sewn++
	d.stalled++
	gap := solver.SeamGap()
	if gap < d.leastGap-closedGap {
		d.leastGap, d.stalled = gap, 0
	}
	if gap < closedGap || d.stalled > patienceSteps || d.sewn > longestSewing {
		solver.Weld()
		d.smoothed = 0
	}
}
