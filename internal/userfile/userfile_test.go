package userfile_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReadHonoursByteOrderMarks(t *testing.T) {
	for _, saved := range []string{"é\n", "\xef\xbb\xbfé\n", "\xff\xfe\xe9\x00\n\x00", "\xfe\xff\x00\xe9\x00\n"} {
		if got, err := userfile.Read(write(t, saved)); err != nil || string(got) != "é\n" {
			t.Errorf("%q reads as %q, %v", saved, got, err)
		}
	}
}

func TestReadBytesChangesNothing(t *testing.T) {
	for _, saved := range []string{" \n", "\xef\xbb\xbfa", "\xff\xfe\xe9\x00\x80"} {
		if got, err := userfile.ReadBytes(write(t, saved)); err != nil || string(got) != saved {
			t.Errorf("%q reads as %q, %v", saved, got, err)
		}
	}
	if _, err := userfile.ReadBytes(write(t, "")); err == nil || !strings.HasSuffix(err.Error(), "file: is empty") {
		t.Errorf("an empty file gives %v", err)
	}
}

func TestReadNamesTheFileAndTheCause(t *testing.T) {
	huge := write(t, "")
	if err := os.Truncate(huge, 1<<30+1); err != nil {
		t.Fatal(err)
	}
	for path, cause := range map[string]string{
		filepath.Join(t.TempDir(), "absent"): "no such file",
		t.TempDir():                          "is a folder, not a file",
		write(t, "\xef\xbb\xbf \r\n"):        "is empty",
		huge:                                 "is larger than the limit of 1 GiB",
	} {
		if _, err := userfile.Read(path); err == nil || err.Error() != path+": "+cause {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestDecodeJSONNamesTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"size\": {\n":                       "f.json: line 2: is cut off",
		"{\n\n\"size\": {\"width\": 1,}}":        "f.json: line 3: is not valid JSON: a comma must not come before }",
		`{"size": {"width": 0,6}}`:               "f.json: line 1: is not valid JSON: write a decimal with a point",
		`{"size": {"width": .6}}`:                "f.json: line 1: is not valid JSON: a number needs a digit before its point",
		`{"path": "C:\Work"}`:                    "f.json: line 1: is not valid JSON: write each backslash",
		`{"path": "c:\users"}`:                   "f.json: line 1: is not valid JSON: write each backslash",
		"{\n// in cm\n}":                         "f.json: line 2: is not valid JSON: it cannot hold comments",
		`{“size”: 1}`:                            "f.json: line 1: is not valid JSON: text needs straight double quotes",
		`{"name": 'felt'}`:                       "f.json: line 1: is not valid JSON: text needs straight double quotes",
		"{\u00a0}":                               "f.json: line 1: is not valid JSON: a no-break space",
		"{\"a\": 1\n  \"b\": 2}":                 "f.json: line 2: is not valid JSON: a comma is missing",
		"PK\x03\x04":                             "f.json: line 1: is not valid JSON: it is a zip",
		`{"size" 1}`:                             "f.json: line 1: is not valid JSON: invalid character '1'",
		"{\"size\":\n{\"width\": \"12\"}}":       "f.json: line 2: size.width should be a number, not text",
		`{"size": {"width": 1e999}}`:             "f.json: line 1: size.width cannot be 1e999",
		`{"size": 3}`:                            "f.json: line 1: size should be an object in { }, not a number",
		`[1]`:                                    "f.json: line 1: the whole file should be an object in { }, not a list",
		"{\"more\":\n" + strings.Repeat("[", 64): "f.json: line 2: is nested deeper than the limit of 64",
	} {
		var into struct {
			Size struct {
				Width float64 `json:"width"`
			} `json:"size"`
		}
		if err := userfile.DecodeJSON("f.json", []byte(text), &into); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestBracketsInTextAreNotNesting(t *testing.T) {
	want := `"` + strings.Repeat("[", 100)
	var got string
	if err := userfile.DecodeJSON("f.json", []byte(`"\`+want+`"`), &got); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEveryKindOfLineEndBecomesALineFeed(t *testing.T) {
	for saved, want := range map[string]string{
		"a\r\nb\r\n": "a\nb\n", "a\rb\r": "a\nb\n", "\ra\r\r\nb\n\rc": "\na\n\nb\n\nc", "\xff\xfea\x00\r\x00\n\x00": "a\n",
	} {
		data := []byte(saved)
		if got, err := userfile.Read(write(t, saved)); err != nil || string(got) != want || string(userfile.Text(data)) != want || string(data) != saved {
			t.Errorf("%q reads as %q, %v, and is left as %q", saved, got, err, data)
		}
	}
}

func TestAZipIsRefusedForWhatItComesToInAll(t *testing.T) {
	for last, refused := range map[uint64]bool{1 << 29: false, 1<<29 + 1: true, 1<<64 - 1: true} {
		var data strings.Builder
		archive := zip.NewWriter(&data)
		_, first := archive.CreateRaw(&zip.FileHeader{Name: "a", UncompressedSize64: 1 << 29})
		_, second := archive.CreateRaw(&zip.FileHeader{Name: "b", UncompressedSize64: last})
		if err := errors.Join(first, second, archive.Close()); err != nil {
			t.Fatal(err)
		}
		_, err := userfile.ReadBytes(write(t, data.String()))
		if (err != nil) != refused || refused && !strings.HasSuffix(err.Error(), "file: is larger than the limit of 1 GiB once unpacked") {
			t.Errorf("with %d bytes in its last entry, it gives %v", last, err)
		}
	}
}

func TestALargeFileIsCheckedBeforeItIsRead(t *testing.T) {
	path := write(t, "too many")
	if err := os.Truncate(path, 1<<30); err != nil {
		t.Fatal(err)
	}
	_, err := userfile.Read(path, func(file *io.SectionReader) error { return errors.New(string(userfile.Head(file)[:8])) })
	if err == nil || err.Error() != path+": too many" {
		t.Errorf("got %v", err)
	}
}

func TestPassagesEndWithTheirLines(t *testing.T) {
	text, joined, count := strings.Repeat("one line\r", 300_000), "", 0
	for passage := range userfile.Passages(strings.NewReader("\ufeff" + text + "end")) {
		if joined, count = joined+string(passage), count+1; !bytes.HasSuffix(passage, []byte("\r")) && string(passage) != "end" {
			t.Errorf("passage %d ends within a line", count)
		}
	}
	if joined != text+"end" || count < 3 {
		t.Errorf("%d passages hold %d bytes of %d", count, len(joined), len(text)+3)
	}
}

func FuzzJSON(f *testing.F) {
	f.Add([]byte(`{"size": [1.5, {"a": "\"["}], "name": null}`))
	f.Add([]byte("\xff\xfe[\x00\r\x00]\x00"))
	f.Add([]byte(strings.Repeat("[", 64) + strings.Repeat("]", 64)))
	f.Fuzz(func(t *testing.T, data []byte) {
		text := userfile.Text(data)
		err := userfile.DecodeJSON("f.json", text, new(json.RawMessage))
		if (err == nil) != json.Valid(text) && !errors.Is(err, userfile.ErrTooDeep) || bytes.Contains(text, []byte("\r")) {
			t.Errorf("%q gives %v", text, err)
		}
		var into struct{ Size []float32 }
		if err := userfile.DecodeJSON("f.json", text, &into); err != nil && (!strings.HasPrefix(err.Error(), "f.json: line ") || strings.Contains(err.Error(), "\n")) {
			t.Errorf("the error is %q", err)
		}
	})
}
