//go:build cgo

package ui

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// fileUse is what a frame tells of the files that were read to make it.
type fileUse struct {
	scene     scene.Scene
	paths     []string
	outfit    *drape.Outfit
	simulated float64 // s
}

// keepFiles takes copies of the files that have been put on the figure since the frame before, or of all if a reset has read them again.
func (e *editor) keepFiles(update *live.Update) {
	before, copies := e.document.copied, e.document.copies
	now := fileUse{update.Scene, before.paths, update.Frame.Outfit, update.Frame.Simulated}
	var read []string
	if !now.scene.Equal(before.scene) {
		now.paths = scenefile.Files(now.scene)
		read = slices.DeleteFunc(slices.Clone(now.paths), func(path string) bool { return slices.Contains(before.paths, path) })
	} else if now.outfit != before.outfit && now.simulated <= before.simulated {
		read = scenefile.Files(now.scene.Design(nil))
	}
	if e.document.copied = now; len(read) > 0 {
		e.inTurn(func() func() {
			copies.Keep(read...)
			return func() {}
		})
	}
}
