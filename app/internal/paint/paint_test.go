package paint

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

func line(colour string, from, to mgl32.Vec2) scene.Stroke {
	s := scene.Stroke{Brush: scene.Brush{Width: 0.008, Wetness: 0.6, Colour: colour, Strength: 1}}
	for i := range 6 {
		s.Touches = append(s.Touches, scene.Touch{At: scene.Spot{Flat: from.Add(to.Sub(from).Mul(float32(i) / 5))}, Pressure: 0.6})
	}
	return s
}

var square = Swatch{Size: mgl32.Vec2{0.1, 0.1}}

func TestDrawingUndoingAndReplayingAllGiveTheSameInk(t *testing.T) {
	fresh := func(strokes []scene.Stroke) []byte {
		strokes = slices.Clone(strokes)
		for i := range strokes {
			strokes[i].Touches = slices.Clone(strokes[i].Touches) // or the finished ones would be reused
		}
		ink, _ := NewEasel(square, 0.0005).Paint(strokes).Flatten("")
		return ink.Pix
	}
	all := []scene.Stroke{
		line("#ff0000", mgl32.Vec2{0.02, 0.05}, mgl32.Vec2{0.09, 0.05}), line("#0000ff", mgl32.Vec2{0.05, 0.02}, mgl32.Vec2{0.05, 0.09}), line("#00ff00", mgl32.Vec2{0.02, 0.02}, mgl32.Vec2{0.08, 0.08}),
	}
	easel := NewEasel(square, 0.0005)
	for n, stroke := range all {
		for touches := range stroke.Touches {
			easel.Paint(append(slices.Clone(all[:n]), scene.Stroke{Brush: stroke.Brush, Touches: slices.Clone(stroke.Touches[:touches+1])}))
		}
	}
	for _, n := range []int{3, 2, 1, 2, 3} {
		if ink, _ := easel.Paint(all[:n]).Flatten(""); !bytes.Equal(ink.Pix, fresh(all[:n])) {
			t.Errorf("%d strokes are not as they would be if replayed", n)
		}
	}
	if ink, _ := easel.Paint(nil).Flatten(""); ink != nil {
		t.Error("ink is left with no strokes")
	}
}

func TestASwatchsPictureIsTrueToSizeAndMayRepeat(t *testing.T) {
	for _, repeats := range []bool{false, true} {
		s := scene.Swatch{Size: mgl32.Vec2{0.1, 0.05}, Repeats: repeats, Strokes: []scene.Stroke{line("#ff0000", mgl32.Vec2{0.07, 0.04}, mgl32.Vec2{0.14, 0.04})}}
		file, err := Picture(s, 254, false)
		if err != nil {
			t.Fatal(err)
		}
		p, _ := picture.Decode(file)
		inked := func(x, y int) bool { r, _, _, _ := p.At(x, y).RGBA(); return r > 0xc000 }
		if width, _ := picture.StatedWidth(file); width != 0.1 || p.Bounds().Size() != image.Pt(1000, 500) || !inked(900, 100) || inked(900, 400) || inked(100, 100) != repeats {
			t.Errorf("repeating is %t: it is %v, states %g m, and has ink beyond its edge: %t", repeats, p.Bounds(), width, inked(100, 100))
		}
	}
}
