package drape

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

const (
	loopReach = 0.06  // m above or below the waist, within which a belt finds its garment
	bandHalf  = 0.015 // m from the top of a waistband to its middle
)

// beltLoops returns a stitch from each of a garment's side seams to its belt, if it has one. They keep the belt's ends
// from catching the garment's fullness as they meet, and the belt from dropping when it is undone.
func beltLoops(p pattern.Pattern, mesh *sew.Mesh) (loops [][2]int32) {
	back := len(p.Pieces) - 1
	if p.Pieces[back].Part != beltPart {
		return nil
	}
	h := hungRound{p, mesh, p.Pieces[back].Placement.Origin.Add(p.Pieces[back-1].Placement.Origin).Mul(0.5)}
	top := mesh.Start[h.nearest(h.trunk, h.waist.Add(up))].Y()
	for _, side := range []float32{1, -1} {
		if seam, found := h.sideSeamAtWaist(side, top); found {
			end := h.waist.Add(mgl32.Vec3{side, 0, 0})
			if mesh.Start[seam].Y() > top-loopReach {
				end[1] += bandHalf
			}
			loops = append(loops, [2]int32{seam, h.nearest(func(v int32) bool { return int(mesh.Piece[v]) == back }, end)})
		}
	}
	return loops
}

// hungRound is a garment's flat pieces as they hang round a waist.
type hungRound struct {
	pattern pattern.Pattern
	mesh    *sew.Mesh
	waist   mgl32.Vec3
}

// trunk reports whether a vertex is on cloth that a belt goes round.
func (h hungRound) trunk(v int32) bool {
	piece := h.pattern.Pieces[h.mesh.Piece[v]]
	return onTrunk(piece.Part, piece.Name)
}

func (h hungRound) nearest(among func(v int32) bool, to mgl32.Vec3) (nearest int32) {
	least := float32(math.MaxFloat32)
	for v, p := range h.mesh.Start {
		if distance := p.Sub(to).LenSqr(); distance < least && among(int32(v)) {
			nearest, least = int32(v), distance
		}
	}
	return nearest
}

// sideSeamAtWaist returns a vertex of the back that is sewn to the front, on the wearer's left if side is 1, or else the right.
// It is told the height of the garment's top.
func (h hungRound) sideSeamAtWaist(side, top float32) (vertex int32, found bool) {
	least := float32(loopReach)
	for _, ends := range h.mesh.Stitches {
		if h.mesh.Start[ends[0]].Z() < h.mesh.Start[ends[1]].Z() {
			ends[0], ends[1] = ends[1], ends[0]
		}
		front, back := h.mesh.Start[ends[0]].Sub(h.waist), h.mesh.Start[ends[1]].Sub(h.waist)
		miss := mgl32.Abs(front.Y()+back.Y()) / 2
		// A waistband is worn at the waist wherever it hangs, and of its two edges the upper counts.
		if h.mesh.Role[ends[0]] == pattern.Waist && (miss < loopReach || h.waist.Y()+front.Y() > top-loopReach) {
			miss = -loopReach - front.Y()/100
		}
		if miss < least && front.Z()*back.Z() < 0 && side*front.X() > loopReach && h.trunk(ends[0]) {
			vertex, found, least = ends[1], true, miss
		}
	}
	return vertex, found
}
