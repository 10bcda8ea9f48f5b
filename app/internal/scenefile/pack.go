// Package scenefile keeps scenes on the disk: the .pintuck file, a bare scene.json, and the autosaves that outlive a crash.
// docs/reference/scenes.md describes the format.
package scenefile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/internal/zipped"
)

const maxTextBytes = 16 << 20

// textName is the entry that describes the scene.
const textName = "scene.json"

var errTooLarge = errors.New("is larger than the limit of 1 GiB once unpacked")

// pack makes a zip, which is the same for the same entries.
func pack(entries []entry) ([]byte, error) {
	var packed bytes.Buffer
	archive, size := zip.NewWriter(&packed), 0
	for _, e := range entries {
		if size += len(e.data); size > userfile.MaxBytes {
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

// unpack finds the scene in a zip, and refuses one whose text is too long before that is read.
func unpack(data []byte) (zipped.Folder, error) {
	folder, err := zipped.Open(data, textName)
	switch {
	case err != nil:
		return folder, err
	case folder.Main == "":
		if inner, _ := zipped.Open(data, "*"+Extension); inner.Main != "" {
			return folder, fmt.Errorf("is a zip with the scene %.120q in it; unzip it, and open that", inner.Main)
		}
	case folder.Size(folder.Main) > maxTextBytes:
		return folder, fmt.Errorf("%s %w", textName, errTooMuchText)
	}
	return folder, nil
}

// readEntry refuses one that is empty, as the reading of a file on the disk does.
func readEntry(from zipped.Folder, name string) ([]byte, error) {
	data, err := from.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the scene %w", err)
	case err == nil && len(data) == 0:
		return nil, fmt.Errorf("%.120q is empty", name)
	}
	return data, err
}
