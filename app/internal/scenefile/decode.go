package scenefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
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
	case isZip(data) || HasExtension(path):
		return Decode(path, data)
	}
	return parse(path, data, &unpacker{folder: filepath.Dir(path), bare: true})
}

// Decode reads the contents of the .pintuck file called name, and stashes the files that it holds for the scene to name.
func Decode(name string, data []byte) (scene.Scene, error) {
	from := &unpacker{folder: filepath.Dir(name)}
	if !isZip(data) {
		if !bytes.HasPrefix(bytes.TrimSpace(userfile.Text(data[:min(len(data), 256)])), []byte("{")) {
			return scene.Scene{}, fmt.Errorf("%s: is damaged or is not a scene: it is neither a zip nor JSON", name)
		}
		return parse(name, data, from)
	}
	var err error
	if from.archive, err = unpack(data); err == nil {
		data, err = from.archive.read(textName)
	}
	if err != nil {
		return scene.Scene{}, fmt.Errorf("%s: %w", name, err)
	}
	return parse(name+": "+textName, data, from)
}

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK")) }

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
	if newer, ok := errors.AsType[newerError](reading.err); ok {
		return scene.Scene{}, fmt.Errorf("%s: %w", strings.TrimSuffix(name, ": "+textName), newer)
	} else if reading.err != nil {
		return scene.Scene{}, fmt.Errorf("%s: %w", name, reading.err)
	}
	return sc.Clone(), nil
}

// unpacker finds what scene.json names: in its archive or, if it is bare, on the disk.
type unpacker struct {
	archive archive
	bare    bool
	folder  string // that the scene is in

	stash    string            // "" until a file needs it
	paths    map[string]string // by the entry's name
	bundles  []bundle          // to be stashed at those
	drapes   map[string]*scene.Drape
	unpacked int // bytes
}

func (u *unpacker) source(name string) (string, error) {
	switch {
	case scene.KindOfFile(name) == scene.ModelFile:
		return u.model(name)
	case u.bare && !exists(u.onDisk(name)):
		return "", fmt.Errorf("%s: no such file", u.onDisk(name))
	case u.bare:
		return u.onDisk(name), nil
	}
	if name = path.Clean(name); u.paths[name] == "" {
		b, err := gather(name, u.read)
		if err != nil {
			return "", err
		}
		if u.stash == "" {
			u.stash = usableStash()
		}
		u.paths[name], u.bundles = b.pathIn(u.stash), append(u.bundles, b)
	}
	return u.paths[name], nil
}

// model finds an SMPL model where it was when the scene was saved, or else beside the scene.
func (u *unpacker) model(name string) (string, error) {
	for _, at := range []string{u.onDisk(name), u.onDisk(name[strings.LastIndexAny(name, `/\`)+1:])} {
		if exists(at) {
			return at, nil
		}
	}
	return "", fmt.Errorf("the SMPL model %s is missing; its licence keeps it out of scenes, so put your own copy there or beside the scene", name)
}

func (u *unpacker) onDisk(name string) string {
	if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(u.folder, name)
}

func (u *unpacker) read(name string) ([]byte, error) {
	if u.bare {
		return userfile.ReadBytes(u.onDisk(name))
	}
	data, err := u.archive.read(name)
	if u.unpacked += len(data); u.unpacked > maxBytes { // many models can refer to one buffer
		return nil, fmt.Errorf("the scene %w", errTooLarge)
	}
	return data, err
}

func (u *unpacker) drape(d **scene.Drape, name *string) error {
	if u.drapes[*name] == nil {
		data, err := u.read(*name)
		if err != nil {
			return err
		}
		if u.drapes[*name], err = decodeDrape(data); err != nil {
			return fmt.Errorf("%.120q %w", *name, err)
		}
	}
	*d = u.drapes[*name]
	return nil
}

func (u *unpacker) draft(d **draft.Draft, name *string) error {
	data, err := u.read(*name)
	if err != nil {
		return err
	}
	if *d, err = draft.Decode(userfile.Text(data)); err != nil {
		return fmt.Errorf("%.120q: %w", *name, err)
	}
	return nil
}

func (u *unpacker) sculpt(s **scene.Sculpt, name *string) error {
	data, err := u.read(*name)
	if err != nil {
		return err
	}
	if *s, err = decodeSculpt(data); err != nil {
		return fmt.Errorf("%.120q: %w", *name, err)
	}
	return nil
}
