package drape

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/sim"
)

// steadyHold is how firmly cloth is kept in its drape while other pieces are sewn to it, Pa. It stands in for friction.
const steadyHold = 150

// steadyPins keep the pieces that have not changed as they lie, except beside those that have.
// There are none if nothing has changed, or if a garment has to be hung from the body anew.
func steadyPins(c *cut, l laying, all []hands) (pins []sim.Pin) {
	loose := l.marks(c.outfit, progress.loose)
	if !slices.Contains(loose, true) || slices.ContainsFunc(all, func(h hands) bool { return loose[h.bearer] }) {
		return nil
	}
	busy := shadow{}
	for v := range loose {
		if loose[v] {
			busy.with(c.cloth.Start[v : v+1])
		}
	}
	for v, p := range c.cloth.Start {
		if !busy.near(p) {
			pins = append(pins, sim.Pin{Vertex: int32(v), Target: p, Strength: steadyHold * c.spacing * c.spacing, Speed: guideSpeed})
		}
	}
	return pins
}
