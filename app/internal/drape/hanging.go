package drape

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	hangingRoom = 0.01 // m between a flat piece and whatever it had to be moved clear of
	longestMove = 0.1  // m; a piece that is still in the body after this is left where the pattern put it
)

// hangClear moves each piece that is hung up flat, square to itself, out of the body and beyond the cloth that is laid.
// One that is rolled round a limb can only slide along it.
func hangClear(c *cut, l laying, body *sim.Obstacle) {
	var inner []mgl32.Vec3
	var pieces []Piece
	l.each(c.outfit, func(piece Piece, laid *laidPiece) {
		if laid.points == nil {
			pieces = append(pieces, piece)
		} else if !laid.unsewn {
			inner = append(inner, laid.points...)
		}
	})
	garment := c.outfit.Garments[l.firstUnsewn()]
	middle := geom.Centroid(c.cloth.Start[garment.Vertices.Start:garment.Vertices.End])
	slices.SortStableFunc(pieces, func(a, b Piece) int { return cmp.Compare(c.ply(a), c.ply(b)) })
	for i, piece := range pieces {
		if i > 0 && c.ply(piece) > c.ply(pieces[i-1]) { // a collar stays outside its own garment
			for _, under := range pieces[:i] {
				inner = append(inner, c.cloth.Start[under.Vertices.Start:under.Vertices.End]...)
			}
		}
		points, triangles := c.cloth.Start[piece.Vertices.Start:piece.Vertices.End], c.cloth.Triangles[piece.Triangles.Start:piece.Triangles.End]
		if roll := piece.hung.Roll; roll.Radius != 0 {
			shift(points, wayOut(points, piece.hung.Y.Mul(roll.Across[0]).Sub(piece.hung.X.Mul(roll.Across[1])), body))
			continue
		}
		outward := geom.Unit(geom.AreaVector(c.cloth.Start, triangles[0]))
		if outward.Dot(geom.Centroid(points).Sub(middle)) < -hangingRoom { // as on a lapel, which is turned over
			outward = outward.Mul(-1)
		}
		shift(points, outward.Mul(reachOver(points, outward, inner)))
		shift(points, wayOut(points, outward, body))
	}
}

// reachOver returns how far a flat piece must move outward to have behind it all the cloth that it covers.
func reachOver(piece []mgl32.Vec3, outward mgl32.Vec3, cloth []mgl32.Vec3) (distance float32) {
	const cellSize = 0.04 // m
	toPiece := mgl32.QuatBetweenVectors(outward, mgl32.Vec3{0, 0, 1})
	cell := func(p mgl32.Vec3) [2]int32 { return cellOf(toPiece.Rotate(p).Vec2(), cellSize) }
	covered := map[[2]int32]bool{}
	for _, p := range piece {
		covered[cell(p)] = true
	}
	for _, p := range cloth {
		if covered[cell(p)] {
			distance = max(distance, p.Sub(piece[0]).Dot(outward)+hangingRoom)
		}
	}
	return distance
}

// wayOut returns the shortest move, either way along a line, that leaves none of the points inside the body.
func wayOut(points []mgl32.Vec3, along mgl32.Vec3, body *sim.Obstacle) mgl32.Vec3 {
	for distance := float32(0); distance <= longestMove; distance += hangingRoom {
		for _, move := range []mgl32.Vec3{along.Mul(distance), along.Mul(-distance)} {
			room := min(distance, hangingRoom/2)
			if !slices.ContainsFunc(points, func(p mgl32.Vec3) bool { return body.Nearest(p.Add(move)).Gap < room }) {
				return move
			}
		}
	}
	return mgl32.Vec3{}
}

func shift(points []mgl32.Vec3, by mgl32.Vec3) {
	for i, p := range points {
		points[i] = p.Add(by)
	}
}
