//go:build cgo && linux

package ui

import (
	"encoding/csv"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// These three tests are a working day each, from a first start on a laptop's screen. They use only the mouse and the keys,
// and look inside the editor only to check it. `make days` keeps a picture of every step.

// firstStart is in an empty folder, which it returns.
func firstStart(t *testing.T) (*desk, string) {
	t.Helper()
	d, folder := emptyDesk(t, laptopScreen), t.TempDir()
	t.Chdir(folder)
	d.withoutDialogs()
	d.start(Opening{History: scene.NewHistory(scene.Default())})
	return d, folder
}

func (d *desk) choose(menu, item string) {
	d.t.Helper()
	d.click(menu + " menu")
	d.click("menu item " + item)
}

// untilWornAsAsked waits for the frame of a change, and until that is sewn on. For a picture, it waits until it is at rest.
func (d *desk) untilWornAsAsked(step string, holds func() bool) {
	d.t.Helper()
	d.until(step, func() bool {
		phase := d.frame().Phase
		return d.caughtUp() && holds() && phase != drape.Sewing && (phase == drape.Settled || os.Getenv("PINTUCK_KEEP") == "")
	})
	d.keepPicture(step)
}

// acceptName takes the name that is offered for an export, and waits for the file.
func (d *desk) acceptName(want string) {
	d.t.Helper()
	d.until("a name is offered", func() bool { return d.typing.name == "path" })
	d.do("key Return")
	d.until(want+" is written", func() bool { return d.notice.colour == sage && strings.HasSuffix(d.notice.text, want) })
}

func TestADesignersDay(t *testing.T) {
	pdftotext, noReader := exec.LookPath("pdftotext")
	d, folder := firstStart(t)
	d.untilWornAsAsked("designer-01-first-start", func() bool { return true })
	d.measureTheClient()
	d.buildTheDress()
	d.tryFabricsAndAPrint()
	d.checkAndCorrectTheFit()

	d.do("key ctrl+s")
	d.typeAnswer("path", "client")
	d.until("it is saved", func() bool { return !d.unsaved() && len(d.recent) == 1 }) // and the File menu lists it
	d.choose("File", "Export picture…")
	d.acceptName(filepath.Join(folder, "client-picture.png"))
	d.keepPicture("designer-13-picture")
	if size := sizeOfPicture(t, "client-picture.png"); size != d.settings.Picture.size() {
		t.Errorf("the picture is %v", size)
	}
	d.click("Print the pattern")
	d.click("on Letter")
	d.click("Write the pattern…")
	d.acceptName(filepath.Join(folder, "client-dress.pdf"))
	d.keepPicture("designer-14-pattern")
	if noReader == nil {
		if text, err := exec.Command(pdftotext, "client-dress.pdf", "-").Output(); err != nil || !strings.Contains(strings.ToLower(string(text)), "sleeve") {
			t.Errorf("the pattern has no sleeve: %v, %.300s", err, text)
		}
	}
	d.quitAndReopen(filepath.Join(folder, "client.pintuck"))
}

func sizeOfPicture(t *testing.T, path string) image.Point {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	config, _, err := image.DecodeConfig(file)
	if err != nil {
		t.Fatal(err)
	}
	return image.Pt(config.Width, config.Height)
}

func (d *desk) measureTheClient() {
	d.click("Enter measurements")
	d.click("type height")
	d.until("the height has the keyboard", func() bool { return d.typing.name == "type height" })
	d.do("key 1 6 2 Tab 9 6 Tab 8 0 Tab 1 0 4 Return")
	d.untilItMeasures(measure.Hip, 1.04)
	d.untilItMeasures(measure.Bust, 0.96)
	d.click("Choose a style and parts")
	d.until("the Parts page is open", func() bool { return d.controls["bodice list"] != box{} })
	d.untilWornAsAsked("designer-02-measurements", func() bool { return true })
	d.click("Recut to this body")
	d.untilWornAsAsked("designer-03-recut", func() bool { return d.scene.Garments[0].CutFor.Equal(d.scene.Body) })
}

func (d *desk) buildTheDress() {
	for _, part := range []string{"bodice=princess", "sleeve=cap"} {
		slot, _, _ := strings.Cut(part, "=")
		d.click(slot + " list")
		d.click(part)
		d.until(part+" is cut", func() bool { return d.caughtUp() && d.wears(part) })
	}
	ease := d.find("bodice ease") // too close, which the fit will show
	d.drag(1, ease.middle(), ease.cutLeft(2*knob).middle())
	d.untilWornAsAsked("designer-04-parts", func() bool { return d.wears("sleeve=cap") })
}

func (d *desk) tryFabricsAndAPrint() {
	d.click("Try fabrics")
	for i, name := range []string{"charmeuse", "velvet", "linen"} {
		d.click("fabric-" + name)
		d.untilWornAsAsked("designer-0"+strconv.Itoa(5+i)+"-"+name, func() bool { return d.frame().Outfit.Garments[0].Fabric.Name == name })
	}
	d.pick(library.Prints, "print-floral")
	d.untilWornAsAsked("designer-08-print", func() bool { return len(d.scene.Garments[0].Prints) == 1 })
}

// untilReported waits for the report on cloth that is at rest.
func (d *desk) untilReported(step string, holds func(fit.Report) bool) {
	d.t.Helper()
	d.until(step, func() bool {
		a := d.fit.assessment
		return d.caughtUp() && d.frame().Phase == drape.Settled && a.frame == d.fit.frames && a.report.Garments != nil && holds(a.report)
	})
	d.keepPicture(step)
}

func (d *desk) checkAndCorrectTheFit() {
	d.click("Check the fit")
	d.untilReported("designer-09-report", fit.Report.Fits)
	d.click("Band list")
	d.click("negligible band") // the client wants a dress that she hardly feels
	d.click("Walking")
	d.until("the walk's highest peak is given", func() bool { return d.frame().Clock.At > 0.8 && d.controls["hardest"] != box{} })
	d.keepPicture("designer-09-walking")
	d.click("Sitting")
	d.untilReported("designer-10-sitting", func(r fit.Report) bool { return r.Pose == "sit" && !r.Fits() })
	d.click("Standing")
	d.until("the figure is to stand", func() bool { return d.scene.Pose.Name == "" })
	d.choose("Fit", "Fix the fit")
	d.until("the fit is fixed", func() bool { return d.history.UndoName() == "Fix the fit" })
	d.click("Sitting")
	d.untilReported("designer-11-corrected-sitting", func(r fit.Report) bool { return r.Pose == "sit" && r.Fits() })
	d.click("Standing")
	d.untilReported("designer-12-corrected-standing", func(r fit.Report) bool { return r.Pose != "sit" && r.Fits() })
}

func (d *desk) quitAndReopen(path string) {
	saved := d.scene
	d.click("Pattern")
	d.click("Close the first steps")
	d.do("key ctrl+q")
	d.until("it closes, and has nothing to ask", func() bool { return d.leaving })
	d.shut()

	d.start(Opening{History: scene.NewHistory(scene.Default())})
	d.choose("File", "recent "+path)
	d.until("the scene is open", func() bool { return d.shown.Scene.Equal(saved) })
	if d.frame().Phase == drape.Sewing || d.unsaved() || d.prompt != nil {
		d.t.Errorf("it reopened %v, unsaved %v, asking %+v", d.frame().Phase, d.unsaved(), d.prompt)
	}
	if s := d.settings; s.Cutting.Paper != "Letter" || d.controls["Close the first steps"] != (box{}) || d.usualFolder() != filepath.Dir(path) {
		d.t.Errorf("the settings were not remembered: %+v", s)
	}
	d.untilWornAsAsked("designer-15-reopened", func() bool { return true })
}

func TestAStudentsDay(t *testing.T) {
	d, folder := firstStart(t)
	p := pupil{desk: d}
	p.click("Learn why springs blow up")
	p.untilInClass()
	p.until("the sheets have swung", func() bool { return p.room.seen.Time > 0.5 })
	p.keepPicture("student-1-lesson")
	step, stable := p.room.lesson().SI(scene.StepDial), p.sheet().StableStep
	if advice := p.room.topic().Try[0]; !strings.Contains(advice, "100 N/m") || p.room.stopped != 0 || stable < step {
		t.Fatalf("the lesson begins with %q, and %d sheets blown up", advice, p.room.stopped)
	}

	p.typeIn("tensile_n_per_m", "100")
	p.find("cure 1")
	p.keepPicture("student-2-blown-up")
	if s := p.sheet(); s.StableStep > step || !strings.Contains(s.BlownUp, s.StableText()) || !strings.Contains(s.BlownUp, "softer springs") {
		t.Errorf("with a stable step of %v s, the blow-up is explained as %q", s.StableStep, s.BlownUp)
	}

	p.click("Export CSV…")
	p.acceptName(filepath.Join(folder, "stability-energy.csv"))
	p.keepPicture("student-3-exported")
	totals := totalEnergies(t, "stability-energy.csv")
	if explicit, implicit := totals["explicit-euler"], totals["implicit-euler"]; len(explicit) < 10 || len(implicit) < 10 ||
		explicit[len(explicit)-1] < slices.Min(explicit)+0.3 || implicit[len(implicit)-1] > implicit[0] {
		t.Errorf("the table should show explicit Euler gaining energy, and implicit Euler losing it: %v", totals)
	}

	p.click("cure 1")
	p.until("it is cured", func() bool { return p.room.stopped == 0 && p.room.seen.Time > 0.5 })
	p.keepPicture("student-4-cured")
	p.do("key F1")
	p.find("habit X") // which cuts springs, and only in this room
	p.keepPicture("student-5-keys")
	p.do("key Escape")
	p.until("the list is closed", func() bool { return p.prompt == nil })
}

// totalEnergies reads an exported table, by integrator.
func totalEnergies(t *testing.T, path string) map[string][]float64 {
	t.Helper()
	text, _ := os.ReadFile(path)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil || len(rows) == 0 || !slices.Contains(rows[0], "total_j") {
		t.Fatalf("the table is %.200q (%v)", text, err)
	}
	totals := map[string][]float64{}
	for _, row := range rows[1:] {
		total, err := strconv.ParseFloat(row[slices.Index(rows[0], "total_j")], 64)
		if err != nil {
			t.Fatal(err)
		}
		totals[row[0]] = append(totals[row[0]], total)
	}
	return totals
}

// How soon the map is there is timed by BenchmarkStart, in cmd/pintuck.
func TestAPresentersDay(t *testing.T) {
	d, _ := firstStart(t)
	d.click("Show the pressure demo")
	d.until("the figure walks", func() bool { return d.inDemo() && d.frame() != nil && d.controls["legend"] != box{} })
	d.keepPicture("presenter-1-demo")
	if f := d.frame(); f.Phase != drape.Moving || len(f.Outfit.Garments) != 2 || f.Readings.MeanPressure < 100 {
		t.Errorf("it begins %v, with %+v", f.Phase, f.Readings)
	}
	for name, b := range d.controls {
		if all := d.whole(); !all.holds(b.corner()) || b.x+b.w > all.w || b.y+b.h > all.h {
			t.Errorf("%s is at %v, which is off the screen", name, b)
		}
	}

	small := d.find("legend")
	d.click("mmHg")
	d.click("Full screen")
	d.until("the panels are gone, and the legend is larger", func() bool { return d.controls["Fit menu"] == box{} && d.controls["legend"].h > 1.3*small.h })
	d.until("the map has light pressure and heavy", func() bool { return d.shareOfFigure(195, 235) > 0.1 && d.shareOfFigure(0, 60) > 0.02 })
	began, pressures := d.frame().Clock.At, d.frame().Readings
	d.until("it is live", func() bool {
		return d.frame().Clock.At != began && d.frame().Readings.MeanPressure != pressures.MeanPressure
	})
	d.keepPicture("presenter-2-full-screen")
	d.do("key Escape")
	d.click("Back to the fitting")
	d.until("the fitting is back", d.inFitting)
	d.shut()

	d.start(Opening{History: scene.NewHistory(scene.Default()), Demo: true})
	d.until("pintuck demo goes straight to it", func() bool { return d.inDemo() && d.frame() != nil })
	if unit := d.words().Pressure().Name; unit != "mmHg" {
		t.Errorf("the unit went back to %s", unit)
	}
}

// shareOfFigure returns how much of the cloth, wherever the figure has walked to, is seen in a range of hues.
func (d *desk) shareOfFigure(from, to float64) float64 {
	var places []mgl32.Vec2
	for _, p := range d.frame().Points {
		places = append(places, d.seen(p))
	}
	return shareOfHues(d.colours(places), from, to)
}
