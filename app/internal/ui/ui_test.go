//go:build cgo

package ui

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

func TestAClickWithinOneFrameKeepsItsPlace(t *testing.T) {
	var in input
	in.move(mgl32.Vec2{1, 1}, 0)
	in.move(mgl32.Vec2{2, 2}, 0)
	in.click(leftButton, true, 0)
	in.click(leftButton, false, 0)
	in.move(mgl32.Vec2{9, 9}, 0)
	var down []mgl32.Vec2
	moments := in.take()
	for _, m := range moments {
		if m.buttons[leftButton] {
			down = append(down, m.pointer)
		}
	}
	if len(down) != 1 || down[0] != (mgl32.Vec2{2, 2}) || moments[len(moments)-1].pointer != (mgl32.Vec2{9, 9}) {
		t.Errorf("moments are %v, want one press at 2, 2 and an end at 9, 9", moments)
	}
}

func TestKeysGoByTheirLabels(t *testing.T) {
	for _, c := range []struct {
		place glfw.Key
		label string
		want  glfw.Key
	}{
		{glfw.KeyY, "z", glfw.KeyZ}, // German
		{glfw.Key2, "é", glfw.Key2}, // French
		{glfw.KeyZ, "я", glfw.KeyZ}, // Russian
		{glfw.KeyKP8, "8", glfw.Key8},
		{glfw.KeySpace, "", glfw.KeySpace},
	} {
		if got := keyAsLabelled(c.place, c.label); got != c.want {
			t.Errorf("key %d labelled %q is read as %d, want %d", c.place, c.label, got, c.want)
		}
	}
}

func TestPressureKeepsItsDigits(t *testing.T) {
	for pascals, want := range map[float64]string{0: "0.000", 4: "0.004", 120: "0.12", 2140: "2.1", 48000: "48"} {
		if got := kilopascals(pascals); got != want {
			t.Errorf("%v Pa is written %s kPa, want %s", pascals, got, want)
		}
	}
}

func TestEveryIconDrawsAndEveryBuiltInHasOne(t *testing.T) {
	names := append(drape.GarmentNames(), drape.BodyNames()...)
	files, _ := icons.ReadDir("icons")
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".svg"))
	}
	for _, name := range names {
		if _, err := fs.Stat(icons, "icons/"+name+".svg"); err != nil {
			t.Error(err)
		}
		picture, inked := drawIcon(name, 36), 0
		for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
			inked += int(picture.Pix[alpha])
		}
		if inked < 20*0xff {
			t.Errorf("%s is blank", name)
		}
	}
}
