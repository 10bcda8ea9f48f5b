package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// What moves the cloth when nothing else would.
const (
	usualMotion   = "walk"
	usualWind     = 3  // m/s
	usualWindFrom = 25 // degrees: a sheet that is met askew ripples, and does not only lift
)

// setUp returns the scene that the source and the flags make.
func (c *rigCommand) setUp(ctx context.Context, line *kong.Context) (scene.Scene, error) {
	history, err := c.file.open()
	if err != nil {
		return scene.Scene{}, err
	}
	if err := c.edit(ctx, history, line); err != nil {
		return scene.Scene{}, c.file.blame(err)
	}
	return history.Scene(), c.file.prepare(history.Scene())
}

func (c *rigCommand) edit(ctx context.Context, history *scene.History, line *kong.Context) error {
	opened, dressing := history.Scene(), garmentFlag(line)
	c.Scene.Shape.keepCut = c.file.Scene != nil
	if err := c.Scene.apply(history, line); err != nil {
		return err
	}
	switch {
	case c.Source != nil && c.file.Scene == nil:
		if dressing != "" {
			return fmt.Errorf("--%s is for a garment that is to be draped, so it cannot go with %s", dressing, *c.Source)
		}
		if err := checkRigSource(*c.Source); err != nil {
			return err
		}
		history.Do(scene.OpenRig(scene.NewRig(*c.Source)))
	case dressing != "" || opened.Workrooms.Open != scene.BoneRoom:
		rig, err := c.drapeStanding(ctx, opened, history.Scene())
		if err != nil {
			return err
		}
		history.Do(scene.OpenRig(rig))
	}
	c.Bones.apply(history)
	if err := c.bringFigure(ctx, history); err != nil {
		return err
	}
	if err := c.Scene.Stance.apply(history); err != nil {
		return err
	}
	sc := history.Scene()
	switch worn := sc.Workrooms.Rig.Body; {
	case c.Scene.Room.Wind != nil || sc.Room.Wind > 0:
	case worn && (c.Scene.Stance.needJoints() || sc.Motion.Source != "" || sc.Pose != scene.Pose{}):
	case worn && canMove(ctx, sc):
		history.Do(scene.SetMotion(usualMotion))
	default:
		if history.Do(scene.SetWind(usualWind)); c.Scene.Room.WindFrom == nil {
			history.Do(scene.TurnWind(usualWindFrom))
		}
	}
	return nil
}

func canMove(ctx context.Context, sc scene.Scene) bool {
	b, err := loadBody(ctx, sc.Body)
	return err == nil && b.Rig != nil
}

// garmentFlag returns the first flag on the line that only a drape has a use for, or "".
func garmentFlag(line *kong.Context) string {
	names := []string{"garment", "fabric", "part", "piece", "elastic", "fold", "size", "colour", "colourway", "topstitch", "accessory", "print", "spacing", "solver"}
	for _, word := range line.Path {
		if word.Flag != nil && slices.Contains(names, word.Flag.Name) {
			return word.Flag.Name
		}
	}
	return ""
}

// checkRigSource points those who name a garment or a pattern to the flag that takes one.
func checkRigSource(source string) error {
	_, err := os.Stat(source)
	switch extension := filepath.Ext(source); {
	case scene.NewRig(source).BuiltIn() != "":
	case err == nil && strings.EqualFold(extension, ".json"):
		return fmt.Errorf("%s: is not a mesh or a scene; give a pattern with --garment, or strands with --strands", source)
	case err != nil && extension == "":
		return fmt.Errorf("%s: is neither a file nor a built-in rig (%s); give a garment with --garment", source, strings.Join(scene.RigNames(), ", "))
	}
	return nil
}

// drapeStanding lets the garments settle in still air, on the figure as it stands to be dressed, which is how a rig is bound.
func (c *rigCommand) drapeStanding(ctx context.Context, opened, sc scene.Scene) (scene.Rig, error) {
	if _, err := loadBody(ctx, sc.Body); err != nil {
		return scene.Rig{}, err
	}
	sc.Pose, sc.Motion, sc.Room.Wind = scene.Pose{}, scene.Motion{}, 0
	sc.Drape = startingDrape(opened, sc)
	session, err := drape.Start(sc)
	if err != nil {
		return scene.Rig{}, err
	}
	for _, piece := range c.Scene.Piece {
		if err := session.CheckPiece(piece.Name); err != nil {
			return scene.Rig{}, err
		}
	}
	session.SetThreads(c.Threads.count())
	tellNotes(session.Wearer())
	progress := newProgress(0)
	_, err = session.Run(ctx, 0, progress.update)
	if progress.finish(); err != nil {
		return scene.Rig{}, err
	}
	var frame drape.Frame
	if session.Snapshot(&frame); frame.Readings.FellOff {
		return scene.Rig{}, errors.New("the cloth fell off the body, so there is no drape to rig; try a smaller size")
	}
	if warning := frame.Warning(); warning != "" {
		tell(warning)
	}
	return export.WornRig(&frame)
}

func (c *rigCommand) asksForFigure() bool {
	return c.Scene.Stance.needJoints() || slices.ContainsFunc(c.Bones.Attach, func(a attachFlag) bool { return a.carrier != scene.NoCarrier })
}

// bringFigure puts a file's cloth on the figure, if a flag needs one.
func (c *rigCommand) bringFigure(ctx context.Context, history *scene.History) error {
	sc := history.Scene()
	if sc.Workrooms.Rig.Body || c.Bones.NoBody || !c.asksForFigure() && c.Scene.Body == nil && c.Scene.Shape.Measure == nil {
		return nil
	}
	if _, err := loadBody(ctx, sc.Body); err != nil {
		return err
	}
	var at scene.Placement
	if !c.Bones.InPlace {
		session, err := bonecloth.Open(sc)
		if err != nil {
			return err
		}
		if at, err = session.Cloth().Suiting(sc); err != nil {
			return err
		}
	}
	history.Do(scene.PutRigOn(at))
	return nil
}
