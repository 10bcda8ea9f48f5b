package library

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// writerVariable makes the test binary a program that writes to the library in that folder.
const writerVariable = "PINTUCK_TEST_LIBRARY_WRITER"

// writeUntilKilled adds a module, edits it twice, deletes every other one, and tells of each write once it has returned.
// An edit puts the revision into both the description and the content, which are in different tables.
func writeUntilKilled(dir string) {
	l, err := Open(dir)
	sc := after(scene.Default(), scene.AddPrint(0, scene.Print{Source: "dots", Width: 0.01}))
	for n := 0; err == nil; n++ {
		var m Module
		for m, err = l.Keep(Prints, fmt.Sprint(os.Getpid(), n), sc, 0, 0); err == nil; {
			if fmt.Println(m.ID, m.Revision); m.Revision == 3 {
				break
			}
			next := strconv.Itoa(m.Revision + 1)
			m, err = l.Edit(m.ID, m.Revision, map[string]string{"about": next, "width": next})
		}
		if err == nil && n%2 == 0 {
			if err = l.Delete(m.ID); err == nil {
				fmt.Println(m.ID, deleted)
			}
		}
	}
	panic(err)
}

const deleted = 4 // in place of a revision

// writer is a running child process.
type writer struct {
	*exec.Cmd
	told   *bufio.Scanner
	stderr strings.Builder
}

func startWriter(t *testing.T, dir string) *writer {
	w := &writer{Cmd: exec.CommandContext(t.Context(), os.Args[0])}
	w.Env, w.Stderr = append(os.Environ(), writerVariable+"="+dir, "XDG_CACHE_HOME="+dir), &w.stderr
	w.told = bufio.NewScanner(must(w.StdoutPipe())(t))
	succeed(t, w.Start())
	return w
}

// Two processes write at once, and both are killed.
func TestKillingWritersNeverLosesAnAcknowledgedWrite(t *testing.T) {
	const kills = 100
	dir, random := t.TempDir(), rand.New(rand.NewPCG(5, 5))
	acknowledged := map[string]int{}
	for range kills / 2 {
		writers := []*writer{startWriter(t, dir), startWriter(t, dir)}
		for _, w := range writers {
			hear := func() bool {
				if !w.told.Scan() {
					return false
				}
				id, revision, _ := strings.Cut(w.told.Text(), " ")
				acknowledged[id] = must(strconv.Atoi(revision))(t)
				return true
			}
			var oneWrite time.Duration
			for range 2 + random.IntN(4) {
				began := time.Now()
				hear()
				oneWrite = time.Since(began)
			}
			time.Sleep(time.Duration(random.Float64() * float64(oneWrite))) // so that every moment of a write is hit, on any disk
			succeed(t, w.Process.Kill())
			for hear() {
			}
			if _ = w.Wait(); w.stderr.Len() > 0 {
				t.Fatalf("the writer failed before it was killed: %s", &w.stderr)
			}
		}
		checkRevisions(t, dir, acknowledged)
	}

	l := open(t, dir)
	for _, m := range own(t, l) {
		if width := fieldOf(t, l, m.ID, "width").Value; width != strconv.Itoa(m.Revision) || m.Revision > 1 && m.About != width {
			t.Errorf("%+v has the content of revision %s", m, width)
		}
	}
	t.Logf("%d modules were acknowledged, in %d writes", len(acknowledged), must(l.Stamp())(t))
}

// checkRevisions allows one write more than was acknowledged, for the kill may come between the two.
func checkRevisions(t *testing.T, dir string, acknowledged map[string]int) {
	t.Helper()
	l := must(Open(dir))(t)
	defer l.Close()
	found := map[string]int{}
	for _, m := range must(l.shelf(Prints))(t) {
		found[m.ID] = m.Revision
	}
	for _, m := range must(l.Deleted())(t) {
		found[m.ID] = deleted
	}
	for id, revision := range acknowledged {
		if found[id] != revision && found[id] != revision+1 {
			t.Fatalf("%s was acknowledged at revision %d, and is at %d", id, revision, found[id])
		}
	}
}
