package cli

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

const mostLessonSeconds = 3600

type lessonCommand struct {
	Lesson  *string  `arg:"" optional:"" help:"One of ${lessons}, or a scene that has a lesson. Without one, they are listed."`
	Seconds float64  `default:"5" placeholder:"S" help:"How long to simulate. The default is ${default}."`
	Set     []string `sep:"none" placeholder:"NAME=VALUE" help:"Change a setting; repeat it for more. The settings are ${lessonKeys}."`
	CSV     *string  `name:"csv" placeholder:"FILE" help:"Write the energies at every sixtieth of a second."`
}

// Help adds to the command's --help.
func (*lessonCommand) Help() string {
	return `The lessons can also be watched, from the editor's Learn menu. A blow-up is a result, and not an error.

Examples:

	pintuck lesson one-spring --set integrator=all --csv spring.csv
	pintuck lesson stability --set step_ms=7
	pintuck lesson hanging-sheet --set grid=64 --set correction=off --seconds 10`
}

// Validate refuses values that make no sense, before any work is done.
func (c *lessonCommand) Validate() error {
	switch {
	case c.Lesson == nil && (c.Set != nil || c.CSV != nil):
		return fmt.Errorf("lesson needs a scene, or one of %s", listed(classroom.Topics(), topicName))
	case c.Lesson != nil && *c.Lesson == "":
		return needsName("LESSON")
	case !(c.Seconds > 0 && c.Seconds <= mostLessonSeconds):
		return fmt.Errorf("--seconds must be above 0 and at most %d, not %v", mostLessonSeconds, c.Seconds)
	case c.CSV != nil && !strings.EqualFold(filepath.Ext(*c.CSV), ".csv"):
		return fmt.Errorf("--csv needs a name that ends in .csv, not %q", *c.CSV)
	}
	return c.change(&scene.Lesson{})
}

// change makes each --set. As in the window, pins and cuts do not outlast their layout, nor pins their hold.
func (c *lessonCommand) change(l *scene.Lesson) error {
	was := *l
	for _, setting := range c.Set {
		key, value, found := strings.Cut(setting, "=")
		if !found {
			return fmt.Errorf("--set needs NAME=VALUE, as in step_ms=2, not %q", setting)
		}
		if err := l.Set(key, value); err != nil {
			return fmt.Errorf("--set: %w", err)
		}
	}
	if l.Layout != was.Layout {
		l.Pins, l.Cuts = nil, nil
	} else if l.Hold != was.Hold {
		l.Pins = nil
	}
	return nil
}

// Run steps the lesson as the window does, and tells how each sheet ended.
func (c *lessonCommand) Run() error {
	if c.Lesson == nil {
		for _, topic := range classroom.Topics() {
			printRow("%-15s  %s", topic.Name, topic.Title)
		}
		return nil
	}
	lesson, err := openLesson(*c.Lesson)
	if err != nil {
		return err
	}
	if err := c.change(&lesson); err != nil {
		return err
	}
	history := scene.NewHistory(scene.Default())
	history.Do(scene.OpenLesson(lesson))

	ctx, stop := untilInterrupted()
	defer stop()
	end, err := classroom.Run(ctx, history.Scene(), c.Seconds)
	if err != nil {
		return err
	}
	printLesson(end)
	if c.CSV == nil {
		return nil
	}
	return export.Energies(ctx, *c.CSV, end)
}

// openLesson takes a built-in lesson's name before a file's.
func openLesson(source string) (scene.Lesson, error) {
	topic, unknown := classroom.TopicNamed(source)
	if _, err := os.Stat(source); unknown == nil || err != nil && filepath.Ext(source) == "" {
		return topic.Lesson, unknown
	}
	sc, err := scenefile.Open(source)
	if err == nil && !sc.Workrooms.Furnished(scene.Classroom) {
		err = fmt.Errorf("%s: has no lesson; open one from the editor's Learn menu and save, or name one of %s", source, listed(classroom.Topics(), topicName))
	}
	return sc.Workrooms.Lesson, err
}

func printLesson(end *classroom.Snapshot) {
	const row = "%-19s  %11s  %7s  %10s  %10s  %15s  %8s  %11s"
	l, first := end.Lesson, &end.Sheets[0]
	fmt.Printf("%s: masses %d, springs %d, step %v ms\n\n", l.Name, len(first.Points), len(first.Springs), l.Dials[scene.StepDial])
	errorTitle := ""
	if l.Layout == scene.OneSpring {
		errorTitle = "worst error"
	}
	printRow(row, "integrator", "stable step", "time", "kinetic", "elastic", "gravitational", "strain", errorTitle)
	joules := func(j float64) string { return fixed(j, 5) + " J" }
	for i := range end.Sheets {
		sheet := &end.Sheets[i]
		last, strain := sheet.History[len(sheet.History)-1], ""
		if len(sheet.Strains) > 0 {
			strain = fixed(100*float64(slices.Max(sheet.Strains)), 1) + " %"
		}
		printRow(row, sheet.Integrator, sheet.StableText(), fixed(last.Time, 2)+" s",
			joules(last.Kinetic), joules(last.Elastic), joules(last.Gravitational), strain, worstError(sheet.History))
	}
	for i := range end.Sheets {
		switch sheet := &end.Sheets[i]; {
		case sheet.BlownUp != "":
			fmt.Printf("\n%s\n", sheet.BlownUp)
		case l.SI(scene.StepDial) >= sheet.StableStep && l.On[scene.CorrectionSwitch]:
			fmt.Printf("\n%s is past its stable step. The correction keeps it from blowing up, but not from shaking.\n", sheet.Integrator.Title())
		}
	}
}

// worstError is the furthest that the one mass has been from the exact solution, or "" unless there always was one.
func worstError(history []classroom.Sample) string {
	worst := 0.0
	for _, at := range history {
		worst = max(worst, math.Abs(at.Stretch-at.ExactStretch))
	}
	if math.IsNaN(worst) {
		return ""
	}
	return fixed(1000*worst, 3) + " mm"
}

func topicName(t classroom.Topic) string { return t.Name }
