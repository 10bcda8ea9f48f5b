package atomicfile

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
)

// A lock ends when its file is closed or the process dies, which is how work in progress is told from what a crash has left.

// NewLock makes a locked file with a fresh name in a folder.
func NewLock(folder, extension string) (*os.File, error) {
	for range attempts { // another Pintuck may take a new one for litter
		lock, err := os.Create(filepath.Join(folder, rand.Text()+extension))
		if err != nil {
			return nil, err
		}
		if tryLock(lock) {
			if _, err := os.Stat(lock.Name()); err == nil {
				return lock, nil
			}
		}
		Discard(lock)
	}
	return nil, errors.New("files cannot be locked there")
}

// Claim opens and locks a file, or returns nil if it is missing or locked.
func Claim(path string) *os.File {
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

// Discard removes and closes a file, while it is still locked where the system allows that.
func Discard(file *os.File) {
	err := os.Remove(file.Name())
	if _ = file.Close(); err != nil {
		_ = os.Remove(file.Name())
	}
}
