package fabric

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// What a fabric file may leave out.
const (
	defaultFriction  = 0.4
	defaultColour    = "#5b7fa6"
	defaultRoughness = 0.8
)

// labSheet is a fabric file, in the units of a fabric lab. A nil figure is one that the file lacks.
type labSheet struct {
	Name      string   `json:"name"`
	Weight    *float64 `json:"weight_gsm"`
	Thickness *float64 `json:"thickness_mm"`
	Stretch   warpWeft `json:"stretch_n_per_m"`
	Shear     *float64 `json:"shear_n_per_m"`
	Bending   warpWeft `json:"bending_un_m"`
	Friction  *float64 `json:"friction"`
	Colour    string   `json:"colour"`
	Color     string   `json:"color"`
	Sheen     string   `json:"sheen"`
	Roughness *float64 `json:"roughness"`
	Gloss     *float64 `json:"gloss"`
}

type warpWeft struct {
	Warp *float64 `json:"warp"`
	Weft *float64 `json:"weft"`
}

// Read loads a fabric file. One without a name is named after the file.
func Read(path string) (Fabric, error) {
	text, err := userfile.Read(path)
	if err != nil {
		return Fabric{}, err
	}
	return parse(path, text)
}

func parse(path string, text []byte) (Fabric, error) {
	var sheet labSheet
	if err := userfile.DecodeJSON(path, text, &sheet); err != nil {
		return Fabric{}, err
	}
	if sheet.Weight == nil && sheet.Stretch == (warpWeft{}) && sheet.Bending == (warpWeft{}) {
		return Fabric{}, fmt.Errorf("%s: is not a fabric file: it has no weight_gsm, stretch_n_per_m or bending_un_m", path)
	}
	f, err := sheet.physics()
	if err == nil {
		f.Look.Colour, f.Look.Sheen, err = sheet.colours()
	}
	if err != nil {
		return Fabric{}, fmt.Errorf("%s: %w", path, err)
	}
	f.Name = cmp.Or(strings.TrimSpace(sheet.Name), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	return f, nil
}

// physics converts the sheet's figures to SI. The ranges reach well past gauze and past hide,
// so that what they refuse is a slip of the unit or the sign.
func (s labSheet) physics() (Fabric, error) {
	var f Fabric
	for _, figure := range []struct {
		key         string
		value       *float64
		least, most float64
		toSI        float64
		into        *float32
	}{
		{"weight_gsm", s.Weight, 1, 1e4, 1e-3, &f.Density},
		{"thickness_mm", s.Thickness, 0.005, 50, 1e-3, &f.Thickness},
		{"stretch_n_per_m.warp", s.Stretch.Warp, 0.1, 1e7, 1, &f.Warp},
		{"stretch_n_per_m.weft", s.Stretch.Weft, 0.1, 1e7, 1, &f.Weft},
		{"shear_n_per_m", s.Shear, 0, 1e6, 1, &f.Shear},
		{"bending_un_m.warp", s.Bending.Warp, 0, 1e6, 1e-6, &f.BendWarp},
		{"bending_un_m.weft", s.Bending.Weft, 0, 1e6, 1e-6, &f.BendWeft},
		{"friction", cmp.Or(s.Friction, new(defaultFriction)), 0, 5, 1, &f.Friction},
		{"roughness", cmp.Or(s.Roughness, new(defaultRoughness)), 0, 1, 1, &f.Look.Roughness},
		{"gloss", cmp.Or(s.Gloss, new(0.0)), 0, 1, 1, &f.Look.Gloss},
	} {
		if figure.value == nil {
			return Fabric{}, fmt.Errorf("%s is missing", figure.key)
		}
		if v := *figure.value; v < figure.least || v > figure.most {
			return Fabric{}, fmt.Errorf("%s is %g, and must be between %g and %.0f", figure.key, v, figure.least, figure.most)
		}
		*figure.into = float32(*figure.value * figure.toSI)
	}
	return f, nil
}

func (s labSheet) colours() (base, sheen mgl32.Vec3, err error) {
	base, err = linearRGB("colour", cmp.Or(s.Colour, s.Color, defaultColour))
	if err != nil {
		return base, sheen, err
	}
	if s.Sheen != "" {
		sheen, err = linearRGB("sheen", s.Sheen)
		return base, sheen, err
	}
	// Loose fibres hold less dye than the yarn, so their glow is a paler form of its colour.
	for i, c := range base {
		sheen[i] = float32(math.Sqrt(float64(c)))
	}
	return base, sheen, nil
}

func linearRGB(key, hex string) (mgl32.Vec3, error) {
	c, err := colorful.Hex("#" + strings.TrimPrefix(strings.TrimSpace(hex), "#"))
	if err != nil {
		return mgl32.Vec3{}, fmt.Errorf("%s is %.40q, and must be a hex colour such as %q", key, hex, defaultColour)
	}
	r, g, b := c.LinearRgb()
	return mgl32.Vec3{float32(r), float32(g), float32(b)}, nil
}
