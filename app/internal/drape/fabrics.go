package drape

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/sim"
)

// in returns the same cut with the fabrics, finishes, elastics, pressing and trims that the scene's garments ask for.
func (o *Outfit) in(choices []scene.Garment, usual []string) (*Outfit, error) {
	changed := *o
	changed.Garments, changed.trimmings = slices.Clone(o.Garments), trimmings{}
	for i, choice := range choices[:len(o.Garments)] {
		g := &changed.Garments[i]
		if err := g.makeIn(cmp.Or(choice.Fabric, usual[i]), choice.Pieces); err != nil {
			return nil, err
		}
		if err := cmp.Or(g.finish(choice, usual[i]), changed.trim(i, choice)); err != nil {
			return nil, fmt.Errorf("%s: %w", choice.Source, err)
		}
		g.fitElastics(choice)
		g.pressedTo = choice.FoldAngle
	}
	changed.trimmings.findBearers()
	return &changed, nil
}

// makeIn passes over an exception whose piece is not there, for it may come back with another part.
func (g *Garment) makeIn(main string, exceptions []scene.PieceFabric) (err error) {
	if g.Fabric, err = LoadFabric(main); err != nil {
		return err
	}
	g.FabricSource, g.Pieces = main, slices.Clone(g.Pieces)
	for i := range g.Pieces {
		g.Pieces[i].Fabric, g.Pieces[i].FabricSource = g.Fabric, main
	}
	for _, exception := range exceptions {
		f, err := LoadFabric(exception.Fabric)
		if err != nil {
			return err
		}
		for _, i := range g.piecesCalled(exception.Name) {
			g.Pieces[i].Fabric, g.Pieces[i].FabricSource = f, exception.Fabric
		}
	}
	return nil
}

// finish dyes, interfaces and hides the pieces. A ready garment has a colour of its own only in its usual fabric.
func (g *Garment) finish(choice scene.Garment, usual string) (err error) {
	style, _ := parts.StyleNamed(choice.Source)
	for i := range g.Pieces {
		piece := &g.Pieces[i]
		finish, colour := choice.Finish(piece.Name), choice.Colour
		if colour == "" && strings.EqualFold(piece.FabricSource, usual) {
			colour = style.Colour
		}
		if piece.Fabric.Look, err = dyed(piece.Fabric.Look, colour); err != nil {
			return err
		}
		if piece.Part == beltPart {
			if piece.Fabric, err = belting(piece.Fabric.Look, choice); err != nil {
				return err
			}
		}
		if piece.Fabric.Look, err = dyed(piece.Fabric.Look, finish.Colour); err != nil {
			return fmt.Errorf("piece %.60q: %w", piece.Name, err)
		}
		if thread := choice.Topstitch; thread != "" {
			if err := piece.Fabric.Set(fabric.Topstitch, strings.TrimPrefix(thread, scene.NoTopstitch)); err != nil {
				return err
			}
		}
		if piece.Hidden, piece.print = finish.Hidden, (fabric.Print{}); finish.Interfaced {
			piece.Fabric = piece.Fabric.Interfaced()
		}
	}
	return nil
}

// dyed leaves a look as it is if no colour is given.
func dyed(look fabric.Look, colour string) (fabric.Look, error) {
	if colour == "" {
		return look, nil
	}
	return look.Dyed(colour)
}

// CheckPiece says so if the scene gives a fabric to a piece of this name on a garment that has none.
// A scene allows that, but in a name that has just been typed it is a slip.
func (s *Session) CheckPiece(name string) error {
	for i, p := range s.patterns {
		g := Garment{Name: p.Name}
		for _, piece := range p.Pieces {
			g.Pieces = append(g.Pieces, Piece{Name: piece.Name})
		}
		asked := slices.ContainsFunc(s.scene.Garments[i].Pieces, func(f scene.PieceFabric) bool { return f.Name == name })
		if asked && g.piecesCalled(name) == nil {
			return g.noSuchPiece(name)
		}
	}
	return nil
}

// piecesCalled returns the index of the piece with exactly that name, or else of all whose names hold it, in any letter case.
func (g Garment) piecesCalled(name string) (indices []int) {
	for i, piece := range g.Pieces {
		if piece.Name == name {
			return []int{i}
		}
		if strings.Contains(strings.ToLower(piece.Name), strings.ToLower(name)) {
			indices = append(indices, i)
		}
	}
	return indices
}

func (g Garment) noSuchPiece(name string) error {
	names := make([]string, len(g.Pieces))
	for i, piece := range g.Pieces {
		names[i] = piece.Name
	}
	return fmt.Errorf("%s: has no piece called %q; its pieces are %.1000s", g.Name, name, strings.Join(names, ", "))
}

// FabricList names what the garment is made of, as in "jersey and denim".
func (g Garment) FabricList() string {
	var names []string
	for _, run := range g.runs() {
		if !slices.Contains(names, run.Name) {
			names = append(names, run.Name)
		}
	}
	return strings.Join(names, " and ")
}

// Look is that of the garment's main fabric, as it is dyed.
func (g Garment) Look() fabric.Look {
	if at := slices.IndexFunc(g.Pieces, func(p Piece) bool { return p.FabricSource == g.FabricSource }); at >= 0 {
		return g.Pieces[at].Fabric.Look
	}
	return g.Fabric.Look
}

// materials has one for each piece of each garment, in order.
func (o *Outfit) materials() (materials []sim.Material) {
	for _, g := range o.Garments {
		for _, piece := range g.Pieces {
			materials = append(materials, materialOf(piece.Fabric))
		}
	}
	return materials
}

func materialOf(f fabric.Fabric) sim.Material {
	return sim.Material{
		Density: f.Density, Warp: f.Warp, Weft: f.Weft, Shear: f.Shear,
		BendWarp: f.BendWarp, BendWeft: f.BendWeft, Friction: f.Friction,
	}
}
