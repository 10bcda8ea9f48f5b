package scenefile

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Encode returns a .pintuck file that holds the scene and the files that it names, as they are now.
// It refuses a scene that Decode would refuse.
func Encode(sc scene.Scene) ([]byte, error) { return new(Copies).encode(sc) }

func (c *Copies) encode(sc scene.Scene, extra ...entry) ([]byte, error) {
	p := &packer{copies: c, stored: map[string]string{}, entries: extra, rig: sc.Workrooms.Rig.Source}
	text, err := describe(sc, p)
	if err != nil {
		return nil, err
	}
	return pack(append([]entry{{textName, text}}, p.entries...))
}

// Save writes the scene to path, atomically, with each of its files as it was when it was kept.
func (c *Copies) Save(path string, sc scene.Scene) error {
	data, err := c.encode(sc)
	if err != nil {
		return atomicfile.CannotWrite(path, err)
	}
	return atomicfile.Write(path, data)
}

// describe returns the text of scene.json, and hands what the scene names to files.
func describe(sc scene.Scene, to files) ([]byte, error) {
	sc = sc.Clone() // a form stores into its fields in writing too
	return (&pass{files: to}).text(func(f *form) { f.document(&sc) })
}

// text writes a whole file, and refuses one that would be too long to read.
func (p *pass) text(describe func(*form)) ([]byte, error) {
	tree := node{value: p.within("", node{}, "", describe)}
	if p.err != nil {
		return nil, p.err
	}
	var text bytes.Buffer
	if tree.print(&text, 0); text.Len() >= maxTextBytes {
		return nil, fmt.Errorf("its text %w", errTooMuchText)
	}
	return append(text.Bytes(), '\n'), nil
}

// packer gathers an archive's entries. They are named by their contents, so each is stored once.
type packer struct {
	copies  *Copies
	stored  map[string]string // the entry's name, by the file's path
	entries []entry
	rig     string // the one mesh whose look is used
}

func (p *packer) source(name string) (string, error) {
	if scene.KindOfFile(name) == scene.ModelFile { // SMPL's licence forbids passing it on
		return filepath.Abs(name)
	}
	if p.stored[name] == "" {
		b, err := p.copies.bundle(name)
		if err != nil {
			return "", err
		}
		if name != p.rig {
			b = b.withoutLooks()
		}
		folder := path.Join("files", b.folder())
		for _, e := range b {
			p.add(entry{path.Join(folder, e.name), e.data})
		}
		p.stored[name] = path.Join(folder, b[0].name)
	}
	return p.stored[name], nil
}

func (p *packer) drape(d **scene.Drape, name *string) error {
	*name = p.store("drapes", ".bin", encodeDrape(*d))
	return nil
}

func (p *packer) draft(d **draft.Draft, name *string) error {
	data, err := (*d).Encode()
	*name = p.store("patterns", ".json", data)
	return err
}

func (p *packer) sculpt(s **scene.Sculpt, name *string) error {
	*name = p.store("sculpts", ".bin", encodeSculpt(*s))
	return nil
}

func (p *packer) store(folder, extension string, data []byte) (name string) {
	name = path.Join(folder, bundle{{data: data}}.folder()+extension)
	p.add(entry{name, data})
	return name
}

func (p *packer) add(e entry) {
	if !slices.ContainsFunc(p.entries, func(other entry) bool { return other.name == e.name }) {
		p.entries = append(p.entries, e)
	}
}
