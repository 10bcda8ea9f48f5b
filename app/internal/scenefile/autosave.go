package scenefile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// Autosave is one running Pintuck's unsaved work: a .pintuck file in the state folder, and beside it a file that is kept locked.
// The system ends the lock with the process, which is how a crash is told. The zero value has nothing on the disk.
type Autosave struct{ lock *os.File }

const (
	lockExtension = ".lock"
	originName    = "origin.txt" // the entry that holds the path which the work belongs to
)

func autosaveFolder() string { return filepath.Join(xdg.StateHome, "pintuck", "autosave") }

func (a *Autosave) path() string { return strings.TrimSuffix(a.lock.Name(), lockExtension) + Extension }

// Write replaces the autosave. The scene was opened from origin, or last saved there, unless that is empty.
func (a *Autosave) Write(sc scene.Scene, origin string, copies *Copies) error {
	data, err := copies.encode(sc, entry{originName, []byte(origin)})
	if err != nil {
		return err
	}
	if a.lock == nil || !exists(a.lock.Name()) {
		if err := a.begin(); err != nil {
			return atomicfile.CannotWrite(autosaveFolder(), err)
		}
	}
	return atomicfile.Write(a.path(), data)
}

func (a *Autosave) begin() (err error) {
	a.Discard()
	if err := os.MkdirAll(autosaveFolder(), 0o700); err != nil {
		return err
	}
	a.lock, err = atomicfile.NewLock(autosaveFolder(), lockExtension)
	return err
}

// Discard removes the autosave, if there is one. Write begins another.
func (a *Autosave) Discard() {
	if a.lock != nil {
		_ = os.Remove(a.path())
		atomicfile.Discard(a.lock)
		a.lock = nil
	}
}

// Leave abandons the autosave, for a later Pintuck to offer.
func (a *Autosave) Leave() {
	if a.lock != nil {
		_ = a.lock.Close()
		a.lock = nil
	}
}

// Abandoned is an autosave whose Pintuck ended with work unsaved. Whoever finds it has it alone, and may go on writing to it.
type Abandoned struct {
	Autosave
	Origin  string
	Written time.Time
}

// FindAbandoned returns the newest one, or nil. It also clears away what crashes have left unfinished.
func FindAbandoned() (newest *Abandoned) {
	atomicfile.Sweep(autosaveFolder())
	entries, _ := os.ReadDir(autosaveFolder())
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != lockExtension {
			continue
		}
		found := &Abandoned{Autosave: Autosave{atomicfile.Claim(filepath.Join(autosaveFolder(), entry.Name()))}}
		if found.lock == nil {
			continue
		}
		info, err := os.Stat(found.path())
		if errors.Is(err, os.ErrNotExist) {
			found.Discard()
		} else if err == nil && (newest == nil || info.ModTime().After(newest.Written)) {
			found.Written = info.ModTime()
			found, newest = newest, found
		}
		if found != nil {
			found.Leave()
		}
	}
	if newest != nil {
		newest.Origin = originOf(newest.path())
	}
	return newest
}

// originOf is empty for a damaged autosave, whose fault Open will name.
func originOf(path string) string {
	data, _ := userfile.ReadBytes(path)
	contents, _ := unpack(data)
	origin, _ := contents.Read(originName)
	return string(origin)
}

// Open reads the work.
func (a *Abandoned) Open() (scene.Scene, error) { return Open(a.path()) }
