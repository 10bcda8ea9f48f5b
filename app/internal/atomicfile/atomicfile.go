// Package atomicfile is how Pintuck writes a file: as a hidden draft beside it, which takes its name only once it is whole and on the disk.
// So a full disk, a crash or Ctrl+C leaves what was there before. Every error names the file as the user knows it, and the cause.
package atomicfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/parallel"
)

// File is one of a folder's, yet to be written.
type File struct {
	Name  string
	Write func(io.Writer) error // which may be called more than once
}

// Bytes is the Write of a file that is ready.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Write replaces the file at path, whose folder must be there. The file keeps its permissions, and a link to it is followed.
func Write(path string, data []byte) error {
	return replace(context.Background(), []*draft{{path: path, write: Bytes(data)}}, nil)
}

// WriteOwn is Write for one of Pintuck's own files. It makes the folder, which only this user can enter.
func WriteOwn(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return CannotWrite(path, err)
	}
	return Write(path, data)
}

// Replace makes dir, puts the files into it and takes the stale ones out. It touches none until all are written in full.
func Replace(ctx context.Context, dir string, files []File, stale ...string) error {
	if err := makeFolder(dir); err != nil {
		return err
	}
	var drafts []*draft
	for _, f := range files {
		drafts = append(drafts, &draft{path: filepath.Join(dir, f.Name), write: f.Write})
	}
	var gone []string
	for _, name := range stale {
		gone = append(gone, filepath.Join(dir, name))
	}
	return replace(ctx, drafts, gone)
}

// Prepare makes dir and checks that it takes files, so that long work does not find out at its end.
func Prepare(dir string) error {
	if err := makeFolder(dir); err != nil {
		return err
	}
	return CannotWrite(dir, Probe(dir))
}

// Check tells why Write would fail at path, as far as can be told beforehand.
func Check(path string) error {
	d := draft{path: path}
	defer d.discard()
	err := d.begin()
	if err == nil {
		_, err = d.file.Write([]byte{0}) // a full disk may still take an empty file
	}
	return CannotWrite(path, err)
}

// Probe returns the bare cause if a folder takes no new file, as when it is read-only or its disk is full.
func Probe(dir string) error { return errors.Unwrap(Check(filepath.Join(dir, draftName()))) }

func makeFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s: is a file, and the output needs a folder", dir)
	}
	return CannotWrite(dir, os.MkdirAll(dir, 0o777))
}

func replace(ctx context.Context, drafts []*draft, stale []string) error {
	folders, touched := map[string]bool{}, slices.Clone(stale)
	for _, d := range drafts {
		touched = append(touched, d.path)
		folders[filepath.Dir(d.target())] = true
		defer d.discard()
	}
	for folder := range folders {
		Sweep(folder)
	}
	failures := make([]error, len(drafts))
	parallel.For(len(drafts), func(i int) { failures[i] = CannotWrite(drafts[i].path, drafts[i].fill()) })
	if err := cmp.Or(append(failures, ctx.Err())...); err != nil {
		return err
	}
	if len(touched) > 1 { // so that none changes unless all can
		for _, path := range touched {
			if err := awaitRelease(path); err != nil {
				return CannotWrite(path, err)
			}
		}
	}

	for _, path := range stale {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return CannotWrite(path, err)
		}
	}
	for _, d := range drafts {
		if err := d.commit(); err != nil {
			return CannotWrite(d.path, err)
		}
	}
	for folder := range folders {
		syncFolder(folder)
	}
	return nil
}

// syncFolder makes new names outlive a power cut, on the systems that can do it.
func syncFolder(folder string) {
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync()
		_ = opened.Close()
	}
}

// CannotWrite puts a failure to write at path into words, without the system's mention of a draft or a call. It returns nil for nil.
func CannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		if err = failure.Err; errors.Is(err, fs.ErrNotExist) {
			err = errors.New("there is no such folder")
		}
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: cannot be written: %w", path, err)
}
