package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// redrafted returns the cloth of a garment that can stay on when its pattern is edited, as the new pieces are to find it.
// None can if a piece has been given another place, or if the cloth is still being sewn.
func redrafted(worn []lyingPiece, before, after *draft.Draft, m *measure.Measurements) (kept []lyingPiece) {
	if slices.ContainsFunc(worn, func(p lyingPiece) bool { return p.unsewn }) {
		return nil
	}
	if after == nil { // its source's pieces are upright
		for _, piece := range worn {
			if old := before.Piece(piece.Name); old != nil {
				kept = append(kept, piece.turned(old.Grain))
			}
		}
		return kept
	}
	for i := range after.Pieces {
		now := &after.Pieces[i]
		old := before.Piece(now.Name)
		at := slices.IndexFunc(worn, func(p lyingPiece) bool { return p.Name == now.Name })
		if at < 0 {
			old, at = before.Piece(now.CutFrom), slices.IndexFunc(worn, func(p lyingPiece) bool { return p.Name == now.CutFrom })
		}
		if at < 0 {
			kept = append(kept, mirroredFrom(worn, before, now, m)...)
			continue
		}
		piece, turn := worn[at], -now.Grain
		if old != nil {
			if turn += old.Grain; old.Part != now.Part { // a toile has been given the place in which it lies
				piece.part, piece.progress = now.Part, misfitting
			} else if !old.Place.Same(now.Place) {
				return nil
			}
		}
		if piece.Name != now.Name {
			piece.Name, piece.seams, piece.progress = now.Name, nil, misfitting
		}
		kept = append(kept, piece.turned(turn))
	}
	return append(kept, slices.DeleteFunc(worn, func(p lyingPiece) bool { return p.part != beltPart })...)
}

// mirroredFrom lays a piece that has just been made by mirroring a worn one of a toile, as the image of that.
func mirroredFrom(worn []lyingPiece, before *draft.Draft, now *draft.Piece, m *measure.Measurements) []lyingPiece {
	at := slices.IndexFunc(worn, func(p lyingPiece) bool {
		old := before.Piece(p.Name)
		return old != nil && slices.Equal(new(old.Mirrored()).Outline(), now.Outline())
	})
	if at < 0 || m == nil || now.Part != now.Name {
		return nil
	}
	image := lyingPiece{DrapedPiece: scene.DrapedPiece{Garment: worn[at].Garment, Name: now.Name, Triangles: worn[at].Triangles}, progress: misfitting, part: now.Part}
	for v, p := range worn[at].Points {
		image.Points = append(image.Points, m.Mirror(p))
		image.Flat = append(image.Flat, mgl32.Vec2{-worn[at].Flat[v].X(), worn[at].Flat[v].Y()}) // for its grain is mirrored too
	}
	return []lyingPiece{image}
}

// turned returns the piece with its flat coordinates turned, as they are when its grain is.
func (p lyingPiece) turned(angle float64) lyingPiece {
	if angle == 0 {
		return p
	}
	turn := func(at mgl32.Vec2) mgl32.Vec2 { return plane.Of(at).Turn(angle).Vec() }
	p.Flat, p.seams, p.progress = slices.Clone(p.Flat), nil, misfitting
	for v, at := range p.Flat {
		p.Flat[v] = turn(at)
	}
	return p
}
