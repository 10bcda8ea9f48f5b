package drape

import (
	"context"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	// reshapeSpeed is how fast the skin may move to a new shape, m/s. Any faster and it would fling the cloth.
	reshapeSpeed = 0.4
	// sketchSteps is how long a sketched shape stands before it is fitted exactly: longer than the gaps in a slider's drag.
	sketchSteps = 15
)

// wearer is the body in the solver, on its way to the scene's shape and stance.
type wearer struct {
	body     *bodies.Body
	form     *bodies.Form // if it stands as one
	figure   *Figure
	obstacle *sim.Obstacle
	mover    mover
	twin     *wearer // the same body as it stands to be dressed, once that has been needed

	reshaped bool         // since the last step
	lag      []mgl32.Vec3 // from each point of the new shape to the old one, as the change began
	lagSteps int          // that the change takes
	sinceNew int          // steps since it began
}

func newWearer(sc scene.Scene) (*wearer, error) {
	b, err := bodies.Load(context.Background(), sc.Body, nil)
	if err != nil {
		return nil, err
	}
	if placedByFile(sc) {
		b = b.Unmoved()
	}
	return wearerOf(sc, b)
}

func newCoarseWearer(sc scene.Scene) (*wearer, error) {
	b, err := bodies.Load(context.Background(), sc.Body, nil)
	if err != nil {
		return nil, err
	}
	return wearerOf(sc, b.Coarse())
}

func wearerOf(sc scene.Scene, b *bodies.Body) (*wearer, error) {
	course, err := courseOf(sc, b, course{})
	if err != nil {
		return nil, err
	}
	w, skin := &wearer{body: b, mover: newMover(b.Rig, course)}, b.Mesh
	if sc.OnForm() {
		if w.form, err = b.Form(); err != nil {
			return nil, err
		}
		w.mover, skin = newMover(nil, course), w.form.Mesh
	}
	if w.obstacle, err = sim.NewObstacle(skin.Points, skin.Triangles); err != nil {
		return nil, fmt.Errorf("%s: %w", sc.Body.Source, err)
	}
	w.show(skin.Points)
	return w, nil
}

// placedByFile reports whether some garment is a pattern file, whose pieces hang in the body file's own coordinates.
func placedByFile(sc scene.Scene) bool {
	return slices.ContainsFunc(sc.Garments, func(g scene.Garment) bool { return scene.KindOfFile(g.Source) == scene.JSONFile })
}

// prepare makes what a change to the scene needs, and changes nothing.
func (w *wearer) prepare(sc scene.Scene) (b *bodies.Body, c course, err error) {
	if b = w.body; !sc.Body.Equal(b.Asked) {
		if b, err = b.Sketch(sc.Body); err != nil {
			return nil, c, err
		}
	}
	c, err = courseOf(sc, b, w.mover.course)
	return b, c, err
}

func (w *wearer) takeUp(b *bodies.Body, c course) {
	if b != w.body {
		w.reshape(b)
	}
	w.mover.follow(c)
}

// reshape starts a change to another shape with the same triangles.
func (w *wearer) reshape(b *bodies.Body) {
	w.body, w.reshaped = b, true
	w.mover.changeRig(b.Rig)
	figure := *w.figure
	figure.Body, figure.Measurements = b, b.Measurements
	w.figure = &figure
}

func (w *wearer) reshaping() bool { return w.reshaped || w.sinceNew < w.lagSteps || w.body.Rough }

// step moves the body for the solver's next step, and reports whether it had to. It keeps its stance unless it is free to move.
func (w *wearer) step(solver *sim.Solver, free bool) bool {
	if w.body.Rough && !w.reshaped && w.sinceNew >= sketchSteps {
		exact, err := w.body.Exact()
		must(err)
		w.reshape(exact)
	}
	moved := free && w.mover.step()
	if !moved && !w.reshaping() {
		return false
	}
	points := w.body.Rig.Mesh(w.mover.stance).Points
	if w.reshaped {
		w.lag, w.sinceNew, w.reshaped = w.lag[:0], 0, false
		for v, p := range w.figure.Points {
			w.lag = append(w.lag, p.Sub(points[v]))
		}
		w.lagSteps = 1 + int(furthestApart(w.figure.Points, points)/(reshapeSpeed*StepSeconds))
	}
	if w.sinceNew++; w.sinceNew < w.lagSteps {
		left := 1 - float32(w.sinceNew)/float32(w.lagSteps)
		for v, lag := range w.lag {
			points[v] = points[v].Add(lag.Mul(left))
		}
	}
	must(solver.MoveObstacle(points, 1))
	w.show(points)
	return true
}

func (w *wearer) show(points []mgl32.Vec3) {
	triangles := w.body.Mesh.Triangles
	if w.form != nil {
		triangles = w.form.Triangles
	}
	w.figure = &Figure{
		Points: points, Normals: geom.Normals(points, triangles), Triangles: triangles,
		Body: w.body, Form: w.form, Measurements: w.body.Measurements, Stance: w.mover.stance, Posed: w.mover.posed(),
		poser: w.mover.poser, away: w.mover.away,
	}
}

// outside returns p, or the nearest point to it that is so far off the skin.
func (w *wearer) outside(p mgl32.Vec3, room float32) mgl32.Vec3 {
	place := w.obstacle.Nearest(p)
	return p.Add(w.normalAt(place).Mul(max(0, room-place.Gap)))
}

func (w *wearer) normalAt(place sim.Place) mgl32.Vec3 {
	return geom.Unit(blend(w.figure.Normals, w.figure.Triangles[place.Triangle], place.Weights))
}
