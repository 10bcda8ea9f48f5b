//go:build cgo

package ui

import (
	"bytes"
	"embed"
	"hash/crc32"
	"image"
	"image/color"
	_ "image/jpeg" // thumbnails
	"math"

	"github.com/fyne-io/oksvg"
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// icons holds the window's symbols. Only their opacity counts: they are tinted when drawn.
//
//go:embed icons/*.svg
var icons embed.FS

// pictureKey names an icon, a swatch or a thumbnail at one size in pixels.
type pictureKey struct {
	icon string
	look fabric.Look
	file uint32 // a thumbnail's checksum
	side int
}

// keptPicture is one that has been drawn into a texture.
type keptPicture struct {
	texture imgui.TextureID
	used    bool // in the last pass
}

// sparePictures is how many are kept that are out of sight. Every colour that a garment is tried in leaves a swatch behind.
const sparePictures = 150

// thinPictures comes before a pass, and deletes the unused ones once there are too many.
func (c *canvas) thinPictures() {
	spare := 0
	for _, kept := range c.pictures {
		if !kept.used {
			spare++
		}
	}
	for key, kept := range c.pictures {
		if spare > sparePictures && !kept.used {
			deleteTexture(kept.texture)
			delete(c.pictures, key)
		}
		kept.used = false
	}
}

// icon draws icons/NAME.svg in the middle of b.
func (c *canvas) icon(b box, name string, side float32, tint color.Color) {
	c.picture(b, side, tint, pictureKey{icon: name}, func(pixels int) *image.NRGBA { return drawIcon(name, pixels) })
}

// swatch draws a cutting of cloth in the middle of b.
func (c *canvas) swatch(b box, look fabric.Look, side float32) {
	c.picture(b, side, white, pictureKey{look: look}, func(pixels int) *image.NRGBA { return drawSwatch(look, pixels) })
}

// thumbnail fills a square with a picture file.
func (c *canvas) thumbnail(b box, file []byte) {
	c.picture(b, b.w, white, pictureKey{file: crc32.ChecksumIEEE(file)}, func(pixels int) *image.NRGBA {
		return drawThumbnail(file, pixels, float64(rounding*c.scale))
	})
}

func (c *canvas) picture(b box, side float32, tint color.Color, key pictureKey, draw func(pixels int) *image.NRGBA) {
	pixels := whole(side * c.scale)
	key.side = int(pixels)
	kept, ok := c.pictures[key]
	if !ok {
		drawn := draw(key.side)
		kept = &keptPicture{texture: newTexture(gl.RGBA8, drawn.Rect.Size(), gl.Ptr(drawn.Pix))}
		c.pictures[key] = kept
	}
	kept.used = true
	from := c.pixel(b.centred(side, side).corner())
	c.list.AddImageV(kept.texture, from, from.Plus(imgui.Vec2{X: pixels, Y: pixels}), imgui.Vec2{}, imgui.Vec2{X: 1, Y: 1}, imgui.Packed(tint))
}

// drawIcon returns the icon in white. A name with no icon of its own, such as a user's file, gets a sheet of paper.
func drawIcon(name string, side int) *image.NRGBA {
	svg, err := icons.ReadFile("icons/" + name + ".svg")
	if err != nil {
		return drawIcon("file", side)
	}
	icon, err := oksvg.ReadIconStream(bytes.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		panic(err) // the icons are part of the program, and a test reads each
	}
	zoom := float64(side) / icon.ViewBox.W
	icon.SetTarget(0, 0, float64(side), float64(side))
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= zoom // oksvg scales a path but not its pen
	}
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	icon.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, picture, picture.Rect)), 1)
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []uint8{0xff, 0xff, 0xff})
	}
	return picture
}

// drawThumbnail scales a picture and rounds its corners. One that cannot be read is left blank.
func drawThumbnail(file []byte, side int, radius float64) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	whole, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return picture
	}
	draw.BiLinear.Scale(picture, picture.Rect, whole, whole.Bounds(), draw.Src, nil)
	intoCorner := func(i int) float64 { return max(radius-float64(min(i, side-1-i))-0.5, 0) }
	for y := range side {
		for x := range side {
			picture.Pix[picture.PixOffset(x, y)+3] = uint8(255 * min(max(radius+0.5-math.Hypot(intoCorner(x), intoCorner(y)), 0), 1))
		}
	}
	return picture
}

// drawSwatch sketches a square cut with pinking shears and lying in folds, which show its sheen and gloss.
func drawSwatch(look fabric.Look, side int) *image.NRGBA {
	const teeth, toothDepth = 7, 0.055
	pinked := func(along, across float64) float64 { // how far inside the two zigzag edges, as a share of the side
		return min(across, 1-across) - toothDepth*math.Abs(2*math.Mod(along*teeth, 1)-1)
	}
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			u, v := (float64(x)+0.5)/float64(side), (float64(y)+0.5)/float64(side)
			fan := math.Atan2(u+0.35, v+0.55) // the folds spread from a point beyond the top left
			tilt := math.Sin(15*fan + 0.8*math.Sin(7*fan))
			lit := look.Colour.Mul(float32(0.85 + 0.35*tilt)).
				Add(look.Sheen.Mul(float32(0.16*math.Pow(tilt, 4)) * (1 - look.Roughness))).
				Add(look.Sheen.Mul(float32(0.6*math.Exp(-14*(tilt-0.75)*(tilt-0.75))) * look.Gloss))
			r, g, b := colorful.LinearRgb(float64(lit[0]), float64(lit[1]), float64(lit[2])).Clamped().RGB255()
			cover := mgl32.Clamp(float32(min(pinked(u, v), pinked(v, u))*float64(side)+0.5), 0, 1)
			picture.SetNRGBA(x, y, color.NRGBA{r, g, b, uint8(255 * cover)})
		}
	}
	return picture
}
