package drape

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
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
