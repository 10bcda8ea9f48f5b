package app

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

const module = "github.com/pintuck-cloth/pintuck/"

// mayImport lists the folders at the top of the module that each may import, besides itself.
var mayImport = map[string][]string{
	"cmd":       {"app"},
	"app":       {"render", "sim", "body", "fabric", "assets", "internal"},
	"render":    {"fabric", "shaders", "internal"},
	"sim":       {"internal"},
	"body":      {"assets", "internal"},
	"fabric":    {"assets", "internal"},
	"internal":  {},
	"assets":    {},
	"shaders":   {},
	"packaging": {"assets"},
}

var (
	headless   = []string{"sim", "body", "fabric", "internal"}
	mayTouchGL = []string{"render", "app/internal/ui"}
	glModules  = []string{"github.com/go-gl/gl", "github.com/go-gl/glfw", "github.com/inkyblackness/imgui-go"}
	onlyEmbed  = []string{"assets", "shaders"}
)

func TestImportsRunOneWay(t *testing.T) {
	for _, fault := range layoutFaults(t, os.DirFS("..")) {
		t.Error(fault)
	}
}

func TestEachBreachOfTheLayoutIsFound(t *testing.T) {
	importing := func(path string) string { return fmt.Sprintf("package p; import _ %q", path) }
	for _, c := range []struct{ file, text, want string }{
		{"sim/bones/a.go", importing(module + "body/measure"), "sim may not import body"},
		{"body/a_windows.go", importing(module + "fabric"), "body may not import fabric"},
		{"fabric/a.go", "//go:build sweep\n\n" + importing(module+"sim"), "fabric may not import sim"},
		{"render/a.go", importing(module + "sim"), "render may not import sim"},
		{"render/a.go", importing(module + "app"), "render may not import app"},
		{"internal/geom/a.go", importing(module + "body"), "internal may not import body"},
		{"cmd/pintuck/a.go", importing(module + "sim"), "cmd may not import sim"},
		{"extras/a.go", "package p", "no place in the layout"},
		{"sim/a.go", `package p; import "C"`, "without cgo"},
		{"app/internal/view/a.go", importing("github.com/go-gl/gl/v4.1-core/gl"), "may touch GL"},
		{"app/internal/uix/a.go", importing("github.com/go-gl/glfw/v3.3/glfw"), "may touch GL"},
		{"assets/a.go", "package p; func Read() {}", "only an embed.FS"},
		{"shaders/a.go", "package p; var Source string", "only an embed.FS"},
		{"go.mod", "module m\nreplace a => ../a\n", "go install"},
		{"go.mod", "module m\nreplace (\n\ta => ../a\n)\n", "go install"},
	} {
		tree := fstest.MapFS{"go.mod": {Data: []byte("module m")}}
		tree[c.file] = &fstest.MapFile{Data: []byte(c.text)}
		faults := layoutFaults(t, tree)
		if len(faults) != 1 || !strings.HasPrefix(faults[0], c.file) || !strings.Contains(faults[0], c.want) {
			t.Errorf("%s with %q gave %q, not one fault that says %q", c.file, c.text, faults, c.want)
		}
	}
}

// Our own files are read above. This follows the imports on through other modules.
func TestTheLibrariesOfHeadlessPackagesNeedNoCgo(t *testing.T) {
	needingCgo := func(folders ...string) []string {
		list := exec.Command("go", "list", "-deps", "-f", "{{if and .CgoFiles (not .Standard)}}{{.ImportPath}}{{end}}")
		for _, folder := range folders {
			list.Args = append(list.Args, "../"+folder+"/...")
		}
		list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=1"), t.Output()
		listed, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.Fields(string(listed))
	}
	if found := needingCgo(headless...); len(found) > 0 {
		t.Errorf("%v need cgo, for %v", headless, found)
	}
	if len(needingCgo("render")) == 0 {
		t.Error("the search does not even find the renderer's cgo")
	}
}

// layoutFaults reads every file but the tests, whatever its build tags, so the rules hold on every platform.
func layoutFaults(t *testing.T, tree fs.FS) (faults []string) {
	goMod, err := fs.ReadFile(tree, "go.mod")
	if err != nil {
		t.Fatal(err)
	}
	if regexp.MustCompile(`(?m)^\s*replace\b`).Match(goMod) {
		faults = append(faults, "go.mod: go install refuses a module with a replace line")
	}
	for _, name := range sourceFiles(t, tree) {
		for _, fault := range fileFaults(name, parse(t, token.NewFileSet(), tree, name)) {
			faults = append(faults, name+": "+fault)
		}
	}
	return faults
}

func fileFaults(name string, file *ast.File) (faults []string) {
	top := topFolder(name)
	allowed, known := mayImport[top]
	if !known {
		return []string{top + " has no place in the layout"}
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		ours, isOurs := strings.CutPrefix(imported, module)
		switch other := topFolder(ours); {
		case isOurs && other != top && !slices.Contains(allowed, other):
			faults = append(faults, top+" may not import "+other)
		case imported == "C" && within(name, headless):
			faults = append(faults, top+" must build without cgo")
		case within(imported, glModules) && !within(name, mayTouchGL):
			faults = append(faults, fmt.Sprintf("only %v may touch GL", mayTouchGL))
		}
	}
	if within(name, onlyEmbed) {
		for _, declared := range exportedBy(file) {
			if declared != "var Files embed.FS" {
				faults = append(faults, fmt.Sprintf("%s may export only an embed.FS, not %s", top, declared))
			}
		}
	}
	return faults
}

func topFolder(name string) string {
	top, _, _ := strings.Cut(name, "/")
	return top
}

func within(name string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name, folder+"/") })
}

// sourceFiles lists the module's Go files, without its tests, what was built, and nested modules.
func sourceFiles(t *testing.T, tree fs.FS) (names []string) {
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir():
			_, noModule := fs.Stat(tree, path.Join(name, "go.mod"))
			if noModule == nil || name == "build" || entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".") {
				return fs.SkipDir
			}
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func parse(t *testing.T, files *token.FileSet, tree fs.FS, name string) *ast.File {
	text, err := fs.ReadFile(tree, name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(files, name, text, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return file
}
