package fabric

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"
)

// Property is one line of a fabric's data sheet.
type Property int

// The properties: two in words, the figures, and two colours.
const (
	Fibre Property = iota
	YarnCount
	Weight
	Thickness
	WarpStretch
	WeftStretch
	Shear
	WarpBending
	WeftBending
	Friction
	Roughness
	Gloss
	Colour
	Sheen
)

// The ranges reach well past gauze and past hide, so that what they refuse is a slip of the unit or the sign.
var properties = [...]struct {
	key, label, unit  string
	least, most, toSI float64 // of a figure
}{
	Fibre:       {key: "fibre", label: "Fibre"},
	YarnCount:   {key: "yarn_count", label: "Yarn count"},
	Weight:      {"weight_gsm", "Weight", "g/m²", 1, 1e4, 1e-3},
	Thickness:   {"thickness_mm", "Thickness", "mm", 0.005, 50, 1e-3},
	WarpStretch: {"stretch_n_per_m.warp", "Stretch, warp", "N/m", 0.1, 1e7, 1},
	WeftStretch: {"stretch_n_per_m.weft", "Stretch, weft", "N/m", 0.1, 1e7, 1},
	Shear:       {"shear_n_per_m", "Shear", "N/m", 0, 1e6, 1},
	WarpBending: {"bending_un_m.warp", "Bending, warp", "µN·m", 0, 1e6, 1e-6},
	WeftBending: {"bending_un_m.weft", "Bending, weft", "µN·m", 0, 1e6, 1e-6},
	Friction:    {"friction", "Friction", "", 0, 5, 1},
	Roughness:   {"roughness", "Roughness", "", 0, 1, 1},
	Gloss:       {"gloss", "Gloss", "", 0, 1, 1},
	Colour:      {key: "colour", label: "Colour"},
	Sheen:       {key: "sheen", label: "Sheen"},
}

// Properties lists them all.
func Properties() []Property {
	all := make([]Property, len(properties))
	for i := range all {
		all[i] = Property(i)
	}
	return all
}

// String returns the property's key in a fabric file, such as "bending_un_m.warp".
func (p Property) String() string { return properties[p].key }

// Label names the property for people.
func (p Property) Label() string { return properties[p].label }

// Unit is that of a fabric lab. It is empty for words, colours and pure numbers.
func (p Property) Unit() string { return properties[p].unit }

// Estimates is the set of a fabric's properties that were judged and not measured.
type Estimates uint16

// Has reports whether the property is an estimate.
func (e Estimates) Has(p Property) bool { return e&(1<<p) != 0 }

// Text returns a property as people read and type it: a figure in its Unit, and a colour in hex.
func (f Fabric) Text(p Property) string {
	switch {
	case p < Weight:
		return *f.words(p)
	case p < Colour:
		return strconv.FormatFloat(f.inLabUnits(p), 'f', -1, 64)
	}
	c := f.colour(p)
	return colorful.LinearRgb(float64(c[0]), float64(c[1]), float64(c[2])).Clamped().Hex()
}

// Set reads a property as Text writes it. It is then no longer an estimate.
func (f *Fabric) Set(p Property, text string) (err error) {
	switch text = strings.TrimSpace(text); {
	case p < Weight:
		*f.words(p) = text
	case p < Colour:
		value, notNumber := strconv.ParseFloat(text, 64)
		if notNumber != nil {
			return fmt.Errorf("%s is %.40q, and must be a number such as 2.5", p, text)
		}
		err = f.setFigure(p, value)
	default:
		err = f.setColour(p, text)
	}
	if err == nil {
		f.Estimates &^= 1 << p
	}
	return err
}

// inLabUnits rounds to the six digits that a float32 is sure to have kept.
func (f Fabric) inLabUnits(p Property) float64 {
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.6g", float64(*f.figure(p))/properties[p].toSI), 64)
	return rounded
}

func (f *Fabric) setFigure(p Property, inLabUnits float64) error {
	line := properties[p]
	if inRange := inLabUnits >= line.least && inLabUnits <= line.most; !inRange {
		return fmt.Errorf("%s is %g, and must be between %g and %.0f", p, inLabUnits, line.least, line.most)
	}
	*f.figure(p) = float32(inLabUnits * line.toSI)
	return nil
}

func (f *Fabric) setColour(p Property, hex string) error {
	c, err := colorful.Hex("#" + strings.TrimPrefix(hex, "#"))
	if err != nil {
		return fmt.Errorf("%s is %.40q, and must be a hex colour such as %q", p, hex, defaultColour)
	}
	r, g, b := c.LinearRgb()
	*f.colour(p) = mgl32.Vec3{float32(r), float32(g), float32(b)}
	return nil
}

func (f *Fabric) words(p Property) *string {
	return [...]*string{Fibre: &f.Fibre, YarnCount: &f.YarnCount}[p]
}

func (f *Fabric) figure(p Property) *float32 {
	return [...]*float32{
		Weight: &f.Density, Thickness: &f.Thickness, WarpStretch: &f.Warp, WeftStretch: &f.Weft, Shear: &f.Shear,
		WarpBending: &f.BendWarp, WeftBending: &f.BendWeft, Friction: &f.Friction, Roughness: &f.Look.Roughness, Gloss: &f.Look.Gloss,
	}[p]
}

func (f *Fabric) colour(p Property) *mgl32.Vec3 {
	return [...]*mgl32.Vec3{Colour: &f.Look.Colour, Sheen: &f.Look.Sheen}[p]
}
