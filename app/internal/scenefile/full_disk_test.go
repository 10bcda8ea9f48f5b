//go:build unix

package scenefile

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// fullDiskVariable holds the state folder of a test program that cannot write a byte.
const fullDiskVariable = "PINTUCK_TEST_FULL_DISK"

func TestAFullDiskLeavesTheLastAutosaveAndTheRecentScenes(t *testing.T) {
	if state := os.Getenv(fullDiskVariable); state != "" {
		xdg.StateHome = state
		found := FindAbandoned()
		fmt.Println(found.Write(edited(scene.SetWind(2)), "newer", new(Copies)), NoteRecent(state)[0] == state)
		return
	}
	var autosave Autosave
	if err := autosave.Write(edited(scene.SetWind(1)), "older", new(Copies)); err != nil {
		t.Fatal(err)
	}
	path, recent := autosave.path(), NoteRecent(write(t, filepath.Join(t.TempDir(), "a.pintuck"), "scene"))
	autosave.Leave()

	again := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 0 && exec "$@"`, "sh", must(os.Executable())(t), "-test.run", t.Name())
	again.Env = append(os.Environ(), fullDiskVariable+"="+xdg.StateHome)
	if said, _ := again.CombinedOutput(); !strings.HasPrefix(string(said), path+": cannot be written: file too large true\n") {
		t.Errorf("it said %s", said)
	}
	found := FindAbandoned()
	defer found.Discard()
	if !must(found.Open())(t).Equal(edited(scene.SetWind(1))) || !slices.Equal(Recent(), recent) || len(drafts(filepath.Dir(recentPath()))) > 0 {
		t.Errorf("the autosave is of %s, and the recent scenes are %v", found.Origin, Recent())
	}
}
