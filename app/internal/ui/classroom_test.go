//go:build cgo && linux

package ui

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// pupil is a desk in the classroom.
type pupil struct {
	*desk
	room *lessonRoom
}

func TestALessonInTheRealWindow(t *testing.T) {
	fitting := scene.Default()
	fitting.Spacing = 0.04
	p := pupil{desk: sitDown(t, fitting)}
	p.withoutDialogs()
	p.pause()
	before := p.viewport
	p.click("Learn menu")
	p.click("menu item Over-stretch")
	p.untilInClass()
	p.pause()
	p.typeIn("grid", "5") // so that the masses are far enough apart to be clicked without doubt
	p.until("the grid is coarse", func() bool { return len(p.sheet().Points) == 25 })

	p.readEquations()
	p.changeSettings()
	p.cutAndPin()
	p.blowUpAndCure()
	p.exportEnergies()
	p.tryWhatIsForTheFitting()

	left := p.scene
	p.click("Back to the fitting")
	p.until("the fitting is back", p.inFitting)
	fitting.Workrooms = p.scene.Workrooms
	if v := p.viewport; !p.scene.Equal(fitting) || !p.paused || v.camera != before.camera || v.surface != before.surface || p.collisions.on() {
		t.Errorf("the fitting is not as it was left: %+v, seen by %+v", p.scene, v.camera)
	}
	p.click("Learn menu")
	p.click("menu item Back to the classroom")
	if p.untilInClass(); !p.scene.Equal(left) {
		t.Errorf("the classroom was left as %+v, and is now %+v", left.Workrooms, p.scene.Workrooms)
	}
	p.pause()
	p.saveAndReopen()
}

func (p *pupil) pause() {
	p.t.Helper()
	p.do("key space")
	p.until("it is paused", func() bool { return p.paused })
}

// reach scrolls the settings up or down until a control is in sight.
func (p *pupil) reach(control string) box {
	p.t.Helper()
	for at := p.find(control); ; at = p.controls[control] {
		wheel := 5
		if at.y < toolbarHeight {
			wheel = 4
		} else if at.y+at.h <= leastHeight-statusHeight {
			return at
		}
		p.moveTo(mgl32.Vec2{at.middle().X(), leastHeight / 2})
		p.do("click %d", wheel)
		p.until("the settings have scrolled", func() bool { return p.controls[control].y != at.y })
	}
}

func (p *pupil) untilInClass() {
	p.t.Helper()
	p.until("the lesson is drawn", func() bool {
		p.room, _ = p.editor.room.(*lessonRoom)
		return p.room != nil && p.room.drawn != outlook{}
	})
}

func (p *pupil) sheet() *classroom.Sheet { return &p.room.seen.Sheets[0] }

func (p *pupil) typeIn(key, text string) {
	p.t.Helper()
	p.reach("type " + key)
	p.click("type " + key)
	p.typeAnswer("type "+key, text)
}

// between is where the point halfway between two masses is seen, once the view is still.
func (p *pupil) between(a, b int) mgl32.Vec2 {
	p.until("the view is still", func() bool { return p.viewport.glide == nil && p.room.seen.Lesson.Equal(*p.room.lesson()) })
	return p.seen(p.sheet().Points[a].Add(p.sheet().Points[b]).Mul(0.5))
}

func (p *pupil) clickBetween(a, b int) {
	p.moveTo(p.between(a, b))
	p.do("click 1")
}

