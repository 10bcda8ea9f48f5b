package drape

import (
	"math"
	"slices"
	"unique"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

const (
	closeMatch = 0.005 // m; a piece whose seams are this near the old ones, in the mean, needs no scaling to meet them
	mostScale  = 1.4   // either way; a piece that needs more is another piece
	seamReach  = 0.3   // m over which a seam that has moved takes the cloth along
)

// pieceName tells a garment's pieces apart, from one cut to the next.
type pieceName = unique.Handle[[2]string]

// seamSide is a side of a piece's outline that is sewn to another piece, or to itself.
type seamSide struct {
	segment
	other pieceName
}

// seamsOf returns the sewn sides of one of a garment's pieces.
func (o *Outfit) seamsOf(g Garment, piece Piece) (sides []seamSide) {
	others := map[int32][]pieceName{}
	for _, ends := range o.Stitches {
		for k, v := range ends {
			if piece.Vertices.holds(int(v)) {
				other := g.PieceOf(ends[1-k])
				others[v] = append(others[v], unique.Make([2]string{other.Name, other.Part}))
			}
		}
	}
	for _, side := range geom.Outline(o.Triangles[piece.Triangles.Start:piece.Triangles.End]) {
		for _, other := range others[side[0]] {
			if slices.Contains(others[side[1]], other) {
				sides = append(sides, seamSide{segment{o.Flat[side[0]], o.Flat[side[1]]}, other})
				break
			}
		}
	}
	return sides
}

// overlay lays a piece that has been cut again on the old one, and returns each vertex's flat position there.
// Its seams are brought onto the old ones, so that neighbours still meet and do not overlap. Its free edges fall where they may.
// It fails if the two are too unlike.
func overlay(flat []mgl32.Vec2, seams []seamSide, oldFlat []mgl32.Vec2, oldSeams []seamSide) (on []mgl32.Vec2, ok bool) {
	best := scaling{by: mgl32.Vec2{1, 1}}
	moves := seamMoves(seams, oldSeams, best)
	boxed := boxToBox(flat, oldFlat)
	widened := scaling{mgl32.Vec2{boxed.by.X(), 1}, mgl32.Vec2{boxed.shift.X(), 0}}
	for _, s := range []scaling{widened, boxed} {
		if misfit(moves) < closeMatch {
			break
		}
		if other := seamMoves(seams, oldSeams, s); misfit(other) < misfit(moves)/2 {
			best, moves = s, other
		}
	}
	for _, p := range flat {
		p = best.of(p)
		on = append(on, p.Add(moveAt(p, moves)))
	}
	return on, max(best.by.X(), best.by.Y(), 1/best.by.X(), 1/best.by.Y()) < mostScale
}

// scaling stretches flat positions along each axis, and then shifts them.
type scaling struct{ by, shift mgl32.Vec2 }

func (s scaling) of(p mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{p[0] * s.by[0], p[1] * s.by[1]}.Add(s.shift)
}

func boxToBox(from, to []mgl32.Vec2) (s scaling) {
	for axis := range 2 {
		low, high := extent(from, axis)
		toLow, toHigh := extent(to, axis)
		s.by[axis] = (toHigh - toLow) / (high - low)
		s.shift[axis] = toLow - low*s.by[axis]
	}
	return s
}

func extent(points []mgl32.Vec2, axis int) (low, high float32) {
	low, high = points[0][axis], points[0][axis]
	for _, p := range points {
		low, high = min(low, p[axis]), max(high, p[axis])
	}
	return low, high
}

// seamMove is how far a place on a seam must go, square to the old seam, to lie in line with that.
type seamMove struct {
	at, across mgl32.Vec2
	distance   float32 // m
}

func seamMoves(seams, oldSeams []seamSide, s scaling) (moves []seamMove) {
	for _, seam := range seams {
		side := segment{s.of(seam.from), s.of(seam.to)}
		at, along := side.middle(), side.direction()
		move, least := seamMove{at: at}, float32(math.MaxFloat32)
		for _, old := range oldSeams {
			if old.other != seam.other {
				continue
			}
			// The direction tells a dart's two sides apart, and a piece's left from its right.
			if way := old.nearest(at).Sub(at); way.LenSqr() < least && old.direction().Dot(along) > 0.7 {
				move.across, least = mgl32.Vec2{old.direction().Y(), -old.direction().X()}, way.LenSqr()
				move.distance = way.Dot(move.across)
			}
		}
		if move.across != (mgl32.Vec2{}) {
			moves = append(moves, move)
		}
	}
	return moves
}

func misfit(moves []seamMove) (mean float32) {
	for _, m := range moves {
		mean += mgl32.Abs(m.distance) / float32(len(moves))
	}
	return mean
}

// moveAt is the move that best agrees with those of the seams, by least squares. Each counts by the inverse square
// of its distance, which makes the move change evenly from one seam to the next.
func moveAt(p mgl32.Vec2, moves []seamMove) mgl32.Vec2 {
	const blur = 0.005 // m
	var xx, xy, yy, pullX, pullY float32 = 1 / (seamReach * seamReach), 0, 1 / (seamReach * seamReach), 0, 0
	for i := range moves {
		m := &moves[i]
		dx, dy := m.at[0]-p[0], m.at[1]-p[1]
		weight := 1 / (dx*dx + dy*dy + blur*blur)
		x, y := weight*m.across[0], weight*m.across[1]
		xx, xy, yy, pullX, pullY = xx+x*m.across[0], xy+x*m.across[1], yy+y*m.across[1], pullX+x*m.distance, pullY+y*m.distance
	}
	return mgl32.Vec2{yy*pullX - xy*pullY, xx*pullY - xy*pullX}.Mul(1 / (xx*yy - xy*xy))
}
