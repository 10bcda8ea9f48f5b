//go:build cgo

package render

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// pictures holds the textures of the prints that are worn.
type pictures map[*image.RGBA]uint32

// keepOnly frees the textures that none of the garments has.
func (held pictures) keepOnly(garments []Garment) {
	for picture, texture := range held {
		if !slices.ContainsFunc(garments, func(g Garment) bool { return g.Print.Picture == picture || g.Print.Relief == picture }) {
			gl.DeleteTextures(1, &texture)
			delete(held, picture)
		}
	}
}

// use tells the program in use what shaders/print.glsl needs.
func (held pictures) use(p program, g Garment) {
	wrap, placed := int32(gl.REPEAT), float32(0)
	if g.Print.Placed {
		wrap, placed = gl.CLAMP_TO_EDGE, 1
	}
	p.setVec2("pictureSize", g.Print.Size)
	p.setVec3("ground", g.Look.Colour)
	p.setVec3("groundSheen", g.Look.Sheen)
	p.setFloat("sheenStrength", g.Look.SheenStrength())
	p.setFloat("placed", placed)
	p.setUnit("picture", held.bind(1, g.Print.Picture, wrap))
	if g.Print.Relief != nil {
		p.setUnit("relief", held.bind(2, g.Print.Relief, wrap))
	}
}

// bind puts a picture in a texture unit, and returns that.
func (held pictures) bind(unit int32, picture *image.RGBA, wrap int32) int32 {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(unit))
	defer gl.ActiveTexture(gl.TEXTURE0)
	if held[picture] == 0 {
		held[picture] = newTexture()
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(picture.Rect.Dx()), int32(picture.Rect.Dy()), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
		gl.GenerateMipmap(gl.TEXTURE_2D)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
		gl.TexParameterf(gl.TEXTURE_2D, gl.TEXTURE_LOD_BIAS, -0.5) // cloth is mostly seen aslant, which blurs
	}
	gl.BindTexture(gl.TEXTURE_2D, held[picture])
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap)
	return unit
}
