package fit

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Wearer is a body as a report names it.
type Wearer struct {
	Name                     string
	Line                     int     // in its table, or 0
	Height, Bust, Waist, Hip float32 // as the body measures, m
	Note                     string
	Failure                  string // why nothing could be tried on
}

// entry is what one task comes to.
type entry struct {
	Task   int
	Wearer Wearer
	Trials []Trial

	frames []*drape.Frame // of its one trial, to be photographed
}

// worker does a job's tasks. Several goroutines may share one.
type worker struct {
	*Job
	threads int                        // for each drape
	samples [][]func() (sample, error) // by design and size
}

// sample is a size as it stands on the body that it is cut for, or else on the scene's, from which its fit on others is estimated.
type sample struct {
	report Report
	girths measure.Values
}

func (j *Job) newWorker(ctx context.Context, threads int) worker {
	w := worker{Job: j, threads: threads, samples: make([][]func() (sample, error), len(j.designs))}
	for d, design := range j.designs {
		for _, size := range j.Sizes {
			w.samples[d] = append(w.samples[d], sync.OnceValues(func() (sample, error) {
				sc := sized(design, size).With(scene.SetPose(""))
				if _, err := measure.ParseSize(size); err == nil { // a nest's size is for no known body
					sc = on(sc, scene.Body{Source: size})
				}
				report, frame, err := settle(ctx, sc, nil, threads)
				if err != nil {
					return sample{}, err
				}
				return sample{report, frame.Figure.Measurements.Values()}, nil
			}))
		}
	}
	return w
}

// do keeps any failure in the entry. That of a cancelled task is not to be kept.
func (w worker) do(ctx context.Context, task int) (e entry) {
	defer func() {
		if cause := recover(); cause != nil { // in making the body, for a drape catches its own
			e.Wearer.Failure, e.Trials, e.frames = fmt.Sprintf("it stopped on a fault in Pintuck (%v)", cause), nil, nil
		}
	}()
	e, within := entry{Task: task}, task%w.tasksEach()
	b := w.introduce(ctx, task/w.tasksEach(), &e.Wearer)
	switch {
	case b == nil:
	case w.Population != "":
		e.Trials = w.screen(ctx, within, b)
	default:
		e.Trials = []Trial{w.try(ctx, within/len(w.Sizes), w.Sizes[within%len(w.Sizes)], b, func(f *drape.Frame) { e.frames = append(e.frames, f) })}
	}
	return e
}

// introduce makes a wearer's body, and describes it. It returns nil if there is none to be had.
func (w worker) introduce(ctx context.Context, index int, wearer *Wearer) *bodies.Body {
	var asked scene.Body
	var notes []string
	if w.Population == "" {
		asked = w.bodies[index]
		wearer.Name = BodyName(asked)
	} else {
		row := w.people[index]
		if wearer.Name, wearer.Line = row.Name, row.Line; row.Err != nil {
			wearer.Failure = row.Err.Error()
			return nil
		}
		asked = scene.Body{Source: cmp.Or(row.Figure, mannequin.Likest(row.Values)), Asked: row.Values}
		for _, kind := range []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip} {
			if row.Values[kind] == 0 {
				notes = append(notes, fmt.Sprintf("the %s is not given, and follows from the rest", kind))
			}
		}
	}
	b, err := bodies.Load(ctx, asked, nil)
	if err == nil {
		err = b.Unmeasured
	}
	if err != nil {
		wearer.Failure = err.Error()
		return nil
	}
	if b.People != nil {
		wearer.Name = b.People[asked.Row].Name
	}
	if misses := b.Misses(false); misses != "" {
		notes = append(notes, misses)
	}
	m := b.Measurements
	wearer.Height, wearer.Bust, wearer.Waist, wearer.Hip, wearer.Note = m.Height, m.Bust, m.Waist, m.Hip, strings.Join(notes, "; ")
	return b
}

func (w worker) try(ctx context.Context, design int, size string, b *bodies.Body, seen func(*drape.Frame)) Trial {
	reports, err := tryOn(ctx, on(sized(w.designs[design], size), b.Asked), w.threads, seen)
	if err != nil {
		return Trial{Size: size, Failure: err.Error()}
	}
	return Trial{Size: size, Reports: reports}
}

// screen estimates every size, and drapes the best. If that then shows faults and another promises better, it drapes that too.
func (w worker) screen(ctx context.Context, design int, b *bodies.Body) (advice Advice) {
	for i, size := range w.Sizes {
		if s, err := w.samples[design][i](); err != nil {
			advice = append(advice, w.try(ctx, design, size, b, nil))
		} else {
			advice = append(advice, Trial{Size: size, Reports: []Report{s.report.estimate(s.girths, b.Measurements.Values(), w.Band)}})
		}
	}
	for at, found := advice.Best(); found && !advice[at].Draped(); at, found = advice.Best() {
		advice[at] = w.try(ctx, design, advice[at].Size, b, nil)
	}
	return advice
}
