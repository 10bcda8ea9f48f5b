//go:build cgo

package render

import (
	"image"
	"maps"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// unit is a texture unit. The shadow map, and whatever a program has alone, goes through the first.
type unit int32

const (
	pictureUnit unit = iota + 1
	stitchUnit
	threadUnit
	colourUnit
	reliefUnit
	albedoUnit
	surroundingsUnit
	depthUnit
)

// bind puts a texture in the unit, and does any work on it that is given.
func (u unit) bind(target, texture uint32, work ...func()) unit {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(u))
	gl.BindTexture(target, texture)
	for _, step := range work {
		step()
	}
	gl.ActiveTexture(gl.TEXTURE0)
	return u
}

// pictures holds the textures of the prints and the maps that are worn, by their first pixels.
type pictures map[*uint8]uint32

// keepOnly frees the textures of all but these pixels.
func (held pictures) keepOnly(worn []*uint8) {
	maps.DeleteFunc(held, func(pixels *uint8, texture uint32) bool {
		if slices.Contains(worn, pixels) {
			return false
		}
		gl.DeleteTextures(1, &texture)
		return true
	})
}

// bindPrint puts one of a print's pictures in a unit. Cloth is mostly seen aslant, which blurs, so it is read a little too fine.
func (held pictures) bindPrint(u unit, picture *image.RGBA, placed bool) unit {
	wrap := int32(gl.REPEAT)
	if placed {
		wrap = gl.CLAMP_TO_EDGE
	}
	return held.bind(u, &picture.Pix[0], picture.Rect.Size(), gl.RGBA8, wrap, -0.5)
}

// bindMap does the same for a map. A scan's yarns are not in step with its texels, and make a moiré unless it is read a little too coarse.
func (held pictures) bindMap(u unit, picture *image.NRGBA, format int32, scanned bool) unit {
	var bias float32
	if scanned {
		bias = 0.7
	}
	return held.bind(u, &picture.Pix[0], picture.Rect.Size(), format, gl.REPEAT, bias)
}

func (held pictures) bind(u unit, pixels *uint8, size image.Point, format, wrap int32, bias float32) unit {
	return u.bind(gl.TEXTURE_2D, held[pixels], func() {
		if held[pixels] == 0 {
			held[pixels] = newTexture()
			gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
			gl.GenerateMipmap(gl.TEXTURE_2D)
			gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
			gl.TexParameterf(gl.TEXTURE_2D, gl.TEXTURE_LOD_BIAS, bias)
		}
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap)
	})
}
