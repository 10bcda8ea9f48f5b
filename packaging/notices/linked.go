package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// linkedPackage is what `go list` says of a package. The standard library's have no module.
type linkedPackage struct {
	ImportPath, Dir string
	Module          *module
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// linkedParts returns Go itself, and then each module of others that gives the program a package on that system.
func linkedParts(program, goos string) ([]part, error) {
	runtime, err := goItself(goos)
	if err != nil {
		return nil, err
	}
	listing, err := askGo(goos, "list", "-deps", "-json=ImportPath,Dir,Module", program)
	if err != nil {
		return nil, err
	}
	byModule := map[string][]linkedPackage{}
	for listing.More() {
		var p linkedPackage
		if err := listing.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module != nil && !p.Module.Main {
			byModule[p.Module.Path] = append(byModule[p.Module.Path], p)
		}
	}
	parts := []part{runtime}
	for _, path := range slices.Sorted(maps.Keys(byModule)) {
		packages := byModule[path]
		terms, err := termsOf(packages)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		parts = append(parts, part{path + " " + packages[0].Module.Version, terms})
	}
	return parts, nil
}

func goItself(goos string) (part, error) {
	answer, err := askGo(goos, "env", "-json", "GOROOT", "GOVERSION")
	if err != nil {
		return part{}, err
	}
	var env struct{ GOROOT, GOVERSION string }
	if err := answer.Decode(&env); err != nil {
		return part{}, err
	}
	root := env.GOROOT
	if len(licenceFiles(root)) == 0 {
		root = filepath.Dir(root) // Homebrew moves them up
	}
	terms, err := termsOf([]linkedPackage{{Dir: root, Module: &module{Dir: root}}})
	if err != nil {
		return part{}, fmt.Errorf("%s: %w", env.GOROOT, err)
	}
	return part{"The Go runtime and standard library, " + env.GOVERSION, terms}, nil
}

func askGo(goos string, args ...string) (*json.Decoder, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS="+goos, "CGO_ENABLED=1"), os.Stderr
	answer, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return json.NewDecoder(bytes.NewReader(answer)), nil
}
