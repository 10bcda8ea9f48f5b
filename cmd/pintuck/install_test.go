//go:build sweep && cgo && linux

package main

import (
	"bytes"
	"debug/buildinfo"
	"encoding/json"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const modulePath = "github.com/pintuck-cloth/pintuck"

// packaged returns the file of `make dist` that has this ending, and the version in its name.
func packaged(t *testing.T, ending string) (path, version string) {
	t.Helper()
	found, _ := filepath.Glob(filepath.Join(checkout(t), "build", "dist", "pintuck*"+ending))
	if len(found) != 1 {
		t.Fatalf("build/dist has %d files that end in %s; make test-dist builds them", len(found), ending)
	}
	return found[0], strings.TrimSuffix(filepath.Base(found[0]), ending)[len("pintuck-"):]
}

func checkout(t *testing.T) string {
	t.Helper()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// A place is a folder to run programs in, with their whole environment.
type place struct {
	dir string
	env []string
}

// here is the test's own.
var here place

func (p place) command(t *testing.T, words ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Env = p.dir, p.env
	return command
}

// run returns what a program prints, and ends the test if it fails.
func (p place) run(t *testing.T, words ...string) string {
	t.Helper()
	var said bytes.Buffer
	command := p.command(t, words...)
	command.Stderr = &said
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%q ended with %v:\n%s%s", words, err, out, &said)
	}
	return strings.TrimSpace(string(out))
}

// emptyPlace has an empty folder, an empty home, no display and no PATH.
func emptyPlace(t *testing.T) place { return place{t.TempDir(), []string{"HOME=" + t.TempDir()}} }

func fileAt(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantWords(t *testing.T, what, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%s lacks %q: %.300s", what, word, text)
		}
	}
}

// savedScene has a space and another script in its name.
const savedScene = "летнее платье.pintuck"

// drapeSaveAndReopen does the main job, with the words that start the program.
func drapeSaveAndReopen(t *testing.T, p place, version string, pintuck ...string) {
	t.Helper()
	run := func(args ...string) string { return p.run(t, append(pintuck, args...)...) }
	wantWords(t, "--version", run("--version"), "pintuck ", version)

	run("drape", "--garment", "t-shirt", "--save", savedScene, "--out", "first")
	run("drape", savedScene, "--save", savedScene, "--out", "second") // over the file that it read
	first, second := installedDrape(t, filepath.Join(p.dir, "first")), installedDrape(t, filepath.Join(p.dir, "second"))
	if second.Vertices != first.Vertices || second.Simulated >= first.Simulated {
		t.Errorf("the drape was %+v, and reopened it is %+v: not the same cloth, already draped", first, second)
	}

	run("library", "add", filepath.Join("first", "drape.png"), "--name", "Selvedge")
	wantWords(t, "the library", run("library", "list"), "Selvedge")
	if left, _ := os.ReadDir(p.dir); len(left) != 3 {
		t.Errorf("the folder holds %v", left)
	}
}

type installedReport struct {
	Vertices  int     `json:"vertices"`
	Settled   bool    `json:"settled"`
	Simulated float64 `json:"simulated_s"`
	Weight    float64 `json:"weight_n"`
	Support   float64 `json:"support_n"`
}

// installedDrape checks that a folder has a garment at rest on the body, and a map with colour in it.
func installedDrape(t *testing.T, dir string) (report installedReport) {
	t.Helper()
	if err := json.Unmarshal(fileAt(t, dir, "report.json"), &report); err != nil {
		t.Fatal(err)
	}
	if carried := report.Support / report.Weight; !report.Settled || !(carried > 0.98 && carried < 1.02) {
		t.Errorf("the body does not carry the cloth at rest: %+v", report)
	}
	if points := bytes.Count(fileAt(t, dir, "garment.obj"), []byte("\nv ")); points < report.Vertices || points < 1000 {
		t.Errorf("garment.obj has %d points, and the report %d", points, report.Vertices)
	}
	picture, err := png.Decode(bytes.NewReader(fileAt(t, dir, "pressure.png")))
	if err != nil {
		t.Fatal(err)
	}
	size, blue := picture.Bounds().Size(), 0
	for i := range size.X * size.Y {
		if r, _, b, _ := picture.At(i%size.X, i/size.X).RGBA(); b > 2*r {
			blue++
		}
	}
	if share := float64(blue) / float64(size.X*size.Y); share < 0.02 || share > 0.5 {
		t.Errorf("%.3f of the pressure map is blue", share)
	}
	return report
}

