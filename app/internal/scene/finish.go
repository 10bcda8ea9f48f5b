package scene

import "slices"

// Finish is how one piece is treated, apart from its fabric.
type Finish struct {
	Piece      string
	Colour     string // as "#rrggbb"; empty for the garment's
	Interfaced bool   // stiffened
	Frozen     bool   // held as it lies
	Hidden     bool   // not drawn, though it still drapes
}

// Finish returns that of the piece of that name.
func (g Garment) Finish(piece string) Finish {
	if at := slices.IndexFunc(g.Finishes, func(f Finish) bool { return f.Piece == piece }); at >= 0 {
		return g.Finishes[at]
	}
	return Finish{Piece: piece}
}

// SetColour dyes the pieces of those names or, with none, the whole garment. With "" they have their fabric's colour again.
func SetColour(garment int, colour string, pieces ...string) Edit {
	if len(pieces) == 0 {
		return alter("Change colour", garment, func(g *Garment) { g.Colour = colour })
	}
	return refinish("Change colour", garment, pieces, func(f *Finish) { f.Colour = colour })
}

// NoTopstitch leaves the seams plain, whatever the fabric.
const NoTopstitch = "none"

// SetTopstitch chooses the thread along a garment's seams.
func SetTopstitch(garment int, thread string) Edit {
	return alter("Change topstitching", garment, func(g *Garment) { g.Topstitch = thread })
}

// Interface stiffens the pieces of those names, or takes their interfacing out.
func Interface(garment int, on bool, pieces ...string) Edit {
	return refinish("Change interfacing", garment, pieces, func(f *Finish) { f.Interfaced = on })
}

// Freeze holds the pieces of those names as they lie, or lets them go.
func Freeze(garment int, on bool, pieces ...string) Edit {
	return refinish("Freeze or thaw", garment, pieces, func(f *Finish) { f.Frozen = on })
}

// Hide leaves the pieces of those names out of pictures, or shows them again.
func Hide(garment int, on bool, pieces ...string) Edit {
	return refinish("Hide or show", garment, pieces, func(f *Finish) { f.Hidden = on })
}

// HideBody leaves the body out of pictures, or shows it again.
func HideBody(on bool) Edit {
	return Edit{"Hide or show body", func(s *Scene) { s.BodyHidden = on }}
}

func refinish(name string, garment int, pieces []string, change func(*Finish)) Edit {
	pieces = slices.Clone(pieces)
	return alter(name, garment, func(g *Garment) {
		for _, piece := range pieces {
			at := slices.Index(g.Finishes, g.Finish(piece))
			if at < 0 {
				at, g.Finishes = len(g.Finishes), append(g.Finishes, Finish{Piece: piece})
			}
			change(&g.Finishes[at])
		}
		g.Finishes = slices.DeleteFunc(g.Finishes, func(f Finish) bool { return f == Finish{Piece: f.Piece} })
	})
}

func (g Garment) interfaced() (pieces []string) {
	for _, f := range g.Finishes {
		if f.Interfaced {
			pieces = append(pieces, f.Piece)
		}
	}
	return pieces
}