func (p *pupil) readEquations() {
	for _, part := range []struct {
		a, b          int
		title, number string
	}{{13, 18, "Tensile spring", trimmed(p.room.lesson().Dials[scene.TensileDial], 4) + " N/m"}, {19, 19, "Mass of", "gravity"}} {
		p.clickBetween(part.a, part.b)
		p.until(part.title+" is chosen", func() bool {
			return p.room.chosen != nil && int(p.room.chosen.A) == part.a && int(p.room.chosen.B) == part.b
		})
		w, _ := p.room.working()
		if !strings.HasPrefix(w.Title, part.title) || !strings.Contains(strings.Join(w.Numbers, "\n"), part.number) {
			p.t.Errorf("the card says %+v", w)
		}
		p.find("Close the equation")
		p.checkGlyphs(slices.Concat(w.Symbols, w.Numbers, []string{w.Title, w.Note})...)
	}
	p.do("key Escape")
	p.until("the card is gone", func() bool { return p.room.chosen == nil })
	for _, topic := range classroom.Topics() {
		p.checkGlyphs(append([]string{topic.Title, topic.About}, topic.Try...)...)
	}
	for _, dial := range scene.Dials() {
		p.checkGlyphs(dial.Scale().Unit, dial.Scale().Tip)
	}
}

func (p *pupil) checkGlyphs(texts ...string) {
	for _, r := range strings.Join(texts, "") {
		if p.fonts[small].FindGlyph(r).Codepoint() != int(r) {
			p.t.Errorf("the font has no %q", r)
		}
	}
}

func (p *pupil) changeSettings() {
	before := p.scene
	track := p.reach("tensile_n_per_m")
	p.drag(1, track.middle(), track.middle().Add(mgl32.Vec2{6, 0}), track.middle().Add(mgl32.Vec2{12, 0}))
	p.until("the springs are stiffer", func() bool {
		return p.sheet().Springs[0].Stiffness > before.Workrooms.Lesson.Dials[scene.TensileDial]
	})
	p.do("key ctrl+z")
	p.until("one undo takes back the whole drag", func() bool { return p.scene.Equal(before) })

	p.reach("Semi-implicit Euler")
	p.click("Semi-implicit Euler")
	p.until("the integrator has changed", func() bool { return p.sheet().Integrator == scene.SemiImplicitEuler })
	time := p.room.seen.Time
	p.click("Step once")
	p.until("one step has been taken", func() bool { return p.room.seen.Time == time+p.room.lesson().SI(scene.StepDial) })
}

func (p *pupil) cutAndPin() {
	whole := len(p.sheet().Springs)
	p.click("Cut")
	p.clickBetween(13, 18)
	p.until("that spring is cut", func() bool { return len(p.sheet().Springs) == whole-1 && p.sheet().SpringBetween(13, 18) < 0 })
	p.drag(1, p.between(10, 16), p.between(11, 17), p.between(12, 18))
	p.until("a stroke cuts several", func() bool { return len(p.sheet().Springs) < whole-3 })
	p.do("key ctrl+z ctrl+z q")
	p.until("two undos mend them", func() bool { return len(p.sheet().Springs) == whole && p.room.tool == dragTool })

	p.do("keydown w")
	p.clickBetween(22, 22)
	p.do("keyup w")
	p.until("the mass is pinned", func() bool { return p.sheet().Pinned[22] && len(p.room.lesson().Pins) == 1 })
}

func (p *pupil) blowUpAndCure() {
	p.typeIn("step_ms", "100")
	p.until("the step is too long", func() bool { return p.room.seen.Lesson.Dials[scene.StepDial] == 100 })
	p.do("key space")
	p.find("cure 1")
	if why := p.sheet().BlownUp; !strings.Contains(why, "Semi-implicit Euler") || !strings.Contains(why, p.sheet().StableText()) {
		p.t.Errorf("the blow-up is explained as %q", why)
	}
	p.checkGlyphs(p.sheet().BlownUp)
	p.click("cure 1")
	p.until("it runs again", func() bool { return p.sheet().BlownUp == "" && len(p.sheet().History) > 3 })
	if step := p.room.lesson().SI(scene.StepDial); step >= p.sheet().StableStep {
		p.t.Errorf("the cure left a step of %v s, past %v s", step, p.sheet().StableStep)
	}
	p.pause()
}

func (p *pupil) exportEnergies() {
	path := filepath.Join(p.t.TempDir(), "e.csv")
	p.do("key ctrl+e")
	p.typeAnswer("path", path)
	p.until("it is written", func() bool { return p.notice.colour == sage })
	file, err := os.Open(path)
	if err != nil {
		p.t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) < 5 || !slices.Contains(rows[0], "kinetic_j") || rows[1][0] != "semi-implicit-euler" {
		p.t.Errorf("the table is %v (%v)", rows, err)
	}
}

