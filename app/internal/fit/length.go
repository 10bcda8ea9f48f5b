package fit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// length is that of the cloth on the trunk, from top to hem. It adds up, level by level, how much flat cloth it takes to fall through each.
func (t tailor) length() float32 {
	const slab = 0.03 // m
	type level struct{ area, fall, low, high float32 }
	levels := map[int]*level{}
	for _, piece := range t.garment().Pieces {
		if !piece.OnTrunk() {
			continue
		}
		for _, corners := range t.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End] {
			a, b, c := t.Unlifted[corners[0]].Y(), t.Unlifted[corners[1]].Y(), t.Unlifted[corners[2]].Y()
			ab, ac := t.Outfit.Flat[corners[1]].Sub(t.Outfit.Flat[corners[0]]), t.Outfit.Flat[corners[2]].Sub(t.Outfit.Flat[corners[0]])
			at := int(math.Floor(float64((a + b + c) / 3 / slab)))
			if levels[at] == nil {
				levels[at] = &level{low: a, high: a}
			}
			l := levels[at]
			l.area += mgl32.Abs(ab[0]*ac[1] - ab[1]*ac[0])
			l.fall += ac.Mul(b - a).Sub(ab.Mul(c - a)).Len() // the slope of the height over the flat cloth, times that area
			l.low, l.high = min(l.low, a, b, c), max(l.high, a, b, c)
		}
	}
	var length float64
	for at, l := range levels {
		from, to := float32(at)*slab, float32(at+1)*slab
		if levels[at-1] == nil {
			from = l.low
		}
		if levels[at+1] == nil {
			to = l.high
		}
		length += math.Round(1e6 * float64((to-from)*l.area/max(l.fall, l.area/4))) // whole numbers add up alike in any order
	}
	return float32(length / 1e6)
}
