package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// draftPrefix begins the name of a file that is still being written. Its writer holds a lock on it.
const draftPrefix = ".pintuck-saving-"

func draftName() string { return draftPrefix + rand.Text() }

// draft is a file on its way to path.
type draft struct {
	path  string
	write func(io.Writer) error
	file  *os.File // nil until it is begun
}

// target is where the path leads.
func (d *draft) target() string {
	if linked, err := filepath.EvalSymlinks(d.path); err == nil {
		return linked
	}
	return d.path
}

// fill writes the whole draft, and waits for it to be on the disk.
func (d *draft) fill() error {
	if err := d.begin(); err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(d.file, 1<<16)
	if err := d.write(buffered); err != nil {
		return err
	}
	return cmp.Or(buffered.Flush(), d.file.Sync())
}

func (d *draft) begin() error {
	target := d.target()
	old, err := replaceable(target)
	if err != nil {
		return err
	}
	if d.file, err = os.OpenFile(filepath.Join(filepath.Dir(target), draftName()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
		return err
	}
	tryLock(d.file)
	if old != nil {
		_ = d.file.Chmod(old.Mode().Perm()) // some disks have no permissions
	}
	return nil
}

// replaceable returns what is at path, or nil, and refuses it if a file could not or should not take its place.
func replaceable(path string) (fs.FileInfo, error) {
	old, _ := os.Stat(path) // making the draft tells of any fault in the path
	switch {
	case old == nil:
		return nil, nil
	case old.IsDir():
		return nil, errors.New("a folder has that name")
	case !old.Mode().IsRegular():
		return nil, errors.New("something that is not a file has that name")
	case old.Mode().Perm()&0o200 == 0:
		return nil, errors.New("it is read-only")
	}
	return old, nil
}

// attempts is how often to try what another Pintuck's Sweep can spoil.
const attempts = 5

// commit gives a filled draft its name. A sweep can take it in the instant before it is locked, or after it is closed, and then it is filled again.
func (d *draft) commit() error {
	for attempt := 1; ; attempt++ {
		err := d.file.Close() // Windows renames no file that is open
		if err == nil {
			err = rename(d.file.Name(), d.target())
		}
		if !errors.Is(err, fs.ErrNotExist) || attempt == attempts {
			return err
		}
		if err := d.fill(); err != nil {
			return err
		}
	}
}

// discard leaves nothing of a draft that was not committed.
func (d *draft) discard() {
	if d.file != nil {
		Discard(d.file)
	}
}

// Sweep removes the drafts that writers which were killed have left in a folder. Every write there does it too.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), draftPrefix) || !entry.Type().IsRegular() {
			continue
		}
		if left := Claim(filepath.Join(folder, entry.Name())); left != nil {
			Discard(left)
		}
	}
}
