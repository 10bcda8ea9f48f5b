//go:build sweep && cgo && linux

package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"image/png"
	"path/filepath"
	"slices"
	"testing"
)

const plistAsJSON = `import json, plistlib, sys; print(json.dumps(plistlib.load(open(sys.argv[1], "rb"))))`

// The program in it is a stand-in, since one for macOS can be neither linked nor run here.
func TestInstalledBundleForMacOSHasWhatItsListNames(t *testing.T) {
	app := filepath.Join(t.TempDir(), "My Applications", "Pintuck.app")
	here.run(t, "../../scripts/bundle-macos", "/bin/echo", app, "1.2.3+4.gabcdef0")

	var list struct {
		CFBundleExecutable, CFBundleIconFile, CFBundleVersion string
		CFBundleDocumentTypes                                 []struct{ LSItemContentTypes []string }
		UTExportedTypeDeclarations                            []struct {
			UTTypeIdentifier       string
			UTTypeTagSpecification struct {
				Extensions []string `json:"public.filename-extension"`
			}
		}
	}
	if err := json.Unmarshal([]byte(here.run(t, "python3", "-c", plistAsJSON, app+"/Contents/Info.plist")), &list); err != nil {
		t.Fatal(err)
	}
	scene := list.UTExportedTypeDeclarations[0]
	if list.CFBundleVersion != "1.2.3" || !slices.Contains(scene.UTTypeTagSpecification.Extensions, "pintuck") ||
		!slices.Contains(list.CFBundleDocumentTypes[0].LSItemContentTypes, scene.UTTypeIdentifier) {
		t.Errorf("Info.plist says %+v", list)
	}
	wantWords(t, "the stand-in's answer", here.run(t, app+"/Contents/MacOS/"+list.CFBundleExecutable, "hello"), "hello")
	wantWords(t, "the notices", string(fileAt(t, app, "Contents/Resources/THIRD-PARTY-NOTICES.txt")), "GLFW")

	icons := fileAt(t, app, "Contents/Resources", list.CFBundleIconFile)
	if string(icons[:4]) != "icns" || int(binary.BigEndian.Uint32(icons[4:])) != len(icons) {
		t.Fatalf("the icons begin with %q", icons[:8])
	}
	sides := map[string]int{}
	for rest := icons[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		picture, err := png.DecodeConfig(bytes.NewReader(rest[8:]))
		if err != nil {
			t.Fatal(err)
		}
		sides[string(rest[:4])] = picture.Width
	}
	if sides["ic07"] != 128 || sides["ic10"] != 1024 {
		t.Errorf("the icons are %v", sides)
	}
}
