// Package demo is a figure that walks in leggings and a fitted top, over and over, to show its pressure.
package demo

import (
	"context"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/render"
)

// Scene is the figure and its garments, held at the start of the walk.
func Scene() scene.Scene {
	const top = 0 // it is tucked in
	return scene.Default().With(
		scene.Wear("leggings"), scene.SetSlider(0, parts.Trousers, parts.Ease, -1.6),
		// The top is cut for a slighter figure, so that it grips.
		scene.SetMeasure(measure.Bust, 0.76), scene.SetMeasure(measure.Waist, 0.58), scene.SetMeasure(measure.Height, 1.68), scene.AddLayer(top, "t-shirt"), scene.ResetShape(),
		scene.SetPart(top, parts.Sleeve, parts.Choice{}), scene.SetPart(top, parts.Bodice, parts.Choice{Part: "darted", Sliders: [3]float32{parts.Length: -1, parts.Ease: -1}}),
		scene.SetFabric(top, "spandex"), scene.SetColour(top, "#d9694f"),
		scene.SetMotion("walk"), scene.HoldMotion(0),
	)
}

// Legend is the user's own, but for an automatic scale. That would follow the waistband, and leave the legs and the top blue.
func Legend(own scene.Legend) scene.Legend {
	const top = 750 // Pa
	if !own.Logarithmic && own.Tops[scene.Pressure] == 0 {
		own.Tops[scene.Pressure] = top
	}
	return own
}

// grade is how finely the walk is simulated.
type grade struct {
	spacing      float32 // m
	coarseFigure bool    // moving the skin is over half the work, whatever the cloth is
}

var grades = []grade{{0.020, false}, {0.024, true}, {0.032, true}, {0.042, true}}

// Walk is the demo's simulation. It belongs to one goroutine.
type Walk struct {
	dressed scene.Scene // at the start of the walk, with its drape
	grade   int
	session *drape.Session
	frame   drape.Frame
}

// Dress drapes the garments, so that the walk begins with them on. Its only error is ctx's.
func Dress(ctx context.Context) (*Walk, error) {
	w := &Walk{dressed: Scene()}
	session, err := drape.Start(w.dressed)
	if err == nil {
		_, err = session.Run(ctx, 0, func(drape.Phase, float64) {})
	}
	if err != nil {
		return nil, err
	}
	session.Snapshot(&w.frame)
	w.dressed = w.dressed.With(scene.PlayMotion(0)).Draped(w.frame.Drape())
	return w, w.restart()
}

// restart begins the walk again from that drape, so that neither the garments nor the figure drift, however long it runs.
func (w *Walk) restart() (err error) {
	sc, g, start := w.dressed, grades[w.grade], drape.Start
	if sc.Spacing = g.spacing; g.coarseFigure {
		start = drape.StartCoarse
	}
	if w.session, err = start(sc); err != nil {
		return err
	}
	if g.coarseFigure { // a slow machine is drawing too, and threads that wait for each other lose more than they gain
		w.session.SetThreads(1)
	}
	for w.session.Clock().At == 0 { // the figure waits while the cloth finds its pressure again
		w.session.Step()
	}
	return nil
}

// Step advances the walk by drape.StepSeconds, and reports whether that was its last.
func (w *Walk) Step() (over bool) {
	w.session.Step()
	return !w.session.Clock().Playing
}

// Snapshot describes the drape as it stands, reusing the frame's buffers.
func (w *Walk) Snapshot(into *drape.Frame) { w.session.Snapshot(into) }

// Camera returns the one that the demo opens with, in a view of this size.
func Camera(figure *drape.Figure, size mgl32.Vec2) render.Camera {
	const reach = 0.42 // of a stride, m
	camera, top := render.Camera{Yaw: mgl32.DegToRad(-32), Pitch: mgl32.DegToRad(6)}, figure.Measurements.Height
	camera.Fit(size, []mgl32.Vec3{{0, 0, 0}, {0, top, 0}, {0, 0, reach}, {0, 0, -reach}})
	return Follow(camera, figure)
}

// Follow moves a camera along with the figure, so that it seems to walk on the spot, and its return to the start is not seen.
func Follow(camera render.Camera, figure *drape.Figure) render.Camera {
	camera.Target[2] = figure.Stance.Shift.Z()
	return camera
}
