// Package scene is the document: what is worn, on whom, and how it is pinned.
// A Scene is a plain value. It changes only through a History, by edits that can be undone.
package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// Scene describes a fitting. It names its sources and holds no meshes, so copies are cheap.
type Scene struct {
	Body     Body
	Pose     Pose
	Motion   Motion
	Garments []Garment // innermost first
	Pins     []Pin
	Room     Room
	Spacing  float32 // distance between cloth vertices, m
	Solver   Solver

	BodyHidden bool
	Form       bool   // see OnForm
	Drape      *Drape // where the cloth starts from, if it is known. Any edit forgets it, and Equal ignores it

	Versions []Version // oldest first
	Current  string    // the name of the one that was last kept or flipped to, if it is still there

	Workrooms Workrooms
}

// Garment is one pattern and what it is made of.
type Garment struct {
	Source  string // a built-in garment's name, the path of a pattern file, Drawn or Toile
	Fabric  string // a built-in fabric's name, or the path of a fabric file; empty for the garment's usual one
	CutFor  Body   // whose measurements a built-in garment is drafted from, so that it keeps its cut as the wearer changes
	HasSize bool   // CutFor was chosen, and stays though the wearer may for a while be of that very size

	Draft   *draft.Draft  // its pattern, once that has been imported, drawn or edited; nil for its source's own
	Drawing *draw.Drawing // on the body, which it is cut from unless it has a Draft; see Drawn
	Sculpt  *Sculpt

	Pieces    []PieceFabric    // those of another fabric; where two name one piece, the later counts
	Elastics  [Hem + 1]Elastic // by Opening
	FoldAngle float32          // degrees from flat; 0 leaves each fold as the pattern has it

	Parts       parts.Design // of a built-in garment, if they are not its usual ones
	Colour      string       // as "#rrggbb"; empty for each fabric's own
	Finishes    []Finish
	Accessories []Accessory
	Prints      []Print  // the undermost first
	Topstitch   string   // the thread along its seams, as "#rrggbb" or NoTopstitch; empty for each fabric's own
	Strokes     []Stroke // of a brush, over the prints
}

// ClothPoint names a place on a garment in a way that outlives a remesh.
type ClothPoint struct {
	Garment int // index into Scene.Garments
	Piece   string
	Flat    mgl32.Vec2 // in the piece's own coordinates, m
}

// BodyPoint names a place on the skin that moves with the body.
type BodyPoint struct {
	Triangle int32
	Weights  mgl32.Vec3 // of the triangle's corners; they sum to 1
}

// Pin holds a point of cloth to the body, to other cloth or to a point in space.
type Pin struct {
	ID     int // unique within the scene, and above 0
	Cloth  ClothPoint
	OnBody bool
	Skin   BodyPoint  // where it holds, if OnBody
	Other  Spot       // of its garment, that it holds to instead, if that names a piece
	Point  mgl32.Vec3 // where it holds otherwise, m
}

// ToCloth reports whether the pin holds its cloth to other cloth.
func (p Pin) ToCloth() bool { return p.Other.Piece != "" }

// Spacings that a scene accepts, in metres.
const (
	DefaultSpacing = 0.020
	MinSpacing     = 0.002
	MaxSpacing     = 0.100
)

// Default is the scene that Pintuck opens on: a dress on a woman.
func Default() Scene {
	woman := Body{Source: "woman"}
	return Scene{Body: woman, Garments: []Garment{{Source: "dress", CutFor: woman}}, Room: Room{Drag: DefaultDrag, Floor: true}, Spacing: DefaultSpacing}
}

// Clone returns a copy that shares nothing with s.
func (s Scene) Clone() Scene {
	s.Body, s.Workrooms = s.Body.clone(), s.Workrooms.clone()
	s.Garments = slices.Clone(s.Garments)
	for i := range s.Garments {
		s.Garments[i] = s.Garments[i].clone()
	}
	s.Pins, s.Versions = slices.Clone(s.Pins), slices.Clone(s.Versions)
	for i := range s.Versions {
		s.Versions[i].Design = s.Versions[i].Design.Clone()
	}
	return s
}

func (g Garment) clone() Garment {
	g.CutFor, g.Pieces, g.Finishes = g.CutFor.clone(), slices.Clone(g.Pieces), slices.Clone(g.Finishes)
	g.Accessories, g.Prints, g.Strokes = slices.Clone(g.Accessories), slices.Clone(g.Prints), slices.Clone(g.Strokes)
	return g
}

// cutForWearer drafts g for the body as it is now.
func (g *Garment) cutForWearer(wearer Body) { g.CutFor, g.HasSize = wearer.clone(), false }

// Equal reports whether s and t describe the same fitting, and have the same versions and workrooms.
func (s Scene) Equal(t Scene) bool {
	return s.SameDesign(t) && s.Current == t.Current && s.Workrooms.equal(t.Workrooms) &&
		slices.EqualFunc(s.Versions, t.Versions, func(v, w Version) bool { return v.Name == w.Name && v.Design.SameDesign(w.Design) })
}

// SameDesign reports whether s and t describe the same fitting.
func (s Scene) SameDesign(t Scene) bool {
	return s.Spacing == t.Spacing && s.Solver == t.Solver && s.Pose == t.Pose && s.Motion == t.Motion && s.Room == t.Room && s.BodyHidden == t.BodyHidden &&
		s.Form == t.Form && s.Body.Equal(t.Body) && slices.Equal(s.Pins, t.Pins) &&
		slices.EqualFunc(s.Garments, t.Garments, func(g, h Garment) bool {
			return g.HasSize == h.HasSize && g.SameCut(h) && g.SameMake(h) && g.SameLook(h) && g.Sculpt.Equal(h.Sculpt)
		})
}

// SameCut reports whether g and h are sewn from the same pieces.
func (g Garment) SameCut(h Garment) bool {
	return g.Source == h.Source && g.Parts == h.Parts && g.Draft.Equal(h.Draft) && g.Drawn().Equal(h.Drawn()) &&
		g.CutFor.Equal(h.CutFor) && slices.Equal(g.holders(), h.holders())
}

// Sized reports whether g has been given a size of its own, and is not cut for its wearer in one shape or another.
func (g Garment) Sized(wearer Body) bool { return g.HasSize || !g.CutFor.SameSource(wearer) }

// SameMake reports whether g and h have the same fabrics, elastics, pressing and interfacing.
func (g Garment) SameMake(h Garment) bool {
	return g.Fabric == h.Fabric && slices.Equal(g.Pieces, h.Pieces) && g.Elastics == h.Elastics && g.FoldAngle == h.FoldAngle &&
		slices.Equal(g.interfaced(), h.interfaced())
}

// SameLook reports whether g and h agree in all that neither their cut nor their make depends on.
func (g Garment) SameLook(h Garment) bool {
	return g.Colour == h.Colour && slices.Equal(g.Finishes, h.Finishes) && slices.Equal(g.Accessories, h.Accessories) && slices.Equal(g.Prints, h.Prints) &&
		g.Topstitch == h.Topstitch && slices.EqualFunc(g.Strokes, h.Strokes, Stroke.Equal)
}
