package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// A stitch has the body in its way if its middle is this far inside, m, and its ends lie
// on skin that faces opposite ways. In a garment that is merely tight, it skims the surface.
const (
	blockedDepth  = 0.005
	blockedCosine = -0.3
)

const (
	// A stitch between carried pieces counts as closed up to this length, m, or one and a half spacings.
	widestMend = 0.03
	// The cloth within about this distance is drawn along as such a stitch is closed, m.
	mendReach = 0.03
)

// weld marks as sewn the stitches that are closed, as they lie at the cut's start, and returns the others.
// It takes out any that would be welded through the body.
func (c *cut) weld(closed func(ends [2]int32) bool, body *wearer) (open [][2]int32) {
	start, outfit := c.cloth.Start, *c.outfit
	var sewn [][2]int32
	outfit.Stitches = slices.DeleteFunc(slices.Clone(outfit.Stitches), func(ends [2]int32) (blocked bool) {
		switch {
		case !closed(ends):
			open = append(open, ends)
		case body.liesBetween(start[ends[0]], start[ends[1]]):
			outfit.Unsewn, blocked = outfit.Unsewn+1, true
		default:
			sewn = append(sewn, ends)
		}
		return blocked
	})
	c.cloth.Stitches, c.cloth.Sewn = slices.Concat(sewn, open), len(sewn)
	if outfit.Unsewn > c.outfit.Unsewn {
		c.outfit = &outfit
	}
	return open
}

func (w *wearer) liesBetween(a, b mgl32.Vec3) bool {
	return a.Sub(b).Len() > 2*blockedDepth && w.obstacle.Nearest(a.Add(b).Mul(0.5)).Gap < -blockedDepth &&
		w.normalAt(w.obstacle.Nearest(a)).Dot(w.normalAt(w.obstacle.Nearest(b))) < blockedCosine
}

// mend brings the ends of the sewn stitches together, with the cloth beside them. The solver would move the ends alone,
// and might turn their triangles over.
func (c *cut) mend(body *wearer) {
	const slight = 0.002 // m
	start, flat := c.cloth.Start, c.cloth.Flat
	type tug struct {
		vertex int32
		by     mgl32.Vec3
	}
	var tugs []tug
	for _, ends := range c.cloth.Stitches[:c.cloth.Sewn] {
		half := start[ends[1]].Sub(start[ends[0]]).Mul(0.5)
		tugs = append(tugs, tug{ends[0], half}, tug{ends[1], half.Mul(-1)})
	}
	for layer, g := range c.outfit.Garments {
		for _, piece := range g.Pieces {
			own := slices.DeleteFunc(slices.Clone(tugs), func(t tug) bool { return !piece.Vertices.holds(int(t.vertex)) })
			if !slices.ContainsFunc(own, func(t tug) bool { return t.by.Len() > slight }) {
				continue
			}
			for v := piece.Vertices.Start; v < piece.Vertices.End; v++ {
				move, weights := mgl32.Vec3{}, float32(1)
				for _, t := range own {
					nearness := mendReach * mendReach / (flat[v].Sub(flat[t.vertex]).LenSqr() + 1e-8)
					move, weights = move.Add(t.by.Mul(nearness*nearness)), weights+nearness*nearness
				}
				start[v] = body.outside(start[v].Add(move.Mul(1/weights)), float32(layer)*layerRoom)
			}
		}
	}
}

// keepSeams welds the seams that are closed already, and reports whether any are left open.
// Pieces that are on, but are to be drawn together, will have to find their places again.
func (d *dresser) keepSeams() bool {
	c := d.cut
	open := c.weld(func(ends [2]int32) bool {
		gap := c.cloth.Start[ends[0]].Sub(c.cloth.Start[ends[1]]).Len()
		return !d.unsewn[ends[0]] && !d.unsewn[ends[1]] && gap < max(widestMend, 1.5*c.spacing)
	}, d.wearer)
	c.mend(d.wearer)
	d.laid.each(c.outfit, func(piece Piece, laid *laidPiece) {
		if slices.ContainsFunc(open, func(ends [2]int32) bool {
			return !d.unsewn[ends[0]] && !d.unsewn[ends[1]] && (piece.Vertices.holds(int(ends[0])) || piece.Vertices.holds(int(ends[1])))
		}) {
			laid.altered = misfitting.altered
		}
	})
	return open != nil
}
