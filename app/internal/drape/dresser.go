package drape

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	closedGap = 0.002 // m; seams this near to closed are welded
	// Seams that have come no nearer for this long are as closed as they will get, and are welded as they are.
	patienceSteps = 20
	longestSewing = 300 // steps
)

const (
	starchedLength = 0.06 // m; the bending length of cloth while it is sewn, that of thin card
	roundingSteps  = 15
	smoothingSteps = 30

	sewingDrag    = 25 // 1/s; keeps the middle of a piece behind its edges, or front and back would glide through each other
	smoothingDrag = 4  // 1/s
)

// stage is how far the garments are on.
type stage int

const (
	closingSeams  stage = iota // weightless and starched
	roundingOut                // welded, and still starched, so that the new seams open flat
	smoothingDown              // in the real fabric, without friction, so that no hem stays caught on a hip
	dressed
)

// dresser puts the garments on.
type dresser struct {
	stage     stage
	steps     int // in this stage
	materials []sim.Material
	shoulders []sim.Pin // lead shoulder seams over the shoulders until they are closed
	ridges    []sim.Pin // then keep them on top of the shoulders
	levels    []sim.Pin // hold waists and strapless tops at their level until the garments are on
	hovers    []sim.Pin // hold any other garment as high as it was sewn, until then

	leastGap float32 // m
	stalled  int     // steps since it last shrank
}

// newDresser may move the cut's starting places.
func newDresser(c *cut, w *wearer) dresser {
	d := dresser{materials: c.cloth.Materials, leastGap: math.MaxFloat32}
	d.shoulders, d.ridges = leadOverShoulders(c, w.obstacle)
	d.levels = levelGuides(c, w.figure.Measurements)
	d.hovers = hoverGuides(c, slices.Concat(d.shoulders, d.levels))
	c.cloth.Materials = d.handled()
	return d
}

func (d *dresser) welded() bool { return d.stage > closingSeams }
func (d *dresser) done() bool   { return d.stage == dressed }

// handled returns the materials as the solver should have them at this stage. Limp, weightless cloth
// crumples as its edges are pulled, and some crumples never fall out. Starched, it curves round the body like paper.
func (d *dresser) handled() []sim.Material {
	if d.stage > roundingOut {
		return d.materials
	}
	starched := slices.Clone(d.materials)
	for i := range starched {
		m := &starched[i]
		rigidity := m.Density * sim.StillAir().Gravity * starchedLength * starchedLength * starchedLength
		m.BendWarp, m.BendWeft = max(m.BendWarp, rigidity), max(m.BendWeft, rigidity)
	}
	return starched
}

// conditions returns those for the next step, given the drag to use once the garments are on.
func (d *dresser) conditions(drag float32) sim.Conditions {
	c := sim.StillAir()
	c.Drag, c.Floor = drag, d.welded() // pieces may start below the floor
	if !d.done() {
		c.Drag, c.Slippery = smoothingDrag, true
	}
	if !d.welded() {
		c.Gravity, c.Drag = 0, sewingDrag
	}
	return c
}

func (d *dresser) guides() []sim.Pin {
	switch d.stage {
	case closingSeams:
		return slices.Concat(d.shoulders, d.levels)
	case dressed:
		return nil
	}
	return slices.Concat(d.ridges, d.levels, d.hovers)
}

// follow takes stock after a step, and moves on to the next stage when this one has done its work.
func (d *dresser) follow(solver *sim.Solver) {
	d.steps++
	switch {
	case d.stage == closingSeams && d.closed(solver.SeamGap()):
		d.next()
		solver.Weld()
		points := solver.Points(nil)
		for i, hover := range d.hovers {
			d.hovers[i].Target = points[hover.Vertex]
		}
	case d.stage == roundingOut && d.steps >= roundingSteps:
		d.next()
		must(solver.SetMaterials(d.handled()))
	case d.stage == smoothingDown && d.steps >= smoothingSteps:
		d.next()
	}
}

func (d *dresser) next() { d.stage, d.steps = d.stage+1, 0 }

func (d *dresser) closed(gap float32) bool {
	if d.stalled++; gap < d.leastGap-closedGap {
		d.leastGap, d.stalled = gap, 0
	}
	return gap < closedGap || d.stalled > patienceSteps || d.steps > longestSewing
}
