//go:build cgo

package ui

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

// settings are the user's habits, which are kept from one start to the next. They are no part of a scene, or of its undo.
type settings struct {
	Version  int    `json:"version"`
	Welcomed bool   `json:"welcomed"` // the card of first steps has been put away
	Inches   bool   `json:"inches"`   // else centimetres
	Detail   string `json:"detail"`
	Folder   string `json:"folder"` // of the file that was last chosen

	// A new scene's legend starts with these.
	MmHg        bool `json:"mmhg"`
	ColourBlind bool `json:"colour_blind"`

	Window  windowShape `json:"window"`
	Picture portrait    `json:"picture"`
	Cutting cutting     `json:"cutting"`
}

const settingsVersion = 1

func usualSettings() settings {
	return settings{
		Version: settingsVersion, Detail: details[0].name, Window: windowShape{Width: firstWidth, Height: firstHeight},
		Picture: portrait{Width: export.UsualSize.X, Height: export.UsualSize.Y},
		Cutting: cutting{Format: patternFormats[0].name, Paper: patternfile.Papers()[0].Name, AddAllowances: true, Seams: 0.01, Hems: 0.025, Width: 1.5},
	}
}

func settingsPath() string { return filepath.Join(xdg.StateHome, "pintuck", "settings.json") }

// readSettings gives the usual value to whatever is missing or makes no sense, for no work is lost by that.
func readSettings(path string) settings {
	s, usual := usualSettings(), usualSettings()
	text, _ := os.ReadFile(path)
	_ = json.Unmarshal(text, &s)
	s.Version = settingsVersion
	if !slices.ContainsFunc(details, func(d detail) bool { return d.name == s.Detail }) {
		s.Detail = usual.Detail
	}
	if w := s.Window; w.Width <= 0 || w.Height <= 0 || picture.CheckSize(image.Pt(w.Width, w.Height)) != nil {
		s.Window = usual.Window
	}
	if p := s.Picture; p.Width <= 0 || p.Height <= 0 || picture.CheckSize(p.size()) != nil {
		s.Picture = usual.Picture
	}
	if !s.Cutting.sound() {
		s.Cutting = usual.Cutting
	}
	return s
}

// newScene is the one that the editor opens on.
func (s settings) newScene() scene.Scene { return s.inUsersUnits(scene.Default()) }

func (s settings) inUsersUnits(sc scene.Scene) scene.Scene {
	legend := &sc.Workrooms.Fit.Legend
	legend.MmHg, legend.ColourBlind = legend.MmHg || s.MmHg, legend.ColourBlind || s.ColourBlind
	return sc
}

// setLegend changes how the scene's maps are read, and those of new scenes too.
func (e *editor) setLegend(legend scene.Legend) {
	e.settings.MmHg, e.settings.ColourBlind = legend.MmHg, legend.ColourBlind
	e.edit(scene.SetLegend(legend))
}

// tendSettings writes the settings whenever they have changed, so that a crash loses none.
func (e *editor) tendSettings() {
	if !e.fullScreen {
		e.settings.Window = e.window.shape(e.settings.Window)
	}
	if e.settings == e.settingsOnDisk || e.writingSettings && !e.leaving {
		return
	}
	text, _ := json.MarshalIndent(e.settings, "", "  ")
	path := settingsPath()
	e.settingsOnDisk, e.writingSettings = e.settings, true
	e.inTurn(func() func() {
		_ = atomicfile.WriteOwn(path, text) // at worst they are chosen again
		return func() { e.writingSettings = false }
	})
}
