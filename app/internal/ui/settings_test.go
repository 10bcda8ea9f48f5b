//go:build cgo

package ui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

func TestSettingsOfVersion1AreRead(t *testing.T) {
	want := settings{
		Version: 1, Welcomed: true, Inches: true, Detail: "Light", Folder: "clients", MmHg: true, ColourBlind: true,
		Window: windowShape{1600, 900, true}, Picture: portrait{2400, 3200, true, true}, Cutting: cutting{"DXF", "Letter", false, 0.015, 0.04, 1.12},
	}
	if got := readSettings("testdata/settings-1.json"); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestSettingsThatMakeNoSenseAreTheUsualOnes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	for _, text := range []string{
		"", "[", `{"inches": tr`, `{"version": 9, "later": 1}`, `{"detail": "Lavish"}`, `{"window": {"width": -1}}`, `{"window": {"height": 99999}}`,
		`{"picture": {"width": 99999}}`, `{"cutting": {"paper": "B5"}}`, `{"cutting": {"format": ""}}`, `{"cutting": {"hems_m": 3}}`, `{"cutting": {"cloth_width_m": 0}}`,
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := readSettings(path); got != usualSettings() {
			t.Errorf("%s gives %+v", text, got)
		}
	}
}

func TestAShelfIsTurnedToBeforeItHasBeenReadAgain(t *testing.T) {
	l := newLibrary()
	l.found = listing{browsing: browsing{kind: library.Parts}, modules: []library.Module{{ID: "a sleeve"}}}
	l.known[library.Fabrics] = listing{modules: []library.Module{{ID: "a fabric"}}}
	if l.browse(library.Fabrics); len(l.found.modules) != 1 || l.found.modules[0].ID != "a fabric" {
		t.Errorf("the fabrics are %+v", l.found.modules)
	}
	if l.browse(library.Prints); len(l.found.modules) != 0 {
		t.Errorf("the prints, which have not been read, are %+v", l.found.modules)
	}
}
