package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	parts, err := linkedParts("../../cmd/pintuck", "linux")
	if err != nil {
		t.Fatal(err)
	}
	page := notices(parts)
	for _, credit := range []string{"The Go Authors", "Omar Cornut", "Camilla Löwy", "Sean Barrett", "Tristan Grimmer", "Bigelow & Holmes", "Khronos", "Mozilla Public License", "SQLite", "musl"} {
		if !strings.Contains(page, credit) {
			t.Errorf("the notices lack %s", credit)
		}
	}
	for _, p := range parts {
		if strings.Contains(p.title, "chromedp") || strings.Contains(p.title, "pintuck") {
			t.Errorf("the notices have %s", p.title)
		}
	}
}

func TestTermsComeFromTheLinkedFoldersOnly(t *testing.T) {
	root := t.TempDir()
	write := func(names ...string) {
		for _, name := range names {
			path := filepath.Join(root, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	linked := []linkedPackage{{Dir: filepath.Join(root, "used", "deep"), Module: &module{Dir: root}}}

	write("license.go", "used/deep/code.go", "used/NOTICE", "unused/LICENSE")
	if _, err := termsOf(linked); err == nil {
		t.Error("a module with no licence was let through")
	}

	write("COPYING", "_licenses/theirs.txt")
	terms, err := termsOf(linked)
	if want := []text{{name: "COPYING"}, {name: "_licenses/theirs.txt"}, {name: "used/NOTICE"}}; err != nil || !slices.Equal(terms, want) {
		t.Errorf("the terms are %v, %v", terms, err)
	}
}
