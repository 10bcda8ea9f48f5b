package atomicfile

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := WriteOwn(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFolderChangesCompletelyOrNotAtAll(t *testing.T) {
	saying := func(name, text string) File {
		return File{name, func(w io.Writer) error { _, err := io.WriteString(w, text); return err }}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	dir := t.TempDir()
	if err := Replace(t.Context(), dir, []File{saying("a", "old"), saying("picture", "old"), saying("notes", "mine")}); err != nil {
		t.Fatal(err)
	}

	full := File{"b", func(io.Writer) error { return errors.New("the disk is full") }}
	failed := Replace(t.Context(), dir, []File{saying("a", "new"), full}, "picture")
	if want := filepath.Join(dir, "b") + ": cannot be written: the disk is full"; failed == nil || failed.Error() != want {
		t.Errorf("got %v, want %s", failed, want)
	}
	stopped := Replace(cancelled, dir, []File{saying("a", "new")}, "picture")
	if got := contents(t, dir); !errors.Is(stopped, context.Canceled) || !slices.Equal(got, []string{"a=old", "notes=mine", "picture=old"}) {
		t.Errorf("after a failure and %v: %v", stopped, got)
	}

	err := Replace(t.Context(), dir, []File{saying("a", "new")}, "picture", "never made")
	if got := contents(t, dir); err != nil || !slices.Equal(got, []string{"a=new", "notes=mine"}) {
		t.Errorf("after a success: %v (%v)", got, err)
	}
}

// contents lists a folder as NAME=TEXT.
func contents(t *testing.T, dir string) (all []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, entry.Name()+"="+string(text))
	}
	return all
}

func TestWritingKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither in this form")
	}
	dir := t.TempDir()
	file, link := write(t, filepath.Join(dir, "file"), "old"), filepath.Join(dir, "link")
	if os.Chmod(file, 0o640) != nil || os.Symlink(file, link) != nil {
		t.Fatal("the files could not be set up")
	}
	write(t, link, "new")
	if info, _ := os.Stat(file); info.Mode() != 0o640 || !slices.Equal(contents(t, dir), []string{"file=new", "link=new"}) {
		t.Errorf("its mode is %v, and the folder holds %v", info.Mode(), contents(t, dir))
	}
	_ = os.Chmod(file, 0o440)
	for path, want := range map[string]string{file: "it is read-only", dir: "a folder has that name", filepath.Join(dir, "a", "b"): "there is no such folder"} {
		for _, err := range []error{Check(path), Write(path, nil)} {
			if err == nil || err.Error() != path+": cannot be written: "+want {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestWritersInOneFolderDoNotSpoilEachOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "shared")
	var writers sync.WaitGroup
	for _, letter := range "ab" {
		writers.Go(func() {
			for range 30 {
				err := Write(path, []byte(strings.Repeat(string(letter), 10_000)))
				text, unread := os.ReadFile(path)
				if runtime.GOOS == "windows" && err == nil && unread != nil && !errors.Is(unread, os.ErrNotExist) {
					continue // it opens no file in the instant of its renaming
				}
				if err != nil || len(text) != 10_000 || text[0] != text[len(text)-1] {
					t.Errorf("%v, and the file has %d bytes", err, len(text))
				}
			}
		})
	}
	writers.Wait()
}

func TestAWriteClearsAwayDeadDraftsAndKeepsLiveOnes(t *testing.T) {
	dir := t.TempDir()
	live := Claim(write(t, filepath.Join(dir, draftPrefix+"live"), ""))
	defer live.Close()
	write(t, filepath.Join(dir, draftPrefix+"dead"), "half")
	write(t, filepath.Join(dir, "a"), "new")
	if got, _ := filepath.Glob(filepath.Join(dir, draftPrefix+"*")); !slices.Equal(got, []string{live.Name()}) {
		t.Errorf("got %v", got)
	}
}
