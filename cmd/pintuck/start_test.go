//go:build cgo && linux

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// watchedEditor is the real program on a screen of its own, which is read as a user sees it.
type watchedEditor struct {
	testing.TB
	*exec.Cmd
	screen string
	began  time.Time
}

// startEditor keeps the program's files, and the graphics driver's compiled shaders, in home.
func startEditor(tb testing.TB, home string, args ...string) *watchedEditor {
	tb.Helper()
	dir := tb.TempDir()
	w := &watchedEditor{TB: tb, Cmd: exec.Command(program(tb, "pintuck", "."), args...), screen: filepath.Join(dir, "Xvfb_screen0")}
	w.Env = display(tb, "-fbdir", dir)
	for _, name := range []string{"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"} {
		w.Env = append(w.Env, name+"="+home)
	}
	w.Dir, w.began = dir, time.Now()
	if err := w.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { w.interrupt() })
	return w
}

// interrupt returns the exit status after Ctrl+C.
func (w *watchedEditor) interrupt() int {
	_ = w.Process.Signal(syscall.SIGINT)
	_ = w.Wait()
	return w.ProcessState.ExitCode()
}

// column returns blue, green, red and a spare byte for each pixel down the screen, through the middle of the figure.
func (w *watchedEditor) column(x int) (pixels []byte) {
	xwd, err := os.Open(w.screen)
	if err != nil {
		w.Fatal(err)
	}
	defer xwd.Close()
	read := func(at int) []byte { // the whole screen would take a core's time from the editor
		word := make([]byte, 4)
		if _, err := xwd.ReadAt(word, int64(at)); err != nil {
			w.Fatal(err)
		}
		return word
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(read(4 * i))) }
	first, bytesPerRow := field(0)+12*field(19), field(12)
	for y := range field(5) {
		pixels = append(pixels, read(first+y*bytesPerRow+4*x)...)
	}
	return pixels
}

// untilSeen returns the seconds from the start until a hundred pixels of a column have such a colour.
func (w *watchedEditor) untilSeen(x int, colour func(r, g, b int) bool) float64 {
	for ; time.Since(w.began) < 2*time.Minute; time.Sleep(20 * time.Millisecond) {
		count := 0
		for p := range slices.Chunk(w.column(x), 4) {
			if colour(int(p[2]), int(p[1]), int(p[0])) {
				count++
			}
		}
		if count >= 100 {
			return time.Since(w.began).Seconds()
		}
	}
	w.Fatal("it was not seen within two minutes")
	return 0
}

// Where the figure stands in the fitting and in the demo, in pixels from the left.
const fittingMiddle, demoMiddle = 657, 533

func lit(r, _, _ int) bool      { return r > 100 }
func dressRed(r, g, _ int) bool { return r > 2*g && r > 100 }
func mapBlue(r, _, b int) bool  { return b > r+60 }

func (w *watchedEditor) untilStill() {
	const stillFor = 3 * time.Second
	var before []byte
	for now := w.column(fittingMiddle); !bytes.Equal(now, before); before, now = now, w.column(fittingMiddle) {
		if time.Sleep(stillFor); time.Since(w.began) > 2*time.Minute {
			w.Fatal("the cloth is still moving after two minutes")
		}
	}
}

// usage returns the CPU time of all its threads, and its resident memory.
func (w *watchedEditor) usage() (seconds, megabytes float64) {
	const ticksPerSecond = 100
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", w.Process.Pid))
	if err != nil {
		w.Fatal(err)
	}
	field := func(number int) float64 { // as proc(5) numbers them
		x, _ := strconv.ParseFloat(strings.Fields(string(stat))[number-1], 64)
		return x
	}
	return (field(14) + field(15)) / ticksPerSecond, field(24) * float64(os.Getpagesize()) / 1e6
}

func TestCtrlCClosesTheEditor(t *testing.T) {
	if _, err := exec.LookPath("Xvfb"); err != nil {
		t.Skip("Xvfb is not installed; make test installs it")
	}
	w := startEditor(t, t.TempDir())
	w.untilSeen(fittingMiddle, dressRed)
	if status := w.interrupt(); status != 130 {
		t.Errorf("the exit status is %d", status)
	}
}

// BenchmarkStart times the real window from the start of the process, the first time ever and again. `make start` runs it.
func BenchmarkStart(b *testing.B) {
	atMost := func(figure, limit float64, unit string) {
		if b.ReportMetric(figure, unit); figure >= limit {
			b.Errorf("%.2f %s, and the aim is under %v", figure, unit, limit)
		}
	}
	for b.Loop() {
		home := b.TempDir()
		for _, start := range []string{"first", "later"} {
			w := startEditor(b, home)
			atMost(w.untilSeen(fittingMiddle, lit), 1.5, start+"-frame-s")
			if figure := w.untilSeen(fittingMiddle, dressRed); start == "first" { // when a software driver has every shader to compile
				b.ReportMetric(figure, "first-figure-s")
			} else {
				atMost(figure, 1.5, "later-figure-s")
			}
			w.untilStill()
			const watched = 20 * time.Second
			before, _ := w.usage()
			time.Sleep(watched)
			after, megabytes := w.usage()
			atMost(100*(after-before)/watched.Seconds(), 2, start+"-rest-%core")
			atMost(megabytes, 400, start+"-rest-MB")
			w.interrupt()
		}
		w := startEditor(b, b.TempDir(), "demo")
		atMost(w.untilSeen(demoMiddle, mapBlue), 10, "demo-s")
		w.interrupt()
	}
}
