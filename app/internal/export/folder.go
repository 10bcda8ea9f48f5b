package export

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// file is one output, yet to be written.
type file struct {
	name  string
	write func(io.Writer) error
}

// Prepare makes dir and checks that it can be written to, so that a long drape does not find out at its end.
func Prepare(dir string) error {
	drafts, err := makeDrafts(dir)
	if err != nil {
		return err
	}
	return os.Remove(drafts)
}

// makeDrafts makes a hidden folder inside dir, from which files can be renamed into place.
func makeDrafts(dir string) (string, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return "", fmt.Errorf("%s: is a file, and the output needs a folder", dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", cannotWrite(dir, err)
	}
	drafts, err := os.MkdirTemp(dir, ".pintuck-")
	return drafts, cannotWrite(dir, err)
}

// replace puts the files into dir and takes the stale ones out, but touches nothing until all are written in full.
func replace(ctx context.Context, dir string, files []file, stale []string) error {
	drafts, err := makeDrafts(dir)
	if err != nil {
		return err
	}
	defer os.RemoveAll(drafts)

	failures := make([]error, len(files))
	var writers sync.WaitGroup
	for i, f := range files {
		writers.Go(func() { failures[i] = f.draft(drafts, dir) })
	}
	writers.Wait()
	for _, err := range append(failures, ctx.Err()) {
		if err != nil {
			return err
		}
	}

	for _, name := range stale {
		if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return cannotWrite(filepath.Join(dir, name), err)
		}
	}
	for _, f := range files {
		if err := os.Rename(filepath.Join(drafts, f.name), filepath.Join(dir, f.name)); err != nil {
			return cannotWrite(filepath.Join(dir, f.name), err)
		}
	}
	return nil
}

// replaceOne is replace for a single file.
func replaceOne(ctx context.Context, path string, write func(io.Writer) error) error {
	return replace(ctx, filepath.Dir(path), []file{{filepath.Base(path), write}}, nil)
}

// draft writes the file into drafts, and checks that it could go from there into dir.
func (f file) draft(drafts, dir string) error {
	target := filepath.Join(dir, f.name)
	if info, err := os.Lstat(target); err == nil && info.IsDir() {
		return fmt.Errorf("%s: cannot be written: a folder has that name", target)
	}
	out, err := os.Create(filepath.Join(drafts, f.name))
	if err != nil {
		return cannotWrite(target, err)
	}
	defer out.Close()
	buffered := bufio.NewWriterSize(out, 1<<16)
	if err := f.write(buffered); err != nil {
		return cannotWrite(target, err)
	}
	if err := buffered.Flush(); err != nil {
		return cannotWrite(target, err)
	}
	return cannotWrite(target, out.Close())
}

// cannotWrite names the path that the user knows, not the draft's. It returns nil for nil.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: cannot be written: %w", path, err)
}
