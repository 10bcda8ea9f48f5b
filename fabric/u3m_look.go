package fabric

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/disintegration/imaging"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

// u3mFace is one side of a material. Each of its channels has a texture, or else a constant.
type u3mFace struct {
	BaseColor struct {
		Constant *u3mColour
		Texture  *struct {
			Mode   string
			Factor *u3mColour
			Image  u3mImage
		}
	}
	Alpha, Roughness u3mNumber
	Anisotropy       u3mNumber `json:"anisotropy_value"`
	Normal           struct{ Texture *struct{ Image u3mImage } }
}

// u3mColour is in sRGB, from 0 to 1.
type u3mColour struct{ R, G, B float64 }

func (c u3mColour) linear() mgl32.Vec3 {
	r, g, b := colorful.Color(c).Clamped().LinearRgb()
	return mgl32.Vec3{float32(r), float32(g), float32(b)}
}

type u3mNumber struct {
	Constant *float32
	Texture  *struct {
		Factor *float32
		Offset float32
		Image  u3mImage
	}
}

// constant is only what a channel with no texture says: beside a texture, files hold a meaningless 0.
func (n u3mNumber) constant(otherwise float32) float32 {
	if n.Texture != nil || n.Constant == nil {
		return otherwise
	}
	return mgl32.Clamp(*n.Constant, 0, 1)
}

type u3mImage struct {
	Path          string
	Width, Height float32
	DPI           json.RawMessage // a number in 1.0, and {x, y} in 1.1
	Repeat        struct {
		Mode     string
		Rotation float64 // degrees
	}
}

func (i u3mImage) plainlyRepeated() bool {
	return i.Repeat.Rotation == 0 && cmp.Or(i.Repeat.Mode, "normal") == "normal"
}

func (im *u3mImport) look(l Look, face, back *u3mFace) (_ Look, err error) {
	l.Roughness, l.Sheer = face.Roughness.constant(l.Roughness), 1-max(face.Alpha.constant(1), 0.05)
	l.Gloss = max(l.Gloss, face.Anisotropy.constant(0))
	side, roughness, err := im.side(face)
	switch {
	case err != nil:
		return l, err
	case side != nil:
		l = l.in(side.colour)
		l.Scan, l.Roughness = &Scan{face: side}, cmp.Or(roughness, l.Roughness)
		if side.cover < 0.99 {
			l.Sheer = 1 - max(side.cover, 0.05)
		}
	case face.BaseColor.Texture == nil && face.BaseColor.Constant != nil:
		l = l.in(face.BaseColor.Constant.linear())
	}
	switch {
	case back == nil || back == face:
	case back.BaseColor.Texture == nil && back.BaseColor.Constant != nil:
		l.BackColour = back.BaseColor.Constant.linear()
	case l.Scan != nil:
		l.Scan.back, _, err = im.side(back)
	}
	return l, err
}

// side returns nil if the face has no picture of its colours. Its roughness is the mean of its map, or 0.
func (im *u3mImport) side(face *u3mFace) (_ *scanSide, roughness float32, err error) {
	var colours, normals *image.NRGBA
	var size mgl32.Vec2
	base := face.BaseColor.Texture
	if base != nil {
		colours, size, err = im.tile(base.Image)
	}
	if t := face.Normal.Texture; err == nil && t != nil && t.Image.plainlyRepeated() { // else it is derived from the colours
		normals, _, err = im.tile(t.Image)
	}
	alphas, alphaErr := im.greys(face.Alpha)
	roughs, roughErr := im.greys(face.Roughness)
	if err = cmp.Or(err, alphaErr, roughErr); err != nil || colours == nil {
		return nil, 0, err
	}
	if by := base.Factor; by != nil && cmp.Or(base.Mode, "multiply") == "multiply" {
		colours = imaging.AdjustFunc(colours, func(c color.NRGBA) color.NRGBA {
			c.R, c.G, c.B = colorful.Color{R: by.R * float64(c.R) / 255, G: by.G * float64(c.G) / 255, B: by.B * float64(c.B) / 255}.Clamped().RGB255()
			return c
		})
	}
	if alphas != nil {
		alphas = imaging.Resize(alphas, colours.Rect.Dx(), colours.Rect.Dy(), imaging.Linear)
		for i := 0; i < len(colours.Pix); i += 4 {
			colours.Pix[i+3] = alphas.Pix[i]
		}
	}
	sheet := scanSheet{Width: size.X(), Height: size.Y()}
	sheet.Colour, _ = picture.Compact(colours)
	if normals != nil {
		sheet.Normal, _ = picture.Compact(normals)
	}
	if roughs != nil {
		sheet.Roughness, _ = picture.Compact(roughs)
		roughness = float32(imaging.Resize(roughs, 1, 1, imaging.Box).Pix[0]) / 255
	}
	side, err := sheet.readSide(base.Image.Path)
	return side, roughness, err
}

// greys returns a channel's texture with its offset and factor, or nil.
func (im *u3mImport) greys(n u3mNumber) (*image.NRGBA, error) {
	if n.Texture == nil {
		return nil, nil
	}
	tile, _, err := im.tile(n.Texture.Image)
	if tile == nil {
		return nil, err
	}
	factor := *cmp.Or(n.Texture.Factor, new(float32(1)))
	return imaging.AdjustFunc(tile, func(c color.NRGBA) color.NRGBA {
		grey := uint8(mgl32.Clamp(255*n.Texture.Offset+factor*(float32(c.R)+float32(c.G)+float32(c.B))/3, 0, 255) + 0.5)
		return color.NRGBA{grey, grey, grey, 0xff}
	}), nil
}

// tile returns one whole repeat of an image, and its size in cm. It is nil if the file is missing.
func (im *u3mImport) tile(i u3mImage) (*image.NRGBA, mgl32.Vec2, error) {
	size := mgl32.Vec2{i.Width, i.Height}.Mul(im.toCm)
	data, err := im.optional(i.Path)
	if data == nil {
		return nil, size, err
	}
	tile, err := picture.Decode(data)
	if err != nil {
		return nil, size, fmt.Errorf("%.200s %w", i.Path, err)
	}
	if min(i.Width, i.Height) <= 0 {
		var dpi struct{ X, Y float32 }
		if json.Unmarshal(i.DPI, &dpi.X) == nil {
			dpi.Y = dpi.X
		} else if _ = json.Unmarshal(i.DPI, &dpi); min(dpi.X, dpi.Y) <= 0 {
			return nil, size, fmt.Errorf("%.200s has no width and height, nor a dpi, so its real size is not known", i.Path)
		}
		size = mgl32.Vec2{float32(tile.Bounds().Dx()) / dpi.X, float32(tile.Bounds().Dy()) / dpi.Y}.Mul(100 * units.Inch)
	}
	mode := i.Repeat.Mode
	across, down := mode == "mirror_x" || mode == "mirror_xy", mode == "mirror_y" || mode == "mirror_xy"
	if across {
		size[0] *= 2
	}
	if down {
		size[1] *= 2
	}
	turned := imaging.Clone(picture.Mirrored(picture.Shrunk(tile, texture.FinestScan), across, down))
	for range int(math.Round(math.Mod(i.Repeat.Rotation, 360)/90)+4) % 4 { // no other turn leaves it a tile
		turned, size = imaging.Rotate90(turned), mgl32.Vec2{size[1], size[0]}
	}
	return turned, size, nil
}
