package scenefile

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func entriesOf(t testing.TB, data []byte) (entries []entry) {
	archive := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))(t)
	for _, file := range archive.File {
		entries = append(entries, entry{file.Name, must(fs.ReadFile(archive, file.Name))(t)})
	}
	return entries
}

// stored is a zip that is not compressed.
func stored(t testing.TB, entries []entry) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, e := range entries {
		must(must(archive.CreateHeader(&zip.FileHeader{Name: e.name}))(t).Write(e.data))(t)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestASceneOpensAfterItIsUnzippedAndZippedAgain(t *testing.T) {
	want := edited(scene.SetFabric(0, must(Stash("Sergé 2.JSON", []byte("twill")))(t))).Draped(scrap(1))
	entries := entriesOf(t, must(Encode(want))(t))
	for by, repack := range map[string]func(entry) []entry{
		"Finder": func(e entry) []entry {
			return []entry{{"Été/" + strings.ReplaceAll(e.name, "é", "e\u0301"), e.data}, {path.Join("__MACOSX/Été", path.Dir(e.name), "._"+path.Base(e.name)), []byte{0, 5}}}
		},
		"Explorer": func(e entry) []entry {
			return []entry{{"\x90t\x82/" + strings.ReplaceAll(e.name, "é", "\x82"), e.data}}
		},
		"PowerShell": func(e entry) []entry { return []entry{{strings.ReplaceAll(e.name, "/", `\`), e.data}} },
		"Notepad": func(e entry) []entry {
			if e.name == textName {
				e.data = must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(bytes.ReplaceAll(e.data, []byte("\n"), []byte("\r\n"))))(t)
			}
			return []entry{e}
		},
	} {
		var again []entry
		for _, e := range entries {
			again = append(again, repack(e)...)
		}
		for _, name := range []string{"夏 1.PINTUCK", "Été.zip"} {
			file := write(t, filepath.Join(t.TempDir(), name), string(stored(t, again)))
			if got, err := Open(file); err != nil || !reflect.DeepEqual(got, want) || !IsScene(file) {
				t.Errorf("%s, as %s: got %+v, %v", by, name, got, err)
			}
		}
	}

	dir := t.TempDir()
	for _, e := range entries {
		write(t, filepath.Join(dir, e.name), string(e.data))
	}
	loose := must(Open(filepath.Join(dir, textName)))(t)
	if holds(t, loose.Garments[0].Fabric, "twill"); !reflect.DeepEqual(loose.Drape, want.Drape) {
		t.Errorf("unzipped, its drape is %+v", loose.Drape)
	}
	refused(t, "a.pintuck.zip", string(stored(t, []entry{{"a.pintuck", must(Encode(want))(t)}})), `with the scene "a.pintuck" in it; unzip it`)
}

func TestStrokesAreReadHoweverTheyAreSaved(t *testing.T) {
	const clean = "{\"width_cm\": 12.5,\n\"strokes\": [{\"colour\": \"#16151a\", \"points\": [[1, 2], [4, 5]]}]}\n"
	for name, text := range map[string]string{
		"a.strokes": clean, "bom.STROKES": "\ufeff\r\n" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"), "竹 1.strokes": strings.Replace(clean, "12.5", `"12,5"`, 1),
		"utf16.strokes": must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean))(t),
	} {
		got, err := OpenStrokes(write(t, filepath.Join(t.TempDir(), name), text))
		if err != nil || !IsStrokes(name) || got.Size.X() != 0.125 || got.Strokes[0].Touches[1].At.Flat.Y() != 0.05 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}
