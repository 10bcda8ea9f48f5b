package scenefile

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
)

const mostRecent = 6

func recentPath() string { return filepath.Join(xdg.StateHome, "pintuck", "recent.json") }

// Recent lists the scenes that were last opened or saved and are still there, the newest first.
func Recent() (paths []string) {
	text, _ := os.ReadFile(recentPath())
	_ = json.Unmarshal(text, &paths) // a list that is missing or damaged begins again
	paths = slices.DeleteFunc(paths, func(path string) bool { return !exists(path) })
	return paths[:min(len(paths), mostRecent)]
}

// NoteRecent puts an absolute path at the head of that list, and returns the list.
func NoteRecent(path string) []string {
	paths := slices.Insert(slices.DeleteFunc(Recent(), func(other string) bool { return other == path }), 0, path)
	paths = paths[:min(len(paths), mostRecent)]
	text, _ := json.MarshalIndent(paths, "", "  ")
	_ = atomicfile.WriteOwn(recentPath(), text) // no work is lost without it
	return paths
}
