package scenefile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
)

// Stash puts data in the cache folder, once, and returns a path by which a scene can name it. The path ends in name, made safe.
func Stash(name string, data []byte) (path string, err error) {
	return bundle{{safeName(name), data}}.stashIn(usableStash())
}

func stashFolder() string { return filepath.Join(xdg.CacheHome, "pintuck", "files") }

// spareStash is a temporary folder that stands in for a cache folder which takes no files.
var spareStash struct {
	sync.Mutex
	folder string
}

// usableStash returns the folder to stash in. If there is none it is the usual one, and writing there says why.
func usableStash() string {
	nearest := stashFolder()
	for !exists(nearest) && nearest != filepath.Dir(nearest) {
		nearest = filepath.Dir(nearest)
	}
	if atomicfile.Probe(nearest) == nil {
		return stashFolder()
	}
	spareStash.Lock()
	defer spareStash.Unlock()
	if spareStash.folder == "" {
		spareStash.folder, _ = os.MkdirTemp("", "pintuck-files-")
	}
	return cmp.Or(spareStash.folder, stashFolder())
}

// DropSpareStash removes what was stashed outside the cache folder. It is for the end of the program.
func DropSpareStash() {
	spareStash.Lock()
	defer spareStash.Unlock()
	_ = os.RemoveAll(spareStash.folder)
	spareStash.folder = ""
}

func (b bundle) pathIn(stash string) string { return filepath.Join(stash, b.folder(), b[0].name) }

func (b bundle) stashIn(stash string) (string, error) {
	first := b.pathIn(stash)
	for _, e := range b {
		at := filepath.Join(filepath.Dir(first), filepath.FromSlash(e.name))
		if isAt(at, e.data) {
			continue
		}
		if err := atomicfile.WriteOwn(at, e.data); err != nil {
			return "", err
		}
	}
	_ = os.Chtimes(filepath.Dir(first), time.Time{}, time.Now()) // for TidyStash
	return first, nil
}

// isAt reports whether a file holds just that data, without a second copy of it in memory.
func isAt(path string, data []byte) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	there, wanted := sha256.New(), sha256.Sum256(data)
	_, err = io.Copy(there, file)
	return err == nil && bytes.Equal(there.Sum(nil), wanted[:])
}

// TidyStash removes the files that nothing has stashed for a long time. Whatever they came from stashes them again when it is next opened.
func TidyStash() {
	const longTime = 90 * 24 * time.Hour
	folders, _ := os.ReadDir(stashFolder())
	for _, folder := range folders {
		if info, err := folder.Info(); err == nil && time.Since(info.ModTime()) > longTime {
			_ = os.RemoveAll(filepath.Join(stashFolder(), folder.Name()))
		}
	}
}
