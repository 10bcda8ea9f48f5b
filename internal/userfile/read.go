// Package userfile reads the files that people hand to Pintuck.
// Every error is one line that names the file, the place and the cause.
package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

var errEmpty = errors.New("is empty")

// Read returns the text of the file at path as UTF-8, without its byte order mark and with LF at the end of each line.
func Read(path string, checks ...Check) ([]byte, error) {
	text, err := read(path, decoded, checks)
	if err == nil && len(bytes.TrimSpace(text)) == 0 {
		err = errEmpty
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return withLineFeeds(text), nil
}

// ReadBytes returns the file at path byte for byte.
func ReadBytes(path string, checks ...Check) ([]byte, error) {
	data, err := read(path, func(r io.Reader) io.Reader { return r }, checks)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return data, nil
}

func read(path string, decode func(io.Reader) io.Reader, checks []Check) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errors.New("is a folder, not a file")
	}
	if err := checkLimits(file, info.Size(), checks); err != nil {
		return nil, err
	}

	// A pipe reports no size, so the limit is kept while reading as well.
	limited := &io.LimitedReader{R: file, N: MaxBytes + 1}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(decode(limited))
	switch {
	case err != nil:
		return nil, err
	case limited.N == 0:
		return nil, errTooLarge
	case data.Len() == 0:
		return nil, errEmpty
	}
	return data.Bytes(), nil
}

// withoutPath drops the operating system's own mention of the path and the call.
func withoutPath(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("no such file")
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
