package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/swatch"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

type swatchCommand struct {
	File string `arg:"" help:"A scan or a photograph of flat cloth with its warp upright (.png, .jpg), a U3M material (.u3m, .u3ma) or its physics file, or a fabric file."`
	Out  string `required:"" placeholder:"DIR" help:"The folder to write into. It is made if need be."`

	Width      *lengthFlag `xor:"size" placeholder:"CM" help:"How wide the cloth in the picture really is, in cm, or as in 85mm or 4in. The default is what a scan says of itself."`
	DPI        *float32    `xor:"size" name:"dpi" help:"Or the picture's pixels to an inch of cloth."`
	KeepLight  bool        `help:"Leave uneven light, for a cloth that is shaded on purpose."`
	KeepSpecks bool        `help:"Leave specks, for a cloth that is flecked."`
	Tiles      bool        `help:"The picture is one whole repeat already, and is not to be cut."`

	Name      string     `help:"What to call the fabric. The default is the file's name."`
	Fabric    string     `placeholder:"NAME|FILE" help:"Take the weight, stiffness and shine of one of ${fabrics}, of a fabric file or of a U3M physics file. For a picture the default is poplin."`
	Colour    colourFlag `aliases:"color" placeholder:"HEX" help:"Dye it, and keep its yarn."`
	Colourway []string   `aliases:"colorway" sep:"none" placeholder:"NAME=HEX" help:"Keep another colour that it comes in. Repeat it for more."`
}

// Help adds to the command's --help.
func (*swatchCommand) Help() string {
	return `It evens the light out, removes specks, cuts a tile with no visible edge and derives its relief.
It writes fabric.json, which holds everything, and for other programs colour.png, height.png, normal.png and roughness.png.

Examples:

	pintuck swatch tweed.jpg --width 12 --fabric melton --colourway Moss=#5b6b3a --out tweed
	pintuck drape --fabric tweed/fabric.json --colourway moss --out out
	pintuck swatch cupro.u3ma --out cupro`
}

// Run makes the fabric.
func (c *swatchCommand) Run() error {
	if c.Out == "" {
		return needsName("--out")
	}
	source, err := swatch.Open(c.File)
	if err != nil {
		return err
	}
	order, err := c.order(source)
	if err != nil {
		return err
	}
	made, err := source.Make(order)
	if errors.Is(err, swatch.ErrNoSize) {
		return fmt.Errorf("%w; give its --width in cm, or its --dpi", err)
	} else if err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	if err := export.Swatch(ctx, c.Out, made.Fabric); err != nil {
		return err
	}
	if made.Note != "" {
		tell(c.File + ": " + made.Note)
	}
	summarise(made)
	fmt.Println("Written to", filepath.Join(c.Out, export.FabricFile))
	return nil
}

func (c *swatchCommand) order(source swatch.Source) (swatch.Order, error) {
	o := swatch.Order{
		Cleaning: texture.Cleaning{KeepLight: c.KeepLight, KeepSpecks: c.KeepSpecks, Tiles: c.Tiles},
		Name:     c.Name, Like: c.Fabric, Colour: string(c.Colour), Colourways: strings.Join(c.Colourway, ","),
	}
	switch {
	case source.Picture == nil && (c.Width != nil || c.DPI != nil || o.Cleaning != texture.Cleaning{}):
		return o, fmt.Errorf("%s: is not a picture, so it has no use for --width, --dpi, --keep-light, --keep-specks or --tiles", c.File)
	case c.Width != nil:
		o.Width = float32(*c.Width)
	case c.DPI != nil && !(*c.DPI > 0 && *c.DPI < 1e6):
		return o, fmt.Errorf("--dpi must be above 0, not %v", *c.DPI)
	case c.DPI != nil:
		o.Width = float32(source.Picture.Bounds().Dx()) / *c.DPI * units.Inch
	}
	return o, nil
}

func summarise(made swatch.Made) {
	fmt.Println(printable(made.Name))
	for _, line := range made.Summary() {
		fmt.Println(line)
	}
	for p := fabric.Weight; p <= fabric.Friction; p++ {
		printRow("%-14s %9s %s", p.Label(), made.Marked(p), p.Unit())
	}
	if made.Estimates != 0 {
		fmt.Println("~ marks an estimate")
	}
}

// lengthFlag is in metres.
type lengthFlag float32

// UnmarshalText reads the flag's value.
func (f *lengthFlag) UnmarshalText(text []byte) error {
	length, err := swatch.ParseLength(string(text))
	*f = lengthFlag(length)
	return err
}
