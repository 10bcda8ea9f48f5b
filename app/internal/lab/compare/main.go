// Compare is `make bench`. It times Pintuck's benchmarks, runs the scenes of plain cloth in Bullet and Blender too,
// and prints the tables of docs/reference/speed.md. It fails if a target that holds on any machine is missed.
//
//	compare [-into PAGE] BULLET-PROGRAM BLENDER-SCRIPT
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/lab"
)

func main() {
	page := flag.String("into", "", "a Markdown page to write the tables into")
	if flag.Parse(); flag.NArg() != 2 {
		fmt.Fprintln(os.Stderr, "usage: compare [-into PAGE] BULLET-PROGRAM BLENDER-SCRIPT")
		os.Exit(2)
	}
	bullet := rival{"Bullet", []string{flag.Arg(0)}}
	blender := rival{"Blender", []string{
		"blender", "--background", "--factory-startup", "--threads", "1", "--python-exit-code", "1", "--python", flag.Arg(1), "--",
	}}
	if err := compare(bullet, blender, *page); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func compare(bullet, blender rival, page string) error {
	var out tables
	out.line("Measured on %s.", machine())
	races, err := raceOnOneThread(&out, bullet, blender)
	if err != nil {
		return err
	}
	timings, err := timeOnTwoThreads(&out)
	if err != nil {
		return err
	}
	if small, large := timings["outfit"].Vertices, timings["outfit-100k"].Vertices; small < 10_000 || large < 100_000 {
		return fmt.Errorf("the outfits have only %d and %d vertices; give them finer meshes in lab.Benchmarks", small, large)
	}
	hang := races["hang"]
	missed := report(&out, targets(hang[0], hang[1], timings))
	if page != "" {
		err = out.replaceIn(page)
	}
	return errors.Join(missed, err)
}

// raceOnOneThread returns each scene's outcomes: Pintuck's, then the rivals' in order.
func raceOnOneThread(out *tables, rivals ...rival) (map[string][]outcome, error) {
	races := map[string][]outcome{}
	out.head("one thread", "solver", "CPU s per simulated s", "× Pintuck", "error in length", "yarn stretch", "depth in the ball")
	for _, b := range lab.Benchmarks() {
		if b.Setup == nil {
			continue
		}
		t, err := typicalRun(b, 1)
		if err != nil {
			return nil, err
		}
		enter := func(o outcome) {
			races[b.Name] = append(races[b.Name], o)
			out.row("`%s` | %s | %.2f | %.1f | %s | %.2f %% | %s", b.Name, o.solver, o.cpuPerSecond, o.cpuPerSecond/t.CPUPerSecond,
				millimetres(o.errorMM), 100*o.stretch, millimetres(o.depthMM))
		}
		enter(judge("Pintuck", b.Setup(), t.CPUPerSecond, t.Points))
		for _, r := range rivals {
			o, err := r.run(b)
			if err != nil {
				return nil, err
			}
			enter(o)
		}
	}
	return races, nil
}

func timeOnTwoThreads(out *tables) (map[string]lab.Timing, error) {
	timings := map[string]lab.Timing{}
	out.head("two threads", "vertices", "a step", "simulated", "took", "peak memory")
	for _, b := range lab.Benchmarks() {
		t, err := typicalRun(b, 2)
		if err != nil {
			return nil, err
		}
		timings[b.Name] = t
		out.row("`%s` | %d | %.1f ms | %.1f s | %.2f s | %.0f MB", t.Scene, t.Vertices, t.StepMs, t.Simulated, t.Wall, t.PeakMB)
	}
	return timings, nil
}

// typicalRun returns the median of three runs, because one of under a second is easily disturbed. A slow scene runs once.
func typicalRun(b lab.Benchmark, threads int) (_ lab.Timing, err error) {
	runs := make([]lab.Timing, 3)
	if b.Slow {
		runs = runs[:1]
	}
	for i := range runs {
		if runs[i], err = b.Run(context.Background(), threads); err != nil {
			return lab.Timing{}, err
		}
	}
	slices.SortFunc(runs, func(a, b lab.Timing) int { return cmp.Compare(a.Wall, b.Wall) })
	return runs[len(runs)/2], nil
}
