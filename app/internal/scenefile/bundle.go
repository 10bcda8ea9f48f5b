package scenefile

import (
	"crypto/sha256"
	"fmt"
	"path"

	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// bundle is a file that a scene names, followed by those that it refers to in turn.
type bundle []entry

// entry is a file's bytes, and its path with slashes within some folder.
type entry struct {
	name string
	data []byte
}

// gather reads the file at a path with slashes, and the files that it refers to.
func gather(name string, read func(name string) ([]byte, error)) (bundle, error) {
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	b, size := bundle{{safeName(name), data}}, len(data)
	for _, companion := range meshio.Companions(name, data) {
		if data, err = read(path.Join(path.Dir(name), companion)); err != nil {
			return nil, err
		}
		if b, size = append(b, entry{companion, data}), size+len(data); size > userfile.MaxBytes {
			return nil, fmt.Errorf("%s: with its buffers, %w", name, errTooLarge)
		}
	}
	beside := func(look string) ([]byte, error) { return read(path.Join(path.Dir(name), look)) }
	for _, look := range meshio.Looks(name, b[0].data, beside) {
		if data, err := beside(look); err == nil && size+len(data) <= userfile.MaxBytes {
			b, size = append(b, entry{look, data}), size+len(data)
		}
	}
	return b, nil
}

// withoutLooks leaves out a mesh's materials and pictures.
func (b bundle) withoutLooks() bundle { return b[:1+len(meshio.Companions(b[0].name, b[0].data))] }

// folder is a name that only a bundle of the same files has.
func (b bundle) folder() string {
	hash := sha256.New()
	for _, e := range b {
		_, _ = fmt.Fprintf(hash, "%q %d ", e.name, len(e.data))
		hash.Write(e.data)
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}
