package scenefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/internal/zipped"
)

// Extension ends the name of a scene's file.
const Extension = ".pintuck"

// newerError is the version of a format that is not known yet.
type newerError int

func (e newerError) Error() string {
	return fmt.Sprintf("was saved by a newer Pintuck, in format version %d, and this one reads up to version %d; update Pintuck to open it", int(e), formatVersion)
}

// HasExtension reports whether a path ends in Extension, in any letter case.
func HasExtension(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// IsScene reports whether the file at path is meant to be a scene, and not a pattern, a fabric or anything else.
func IsScene(path string) bool {
	if HasExtension(path) || strings.EqualFold(filepath.Base(path), textName) {
		return true
	}
	if strings.EqualFold(filepath.Ext(path), ".zip") { // as Finder and Explorer name a scene that they pack again
		data, _ := userfile.ReadBytes(path)
		folder, err := unpack(data)
		return err == nil && folder.Main != ""
	}
	if scene.KindOfFile(path) != scene.JSONFile {
		return false
	}
	var keys struct {
		Garments, Body, Pattern json.RawMessage
		Weight                  json.RawMessage `json:"weight_gsm"`
	}
	text, err := userfile.Read(path)
	return err == nil && userfile.DecodeJSON(path, text, &keys) == nil &&
		keys.Pattern == nil && keys.Weight == nil && (keys.Garments != nil || keys.Body != nil)
}

// Open reads a .pintuck file, or a bare scene.json whose paths start from its own folder.
func Open(path string) (scene.Scene, error) {
	data, err := userfile.ReadBytes(path)
	switch {
	case err != nil:
		return scene.Scene{}, err
	case zipped.Is(data) || HasExtension(path):
		return Decode(path, data)
	}
	return parse(path, data, &unpacker{folder: filepath.Dir(path), bare: true})
}

// Decode reads the contents of the .pintuck file called name, and stashes the files that it holds for the scene to name.
func Decode(name string, data []byte) (scene.Scene, error) {
	from := &unpacker{folder: filepath.Dir(name)}
	if !zipped.Is(data) {
		if !bytes.HasPrefix(bytes.TrimSpace(userfile.Text(data[:min(len(data), 256)])), []byte("{")) {
			return scene.Scene{}, fmt.Errorf("%s: is damaged or is not a scene: it is neither a zip nor JSON", name)
		}
		return parse(name, data, from)
	}
	var err error
	if from.archive, err = unpack(data); err == nil {
		data, err = readEntry(from.archive, textName)
	}
	if err != nil {
		return scene.Scene{}, fmt.Errorf("%s: %w", name, err)
	}
	return parse(name+": "+textName, data, from)
}

// parse reads scene.json. Nothing is stashed unless all of it is sound.
func parse(name string, text []byte, from *unpacker) (sc scene.Scene, err error) {
	tree, err := parseTree(name, userfile.Text(text))
	if err != nil {
		return sc, err
	}
	from.paths, from.drapes = map[string]string{}, map[string]*scene.Drape{}
	reading := &pass{reading: true, files: from}
	reading.within("", tree, "", func(f *form) { f.document(&sc) })
	for _, b := range from.bundles {
		if reading.err == nil {
			_, reading.err = b.stashIn(from.stash)
		}
	}
	const large = 64 << 20                         // bytes
	if from.bundles = nil; from.unpacked > large { // or the collector would let the reading of those files take as much again
		runtime.GC()
	}
	if newer, ok := errors.AsType[newerError](reading.err); ok {
		return scene.Scene{}, fmt.Errorf("%s: %w", strings.TrimSuffix(name, ": "+textName), newer)
	} else if reading.err != nil {
		return scene.Scene{}, fmt.Errorf("%s: %w", name, reading.err)
	}
	return sc.Clone(), nil
}
