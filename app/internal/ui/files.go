//go:build cgo

package ui

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/ncruces/zenity"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

var errNoDialog = errors.New("choosing where this goes needs the zenity program, which is not installed; without it, export from the command line (see pintuck --help)")

func (e *editor) openAction() action {
	if e.inLab() {
		return e.openFabricAction()
	}
	return action{
		name: "Open file…", icon: "open", shortcut: shortcut{glfw.KeyO, command}, disabled: e.asking,
		tip: "Open a scene, a GarmentCode pattern, a fabric file, a BVH motion or a body: a mesh, a scan, an SMPL model, a table of measurements or a multibody figure. " +
			"Dropping it on the window does the same",
		run: func() {
			e.askForPath(func(path string) { e.openFiles(path) }, zenity.Title("Open a scene, pattern, fabric, body or motion"), zenity.FileFilters{
				filterFor("Scenes, patterns, fabrics, bodies and motions", append(scene.Extensions(), scenefile.Extension)),
				filterFor("Scenes", []string{scenefile.Extension}), {Name: "All files", Patterns: []string{"*"}},
			})
		},
	}
}

func filterFor(name string, extensions []string) zenity.FileFilter {
	filter := zenity.FileFilter{Name: name, CaseFold: true}
	for _, extension := range extensions {
		filter.Patterns = append(filter.Patterns, "*"+extension)
	}
	return filter
}

// askForPath shows the system's file dialog while the cloth goes on moving, and calls use unless it is cancelled.
func (e *editor) askForPath(use func(path string), options ...zenity.Option) {
	e.askOr(func(error) { e.typePath("Choose a file or folder", "Choose", "", use) }, zenity.SelectFile, use, options...)
}

func (e *editor) ask(dialog func(...zenity.Option) (string, error), use func(path string), options ...zenity.Option) {
	e.askOr(func(err error) { e.notice = problem(err) }, dialog, use, options...)
}

// askOr calls instead, with the reason, if the dialog cannot be shown.
func (e *editor) askOr(instead func(error), dialog func(...zenity.Option) (string, error), use func(path string), options ...zenity.Option) {
	if !zenity.IsAvailable() {
		instead(errNoDialog)
		return
	}
	e.asking = true
	e.errands.start(func(ctx context.Context) func() {
		path, err := dialog(append(options, zenity.Context(ctx))...)
		return func() {
			e.asking = false
			if err == nil {
				use(path)
			} else if !errors.Is(err, zenity.ErrCanceled) {
				instead(fmt.Errorf("the file dialog failed: %w", err))
			}
		}
	})
}

// openFiles puts each file into the scene as what it is, in order, and stops at one that is nothing Pintuck knows.
func (e *editor) openFiles(paths ...string) {
	if len(paths) == 0 {
		return
	}
	if e.inLab() && !scenefile.HasExtension(paths[0]) {
		e.testFabricFile(paths[0])
		return
	}
	e.errands.start(func(context.Context) func() {
		rest := func() { e.openFiles(paths[1:]...) }
		if scenefile.IsScene(paths[0]) {
			return func() { e.openScene(paths[0], rest) }
		}
		opening, err := scene.Open(paths[0])
		return func() {
			switch {
			case err != nil:
				e.notice = problem(err)
			case scene.KindOfFile(paths[0]).HoldsBody():
				e.editBody(opening(&e.selection), rest)
			default:
				e.editOrReload(opening(&e.selection))
				rest()
			}
		}
	})
}

// editOrReload makes an edit that names a file. If that is in use already it is read again, for it may have been changed since.
func (e *editor) editOrReload(change scene.Edit) {
	before := e.scene
	if e.edit(change); e.scene.Equal(before) {
		e.worker.Reset()
	}
}
