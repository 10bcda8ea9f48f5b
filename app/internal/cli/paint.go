package cli

import (
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

type paintCommand struct {
	File  string  `arg:"" help:"A stroke file, or a scene (.pintuck) that has a painted swatch."`
	Out   string  `required:"" placeholder:"FILE" help:"The PNG to write. It states its real size."`
	DPI   float32 `name:"dpi" default:"${paintDPI}" help:"Pixels to an inch, from 100 to 1200."`
	Clear bool    `help:"Leave the cloth out, so that the ink can be printed on any."`
}

// Help adds to the command's --help.
func (*paintCommand) Help() string {
	return `A stroke file is JSON. Each point is [x, y] in cm from the bottom left, and may go on with a pressure from 0 to 1
and the handle's lean to the right and upwards in degrees:

	{"width_cm": 12, "height_cm": 8, "strokes": [
	  {"width_mm": 14, "wetness": 0.4, "colour": "#16151a", "runs_out": true,
	   "points": [[1, 2, 0.1], [4, 5, 0.9], [11, 6, 0]]}]}

Examples:

	pintuck paint bamboo.strokes --clear --out bamboo.png
	pintuck drape --print bamboo.png,half-drop --out out`
}

// Validate refuses values that make no sense, before any work is done.
func (c *paintCommand) Validate() error {
	if !(c.DPI >= 100 && c.DPI <= 1200) {
		return fmt.Errorf("--dpi must be from 100 to 1200, not %v", c.DPI)
	}
	return needsExtension("--out", c.Out, ".png")
}

// Run replays the strokes.
func (c *paintCommand) Run() error {
	if c.Out == "" {
		return needsName("--out")
	}
	swatch, err := c.open()
	if err != nil {
		return err
	}
	file, err := paint.Picture(swatch, c.DPI, !c.Clear)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	ctx, stop := untilInterrupted()
	defer stop()
	if err := export.Bytes(ctx, c.Out, file); err != nil {
		return err
	}
	fmt.Printf("%s on %.4g × %.4g cm\n", userfile.Counted(len(swatch.Strokes), "stroke"), 100*swatch.Size.X(), 100*swatch.Size.Y())
	fmt.Println("Written to", c.Out)
	return nil
}

func (c *paintCommand) open() (scene.Swatch, error) {
	if !scenefile.IsScene(c.File) {
		return scenefile.OpenStrokes(c.File)
	}
	sc, err := scenefile.Open(c.File)
	if err == nil && !sc.Workrooms.Furnished(scene.PaintingTable) {
		err = fmt.Errorf("%s: has no painted swatch; pintuck drape shows the strokes on its garments", c.File)
	}
	return sc.Workrooms.Swatch, err
}
