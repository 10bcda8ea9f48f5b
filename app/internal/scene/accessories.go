package scene

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// AccessoryKind tells what an accessory does.
type AccessoryKind int

// The kinds. The first three hold the cloth, and the others ride on it.
const (
	Buttons AccessoryKind = iota
	Zip
	Belt
	Bow
	Pocket
)

// AccessoryKinds lists them all.
func AccessoryKinds() []AccessoryKind { return []AccessoryKind{Buttons, Zip, Belt, Bow, Pocket} }

// String names the kind for people, flags and files.
func (k AccessoryKind) String() string {
	return [...]string{"buttons", "zip", "belt", "bow", "pocket"}[k]
}

// Holds reports whether accessories of the kind hold cloth, and so can be undone.
func (k AccessoryKind) Holds() bool { return k <= Belt }

// Widths returns the least and the greatest Width of the kind, m.
func (k AccessoryKind) Widths() (least, most float32) {
	widths := [...][2]float32{Buttons: {0.005, 0.05}, Zip: {0.002, 0.015}, Belt: {0.01, 0.15}, Bow: {0.02, 0.4}, Pocket: {0.04, 0.3}}[k]
	return widths[0], widths[1]
}

// The limits of one garment's trims.
const (
	MostAccessories = 32
	MostPrints      = 16
	NarrowestPrint  = 0.005 // m
	WidestPrint     = 2     // m
)

// Spot is a place on one garment. The zero value stands for the usual place of whatever is put there.
type Spot struct {
	Piece string
	Flat  mgl32.Vec2 // in the piece's own coordinates, m
}

// Accessory is something sewn to a garment or worn over it.
type Accessory struct {
	Name   string
	Kind   AccessoryKind
	Width  float32 // m: of one button, of a zip's teeth, of a belt, of a bow or of a pocket
	Colour string  // as "#rrggbb"; empty for the cloth's own
	At     Spot
	Undone bool
}

// Check says what is wrong with the accessory's kind or figures, if anything.
func (a Accessory) Check() error {
	if !slices.Contains(AccessoryKinds(), a.Kind) {
		return fmt.Errorf("accessory %.60q is of no known kind", a.Name)
	}
	least, most := a.Kind.Widths()
	return checkFigures(fmt.Sprintf("%s %.60q", a.Kind, a.Name), a.Width, least, most, a.At)
}

// Fastens reports whether the accessory closes a seam.
func (a Accessory) Fastens() bool { return a.Kind == Buttons || a.Kind == Zip }

// PlainButtons fasten a garment that opens, as a shirt does, until it is given another fastening.
func PlainButtons() Accessory {
	return Accessory{Name: "shirt-buttons", Kind: Buttons, Width: 0.011, Colour: "#f1ede2"}
}

// Print is a picture on a garment's face.
type Print struct {
	Source      string  // a built-in picture's name, or the path of a PNG or JPEG file
	Width       float32 // of the picture on unstretched cloth, m
	Placed      bool    // once, and not repeated all over
	Embroidered bool
	At          Spot   // if Placed
	Repeat      Repeat // if not

	// A built-in stripe, check or dot may be drawn otherwise. Each of these is zero for its own.
	Ink, Ground string  // as "#rrggbb"
	Share       float32 // of the Width that one stripe or one dot takes up
}

// The limits of a print's Share.
const (
	LeastShare = 0.02
	MostShare  = 0.9
)

// Repeat is how a picture is laid out all over a cloth.
type Repeat int

// The repeats.
const (
	Block    Repeat = iota
	HalfDrop        // every other column is half a picture lower
	Mirror          // each is the reflection of its neighbours
)

// Repeats lists them all.
func Repeats() []Repeat { return []Repeat{Block, HalfDrop, Mirror} }

// String names the repeat for people, flags and files.
func (r Repeat) String() string { return [...]string{"block", "half-drop", "mirror"}[r] }

// Check says what is wrong with the print's figures, if anything.
func (p Print) Check() error {
	if p.Share != 0 && !(p.Share >= LeastShare && p.Share <= MostShare) {
		return fmt.Errorf("print %.200q has the share %.4g %%, which must be between %.4g and %.4g %%", p.Source, 100*p.Share, 100*LeastShare, 100*MostShare)
	}
	return checkFigures(fmt.Sprintf("print %.200q", p.Source), p.Width, NarrowestPrint, WidestPrint, p.At)
}

// checkFigures writes each test so that NaN fails it.
func checkFigures(what string, width, least, most float32, at Spot) error {
	const farthest = 100 // m
	switch {
	case !(width >= least && width <= most):
		return fmt.Errorf("%s is %.4g mm wide, and must be between %.4g and %.4g mm", what, 1000*width, 1000*least, 1000*most)
	case !(at.Flat.Len() <= farthest):
		return fmt.Errorf("%s is placed at %v m, which is on no piece", what, at.Flat)
	}
	return nil
}

// AddAccessory puts an accessory on a garment. A garment has one fastening and one belt, so those replace the old one.
func AddAccessory(garment int, a Accessory) Edit {
	return alter("Add "+a.Kind.String(), garment, func(g *Garment) {
		g.Accessories = append(slices.DeleteFunc(g.Accessories, func(old Accessory) bool {
			return old.Kind.Holds() && a.Kind.Holds() && (old.Kind == Belt) == (a.Kind == Belt)
		}), a)
	})
}

// AddPrint puts a picture on a garment. One that repeats all over replaces any other such.
func AddPrint(garment int, p Print) Edit {
	return alter("Add print", garment, func(g *Garment) {
		g.Prints = append(slices.DeleteFunc(g.Prints, func(old Print) bool { return old == p || !old.Placed && !p.Placed }), p)
	})
}

// ChangeAccessory puts another in the place of a garment's nth accessory.
func ChangeAccessory(garment, nth int, to Accessory) Edit {
	return alter("Change "+to.Kind.String(), garment, func(g *Garment) { g.Accessories = splice(g.Accessories, nth, to) })
}

// RemoveAccessory takes off a garment's nth accessory.
func RemoveAccessory(garment, nth int) Edit {
	return alter("Remove accessory", garment, func(g *Garment) { g.Accessories = splice(g.Accessories, nth) })
}

// ChangePrint puts another in the place of a garment's nth print.
func ChangePrint(garment, nth int, to Print) Edit {
	return alter("Change print", garment, func(g *Garment) { g.Prints = splice(g.Prints, nth, to) })
}

// RemovePrint takes off a garment's nth print.
func RemovePrint(garment, nth int) Edit {
	return alter("Remove print", garment, func(g *Garment) { g.Prints = splice(g.Prints, nth) })
}

// splice replaces the nth element, if there is one.
func splice[T any](all []T, nth int, with ...T) []T {
	if nth < 0 || nth >= len(all) {
		return all
	}
	return slices.Replace(all, nth, nth+1, with...)
}

// holders returns the accessories that change the garment's pieces or seams, without their looks.
func (g Garment) holders() (holders []Accessory) {
	for _, a := range g.Accessories {
		if a.Name, a.Colour = "", ""; a.Fastens() {
			a.Width = 0
		}
		if a.Kind.Holds() {
			holders = append(holders, a)
		}
	}
	return holders
}
