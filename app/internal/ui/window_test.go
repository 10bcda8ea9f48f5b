//go:build cgo && linux

package ui

import (
	"errors"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/render"
)

// TestAFittingInTheRealWindow is one sitting, because opening the window and sewing take longest.
// Each part starts from what the one before left.
func TestAFittingInTheRealWindow(t *testing.T) {
	first := scene.Default()
	first.Spacing = 0.04 // the race detector makes the solver many times slower
	d := sitDown(t, first)
	d.do("key 2")
	d.until("the front view is shown", func() bool { return d.viewport.looksFrom(0) && d.viewport.glide == nil })
	d.untilHanging()

	d.widenTheWaist()
	d.showThePressure()
	d.showTheCollisions()
	d.pullTheHem()
	d.pinTheHem()
	d.exportTheDrape()
	d.pause()
	d.moveTheCamera()
	d.changeFabricAndGarment()
	d.openFilesGoodAndBad()

	d.do("key --repeat 20 ctrl+z")
	d.until("undoing everything gives the first scene", func() bool { return d.shown.Scene.Equal(first) })
	d.do("key ctrl+shift+z")
	d.until("redo widens the waist again", func() bool { return d.shown.Scene.Body.Asked[measure.Waist] > 0 })
	d.click("File menu")
	d.click("menu item Quit")
	d.click("answer Don't save")
	d.until("the window is to close", func() bool { return d.leaving })
}

// untilHanging waits, in the cloth's own time, until it is sewn and its first swing is over.
func (d *desk) untilHanging() {
	d.until("the garment is sewn", func() bool { return d.frame().Phase != drape.Sewing })
	sewn := d.frame().Simulated
	d.until("the garment hangs", func() bool { return d.frame().Simulated > sewn+0.5 || d.frame().Phase == drape.Settled })
}

// frontVertex returns the cloth vertex nearest to the figure's centre front at a height.
func (d *desk) frontVertex(height float32) int {
	best, bestMiss := 0, float32(math.MaxFloat32)
	for v, p := range d.frame().Points {
		if miss := (mgl32.Vec2{p.X(), p.Y() - height}).Len(); p.Z() > d.frame().Figure.Measurements.Centre.Z() && miss < bestMiss {
			best, bestMiss = v, miss
		}
	}
	return best
}

// waistReach is how far the cloth round the waist is from the body's axis, on average.
func (d *desk) waistReach() float32 {
	m := d.frame().Figure.Measurements
	var sum, n float32
	for _, p := range d.frame().Points {
		if off := p.Sub(m.Centre); mgl32.Abs(off.Y()) < 0.04 {
			sum, n = sum+(mgl32.Vec2{off.X(), off.Z()}).Len(), n+1
		}
	}
	return sum / n
}

func (d *desk) widenTheWaist() {
	waist, reach, pressure := d.frame().Figure.Measurements.Waist, d.waistReach(), d.frame().Readings.P99Pressure
	d.slideMeasurement(measure.Waist, waist+0.06, waist+0.11)
	d.until("the waist is wider", func() bool {
		return d.shown.Scene.Equal(d.scene) && d.frame().Figure.Measurements.Waist > waist+0.05
	})
	d.until("the dress follows and presses harder", func() bool {
		return d.waistReach() > reach+0.004 && d.frame().Readings.P99Pressure > 1.5*pressure
	})
}

// clothPlaces returns a grid of places in the window where there is cloth.
func (d *desk) clothPlaces() (places []mgl32.Vec2) {
	for y := float32(0.7); y < 1.3; y += 0.04 {
		for x := float32(-0.08); x < 0.09; x += 0.04 {
			at := d.seen(mgl32.Vec3{x, y, 0})
			if _, ok := d.frame().PickCloth(d.viewport.rayThrough(at.Sub(d.viewport.box.corner()))); ok {
				places = append(places, at)
			}
		}
	}
	return places
}

// share returns how much of the cloth on the screen has a hue between two angles, in degrees. Light and shade keep a hue.
func (d *desk) share(from, to float64) float64 {
	return shareOfHues(d.colours(d.clothPlaces()), from, to)
}

func shareOfHues(colours []color.RGBA, from, to float64) float64 {
	others := slices.DeleteFunc(slices.Clone(colours), func(c color.RGBA) bool {
		rgb, _ := colorful.MakeColor(c)
		hue, saturation, _ := rgb.Hsv()
		return saturation > 0.3 && from <= hue && hue <= to
	})
	return 1 - float64(len(others))/float64(len(colours))
}

