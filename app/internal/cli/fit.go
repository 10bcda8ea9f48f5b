package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

type fitCommand struct {
	Out        string         `required:"" placeholder:"DIR" help:"The folder to write into. It is made if need be."`
	Trials     trialFlags     `embed:""`
	Population *string        `placeholder:"FILE" help:"A table of people, with ANSUR's columns or Pintuck's, to try the sizes on in place of --bodies."`
	Fix        bool           `help:"First move the ease sliders until every region is inside the band, on the scene's own body. Keep the result with --save."`
	Shard      *fit.Shard     `placeholder:"I/N" help:"Do only the I-th of N shares of the work, for --merge to put together."`
	Merge      foldersFlag    `placeholder:"DIR…" help:"Write the report of the shards that are in these folders."`
	File       sceneFileFlags `embed:""`
	Scene      sceneFlags     `embed:""`
	Legend     legendFlags    `embed:""`
	Threads    threadsFlag    `embed:""`
}

// Help adds to the command's --help.
func (*fitCommand) Help() string {
	return `It writes fit.html, fit.csv, bodies.csv and fit.json. If it is interrupted, the same command goes on where it stopped.
The exit status is 3 if --fix or --target cannot be met. The body is rigid, and this is not a medical device.

Examples:

	pintuck fit --garment t-shirt --sizes 155/80A,160/84A,165/88A --bodies woman,160/92B --poses sit,arms-up --out out
	pintuck fit --garment dress --size 160/80A --fix --band daily --save fixed.pintuck --out out
	pintuck fit --garment leggings --target calf=0.5 --out out
	pintuck fit summer.pintuck --against winter.pintuck --out out
	parallel pintuck fit --sizes 160/84A,165/92A --population people.csv --threads 1 --shard {}/4 --out shard{} ::: 1 2 3 4
	pintuck fit --merge shard1 shard2 shard3 shard4 --out out`
}

// Validate refuses values that make no sense, before any work is done.
func (c *fitCommand) Validate(line *kong.Context) error {
	others := slices.ContainsFunc(line.Path, func(word *kong.Path) bool {
		return word.Positional != nil || word.Flag != nil && word.Flag.Name != "merge" && word.Flag.Name != "out"
	})
	switch {
	case c.Merge != nil && others:
		return errors.New("--merge takes all but --out from the shards, so it goes with no other flag")
	case c.Population != nil && *c.Population == "":
		return needsName("--population")
	case c.Population != nil && c.Trials.Bodies != nil:
		return errors.New("--population takes the place of --bodies, so give only one")
	case c.Trials.Sizes != nil && c.Scene.Size != nil:
		return errors.New("--sizes takes the place of --size, so give only one")
	}
	return cmp.Or(c.Threads.check(), c.File.check(), c.Scene.check(), c.Scene.checkSizes(c.File.Scene != nil, c.Trials.Sizes...), c.Trials.check())
}

// Run tries the garments on, or merges the shards that did, and writes the report.
func (c *fitCommand) Run(line *kong.Context) error {
	if c.Out == "" {
		return needsName("--out")
	}
	ctx, stop := untilInterrupted()
	defer stop()
	if c.Merge != nil {
		results, err := fit.Merge(c.Merge...)
		if err != nil {
			return err
		}
		return c.report(ctx, results)
	}
	history, err := c.File.open()
	if err != nil {
		return err
	}
	if err := c.Scene.edit(ctx, history, line, c.File.Scene != nil); err != nil {
		return c.File.blame(err)
	}
	c.Legend.apply(history)
	if err := c.Trials.apply(ctx, history); err != nil {
		return err
	}
	job, err := c.plan(ctx, history.Scene())
	if err == nil {
		err = cmp.Or(atomicfile.Prepare(c.Out), c.File.prepare(history.Scene()))
	}
	if err != nil {
		return err
	}
	met := true
	if c.Fix || c.Trials.Target != nil {
		if met, err = c.fix(ctx, history); err == nil {
			job, err = c.plan(ctx, history.Scene())
		}
	}
	if err == nil {
		err = c.File.save(history.Scene(), nil)
	}
	if err == nil {
		err = c.run(ctx, job)
	}
	if err == nil && !met {
		err = unsettledError("the fit could not be fixed as asked")
	}
	return err
}

