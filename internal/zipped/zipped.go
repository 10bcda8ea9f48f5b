// Package zipped reads a zip as a folder of files, even after Finder or Explorer has unpacked it and packed it again.
// Its errors are to follow the zip's name.
package zipped

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// Is goes by the first bytes.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte("PK")) }

// Folder is the one in a zip that holds its main file. The zero value is empty.
type Folder struct {
	Main string // that file's name, or "" if there is none

	files   map[string]*zip.File
	folded  map[string]*zip.File
	garbled map[string][]*zip.File // whose names are in some code page, by pattern
}

// Open lists a zip, and refuses one that would come to too much before any of it is read.
// The main file is the outermost whose name, in lower case, matches a pattern of path.Match.
func Open(data []byte, main string) (Folder, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Folder{}, errors.New("is damaged or cut off: its list of contents cannot be read")
	}
	if err := userfile.CheckUnpacked(reader); err != nil {
		return Folder{}, err
	}
	for _, file := range reader.File {
		file.Name = Clean(file.Name)
	}
	files := slices.DeleteFunc(reader.File, func(file *zip.File) bool { return strings.HasPrefix(path.Base(file.Name), "._") }) // macOS's notes on the others
	found, err := outermost(files, main)
	if err != nil {
		return Folder{}, err
	}
	root, name := path.Split(found)
	f := Folder{name, map[string]*zip.File{}, map[string]*zip.File{}, map[string][]*zip.File{}}
	for _, file := range files {
		name, inside := strings.CutPrefix(file.Name, root)
		switch {
		case !inside:
		case f.files[name] != nil:
			return Folder{}, fmt.Errorf("is damaged: it holds %.80q twice", name)
		case utf8.ValidString(name):
			f.files[name], f.folded[Fold(name)] = file, file
		default:
			f.files[name], f.garbled[patternOf(name)] = file, append(f.garbled[patternOf(name)], file)
		}
	}
	return f, nil
}

func outermost(files []*zip.File, pattern string) (string, error) {
	var found []string
	for _, file := range files {
		if matches, _ := path.Match(pattern, strings.ToLower(path.Base(file.Name))); matches {
			found = append(found, file.Name)
		}
	}
	if found == nil {
		return "", nil
	}
	byDepth := func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }
	if slices.SortStableFunc(found, byDepth); len(found) > 1 && found[0] != found[1] && byDepth(found[0], found[1]) == 0 {
		return "", fmt.Errorf("holds both %.80q and %.80q; unzip it, and open the one that you want", found[0], found[1])
	}
	return found[0], nil
}

// Clean returns a relative path with slashes, whichever system wrote it.
func Clean(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// Fold is the same for names that Windows or macOS takes for the same: in any letter case, and with accents joined or apart.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// patternOf is what stays of a name in any code page.
func patternOf(name string) string { return strings.ToLower(path.Dir(name) + "/*" + path.Ext(name)) }

// find takes a garbled name, as Explorer writes those that are not ASCII, only where there is no other that could be meant.
func (f Folder) find(name string) *zip.File {
	name = Clean(name)
	if file := f.files[name]; file != nil {
		return file
	}
	if file := f.folded[Fold(name)]; file != nil {
		return file
	}
	if alike := f.garbled[patternOf(name)]; len(alike) == 1 && utf8.RuneCountInString(name) < len(name) {
		return alike[0]
	}
	return nil
}

// Size is that of a file once unpacked, or 0 if it is not there.
func (f Folder) Size(name string) int {
	if file := f.find(name); file != nil {
		return int(file.UncompressedSize64)
	}
	return 0
}

// Read returns a file, which is held to its stated size and checksum. If it is not there, the error is an fs.ErrNotExist.
func (f Folder) Read(name string) (data []byte, err error) {
	const encrypted = 1
	file := f.find(name)
	switch {
	case file == nil:
		return nil, missingError(name)
	case file.Flags&encrypted != 0:
		return nil, fmt.Errorf("%.120q is locked with a password; zip it again without one", name)
	}
	contents, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("%.120q is packed by a method other than Deflate; zip it again with the usual settings", name)
	} else if err == nil {
		defer contents.Close()
		const bestRatio = 1100 // of Deflate, so that a false size takes no memory
		whole := bytes.NewBuffer(make([]byte, 0, min(file.UncompressedSize64, bestRatio*file.CompressedSize64)+bytes.MinRead))
		_, err = whole.ReadFrom(contents)
		data = whole.Bytes()
	}
	if err != nil {
		return nil, fmt.Errorf("%.120q is damaged (%w)", name, err)
	}
	return data, nil
}

type missingError string

func (e missingError) Error() string { return fmt.Sprintf("does not hold %.120q", string(e)) }
func (missingError) Unwrap() error   { return fs.ErrNotExist }
