package drape

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// builtin returns the name that source spells, in any letter case, or "" if source is a file.
// A bare word that is neither is taken for a mistyped name.
func builtin(what, source string, names []string) (string, error) {
	if at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, source) }); at >= 0 {
		return names[at], nil
	}
	if _, err := os.Stat(source); err != nil && !strings.ContainsAny(source, `./\`) {
		return "", fmt.Errorf("there is no %s or file named %q; the built-in ones are %s", what, source, strings.Join(names, ", "))
	}
	return "", nil
}

// loadPatterns returns each garment's pattern and the name of its usual fabric.
func loadPatterns(sc scene.Scene, w *wearer) (patterns []pattern.Pattern, usual []string, err error) {
	patterns, usual = make([]pattern.Pattern, len(sc.Garments)), make([]string, len(sc.Garments))
	for i, g := range sc.Garments {
		patterns[i], err = loadPattern(g, w.body)
		usual[i] = cmp.Or(g.UsualFabric(), fabricFor(patterns[i]))
		if err == nil {
			err = addBelt(&patterns[i], g, i, w.figure.Measurements)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	return patterns, usual, nil
}

// fabricFor chooses for a pattern file, which names no fabric. A knit forgives a body that the pattern
// was not cut for, but a garment that grips the waist or the chest needs a woven to stay up.
func fabricFor(p pattern.Pattern) string {
	for _, piece := range p.Pieces {
		if slices.ContainsFunc(piece.Edges, func(e pattern.Edge) bool { return e.Role == pattern.Waist || e.Role == pattern.StraplessTop }) {
			return "poplin"
		}
	}
	return "jersey"
}
