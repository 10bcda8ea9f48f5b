package scenefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// draftPrefix begins the name of a file that is still being written. Its writer holds a lock on it.
const draftPrefix = ".pintuck-saving-"

// attempts is how often to try what another Pintuck's tidying can spoil.
const attempts = 5

// WriteAtomically replaces the file at path, which is at every moment the whole of the old one or the whole of the new.
// The new one is on the disk when it returns.
func WriteAtomically(path string, data []byte) error {
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	sweepDrafts(filepath.Dir(target))
	var err error
	for range attempts { // another writer's sweep can take a draft in the instant before it is locked, or after
		if err = replace(target, data); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case !old.Mode().IsRegular():
		return errors.New("something that is not a file has that name")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	folder := filepath.Dir(path)
	draft, err := os.OpenFile(filepath.Join(folder, draftPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	tryLock(draft)
	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // some disks have no permissions
	}
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync() // so that the new name outlives a power cut, on the systems that can do it
		_ = opened.Close()
	}
	return nil
}

// sweepDrafts removes what writers that were killed have left in a folder.
func sweepDrafts(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), draftPrefix) || !entry.Type().IsRegular() {
			continue
		}
		if draft := claim(filepath.Join(folder, entry.Name())); draft != nil {
			discard(draft)
		}
	}
}

// claim opens and locks a file, or returns nil if it is missing or locked. The lock ends when the file is closed or the process dies.
func claim(path string) *os.File {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil
	}
	if !tryLock(file) {
		_ = file.Close()
		return nil
	}
	return file
}

// discard removes a file that has been claimed, while it is still locked where the system allows that.
func discard(file *os.File) {
	err := os.Remove(file.Name())
	if _ = file.Close(); err != nil {
		_ = os.Remove(file.Name())
	}
}

// cannotWrite names the path that the user knows, not the draft's.
func cannotWrite(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such folder")
	}
	return fmt.Errorf("%s: cannot be written: %w", path, cmp.Or(errors.Unwrap(err), err))
}
