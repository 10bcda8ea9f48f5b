package fabric

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// Property is one line of a fabric's data sheet.
type Property int

// The properties: two in words, the figures, two colours, and then the finer points of the look.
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
	Weave
	WarpYarns
	WeftYarns
	Unevenness
	Sheer
	WeftColour
	BackColour
	Topstitch
	ColourwayList
)

// The ranges reach well past gauze and past hide, so that what they refuse is a slip of the unit or the sign.
var properties = [...]struct {
	key, label, unit  string
	least, most, toSI float64 // of a figure
}{
	Fibre:         {key: "fibre", label: "Fibre"},
	YarnCount:     {key: "yarn_count", label: "Yarn count"},
	Weight:        {"weight_gsm", "Weight", "g/m²", 1, 1e4, 1e-3},
	Thickness:     {"thickness_mm", "Thickness", "mm", 0.005, 50, 1e-3},
	WarpStretch:   {"stretch_n_per_m.warp", "Stretch, warp", "N/m", 0.1, 1e7, 1},
	WeftStretch:   {"stretch_n_per_m.weft", "Stretch, weft", "N/m", 0.1, 1e7, 1},
	Shear:         {"shear_n_per_m", "Shear", "N/m", 0, 1e6, 1},
	WarpBending:   {"bending_un_m.warp", "Bending, warp", "µN·m", 0, 1e6, 1e-6},
	WeftBending:   {"bending_un_m.weft", "Bending, weft", "µN·m", 0, 1e6, 1e-6},
	Friction:      {"friction", "Friction", "", 0, 5, 1},
	Roughness:     {"roughness", "Roughness", "", 0, 1, 1},
	Gloss:         {"gloss", "Gloss", "", 0, 1, 1},
	Colour:        {key: "colour", label: "Colour"},
	Sheen:         {key: "sheen", label: "Sheen"},
	Weave:         {key: "weave", label: "Weave"},
	WarpYarns:     {"yarns_per_cm.warp", "Yarns, warp", "per cm", 0.2, 300, 100},
	WeftYarns:     {"yarns_per_cm.weft", "Yarns, weft", "per cm", 0.2, 300, 100},
	Unevenness:    {"unevenness", "Unevenness", "", 0, 1, 1},
	Sheer:         {"open_percent", "See-through", "%", 0, 95, 0.01},
	WeftColour:    {key: "weft_colour", label: "Weft colour"},
	BackColour:    {key: "back_colour", label: "Back colour"},
	Topstitch:     {key: "topstitch_colour", label: "Topstitching"},
	ColourwayList: {key: "colourways", label: "Colourways"},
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

// Optional reports whether the property is one that many fabrics lack, and so may be empty.
func (p Property) Optional() bool { return p >= WeftColour }

func (p Property) isFigure() bool { return properties[p].toSI != 0 }

// Estimates is the set of a fabric's properties, up to Sheen, that were judged and not measured.
type Estimates uint16

// Has reports whether the property is an estimate.
func (e Estimates) Has(p Property) bool { return e&(1<<p) != 0 }

// Text returns a property as people read and type it: a figure in its Unit, and a colour in hex.
func (f Fabric) Text(p Property) string {
	switch {
	case p < Weight:
		return *f.words(p)
	case p.isFigure():
		return strconv.FormatFloat(f.inLabUnits(p), 'f', -1, 64)
	case p == Weave:
		return f.Look.Weave.String()
	case p == ColourwayList:
		return string(f.Colourways)
	case p.Optional() && *f.colour(p) == mgl32.Vec3{}:
		return ""
	}
	return hexOf(*f.colour(p))
}

// Marked is Text with a ~ before an estimate.
func (f Fabric) Marked(p Property) string {
	if f.Estimates.Has(p) {
		return "~" + f.Text(p)
	}
	return f.Text(p)
}

func hexOf(c mgl32.Vec3) string {
	return colorful.LinearRgb(float64(c[0]), float64(c[1]), float64(c[2])).Clamped().Hex()
}

// Set reads a property as Text writes it. It is then no longer an estimate.
func (f *Fabric) Set(p Property, text string) (err error) {
	switch text = strings.TrimSpace(text); {
	case p < Weight:
		*f.words(p) = text
	case p.isFigure():
		value, notNumber := decimal.Parse(text)
		if notNumber != nil {
			return fmt.Errorf("%s is %.40q, and %w", p, text, notNumber)
		}
		err = f.setFigure(p, value)
	case p == Weave:
		weave, known := weaveIn(text)
		if !known {
			return fmt.Errorf("%s is %.40q, and must be one of %v", p, text, texture.Weaves())
		}
		f.Look.Weave = weave
	case p == ColourwayList:
		err = f.Colourways.set(text)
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
	if p.Optional() && hex == "" {
		*f.colour(p) = mgl32.Vec3{}
		return nil
	}
	colour, err := parseColour(p, hex)
	if err != nil {
		return err
	}
	if *f.colour(p) = colour; p.Optional() && colour == (mgl32.Vec3{}) { // black is not none
		*f.colour(p) = mgl32.Vec3{1e-6, 1e-6, 1e-6}
	}
	return nil
}

func parseColour(p Property, hex string) (mgl32.Vec3, error) {
	c, err := colorful.Hex("#" + strings.TrimPrefix(strings.TrimSpace(hex), "#"))
	if err != nil {
		return mgl32.Vec3{}, fmt.Errorf("%s is %.40q, and must be a hex colour such as %q", p, hex, defaultColour)
	}
	r, g, b := c.LinearRgb()
	return mgl32.Vec3{float32(r), float32(g), float32(b)}, nil
}

func (f *Fabric) words(p Property) *string {
	return [...]*string{Fibre: &f.Fibre, YarnCount: &f.YarnCount}[p]
}

func (f *Fabric) figure(p Property) *float32 {
	l := &f.Look
	return [...]*float32{
		Weight: &f.Density, Thickness: &f.Thickness, WarpStretch: &f.Warp, WeftStretch: &f.Weft, Shear: &f.Shear,
		WarpBending: &f.BendWarp, WeftBending: &f.BendWeft, Friction: &f.Friction, Roughness: &l.Roughness, Gloss: &l.Gloss,
		WarpYarns: &l.Yarns[0], WeftYarns: &l.Yarns[1], Unevenness: &l.Unevenness, Sheer: &l.Sheer,
	}[p]
}

func (f *Fabric) colour(p Property) *mgl32.Vec3 {
	l := &f.Look
	return [...]*mgl32.Vec3{Colour: &l.Colour, Sheen: &l.Sheen, WeftColour: &l.WeftColour, BackColour: &l.BackColour, Topstitch: &l.Topstitch}[p]
}
