//go:build cgo && linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// command leaves out the line's remark.
func (c codeLine) command() string {
	command, _, _ := strings.Cut(c.text, " # ")
	return strings.TrimSpace(command)
}

// words splits a command at its blanks, and leaves out any variables that are set before it.
func (c codeLine) words() []string {
	words := strings.Fields(c.command())
	for len(words) > 0 && shellVariable.MatchString(words[0]) {
		words = words[1:]
	}
	return words
}

// pintuckWords returns what a command gives to Pintuck, if it starts that.
func (c codeLine) pintuckWords() (words []string, ok bool) {
	words = c.words()
	if len(words) > 1 && words[0] == "parallel" {
		words = words[1:]
	}
	if len(words) == 0 || words[0] != "pintuck" && words[0] != "build/pintuck" {
		return nil, false
	}
	return words[1:], true
}

var (
	shellVariable = regexp.MustCompile(`^[A-Z_]+=`)
	placeholder   = regexp.MustCompile(`^\[|…|^(FILE|DIR|NAME|SCENE|MODULE|COMMAND|WORDS)\b`)
	longFlag      = regexp.MustCompile(`(?:^|[ \[|])(--[a-z][a-z-]*)`)
	helpCommand   = regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)?)(?: [-<\[].*)?\n    \S`)
	helpFlag      = regexp.MustCompile(`(?m)^ {2,6}(?:-\w, )?--(\[no-\])?([a-z][a-z-]*)`)
	testFunction  = regexp.MustCompile(`(?m)^func ((?:Test|Benchmark|Fuzz|Example)\w*)\(`)
)

// flagsByCommand is what the program's own help says that it takes. A command is named as in "library add".
type flagsByCommand map[string][]string

func askForFlags(t *testing.T) flagsByCommand {
	t.Helper()
	help := func(command string) string {
		out, err := exec.Command(program(t, "pintuck", "."), append(strings.Fields(command), "--help")...).Output()
		if err != nil {
			t.Fatalf("pintuck %s --help: %v", command, err)
		}
		return string(out)
	}
	commands := []string{""}
	for _, found := range helpCommand.FindAllStringSubmatch(help(""), -1) {
		group, _, _ := strings.Cut(found[1], " ")
		commands = append(commands, group, found[1])
	}
	all := flagsByCommand{}
	for _, command := range slices.Compact(slices.Sorted(slices.Values(commands))) {
		for _, found := range helpFlag.FindAllStringSubmatch(help(command), -1) {
			all[command] = append(all[command], "--"+found[2])
			if found[1] != "" {
				all[command] = append(all[command], "--no-"+found[2])
			}
		}
	}
	if exec.Command(program(t, "pintuck", "."), "--version").Run() == nil { // not among the flags, as drape has another of that name
		all[""] = append(all[""], "--version")
	}
	if !slices.Contains(all["library serve"], "--port") || !slices.Contains(all["drape"], "--no-floor") {
		t.Fatalf("the help was misread, as %v", all)
	}
	return all
}

// split parts the name of a command, which is empty for the editor's short form, from its arguments.
func (f flagsByCommand) split(words []string) (command string, arguments []string) {
	for n := min(2, len(words)); n > 0; n-- {
		if command = strings.Join(words[:n], " "); f[command] != nil {
			return command, words[n:]
		}
	}
	return "", words
}

// toBeRun tells a whole command from a synopsis, and from a sentence's mention of a command or its flags.
func (f flagsByCommand) toBeRun(line codeLine) bool {
	words, ok := line.pintuckWords()
	if !ok || slices.ContainsFunc(words, placeholder.MatchString) {
		return false
	}
	_, arguments := f.split(words)
	return !line.inline || slices.ContainsFunc(arguments, func(word string) bool { return !strings.HasPrefix(word, "-") })
}

// installers change the machine that they run on, or need another system. The tests of installing cover their steps.
var installers = []string{"sudo", "apt", "dpkg", "tar", "unzip", "git", "cd", "pacman", "xcode-select"}

// check holds a line against the program, the Makefile or the tests that it names, and runs none of them.
func (f flagsByCommand) check(line codeLine) error {
	words := line.words()
	if given, ok := line.pintuckWords(); ok {
		return f.checkPintuck(given)
	}
	switch {
	case len(words) == 0 || line.inline && len(words) == 1 && words[0][0] != '-':
		return nil
	case strings.HasPrefix(words[0], "--"):
		return unknownFlag(words, slices.Concat(slices.Collect(maps.Values(f))...))
	case words[0] == "make":
		return checkMakeTarget(words[1:])
	case words[0] == "go":
		return checkGoCommand(words[1], words[2:])
	case strings.HasPrefix(words[0], "scripts/"):
		_, err := exec.LookPath(filepath.Join(checkoutRoot, words[0]))
		return err
	case line.inline || slices.Contains(installers, words[0]):
		return nil
	}
	return errors.New("no test knows this command; if it is not one, fence it as text")
}

func (f flagsByCommand) checkPintuck(words []string) error {
	command, arguments := f.split(words)
	if len(arguments) > 0 && (command == "" || command == "library") && !strings.ContainsAny(arguments[0], ".-") && !placeholder.MatchString(arguments[0]) {
		return fmt.Errorf("there is no command %q", arguments[0])
	}
	return unknownFlag(arguments, f[command])
}

func flagsAmong(words []string) (flags []string) {
	for _, found := range longFlag.FindAllStringSubmatch(strings.Join(words, " "), -1) {
		flags = append(flags, found[1])
	}
	return flags
}

func unknownFlag(words, known []string) error {
	for _, flag := range flagsAmong(words) {
		if !slices.Contains(known, flag) {
			return fmt.Errorf("there is no flag %s", flag)
		}
	}
	return nil
}

func checkMakeTarget(arguments []string) error {
	makefile, err := os.ReadFile(filepath.Join(checkoutRoot, "Makefile"))
	if err != nil {
		return err
	}
	for _, argument := range arguments {
		wanted := "\n" + argument + ":" // a folder of that name would satisfy make too
		if variable, _, ok := strings.Cut(argument, "="); ok {
			wanted = "$(" + variable + ")"
		}
		if !strings.Contains(string(makefile), wanted) {
			return fmt.Errorf("the Makefile has no %s", strings.TrimSpace(wanted))
		}
	}
	if out, err := exec.Command("make", append([]string{"-n", "-C", checkoutRoot}, arguments...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}

// checkGoCommand sees that the packages are there, and that go test would find something to run in them.
func checkGoCommand(verb string, arguments []string) error {
	values, packages := map[string]string{}, []string{}
	for i, argument := range arguments {
		if i > 0 && slices.Contains([]string{"-C", "-run", "-bench", "-fuzz", "-tags"}, arguments[i-1]) {
			values[arguments[i-1]] = strings.Trim(argument, "'")
		} else if strings.HasPrefix(argument, "./") {
			packages = append(packages, argument)
		}
	}
	if len(packages) == 0 && verb == "test" {
		packages = []string{"."}
	}
	var names []string
	for _, path := range packages {
		found, err := testsUnder(filepath.Join(checkoutRoot, values["-C"], path), values["-tags"])
		if err != nil {
			return err
		}
		names = append(names, found...)
	}
	if verb != "test" {
		return nil
	}
	kind, pattern := "Test", values["-run"]
	if values["-bench"] != "" {
		kind, pattern = "Benchmark", values["-bench"]
	} else if values["-fuzz"] != "" {
		kind, pattern = "Fuzz", values["-fuzz"]
	}
	pattern, _, _ = strings.Cut(pattern, "/")
	for choice := range strings.SplitSeq(pattern, "|") {
		wanted, err := regexp.Compile(choice)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(names, func(name string) bool {
			return (strings.HasPrefix(name, kind) || kind == "Test" && strings.HasPrefix(name, "Example")) && wanted.MatchString(name)
		}) {
			return fmt.Errorf("no %s matches %q", strings.ToLower(kind), choice)
		}
	}
	return nil
}

// testsUnder names the tests and benchmarks of the package in a folder, or of all beneath it if the path ends in "...".
func testsUnder(path, tags string) (names []string, err error) {
	folder, deep := strings.CutSuffix(path, "...")
	compiler := build.Default
	compiler.BuildTags = strings.Split(tags, ",")
	err = filepath.WalkDir(folder, func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && file != folder && !deep {
			return fs.SkipDir
		}
		if !strings.HasSuffix(file, "_test.go") {
			return nil
		}
		if built, err := compiler.MatchFile(filepath.Split(file)); !built {
			return err
		}
		source, err := os.ReadFile(file)
		for _, found := range testFunction.FindAllSubmatch(source, -1) {
			names = append(names, string(found[1]))
		}
		return err
	})
	return names, err
}

func TestEveryCommandInTheManualIsARealOne(t *testing.T) {
	flags, checked := askForFlags(t), map[codeLine]bool{}
	for _, page := range manualPages(t) {
		for _, line := range page.code {
			if checked[line] {
				continue
			}
			checked[line] = true
			if err := flags.check(line); err != nil {
				t.Errorf("%s: %s: %v", page.path, line.text, err)
			}
		}
	}
}

func TestAWrongCommandInTheManualWouldBeCaught(t *testing.T) {
	flags := askForFlags(t)
	for _, wrong := range []string{
		"pintuck drap --out out", "pintuck library lend MODULE", "pintuck lab [TEST] [--spacing MM]", "pintuck body --spacing 10",
		"parallel pintuck fit --shards {}/8 ::: 1", "--colour-safe", "make docs", "make test CASES=1", "scripts/absent now", "curl example.org",
		"go build ./cmd/absent", "go test -run 'Threads|Absent' ./sim", "go test -C sim -bench EachYarn", "go test -run SweepOfSprings ./app/internal/drape",
	} {
		if flags.check(codeLine{text: wrong}) == nil {
			t.Errorf("%s was let through", wrong)
		}
	}
}

func TestEveryCommandAndFlagIsInTheManual(t *testing.T) {
	flags, named := askForFlags(t), map[string]bool{}
	for _, page := range manualPages(t) {
		for _, line := range page.code {
			words, ok := line.pintuckWords()
			if command, _ := flags.split(words); ok {
				named[command] = true
			}
			for _, flag := range flagsAmong(line.words()) {
				named[flag] = true
			}
		}
	}
	for command, its := range flags {
		for _, name := range append([]string{command}, its...) {
			if !named[name] {
				t.Errorf("pintuck %s: the manual does not have %s", command, cmp.Or(name, "it"))
			}
		}
	}
}
