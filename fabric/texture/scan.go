package texture

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/disintegration/imaging"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

// The limits of a scan.
const (
	FinestScan    = 2048  // pixels a side; a larger one is shrunk
	smallestScan  = 32    // pixels a side
	narrowestScan = 0.005 // m
	widestScan    = 3     // m
)

// Cleaning says how to treat a scan. Width is needed, and the rest may be left out.
type Cleaning struct {
	Width      float32 // of the whole picture, m
	KeepLight  bool    // for a cloth that is shaded on purpose, as an ombré is
	KeepSpecks bool    // for one that is flecked, as a tweed is
	Tiles      bool    // it is one whole repeat already
}

// Cleaned tells what was done to a scan.
type Cleaned struct {
	Light  float32 // how much the light that was taken out varied: its brightest less its dimmest, as a share of its mean
	Specks int
}

// FromScan makes the maps of a scan or a photograph of a flat cloth, with its warp upright. Its errors go after the picture's name.
func FromScan(scan image.Image, how Cleaning) (Maps, Cleaned, error) {
	if !(how.Width >= narrowestScan && how.Width <= widestScan) {
		return Maps{}, Cleaned{}, fmt.Errorf("is said to be %.4g cm wide, and must be between %.4g and %.4g cm", 100*how.Width, 100*narrowestScan, 100.0*widestScan)
	}
	small := picture.Shrunk(scan, FinestScan)
	if size := small.Rect.Size(); min(size.X, size.Y) < smallestScan {
		return Maps{}, Cleaned{}, fmt.Errorf("is %d × %d pixels, too few or too narrow a strip to show a cloth: it needs %d a side",
			scan.Bounds().Dx(), scan.Bounds().Dy(), smallestScan)
	}
	texel := how.Width / float32(small.Rect.Dx()) // m
	s := swatchOf(small)
	var done Cleaned
	if !how.KeepLight {
		done.Light = s.evenOut()
	}
	if !how.KeepSpecks {
		done.Specks = s.removeSpecks(texel)
	}
	if !how.KeepLight && done.Specks > 0 { // which were taken for light at first
		s.evenOut()
	}
	if !how.Tiles {
		s = s.straightened().turned().straightened().joined().turned().joined()
	}
	return FromColours(s.picture(), mgl32.Vec2{float32(s.size().X), float32(s.size().Y)}.Mul(texel)), done, nil
}

// FromColours derives the relief of a tile of this size, in metres. Yarn is lighter on top than in the hollows,
// so its height is read from the finest changes of lightness. Broader ones are pattern, and stay flat.
func FromColours(colours image.Image, size mgl32.Vec2) Maps {
	const yarnReach, yarnHeight = 0.0008, 0.00016 // m
	m := Maps{Size: size}
	if m.Colour, _ = colours.(*image.NRGBA); m.Colour == nil || m.Colour.Rect.Min != (image.Point{}) || m.Colour.Stride != 4*m.Colour.Rect.Dx() {
		m.Colour = image.NewNRGBA(image.Rectangle{Max: colours.Bounds().Size()})
		draw.Draw(m.Colour, m.Colour.Rect, colours, colours.Bounds().Min, draw.Src)
	}
	if !m.Colour.Opaque() { // a hole's own colour would darken the cloth round it, from afar
		mean, _ := m.Mean()
		m.Colour = imaging.AdjustFunc(m.Colour, func(c color.NRGBA) color.NRGBA {
			if c.A < 0x10 {
				c.R, c.G, c.B = encode(mean[0]), encode(mean[1]), encode(mean[2])
			}
			return c
		})
	}
	texel := size.X() / float32(m.Colour.Rect.Dx())
	heights := m.lightness()
	if texel < yarnReach/16 { // or the sensor's noise would be taken for relief
		heights = heights.blurred(1)
	}
	around := heights.blurred(max(int(yarnReach/texel), 1))
	for i, light := range heights.values {
		heights.values[i] = (light - around.values[i]) / (around.values[i] + 0.01)
	}
	_, spread := heights.moments()
	for i, height := range heights.values {
		height /= 2.5 * max(spread, 0.04) // a smooth cloth stays smooth
		heights.values[i] = height / f32.Sqrt(1+height*height)
	}
	m.Relief = reliefOf(heights, yarnHeight/texel)
	return m
}

// swatch is a picture's red, green and blue, in linear light.
type swatch [3]plane

func newSwatch(size image.Point) *swatch {
	return &swatch{newPlane(size), newPlane(size), newPlane(size)}
}

func (s *swatch) size() image.Point { return s[0].size }

// swatchOf lays a picture on white, as a scanner's lid does.
func swatchOf(p *image.RGBA) *swatch {
	s := newSwatch(p.Rect.Size())
	for k, channel := range s {
		for i := range channel.values {
			channel.values[i] = toLinear[p.Pix[4*i+k]+(0xff-p.Pix[4*i+3])]
		}
	}
	return s
}

func (s *swatch) picture() *image.NRGBA {
	p := image.NewNRGBA(image.Rectangle{Max: s.size()})
	for i := range s[0].values {
		setColour(p.Pix[4*i:], mgl32.Vec3{s[0].values[i], s[1].values[i], s[2].values[i]}, 0xff)
	}
	return p
}

// turned swaps rows and columns.
func (s *swatch) turned() *swatch {
	turned := new(swatch)
	for k, channel := range s {
		turned[k] = channel.blurredAndTurned(0)
	}
	return turned
}

// apart is the square of how different two texels look.
func (s *swatch) apart(i, j int) (sum float32) {
	for k := range s {
		a, b := s[k].values[i], s[k].values[j]
		sum += (a - b) * (a - b) / (a + b + 0.01) // near enough the difference of their roots
	}
	return sum
}
