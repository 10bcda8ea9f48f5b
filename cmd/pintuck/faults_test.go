//go:build unix

package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// writer is a command that writes into the folder out. Its home is in there too.
type writer struct {
	command string
	files   []string // that an earlier run has left
	slow    bool     // it is left to the sweep
	draws   bool     // it needs OpenGL
}

const quickDrape = "--garment skirt --spacing 50 --threads 1 "

var writers = map[string]writer{
	"drape":    {command: "drape " + quickDrape + "--seconds 0.02 --out out", files: []string{"garment.obj", "body.obj", "garment.glb", "pressure.csv", "report.json", "drape.png"}},
	"fit":      {command: "fit " + quickDrape + "--out out", files: []string{"fit.html", "fit.csv", "bodies.csv", "fit.json"}, slow: true},
	"scene":    {command: "drape " + quickDrape + "--seconds 0.02 --fabric twill.json --save out/a.pintuck --out out/drape", files: []string{"a.pintuck", "drape/report.json"}, slow: true},
	"pdf":      {command: "pattern yoke.svg --out out/a.pdf", files: []string{"a.pdf"}},
	"dxf":      {command: "pattern yoke.svg --out out/a.dxf", files: []string{"a.dxf"}, slow: true},
	"svg":      {command: "pattern yoke.svg --out out/a.svg", files: []string{"a.svg"}, slow: true},
	"obj":      {command: "body --out out/a.obj", files: []string{"a.obj"}, slow: true},
	"mbdef":    {command: "body --out out/a.mbdef", files: []string{"a.mbdef"}, slow: true},
	"rig":      {command: "rig cape --seconds 0.1 --out out/a.glb --strands-out out/a.json --save out/a.pintuck", files: []string{"a.glb", "a.json", "a.pintuck"}, slow: true},
	"energies": {command: "lesson one-spring --seconds 1 --csv out/a.csv", files: []string{"a.csv"}, slow: true},
	"paint":    {command: "paint line.strokes --dpi 100 --out out/a.png", files: []string{"a.png"}, slow: true},
	"swatch":   {command: "swatch twill.json --out out", files: []string{"fabric.json", "colour.png", "normal.png"}, slow: true},
	"module":   {command: "library export fabric-denim --out out/a.pintuck-module", files: []string{"a.pintuck-module"}},
	"library":  {command: "library add twill.json --name Second"},
	"portrait": {command: "body --out out/a.png", files: []string{"a.png"}, slow: true, draws: true},
	"gif":      {command: "drape " + quickDrape + "--seconds 0.02 --picture 64x64 --turntable out/a.gif --out out", files: []string{"a.gif", "drape.png"}, slow: true, draws: true},
}

// desk is a folder with some input files, in which the program runs as somebody whom permissions bind.
type desk struct {
	*testing.T
	dir, program string
	home         string // "" for none at all
}

func newDesk(t *testing.T, draws bool) desk {
	d := desk{T: t, dir: t.TempDir(), program: program(t, "pintuck-nocgo", ".", "CGO_ENABLED=0")}
	if d.home = d.path("out/home"); draws {
		d.program = program(t, "pintuck", ".")
	}
	d.put("twill.json", `{"weight_gsm": 240, "thickness_mm": 0.6, "stretch_n_per_m": {"warp": 900, "weft": 600}, "shear_n_per_m": 44, "bending_un_m": {"warp": 9, "weft": 7}}`)
	d.put("yoke.svg", `<svg width="500mm" viewBox="0 0 500 500"><circle cx="250" cy="250" r="200"/></svg>`)
	d.put("line.strokes", `{"width_cm": 8, "height_cm": 6, "strokes": [{"points": [[1, 2], [7, 5]]}]}`)
	d.must(os.Mkdir(d.path("out"), 0o700), os.Mkdir(d.path("tmp"), 0o700), os.Chmod(bin, 0o755), os.Chmod(filepath.Dir(d.dir), 0o755))
	return d
}

// newDeskOf has what the writer left in an earlier run, and a library with one module.
func newDeskOf(t *testing.T, w writer) desk {
	d := newDesk(t, w.draws)
	for _, name := range w.files {
		d.put("out/"+name, "earlier "+name)
	}
	if strings.HasPrefix(w.command, "library") {
		d.succeed("library add twill.json --name First")
	}
	return d
}

func (d desk) must(errs ...error) {
	d.Helper()
	for _, err := range errs {
		if err != nil {
			d.Fatal(err)
		}
	}
}

func (d desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d desk) put(name, text string) {
	d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o700), os.WriteFile(d.path(name), []byte(text), 0o600))
}

func (d desk) walk(folder string, visit func(path string, isDir bool) error) {
	d.Helper()
	d.must(filepath.WalkDir(d.path(folder), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return visit(path, entry.IsDir())
	}))
}

// command runs the program through a shell script, to which it is "$@".
func (d desk) command(script, args string) *exec.Cmd {
	run := exec.CommandContext(d.Context(), "sh", append([]string{"-c", script, "sh", d.program}, strings.Fields(args)...)...)
	run.Dir, run.Env = d.dir, []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + d.path("tmp"), "MESA_SHADER_CACHE_DISABLE=true"}
	if d.home != "" {
		run.Env = append(run.Env, "HOME="+d.home)
	}
	if os.Geteuid() == 0 {
		const nobody = 65534
		d.walk(".", func(path string, _ bool) error { return os.Chown(path, nobody, nobody) })
		run.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return run
}

const plainly = `exec "$@"`

