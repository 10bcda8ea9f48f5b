//go:build sweep && linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/internal/reference"
)

var fitFiveSizes = []string{"fit", "--garment", "t-shirt", "--sizes", "155/80A,160/84A,165/88A,170/92A,175/96A"}

// ansurWomen writes a table of so many rows of the survey.
func ansurWomen(t testing.TB, people int) string {
	t.Helper()
	survey, err := os.ReadFile(reference.Path(t, "data/bodies/ansur2-female.csv"))
	path := filepath.Join(t.TempDir(), "women.csv")
	if err == nil {
		err = os.WriteFile(path, bytes.Join(bytes.SplitAfter(survey, []byte("\n"))[:people+1], nil), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// measured runs a program, and returns how long it took and the most memory that it held, in MB.
func measured(t testing.TB, name string, args ...string) (took time.Duration, megabytes float64) {
	t.Helper()
	began, command := time.Now(), exec.Command(name, args...)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	return time.Since(began), float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}

func TestShardsRunByGNUParallelEqualOneRun(t *testing.T) {
	pintuck := program(t, "pintuck", ".")
	for name, flags := range map[string][]string{"population": {"--population", ansurWomen(t, 40)}, "sheet": {"--poses", "sit"}} {
		dir := t.TempDir()
		in := func(names ...string) string { return filepath.Join(append([]string{dir}, names...)...) }
		job := slices.Concat(fitFiveSizes, flags)
		measured(t, pintuck, append(job, "--out", in("whole"))...)
		measured(t, "parallel", slices.Concat([]string{"--will-cite", "--quote", pintuck}, job, []string{"--threads", "1", "--shard", "{}/3", "--out", in("{}"), ":::", "1", "2", "3"})...)
		measured(t, pintuck, "fit", "--merge", in("3"), in("1"), in("2"), "--out", in("merged"))
		for _, file := range []string{"fit.html", "fit.json", "fit.csv", "bodies.csv"} {
			whole, _ := os.ReadFile(in("whole", file))
			if merged, err := os.ReadFile(in("merged", file)); err != nil || !bytes.Equal(whole, merged) {
				t.Errorf("the %s's %s differs: %v", name, file, err)
			}
		}
	}
}

func BenchmarkFitSheet(b *testing.B) {
	pintuck := program(b, "pintuck", ".")
	for b.Loop() {
		measured(b, pintuck, append(fitFiveSizes, "--poses", "a,sit,arms-up", "--out", b.TempDir())...)
	}
}

func BenchmarkFitPopulation(b *testing.B) {
	pintuck := program(b, "pintuck", ".")
	for b.Loop() {
		few, fewMB := measured(b, pintuck, append(fitFiveSizes, "--population", ansurWomen(b, 100), "--out", b.TempDir())...)
		many, manyMB := measured(b, pintuck, append(fitFiveSizes, "--population", ansurWomen(b, 900), "--out", b.TempDir())...)
		b.ReportMetric(few.Seconds(), "s/100-people")
		b.ReportMetric(fewMB, "MB/100-people")
		b.ReportMetric(many.Seconds()/few.Seconds(), "time-900/100")
		b.ReportMetric(manyMB/fewMB, "memory-900/100")
	}
}
