//go:build cgo && linux

package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestJudgingAFitInTheRealWindow(t *testing.T) {
	first := scene.Default().With(scene.CutFor(0, "165/84A"), scene.SetSpacing(0.04))
	d := sitDown(t, first)
	d.do("key 2")
	d.until("the dress is at rest", func() bool {
		return d.frame().Phase == drape.Settled && d.viewport.looksFrom(0) && d.viewport.glide == nil
	})
	d.click("Fit tab")
	d.readTheMaps()
	d.cutASection()
	d.fixTheFit()
	d.probeAWalk()
	d.makeASheet()
	d.do("key --repeat 20 ctrl+z")
	d.until("undoing everything gives the first scene", func() bool { return d.scene.Equal(first) })
}

func (d *desk) readTheMaps() {
	d.click("Maps page")
	d.until("the skirt is blue and the bust is hot", func() bool { return d.share(195, 235) > 0.3 && d.share(0, 60) > 0 })
	d.click("show Gap map")
	d.until("the skirt stands off, and the scale is in cm", func() bool { return d.viewport.maps.painting.Gauge.Unit().Name == "cm" && d.share(0, 60) > 0 })
	d.click("show Pressure map")
	d.click("mmHg")
	d.click("Fixed")
	d.typeInto("top of the scale", "15")
	d.until("the scale ends at 15 mmHg", func() bool { return mgl32.Abs(float32(d.viewport.maps.painting.Gauge.Top)-2000) < 1 })
	d.do("key 5")
	d.until("four sides are drawn", func() bool { return len(d.viewport.stage.drawn) == 4 })
	hem := d.frame().Points[d.hemVertex()]
	for _, p := range d.viewport.panes()[:2] {
		at, _ := p.project(hem)
		hit, ok := d.frame().PickCloth(d.viewport.rayThrough(at.Sub(d.viewport.box.corner())))
		if c := d.colours([]mgl32.Vec2{at})[0]; !ok || (hit.Point.Z() > hem.Z()-0.05) != (p.name == "Front") || c.B < c.R+50 {
			d.t.Errorf("the %s shows %v, and the pointer finds %v", p.name, c, hit)
		}
	}
	d.do("key 2")
	d.until("there is one view again", func() bool { return len(d.viewport.stage.drawn) == 1 && d.viewport.glide == nil })
}

func (d *desk) cutASection() {
	d.click("Section page")
	d.find("section ring 0")
	waist := d.fit.section.found.Rings[0]
	slider := d.find("section place")
	d.drag(1, slider.middle(), slider.middle().Sub(mgl32.Vec2{0.1 * slider.w, 0}))
	d.until("the cut goes through the skirt", func() bool {
		rings := d.fit.section.found.Rings
		return len(rings) == 1 && rings[0].Ease() > waist.Ease()+0.2
	})
}

func (d *desk) fixTheFit() {
	bust := func() fit.Reading {
		if a := d.fit.assessment; a.frame == d.fit.frames && a.report.Garments != nil && d.frame().Phase == drape.Settled {
			return a.report.Garments[0].At(scene.AtBust)
		}
		return fit.Reading{}
	}
	d.click("Report page")
	d.until("the bust is reported too small", func() bool { return bust().Verdict == fit.TooSmall })
	d.scrollTo("Fix the fit")
	d.click("Fix the fit")
	d.until("the fit is fixed", func() bool { return strings.HasPrefix(d.notice.text, "Every region is now inside") })
	d.until("the bust has ease", func() bool { return bust().Ease() > 0 && d.fit.assessment.report.Fits() })
	if d.history.UndoName() != "Fix the fit" {
		d.t.Errorf("the edit to undo is %q", d.history.UndoName())
	}
}

func (d *desk) probeAWalk() {
	d.do("key Escape b")
	d.moveTo(d.seen(d.frame().Points[d.frontVertex(d.frame().Figure.Measurements.BustHeight-0.1)]))
	d.do("click 1")
	d.until("there is a probe", func() bool { return len(d.probes()) == 1 })
	d.edit(scene.SetMotion("walk"))
	d.until("it has read several values", func() bool {
		readings := slices.Clone(d.fit.traces.readings[d.probes()[0]])
		return len(slices.CompactFunc(readings, func(a, b reading) bool { return a.value == b.value })) > 4
	})
	d.click("End motion")
	d.click("Close probes")
	d.until("the probe is gone", func() bool { return len(d.probes()) == 0 && d.scene.Motion.Source == "" })
}

func (d *desk) makeASheet() {
	dir := filepath.Join(d.t.TempDir(), "sheet")
	d.click("Fit menu")
	d.click("menu item Try sizes and people")
	d.typeInto("sizes to try", "160/80A,165/88A")
	d.until("two sizes are chosen", func() bool { return len(d.scene.Workrooms.Fit.Sizes) == 2 })
	d.tryOn(dir, "") // as the folder dialog does
	d.click("Cancel")
	d.until("it has stopped", func() bool { return d.fit.chore == nil })
	if _, err := os.Stat(filepath.Join(dir, "fit.html")); err == nil || !strings.HasPrefix(d.notice.text, "Stopped") {
		d.t.Errorf("cancelled, it says %q", d.notice.text)
	}
	d.tryOn(dir, "")
	d.until("the sheet is written", func() bool { return d.fit.chore == nil })
	page, _ := os.ReadFile(filepath.Join(dir, "fit.html"))
	if strings.Count(string(page), "data:image/jpeg") != 2 || !slices.Contains(d.fit.summary, "dress on woman: 165/88A is recommended") {
		d.t.Errorf("it says %q and %q", d.notice.text, d.fit.summary)
	}
}
