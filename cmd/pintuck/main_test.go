package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"go/build"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// bin holds the real program, built both ways. Under -race, the test binary itself would drape many times slower.
var bin string

func TestMain(m *testing.M) {
	var err error
	if bin, err = os.MkdirTemp("", "pintuck-bin-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(bin)
	for _, name := range []string{"XDG_DATA_HOME", "XDG_STATE_HOME"} { // not the cache, where go build keeps its own
		_ = os.Setenv(name, filepath.Join(bin, name))
	}
	m.Run()
}

// program builds the package in dir, if that has not been done yet, and returns its path.
func program(t testing.TB, name, dir string, env ...string) string {
	t.Helper()
	path := filepath.Join(bin, name)
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	if _, err := os.Stat(path); err == nil {
		return path
	}
	compile := exec.Command("go", "build", "-C", dir, "-buildvcs=false", "-o", path)
	compile.Env = append(os.Environ(), env...)
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", name, err, out)
	}
	return path
}

func runScripts(t *testing.T, dir string, vars ...string) {
	program(t, "pintuck", ".")
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, vars...)
			env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("XDG_CACHE_HOME", filepath.Join(bin, "cache")) // Mesa's compiled shaders, and the files of scenes
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "cgo" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return build.Default.CgoEnabled, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "between": between, "balanced": balanced, "coloured": coloured,
		},
	})
}

func TestCommandLine(t *testing.T) {
	program(t, "pintuck-nocgo", ".", "CGO_ENABLED=0")
	runScripts(t, "testdata")
}

func TestAgainstTheIndependentAudit(t *testing.T) {
	program(t, "audit", reference.Path(t, "audit"))
	runScripts(t, "testdata/audited", "DATA="+reference.Path(t, "data"))
}

func TestCtrlCLeavesEarlierOutputWhole(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl+C to one process")
	}
	dir := t.TempDir()
	report := filepath.Join(dir, "report.json")
	if err := os.WriteFile(report, []byte("earlier"), 0o600); err != nil {
		t.Fatal(err)
	}
	drape := exec.CommandContext(t.Context(), program(t, "pintuck", "."), "drape", "--seconds", "3600", "--out", dir)
	pipe, err := drape.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := drape.Start(); err != nil {
		t.Fatal(err)
	}
	stderr := bufio.NewReader(pipe)
	if first, _ := stderr.ReadString('\n'); !strings.HasPrefix(first, "Sewing") {
		t.Fatalf("it began with %q", first)
	}
	if err := drape.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	said, _ := io.ReadAll(stderr)
	if err := drape.Wait(); drape.ProcessState.ExitCode() != 130 || !strings.Contains(string(said), "interrupted") {
		t.Errorf("it ended with %v, saying %q", err, said)
	}
	left, _ := os.ReadDir(dir)
	if text, _ := os.ReadFile(report); string(text) != "earlier" || len(left) != 1 {
		t.Errorf("the folder holds %v, and the report %q", left, text)
	}
}

// exits STATUS PROGRAM ARGS... runs a program that must fail with that status and one message.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[1], args[2:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("it ended with %v, not status %s", err, args[0])
	}
	if _, message, found := strings.Cut(ts.ReadFile("stderr"), "pintuck: "); !found || strings.Count(message, "\n") != 1 {
		ts.Fatalf("it did not end with one line of message")
	}
}

// between FILE KEY LOW HIGH checks a number in a JSON file.
func between(ts *testscript.TestScript, _ bool, args []string) {
	if got := figure(ts, args[0], args[1]); !(got >= parse(ts, args[2]) && got <= parse(ts, args[3])) {
		ts.Fatalf("%s is %g", args[1], got)
	}
}

// balanced REPORT checks that the body carries the cloth's weight, to 2 %.
func balanced(ts *testscript.TestScript, _ bool, args []string) {
	if weight, support := figure(ts, args[0], "weight_n"), figure(ts, args[0], "support_n"); !(math.Abs(support/weight-1) <= 0.02) {
		ts.Fatalf("cloth of %g N has %g N of support", weight, support)
	}
}

// coloured PNG red|blue LOW HIGH checks what share of a picture is strongly of that colour.
func coloured(ts *testscript.TestScript, _ bool, args []string) {
	picture, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	size, count := picture.Bounds().Size(), 0
	for i := range size.X * size.Y {
		r, _, b, _ := picture.At(i%size.X, i/size.X).RGBA()
		if args[1] == "red" && r > 2*b || args[1] == "blue" && b > 2*r {
			count++
		}
	}
	if share := float64(count) / float64(size.X*size.Y); share < parse(ts, args[2]) || share > parse(ts, args[3]) {
		ts.Fatalf("%.3f of it is %s", share, args[1])
	}
}

// figure reads a number from a JSON file. Dots in the key lead into objects and lists.
func figure(ts *testscript.TestScript, file, key string) float64 {
	value := json.RawMessage(ts.ReadFile(file))
	for name := range strings.SplitSeq(key, ".") {
		var object map[string]json.RawMessage
		var list []json.RawMessage
		if index, err := strconv.Atoi(name); err == nil {
			ts.Check(json.Unmarshal(value, &list))
			value = list[index]
		} else {
			ts.Check(json.Unmarshal(value, &object))
			value = object[name]
		}
	}
	return parse(ts, string(value))
}

func parse(ts *testscript.TestScript, text string) float64 {
	number, err := strconv.ParseFloat(text, 64)
	ts.Check(err)
	return number
}