func TestInstalledFromTheDeb(t *testing.T) {
	deb, version := packaged(t, "_"+runtime.GOARCH+".deb")
	root := t.TempDir()
	here.run(t, "dpkg-deb", "--extract", deb, root)
	drapeSaveAndReopen(t, emptyPlace(t), version, root+"/usr/bin/pintuck")
	checkDesktopFiles(t, root+"/usr/share")
	wantWords(t, "Depends", here.run(t, "dpkg-deb", "--field", deb, "Depends"), "libc6 (>= ", "libstdc++6", "libgl1", "libx11-6", "libegl1")
	wantWords(t, "the notices", string(fileAt(t, root, "usr/share/doc/pintuck/copyright")), linkedModules(t, root+"/usr/bin/pintuck")...)
}

func TestInstalledFromTheArchive(t *testing.T) {
	archive, version := packaged(t, "-linux-"+runtime.GOARCH+".tar.gz")
	prefix := t.TempDir()
	here.run(t, "tar", "-xf", archive, "--strip-components=1", "-C", prefix)
	drapeSaveAndReopen(t, emptyPlace(t), version, prefix+"/bin/pintuck")
	checkDesktopFiles(t, prefix+"/share")
	wantWords(t, "the notices", string(fileAt(t, prefix, "share/doc/pintuck/THIRD-PARTY-NOTICES.txt")), linkedModules(t, prefix+"/bin/pintuck")...)
}

// linkedModules returns each module's name and version, as the linker recorded them in a program.
func linkedModules(t *testing.T, path string) (modules []string) {
	t.Helper()
	info, err := buildinfo.ReadFile(path)
	if err != nil || len(info.Deps) == 0 {
		t.Fatalf("%s names no modules: %v", path, err)
	}
	for _, module := range info.Deps {
		modules = append(modules, module.Path+" "+module.Version)
	}
	return modules
}

// checkDesktopFiles has the desktop's own tools lead from a scene's name to the program.
func checkDesktopFiles(t *testing.T, share string) {
	t.Helper()
	if said := here.run(t, "desktop-file-validate", share+"/applications/pintuck.desktop"); said != "" {
		t.Error(said)
	}
	here.run(t, "update-mime-database", share+"/mime")
	here.run(t, "update-desktop-database", share+"/applications")
	wantWords(t, "the file types", string(fileAt(t, share, "mime/globs2")), "application/x-pintuck:*.pintuck")
	wantWords(t, "their programs", string(fileAt(t, share, "applications/mimeinfo.cache")), "application/x-pintuck=pintuck.desktop")
	if icon, err := png.DecodeConfig(bytes.NewReader(fileAt(t, share, "icons/hicolor/48x48/apps/pintuck.png"))); err != nil || icon.Width != 48 {
		t.Errorf("the icon is %d pixels wide, %v", icon.Width, err)
	}
}

func TestInstalledByGoInstall(t *testing.T) {
	origin, gobin := t.TempDir(), t.TempDir()
	here.run(t, "git", "clone", "--quiet", "--bare", "--single-branch", checkout(t), origin)
	commit := here.run(t, "git", "-C", origin, "rev-parse", "HEAD")
	config := filepath.Join(t.TempDir(), "gitconfig")
	here.run(t, "git", "config", "--file", config, "url.file://"+origin+".insteadOf", "https://"+modulePath)

	// Git may read only files, and the other modules come from the cache, so nothing is asked of the network.
	offline := place{t.TempDir(), append(os.Environ(), "GIT_CONFIG_GLOBAL="+config, "GIT_ALLOW_PROTOCOL=file",
		"GOPRIVATE="+modulePath, "GONOPROXY="+modulePath, "GOPROXY=off", "GOSUMDB=off", "GOBIN="+gobin,
		"GOTOOLCHAIN=local")}
	offline.run(t, filepath.Join(here.run(t, "go", "env", "GOROOT"), "bin", "go"), "install", modulePath+"/cmd/pintuck@"+commit)

	info, err := buildinfo.ReadFile(gobin + "/pintuck")
	if err != nil {
		t.Fatal(err)
	}
	drapeSaveAndReopen(t, emptyPlace(t), strings.TrimPrefix(info.Main.Version, "v"), gobin+"/pintuck")
}
