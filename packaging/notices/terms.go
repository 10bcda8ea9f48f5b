package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceFile   = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	licenceFolder = regexp.MustCompile(`(?i)licen[cs]es$`)
)

// A passage is the part of a file, named from a package's folder, that begins with from and ends before until. Both may be empty.
type passage struct{ of, file, from, until string }

// bundled has the terms of C code and fonts that packages carry, and that no licence file beside them gives.
var bundled = map[string][]passage{
	"github.com/go-gl/glfw/v3.3/glfw": {{of: "GLFW", file: "glfw/LICENSE.md"}},
	"github.com/go-gl/gl/v4.1-core/gl": {
		{of: "the OpenGL interface", file: "package.go", from: "// Copyright", until: "// Package gl"},
	},
	"github.com/inkyblackness/imgui-go/v4": {
		{of: "stb_truetype, stb_rect_pack and stb_textedit", file: "imgui/imstb_truetype.h", from: "This software is available under 2", until: "*/"},
		{of: "the font ProggyClean", file: "imgui/imgui_draw.cpp", from: "// Copyright (c) 2004", until: "//---"},
	},
	"golang.org/x/image/font/gofont/goregular": {{of: "the Go fonts", file: "../ttfs/README"}},
}

// termsOf returns the licences in the folders of one module's packages and in those above them, and then those of what they bundle.
func termsOf(packages []linkedPackage) ([]text, error) {
	root := packages[0].Module.Dir
	files := licenceFiles(root)
	if len(files) == 0 {
		return nil, errors.New("has no licence file")
	}
	for _, p := range packages {
		for dir := p.Dir; len(dir) > len(root); dir = filepath.Dir(dir) {
			files = append(files, licenceFiles(dir)...)
		}
	}
	slices.Sort(files)

	var terms []text
	for _, file := range slices.Compact(files) {
		words, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		terms = append(terms, text{filepath.ToSlash(file[len(root)+1:]), string(words)})
	}
	for _, p := range packages {
		for _, wanted := range bundled[p.ImportPath] {
			words, err := wanted.read(p.Dir)
			if err != nil {
				return nil, err
			}
			terms = append(terms, text{wanted.of, words})
		}
	}
	return terms, nil
}

func licenceFiles(dir string) (files []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has none, which is an error for a module
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		if entry.IsDir() && licenceFolder.MatchString(name) {
			inside, _ := os.ReadDir(path)
			for _, file := range inside {
				files = append(files, filepath.Join(path, file.Name()))
			}
		} else if !entry.IsDir() && licenceFile.MatchString(name) && filepath.Ext(name) != ".go" {
			files = append(files, path)
		}
	}
	return files
}

func (p passage) read(dir string) (string, error) {
	data, err := os.ReadFile(filepath.Join(dir, p.file))
	if err != nil {
		return "", err
	}
	_, words, found := strings.Cut(string(data), p.from)
	if found && p.until != "" {
		words, _, found = strings.Cut(words, p.until)
	}
	if !found {
		return "", fmt.Errorf("%s no longer gives the terms of %s between %q and %q", p.file, p.of, p.from, p.until)
	}
	return p.from + words, nil
}
