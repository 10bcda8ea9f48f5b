package cli

import (
	"fmt"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

type demoCommand struct {
	Out    *string     `placeholder:"FILE" help:"A GIF to film it into. Without one, it plays live in the window."`
	Legend legendFlags `embed:""`
}

// Help adds to the command's --help.
func (*demoCommand) Help() string {
	return `Examples:

	pintuck demo
	pintuck demo --unit mmHg --out walk.gif`
}

// Validate refuses values that make no sense, before any work is done.
func (c *demoCommand) Validate() error {
	if c.Out == nil {
		return nil
	}
	return needsExtension("--out", *c.Out, ".gif")
}

// Run plays the demo, or films it.
func (c *demoCommand) Run() error {
	history := scene.NewHistory(scene.Default())
	if c.Legend.apply(history); c.Out == nil {
		return runEditor(opening{History: scene.NewHistory(history.Scene()), Demo: true}, "pintuck demo --out FILE")
	}
	return filmDemo(*c.Out, history.Scene().Workrooms.Fit.Legend)
}

func filmDemo(path string, legend scene.Legend) error {
	if path == "" {
		return needsName("--out")
	}
	if err := atomicfile.Prepare(filepath.Dir(path)); err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	counter := newCounter("Filming, part")
	err := export.Offscreen(render.Live, func(studio export.Studio) error {
		return studio.DemoGIF(ctx, path, legend, func(done float32) { counter.update(int(100*done), 100) })
	})
	if counter.finish(); err == nil {
		fmt.Println("Written to", path)
	}
	return err
}
