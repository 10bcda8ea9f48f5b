//go:build cgo

package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// selection is what a click in the library, or an opened file, applies to.
type selection struct {
	layer   int
	source  string   // of that layer's garment
	pieces  []string // none for the whole garment
	adding  addition
	opening scene.Opening // whose elastic the Cloth page shows, if the garment has it
	page    garmentTab
	trims   trimsPanel
}

// addition is where the next garment goes.
type addition int

const (
	inPlace addition = iota
	over
	under
)

// follow keeps the selection on its garment in a scene that has changed, or else within the scene.
func (s *selection) follow(sc scene.Scene) {
	s.layer = min(s.layer, len(sc.Garments)-1)
	if at := slices.IndexFunc(sc.Garments, func(g scene.Garment) bool { return g.Source == s.source }); at >= 0 && sc.Garments[s.layer].Source != s.source {
		s.layer = at
	}
	if source := sc.Garments[s.layer].Source; source != s.source {
		s.source, s.pieces = source, nil
	}
}

// choose selects a whole garment.
func (s *selection) choose(layer int) { *s = selection{layer: layer, page: s.page} }

// keepTo lets go of pieces that the garment no longer has.
func (s *selection) keepTo(g drape.Garment) {
	s.pieces = slices.DeleteFunc(s.pieces, func(name string) bool {
		return !slices.ContainsFunc(g.Pieces, func(p drape.Piece) bool { return p.Name == name })
	})
}

// piecesTitle names the selected pieces, and is empty if there are none.
func (s *selection) piecesTitle() string {
	if len(s.pieces) > 1 {
		return fmt.Sprintf("%d pieces", len(s.pieces))
	}
	return strings.ReplaceAll(strings.Join(s.pieces, ""), "_", " ")
}

func (s *selection) toggle(piece string) {
	if at := slices.Index(s.pieces, piece); at >= 0 {
		s.pieces = slices.Delete(s.pieces, at, at+1)
	} else {
		s.pieces = append(s.pieces, piece)
	}
}

// Garment returns the edit that puts a garment on, and selects the layer that it will be.
func (s *selection) Garment(source string) scene.Edit {
	adding := s.adding
	if s.adding, s.source, s.pieces = inPlace, source, nil; adding == inPlace {
		return scene.ChangeGarment(s.layer, source)
	}
	if adding == over {
		s.layer++
	}
	return scene.AddLayer(s.layer, source)
}

// target says where a module of that kind goes. For a style, it selects the layer that this will be.
func (s *selection) target(kind library.Kind) library.Target {
	t := library.Target{Layer: s.layer, Pieces: s.pieces}
	if kind == library.Styles {
		t.Add = map[addition]int{over: 1, under: -1}[s.adding]
		s.choose(s.layer + max(t.Add, 0))
	}
	return t
}

// Fabric returns the edit that makes what is selected of a fabric.
func (s *selection) Fabric(source string) scene.Edit {
	if len(s.pieces) > 0 {
		return scene.SetPieceFabric(s.layer, source, s.pieces...)
	}
	return scene.SetFabric(s.layer, source)
}

// Print returns the edit that puts a picture on the selected garment.
func (s *selection) Print(picture string) scene.Edit { return scene.Layer(s.layer).Print(picture) }

// shownGarment returns one of the scene's layers as it is on the screen, and false while it is yet to be cut.
func (e *editor) shownGarment(layer int) (drape.Garment, bool) {
	if e.shown == nil || layer >= len(e.shown.Frame.Outfit.Garments) || layer >= len(e.shown.Scene.Garments) ||
		layer >= len(e.scene.Garments) || e.shown.Scene.Garments[layer].Source != e.scene.Garments[layer].Source {
		return drape.Garment{}, false
	}
	return e.shown.Frame.Outfit.Garments[layer], true
}

// selectedFabric returns the fabric of the selected garment, or of the piece of it that was selected last.
func (e *editor) selectedFabric() (bolt, bool) {
	g, ok := e.shownGarment(e.selection.layer)
	if !ok {
		return bolt{}, false
	}
	if pieces := e.selection.pieces; len(pieces) > 0 {
		for _, piece := range g.Pieces {
			if piece.Name == pieces[len(pieces)-1] {
				return bolt{piece.FabricSource, piece.Fabric}, true
			}
		}
	}
	return bolt{g.FabricSource, g.Fabric}, true
}