func (d *desk) showThePressure() {
	blue := func() float64 { return d.share(195, 235) }
	yellowToOrange := func() float64 { return d.share(15, 60) }
	if blue() > 0 {
		d.t.Fatal("the dress is blue already, so the map cannot be told from it")
	}
	d.click("Pressure map")
	d.until("the loose skirt is blue and the tight waist is hot", func() bool { return blue() > 0.3 && yellowToOrange() > 0 })
	d.click("Fabric")
	d.until("the fabric is back", func() bool { return blue() == 0 })
}

func (d *desk) hemVertex() int {
	return d.frontVertex(render.BoxAround(d.frame().Points).Min.Y() + 0.12)
}

// holdStill pauses the cloth, so that a click lands on the vertex it was aimed at however slow the machine is.
func (d *desk) holdStill() {
	d.do("key space")
	d.until("the cloth is paused", func() bool { return d.paused })
	asked := d.shown
	d.worker.SetPaused(true) // it answers with a frame, which is at most one step short of the pause
	d.until("the worker has answered", func() bool { return d.shown != asked })
}

func (d *desk) pullTheHem() {
	d.holdStill()
	v := d.hemVertex()
	from := d.seen(d.frame().Points[v])
	to := from.Add(mgl32.Vec2{50, -40})
	left := func() float32 { return d.seen(d.frame().Points[v]).Sub(to).Len() / from.Sub(to).Len() }
	d.moveTo(from)
	d.do("mousedown 1")
	d.moveTo(to)
	d.do("key space")
	d.until("the cloth comes to the pointer", func() bool { return left() < 0.35 })
	d.do("mouseup 1")
	d.until("the cloth falls back", func() bool { return left() > 0.6 })
	d.untilHanging()
}

func (d *desk) pinAt(vertex int) {
	d.moveTo(d.seen(d.frame().Points[vertex]))
	d.do("keydown w click 1 keyup w")
}

func (d *desk) pinTheHem() {
	pins := func(n int) func() bool { return func() bool { return len(d.frame().Pins) == n } }
	d.holdStill()
	v := d.hemVertex()
	d.pinAt(v)
	d.until("the hem is pinned", pins(1))
	placed := d.scene.Pins[0]
	if placed.OnBody {
		d.t.Error("the hem, which hangs free, was pinned to the body")
	}

	from := d.seen(d.frame().Pins[0].Point)
	to := from.Add(mgl32.Vec2{-40, -50})
	d.drag(1, from, from.Add(mgl32.Vec2{-10, -10}), to)
	d.until("the pin has moved", func() bool { return d.seen(d.frame().Pins[0].Point).Sub(to).Len() < 3 })
	d.do("key space")
	d.until("the cloth has gone with it", func() bool { return d.seen(d.frame().Points[v]).Sub(to).Len() < 15 })
	d.do("key ctrl+z")
	d.until("one undo takes back the whole drag", func() bool { return slices.Equal(d.shown.Scene.Pins, []scene.Pin{placed}) })

	d.pinAt(d.frontVertex(d.frame().Figure.Measurements.WaistHeight))
	d.until("the waist is pinned", pins(2))
	if !d.frame().Pins[1].OnBody {
		d.t.Error("the tight waist was pinned in the air")
	}
	d.moveTo(d.seen(d.frame().Pins[1].Point))
	d.do("keydown w click 1 keyup w")
	d.until("a click takes the waist's pin out", pins(1))
	d.click("Pins tab")
	d.click("Remove Pin 1")
	d.until("the list takes the hem's pin out", pins(0))
}

// exportTheDrape starts where the folder dialog, which is another program, would end.
func (d *desk) exportTheDrape() {
	dir, vertices := d.t.TempDir(), len(d.frame().Points)
	d.exportTo(dir)
	d.until("the export is done", func() bool { return strings.HasPrefix(d.notice.text, "Exported") })
	for name, atLeast := range map[string]int{"garment.obj": 20 * vertices, "drape.png": 20000} {
		if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.Size() < int64(atLeast) {
			d.t.Errorf("%s is missing or all but empty: %v", name, err)
		}
	}
}

