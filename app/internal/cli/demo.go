package cli

import (
	"fmt"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

type demoCommand struct {
	Out    string      `required:"" placeholder:"FILE" help:"The GIF to write."`
	Legend legendFlags `embed:""`
}

// Help adds to the command's --help.
func (*demoCommand) Help() string {
	return `The editor plays it live, from its Fit menu.

Example:

	pintuck demo --unit mmHg --out walk.gif`
}

// Validate refuses values that make no sense, before any work is done.
func (c *demoCommand) Validate() error {
	return needsExtension("--out", c.Out, ".gif")
}

// Run films the demo.
func (c *demoCommand) Run() error {
	if c.Out == "" {
		return needsName("--out")
	}
	if err := export.Prepare(filepath.Dir(c.Out)); err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	history, counter := scene.NewHistory(scene.Default()), newCounter("Filming, part")
	c.Legend.apply(history)
	err := export.Offscreen(render.Live, func(studio export.Studio) error {
		return studio.DemoGIF(ctx, c.Out, history.Scene().Workrooms.Fit.Legend, func(done float32) { counter.update(int(100*done), 100) })
	})
	if counter.finish(); err == nil {
		fmt.Println("Written to", c.Out)
	}
	return err
}
