//go:build cgo

package export

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"

	"github.com/pintuck-cloth/pintuck/render"
)

func TestAReelPlaysBackTheColoursOfItsMap(t *testing.T) {
	for _, palette := range []render.Palette{render.HeatPalette, render.DuskPalette} {
		const width, pictures = 64, 3
		shown := func(picture, x int) color.RGBA { // the left half stays as it is
			return palette.Colour(float32((x+x/(width/2)*picture*7)%width) / (width - 1))
		}
		film, picture := newReel(heatColours(palette), hundredths), image.NewRGBA(image.Rect(0, 0, width, 1))
		for i := range pictures {
			for x := range width {
				picture.SetRGBA(x, 0, shown(i, x))
			}
			film.add(picture)
		}
		var file bytes.Buffer
		if err := gif.EncodeAll(&file, &film.GIF); err != nil {
			t.Fatal(err)
		}
		played, err := gif.DecodeAll(&file)
		if err != nil || len(played.Image) != pictures || played.LoopCount != 0 {
			t.Fatalf("it plays as %+v, %v", played, err)
		}
		screen := image.NewRGBA(picture.Rect)
		for i, frame := range played.Image {
			draw.Draw(screen, screen.Rect, frame, image.Point{}, draw.Over)
			for x := range width {
				got, want := screen.RGBAAt(x, 0), shown(i, x)
				for _, off := range []int{int(got.R) - int(want.R), int(got.G) - int(want.G), int(got.B) - int(want.B)} {
					if max(off, -off) > 16 {
						t.Fatalf("picture %d has %v for %v", i, got, want)
					}
				}
			}
		}
	}
}
