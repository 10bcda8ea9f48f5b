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
	shakingSteps   = 60
	shakenShear    = 2 // N/m

	sewingDrag    = 25 // 1/s; keeps the middle of a piece behind its edges, or front and back would glide through each other
	smoothingDrag = 4  // 1/s
)

// stage is how far the garments are on.
type stage int

const (
	closingSeams  stage = iota // weightless and starched
	roundingOut                // welded, and still starched, so that the new seams open flat
	shakingOut                 // only after handling: starched, and slack in shear, so that knots spring open
	smoothingDown              // in the real fabric, without friction, so that no hem stays caught on a hip
	dressed
)

// dresser puts the garments on.
type dresser struct {
	cut    *cut
	wearer *wearer

	stage     stage
	steps     int // in this stage
	materials []sim.Material
	shoulders []sim.Pin // lead shoulder seams over the shoulders until they are closed
	ridges    []sim.Pin // then keep them on top of the shoulders
	levels    []sim.Pin // hold waists and strapless tops at their level
	hovers    []sim.Pin // hold any other garment at the height where it is

	leastGap float32 // m
	stalled  int     // steps since it last shrank
}

// newDresser may move the cut's starting places.
func newDresser(c *cut, w *wearer) dresser {
	d := dresser{cut: c, wearer: w, materials: c.cloth.Materials, leastGap: math.MaxFloat32}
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
	if d.stage >= smoothingDown {
		return d.materials
	}
	starched := slices.Clone(d.materials)
	for i := range starched {
		m := &starched[i]
		rigidity := m.Density * sim.StillAir().Gravity * starchedLength * starchedLength * starchedLength
		m.BendWarp, m.BendWeft = max(m.BendWarp, rigidity), max(m.BendWeft, rigidity)
		if d.stage == shakingOut {
			m.Shear = min(m.Shear, shakenShear)
		}
	}
	return starched
}

// conditions returns those for the next step, given the drag to use once the garments are on.
func (d *dresser) conditions(drag float32) sim.Conditions {
	c := sim.StillAir()
	c.Drag, c.Floor = drag, d.welded() // pieces may start below the floor
	if !d.done() {
		c.Drag, c.Slippery = smoothingDrag, d.stage != shakingOut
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
	case roundingOut, smoothingDown:
		return slices.Concat(d.ridges, d.levels, d.hovers)
	}
	return nil
}

// freshen shakes out cloth that has been handled, and smooths it down again. A mesh cannot wrinkle
// as finely as cloth, so creases from a pull would lock, and friction would keep the strain of an earlier fabric.
func (d *dresser) freshen(solver *sim.Solver) {
	if d.stage > roundingOut {
		d.stage, d.steps = shakingOut, 0
	}
	must(solver.SetMaterials(d.handled()))
}

// follow takes stock after a step, and moves on to the next stage when this one has done its work.
func (d *dresser) follow(solver *sim.Solver) {
	d.steps++
	switch {
	case d.stage == closingSeams && d.closed(solver.SeamGap()):
		d.stage, d.steps = roundingOut, 0
		solver.Weld()
		holdInPlace(solver, d.hovers)
	case d.stage == shakingOut && d.steps >= shakingSteps:
		holdInPlace(solver, d.ridges, d.hovers)
		d.smoothDown(solver)
	case d.stage == roundingOut && d.steps >= roundingSteps:
		d.smoothDown(solver)
	case d.stage == smoothingDown && d.steps >= smoothingSteps:
		d.stage = dressed
	}
}

// smoothDown lets go of the waist of a garment that has shoulders to hang from. Friction would later keep it
// wherever it had been held, and the shoulders would read too light. Any other is brought to the body as it is now.
func (d *dresser) smoothDown(solver *sim.Solver) {
	d.stage, d.steps = smoothingDown, 0
	d.levels = slices.DeleteFunc(levelGuides(d.cut, d.wearer.figure.Measurements), func(level sim.Pin) bool {
		return d.cut.outfit.garmentOf(level.Vertex).heldBy(d.shoulders)
	})
	must(solver.SetMaterials(d.handled()))
}

// holdInPlace aims guides at where their vertices are now.
func holdInPlace(solver *sim.Solver, sets ...[]sim.Pin) {
	points := solver.Points(nil)
	for _, guides := range sets {
		for i := range guides {
			guides[i].Target = points[guides[i].Vertex]
		}
	}
}

func (d *dresser) closed(gap float32) bool {
	if d.stalled++; gap < d.leastGap-closedGap {
		d.leastGap, d.stalled = gap, 0
	}
	return gap < closedGap || d.stalled > patienceSteps || d.steps > longestSewing
}
