package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	tuckDepth    = 0.08 // m below an opening to which the cloth under it is tucked in
	tuckHeight   = 0.02 // m above it
	tuckStrength = 10   // N, shared by all the tucked cloth
)

// tuckIn returns pins that hold the garments already worn close to the trunk, where a waistband or a strapless top will close
// over them. Its ends would otherwise sweep their fullness to the sides, and catch it in the seam.
func tuckIn(c *cut, outer hands, unsewn []bool, w *wearer) (pins []sim.Pin) {
	if outer.shoulders != nil || outer.levels == nil || !unsewn[outer.bearer] {
		return nil
	}
	level, view := outer.levels[0].Target.Y(), newFrontView(w.figure)
	for v, p := range c.cloth.Start[:outer.garment.Vertices.Start] {
		if p.Y() < level-tuckDepth || p.Y() > level+tuckHeight {
			continue
		}
		if skin := w.beside(p, layerRoom); view.of(skin).X() < view.trunk {
			pins = append(pins, sim.Pin{Vertex: int32(v), Target: skin, Speed: guideSpeed})
		}
	}
	for i := range pins {
		pins[i].Strength = tuckStrength / float32(len(pins))
	}
	return pins
}

// beside returns the point that is so far off the skin nearest to p.
func (w *wearer) beside(p mgl32.Vec3, room float32) mgl32.Vec3 {
	place := w.obstacle.Nearest(p)
	return p.Add(w.normalAt(place).Mul(room - place.Gap))
}
