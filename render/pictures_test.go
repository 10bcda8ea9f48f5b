//go:build cgo

package render

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// canton is clear, with its top left quarter blue.
func canton() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(picture, image.Rect(0, 0, 32, 32), image.NewUniform(color.RGBA{20, 40, 220, 255}), image.Point{}, draw.Src)
	return picture
}

func TestAPrintRepeatsAtItsSizeAndLetsTheClothShow(t *testing.T) {
	atEachQuality(t, func(t *testing.T, d Darkroom) {
		cloth, bare := curtain(red, 40), mgl32.Vec3{0.1, 0.5, 0}
		d.SetCloth(cloth)
		plain := take(t, d, frontShot()).colourOf(bare)
		cloth.Garments[0].Print = fabric.Print{Picture: canton(), Size: mgl32.Vec2{0.4, 0.4}}
		d.SetCloth(cloth)
		picture := take(t, d, frontShot())
		for point, inked := range map[mgl32.Vec3]bool{{-0.1, 0.5, 0}: true, {0.3, 0.5, 0}: true, {-0.1, 0.9, 0}: true, {-0.1, 0.3, 0}: false, {-0.3, 0.5, 0}: false} {
			if c := picture.colourOf(point); c.B > c.R != inked {
				t.Errorf("the cloth is %v at %v", c, point)
			}
		}
		if got := picture.colourOf(bare); rgb(got).Sub(rgb(plain)).Len() > 3 {
			t.Errorf("bare cloth is %v, and %v with no print", got, plain)
		}
		if d.SetCloth(curtain(red, 2)); len(d.pictures) > 0 {
			t.Error("the print's texture outlives it")
		}
	})
}

// BenchmarkPrintedFrame is BenchmarkLiveFrame with an all-over print.
func BenchmarkPrintedFrame(b *testing.B) {
	benchmarkFrame(b, fabric.Print{Picture: canton(), Size: mgl32.Vec2{0.05, 0.05}})
}
