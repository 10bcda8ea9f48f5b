package drape

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	closedGap = 0.008 // m; seams this near to closed are welded
	// Seams that have not gained leastGain, m, in patienceSteps are as closed as they will get.
	leastGain     = 0.003
	patienceSteps = 12
	longestSewing = 300 // steps
)

const (
	starchedLength = 0.06 // m; the bending length of cloth while it is sewn, that of thin card
	roundingSteps  = 15
	smoothingSteps = 30
	beddingSteps   = 20
	loadingSteps   = 30
	shakingSteps   = 60
	shakenShear    = 2 // N/m

	sewingDrag    = 25 // 1/s; keeps the middle of a piece behind its edges, or front and back would glide through each other
	smoothingDrag = 10 // 1/s; in less, a sleeve flops over and a knit bounces down past the hips
	shakingDrag   = 4  // 1/s
)

// stage is how far the garments are on.
type stage int

const (
	closingSeams  stage = iota // weightless and starched
	roundingOut                // welded, and still starched, so that the new seams open flat
	beddingIn                  // only on a new mesh: held up until its yarns and contacts have taken up the load
	takingTheLoad              // only for cloth that had been at rest: held still until its forces are as they were
	shakingOut                 // only after handling: starched, and slack in shear, so that knots spring open
	smoothingDown              // in the real fabric, without friction, so that no hem stays caught on a hip
	dressed
)

// dresser sees one round of dressing through.
type dresser struct {
	cut    *cut
	wearer *wearer
	laid   laying  // as the round began
	unsewn []bool  // per vertex, as the round began
	hands  []hands // per garment
	tucks  []sim.Pin
	steady []sim.Pin // keep the rest of the cloth in its drape while only some pieces are put on

	guiding []sim.Pin // in the last step

	stage      stage
	steps      int  // in this stage
	on         bool // the garments have been put on, though they may be being freshened or altered
	laidDown   bool // this round's pieces have all found their places
	keepsFolds bool // the cloth sets while it takes the load, for it is meant to stay as it is

	leastGap float32 // m
	stalled  int     // steps since it last shrank
}

// newDresser sets the cut's starting places: the pieces that are laid stay so, and any others hang outside them.
func newDresser(c *cut, w *wearer, l laying) dresser {
	d := dresser{cut: c, wearer: w, laid: l, unsewn: l.marks(c.outfit, func(p progress) bool { return p.unsewn }), leastGap: math.MaxFloat32}
	for _, garment := range c.outfit.Garments {
		d.hands = append(d.hands, takeHold(c, garment, w.standing()))
	}
	if !l.sewsNothing() {
		hangClear(c, l, w.obstacle)
	}
	l.each(c.outfit, func(piece Piece, laid *laidPiece) { copy(c.cloth.Start[piece.Vertices.Start:], laid.points) })
	c.pinchPleats()
	open := d.keepSeams()
	for _, h := range d.hands {
		h.keep(c.cloth.Start)
	}
	if !l.sewsNothing() {
		d.tucks = tuckIn(c, d.hands[l.firstUnsewn()], d.unsewn, w)
	}
	d.steady = steadyPins(c, l, d.hands)
	d.keepsFolds = d.steady != nil
	switch {
	case open:
	case slices.Contains(l.marks(c.outfit, progress.loose), true):
		d.reachSmoothing()
	case slices.ContainsFunc(slices.Concat(l...), func(p laidPiece) bool { return p.remeshed }):
		d.stage = beddingIn
	default:
		d.stage = takingTheLoad
	}
	c.cloth.Materials = d.handled()
	return d
}

// progressOf tells how far one of a garment's pieces is now.
func (d *dresser) progressOf(layer, piece int) progress {
	switch p := d.laid[layer][piece].progress; {
	case d.laidDown:
		return progress{}
	case p.unsewn && d.welded():
		return misfitting
	default:
		return p
	}
}

func (d *dresser) welded() bool { return d.stage > closingSeams }
func (d *dresser) done() bool   { return d.stage == dressed }

