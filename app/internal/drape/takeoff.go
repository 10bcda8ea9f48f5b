package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

const (
	// Cloth comes off if it shares so much of its area with new cloth under it, as seen from the front, or the new cloth with it.
	inTheWay = 0.12
	// A part whose top is this far below where it was hung has fallen off, m. A figure that is posed may have sat down.
	fallenBy, fallenInAPose = 0.3, 0.7
)

// relayered returns the cloth that can stay on through a change, under its new garments' numbers.
func (s *Session) relayered(c *change) (worn []lyingPiece) {
	lying, was := s.lying(), whichWere(c.scene.Garments, s.scene.Garments)
	for layer, old := range was {
		// One that has moved outside another, which it lay under, can only get there by being put on again.
		if slices.ContainsFunc(was[:layer], func(inner int) bool { return inner > old && shadowOf(lying, old).overlap(shadowOf(lying, inner)) > 0 }) {
			continue
		}
		var own []lyingPiece
		for _, piece := range lying {
			if piece.Garment != old || !c.scene.Garments[layer].SameCut(s.scene.Garments[old]) && s.fell(lying, old, piece.part) {
				continue
			}
			if piece.Garment = layer; slices.Equal(pieceOf(s.patterns[old], piece.Name).Edges, pieceOf(c.patterns[layer], piece.Name).Edges) {
				piece.seams = nil
			}
			own = append(own, piece)
		}
		switch after := c.scene.Garments[layer].Draft; {
		case old < 0 || after.Equal(s.scene.Garments[old].Draft):
			worn = append(worn, own...)
		case s.dresser.on || layer+1 < len(s.outfit.Garments):
			worn = append(worn, redrafted(own, s.scene.Garments[old].Draft, after, s.wearer.figure.Measurements)...)
		}
	}
	return worn
}

// pieceOf returns the zero Piece if the pattern has none of that name.
func pieceOf(p pattern.Pattern, name string) pattern.Piece {
	if at := slices.IndexFunc(p.Pieces, func(piece pattern.Piece) bool { return piece.Name == name }); at >= 0 {
		return p.Pieces[at]
	}
	return pattern.Piece{}
}

// whichWere returns, for each garment, the one before that it is most like, or -1 if it is new.
func whichWere(garments, before []scene.Garment) (was []int) {
	was = slices.Repeat([]int{-1}, len(garments))
	for _, alike := range []func(g, h scene.Garment) bool{
		func(g, h scene.Garment) bool { return g.SameCut(h) && g.SameMake(h) && g.SameLook(h) },
		scene.Garment.SameCut,
		func(g, h scene.Garment) bool { return g.Source == h.Source },
	} {
		for _, anywhere := range []bool{false, true} {
			for i, g := range garments {
				for j, h := range before {
					if (anywhere || i == j) && was[i] < 0 && !slices.Contains(was, j) && alike(g, h) {
						was[i] = j
					}
				}
			}
		}
	}
	return was
}

// fell reports whether a part has fallen off, as a belt does once it is undone.
func (s *Session) fell(lying []lyingPiece, layer int, part string) bool {
	var hung, top float32
	for _, piece := range lying {
		if piece.Garment == layer && piece.part == part {
			placement := pieceOf(s.patterns[layer], piece.Name).Placement
			for v, p := range piece.Points {
				hung, top = max(hung, placement.At(piece.Flat[v]).Y()), max(top, p.Y())
			}
		}
	}
	return hung-top > fallenInAPose || hung-top > fallenBy && !s.wearer.figure.Posed
}

// clearTheWay returns the laying of a round in which only one garment is sewn. The parts that lie over its new pieces,
// as a collar or a belt may, are sewn on again with them. A garment that does is left for a later round, with all those outside it.
func (l laying) clearTheWay(c *cut) laying {
	layer := l.firstUnsewn()
	if layer == len(l) {
		return l
	}
	g, under := c.outfit.Garments[layer], []shadow{}
	for i, piece := range g.Pieces {
		if !l[layer][i].unsewn {
			continue
		}
		own := shadow{}.with(c.cloth.Start[piece.Vertices.Start:piece.Vertices.End])
		under = append(under, own)
		for j, other := range g.Pieces {
			if over := l[layer][j]; !over.unsewn && c.ply(other) > c.ply(piece) && own.overlap(shadow{}.with(over.points)) > inTheWay {
				l.takeOff(layer, g, other.Part)
			}
		}
	}
	for outer := layer + 1; outer < len(l); outer++ {
		over := shadow{}
		for _, laid := range l[outer] {
			over.with(laid.points)
		}
		if !l[outer:outer+1].sewsNothing() || slices.ContainsFunc(under, func(s shadow) bool { return s.overlap(over) > inTheWay }) {
			return l[:outer]
		}
	}
	return l
}

func (c *cut) ply(piece Piece) int32 { return c.cloth.Layers[piece.Vertices.Start] }

// shadow is the squares that some cloth covers, as seen from the front.
type shadow map[[2]int32]bool

const shadowSquare = 0.04 // m

func (s shadow) with(points []mgl32.Vec3) shadow {
	for _, p := range points {
		s[cellOf(p.Vec2(), shadowSquare)] = true
	}
	return s
}

// near reports whether p is within two squares of the shadow.
func (s shadow) near(p mgl32.Vec3) bool {
	home := cellOf(p.Vec2(), shadowSquare)
	for i := range int32(25) {
		if s[[2]int32{home[0] + i%5 - 2, home[1] + i/5 - 2}] {
			return true
		}
	}
	return false
}

// overlap returns the share of the smaller shadow that lies in the other.
func (s shadow) overlap(t shadow) float32 {
	shared := 0
	for square := range s {
		if t[square] {
			shared++
		}
	}
	return float32(shared) / float32(max(1, min(len(s), len(t))))
}

func shadowOf(lying []lyingPiece, layer int) shadow {
	s := shadow{}
	for _, piece := range lying {
		if piece.Garment == layer {
			s.with(piece.Points)
		}
	}
	return s
}
