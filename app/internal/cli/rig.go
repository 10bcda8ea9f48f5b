package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

type rigCommand struct {
	Source     *string     `arg:"" optional:"" help:"A cloth mesh (OBJ, PLY, STL, glTF), a skinned glTF, cape, skirt, or a scene. Without one, the --garment is draped and rigged."`
	Out        *string     `placeholder:"FILE" help:"The .glb or .gltf file to write."`
	StrandsOut *string     `placeholder:"FILE" help:"Write the strands as JSON, in the loose form: lists of bone names."`
	Strict     bool        `help:"Write them in the strict form, with their pins and lengths."`
	Seconds    *float64    `placeholder:"S" help:"How long a motion to bake. The default is the --motion and a second more, or else 6."`
	JSON       bool        `name:"json" help:"Print the summary as JSON."`
	Save       *string     `placeholder:"FILE" help:"Also write the scene as a .pintuck file, which opens in the window's bone room."`
	Version    *string     `placeholder:"NAME" help:"Rig the scene's version of this name."`
	Bones      boneFlags   `embed:"" group:"Bones:"`
	Scene      sceneFlags  `embed:"" group:"Garment, figure and wind, as for drape:"`
	Threads    threadsFlag `embed:""`

	file sceneFileFlags
}

// Help adds to the command's --help.
func (*rigCommand) Help() string {
	return `A skinned glTF keeps its own bones, unless --columns, --rows or --ring asks for new ones.
Unless a motion, a pose or a wind is given, a figure walks, and cloth that is on nobody blows in a breeze.

Examples:

	pintuck rig cape --out cape.glb
	pintuck rig banner.obj --columns 6 --rows 9 --wind 5 --out banner.glb
	pintuck rig --garment skirt --fabric denim --motion turn --out skirt.glb
	pintuck rig cloak.glb --radius 0.16 --strands-out strands.json --json
	pintuck rig cloak.glb --strands strands.json --body man --attach spine3 --out walk.glb`
}

// Validate refuses values that make no sense, before any work is done.
func (c *rigCommand) Validate() error {
	c.file = sceneFileFlags{Version: c.Version, Save: c.Save}
	if c.Source != nil && scenefile.IsScene(*c.Source) {
		c.file.Scene = c.Source
	}
	switch {
	case c.Source != nil && *c.Source == "":
		return needsName("SOURCE")
	case c.Out == nil && c.StrandsOut == nil:
		return errors.New("rig needs --out FILE.glb, or --strands-out FILE.json")
	case c.Out != nil && *c.Out == "":
		return needsName("--out")
	case c.StrandsOut != nil && *c.StrandsOut == "":
		return needsName("--strands-out")
	case c.Strict && c.StrandsOut == nil:
		return errors.New("--strict needs --strands-out")
	case c.Seconds != nil && !(*c.Seconds > 0 && *c.Seconds <= bonecloth.MaxBakeSeconds):
		return fmt.Errorf("--seconds must be above 0 and at most %d, not %v", bonecloth.MaxBakeSeconds, *c.Seconds)
	case c.Scene.Stance.At != nil:
		return errors.New("--at holds a motion still, and rig bakes it from its start; shorten it with --seconds")
	case c.Bones.NoBody && c.asksForFigure():
		return errors.New("--no-body cannot go with a flag that poses the figure or attaches cloth to it")
	}
	return cmp.Or(c.Threads.check(), c.file.check(), c.Bones.check(), c.Scene.check(), c.Scene.checkSizes(c.file.Scene != nil))
}

// Run sets the rig up by the same edits as the window, bakes it and writes it.
func (c *rigCommand) Run(line *kong.Context) error {
	ctx, stop := untilInterrupted()
	defer stop()
	if err := c.checkOutputs(); err != nil {
		return err
	}
	sc, err := c.setUp(ctx, line)
	if err != nil {
		return err
	}
	baked, err := c.bake(ctx, sc)
	if err != nil {
		return c.file.blame(err)
	}
	if note := baked.Cloth.Note; note != "" {
		tell(sc.Workrooms.Rig.Source + ": " + note)
	}
	if err := c.writeStrands(baked.Cloth); err != nil {
		return err
	}
	if c.Save != nil {
		if err := c.file.copies.Save(*c.Save, sc); err != nil {
			return err
		}
	}
	return c.summarise(sc, baked)
}

// checkOutputs refuses all of them before any is written. A result may not replace what it was made from, which would lose the file's own animations.
func (c *rigCommand) checkOutputs() error {
	if c.Out != nil {
		if err := bonecloth.CheckExportPath(*c.Out); err != nil {
			return err
		}
	}
	source, _ := os.Stat(given("", c.Source))
	for _, path := range []*string{c.Out, c.StrandsOut, c.Save} {
		if path == nil {
			continue
		}
		if target, err := os.Stat(*path); err == nil && path != c.Save && os.SameFile(source, target) {
			return fmt.Errorf("%s: is the source, and would be replaced; choose another name", *path)
		}
		if err := atomicfile.Check(*path); err != nil {
			return err
		}
	}
	return nil
}

func (c *rigCommand) bake(ctx context.Context, sc scene.Scene) (*bonecloth.Baked, error) {
	var seconds float64
	if c.Seconds != nil {
		seconds = *c.Seconds
	}
	var progress func(float64)
	if bar := newBar(); bar != nil {
		bar.Describe("Baking")
		progress = func(share float64) { setBar(bar, share) }
		defer func() { _ = bar.Clear() }()
	}
	if c.Out == nil {
		return bonecloth.Bake(ctx, sc, seconds, progress)
	}
	return bonecloth.Export(ctx, sc, *c.Out, seconds, progress)
}

func (c *rigCommand) writeStrands(cloth *bonecloth.Cloth) error {
	if c.StrandsOut == nil {
		return nil
	}
	encode := cloth.Skeleton.LooseJSON
	if c.Strict {
		encode = cloth.Skeleton.StrictJSON
	}
	text, err := encode(cloth.Strands)
	if err != nil {
		return err
	}
	return atomicfile.Write(*c.StrandsOut, text)
}
