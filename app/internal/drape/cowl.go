package drape

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim"
)

// arrangeCowls returns pins that draw the middle of each cowl down against the body, as a dresser's hand would. Left alone, it would crumple at the throat.
// A cowl is a straight free edge that is much longer than the way between the shoulders that it hangs from.
func arrangeCowls(c *cut, garment Garment, w *wearer) (guides []sim.Pin) {
	const straight, slack, narrowest, strength = 0.95, 1.35, 0.12, 0.3 // shares, m and N
	m, sewn := w.figure.Measurements, make([]bool, len(c.cloth.Flat))
	if m == nil || w.figure.Posed {
		return nil
	}
	for _, ends := range c.cloth.Stitches {
		sewn[ends[0]], sewn[ends[1]] = true, true
	}
	for _, piece := range garment.Pieces {
		for _, edge := range c.outfit.outlineOf(piece, sewn) {
			var length float32
			for i, v := range edge.Path[1:] {
				length += c.cloth.Flat[v].Sub(c.cloth.Flat[edge.Path[i]]).Len()
			}
			first, middle, last := edge.Path[0], edge.Path[len(edge.Path)/2], edge.Path[len(edge.Path)-1]
			from, to := c.cloth.Start[first], c.cloth.Start[last]
			span := mgl32.Abs(from.X() - to.X())
			if edge.Sewn || !piece.OnTrunk() || c.cloth.Flat[first].Sub(c.cloth.Flat[last]).Len() < straight*length ||
				span < narrowest || length < slack*span || min(from.Y(), to.Y()) < m.ArmpitHeight {
				continue
			}
			drop := 0.75 * float32(math.Sqrt(float64(length*length-span*span))) / 2 // for it lies over the chest, and not straight down
			low := mgl32.Vec3{(from.X() + to.X()) / 2, from.Y() - drop, m.FrontZ}
			if c.cloth.Start[middle].Z() < from.Z() {
				low[2] = m.BackZ
			}
			target := w.beside(low, 2*layerRoom)
			guides = append(guides, sim.Pin{Vertex: middle, Target: mgl32.Vec3{low.X(), low.Y(), target.Z()}, Strength: strength, Speed: guideSpeed})
		}
	}
	return guides
}
