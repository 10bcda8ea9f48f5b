//go:build cgo

package ui

import (
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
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

func TestEveryIconDraws(t *testing.T) {
	var names []string
	files, _ := icons.ReadDir("icons")
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".svg"))
	}
	for _, name := range names {
		picture, inked := drawIcon(name, 36), 0
		for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
			inked += int(picture.Pix[alpha])
		}
		if inked < 20*0xff {
			t.Errorf("%s is blank", name)
		}
	}
}

func TestTheCameraStepsBackFromAGrowingFigureButNotInACloseUp(t *testing.T) {
	ofHeight := func(metres float32) *drape.Figure {
		return &drape.Figure{Points: []mgl32.Vec3{{0, 0, 0}, {0, metres, 0}}}
	}
	for _, c := range []struct {
		zoom, height float32
		stepsBack    bool
	}{{0, 1.52, false}, {0, 1.8, true}, {5, 1.8, false}} {
		v := viewport{box: box{w: 800, h: 700}}
		v.followFigure(ofHeight(1.5))
		v.frameBody("woman")
		v.camera.Zoom(c.zoom, v.box.middle(), v.box.size())
		v.followFigure(ofHeight(c.height))
		if got := v.destination().Distance > v.camera.Distance; got != c.stepsBack {
			t.Errorf("%+v: stepping back is %v", c, got)
		}
	}
}

func TestTheCameraStaysFromOneSizeToTheNext(t *testing.T) {
	v := viewport{box: box{w: 800, h: 700}, figure: &drape.Figure{Points: []mgl32.Vec3{{0, 0, 0}, {0, 1.6, 0}}}}
	v.frameBody("160/84A")
	if v.frameBody("145/72A"); v.glide != nil {
		t.Error("it moved, so the shorter figure looks as tall")
	}
	if v.frameBody("scan.ply"); v.glide == nil {
		t.Error("it did not look for another body")
	}
}

func TestTheStatusLineTellsOfABodyOnItsWay(t *testing.T) {
	e := editor{scene: scene.Scene{Body: scene.Body{Source: "scan.ply"}}}
	if got, _ := e.phase(); got != "Making the body" {
		t.Errorf("got %q", got)
	}
}

func TestTheStatusLineTellsOfClothThatRestsCrossed(t *testing.T) {
	for frame, want := range map[*drape.Frame]string{
		{Phase: drape.Settled}:               "At rest",
		{Phase: drape.Settled, Crossings: 4}: "At rest, crossed edges: 4",
		{Phase: drape.Draping, Crossings: 4}: "Draping",
	} {
		e := editor{shown: &live.Update{Frame: *frame}}
		if got, _ := e.phase(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
