//go:build cgo

package render

import (
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestMarksKeepTheirColoursAndHideBehindClothUnlessGhosted(t *testing.T) {
	inDarkroom(t, Live, func(d Darkroom) {
		blue, green := color.NRGBA{0, 0, 255, 255}, color.NRGBA{0, 255, 0, 255}
		at := func(x, z float32) mgl32.Vec3 { return mgl32.Vec3{x, 0.5, z} }
		upright := func(p mgl32.Vec3) Line {
			return Line{From: p.Sub(mgl32.Vec3{0, 0.1, 0}), To: p.Add(mgl32.Vec3{0, 0.1, 0}), Colour: blue, Width: 6}
		}
		front, hidden, ghosted, bead, glass := at(-0.3, 0.1), at(-0.15, -0.1), at(0, -0.1), at(0.15, 0), at(0.3, 0.1)
		pane := Pane{[3]mgl32.Vec3{{0.25, 0.4, 0.1}, {0.35, 0.4, 0.1}, {0.3, 0.7, 0.1}}, color.NRGBA{0, 255, 0, 128}}
		d.SetCloth(curtain(red, 8))
		d.SetMarks(
			Marks{Lines: []Line{upright(front), upright(hidden)}, Dots: []Dot{{bead, green, 8}}, Panes: []Pane{pane}},
			Marks{Lines: []Line{upright(ghosted)}, Ghost: 0.5},
		)
		marked := take(t, d, frontShot())
		d.SetMarks()
		plain := take(t, d, frontShot())

		if got := marked.colourOf(front); got.B != 255 || got.R != 0 {
			t.Errorf("a blue line is %v", got)
		}
		if got, want := marked.colourOf(hidden), plain.colourOf(hidden); int(got.B) > int(want.B)+4 {
			t.Errorf("a line behind the cloth turns it from %v to %v", want, got)
		}
		if got := marked.colourOf(ghosted); got.B < 128 || got.R < 60 {
			t.Errorf("half a blue line on red cloth is %v", got)
		}
		if got := marked.colourOf(bead); got.G < 200 || got.R > 100 {
			t.Errorf("a green dot in the cloth is %v", got)
		}
		if got := marked.colourOf(glass); got.G < 128 || got.R < 60 {
			t.Errorf("red cloth behind green glass is %v", got)
		}
	})
}
