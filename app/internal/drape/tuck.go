package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	tuckDepth    = 0.25 // m below an opening to which the cloth under it is tucked in
	tuckHeight   = 0.02 // m above it
	beltReach    = 0.04 // m above and below the middle of a belt
	tuckHold     = 100  // Pa
	beltStrength = 4    // N, shared by all of a belt
)

// tuckIn returns pins that hold the cloth already worn close to the trunk, where a waistband, a belt or a strapless top will close
// over it. Its ends would otherwise sweep the fullness to the sides, and catch it in the seam.
func tuckIn(c *cut, outer hands, unsewn []bool, w *wearer) (pins []sim.Pin) {
	var under int // vertices
	var low, high float32
	switch {
	case outer.shoulders == nil && outer.levels != nil && unsewn[outer.bearer]:
		level := outer.levels[0].Target.Y()
		under, low, high = outer.garment.Vertices.Start, level-tuckDepth, level+tuckHeight
	case outer.belt != nil && unsewn[outer.belt[0].Vertex]:
		waist := w.figure.Measurements.WaistHeight
		under, low, high = outer.garment.Vertices.End, waist-beltReach, waist+beltReach
	default:
		return nil
	}
	view := newFrontView(w.figure)
	for v, p := range c.cloth.Start[:under] {
		if unsewn[v] || p.Y() < low || p.Y() > high {
			continue
		}
		if skin := w.beside(p, layerRoom); view.of(skin).X() < view.trunk {
			pins = append(pins, sim.Pin{Vertex: int32(v), Target: skin, Speed: guideSpeed, Strength: tuckHold * c.spacing * c.spacing})
		}
	}
	return pins
}

// keepBeltLevel returns pins that keep a garment's belt at the waist while there is no friction.
func keepBeltLevel(c *cut, garment Garment, figure *Figure) (pins []sim.Pin) {
	for _, piece := range garment.Pieces {
		for v := piece.Vertices.Start; piece.Part == beltPart && v < piece.Vertices.End; v++ {
			pins = append(pins, sim.Pin{Vertex: int32(v), Target: up.Mul(figure.Measurements.WaistHeight + c.cloth.Flat[v].Y()), Axis: up, Speed: guideSpeed})
		}
	}
	return sharing(beltStrength, pins)
}

// keepBandUpright returns pins that hold all of a narrow band below its levelled edge. A skirt that is drawn
// up to it would otherwise overshoot, and turn it down inside.
func keepBandUpright(c *cut, garment Garment, levels []sim.Pin) (pins []sim.Pin) {
	const widestBand = 0.1 // m
	for _, piece := range garment.Pieces {
		low, high := geom.Bounds(c.cloth.Start[piece.Vertices.Start:piece.Vertices.End])
		at := slices.IndexFunc(levels, func(p sim.Pin) bool { return piece.Vertices.holds(int(p.Vertex)) })
		if at < 0 || high.Y()-low.Y() > widestBand {
			continue
		}
		rise := levels[at].Target.Sub(c.cloth.Start[levels[at].Vertex])
		for v := piece.Vertices.Start; v < piece.Vertices.End; v++ {
			pins = append(pins, sim.Pin{Vertex: int32(v), Target: c.cloth.Start[v].Add(rise), Axis: up, Speed: guideSpeed})
		}
	}
	return sharing(guideStrength, pins)
}

// sharing divides a strength among pins.
func sharing(strength float32, pins []sim.Pin) []sim.Pin {
	for i := range pins {
		pins[i].Strength = strength / float32(len(pins))
	}
	return pins
}

// beside returns the point that is so far off the skin nearest to p.
func (w *wearer) beside(p mgl32.Vec3, room float32) mgl32.Vec3 {
	place := w.obstacle.Nearest(p)
	return p.Add(w.normalAt(place).Mul(room - place.Gap))
}
