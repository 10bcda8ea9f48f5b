//go:build cgo

package ui

import (
	"context"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/lab"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/render"
)

func (e *editor) inLab() bool { return e.visiting() && !e.visit.demo }

func (e *editor) testActions() (actions []action) {
	for _, test := range lab.Tests() {
		actions = append(actions, action{
			name: test.Title, tip: test.Method, chosen: e.inLab() && e.visit.test.Name == test.Name, disabled: e.shown == nil,
			run: func() {
				if !e.inLab() {
					e.enterLab()
				}
				e.watch(test, e.visit.bolt)
			},
		})
	}
	return actions
}

// enterLab puts the fitting aside, and takes the selected fabric along.
func (e *editor) enterLab() {
	e.returnToFitting()
	worn := e.frame().Outfit.Garments[0].Fabric
	if selected, ok := e.selectedFabric(); ok {
		worn = selected.fabric
	}
	e.beginVisit(&visit{bolt: e.library.boltOf(worn)})
}

// watch starts a test afresh. Another fabric in the same test keeps the view, so that the two can be compared.
func (e *editor) watch(test lab.Test, b bolt) {
	v, visit := &e.viewport, e.visit
	if visit.feed != nil {
		visit.feed.Close()
	}
	if test.Name != visit.test.Name {
		v.body, v.glide, v.surface, visit.shown = "", nil, fabricSurface, nil
		if test.View.Pressure {
			v.showMap(scene.PressureMap)
		}
	}
	visit.test, visit.bolt, e.paused, e.notice = test, b, false, notice{}
	visit.feed = live.Watch(test, b.fabric, glfw.PostEmptyEvent)
}

func (e *editor) followSpecimen(frame *drape.Frame) {
	if frame.Outfit != e.visit.specimen {
		e.visit.specimen = frame.Outfit
		e.viewport.frameRig(e.visit.test, slices.Concat(frame.Figure.Points, frame.Points))
	}
}

// frameRig brings a stand and its newly mounted specimen into view, unless the last one was of the same size.
func (v *viewport) frameRig(test lab.Test, points []mgl32.Vec3) {
	before := v.figure
	v.figure = &drape.Figure{Points: points}
	switch {
	case v.body == "":
		v.frameScenery(test.Name, test.View.Yaw, test.View.Pitch, points)
	case render.BoxAround(before.Points) != render.BoxAround(points):
		camera := v.destination()
		v.lookFrom(camera.Yaw, camera.Pitch)
	}
}

func (e *editor) openFabricAction() action {
	return action{
		name: "Open fabric…", icon: "open", shortcut: shortcut{glfw.KeyO, command}, disabled: e.asking,
		tip: "Test a fabric file. Dropping it on the window does the same",
		run: func() {
			e.askForPath("Open a fabric", func(path string) { e.openFiles(path) },
				filterFor("Fabrics", []string{".json"}))
		},
	}
}

// testFabricFile lists a fabric file in the library, and puts it through the test in hand.
func (e *editor) testFabricFile(path string) {
	e.errands.start(func(context.Context) func() {
		f, err := fabric.Read(path)
		return func() {
			if err != nil {
				e.notice = problem(err)
				return
			}
			read := bolt{path, f}
			e.library.fabrics = append(slices.DeleteFunc(e.library.fabrics, func(b bolt) bool { return b.source == path }), read)
			if e.inLab() {
				e.watch(e.visit.test, read)
			}
		}
	})
}

// boltOf returns the library's entry for a fabric, or one with no source if the file has changed since it was listed.
func (l *opened) boltOf(f fabric.Fabric) bolt {
	if at := slices.IndexFunc(l.fabrics, func(b bolt) bool { return b.fabric == f }); at >= 0 {
		return l.fabrics[at]
	}
	return bolt{fabric: f}
}
