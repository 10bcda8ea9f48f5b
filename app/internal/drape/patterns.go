package drape

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// DraftOf returns a garment's pattern in the form that can be edited and exported, whatever its source.
func DraftOf(g scene.Garment, wearer *bodies.Body) (*draft.Draft, error) {
	if g.Draft != nil {
		return g.Draft, nil
	}
	if g.Drawn() != nil {
		return drawnDraft(g)
	}
	if scene.KindOfFile(g.Source) == scene.PatternFile {
		d, _, err := patternfile.Open(g.Source, patternfile.Options{})
		return d, err
	}
	p, err := loadPattern(g, wearer)
	if err != nil {
		return nil, err
	}
	return draft.From(p, wearer.Measurements), nil
}

// loadPattern cuts a garment, and hangs it round a wearer who stands as measured.
func loadPattern(g scene.Garment, wearer *bodies.Body) (p pattern.Pattern, err error) {
	if g.Draft != nil {
		return sewDraft(g, wearer)
	}
	name, err := builtin("garment", g.Source, scene.GarmentNames())
	drawn := g.Drawn() != nil
	switch {
	case err != nil && !drawn:
	case name != "" && !drawn:
		p, err = draftParts(name, g, wearer)
	case g.Parts != parts.Design{}:
		err = fmt.Errorf("%s: is a whole pattern, and has no slots for parts; choose a ready garment to change its parts", g.Source)
	case g.Sized(wearer.Asked) && !drawn:
		err = fmt.Errorf("%s: has only the size that it was drawn in", g.Source)
	case drawn || scene.KindOfFile(g.Source) == scene.PatternFile:
		if g.Draft, err = DraftOf(g, wearer); err == nil {
			p, err = sewDraft(g, wearer)
		}
	default:
		p, err = pattern.ReadGarmentCode(g.Source)
		adaptTo(p, wearer.Measurements)
	}
	return p, err
}

func sewDraft(g scene.Garment, wearer *bodies.Body) (pattern.Pattern, error) {
	p, err := g.Draft.Sewn(wearer.Measurements)
	if err != nil {
		return p, fmt.Errorf("%s: %w", g.Source, err)
	}
	if wearer.Measurements != nil && !slices.ContainsFunc(g.Draft.Pieces, func(p draft.Piece) bool { return p.Place.Hung != pattern.Placement{} && p.Part != "" }) {
		findWaist(p, wearer.Measurements)
	}
	if mayBeHeldUp(g.Draft) {
		holdUp(p, wearer.Measurements)
	}
	return p, nil
}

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
