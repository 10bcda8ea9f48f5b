package library

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/internal/zipped"
)

// Extension is that of an exported module: a zip of a card and of a scene that wears it.
const Extension = ".pintuck-module"

const (
	exportVersion = 1
	cardFile      = "module.json"
	sceneFile     = "content.pintuck"
)

// card is what an exported module says of itself.
type card struct {
	Version int      `json:"version"`
	Kind    string   `json:"kind"`
	Group   string   `json:"group,omitempty"`
	Name    string   `json:"name"`
	About   string   `json:"about,omitempty"`
	Tags    []string `json:"tags,omitempty"`
}

// FileName suggests a name for the module's export.
func (m Module) FileName() string { return fileName(m.Name) + Extension }

// Export writes any module as one file that carries all it needs.
func (l *Library) Export(id, path string) error {
	data, err := l.Exported(id)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

// Exported returns what Export writes.
func (l *Library) Exported(id string) ([]byte, error) {
	m, content, err := l.encoded(id)
	if err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(card{exportVersion, m.Kind.String(), m.Group, m.Name, m.About, m.Tags}, "", "  ")
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	if err := errors.Join(err, pack(archive, cardFile, text), pack(archive, sceneFile, content), archive.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func (l *Library) encoded(id string) (Module, []byte, error) {
	if e, ok := builtin(id); ok {
		data, err := encode(e.content)
		return e.Module, data, err
	}
	return l.store.read(id)
}

// pack does not compress, for a scene is a zip already.
func pack(archive *zip.Writer, name string, data []byte) error {
	file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err == nil {
		_, err = file.Write(data)
	}
	return err
}

func readExported(path string) (entry, error) {
	data, err := userfile.ReadBytes(path)
	if err != nil {
		return entry{}, err
	}
	return decodeExported(path, data)
}

func decodeExported(path string, data []byte) (entry, error) {
	archive, err := zipped.Open(data, cardFile)
	if err != nil {
		return entry{}, fmt.Errorf("%s: %w", path, err)
	}
	m, err := readCard(path, archive)
	if err != nil {
		return entry{}, err
	}
	if data, err = unpack(archive, sceneFile, 1024); err != nil {
		return entry{}, fmt.Errorf("%s: %w", path, err)
	}
	c, err := decode(m, path, data)
	return entry{m, c}, err
}

func readCard(path string, archive zipped.Folder) (Module, error) {
	text, err := unpack(archive, cardFile, 1)
	if err != nil {
		return Module{}, fmt.Errorf("%s: %w", path, err)
	}
	var c card
	err = userfile.DecodeJSON(path+": "+cardFile, userfile.Text(text), &c)
	switch {
	case c.Version > exportVersion: // which may be why the rest could not be read
		return Module{}, fmt.Errorf("%s: is from a newer Pintuck: its version is %d, and this one reads up to %d", path, c.Version, exportVersion)
	case err != nil:
		return Module{}, err
	case c.Version < 1:
		return Module{}, fmt.Errorf("%s: %s has no version", path, cardFile)
	}
	m := Module{Group: c.Group, Name: c.Name, About: c.About, Tags: c.Tags}
	if m.Kind, err = ParseKind(c.Kind); err == nil && m.Kind == Parts {
		_, err = parts.ParseSlot(c.Group)
	}
	if err != nil {
		return Module{}, fmt.Errorf("%s: %s: %w", path, cardFile, err)
	}
	return m, nil
}

func unpack(archive zipped.Folder, name string, mostMiB int) ([]byte, error) {
	if archive.Size(name) > mostMiB<<20 {
		return nil, fmt.Errorf("%s is over the limit of %d MiB once unpacked", name, mostMiB)
	}
	data, err := archive.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("is not an exported module: it has no %s", name)
	}
	return data, err
}
