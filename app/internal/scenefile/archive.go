// Package scenefile keeps scenes on the disk: the .pintuck file, a bare scene.json, and the autosaves that outlive a crash.
// docs/reference/scenes.md describes the format.
package scenefile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"
)

// The limits of an archive, once unpacked.
const (
	maxBytes     = 1 << 30
	maxTextBytes = 16 << 20
)

// textName is the entry that describes the scene.
const textName = "scene.json"

var errTooLarge = errors.New("is larger than the limit of 1 GiB once unpacked")

// pack makes a zip, which is the same for the same entries.
func pack(entries []entry) ([]byte, error) {
	var packed bytes.Buffer
	archive, size := zip.NewWriter(&packed), 0
	for _, e := range entries {
		if size += len(e.data); size > maxBytes {
			return nil, fmt.Errorf("with its files, the scene %w", errTooLarge)
		}
		file, err := archive.CreateHeader(&zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = file.Write(e.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// archive is a zip's entries by name. The zero value is an empty one.
type archive map[string]*zip.File

// unpack lists a zip's entries, and refuses one that would come to too much before any is read.
func unpack(data []byte) (archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("is damaged or cut off: its list of contents cannot be read")
	}
	a, room := archive{}, uint64(maxBytes)
	for _, file := range reader.File {
		switch {
		case file.UncompressedSize64 > room:
			return nil, errTooLarge
		case a[file.Name] != nil:
			return nil, fmt.Errorf("is damaged: it holds %.80q twice", file.Name)
		case file.Name == textName && file.UncompressedSize64 > maxTextBytes:
			return nil, fmt.Errorf("%s %w", textName, errTooMuchText)
		}
		a[file.Name], room = file, room-file.UncompressedSize64
	}
	return a, nil
}

// read returns an entry, which the zip reader holds to its stated size and checksum.
func (a archive) read(name string) (data []byte, err error) {
	if a[name] == nil {
		return nil, fmt.Errorf("the scene does not hold %.120q", name)
	}
	file, err := a[name].Open()
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(file)
	}
	if err != nil {
		return nil, fmt.Errorf("%.120q is damaged (%w)", name, err)
	} else if len(data) == 0 {
		return nil, fmt.Errorf("%.120q is empty", name)
	}
	return data, nil
}
