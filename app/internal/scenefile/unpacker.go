package scenefile

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/internal/zipped"
)

// unpacker finds what scene.json names: in its archive or, if it is bare, on the disk.
type unpacker struct {
	archive zipped.Folder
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
	if name = zipped.Clean(name); u.paths[name] == "" {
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
	data, err := readEntry(u.archive, name)
	if u.unpacked += len(data); u.unpacked > userfile.MaxBytes { // many models can refer to one buffer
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

func (u *unpacker) draft(d **draft.Draft, name *string) (err error) {
	*d, err = decodeEntry(u, *name, func(data []byte) (*draft.Draft, error) { return draft.Decode(userfile.Text(data)) })
	return err
}

func (u *unpacker) sculpt(s **scene.Sculpt, name *string) (err error) {
	*s, err = decodeEntry(u, *name, decodeSculpt)
	return err
}

func decodeEntry[T any](u *unpacker, name string, decode func([]byte) (*T, error)) (*T, error) {
	data, err := u.read(name)
	if err != nil {
		return nil, err
	}
	value, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%.120q: %w", name, err)
	}
	return value, nil
}
