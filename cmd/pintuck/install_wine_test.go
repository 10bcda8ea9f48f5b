//go:build sweep && cgo && linux

package main

import (
	"bytes"
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// unzippedForWindows returns the program's path and its version.
func unzippedForWindows(t *testing.T) (exe, version string) {
	t.Helper()
	archive, version := packaged(t, "-windows-amd64.zip")
	dir := t.TempDir()
	here.run(t, "unzip", "-q", archive, "-d", dir)
	return filepath.Join(dir, strings.TrimSuffix(filepath.Base(archive), ".zip"), "pintuck.exe"), version
}

func TestInstalledOnWindowsNeedsOnlyItsOwnDLLs(t *testing.T) {
	exe, _ := unzippedForWindows(t)
	file, err := pe.Open(exe)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	symbols, err := file.ImportedSymbols()
	if err != nil || len(symbols) == 0 {
		t.Fatalf("no imports were read: %v", err)
	}
	own := []string{"gdi32.dll", "imm32.dll", "kernel32.dll", "msvcrt.dll", "opengl32.dll", "shell32.dll", "user32.dll"}
	for _, symbol := range symbols {
		if _, library, _ := strings.Cut(symbol, ":"); !slices.Contains(own, strings.ToLower(library)) {
			t.Errorf("it imports %s", symbol)
		}
	}

	resources := file.Section(".rsrc")
	if resources == nil {
		t.Fatal("it has no resources")
	}
	if data, _ := resources.Data(); !bytes.Contains(data, []byte("\x89PNG")) {
		t.Error("it has no icon")
	}
	wantWords(t, "the notices", string(fileAt(t, filepath.Dir(exe), "THIRD-PARTY-NOTICES.txt")), append(linkedModules(t, exe), "MinGW-w64")...)
}

// randomBytes is the one function of bcryptprimitives.dll that Go needs. Windows has it, and Wine 8 does not.
const randomBytes = `
unsigned char SystemFunction036(void *into, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *into, unsigned long long count) { return SystemFunction036(into, count); }
`

// newWindows makes an empty Windows, with a screen of its own.
func newWindows(t *testing.T) place {
	t.Helper()
	screen, home := display(t), t.TempDir()
	screen = slices.DeleteFunc(screen, func(v string) bool { return !strings.HasPrefix(v, "DISPLAY=") && !strings.HasPrefix(v, "PATH=") })
	// Without the overrides, Wine offers to download .NET and a browser.
	windows := place{t.TempDir(), append(screen, "HOME="+home, "LANG=C.UTF-8", "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")}
	t.Cleanup(func() {
		for _, flag := range []string{"--kill", "--wait"} {
			server := exec.Command("wineserver", flag)
			server.Env = windows.env
			_ = server.Run() // it may have ended already
		}
	})
	// Its services would hold a pipe open, so they get none.
	for _, words := range [][]string{{"mkdir", home + "/.wine"}, {"wineserver", "--persistent"}, {"wineboot", "--init"}} {
		if err := windows.command(t, words...).Run(); err != nil {
			t.Fatalf("%q ended with %v", words, err)
		}
	}

	library := filepath.Join(home, ".wine/drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		compile := here.command(t, "x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-x", "c", "-")
		compile.Stdin = strings.NewReader(randomBytes)
		if said, err := compile.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
	}
	return windows
}

func TestInstalledUnderWine(t *testing.T) {
	exe, version := unzippedForWindows(t)
	windows := newWindows(t)
	drapeSaveAndReopen(t, windows, version, "wine", exe)

	editor := windows.command(t, "wine", exe, savedScene)
	if err := editor.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = editor.Wait() })
	window := windows.run(t, "timeout", "300", "xdotool", "search", "--sync", "--onlyvisible", "--name", "платье")
	windows.run(t, "xdotool", "windowfocus", "--sync", window)

	// The window takes no keys until it has loaded, so they are pressed until the file changes.
	scene := filepath.Join(windows.dir, savedScene)
	before, err := os.Stat(scene)
	if err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(5 * time.Minute); ; time.Sleep(2 * time.Second) {
		if after, err := os.Stat(scene); err == nil && after.ModTime().After(before.ModTime()) {
			break
		}
		if time.Now().After(deadline) {
			t.Fatal("Ctrl+S in the window saved nothing")
		}
		windows.run(t, "xdotool", "key", "--delay", "200", "ctrl+s")
	}
	_ = editor.Process.Kill()
	_ = editor.Wait()
	windows.run(t, "wine", exe, "drape", savedScene, "--out", "third")
	installedDrape(t, filepath.Join(windows.dir, "third"))
}
