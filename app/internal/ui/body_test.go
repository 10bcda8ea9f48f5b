//go:build cgo && linux

package ui

import (
	"image/color"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// TestBodiesInTheRealWindow is one sitting, in which each part starts from what the one before left.
func TestBodiesInTheRealWindow(t *testing.T) {
	history := scene.NewHistory(scene.Default())
	history.Do(scene.Wear("skirt"))
	history.Do(scene.SetFabric(0, "poplin"))
	history.Do(scene.SetSpacing(0.06))
	first := history.Scene()
	d := sitDown(t, first)
	d.do("key 2")
	d.until("the front view is shown", func() bool { return d.viewport.looksFrom(0) && d.viewport.glide == nil })

	d.chooseASizeAndTypeOverIt()
	d.tabThroughTheFields()
	d.takeHoldOfAKnob()
	d.showTheTapes()
	d.poseAndDragAWrist()
	d.walkAndHold()
	d.fitAFigureToAMesh()
	d.resizeASegment()

	d.do("key --repeat 30 ctrl+z")
	d.until("undoing everything gives the first scene", func() bool { return d.shown.Scene.Equal(first) })
}

// typeInto types over a field's text, which may not hold a space, and presses Enter.
func (d *desk) typeInto(field, text string) {
	d.t.Helper()
	d.click(field)
	d.until(field+" has the keyboard", func() bool { return d.typing.name == field })
	d.do("type %s", text)
	d.do("key Return")
	d.until(field+" has let it go", func() bool { return d.typing == typing{} })
}

// slideMeasurement drags a measurement's slider through so many values, m.
func (d *desk) slideMeasurement(kind measure.Kind, values ...float32) {
	track := d.find("measure "+kind.String()).inset(knob, 0)
	low, high := kind.Range()
	at := func(value float32) mgl32.Vec2 {
		return mgl32.Vec2{whole(track.x + track.w*(value-low)/(high-low)), whole(track.middle().Y())}
	}
	var path []mgl32.Vec2
	for _, value := range values {
		path = append(path, at(value))
	}
	d.drag(1, at(d.frame().Figure.Measurements.Values()[kind]), path...)
}

func (d *desk) untilItMeasures(kind measure.Kind, want float32) {
	d.t.Helper()
	d.until("the "+kind.String()+" is as asked", func() bool {
		f := d.frame().Figure
		return d.shown.Scene.Equal(d.scene) && !f.Body.Rough && mgl32.Abs(f.Measurements.Values()[kind]-want) < 0.005
	})
}

func (d *desk) chooseASizeAndTypeOverIt() {
	d.click("body size list")
	for _, part := range []string{"160", "84", "A"} {
		before := d.scene.Body.Source
		d.click("body size " + part)
		d.until("the size has "+part, func() bool { return d.scene.Body.Source != before && d.shown.Scene.Equal(d.scene) })
	}
	d.untilItMeasures(measure.Waist, 0.68)
	d.do("key Escape")
	d.typeInto("body size", "165/72A") // its 2 and 6 are also the keys of views
	d.untilItMeasures(measure.Height, 1.65)
	if !d.viewport.looksFrom(0) {
		d.t.Error("typing turned the camera")
	}

	d.click("Inches")
	d.typeInto("type hip", "39,5")
	d.untilItMeasures(measure.Hip, 39.5*0.0254)
	d.untilItMeasures(measure.Waist, 0.72)
	d.typeInto("type hip", "wide")
	if !strings.Contains(d.notice.text, "wide") || d.scene.Body.Asked[measure.Hip] == 0 {
		d.t.Errorf("after a word for a figure, the notice is %q and the hip %v", d.notice.text, d.scene.Body.Asked[measure.Hip])
	}
	d.click("release hip")
	d.until("the hip follows again", func() bool { return d.shown.Scene.Body.Asked == measure.Values{} })
	d.click("Centimetres")
}

func (d *desk) tabThroughTheFields() {
	d.click("type bust")
	d.do("key 9 6 Tab 7 2 period 0 Tab Tab Tab Tab") // the waist reads 72.0 already
	d.untilItMeasures(measure.Bust, 0.96)
	d.until("the underbust's field has the keyboard, and has followed the bust", func() bool {
		return d.typing.name == "type underbust" && d.typing.text == d.shownFigure(measure.Underbust, d.wearer().Measurements.Values()[measure.Underbust])
	})
	d.do("key --repeat 7 Tab") // to the wrist, which is out of sight in this window
	d.do("key 1 5 shift+Tab 9 9 Escape")
	d.until("the wrist is asked for", func() bool { return d.scene.Body.Asked[measure.Wrist] != 0 && d.typing == typing{} })
	if want := (measure.Values{measure.Bust: 0.96, measure.Waist: 0.72, measure.Wrist: 0.15}); d.scene.Body.Asked != want || !d.viewport.looksFrom(0) {
		d.t.Errorf("asked are %v, want %v and the camera where it was", d.scene.Body.Asked, want)
	}
	d.do("key --repeat 3 ctrl+z")
	d.moveTo(d.find("type calf").middle())
	d.do("click --repeat 9 4")
	d.until("the page is back at its top", func() bool { return d.controls["body size"].y > d.controls["Body tab"].y+controlHeight })
	d.untilItMeasures(measure.Waist, 0.72)
}

func (d *desk) takeHoldOfAKnob() {
	track := d.find("measure waist").inset(knob, 0)
	low, high := measure.Waist.Range()
	rim := mgl32.Vec2{whole(track.x + track.w*(0.72-low)/(high-low) + knob - 2), whole(track.middle().Y())}
	d.drag(1, rim, rim.Add(mgl32.Vec2{2, 0}))
	if got, want := d.scene.Body.Asked[measure.Waist], 0.72+2*(high-low)/track.w; mgl32.Abs(got-want) > 0.005 {
		d.t.Errorf("a knob taken by its rim and moved 2 points asks for %v m, want %v", got, want)
	}
	d.do("key ctrl+z")
	d.untilItMeasures(measure.Waist, 0.72)
}

func (d *desk) showTheTapes() {
	front := slices.MaxFunc(d.frame().Figure.Tape(measure.Hip), func(p, q mgl32.Vec3) int { return int(1e6 * (p.Z() - q.Z())) })
	across := func() []color.RGBA { // the tape, a few pixels wide, is somewhere among these
		var places []mgl32.Vec2
		for y := range 9 {
			places = append(places, d.seen(front).Add(mgl32.Vec2{0, float32(y - 4)}))
		}
		return d.colours(places)
	}
	taped := func() bool {
		return slices.ContainsFunc(across(), func(c color.RGBA) bool { return int(c.B) > int(c.R)+30 && c.R < 110 })
	}
	d.do("key t")
	d.until("a dark blue tape lies round the hips", taped)
	d.do("key t")
	d.until("the skirt is back", func() bool { return !taped() })
}

func (d *desk) joint(j body.Joint) mgl32.Vec3 {
	joints, _ := d.frame().Figure.Joints()
	return joints[j]
}

func (d *desk) poseAndDragAWrist() {
	d.click("Pose tab")
	d.click("pose t")
	d.until("the arms are level", func() bool {
		return d.frame().Figure.Posed && d.frame().Phase != drape.Moving && mgl32.Abs(d.joint(body.LeftWrist).Y()-d.joint(body.LeftShoulder).Y()) < 0.05
	})
	from := d.seen(d.joint(body.LeftWrist))
	to := from.Add(mgl32.Vec2{-60, -70})
	d.drag(1, from, from.Add(mgl32.Vec2{-20, -30}), to)
	d.until("the wrist has come to the pointer", func() bool { return d.seen(d.joint(body.LeftWrist)).Sub(to).Len() < 8 })
	d.do("key ctrl+z")
	d.until("one undo takes back the whole drag", func() bool { return d.shown.Scene.Pose == scene.Pose{Name: "t"} })
}

func (d *desk) walkAndHold() {
	d.do("key space") // choosing a motion ends a pause
	d.click("motion walk")
	d.until("the figure walks", func() bool { return d.frame().Clock.Playing && d.joint(body.Pelvis).Z() > 0.3 })
	if hips := d.seen(d.joint(body.Pelvis)).Sub(d.viewport.box.middle()); hips.Len() > d.viewport.box.h/3 {
		d.t.Errorf("the camera has let the hips get %v points from the middle", hips)
	}
	d.click("motion time")
	d.until("it is held half-way", func() bool {
		clock := d.frame().Clock
		return !clock.Playing && clock.At > 0.45*clock.Seconds && clock.At < 0.55*clock.Seconds
	})
	held := d.frame().Clock.At
	d.click("Play motion")
	d.until("it plays on", func() bool { return d.frame().Clock.At > held+0.1 })
	d.do("key space")
	d.click("Play motion")
	d.until("the timeline's button ends a pause too", func() bool { return !d.paused && d.scene.Motion.At > held })
	if d.scene.Motion.Held {
		d.t.Error("in a pause the timeline's button held the motion")
	}
	d.click("End motion")
	d.until("the timeline is gone", func() bool { return d.shown.Scene.Motion == scene.Motion{} })
}

// reopenAs exports the body, from where the file dialog would end, and drops that file on the window.
func (d *desk) reopenAs(name string) {
	path := filepath.Join(d.t.TempDir(), name)
	d.exportBodyTo(path)
	d.until("the export is done", func() bool { return strings.HasPrefix(d.notice.text, "Exported") })
	d.input.dropped = []string{path}
	d.until("the file is the body", func() bool { return d.shown.Scene.Body.Source == path })
}

func (d *desk) fitAFigureToAMesh() {
	d.pick(library.Bodies, "body-man")
	d.until("the man is dressed", func() bool { return d.shown.Scene.Body.Source == "man" })
	d.reopenAs("man.obj")
	d.editBody(scene.SetFitted(true), func() { d.t.Error("a fit outlived its mesh") })
	if d.undoAction().run(); d.job != nil {
		d.t.Error("the fit goes on for a body that has been taken away")
	}
	d.redoAction().run()
	d.click("Fitted figure")
	d.until("a figure is fitted", func() bool { return d.frame().Figure.Body.Fit != nil })
	d.do("key d")
	d.until("the map shows a close fit in blue", func() bool {
		c := d.colours([]mgl32.Vec2{d.seen(d.joint(body.Spine2))})[0]
		return int(c.B) > int(c.R)+40
	})
	d.do("key d")
}

func (d *desk) resizeASegment() {
	d.reopenAs("man.mbdef")
	height := d.frame().Figure.Measurements.Height
	d.click("Body tab")
	d.click("segment")
	d.click("segment head")
	d.until("the head is selected", func() bool { return d.segment == "head" })
	d.typeInto("type Its scale", "1.3")
	d.until("a larger head makes it taller", func() bool { return d.frame().Figure.Measurements.Height > height+0.04 })
}