func (c *fitCommand) plan(ctx context.Context, sc scene.Scene) (*fit.Job, error) {
	designs, err := c.Trials.designs(sc)
	if err != nil {
		return nil, err
	}
	var table string
	if c.Population != nil {
		table = *c.Population
	}
	return fit.NewJob(ctx, designs, table)
}

// fix goes through the layers that are made of parts, from the innermost. A target is for the first that goes round its region.
func (c *fitCommand) fix(ctx context.Context, history *scene.History) (met bool, err error) {
	var refusal error
	fixed, met := false, true
	for layer := range history.Scene().Garments {
		sc, counter := history.Scene(), newCounter("Fixing the fit, attempt")
		fixing, err := fit.Fix(ctx, sc, layer, func(attempts int) { counter.update(attempts, fit.MostAttempts) })
		if counter.finish(); errors.Is(err, fit.ErrNoSlider) {
			refusal = err
			continue
		} else if err != nil {
			return false, err
		}
		history.Do(fixing.Edit())
		words := fit.Words{Legend: sc.Workrooms.Fit.Legend}
		fmt.Printf("%s: %s\n", printable(fit.Stem(sc.Garments[layer].Source)), printable(fixing.Verdict(words)))
		for _, change := range fixing.Changes(words) {
			fmt.Println(" ", change)
		}
		if fixed, met = true, met && fixing.Reached(); fixing.Target != (scene.Compression{}) {
			break
		}
	}
	if !fixed {
		return false, refusal
	}
	return met, nil
}

func (c *fitCommand) run(ctx context.Context, job *fit.Job) error {
	for _, note := range job.Notes {
		tell(job.Population + ": " + note)
	}
	counter, reached := newCounter("Trying on"), haltedError("")
	runner := fit.Runner{Dir: c.Out, Shard: *cmp.Or(c.Shard, &fit.Whole), Threads: c.Threads.count(), Progress: func(done, total int) {
		if reached == "" && done > 0 {
			tell(fmt.Sprintf("going on from an earlier run, which did %d of %d", done, total))
		}
		reached = haltedError(fmt.Sprintf("interrupted with %d of %d done; the same command goes on from there", done, total))
		counter.update(done, total)
	}}
	err := runWithPictures(ctx, runner, job)
	switch counter.finish(); {
	case errors.Is(err, context.Canceled):
		return reached
	case err != nil:
		return err
	case runner.Shard != fit.Whole:
		fmt.Printf("Shard %d/%d is in %s. When all are done: pintuck fit --merge DIR… --out DIR\n", c.Shard.Index, c.Shard.Count, c.Out)
		return nil
	}
	results, err := job.Results(c.Out)
	if err != nil {
		return err
	}
	if err := c.report(ctx, results); !errors.Is(err, context.Canceled) {
		return err
	}
	return reached
}

func runWithPictures(ctx context.Context, runner fit.Runner, job *fit.Job) error {
	if job.Population == "" {
		began := false
		err := export.Offscreen(render.Photo, func(studio export.Studio) error {
			began, runner.Photograph = true, studio.PhotographFit
			return runner.Run(ctx, job)
		})
		if began {
			return err
		}
		tell(fmt.Sprintf("no pictures will be drawn: %v", err))
	}
	return runner.Run(ctx, job)
}

func (c *fitCommand) report(ctx context.Context, results *fit.Results) error {
	summary, err := export.Fit(ctx, c.Out, results, fit.Words{Legend: results.Legend})
	if err != nil {
		return err
	}
	for _, failure := range summary.Failures {
		tell(failure)
	}
	for _, line := range summary.Lines {
		fmt.Println(printable(line))
	}
	if fmt.Println("Written to", filepath.Join(c.Out, export.FitSheet)); summary.AllFailed() {
		return errors.New("no drape succeeded")
	}
	return nil
}