// run returns the exit status, stdout, and the messages on stderr.
func (d desk) run(script, args string) (status int, stdout string, messages []string) {
	d.Helper()
	var out, said bytes.Buffer
	run := d.command(script, args)
	run.Stdout, run.Stderr = &out, &said
	if err := run.Run(); run.ProcessState == nil {
		d.Fatal(err)
	}
	return run.ProcessState.ExitCode(), out.String(), messagesIn(said.String())
}

// messagesIn leaves out progress, and the remarks that come with a success too.
func messagesIn(stderr string) []string {
	return slices.DeleteFunc(slices.Collect(strings.Lines(stderr)), func(line string) bool {
		return !strings.Contains(line, ": ") || slices.ContainsFunc([]string{"no pictures", "no thumbnail", "its unit was", "added the"}, func(remark string) bool {
			return strings.Contains(line, remark)
		})
	})
}

func (d desk) succeed(args string) (stdout string) {
	d.Helper()
	status, stdout, messages := d.run(plainly, args)
	if status != 0 || len(messages) > 0 {
		d.Fatalf("%s ended with %d, saying %q", args, status, messages)
	}
	return stdout
}

// files returns all that is in out and in tmp, but for the cache and for work that is kept to go on from. The library is as it is listed.
func (d desk) files() map[string]string {
	d.Helper()
	all := map[string]string{}
	for _, folder := range []string{"out", "tmp"} {
		d.walk(folder, func(path string, isDir bool) error {
			name := filepath.Base(path)
			kept := strings.Contains(path, "/.cache/") && !strings.HasPrefix(name, ".") || strings.HasPrefix(name, "library.db") || filepath.Ext(name) == ".pintuck-fit"
			if isDir || kept {
				return nil
			}
			data, err := os.ReadFile(path)
			all[strings.TrimPrefix(path, d.dir+"/")] = string(data)
			return err
		})
	}
	if _, err := os.Stat(filepath.Join(d.home, ".local")); err == nil {
		all["the library"] = d.succeed("library list fabrics")
	}
	return all
}

// lock makes a folder read-only, with all the folders in it.
func (d desk) lock(folder string) {
	chmod := func(mode fs.FileMode) {
		d.walk(folder, func(path string, isDir bool) error {
			if !isDir {
				return nil
			}
			return os.Chmod(path, mode)
		})
	}
	chmod(0o555)
	d.Cleanup(func() { chmod(0o755) })
}

// failsWhole checks that a command fails with one message, which names a file and one of the causes, and changes nothing.
func (d desk) failsWhole(script, args string, causes ...string) {
	d.Helper()
	before := d.files()
	status, _, messages := d.run(script, args)
	if status != 1 || len(messages) != 1 || strings.Count(messages[0], "out") == 0 || strings.Contains(messages[0], ".pintuck-saving") ||
		!slices.ContainsFunc(causes, func(cause string) bool { return strings.HasSuffix(messages[0], ": cannot be written: "+cause+"\n") }) {
		d.Errorf("it ended with %d, saying %q", status, messages)
	}
	if after := d.files(); !maps.Equal(before, after) {
		d.Errorf("there was %.30q, and now there is %.30q", before, after)
	}
}

func eachWriter(t *testing.T, slow bool, test func(desk, writer)) {
	for name, w := range writers {
		if w.slow == slow {
			t.Run(name, func(t *testing.T) { test(newDeskOf(t, w), w) })
		}
	}
}

// writesAreCutShort lets no file grow past one block, so that the disk seems to fill while they are written.
func writesAreCutShort(d desk, w writer) {
	d.failsWhole(`ulimit -f 1 && exec "$@"`, w.command, "file too large", "it is read-only, or its disk is full or failing")
}

func folderIsReadOnly(d desk, w writer) {
	d.lock("out")
	d.failsWhole(plainly, w.command, "permission denied")
}

func TestAWriteThatIsCutShortLeavesEarlierFilesWhole(t *testing.T) {
	eachWriter(t, false, writesAreCutShort)
}

func TestAReadOnlyFolderIsNamed(t *testing.T) { eachWriter(t, false, folderIsReadOnly) }

func TestASceneThatCannotBeSavedIsRefusedBeforeTheDrape(t *testing.T) {
	d := newDeskOf(t, writers["scene"])
	d.must(os.Chmod(d.path("out/a.pintuck"), 0o400))
	d.failsWhole(plainly, writers["scene"].command, "it is read-only")
}

func TestTheCommandsNeedNoHome(t *testing.T) {
	d := newDeskOf(t, writers["library"])
	d.succeed("drape " + quickDrape + "--seconds 0.02 --fabric twill.json --save a.pintuck --out drape")
	d.must(os.RemoveAll(filepath.Join(d.home, ".cache")))
	d.lock("out")
	for home, own := range map[string]int{d.home: 1, d.path("out/gone"): 0, "": 0} {
		d.home = home
		if list := d.succeed("library list fabrics"); strings.Count(list, "First") != own || !strings.Contains(list, "fabric-denim") {
			t.Errorf("with the home %q, the library has\n%s", home, list)
		}
		d.succeed("library export fabric-denim --out b.pintuck-module")
		if areas := d.succeed("pattern a.pintuck --json"); !strings.Contains(areas, "area_cm2") { // the scene's fabric has to be unpacked
			t.Errorf("with the home %q, the scene gives %s", home, areas)
		}
		if left, _ := os.ReadDir(d.path("tmp")); len(left) > 0 {
			t.Errorf("with the home %q, it left %v", home, left)
		}
	}
}
