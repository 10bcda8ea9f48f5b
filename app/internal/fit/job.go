package fit

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Design is a scene whose garments are tried on.
type Design struct {
	Name  string // "" for its garments' names
	Scene scene.Scene
}

// DesignsOf returns a scene's design and, if it is compared with one of its versions, that.
func DesignsOf(sc scene.Scene) []Design {
	rival, compared := sc.Version(sc.Workrooms.Fit.Against)
	if !compared {
		return []Design{{Scene: sc}}
	}
	own := Design{Scene: sc}
	if !sc.Departed() {
		own.Name = sc.Current
	}
	return []Design{own, {rival.Name, rival.Design}}
}

// Job is designs × sizes × wearers × poses, checked and ready to run.
type Job struct {
	Plan
	designs []scene.Scene
	bodies  []scene.Body
	people  []measure.Row
}

// Plan is what a report says of its job as a whole.
type Plan struct {
	Fingerprint string // of all that the results depend on
	Designs     []string
	Sizes       []string
	Poses       []string
	Wearers     int
	Population  string   // the name of the table, if the wearers are its people
	Notes       []string // how that was read
	Band        scene.Band
	Legend      scene.Legend
	Spacing     float32 // m
}

// asCut stands for the size of garments that are tried as they are.
const asCut = "as cut"

// NewJob takes the sizes, bodies, poses and band from the first design's scene. The people of a table, unless that is "", take the place of the bodies.
func NewJob(ctx context.Context, designs []Design, table string) (*Job, error) {
	first := designs[0].Scene
	asked := first.Workrooms.Fit
	j := &Job{Plan: Plan{Sizes: []string{asCut}, Band: asked.Band, Legend: asked.Legend, Spacing: first.Spacing}}
	// Pictures are drawn as their drapes finish, so they share a scale that needs none of the others.
	j.Legend.Logarithmic = j.Legend.Logarithmic || j.Legend.Tops[scene.Pressure] == 0
	for i, code := range asked.Sizes {
		size, err := SizeName(first, code)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			j.Sizes = nil
		}
		if !slices.Contains(j.Sizes, size) {
			j.Sizes = append(j.Sizes, size)
		}
	}
	for _, posed := range posesOf(first) {
		j.Poses = append(j.Poses, poseName(posed))
	}
	if err := j.gather(ctx, first, table); err != nil {
		return nil, err
	}
	for _, d := range designs {
		if err := j.add(d, first); err != nil {
			return nil, err
		}
	}
	return j, j.fingerprint()
}

// gather finds the wearers.
func (j *Job) gather(ctx context.Context, sc scene.Scene, table string) (err error) {
	if table != "" {
		j.people, j.Notes, err = measure.ReadRows(table)
		j.Population, j.Wearers = filepath.Base(table), len(j.people)
		if err == nil && !slices.ContainsFunc(j.people, func(r measure.Row) bool { return r.Err == nil }) {
			err = fmt.Errorf("%s: no row can be read: %w", table, j.people[0].Err)
		}
		return err
	}
	if j.bodies = sc.Workrooms.Fit.Bodies; len(j.bodies) == 0 {
		j.bodies = []scene.Body{sc.Body}
	}
	j.Wearers = len(j.bodies)
	for _, asked := range j.bodies {
		b, err := bodies.Load(ctx, asked, nil)
		if err != nil {
			return err
		}
		if b.Measurements == nil {
			return fmt.Errorf("%s: has no regions to report on: %w", asked.Source, b.Unmeasured)
		}
	}
	return nil
}

// add takes a design in the first one's pose and mesh, so that only their garments differ, and checks that it can be cut.
func (j *Job) add(d Design, first scene.Scene) error {
	sc := d.Scene.Design(nil)
	sc.Workrooms.Fit = scene.Fit{Band: j.Band, Poses: first.Workrooms.Fit.Poses}
	sc.Pose, sc.Motion, sc.Spacing, sc.BodyHidden = first.Pose, first.Motion, first.Spacing, false
	for _, size := range j.Sizes {
		switch g := sc.Garments[0]; {
		case size == asCut || slices.ContainsFunc(sc.Garments, func(g scene.Garment) bool { return takesSize(g, size) }):
		case isNest(g) || g.MadeToMeasure():
			return fmt.Errorf("%s: has no size %s", g.Source, size)
		default:
			return fmt.Errorf("%s: has only the size that it was drawn in, so leave the sizes out", g.Source)
		}
	}
	if _, err := drape.Start(sized(sc, j.Sizes[0]).With(scene.SetPose(""))); err != nil {
		return err
	}
	var worn []string
	for _, g := range sc.Garments {
		worn = append(worn, strings.TrimSuffix(Stem(g.Source)+" in "+Stem(g.Fabric), " in "))
	}
	name := cmp.Or(d.Name, strings.Join(worn, " and "))
	if slices.Contains(j.Designs, name) {
		name += " (2)"
	}
	j.designs, j.Designs = append(j.designs, sc), append(j.Designs, name)
	return nil
}

// on puts the garments on another body, and keeps their cut.
func on(sc scene.Scene, wearer scene.Body) scene.Scene {
	worn := sc.With(scene.ReplaceBody(wearer))
	worn.Garments = sc.Clone().Garments
	return worn
}

// fingerprint sums the job with the contents of its files, so that no results of another job are ever taken for its own.
func (j *Job) fingerprint() error {
	sum := sha256.New()
	if build, ok := debug.ReadBuildInfo(); ok {
		fmt.Fprintln(sum, build.Main.Version)
	}
	fmt.Fprintf(sum, "%#v\n", j.Plan)
	for _, row := range j.people {
		fmt.Fprintln(sum, row)
	}
	for _, sc := range j.designs {
		sc.Workrooms.Fit.Bodies = j.bodies
		packed, err := scenefile.Encode(sc)
		if err != nil {
			return err
		}
		sum.Write(packed)
	}
	j.Fingerprint = hex.EncodeToString(sum.Sum(nil)[:6])
	return nil
}

// tasksEach is how many tasks a wearer has. A population's sizes are screened together, and other drapes are shared out one size at a time.
func (p Plan) tasksEach() int {
	if p.Population != "" {
		return len(p.Designs)
	}
	return len(p.Designs) * len(p.Sizes)
}

func (p Plan) tasks() int { return p.Wearers * p.tasksEach() }
