package drape

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/sim"
)

// leadingSteps is how long a full skirt's seams are held under the arms: enough to close them from half a metre apart.
const leadingSteps = 30

// hands is the pins with which a dresser guides one garment. Each acts along one direction only.
type hands struct {
	garment Garment
	bearer  int32 // a vertex of the piece that it hangs from

	props     []sim.Pin // keep all of it as high as it is
	shoulders []sim.Pin // lead shoulder seams over the shoulders until they are closed
	ridges    []sim.Pin // then keep them on top of the shoulders
	straps    []sim.Pin // and from sliding down the arms
	hood      []sim.Pin
	cowls     []sim.Pin
	underArms []sim.Pin
	band      []sim.Pin // keep a waistband upright while it is sewn
	belt      []sim.Pin
	levels    []sim.Pin // hold waists and strapless tops at their level
}

// takeHold moves a garment's flat pieces to where their seams can close round the body.
func takeHold(c *cut, garment Garment, w *wearer) hands {
	h := hands{garment: garment, props: propsOf(c, garment)}
	skirt := skirtOf(c, garment, w.figure)
	hood, shoulders := topSeams(c, garment, skirt, w.figure.Measurements)
	h.shoulders, h.ridges = leadOverShoulders(c, garment, shoulders, w.obstacle)
	for _, ridge := range h.ridges {
		if m := w.figure.Measurements; m != nil && mgl32.Abs(ridge.Target.X()-m.Centre.X()) < m.ShoulderWidth/2 {
			ridge.Axis = ridge.Axis.Cross(up)
			h.straps = append(h.straps, ridge)
		}
	}
	h.hood, h.underArms = keepHoodUp(c, hood), leadUnderArms(c, skirt, w.figure)
	h.belt = keepBeltLevel(c, garment, w.figure)
	h.findLevels(c, w.figure, true)
	h.band = keepBandUpright(c, garment, h.levels)
	h.bearer = int32(garment.Vertices.Start)
	switch {
	case h.ridges != nil:
		h.bearer = h.ridges[0].Vertex
	case h.levels != nil:
		h.bearer = slices.MaxFunc(h.levels, func(a, b sim.Pin) int {
			return cmp.Compare(c.cloth.Start[a.Vertex].Y(), c.cloth.Start[b.Vertex].Y())
		}).Vertex
	}
	return h
}

// findLevels aims at the body as it is now. A garment that has shoulders to hang from may be let go at a waist seam:
// friction would later keep that wherever it had been held, and the shoulders would read too light.
func (h *hands) findLevels(c *cut, figure *Figure, holdSeams bool) {
	m := figure.Measurements
	if m == nil {
		return
	}
	waist, opening := levelGuides(c, h.garment, pattern.Waist, m.WaistHeight)
	h.levels, _ = levelGuides(c, h.garment, pattern.StraplessTop, m.ArmpitHeight)
	if opening || holdSeams || h.shoulders == nil {
		h.levels = append(h.levels, waist...)
	}
}

// whileSewn returns the pins for a step in which the garment's seams are closing.
func (h *hands) whileSewn(step int) []sim.Pin {
	pins := slices.Concat(h.shoulders, h.hood, h.band, h.belt, h.levels)
	if step < leadingSteps {
		pins = append(pins, h.underArms...)
	}
	return pins
}

// whileSmoothed returns the pins that keep the sewn garment on while there is no friction.
func (h *hands) whileSmoothed() []sim.Pin {
	if h.ridges == nil && h.levels == nil {
		return slices.Concat(h.props, h.cowls)
	}
	return slices.Concat(h.ridges, h.straps, h.hood, h.cowls, h.belt, h.levels)
}

// keep aims the pins that have no place of their own at where the sewn garment is.
// Shoulder seams go back to where they were first set, so that handling does not change the pressure there.
func (h *hands) keep(points []mgl32.Vec3) { holdInPlace(points, h.props, h.hood) }

// holdInPlace aims guides at where their vertices are.
func holdInPlace(points []mgl32.Vec3, sets ...[]sim.Pin) {
	for _, guides := range sets {
		for i := range guides {
			guides[i].Target = points[guides[i].Vertex]
		}
	}
}

// guides returns the pins for the next step. There may be one for every vertex, so the next call reuses their memory.
func (d *dresser) guides() []sim.Pin {
	pins := d.guiding[:0]
	for _, h := range d.hands {
		switch {
		case d.stage == closingSeams:
			pins = append(pins, d.whileSewn(h)...)
		case d.stage == takingTheLoad, d.stage == shakingOut, d.stage == dressed:
		case d.stage == beddingIn, d.wearer.figure.Posed:
			pins = append(pins, h.props...)
		default:
			pins = append(pins, h.whileSmoothed()...)
		}
	}
	if d.steady != nil {
		pins = append(slices.DeleteFunc(pins, func(p sim.Pin) bool { return !d.unsewn[p.Vertex] }), d.steady...)
	}
	if d.stage == closingSeams {
		pins = append(pins, d.tucks...)
	}
	if d.stage == beddingIn {
		for i := range pins {
			pins[i].Strength *= 1 - float32(d.steps)/beddingSteps
		}
	}
	d.guiding = pins
	return pins
}

// whileSewn leads a garment's new pieces, and props up the others.
func (d *dresser) whileSewn(h hands) []sim.Pin {
	worn := slices.Clone(h.props)
	if h.shoulders == nil { // with no friction, tight leggings would squeeze themselves off the legs
		worn = append(worn, h.levels...)
	}
	return append(
		slices.DeleteFunc(h.whileSewn(d.steps), func(p sim.Pin) bool { return !d.unsewn[p.Vertex] }),
		slices.DeleteFunc(worn, func(p sim.Pin) bool { return d.unsewn[p.Vertex] })...)
}
