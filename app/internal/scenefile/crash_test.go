package scenefile

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// saverVariable makes the test program one that saves until it is killed. It holds the number of the first state.
const saverVariable = "PINTUCK_TEST_SAVER"

// state is a scene with its number all through it, so that no mixture of two could pass for one.
func state(n int) scene.Scene {
	sc := edited(scene.SetMotion("walk"), scene.HoldMotion(float64(n)), scene.AddVersion(strconv.Itoa(n), scrap(float32(n%100))))
	sc.Drape = &scene.Drape{}
	for piece := range 200 {
		sc.Drape.Pieces = append(sc.Drape.Pieces, scrap(float32((n+piece)%100)).Pieces...)
	}
	return sc
}

// saveForEver prints what it has done, once that is done.
func saveForEver(path string, n int) error {
	var autosave Autosave
	for copies := new(Copies); ; n++ {
		if err := autosave.Write(state(n), path, copies); err != nil {
			return err
		}
		fmt.Println("autosaved", n)
		if err := copies.Save(path, state(n)); err != nil {
			return err
		}
		fmt.Println("saved", n)
	}
}

func drafts(folder string) []string {
	paths, _ := filepath.Glob(filepath.Join(folder, ".pintuck-saving-*"))
	return paths
}

// killSaver starts a saver, kills it when the moment comes, and returns the last state that it said it had saved and autosaved.
func killSaver(t *testing.T, path string, first int, moment func()) map[string]int {
	saver := exec.CommandContext(t.Context(), must(os.Executable())(t), path)
	saver.Env, saver.Stderr = append(os.Environ(), fmt.Sprint(saverVariable, "=", first), "XDG_STATE_HOME="+xdg.StateHome), os.Stderr
	said := bufio.NewReader(must(saver.StdoutPipe())(t))
	if err := saver.Start(); err != nil {
		t.Fatal(err)
	}
	last := map[string]int{}
	hear := func() bool {
		var what string
		var n int
		_, err := fmt.Fscanln(said, &what, &n)
		last[what] = n
		return err == nil
	}
	for len(last) < 2 { // until there is both a save and an autosave
		if !hear() {
			t.Fatalf("the saver ended by itself: %v", saver.Wait())
		}
	}
	if FindAbandoned() != nil {
		t.Fatal("the autosave of a running Pintuck was taken")
	}
	moment()
	_ = saver.Process.Kill()
	for hear() {
	}
	if _ = saver.Wait(); saver.ProcessState.ExitCode() == saverFailed {
		t.Fatal("a save failed")
	}
	return last
}

const saverFailed = 3 // an exit status

func TestAHundredKillsNeverLoseTheLastSavedState(t *testing.T) {
	path, random, midWrite := filepath.Join(t.TempDir(), "work.pintuck"), rand.New(rand.NewPCG(5, 0)), 0
	folders := []string{filepath.Dir(path), autosaveFolder()}
	for round := range 100 {
		last := killSaver(t, path, 1000*round, func() {
			time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
			for tries := 0; round%3 < len(folders) && len(drafts(folders[round%3])) == 0 && tries < 2000; tries++ { // wait for a write to begin
				time.Sleep(50 * time.Microsecond)
			}
		})
		left := slices.Concat(drafts(folders[0]), drafts(folders[1]))
		if midWrite += len(left); len(left) > 1 {
			t.Fatalf("round %d: litter is piling up: %v", round, left)
		}

		found := FindAbandoned()
		if found == nil || found.Origin != path {
			t.Fatalf("round %d: the autosave is %+v", round, found)
		}
		for what, sc := range map[string]scene.Scene{"saved": must(Open(path))(t), "autosaved": must(found.Open())(t)} {
			if n := int(sc.Motion.At); n < last[what] || !reflect.DeepEqual(sc, state(n)) {
				t.Fatalf("round %d: state %d was %s, and what opens is %+v", round, last[what], what, sc)
			}
		}
		if found.Discard(); len(must(os.ReadDir(autosaveFolder()))(t)) > 0 {
			t.Fatalf("round %d: something is left among the autosaves", round)
		}
	}
	if t.Logf("%d kills cut a file short", midWrite); midWrite == 0 {
		t.Error("so the test showed nothing")
	}
}

func TestAbandonedWorkIsOfferedNewestFirstAndToOneAtATime(t *testing.T) {
	for i, origin := range []string{"older", "newer"} {
		var a Autosave
		if err := a.Write(state(i), origin, new(Copies)); err != nil {
			t.Fatal(err)
		}
		_ = os.Chtimes(a.path(), time.Time{}, time.Unix(int64(1e9+i), 0))
		a.Leave()
	}
	first, second := FindAbandoned(), FindAbandoned()
	if first == nil || second == nil || first.Origin != "newer" || second.Origin != "older" || FindAbandoned() != nil {
		t.Fatalf("got %+v and %+v", first, second)
	}
	first.Discard()
	second.Leave()
	again := FindAbandoned()
	if again == nil || again.Origin != "older" {
		t.Fatalf("what was left is not offered again: %+v", again)
	}
	again.Discard()
}
