package zipped

import (
	"archive/zip"
	"bytes"
	"errors"
	"hash/crc32"
	"io/fs"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// zipOf has a file for each header, which holds its own name.
func zipOf(t testing.TB, headers ...zip.FileHeader) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, h := range headers {
		text := []byte(h.Name)
		if strings.HasSuffix(h.Name, "/") {
			text = nil
		}
		h.CRC32, h.CompressedSize64, h.UncompressedSize64 = crc32.ChecksumIEEE(text), uint64(len(text)), max(h.UncompressedSize64, uint64(len(text)))
		file, err := archive.CreateRaw(&h)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = file.Write(text) // Close tells of a failure
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func named(names ...string) (headers []zip.FileHeader) {
	for _, name := range names {
		headers = append(headers, zip.FileHeader{Name: name})
	}
	return headers
}

func TestAFileIsFoundHoweverItsFolderWasZipped(t *testing.T) {
	for by, names := range map[string][]string{ // each ends with the main file and the other
		"Pintuck":    {"main.json", "files/sergé.json"},
		"zip -r .":   {"./files/", "./main.json", "./files/sergé.json"},
		"Finder":     {"a b/", "__MACOSX/a b/._main.json", "a b/.DS_Store", "a b/main.json", "a b/files/serge\u0301.json"},
		"Explorer":   {"\x82t\x82/Thumbs.db", "\x82t\x82/MAIN.JSON", "\x82t\x82/files/serg\x82.json"},
		"PowerShell": {`a\main.json`, `a\files\Sergé.JSON`},
		"a hoarder":  {"a/old/main.json", "a/files/SERGÉ.json", "a/main.json", "a/files/sergé.json"},
	} {
		f, err := Open(zipOf(t, named(names...)...), "main.*")
		if err != nil {
			t.Fatalf("%s: %v", by, err)
		}
		for i, name := range []string{f.Main, "files/sergé.json"} {
			if got, err := f.Read(name); string(got) != names[len(names)-2+i] || f.Size(name) != len(got) {
				t.Errorf("%s: %s is %q, %v", by, name, got, err)
			}
		}
		if _, err := f.Read("files/other.json"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: a file that is not there gives %v", by, err)
		}
	}
}

func TestWhatCannotBeReadHasItsCauseNamed(t *testing.T) {
	for want, headers := range map[string][]zip.FileHeader{
		"locked with a password":      {{Name: "é.json", Flags: 1}},
		"a method other than Deflate": {{Name: "é.json", Method: 14}},
		"is damaged (":                {{Name: "é.json", UncompressedSize64: 99}},
		"limit of 1 GiB":              {{Name: "a", UncompressedSize64: 600 << 20}, {Name: "b", UncompressedSize64: 600 << 20}},
		"twice":                       named("a", "./a"),
		`holds both "a/main.json" and "b/main.json"`: named("a/main.json", "b/main.json"),
		`does not hold "é.json"`:                     named("\x82.json", "\x83.json"),
	} {
		f, err := Open(zipOf(t, headers...), "main.*")
		if err == nil {
			_, err = f.Read("é.json")
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(zipOf(f, named("a/main.json", "a/\x82.png", `a\b\c`)...), "é.png")
	f.Fuzz(func(t *testing.T, data []byte, name string) {
		folder, err := Open(data, "main.*")
		if err != nil {
			return
		}
		if folder.Main != "" && folder.find(folder.Main) == nil {
			t.Errorf("the main file %q is not there", folder.Main)
		}
		for _, name := range []string{folder.Main, name} {
			if got, err := folder.Read(name); err == nil && len(got) != folder.Size(name) || folder.Size(name) > userfile.MaxBytes {
				t.Errorf("%q has %d bytes, and was said to have %d", name, len(got), folder.Size(name))
			}
		}
	})
}