// pause leaves the cloth paused, and the checks after it show that edits still appear.
func (d *desk) pause() {
	d.holdStill()
	d.pinAt(d.frontVertex(d.frame().Figure.Measurements.WaistHeight))
	d.until("a pin appears in a pause", func() bool { return len(d.frame().Pins) == 1 })
	stoppedAt, from := d.frame().Simulated, d.seen(d.frame().Pins[0].Point)
	to := from.Add(mgl32.Vec2{0, 25})
	d.drag(1, from, to)
	d.until("the pin slides over the skin", func() bool { return d.seen(d.frame().Pins[0].Point).Sub(to).Len() < 3 })
	if !d.frame().Pins[0].OnBody || d.frame().Simulated != stoppedAt {
		d.t.Errorf("the pin is %+v at %v s, want it on the body at %v s", d.frame().Pins[0], d.frame().Simulated, stoppedAt)
	}

	d.do("key r")
	d.until("Reset hangs up the flat pieces", func() bool { return d.frame().Phase == drape.Sewing && d.frame().Simulated == 0 })
	d.do("key space")
	d.until("Space runs the cloth", func() bool { return d.frame().Simulated > 0 })
	d.click("Pause")
	d.until("the button pauses it", func() bool { return d.paused })
}

func (d *desk) moveTheCamera() {
	camera, middle, across := &d.viewport.camera, d.viewport.box.middle(), mgl32.Vec2{60, 0}
	for _, c := range []struct {
		what, key string
		button    int
		orbits    bool
	}{{"right drag", "", 3, true}, {"middle drag", "", 2, false}, {"Alt + drag", "alt", 1, true}, {"Shift + drag", "shift", 1, false}} {
		before := *camera
		if c.key != "" {
			d.do("keydown %s", c.key)
		}
		d.drag(c.button, middle, middle.Add(across))
		d.do("keyup alt keyup shift")
		if orbited, panned := camera.Yaw != before.Yaw, camera.Target != before.Target; orbited != c.orbits || panned == c.orbits {
			d.t.Errorf("%s took the camera from %+v to %+v", c.what, before, *camera)
		}
	}
	distance := camera.Distance
	d.do("click 4")
	d.until("the wheel zooms in", func() bool { return camera.Distance < distance })
	d.do("key 8")
	d.until("the back is shown", func() bool { return camera.Yaw == math.Pi })
}

func (d *desk) changeFabricAndGarment() {
	d.pick(library.Fabrics, "fabric-denim")
	d.until("the dress is denim", func() bool { return d.frame().Outfit.Garments[0].Fabric.Name == "denim" })
	d.pick(library.Styles, "style-skirt")
	d.until("a denim skirt is cut, and waits", func() bool {
		g := d.frame().Outfit.Garments[0]
		return g.Name == "skirt" && g.Fabric.Name == "denim" && d.frame().Phase == drape.Sewing
	})
}

// openFilesGoodAndBad hands paths over as GLFW does, since xdotool cannot drag a file.
func (d *desk) openFilesGoodAndBad() {
	folder := d.t.TempDir()
	drop := func(name, text string) {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			d.t.Fatal(err)
		}
		d.input.dropped = []string{path}
	}
	const felt = `{"name": "felt", "weight_gsm": 300, "thickness_mm": 2, "stretch_n_per_m": {"warp": 900, "weft": 900},
		"shear_n_per_m": 300, "bending_un_m": {"warp": 90, "weft": 90}}`
	drop("felt.json", felt)
	d.until("a dropped fabric is worn", func() bool { return d.frame().Outfit.Garments[0].Fabric.Name == "felt" })
	drop("felt.json", strings.Replace(felt, "felt", "loden", 1))
	d.until("the same file is read again once edited", func() bool { return d.frame().Outfit.Garments[0].Fabric.Name == "loden" })

	before := d.history.Scene()
	drop("open.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")
	d.until("a damaged body is named in a notice", func() bool { return strings.Contains(d.notice.text, "open.obj") })
	if !d.history.Scene().Equal(before) || !d.scene.Equal(before) || d.history.RedoName() != "" {
		d.t.Errorf("the refused body stayed in the history: %+v", d.history.Scene())
	}
	d.click("Dismiss")
	d.until("the notice is gone", func() bool { return d.notice.text == "" })
}

func TestNoWindowIsAnErrorInWords(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	t.Setenv("DISPLAY", "")
	if err := Run(t.Context(), Opening{History: scene.NewHistory(scene.Default())}); !errors.Is(err, errNoDisplay) {
		t.Errorf("with no display: %v", err)
	}
	startX(t, smallScreen, "-extension", "GLX")
	if err := Run(t.Context(), Opening{History: scene.NewHistory(scene.Default())}); !errors.Is(err, render.ErrNoOpenGL) {
		t.Errorf("with no OpenGL: %v", err)
	}
}