// handled returns the materials as the solver should have them at this stage. Limp, weightless cloth
// crumples as its edges are pulled, and some crumples never fall out. Starched, it curves round the body like paper.
func (d *dresser) handled() []sim.Material {
	materials := d.cut.outfit.materials()
	for i, laid := range slices.Concat(d.laid...) {
		if d.stage != shakingOut && (d.stage > roundingOut || !laid.unsewn) {
			continue
		}
		m := &materials[i]
		rigidity := m.Density * sim.StillAir().Gravity * starchedLength * starchedLength * starchedLength
		m.BendWarp, m.BendWeft = max(m.BendWarp, rigidity), max(m.BendWeft, rigidity)
		if d.stage == shakingOut {
			m.Shear = min(m.Shear, shakenShear)
		}
	}
	return materials
}

// conditions returns those for the next step, given the drag to use once the garments are on.
func (d *dresser) conditions(drag float32) sim.Conditions {
	c := sim.StillAir()
	c.Drag, c.Floor = drag, d.welded() // pieces may start below the floor
	switch d.stage {
	case closingSeams:
		c.Gravity, c.Drag, c.Slippery = 0, sewingDrag, true
	case roundingOut, smoothingDown:
		c.Drag, c.Slippery = smoothingDrag, true
	case shakingOut:
		c.Drag = shakingDrag
	case beddingIn:
		c.Drag = sewingDrag
	case takingTheLoad:
		c.Held = true
	}
	return c
}

// freshen shakes out cloth that has been handled, and smooths it down again. A mesh cannot wrinkle
// as finely as cloth, so creases from a pull would lock, and friction would keep the strain of an earlier fabric.
func (d *dresser) freshen(solver *sim.Solver) {
	if d.stage > roundingOut {
		d.stage, d.steps, d.steady = shakingOut, 0, nil
	}
	must(solver.SetMaterials(d.handled()))
}

// follow takes stock after a step, and moves on to the next stage when this one has done its work.
func (d *dresser) follow(solver *sim.Solver) {
	d.steps++
	switch {
	case d.stage == closingSeams:
		if d.stalled++; solver.SeamGap() < d.leastGap-leastGain {
			d.leastGap, d.stalled = solver.SeamGap(), 0
		}
	case d.stage == shakingOut && d.steps >= shakingSteps:
		for _, h := range d.hands {
			h.keep(solver.Points(nil))
		}
		d.smoothDown(solver)
	case d.stage == roundingOut && d.steps >= roundingSteps:
		d.smoothDown(solver)
	case d.stage == smoothingDown && d.steps >= smoothingSteps && d.steady != nil:
		d.stage, d.steps, d.steady = takingTheLoad, 0, nil
	case d.stage == smoothingDown && d.steps >= smoothingSteps, d.stage == beddingIn && d.steps >= beddingSteps,
		d.stage == takingTheLoad && d.steps >= loadingSteps:
		d.letGo()
	}
}

func (d *dresser) letGo() { d.stage, d.steps, d.steady, d.on, d.laidDown = dressed, 0, nil, true, true }

// leaveOff stops freshening, for a body that is about to move.
func (d *dresser) leaveOff(solver *sim.Solver) {
	if !d.done() {
		d.letGo()
		must(solver.SetMaterials(d.handled()))
	}
}

func (d *dresser) seamsClosed() bool {
	return d.stage == closingSeams && (d.leastGap < closedGap || d.stalled > patienceSteps || d.steps > longestSewing)
}

// weld returns the cut as the solver has it, with its seams made permanent.
func (d *dresser) weld(solver *sim.Solver) *cut {
	c := d.cut
	d.stage, d.steps = roundingOut, 0
	c.cloth.Start, c.cloth.Materials = solver.Points(nil), d.handled()
	c.weld(func([2]int32) bool { return true }, d.wearer)
	for i, h := range d.hands {
		if d.unsewn[h.bearer] {
			d.hands[i].cowls = arrangeCowls(c, h.garment, d.wearer)
		}
		if d.unsewn[h.bearer] || d.steady != nil {
			holdInPlace(c.cloth.Start, h.props)
		}
	}
	return c
}

func (d *dresser) smoothDown(solver *sim.Solver) {
	d.reachSmoothing()
	must(solver.SetMaterials(d.handled()))
}

func (d *dresser) reachSmoothing() {
	d.stage, d.steps = smoothingDown, 0
	for i := range d.hands {
		d.hands[i].findLevels(d.cut, d.wearer.figure, false)
	}
}
