package app

import (
	"flag"
	"go/ast"
	"go/build"
	"go/token"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var update = flag.Bool("update", false, "write testdata/api.txt again")

const promises = "testdata/api.txt"

func TestThePublicAPIIsAsPromised(t *testing.T) {
	var now []string
	for folder, files := range publicPackages(t) {
		for _, declared := range exportedBy(files...) {
			now = append(now, folder+": "+declared)
		}
	}
	slices.Sort(now)
	if *update {
		if err := os.WriteFile(promises, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(promises)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("gone or changed, which breaks other people's programs: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(promised, line) {
			t.Errorf("new; unexport it, or promise it with go test ./app -update: %s", line)
		}
	}
}

func TestOutsidersCanNameEveryTypeInThePublicAPI(t *testing.T) {
	for folder, files := range publicPackages(t) {
		for _, declared := range unnameable(files...) {
			t.Errorf("%s: %s", folder, declared)
		}
	}
}

func TestTheListOfAnAPIHasAllThatACallerSees(t *testing.T) {
	const source = `package p
import "example.com/internal/vec"
const (A Kind = iota; b; C)
const Most = 3
type Kind int
type Pair[T any] struct { Left, right T; Kind; hidden }
type hidden struct{}
func (hidden) Promoted() {}
func (unseen) Method() {}
func (k *Kind) Set(to, limit int, rest ...string) (err error) { return }
func Leak(v []vec.V) {}
func Hide() *hidden { return nil }
func private(vec.V) {}`
	file := parse(t, token.NewFileSet(), fstest.MapFS{"p.go": {Data: []byte(source)}}, "p.go")
	want := []string{
		"const A Kind = iota (0)", "const C Kind = iota (2)", "const Most = 3",
		"field Pair.Kind Kind", "field Pair.Left T",
		"func (*Kind) Set(int, int, ...string) error", "func (hidden) Promoted()",
		"func Hide() *hidden", "func Leak([]vec.V)",
		"type Kind int", "type Pair[T any] struct",
	}
	if got := exportedBy(file); !slices.Equal(got, want) {
		t.Errorf("got %q\nnot %q", got, want)
	}
	if got := unnameable(file); !slices.Equal(got, want[7:9]) {
		t.Errorf("outsiders cannot name the types of %q, not %q", want[7:9], got)
	}
}

// publicPackages returns the files of each package that another module can import, as they are built on Linux.
func publicPackages(t *testing.T) map[string][]*ast.File {
	linux := build.Default
	linux.GOOS, linux.GOARCH, linux.CgoEnabled = "linux", "amd64", true
	packages, tree, positions := map[string][]*ast.File{}, os.DirFS(".."), token.NewFileSet()
	for _, name := range sourceFiles(t, tree) {
		built, err := linux.MatchFile(path.Join("..", path.Dir(name)), path.Base(name))
		if err != nil {
			t.Fatal(err)
		}
		if !built || isInternal(name) {
			continue
		}
		if file := parse(t, positions, tree, name); file.Name.Name != "main" {
			packages[path.Dir(name)] = append(packages[path.Dir(name)], file)
		}
	}
	return packages
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
