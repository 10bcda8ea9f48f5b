// Package swatch makes a fabric from a scan, a photograph or a U3M material, for the window and the command line alike.
package swatch

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/units"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// Source is a file that has been read: a picture, or else a material.
type Source struct {
	Path    string
	Picture image.Image // upright
	Width   float32     // that the picture states, m; or 0

	material fabric.Fabric
}

// Open reads a picture, a U3M material or a fabric file.
func Open(path string) (s Source, err error) {
	s.Path = path
	if kind := scene.KindOfFile(path); kind == scene.MaterialFile || kind == scene.JSONFile {
		s.material, err = fabric.Read(path)
		return s, err
	}
	data, err := picture.ReadBytes(path)
	if err != nil {
		return s, err
	}
	if s.Picture, err = picture.Decode(data); err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	s.Width, _ = picture.StatedWidth(data)
	return s, nil
}

// Order is what the user chooses. All of it may be left out, but for the width of a picture that states none.
type Order struct {
	texture.Cleaning
	Name       string
	Like       string // the fabric whose weight, stiffness and shine it is to have
	Colour     string // to dye it, as "#rrggbb"
	Colourways string
}

// UsualLike is what a scan drapes like, unless it is told.
const UsualLike = "poplin"

// ErrNoSize is for a picture whose real size is not known.
var ErrNoSize = errors.New("does not say how large it really is, as a photograph or a screenshot cannot")

// Made is a fabric, and what was done to its scan.
type Made struct {
	fabric.Fabric
	texture.Cleaned
}

// Make does the work, which for a large scan takes a few seconds.
func (s Source) Make(o Order) (m Made, err error) {
	if s.Picture != nil {
		m, err = s.scan(o)
	} else {
		m.Fabric, err = s.adopt(o)
	}
	if err != nil {
		return m, err
	}
	return m.Styled(o)
}

// Styled gives the fabric the order's name and colours, which is quick.
func (m Made) Styled(o Order) (_ Made, err error) {
	m.Name = cmp.Or(strings.TrimSpace(o.Name), m.Name)
	if o.Colour != "" {
		if m.Look, err = m.Look.Dyed(o.Colour); err != nil {
			return m, err
		}
	}
	err = m.Set(fabric.ColourwayList, string(m.Colourways)+","+o.Colourways)
	return m, err
}

func (s Source) scan(o Order) (m Made, err error) {
	if o.Width = cmp.Or(o.Width, s.Width); o.Width == 0 {
		return m, fmt.Errorf("%s: %w", s.Path, ErrNoSize)
	}
	if m.Fabric, err = borrowed(cmp.Or(o.Like, UsualLike)); err != nil {
		return m, err
	}
	tile, cleaned, err := texture.FromScan(s.Picture, o.Cleaning)
	if err != nil {
		return m, fmt.Errorf("%s: %w", s.Path, err)
	}
	m.Name = scene.Stem(s.Path)
	return Made{m.Scanned(tile), cleaned}, nil
}

// adopt keeps a material's look, and gives it other physics if it is told to.
func (s Source) adopt(o Order) (fabric.Fabric, error) {
	if o.Like == "" {
		return s.material, nil
	}
	f, err := borrowed(o.Like)
	return f.Disguised(s.material), err
}

// borrowed returns a fabric whose figures stand in for another cloth's. A built-in one's were not measured on that, so they are all estimates.
func borrowed(source string) (fabric.Fabric, error) {
	f, err := drape.LoadFabric(source)
	if _, builtIn := fabric.Builtin(source); builtIn {
		f.About, f.Tags, f.Fibre, f.YarnCount, f.Estimates = "Drapes like "+f.Name, "", "", "", 0
		for p := fabric.Weight; p <= fabric.Friction; p++ {
			f.Estimates |= 1 << p
		}
	}
	return f, err
}

// Summary tells what was made, a line at a time.
func (m Made) Summary() (lines []string) {
	if m.Look.Scan != nil {
		tile := m.Look.Maps()
		lines = append(lines, fmt.Sprintf("A tile of %.1f × %.1f cm, in %d × %d pixels", 100*tile.Size.X(), 100*tile.Size.Y(), tile.Colour.Rect.Dx(), tile.Colour.Rect.Dy()))
	}
	if m.Cleaned != (texture.Cleaned{}) {
		lines = append(lines, fmt.Sprintf("Took out light that varied by %.0f %%, and %s", 100*m.Light, userfile.Counted(m.Specks, "speck")))
	}
	return lines
}

// ParseLength reads one in centimetres, or with its unit, and returns it in metres.
func ParseLength(text string) (float32, error) {
	typed := strings.ToLower(strings.TrimSpace(text))
	number := strings.TrimRight(typed, `abcdefghijklmnopqrstuvwxyz" `)
	unit := map[string]float64{"": 0.01, "cm": 0.01, "mm": 0.001, "m": 1, "in": units.Inch, `"`: units.Inch}[strings.TrimSpace(typed[len(number):])]
	length, err := decimal.Parse(number)
	if err != nil || !(float32(unit*length) > 0) {
		return 0, fmt.Errorf("a width is a number of centimetres, or one such as 85mm or 4in, not %.40q", text)
	}
	return float32(unit * length), nil
}
