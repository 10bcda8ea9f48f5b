package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// maxSeconds is an hour, far beyond what any cloth needs to come to rest.
const maxSeconds = 3600

type drapeCommand struct {
	Out     string         `required:"" placeholder:"DIR" help:"The folder to write into. It is made if need be."`
	File    sceneFileFlags `embed:""`
	Scene   sceneFlags     `embed:""`
	Seconds *float64       `placeholder:"S" help:"Simulate this long after sewing, at rest or not. The default is to stop when any motion is over and the cloth is at rest, or after 5 s of wind."`
	Legend  legendFlags    `embed:""`
	Picture pictureFlags   `embed:""`
	Threads threadsFlag    `embed:""`

	Map        []mapFlag     `placeholder:"NAME" help:"Also draw these maps, each as NAME-map.png: ${maps}."`
	Section    []sectionFlag `sep:"none" placeholder:"CM|LIMB=PERCENT" help:"Print the girths and the ease in a section at a height, or so far down one of ${limbs}."`
	Collisions bool          `help:"Also write collisions.json: how many pairs each stage of the collision search leaves, at the last step."`

	draped scene.Scene
	shoot  export.Shoot
}

// Help adds to the command's --help.
func (*drapeCommand) Help() string {
	return `It writes garment.obj, garment.glb, body.obj, pressure.csv, report.json, drape.png and pressure.png.
Without --seconds, the exit status is 3 if the cloth falls off or does not come to rest.

Examples:

	pintuck drape --out out
	pintuck drape summer.pintuck --version "Puff sleeves" --spacing 10 --save final.pintuck --out out
	pintuck drape --garment t-shirt --fabric jersey --body man --spacing 10 --out out
	pintuck drape --garment blouse --piece collar=denim --garment pleated --wind 2 --out out
	pintuck drape --fabric velvet --light evening --picture 2400x3200 --turntable turn.gif --out out
	pintuck drape --body 165/72A --measure hip=100 --size 160/84A --motion walk --out out`
}

// Validate refuses values that make no sense, before any work is done.
func (c *drapeCommand) Validate() error {
	if c.Seconds != nil && !(*c.Seconds > 0 && *c.Seconds <= maxSeconds) {
		return fmt.Errorf("--seconds must be above 0 and at most %d, not %v", maxSeconds, *c.Seconds)
	}
	return cmp.Or(c.Threads.check(), c.File.check(), c.Scene.check(), c.Scene.checkSizes(c.File.Scene != nil), c.Picture.check())
}

// Run drapes the scene and exports it.
func (c *drapeCommand) Run(line *kong.Context) error {
	if c.Out == "" {
		return needsName("--out")
	}
	ctx, stop := untilInterrupted()
	defer stop()
	history, err := c.File.open()
	if err != nil {
		return err
	}
	session, err := c.start(ctx, history, line)
	if err != nil {
		return c.File.blame(err)
	}
	session.SetThreads(c.Threads.count())
	if err := atomicfile.Prepare(c.Out); err != nil {
		return err
	}
	if err := c.File.prepare(c.draped); err != nil {
		return err
	}
	tellNotes(session.Wearer())
	return c.drapeAndExport(ctx, session)
}

// start makes the flags' edits, and begins to drape the result.
func (c *drapeCommand) start(ctx context.Context, history *scene.History, line *kong.Context) (*drape.Session, error) {
	opened := history.Scene()
	if err := c.Scene.edit(ctx, history, line, c.File.Scene != nil); err != nil {
		return nil, err
	}
	c.Legend.apply(history)
	var err error
	if c.shoot, err = c.Picture.apply(history); err != nil {
		return nil, err
	}
	c.draped = history.Scene()
	c.draped.Drape = startingDrape(opened, c.draped)
	session, err := drape.Start(c.draped)
	if err != nil {
		return nil, err
	}
	for _, piece := range c.Scene.Piece {
		if err := session.CheckPiece(piece.Name); err != nil {
			return nil, err
		}
	}
	return session, nil
}

func (c *drapeCommand) drapeAndExport(ctx context.Context, session *drape.Session) error {
	outcome, err := c.simulate(ctx, session)
	if err != nil {
		return err
	}

	var frame drape.Frame
	session.Snapshot(&frame)
	if c.Collisions {
		frame.Collisions = session.Collisions(nil)
	}
	if warning := frame.Warning(); warning != "" {
		tell(warning)
	}
	c.shoot.Legend = c.draped.Workrooms.Fit.Legend
	for _, m := range c.Map {
		c.shoot.Maps = append(c.shoot.Maps, scene.Map(m))
	}
	pictures, cannotDraw := export.DrawOffscreen(&frame, c.shoot)
	if err := export.Drape(ctx, c.Out, &frame, outcome, pictures); err != nil {
		return err
	}
	c.summarise(&frame, outcome, cannotDraw)
	return cmp.Or(c.File.save(c.draped, frame.Drape()), c.Picture.film(ctx, &frame, c.shoot.Lighting), c.verdict(&frame, outcome))
}

func (c *drapeCommand) simulate(ctx context.Context, session *drape.Session) (drape.Outcome, error) {
	var seconds float64
	if c.Seconds != nil {
		seconds = *c.Seconds
	}
	progress := newProgress(seconds)
	defer progress.finish()
	return session.Run(ctx, seconds, progress.update)
}

func (c *drapeCommand) summarise(frame *drape.Frame, outcome drape.Outcome, cannotDraw error) {
	for _, g := range frame.Outfit.Garments {
		fmt.Printf("%s in %s%s, %d vertices\n", printable(g.Name), printable(g.FabricList()), making(g), g.Vertices.End-g.Vertices.Start)
	}
	state := "Still moving"
	if frame.Readings.FellOff {
		state = "Fallen off"
	} else if outcome.Settled || frame.Phase == drape.Blowing {
		state = frame.Phase.String()
	}
	r := frame.Readings
	fmt.Printf("%s after %.1f simulated s, which took %.1f s\n", state, outcome.Simulated, outcome.Wall.Seconds())
	fmt.Printf("Pressure: highest %s, mean in contact %s\n", export.KPa(r.MaxPressure), export.KPa(r.MeanPressure))
	fmt.Printf("Weight %.2f N, of which the body carries %.2f N\n", r.Weight, r.Support)
	if frame.Crossings > 0 {
		fmt.Printf("Cloth goes through cloth at %d of its edges\n", frame.Crossings)
	}
	for _, section := range c.Section {
		section.print(frame)
	}
	fmt.Println("Written to", c.Out)
	if cannotDraw != nil {
		tell(fmt.Sprintf("no pictures were drawn: %v", cannotDraw))
		return
	}
	fmt.Println("Pictures:", filepath.Join(c.Out, export.DrapePicture), "and", filepath.Join(c.Out, export.PressurePicture))
}

// unsettledError is a drape that was written out, but is not the fitting that was asked for.
type unsettledError string

func (e unsettledError) Error() string { return string(e) + "; it was written out as it is" }

func (c *drapeCommand) verdict(frame *drape.Frame, outcome drape.Outcome) error {
	switch {
	case c.Seconds != nil:
		return nil
	case frame.Readings.FellOff:
		return unsettledError("the cloth fell off the body")
	case !outcome.Settled && frame.Phase != drape.Blowing:
		return unsettledError(fmt.Sprintf("the cloth is not at rest after %.0f simulated seconds", outcome.Simulated))
	}
	return nil
}
