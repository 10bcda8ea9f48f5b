package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// Hint is what the user says of a file that is imported. The zero value leaves everything to the file.
type Hint struct {
	Name string
	Tags []string    // besides the file's own
	Slot *parts.Slot // makes a pattern a part, and not a style
}

// Extensions lists those of the files that can be imported.
func Extensions() []string {
	return slices.Concat([]string{Extension, ".json"}, scene.PatternFile.Extensions(), scene.MaterialFile.Extensions(), scene.PictureFile.Extensions(), scene.BodyExtensions())
}

// Import adds a file as what it is: an exported module, a fabric, a pattern, a picture or a body.
// The library keeps a copy, but of an SMPL model only its place.
func (l *Library) Import(path string, as Hint) (Module, error) { return l.importFile(path, path, as) }

// importFile reads the file at path, which the user knows by another name.
func (l *Library) importFile(path, name string, as Hint) (Module, error) {
	if err := l.Problem(); err != nil {
		return Module{}, err
	}
	e, err := readFile(path, as.Slot)
	if err != nil {
		return Module{}, err
	}
	if p, isPart := e.content.(part); as.Slot != nil && (!isPart || p.slot != *as.Slot) {
		return Module{}, fmt.Errorf("%s: is not a pattern, nor an exported part for the %s", path, as.Slot)
	}
	if err := e.content.check(); err != nil {
		return Module{}, err
	}
	e.Name, e.Tags = cmp.Or(oneLine(as.Name), shortened(cmp.Or(e.Name, title(scene.Stem(name))), 0)), slices.Concat(e.Tags, as.Tags)
	if err := e.tidy(); err != nil {
		return Module{}, fmt.Errorf("%s: %w", path, err)
	}
	return l.add(e, nil)
}

// ImportFrom imports a file that has a name but no place on the disk, such as an upload.
func (l *Library) ImportFrom(name string, from io.Reader, as Hint) (m Module, err error) {
	stays, parent := scene.KindOfFile(name) == scene.ModelFile, os.TempDir()
	if stays { // for it is only referred to
		parent = l.dir
	}
	folder, err := os.MkdirTemp(parent, "upload-")
	if err != nil {
		return Module{}, atomicfile.CannotWrite(parent, err)
	}
	defer func() {
		if err != nil || !stays {
			_ = os.RemoveAll(folder)
		}
	}()
	path := filepath.Join(folder, fileName(scene.Stem(name))+"."+fileName(filepath.Ext(name)))
	file, err := os.Create(path)
	if err != nil {
		return Module{}, err
	}
	_, err = io.Copy(file, from)
	if err = atomicfile.CannotWrite(parent, cmp.Or(err, file.Sync(), file.Close())); err == nil {
		m, err = l.importFile(path, name, as)
	}
	if err != nil {
		return Module{}, errors.New(strings.ReplaceAll(err.Error(), path, name))
	}
	return m, nil
}

func readFile(path string, slot *parts.Slot) (entry, error) {
	source, err := filepath.Abs(path) // so that it is never taken for a built-in name, and an SMPL model is found from any folder
	if err != nil {
		return entry{}, err
	}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == Extension:
		return readExported(path)
	case extension == ".json":
		return readJSON(source, slot)
	case scene.KindOfFile(path) == scene.PatternFile:
		d, _, err := patternfile.Open(source, patternfile.Options{})
		return entry{Module{Kind: Styles}, outfit{garment: scene.Garment{Source: source, Draft: d}}}, err
	case scene.KindOfFile(path) == scene.MaterialFile:
		return readFabric(source)
	case scene.KindOfFile(path) == scene.PictureFile:
		return entry{Module{Kind: Prints}, picture{scene.PrintOf(source)}}, nil
	case scene.KindOfFile(path).HoldsBody():
		return entry{Module{Kind: Bodies}, figure{scene.Body{Source: source}}}, nil
	}
	return entry{}, fmt.Errorf("%s: not a kind of file that the library takes, which are %s", path, strings.Join(Extensions(), " "))
}

func readJSON(path string, slot *parts.Slot) (entry, error) {
	text, err := userfile.Read(path)
	if err != nil {
		return entry{}, err
	}
	var keys struct {
		Pattern json.RawMessage `json:"pattern"`
	}
	switch err := userfile.DecodeJSON(path, text, &keys); {
	case err != nil:
		return entry{}, err
	case keys.Pattern != nil && slot != nil:
		return entry{Module{Kind: Parts}, part{*slot, parts.Choice{Part: path}}}, nil
	case keys.Pattern != nil:
		return entry{Module{Kind: Styles}, outfit{garment: scene.Garment{Source: path}}}, nil
	}
	return readFabric(path)
}

func readFabric(path string) (entry, error) {
	f, err := fabric.Read(path)
	return entry{Module{Kind: Fabrics, Name: f.Name, About: cmp.Or(f.About, f.Note), Tags: splitTags(f.Tags)}, cloth{path, f}}, err
}
