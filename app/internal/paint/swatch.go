package paint

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

// Swatch is the Cloth of the painting table: one piece with no name.
type Swatch struct {
	Size    mgl32.Vec2 // m
	Repeats bool
}

// Name tells swatches apart.
func (s Swatch) Name() string { return fmt.Sprint(s.Size, s.Repeats) }

// Bounds begin at the origin.
func (s Swatch) Bounds(string) (low, high mgl32.Vec2, found bool) { return low, s.Size, true }

// Beside returns the swatch's own repeats, if it has them.
func (s Swatch) Beside(scene.Spot, float32) (all []Neighbour) {
	for i := range 9 {
		if s.Repeats && i != 4 {
			all = append(all, Neighbour{Move: mgl32.Translate2D(float32(i%3-1)*s.Size.X(), float32(i/3-1)*s.Size.Y())})
		}
	}
	return all
}

// UsualDPI is as fine as a textile printer's.
const UsualDPI = 150

// Picture returns a swatch as a PNG file that states its size, with its cloth's colour behind the ink or with none.
func Picture(s scene.Swatch, dpi float32, onCloth bool) ([]byte, error) {
	cloth, texel := Swatch{s.Size, s.Repeats}, units.Inch/dpi
	box := texelsOf(cloth, "", texel)
	if err := picture.CheckSize(box.Size()); err != nil {
		return nil, fmt.Errorf("at %g dpi the picture %w", dpi, err)
	}
	whole := image.NewRGBA(box)
	if colour, _ := colorful.Hex(s.Colour); onCloth {
		draw.Draw(whole, box, image.NewUniform(colour), image.Point{}, draw.Src)
	}
	NewEasel(cloth, texel).Paint(s.Strokes).drawOn(whole, "")
	return picture.PNG(whole, s.Size.X()), nil
}
