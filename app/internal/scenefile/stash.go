package scenefile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// bundle is a file that a scene names, followed by those that it refers to in turn.
type bundle []entry

// entry is a file's bytes, and its path with slashes within some folder.
type entry struct {
	name string
	data []byte
}

// Stash puts data in the cache folder, once, and returns a path by which a scene can name it. The path ends in name, made safe.
func Stash(name string, data []byte) (path string, err error) {
	return bundle{{safeName(name), data}}.stash()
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
		if b, size = append(b, entry{companion, data}), size+len(data); size > maxBytes {
			return nil, fmt.Errorf("%s: with its buffers, %w", name, errTooLarge)
		}
	}
	beside := func(look string) ([]byte, error) { return read(path.Join(path.Dir(name), look)) }
	for _, look := range meshio.Looks(name, b[0].data, beside) {
		if data, err := beside(look); err == nil && size+len(data) <= maxBytes {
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

func stashFolder() string { return filepath.Join(xdg.CacheHome, "pintuck", "files") }

func (b bundle) stashPath() string { return filepath.Join(stashFolder(), b.folder(), b[0].name) }

func (b bundle) stash() (string, error) {
	first := b.stashPath()
	for _, e := range b {
		at := filepath.Join(filepath.Dir(first), filepath.FromSlash(e.name))
		if there, err := os.ReadFile(at); err == nil && bytes.Equal(there, e.data) {
			continue
		}
		if err := writeWithFolders(at, e.data); err != nil {
			return "", err
		}
	}
	_ = os.Chtimes(filepath.Dir(first), time.Time{}, time.Now()) // for TidyStash
	return first, nil
}

// TidyStash removes the files that nothing has stashed for a long time. Whatever they came from stashes them again when it is next opened.
func TidyStash() {
	const longTime = 90 * 24 * time.Hour
	folders, _ := os.ReadDir(stashFolder())
	for _, folder := range folders {
		if info, err := folder.Info(); err == nil && time.Since(info.ModTime()) > longTime {
			_ = os.RemoveAll(filepath.Join(stashFolder(), folder.Name()))
		}
	}
}

// writeWithFolders writes one of Pintuck's own files, in a folder that only this user can enter.
func writeWithFolders(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return cannotWrite(path, err)
	}
	return WriteAtomically(path, data)
}

// What some system does not allow in a file's name, and the names that Windows keeps for devices.
var (
	unsafeRunes = regexp.MustCompile(`[<>:"|?*\p{Cc}]`)
	deviceName  = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)
)

// safeName returns the last part of a path as a name that a file can have on any system. It keeps the extension.
func safeName(name string) string {
	const longestStem, longestExtension = 48, 10 // characters, of up to 4 bytes each
	name = strings.ToValidUTF8(name[strings.LastIndexAny(name, `/\`)+1:], "_")
	name = unsafeRunes.ReplaceAllString(name, "_")
	extension := path.Ext(name)
	stem := cmp.Or(strings.TrimLeft(strings.TrimSuffix(name, extension), ". "), "file")
	if deviceName.MatchString(stem) {
		stem = "_" + stem
	}
	return strings.TrimRight(fmt.Sprintf("%.*s%.*s", longestStem, stem, longestExtension, extension), ". ")
}
