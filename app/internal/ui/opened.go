//go:build cgo

package ui

import (
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// opened lists the files that have been worn since the window opened. The built-in motions and fabrics come before them.
type opened struct {
	patterns, bodies, motions []string
	fabrics                   []bolt
}

// bolt is a fabric and the source that a scene names it by.
type bolt struct {
	source string
	fabric fabric.Fabric
}

func nothingOpened() opened {
	l := opened{motions: motion.ClipNames()}
	for _, name := range drape.FabricNames() {
		f, _ := fabric.Builtin(name)
		l.fabrics = append(l.fabrics, bolt{name, f})
	}
	return l
}

// remember lists the sources of a scene that has been draped, so a file that was refused is never offered.
func (l *opened) remember(shown *live.Update) {
	if source := shown.Scene.Body.Source; scene.KindOfFile(source).HoldsBody() && !slices.Contains(l.bodies, source) {
		l.bodies = append(l.bodies, source)
	}
	if source := shown.Scene.Motion.Source; source != "" && !slices.Contains(l.motions, source) {
		l.motions = append(l.motions, source)
	}
	for _, g := range shown.Scene.Garments {
		if scene.KindOfFile(g.Source) == scene.JSONFile && !slices.Contains(l.patterns, g.Source) {
			l.patterns = append(l.patterns, g.Source)
		}
	}
	for _, g := range shown.Frame.Outfit.Garments {
		for _, piece := range g.Pieces {
			if !slices.ContainsFunc(l.fabrics, func(b bolt) bool { return b.source == piece.FabricSource }) {
				l.fabrics = append(l.fabrics, bolt{piece.FabricSource, piece.Fabric})
			}
		}
	}
}

// title is what to call a built-in source or a file.
func title(source string) string {
	return userfile.Capitalised(strings.ReplaceAll(scene.Stem(source), "_", " "))
}
