package scenefile

import (
	"path/filepath"
	"sync"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

// Copies holds a scene's files as they were when they were put on the figure, so that it can be saved
// whatever has become of them since. The zero value holds none. Goroutines may share one.
type Copies struct {
	mu     sync.Mutex
	byPath map[string]bundle
}

// Files lists the paths of the files that a scene and its versions name.
func Files(sc scene.Scene) []string {
	var paths lister
	_, _ = describe(sc, &paths) // a fault in a value hides no file
	return paths
}

type lister []string

func (l *lister) source(name string) (string, error) {
	if scene.KindOfFile(name) != scene.ModelFile {
		*l = append(*l, name)
	}
	return name, nil
}

func (*lister) drape(**scene.Drape, *string) error   { return nil }
func (*lister) draft(**draft.Draft, *string) error   { return nil }
func (*lister) sculpt(**scene.Sculpt, *string) error { return nil }

// Keep reads the files at those paths afresh. Where one cannot be read, its earlier copy stays.
func (c *Copies) Keep(paths ...string) {
	for _, path := range paths {
		if b, err := gatherFromDisk(path); err == nil {
			c.mu.Lock()
			if c.byPath == nil {
				c.byPath = map[string]bundle{}
			}
			c.byPath[path] = b
			c.mu.Unlock()
		}
	}
}

func (c *Copies) bundle(path string) (bundle, error) {
	c.mu.Lock()
	b := c.byPath[path]
	c.mu.Unlock()
	if b != nil {
		return b, nil
	}
	return gatherFromDisk(path)
}

func gatherFromDisk(path string) (bundle, error) {
	if fabric.IsU3M(path) { // as a fabric file, it has its pictures and its physics in it
		f, err := fabric.Read(path)
		return bundle{{safeName(scene.Stem(path) + ".json"), f.Encode()}}, err
	}
	return gather(filepath.ToSlash(path), func(name string) ([]byte, error) { return picture.ReadBytes(filepath.FromSlash(name)) })
}
