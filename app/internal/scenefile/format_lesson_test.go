package scenefile

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// fullLesson has a value in every field, and takes none from the lesson that it is named after, which may change.
func fullLesson() scene.Lesson {
	l := scene.Lesson{Name: "flag", Layout: scene.UprightSheet, Hold: scene.HoldPole, Colouring: scene.ByStrain, Integrator: scene.SideBySide}
	for _, d := range scene.Dials() {
		l.Dials[d] = d.Scale().Low
	}
	l.On[scene.BendSwitch] = true
	l.Pins = []scene.MassPin{{At: scene.Node{Column: 3, Row: 4, Grid: 9}, Shift: mgl32.Vec3{0.1, -0.2, 0}}, {At: scene.Node{Grid: 12}, Loose: true}}
	l.Cuts = []scene.SpringCut{{From: scene.Node{Column: 1, Row: 1, Grid: 5}, To: scene.Node{Column: 0, Row: 2, Grid: 5}}}
	return l
}

func (h hand) node() scene.Node {
	return scene.Node{Column: pick(h, 0, 1, 2, 4, 5), Row: pick(h, 0, 1), Grid: 5}
}

// lessonEdits is the classroom's share of everyEdit.
var lessonEdits = map[string]func(hand) scene.Edit{
	"OpenLesson": func(h hand) scene.Edit {
		l := pick(h, classroom.Topics()...).Lesson
		l.Cuts = []scene.SpringCut{{From: scene.Node{Grid: 2}, To: scene.Node{Row: 1, Grid: 2}}}
		return scene.OpenLesson(l)
	},
	"SetDial":       func(h hand) scene.Edit { return scene.SetDial(pick(h, scene.Dials()...), float64(h.between(-5, 70))) },
	"SetSwitch":     func(h hand) scene.Edit { return scene.SetSwitch(pick(h, scene.Switches()...), h.yes()) },
	"SetIntegrator": func(h hand) scene.Edit { return scene.SetIntegrator(pick(h, scene.Integrators()...)) },
	"ColourSprings": func(h hand) scene.Edit { return scene.ColourSprings(pick(h, scene.Colourings()...)) },
	"SetLayout":     func(h hand) scene.Edit { return scene.SetLayout(pick(h, scene.Layouts()...)) },
	"SetHold":       func(h hand) scene.Edit { return scene.SetHold(pick(h, scene.Holds()...)) },
	"DropOnSphere":  func(hand) scene.Edit { return scene.DropOnSphere() },
	"PinMass":       func(h hand) scene.Edit { return scene.PinMass(h.node(), h.point()) },
	"UnpinMass":     func(h hand) scene.Edit { return scene.UnpinMass(h.node()) },
	"CutSpring":     func(h hand) scene.Edit { return scene.CutSpring(h.node(), h.node()) },
	"MendSprings":   func(hand) scene.Edit { return scene.MendSprings() },
}

func TestALessonOpensAsPeopleTypeIt(t *testing.T) {
	path, flag := filepath.Join(t.TempDir(), "scene.json"), must(classroom.TopicNamed("flag"))(t).Lesson
	for text, edits := range map[string][]scene.Edit{
		`"Flag"`: nil,
		`{"name": "flag", "Wind-m-per-s": "2", "gravity": false}`: {scene.SetDial(scene.WindDial, 2), scene.SetSwitch(scene.GravitySwitch, false)},
		`{"name": "flag", "grid": 8, "pins": {"mass": [8, 1]}}`:   {scene.SetDial(scene.GridDial, 8), scene.PinMass(scene.Node{Column: 7, Grid: 8}, mgl32.Vec3{})},
	} {
		got, err := Open(write(t, path, `{"workroom": "classroom", "lesson": `+text+`}`))
		if want := edited(append([]scene.Edit{scene.OpenLesson(flag)}, edits...)...); err != nil || !got.Equal(want) {
			t.Errorf("%s opened as %+v, %v", text, got.Workrooms.Lesson, err)
		}
	}
	for text, want := range map[string]string{
		`"kite"`:                         "lesson.name: there is no lesson named",
		`{"name": "flag", "step_ms": 0}`: "lesson.step_ms: must be from 0.01 to 100",
		`{"name": "flag", "grid": 8.5}`:  "lesson.grid: should be a whole number",
		`{"name": "flag", "grid": 8, "pins": {"mass": [9, 1]}}`:    "lesson.pins[0].mass: must be from 1 to 8",
		`{"name": "flag", "pins": {"mass": [1.5, 1]}}`:             "whole numbers",
		`{"name": "flag", "pins": {}}`:                             `needs a "mass"`,
		`{"name": "flag", "cuts": {"from": [1, 1], "to": [2, 3]}}`: "lesson.cuts[0]: no spring joins",
	} {
		if _, err := Open(write(t, path, `{"lesson": `+text+`}`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, not %s", text, err, want)
		}
	}
}
