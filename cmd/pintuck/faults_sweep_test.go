//go:build unix && sweep

package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestLimitsOfAFilesSize(t *testing.T) { eachWriter(t, true, writesAreCutShort) }

func TestLimitsOfAReadOnlyFolder(t *testing.T) { eachWriter(t, true, folderIsReadOnly) }

func everyWriter(t *testing.T, test func(desk, writer)) {
	eachWriter(t, false, test)
	eachWriter(t, true, test)
}

// onSmallDisk is a script that has out on a disk in memory, which only it can see. It fills that up to the last so many pages.
func onSmallDisk(d desk, pagesFree int) string {
	const private = "unshare --user --map-root-user --mount "
	if status, _, said := d.run(private+"mount -t tmpfs none tmp", ""); status != 0 {
		d.Skipf("no private disk can be mounted here: %s", said)
	}
	return fmt.Sprintf(private+`sh -c '
		mv out seed && mkdir out after && mount -t tmpfs -o size=1m none out && cp -a seed/. out || exit 99
		cat /dev/zero > out/filler 2> /dev/null; truncate -s -%d out/filler
		"$@"; status=$?
		rm out/filler; cp -a out/. after; exit $status' sh "$@"
		status=$?; rm -r seed out; mv after out; exit $status`, pagesFree*os.Getpagesize())
}

func TestLimitsOfAFullDisk(t *testing.T) {
	everyWriter(t, func(d desk, w writer) {
		d.failsWhole(onSmallDisk(d, 0), w.command, "no space left on device", "the disk is full")
	})
}

// The room runs out at each step of a change in turn, until there is enough.
func TestLimitsOfALibraryOnADiskThatIsFilling(t *testing.T) {
	d := newDeskOf(t, writers["library"])
	before := d.files()
	for free := range 64 {
		status, _, messages := d.run(onSmallDisk(d, free), writers["library"].command)
		after := d.files()
		if status == 0 && strings.Contains(after["the library"], "Second") && free > 0 {
			return
		}
		if status != 1 || len(messages) != 1 || !strings.Contains(messages[0], "cannot be written") || !maps.Equal(before, after) {
			t.Fatalf("with %d pages free it ended with %d, saying %q, and left %.30q", free, status, messages, after)
		}
	}
	t.Error("it never had room")
}

func TestLimitsOfAFullDiskKeepNobodyFromReadingTheLibrary(t *testing.T) {
	d := newDeskOf(t, writers["library"])
	if status, _, messages := d.run(onSmallDisk(d, 0), "library export First --out first.pintuck-module"); status != 0 || len(messages) > 0 {
		t.Errorf("it ended with %d, saying %q", status, messages)
	}
}

// signalWhileWriting sends a signal as soon as there is a draft of some size in out. It returns the exit status and the messages.
func (d desk) signalWhileWriting(args string, signal os.Signal) (int, []string) {
	var said bytes.Buffer
	run, ended := d.command(plainly, args), make(chan bool, 1)
	run.Stderr = &said
	d.must(run.Start())
	go func() { ended <- run.Wait() == nil }()
	writing := func() bool {
		drafts, _ := filepath.Glob(d.path("out/.pintuck-saving-*"))
		return slices.ContainsFunc(drafts, func(path string) bool {
			info, err := os.Stat(path)
			return err == nil && info.Size() > 1
		})
	}
	for len(ended) == 0 && !writing() {
		time.Sleep(100 * time.Microsecond)
	}
	_ = run.Process.Signal(signal) // it may have ended
	<-ended
	return run.ProcessState.ExitCode(), messagesIn(said.String())
}

func TestLimitsOfCtrlCAndOfAKill(t *testing.T) {
	caught := map[os.Signal]int{}
	everyWriter(t, func(clean desk, w writer) {
		if w.files == nil { // the library's own tests kill it as it writes
			return
		}
		clean.succeed(w.command)
		want := clean.files()
		for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
			d := newDeskOf(clean.T, w)
			before := d.files()
			status, messages := d.signalWhileWriting(w.command, signal)
			if status != 0 {
				caught[signal]++
			}
			after := d.files()
			if signal == os.Interrupt && status == 130 && (len(messages) != 1 || strings.Contains(messages[0], "nothing was written") && !maps.Equal(before, after)) {
				d.Errorf("it said %q, and left %.30q", messages, after)
			}
			for name, text := range after {
				const slack = 100 // bytes, for the times in a file
				whole := text == before[name] || want[name] != "" && len(text) > len(want[name])-slack
				if !whole && (signal == os.Interrupt || !strings.Contains(name, ".pintuck-saving-")) {
					d.Errorf("after %v, %s has %d bytes of %d", signal, name, len(text), len(want[name]))
				}
			}
			d.run(plainly, w.command)
			if got := slices.Sorted(maps.Keys(d.files())); !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
				d.Errorf("after %v, the next run leaves %v", signal, got)
			}
		}
	})
	if t.Logf("runs that were caught as they wrote: %v", caught); len(caught) < 2 {
		t.Error("so the test showed nothing")
	}
}