// tryWhatIsForTheFitting presses its keys and drops a file. The check is that the fitting is later found as it was.
func (p *pupil) tryWhatIsForTheFitting() {
	p.do("key p t d c v x")
	p.until("the keys have been read", func() bool { return p.room.tool == cutTool })
	p.input.dropped = []string{"coat.obj"}
	p.until("the file is refused", func() bool { return strings.Contains(p.notice.text, "back to the fitting to open coat.obj") })
}

func (p *pupil) saveAndReopen() {
	path, saved, room := filepath.Join(p.t.TempDir(), "lesson"+scenefile.Extension), p.scene.Workrooms.Lesson, p.room
	p.do("key ctrl+s")
	p.typeAnswer("path", path)
	p.until("it is saved", func() bool { return !p.unsaved() })
	p.input.dropped = []string{path}
	p.until("it is opened again", func() bool { return p.editor.room != room })
	if p.untilInClass(); !p.room.seen.Lesson.Equal(saved) {
		p.t.Errorf("%+v was saved, and %+v opened", saved, p.room.seen.Lesson)
	}
}

func TestAPlotsAxesHoldItsCurvesAtOneScale(t *testing.T) {
	line := func(onRight bool, values ...float64) curve {
		return curve{onRight: onRight, count: len(values), at: func(i int) (time, value float64) { return float64(i), values[i] }}
	}
	for _, curves := range [][]curve{
		{line(false, 0, 0.31), line(true, 2.76, 2.8)}, {line(false, 0, 1e-5), line(true, 3, 5.5)}, {line(false, 0), line(true, 3)},
		{line(false, -0.04, math.NaN(), 0.25)}, {line(false, 1e9, 1e9)}, {line(false, math.NaN())},
	} {
		left, right, both := plot{curves: curves}.axes(4)
		if !(left.high > left.low) || both && math.Abs((right.high-right.low)/(left.high-left.low)-1) > 1e-9 {
			t.Errorf("the axes are %+v and %+v", left, right)
		}
		for _, c := range curves {
			on := map[bool]axis{false: left, true: right}[c.onRight]
			for i := range c.count {
				if _, value := c.at(i); on.share(value) < -1e-5 || on.share(value) > 1+1e-5 {
					t.Errorf("%v is off %+v", value, on)
				}
			}
		}
	}
}

func TestADialReadsWhatPeopleType(t *testing.T) {
	for _, c := range []struct {
		dial scene.Dial
		text string
		want float64 // 0 for an error
	}{
		{scene.StepDial, "2,5 ms", 2.5}, {scene.StepDial, "0,125", 0.125}, {scene.MassDial, "1,500 g", 1500}, {scene.TwistDial, "−90°", -90},
		{scene.TensileDial, "1e3 N/m", 1000}, {scene.StepDial, "2 s", 0}, {scene.MassDial, "NaN", 0}, {scene.GridDial, "65", 0}, {scene.WindDial, "", 0},
	} {
		if got, err := typedDial(c.dial.Scale(), c.text); got != c.want || (err != nil) != (c.want == 0) {
			t.Errorf("%q is read as %v (%v), want %v", c.text, got, err, c.want)
		}
	}
}

func TestEverySliderReachesBothEndsAndNeverTurnsBack(t *testing.T) {
	for _, dial := range scene.Dials() {
		scale := dial.Scale()
		last := valueAt(scale, 0)
		if last != scale.Low || valueAt(scale, 1) != scale.High {
			t.Errorf("%s runs from %v to %v", scale.Title, last, valueAt(scale, 1))
		}
		for share := float32(0); share < 1; share += 0.01 {
			value := valueAt(scale, share)
			if value < last || mgl32.Abs(shareOf(scale, value)-share) > 0.02 {
				t.Errorf("%s is %v at %v of the way, after %v", scale.Title, value, share, last)
			}
			last = value
		}
	}
}
