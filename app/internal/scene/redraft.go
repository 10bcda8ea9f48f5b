package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Drawn is the source of a garment that was begun on an empty table.
const Drawn = "drawn"

// WithDraft returns an edit that puts a garment on, with the pattern that its source has been read as.
func WithDraft(wear Edit, source string, d *draft.Draft) Edit {
	return Edit{wear.name, func(s *Scene) {
		wear.change(s)
		for i, g := range s.Garments {
			if g.Source == source && g.Draft == nil {
				s.Garments[i].Draft = d
			}
		}
	}}
}

// Redraft gives a garment a changed pattern or, with nil, its source's own again. Its name is for the Undo menu.
// What is fixed to a piece stays there when that is renamed, or its grain is turned.
func Redraft(name string, layer int, before, after *draft.Draft) Edit {
	return Edit{name, func(s *Scene) {
		if !s.wears(layer) || after == nil && MadeHere(s.Garments[layer].Source) && s.Garments[layer].Drawing == nil {
			return
		}
		s.Garments[layer].Draft = after
		for i := 0; before != nil && after != nil && i < len(before.Pieces); i++ {
			old, now := &before.Pieces[i], after.Piece(before.Pieces[i].Name)
			if now == nil && len(after.Pieces) == len(before.Pieces) && before.Piece(after.Pieces[i].Name) == nil {
				now = &after.Pieces[i]
			}
			if now != nil && (now.Name != old.Name || now.Grain != old.Grain) {
				s.eachSpot(layer, func(piece *string, flat *mgl32.Vec2) {
					if *piece == old.Name {
						*piece, *flat = now.Name, now.OnGrain(old.Upright(plane.Of(*flat))).Vec()
					}
				})
			}
		}
	}}
}

// Reload is Redraft for a pattern that has been read again, perhaps from another file.
func Reload(layer int, source string, d *draft.Draft) Edit {
	return alter("Reload pattern", layer, func(g *Garment) { g.Source, g.Draft = source, d })
}

// eachSpot visits all that names one of a layer's pieces, with its place there if it has one.
func (s *Scene) eachSpot(layer int, visit func(piece *string, flat *mgl32.Vec2)) {
	g := &s.Garments[layer]
	onLayer := func(at *ClothPoint) {
		if at.Garment == layer {
			visit(&at.Piece, &at.Flat)
		}
	}
	for i := range s.Pins {
		if onLayer(&s.Pins[i].Cloth); s.Pins[i].Cloth.Garment == layer {
			visit(&s.Pins[i].Other.Piece, &s.Pins[i].Other.Flat)
		}
	}
	for i := range s.Workrooms.Fit.Probes {
		onLayer(&s.Workrooms.Fit.Probes[i])
	}
	for i := range g.Accessories {
		visit(&g.Accessories[i].At.Piece, &g.Accessories[i].At.Flat)
	}
	for i := range g.Prints {
		visit(&g.Prints[i].At.Piece, &g.Prints[i].At.Flat)
	}
	for i := range g.Strokes {
		touches := slices.Clone(g.Strokes[i].Touches)
		for k := range touches {
			visit(&touches[k].At.Piece, &touches[k].At.Flat)
		}
		g.Strokes[i].Touches = touches
	}
	if g.Sculpt != nil {
		g.Sculpt = &Sculpt{slices.Clone(g.Sculpt.Pieces), g.Sculpt.Figure}
		for i := range g.Sculpt.Pieces {
			p := &g.Sculpt.Pieces[i]
			p.Flat = slices.Clone(p.Flat)
			for v := range p.Flat {
				visit(new(p.Name), &p.Flat[v])
			}
			visit(&p.Name, new(mgl32.Vec2))
		}
	}
	for i := range g.Pieces {
		visit(&g.Pieces[i].Name, new(mgl32.Vec2))
	}
	for i := range g.Finishes {
		visit(&g.Finishes[i].Piece, new(mgl32.Vec2))
	}
}
