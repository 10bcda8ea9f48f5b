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

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxBytes = 1 << 30

var (
	errTooLarge = errors.New("is larger than the limit of 1 GiB")
	errEmpty    = errors.New("is empty")
)

// Read returns the text of the file at path as UTF-8, without its byte order mark.
func Read(path string) ([]byte, error) {
	text, err := read(path, unicode.BOMOverride(transform.Nop))
	if err == nil && len(bytes.TrimSpace(text)) == 0 {
		err = errEmpty
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return text, nil
}

// Text does to a file's bytes what Read does.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what is not UTF-16 becomes U+FFFD
	return text
}

// ReadBytes returns the file at path byte for byte.
func ReadBytes(path string) ([]byte, error) {
	data, err := read(path, transform.Nop)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return data, nil
}

func read(path string, decoding transform.Transformer) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("is a folder, not a file")
	case info.Size() > maxBytes:
		return nil, errTooLarge
	}

	// A pipe reports no size, so the limit is kept while reading as well.
	limited := &io.LimitedReader{R: file, N: maxBytes + 1}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(transform.NewReader(limited, decoding))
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
