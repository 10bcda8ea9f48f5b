// Package cli is the command line, with one file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"unicode"

	"github.com/alecthomas/kong"
	"github.com/ncruces/zenity"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/lab"
	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/version"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/render"
)

// Exit statuses.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitUnsettled   = 3
	exitInterrupted = 130 // as a shell reports Ctrl+C
)

type commands struct {
	FromDesktop bool `hidden:"" help:"Show a failure in a dialog too, since there is no terminal to read it in."`

	Edit    editCommand    `cmd:"" default:"withargs" help:"Open the editor. This is what pintuck does with no command."`
	Drape   drapeCommand   `cmd:"" help:"Sew garments on a body, let them settle, and write meshes, pressures and pictures. Needs no display."`
	Fit     fitCommand     `cmd:"" help:"Try garments on in several sizes, bodies and poses, or on a population, and say what fits whom. Needs no display."`
	Demo    demoCommand    `cmd:"" help:"Write a GIF of a figure that walks in leggings and a fitted top, with their pressure."`
	Rig     rigCommand     `cmd:"" help:"Give a cloth mesh or a draped garment bones, simulate them, and write a skinned glTF with the motion baked in."`
	Body    bodyCommand    `cmd:"" help:"Make a body from a size, measurements, a model, a scan or a multibody figure; measure it, pose it and write it."`
	Pattern patternCommand `cmd:"" help:"Measure a pattern, work out the cloth that it needs, and write it as DXF, SVG or a PDF to print."`
	Swatch  swatchCommand  `cmd:"" help:"Make a fabric from a scan, a photograph or a U3M material, with its maps and colourways."`
	Paint   paintCommand   `cmd:"" help:"Replay a file of brush strokes, and write them as a picture to print."`
	Library libraryCommand `cmd:"" help:"List, add to and serve the libraries of styles and parts, fabrics, bodies, accessories and prints."`
	Lab     labCommand     `cmd:"" help:"Put a fabric through bench tests, and print each measured figure beside the one that theory expects."`
	Lesson  lessonCommand  `cmd:"" help:"Run a classroom lesson on masses and springs, and print or write its energies. Needs no display."`
	Bench   benchCommand   `cmd:"" help:"Time the solver on a few fixed scenes."`
}

const description = `Pintuck sews garments on a body, drapes them, and shows where they press.

Examples:

	pintuck
	pintuck shirt.json
	pintuck drape --garment skirt --fabric denim --out out
	pintuck --version`

// Run carries out a command line, given without the program's name, and returns the exit status.
func Run(args []string) int {
	// It is no flag of the parser's, because after a command --version names one of a scene's versions.
	if len(args) > 0 && args[0] == "--version" {
		fmt.Printf("pintuck %s (%s/%s, %s)\n", version.String(), runtime.GOOS, runtime.GOARCH, runtime.Version())
		return 0
	}

	var line commands
	command, err := newParser(&line).Parse(args)
	if err != nil {
		tell(fmt.Sprintf("%v (see pintuck --help)", err))
		return exitUsage
	}

	clicked := line.FromDesktop || command.Selected().Name == "edit" && leaveLauncher()
	err = command.Run()
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		tell("interrupted; nothing was written")
		return exitInterrupted
	}
	tell(err.Error())
	if clicked {
		_ = zenity.Error(printable(err.Error()), zenity.Title("Pintuck")) // there is nowhere else to say it
	}
	if _, ok := errors.AsType[haltedError](err); ok {
		return exitInterrupted
	}
	if _, ok := errors.AsType[unsettledError](err); ok {
		return exitUnsettled
	}
	return exitFailed
}

func newParser(into *commands) *kong.Kong {
	return kong.Must(into, kong.Name("pintuck"), kong.Description(description), kong.Vars{
		"bodySources":    fmt.Sprintf("One of %s, a size such as 160/68A, or a file (%s). The default is woman.", strings.Join(bodies.Names(), ", "), strings.Join(scene.BodyExtensions(), " ")),
		"measurements":   listed(measure.Kinds(), measure.Kind.String),
		"poses":          strings.Join(motion.PoseNames(), ", "),
		"maps":           listed(scene.Maps()[1:], scene.Map.String),
		"limbs":          listed(fit.Limbs()[1:], fit.Limb.String),
		"bands":          listed(scene.Bands(), bandWithLimit),
		"regions":        listed(scene.Regions(), scene.Region.String),
		"handles":        listed(motion.Handles(), body.Joint.String),
		"motions":        strings.Join(motion.ClipNames(), ", "),
		"garments":       strings.Join(scene.GarmentNames(), ", "),
		"parts":          partList(),
		"fabrics":        strings.Join(drape.FabricNames(), ", "),
		"benchmarks":     listed(lab.Benchmarks(), benchmarkName),
		"tests":          listed(lab.Tests(), testName),
		"lessons":        listed(classroom.Topics(), topicName),
		"lessonKeys":     strings.Join(scene.LessonKeys(), ", "),
		"maxElastic":     fmt.Sprint(100 * scene.MaxElastic),
		"maxWind":        fmt.Sprint(scene.MaxWind),
		"maxDrag":        fmt.Sprint(scene.MaxDrag),
		"defaultDrag":    fmt.Sprint(scene.DefaultDrag),
		"studios":        strings.Join(render.Studios(), ", "),
		"mostExposure":   fmt.Sprint(scene.MostExposure),
		"units":          strings.Join(patternfile.Units(), ", "),
		"paintDPI":       fmt.Sprint(paint.UsualDPI),
		"spacings":       spacings,
		"defaultSpacing": fmt.Sprint(1000 * scene.DefaultSpacing),
	}, kong.ConfigureHelp(kong.HelpOptions{WrapUpperBound: 100}))
}

// untilInterrupted returns a context that Ctrl+C ends. A second Ctrl+C does not wait.
func untilInterrupted() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// tell writes a message on one line of stderr.
func tell(message string) { fmt.Fprintln(os.Stderr, "pintuck:", printable(message)) }

// printable keeps the names in users' files from breaking a line or steering a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
