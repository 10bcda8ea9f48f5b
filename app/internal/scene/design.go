package scene

import (
	"reflect"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// GarmentNames lists the built-in garments.
func GarmentNames() []string { return append(parts.Names(), draw.BodiceName) }

// Toile is the source of a garment that was begun as loose cloth on the figure.
const Toile = "toile"

// MadeHere reports whether a source stands for no built-in garment and no file, so that the garment must bring its own pattern or drawing.
func MadeHere(source string) bool { return source == Drawn || source == Toile }

// Together makes several edits as one, under a name for the Undo menu.
func Together(name string, edits ...Edit) Edit {
	return Edit{name, func(s *Scene) {
		for _, e := range edits {
			e.change(s)
		}
	}}
}

// OnForm reports whether the figure is a dress form. That cannot move, so any pose or motion has the whole figure.
func (s Scene) OnForm() bool { return s.Form && s.Pose == Pose{} && s.Motion == Motion{} }

// ShowForm makes the figure a dress form, or whole again.
func ShowForm(on bool) Edit {
	return Edit{"Change to or from a form", func(s *Scene) {
		if s.Form = on; on {
			s.Pose, s.Motion = Pose{}, Motion{}
		}
	}}
}

// Drawn returns the drawing on the body that the garment is, or was first, cut from. It is nil if there is none.
func (g Garment) Drawn() *draw.Drawing {
	if g.Drawing == nil && strings.EqualFold(g.Source, draw.BodiceName) {
		return draw.Bodice()
	}
	return g.Drawing
}

// UsualFabric is the one that the garment was designed for, or "" if that is not known.
func (g Garment) UsualFabric() string {
	style, ready := parts.StyleNamed(g.Source)
	switch {
	case ready:
		return style.Fabric
	case g.Drawn() != nil: // it is cut to the body's shape, and need not stretch
		return "poplin"
	case g.Source == Toile:
		return "muslin"
	}
	return ""
}

// MadeToMeasure reports whether the garment is cut afresh for any body or size, from its parts or its drawing.
func (g Garment) MadeToMeasure() bool {
	_, drafted := g.Design()
	return drafted || g.Drawn() != nil && g.Draft == nil
}

// Sketch keeps a drawing that has no cloth yet or, with nil, gives it up. What is worn stays on.
func Sketch(name string, d *draw.Drawing) Edit {
	return Edit{name, func(s *Scene) { s.Workrooms.Sketch = d }}
}

// Redraw cuts a layer from a drawing, for the body as it is now unless it has a size. A garment that was not drawn gives way to it.
func Redraw(name string, layer int, d *draw.Drawing) Edit {
	return Edit{name, func(s *Scene) {
		if !s.wears(layer) {
			return
		}
		if s.Garments[layer].Drawn() == nil {
			ChangeGarment(layer, Drawn).change(s)
		}
		g := &s.Garments[layer]
		if g.Drawing, g.Draft, s.Workrooms.Sketch = d, nil, nil; !g.Sized(s.Body) {
			g.cutForWearer(s.Body)
		}
	}}
}

// Sculpt is what has been done to a garment with the sculpting brush. It is never changed, so scenes may share one.
type Sculpt struct {
	Pieces []SculptedPiece
	Figure mgl32.Vec3 // the mean of the skin's points as it stood then, m. On a figure in another shape or pose, nothing is held
}

// SculptedPiece is by flat position, so it outlives a remesh. Its Points are where the brush has put the cloth, and its Garment is 0.
type SculptedPiece struct {
	DrapedPiece
	Grains []Grain // for each of Flat
}

// Grain is what has been done at one place of a piece. Its shares are from 0 to 1.
type Grain struct {
	Held   float32    // where the brush put it
	Kept   float32    // in its rest shape
	Rest   mgl32.Vec3 // where it is in that, m
	Stiff  float32
	Frozen float32
}

// Equal reports whether s and t, either of which may be nil, are the same.
func (s *Sculpt) Equal(t *Sculpt) bool { return reflect.DeepEqual(s, t) }

// Resculpt gives a garment its sculpting or, with nil, takes that away.
func Resculpt(name string, layer int, to *Sculpt) Edit {
	return alter(name, layer, func(g *Garment) { g.Sculpt = to })
}
