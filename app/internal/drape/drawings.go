package drape

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// cutDrawing cuts a drawn garment for the body that it names.
func cutDrawing(g scene.Garment) (*draw.Cut, error) {
	size, err := bodies.Load(context.Background(), g.CutFor, nil)
	if err != nil {
		return nil, err
	}
	figure, err := size.Drawable()
	if err != nil {
		return nil, err
	}
	cut := figure.Cut(g.Drawn())
	if cut.Draft == nil {
		why := errors.New("none of its loops is closed")
		if len(cut.Faults) > 0 {
			why = errors.New(remarkOn(cut.Faults[0]))
		}
		return nil, fmt.Errorf("%s: its drawing makes no cloth on %s: %w", g.Source, g.CutFor.Source, why)
	}
	return cut, nil
}

func drawnDraft(g scene.Garment) (*draft.Draft, error) {
	cut, err := cutDrawing(g)
	if err != nil {
		return nil, err
	}
	named := *cut.Draft
	named.Name = strings.ToLower(g.Source)
	return &named, nil
}

func remarkOn(f draw.Fault) string {
	what, _, _ := strings.Cut(f.What, ". ")
	return fmt.Sprintf("at a height of %.0f cm, %s", 100*f.Places[0].Y(), strings.ToLower(strings.TrimSuffix(what, ".")))
}

// drawingFaults tells of the first fault in each drawing that is worn.
func drawingFaults(sc scene.Scene) (remarks []string) {
	for _, g := range sc.Garments {
		if g.Drawn() == nil || g.Draft != nil {
			continue
		}
		if cut, err := cutDrawing(g); err == nil {
			if at := slices.IndexFunc(cut.Faults, func(f draw.Fault) bool { return !f.Slight }); at >= 0 {
				remarks = append(remarks, "the drawing has a fault: "+remarkOn(cut.Faults[at]))
			}
		}
	}
	return remarks
}

// asDrawn returns the innermost garment as it lies in its drawing on a standing wearer, or nil if it has none.
// Its pieces can start there, whatever their shapes, and need not be sewn on from flat.
func asDrawn(g scene.Garment, p pattern.Pattern, w *wearer) (worn []lyingPiece) {
	if g.Drawn() == nil || w.figure.Posed {
		return nil
	}
	figure, err := w.body.Drawable()
	if err != nil {
		return nil
	}
	own, err := cutDrawing(g)
	if err != nil {
		return nil
	}
	for _, s := range figure.Cut(g.Drawn()).Surfaces {
		piece := own.Draft.Piece(s.Name)
		if piece == nil {
			continue
		}
		lying := lyingPiece{
			DrapedPiece: scene.DrapedPiece{Name: s.Name, Flat: plane.Narrow(s.Flat), Points: s.Points, Triangles: s.Triangles},
			progress:    misfitting, part: pieceOf(p, s.Name).Part,
		}
		resized := boxToBox(lying.Flat, plane.Narrow(piece.Outline())) // by its size, and by any pleats
		for v, at := range lying.Flat {
			lying.Flat[v] = resized.of(at)
		}
		if edited := g.Draft.Piece(s.Name); edited != nil {
			lying = lying.turned(-edited.Grain)
		}
		worn = append(worn, lying)
	}
	return worn
}
