//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestVersionIsTheProgramsOnlyBeforeACommand(t *testing.T) {
	pintuck := program(t, "pintuck", ".")
	if out, err := exec.Command(pintuck, "--version").Output(); err != nil || !regexp.MustCompile(`^pintuck \S+ \(linux/\w+, go.*\)\n$`).Match(out) {
		t.Errorf("--version printed %q, %v", out, err)
	}
	if out, _ := exec.Command(pintuck, "drape", "--version", "Puff", "--out", t.TempDir()).CombinedOutput(); !strings.Contains(string(out), "needs a scene") {
		t.Errorf("drape --version printed %q", out)
	}
}

func TestTheDesktopEntryShowsAFailureInADialog(t *testing.T) {
	entry, err := os.ReadFile("../../packaging/linux/pintuck.desktop")
	if err != nil {
		t.Fatal(err)
	}
	flags := strings.Fields(string(regexp.MustCompile(`Exec=pintuck(.*)%f`).FindSubmatch(entry)[1]))
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "zenity"), []byte("#!/bin/sh\necho \"$@\" >shown\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	shown := func(args ...string) string {
		editor := exec.Command(program(t, "pintuck", "."), append(args, "missing.pintuck")...)
		editor.Dir, editor.Env = dir, append(os.Environ(), "PATH="+dir)
		if editor.Run() == nil {
			t.Error("a missing scene opened")
		}
		text, _ := os.ReadFile(filepath.Join(dir, "shown"))
		return string(text)
	}
	if text := shown(); text != "" {
		t.Errorf("in a terminal, it showed %q", text)
	}
	if text := shown(flags...); !strings.Contains(text, "missing.pintuck") {
		t.Errorf("from the desktop, it showed %q", text)
	}
}
